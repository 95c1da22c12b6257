/* A new town's first steps, ticked off as they are taken.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { SETTLED_POPULATION = 500 };

void show_guide(ui_state *ui, session *game, box *room)
{
    const burgh_statistics *now = game->view->statistics;
    const int64_t *built = now->buildings;
    bool has_zones = built[BURGH_KIND_RESIDENTIAL] && built[BURGH_KIND_INDUSTRIAL];
    const struct {
        const char *text;
        bool is_done;
    } steps[] = {
        {"Build a coal plant (K).", built[BURGH_KIND_COAL] || built[BURGH_KIND_NUCLEAR]},
        {"Zone homes (R) and jobs (I).", has_zones},
        {"Drag a road (T) along them.", now->roads || now->rails},
        {"Join them to the plant with power lines (E).", has_zones && !now->unpowered_zones},
        {"Let time pass (3 is fast) while people move in.", false},
    };
    game->hides_guide |= now->residential >= SETTLED_POPULATION;
    if (game->hides_guide)
        return;
    float height = 2 * MARGIN + 28;
    for (int i = 0; i < COUNT_OF(steps); i++)
        height += ui_point_height(ui, room->width - 2 * MARGIN, steps[i].text);
    box rest = ui_card(ui, "guide", cut_top(room, height, GAP)), title = cut_top(&rest, 28, GAP);
    game->hides_guide = ui_button(ui, cut_right(&title, title.height, 0), QUIET, ICON_CLOSE, NULL);
    paint_text(&ui->paper, title, LEFT, FONT_HEADING, INK, "First steps");
    for (int i = 0; i < COUNT_OF(steps); i++)
        ui_point(ui, &rest, steps[i].is_done ? ICON_CHECK : ICON_RING, steps[i].is_done ? GOOD : FAINT,
                 steps[i].text);
}
