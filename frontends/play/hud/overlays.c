/* The menu of overlays, and the legend of the one in view.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { ITEM_HEIGHT = 30 };

void show_overlays(ui_state *ui, session *game, box room)
{
    box rest = begin_menu(ui, game, room, "Overlays", BURGH_LAYER_COUNT * ITEM_HEIGHT + 68);
    for (int layer = 0; layer < BURGH_LAYER_COUNT; layer++) {
        burgh_legend legend;
        bool is_overlay = burgh_get_legend(layer, &legend) == BURGH_OK;
        if (ui_item(ui, cut_top(&rest, ITEM_HEIGHT, 0), layer == game->map.layer, ICON_NONE,
                    is_overlay ? legend.title : "None",
                    layer == (game->map.layer + 1) % BURGH_LAYER_COUNT ? "O" : NULL))
            game->map.layer = layer;
    }
}

void show_legend(ui_state *ui, session *game, box *room)
{
    int turn = ui_key(ui, SDLK_o, 0) - ui_key(ui, SDLK_o, KMOD_SHIFT);
    game->map.layer = (game->map.layer + turn + BURGH_LAYER_COUNT) % BURGH_LAYER_COUNT;
    burgh_legend legend;
    if (burgh_get_legend(game->map.layer, &legend) != BURGH_OK)
        return;
    box row = cut_bottom(room, 84, GAP), rest = inset(ui_card(ui, "legend", cut_left(&row, 250, 0)), 0, -GAP);
    box title = cut_top(&rest, 26, 6);
    if (ui_button(ui, cut_right(&title, title.height, 0), QUIET, ICON_CLOSE, NULL))
        game->map.layer = BURGH_LAYER_TILES;
    paint_text(&ui->paper, title, LEFT, FONT_BOLD, INK, legend.title);
    box ramp = cut_top(&rest, 12, 2);
    for (int step = 0; step < legend.steps; step++)
        paint_box(&ui->paper, column_of(ramp, step, legend.steps, 0), 0,
                  colour_of_pixel(legend.colours[step]));
    paint_text(&ui->paper, rest, LEFT, FONT_SMALL, MUTED, legend.low);
    paint_text(&ui->paper, rest, RIGHT, FONT_SMALL, MUTED, legend.high);
}
