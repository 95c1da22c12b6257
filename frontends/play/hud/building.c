/* The pointer on the map: previews with their price or refusal, and the click that builds.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { GHOST_OPACITY = 215, CLICK_SLACK = 4 };

/* The north-west tile of a square of this side under the pointer, kept on the map. */
static burgh_point site_under(const ui_state *ui, const session *game, int side)
{
    spot at = tile_under(&game->map, ui->pointer);
    float back = (float)(side - 1) / 2;
    return (burgh_point){(int)clamp(at.x - back, 0, (float)(game->view->width - side)),
                         (int)clamp(at.y - back, 0, (float)(game->view->height - side))};
}

static bool points_at_map(const ui_state *ui, const session *game)
{
    burgh_rect all = {0, 0, game->view->width, game->view->height};
    return ui_hovers(ui, game->map.area) && contains(box_of_tiles(&game->map, all), ui->pointer);
}

static bool was_click(const ui_state *ui, const session *game, int button)
{
    return ui->input.released == button && ui_grips(ui, game->map.area, button) &&
           hypotf(ui->pointer.x - ui->pressed_at.x, ui->pointer.y - ui->pressed_at.y) < CLICK_SLACK;
}

static void outline(ui_state *ui, const map_view *map, burgh_point from, burgh_point to, int side, colour ink)
{
    burgh_rect tiles = {SDL_min(from.x, to.x), SDL_min(from.y, to.y), SDL_abs(to.x - from.x) + side,
                        SDL_abs(to.y - from.y) + side};
    box area = box_of_tiles(map, tiles);
    paint_frame(&ui->paper, inset(area, -3, -3), map->area, 1, faded(BLACK, 0.5F));
    paint_frame(&ui->paper, inset(area, -2, -2), map->area, 2, ink);
}

static void outline_command(ui_state *ui, const map_view *map, const burgh_command *command, colour ink)
{
    const burgh_point *points = command->points;
    int side = command->kind == BURGH_COMMAND_BUILD ? burgh_kind_side(command->subject) : 1;
    if (command->point_count == 1)
        outline(ui, map, points[0], points[0], side, ink);
    for (int i = 1; i < command->point_count; i++)
        outline(ui, map, points[i - 1], points[i], 1, ink);
}

static void paint_edits(ui_state *ui, const session *game)
{
    const map_view *map = &game->map;
    burgh_surface surface = surface_of(&ui->paper, map->area);
    burgh_rect place = pixels_of(&ui->paper, map->area);
    burgh_rect origin = pixels_of(&ui->paper, box_of_tiles(map, (burgh_rect){0}));
    const burgh_edit *edits = game->report.edits;
    for (const burgh_edit *edit = edits; edit < edits + count_preview_edits(&game->report); edit++)
        burgh_draw_tile(map->renderer, edit->after, map->scale, GHOST_OPACITY, &surface,
                        origin.x - place.x + edit->x * map->scale, origin.y - place.y + edit->y * map->scale);
}

static phrase price_or_refusal(const command_outcome *preview)
{
    const burgh_result *result = &preview->result;
    phrase refusal = capitalised(burgh_status_text(preview->status)), price = as_money(result->cost);
    if (preview->status == BURGH_NO_FUNDS)
        return phrase_of("%s for %s", refusal.text, price.text);
    if (preview->status != BURGH_OK)
        return refusal;
    if (preview->command.kind == BURGH_COMMAND_DISASTER)
        return phrase_of("%s: click to strike here",
                         title_of(BURGH_NAMES_DISASTER, preview->command.subject).text);
    if (result->skipped)
        return phrase_of("%s · %s skipped", price.text, in_figures(result->skipped).text);
    return result->tiles ? price : phrase_of("No change");
}

static void paint_preview(ui_state *ui, const session *game)
{
    const command_outcome *preview = &game->report.preview;
    const map_view *map = &game->map;
    bool refused = preview->status != BURGH_OK;
    paint_edits(ui, game);
    outline_command(ui, map, &preview->command, refused ? BAD : WHITE);
    if (refused && preview->result.at.x >= 0)
        paint_box(&ui->paper,
                  box_of_tiles(map, (burgh_rect){preview->result.at.x, preview->result.at.y, 1, 1}), 0,
                  faded(BAD, 0.7F));
}

static bool has_preview(const session *game)
{
    return game->wishes.has_plan && game->report.has_preview;
}

void paint_price_tag(ui_state *ui, const session *game)
{
    if (!has_preview(game))
        return;
    const map_view *map = &game->map;
    bool refused = game->report.preview.status != BURGH_OK;
    phrase words = price_or_refusal(&game->report.preview);
    float reach = (float)(game->tool ? burgh_kind_side(game->tool->kind) : 1) / 2 * map->tile + GAP + 4;
    box tag = {ui->pointer.x + reach, ui->pointer.y + GAP,
               text_width(&ui->paper, FONT_BOLD, words.text) + MARGIN, LINE_HEIGHT + 2};
    tag = kept_within(tag, map->area);
    paint_box(&ui->paper, tag, RADIUS, faded(WELL, 0.92F));
    paint_text(&ui->paper, tag, MIDDLE, FONT_BOLD, refused ? BAD : INK, words.text);
}

static void use_tool(ui_state *ui, session *game)
{
    burgh_point here = site_under(ui, game, burgh_kind_side(game->tool->kind));
    if (ui->input.pressed == SDL_BUTTON_LEFT && points_at_map(ui, game)) {
        game->is_dragging = true;
        game->anchor = here;
    }
    if (game->is_dragging && (ui_key(ui, SDLK_ESCAPE, 0) || !ui_grips(ui, game->map.area, SDL_BUTTON_LEFT))) {
        game->is_dragging = false;
        ui->pressed_layer = NULL; /* the button that cancelled it does nothing more */
    }
    game->wishes.plan = command_for_drag(game->tool, game->is_dragging ? game->anchor : here, here,
                                         ui->modifiers & KMOD_SHIFT);
    game->wishes.has_plan = game->is_dragging || (!ui->held && points_at_map(ui, game));
    if (game->is_dragging && ui->input.released) {
        send_order(game->simulation, &game->wishes.plan);
        game->is_dragging = false;
    }
}

static void aim_disaster(ui_state *ui, session *game)
{
    burgh_command *plan = &game->wishes.plan;
    *plan = (burgh_command){.kind = BURGH_COMMAND_DISASTER,
                            .subject = game->disaster,
                            .point_count = 1,
                            .points = {site_under(ui, game, 1)}};
    game->wishes.has_plan = points_at_map(ui, game);
    if (ui_key(ui, SDLK_RETURN, 0))
        order_setting(game, BURGH_COMMAND_DISASTER, game->disaster, 0);
    else if (game->wishes.has_plan && was_click(ui, game, SDL_BUTTON_LEFT))
        send_order(game->simulation, plan);
    else
        return;
    choose_tool(game, NULL);
}

static void inspect(ui_state *ui, session *game)
{
    if (was_click(ui, game, SDL_BUTTON_LEFT)) {
        game->wishes.has_place = points_at_map(ui, game);
        game->wishes.place = site_under(ui, game, 1);
    }
    const burgh_site *site = &game->report.site;
    burgh_point corner = {site->x, site->y};
    if (game->wishes.has_place && game->report.has_site)
        outline(ui, &game->map, corner, corner, site->side, ACCENT);
}

void show_building(ui_state *ui, session *game)
{
    game->wishes.has_plan = false;
    if (was_click(ui, game, SDL_BUTTON_RIGHT))
        choose_tool(game, NULL);
    if (game->tool)
        use_tool(ui, game);
    else if (game->disaster >= 0)
        aim_disaster(ui, game);
    else
        inspect(ui, game);
    if (has_preview(game))
        paint_preview(ui, game);
}
