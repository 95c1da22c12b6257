/* The mouse and keys on the map: previews, building, undo, the query tool and the camera.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/player.h"

static const command_outcome *preview_of_drag(int from_x, int from_y, int to_x, int to_y)
{
    const simulation_report *report = &app.game->report;
    point_at(tile_spot(from_x, from_y));
    set_button(SDL_BUTTON_LEFT, true);
    point_at(tile_spot(to_x, to_y));
    AWAIT(report->has_preview && report->preview.command.point_count > 1);
    return &report->preview;
}

START_TEST(a_drag_costs_what_its_preview_said_and_undo_refunds_it)
{
    start_flat("");
    press(SDLK_t, 0);
    const command_outcome *preview = preview_of_drag(5, 5, 7, 14);
    ck_assert_int_eq(preview->result.cost, 120);
    ck_assert_int_eq(figures()->roads, 0);
    set_button(SDL_BUTTON_LEFT, false);
    AWAIT(figures()->roads == 12);
    ck_assert_int_eq(figures()->funds, 20000 - 120);
    ck_assert_int_eq(kind_at(5, 14), BURGH_KIND_ROAD); /* the longer leg came first */
    press(SDLK_z, KMOD_LCTRL);
    AWAIT(figures()->funds == 20000 && has_notice("$120 refunded"));
    ck_assert_int_eq(figures()->roads, 0);
}
END_TEST

START_TEST(a_refusal_is_previewed_and_told)
{
    start_flat("[timeline]\n1900-01 = build coal 10,10\n");
    press(SDLK_t, 0);
    ck_assert_int_eq(preview_of_drag(5, 11, 20, 11)->status, BURGH_BUILDING_IN_THE_WAY);
    set_button(SDL_BUTTON_LEFT, false);
    AWAIT(has_notice("A building is in the way"));
    ck_assert_int_eq(figures()->roads, 0);
}
END_TEST

START_TEST(escape_or_the_right_button_cancels_a_drag)
{
    start_flat("");
    press(SDLK_t, 0);
    preview_of_drag(5, 5, 15, 5);
    if (_i) {
        set_button(SDL_BUTTON_RIGHT, true);
        set_button(SDL_BUTTON_RIGHT, false);
    } else {
        press(SDLK_ESCAPE, 0);
    }
    set_button(SDL_BUTTON_LEFT, false);
    drag_tiles(5, 9, 6, 9);
    AWAIT(kind_at(5, 9) == BURGH_KIND_ROAD);
    ck_assert_int_eq(figures()->roads, 2);
}
END_TEST

START_TEST(a_block_keeps_in_step_with_its_first_building_in_any_direction)
{
    start_flat("");
    press(SDLK_r, 0);
    drag_tiles(15, 15, _i & 1 ? 22 : 8, _i & 2 ? 19 : 11);
    AWAIT(figures()->buildings[BURGH_KIND_RESIDENTIAL]);
    ck_assert_int_eq(figures()->buildings[BURGH_KIND_RESIDENTIAL], 6);
    ck_assert(app.game->view->cells[15 * 40 + 15] & BURGH_CENTRE);
}
END_TEST

START_TEST(the_query_tool_tells_of_no_power_until_a_wire_joins_two_buildings)
{
    start_flat("[timeline]\n1900-01 = build coal 2,10\n1900-01 = build residential 14,10\n");
    const burgh_site *site = &app.game->report.site;
    click(tile_spot(15, 11));
    AWAIT(layer_area("inspector").width > 0);
    ck_assert_int_eq(site->kind, BURGH_KIND_RESIDENTIAL);
    ck_assert(site->obstacles >> BURGH_OBSTACLE_NO_POWER & 1);
    press(SDLK_e, 0);
    drag_tiles(3, 11, 15, 11);
    press(SDLK_q, 0);
    click(tile_spot(15, 11));
    press(SDLK_3, 0);
    AWAIT(app.game->report.has_site && site->powered);
}
END_TEST

START_TEST(a_click_on_a_card_builds_nothing_under_it)
{
    start_flat("");
    press(SDLK_t, 0);
    press(SDLK_F4, 0);
    click(middle_of(layer_area("panel")));
    drag_tiles(1, 1, 1, 1);
    AWAIT(kind_at(1, 1) == BURGH_KIND_ROAD);
    ck_assert_int_eq(figures()->roads, 1);
}
END_TEST

START_TEST(zooming_keeps_the_tile_under_the_pointer)
{
    start_flat("");
    point_at(tile_spot(10, 8));
    take_event(&app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 2}}, 1);
    run_frame(&app);
    ck_assert_int_eq(app.game->map.scale, 32);
    spot under = tile_under(&app.game->map, app.ui.pointer);
    ck_assert((int)under.x == 10 && (int)under.y == 8);
}
END_TEST

START_TEST(an_aimed_disaster_strikes_and_its_notice_leads_there)
{
    start_flat("[timeline]\n1900-01 = build residential 4,4\n");
    press(SDLK_F6, 0);
    box menu = layer_area("panel");
    click((spot){middle_of(menu).x, menu.y + menu.height - 30});
    ck_assert_int_eq(app.game->disaster, BURGH_DISASTER_BOMB);
    click(tile_spot(5, 5));
    AWAIT(has_notice("bomb"));
    app.game->map.centre = (spot){30, 25};
    click(middle_of(layer_area("notices")));
    ck_assert((int)app.game->map.centre.x == 5 && (int)app.game->map.centre.y == 5);
}
END_TEST

TESTS(building)
{
    use_player(tests);
    tcase_add_test(tests, a_drag_costs_what_its_preview_said_and_undo_refunds_it);
    tcase_add_test(tests, a_refusal_is_previewed_and_told);
    tcase_add_loop_test(tests, escape_or_the_right_button_cancels_a_drag, 0, 2);
    tcase_add_loop_test(tests, a_block_keeps_in_step_with_its_first_building_in_any_direction, 0, 4);
    tcase_add_test(tests, the_query_tool_tells_of_no_power_until_a_wire_joins_two_buildings);
    tcase_add_test(tests, a_click_on_a_card_builds_nothing_under_it);
    tcase_add_test(tests, zooming_keeps_the_tile_under_the_pointer);
    tcase_add_test(tests, an_aimed_disaster_strikes_and_its_notice_leads_there);
}
