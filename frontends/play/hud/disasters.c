/* The disasters menu. Choosing one only aims it: a click on the map sets it off.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { ITEM_HEIGHT = 30, DISASTER_COUNT = BURGH_DISASTER_BOMB + 1 };

void show_disasters(ui_state *ui, session *game, box room)
{
    box rest = begin_menu(ui, game, room, "Disasters", (DISASTER_COUNT + 1) * ITEM_HEIGHT + 96);
    bool are_on = game->view->statistics->disasters;
    if (ui_switch(ui, cut_top(&rest, ITEM_HEIGHT, GAP), "Strike at random", are_on))
        order_setting(game, BURGH_COMMAND_DISASTERS, 0, !are_on);
    ui_caption(ui, &rest, "OR AIM ONE YOURSELF");
    for (int disaster = 0; disaster < DISASTER_COUNT; disaster++)
        if (ui_item(ui, cut_top(&rest, ITEM_HEIGHT, 0), false, ICON_TARGET,
                    title_of(BURGH_NAMES_DISASTER, disaster).text, NULL)) {
            choose_tool(game, NULL);
            game->disaster = disaster;
            game->panel = PANEL_NONE;
        }
}
