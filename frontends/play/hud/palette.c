/* The tool palette: icons, prices and shortcuts.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { TOOL_HEIGHT = 60, TOOL_GAP = 4, PICTURE_SIZE = 34 };

/* Returns the room for the tool's picture. */
static box paint_tool_button(ui_state *ui, box area, bool chosen, const char *key, const char *label,
                             colour ink)
{
    colour fill = chosen || ui_hovers(ui, area) ? HOVERED : RAISED;
    paint_box(&ui->paper, area, RADIUS, chosen ? ACCENT : fill);
    if (chosen)
        paint_box(&ui->paper, inset(area, 2, 2), RADIUS - 2, fill);
    box line = inset(cut_bottom(&area, 21, 0), 6, 0);
    paint_text(&ui->paper, line, LEFT, FONT_TINY, chosen ? ACCENT : MUTED, key);
    paint_text(&ui->paper, line, *key ? RIGHT : MIDDLE, FONT_SMALL, ink, label);
    cut_top(&area, 5, 0);
    return area;
}

static void paint_kind(ui_state *ui, session *game, box area, burgh_kind kind)
{
    burgh_surface surface = surface_of(&ui->paper, centred(area, PICTURE_SIZE, PICTURE_SIZE));
    int side = burgh_kind_side(kind), scale = surface.height / side;
    burgh_renderer **renderer = &game->icon_renderers[side];
    if (*renderer || burgh_create_renderer(NULL, renderer) == BURGH_OK)
        burgh_draw_kind(*renderer, kind, SDL_min(scale, BURGH_MAX_SCALE), UINT8_MAX, &surface,
                        (surface.width - scale * side) / 2, (surface.height - scale * side) / 2);
}

static phrase short_price(int64_t price)
{
    return price >= 1000 && price % 1000 == 0 ? phrase_of("%sk", as_money(price / 1000).text)
                                              : as_money(price);
}

static void show_tool(ui_state *ui, session *game, box area, const tool *each)
{
    const burgh_statistics *now = game->view->statistics;
    int64_t price = game->report.prices[each->kind];
    phrase key = phrase_of("%s", SDL_GetKeyName(each->key));
    box picture = paint_tool_button(ui, area, game->tool == each, key.text, short_price(price).text,
                                    price <= now->funds || now->unlimited_funds ? INK : BAD);
    if (each->command == BURGH_COMMAND_BULLDOZE)
        paint_icon(&ui->paper, picture, 26, ICON_BULLDOZER, INK);
    else
        paint_kind(ui, game, picture, each->kind);
    ui_tip(ui, area, "%s (%s): %s", tool_title(each).text, key.text, each->help);
    if (ui_clicked(ui, area) || ui_key(ui, each->key, 0))
        choose_tool(game, each);
}

static void show_first_row(ui_state *ui, session *game, box row)
{
    box inspect = column_of(row, 0, 3, TOOL_GAP), undo = column_of(row, 2, 3, TOOL_GAP);
    paint_icon(&ui->paper,
               paint_tool_button(ui, inspect, !game->tool && game->disaster < 0, "Q", "Inspect", INK), 22,
               ICON_SEARCH, INK);
    ui_tip(ui, inspect, "Inspect (Q)");
    if (ui_clicked(ui, inspect) || ui_key(ui, SDLK_q, 0))
        choose_tool(game, NULL);
    show_tool(ui, game, column_of(row, 1, 3, TOOL_GAP), &tools[0]);
    paint_icon(&ui->paper, paint_tool_button(ui, undo, false, "", "Undo", INK), 22, ICON_UNDO, INK);
    ui_tip(ui, undo, "Undo (Ctrl+Z): takes back what you built since tax day, with a refund.");
    if (ui_clicked(ui, undo) || ui_key(ui, SDLK_z, KMOD_CTRL))
        order_setting(game, BURGH_COMMAND_UNDO, 0, 0);
}

static void show_hint(ui_state *ui, const session *game, box rest)
{
    bool is_aiming = game->disaster >= 0;
    phrase title = is_aiming ? title_of(BURGH_NAMES_DISASTER, game->disaster) : tool_title(game->tool);
    paint_text(&ui->paper, cut_top(&rest, LINE_HEIGHT, 2), LEFT, FONT_BOLD, is_aiming ? BAD : ACCENT,
               title.text);
    paint_paragraph(&ui->paper, &rest, FONT_SMALL, MUTED,
                    is_aiming    ? "Click where it should strike, or press Enter to leave that to chance."
                    : game->tool ? game->tool->help
                                 : "Click a zone to see what holds it back. Drag to move the map.");
}

void show_palette(ui_state *ui, session *game, box area)
{
    box rest = inset(area, GAP, GAP + 2);
    show_first_row(ui, game, cut_top(&rest, TOOL_HEIGHT, TOOL_GAP));
    for (int first = 1, count; first < tool_count; first += count) {
        for (count = 1; first + count < tool_count && !tools[first + count].heading;)
            count++;
        ui_caption(ui, &rest, tools[first].heading);
        box row = cut_top(&rest, TOOL_HEIGHT, TOOL_GAP);
        for (int i = 0; i < count; i++)
            show_tool(ui, game, column_of(row, i, count, TOOL_GAP), &tools[first + i]);
    }
    cut_top(&rest, GAP, 0);
    show_hint(ui, game, inset(rest, 2, 0));
}
