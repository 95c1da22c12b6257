/* The whole map in a corner, with the part in view marked.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { WIDEST = 168, TALLEST = 140, BORDER = 6, TOOLBAR_HEIGHT = 26, REDRAWS_A_SECOND = 2 };

static void show_picture(ui_state *ui, session *game, box area)
{
    map_view *map = &game->map;
    float tile = area.width / (float)game->view->width;
    paint_thumbnail(&ui->paper, area, &game->minimap, game->snapshot, map->layer,
                    (float)ui->elapsed * REDRAWS_A_SECOND);
    if (ui_grips(ui, area, SDL_BUTTON_LEFT))
        map->centre = (spot){(ui->pointer.x - area.x) / tile, (ui->pointer.y - area.y) / tile};
    spot corner = tile_under(map, (spot){map->area.x, map->area.y});
    box seen = {area.x + corner.x * tile, area.y + corner.y * tile,
                fmaxf(map->area.width / map->tile * tile, 4), fmaxf(map->area.height / map->tile * tile, 4)};
    paint_frame(&ui->paper, inset(seen, -1, -1), area, 1, faded(BLACK, 0.5F));
    paint_frame(&ui->paper, seen, area, 1.5F, WHITE);
}

static bool tool_button(ui_state *ui, box area, icon picture, const char *tip)
{
    ui_tip(ui, area, "%s", tip);
    return ui_button(ui, area, QUIET, picture, NULL);
}

void show_minimap(ui_state *ui, session *game, box *room)
{
    box picture = fit_map(game->view, (box){0, 0, WIDEST, TALLEST});
    float height = game->hides_minimap ? 0 : picture.height + BORDER;
    box row = cut_bottom(room, height + TOOLBAR_HEIGHT + 2 * BORDER, GAP);
    box card = cut_right(&row, WIDEST + 2 * BORDER, 0), rest = inset(card, BORDER, BORDER);
    ui_card(ui, "minimap", card);
    box bar = cut_bottom(&rest, TOOLBAR_HEIGHT, BORDER);
    if (!game->hides_minimap)
        show_picture(ui, game, centred(rest, picture.width, picture.height));
    int notches = tool_button(ui, column_of(bar, 1, 3, 2), ICON_PLUS, "Zoom in (+)") -
                  tool_button(ui, column_of(bar, 0, 3, 2), ICON_MINUS, "Zoom out (−)");
    zoom_map(&game->map, notches, middle_of(game->map.area));
    if (tool_button(ui, column_of(bar, 2, 3, 2), ICON_MAP, "Minimap (M)") || ui_key(ui, SDLK_m, 0))
        game->hides_minimap = !game->hides_minimap;
}
