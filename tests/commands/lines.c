/* Roads, rails and wires: lines, joins, crossings and water.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/checks.h"
#include "map/write.h"

static const struct {
    const char *name;
    int price, first_shape, east_west_on_water, north_south_on_water;
} routes[] = {{"road", 10, 66, 64, 65}, {"rail", 20, 226, 224, 225}, {"wire", 5, 210, 209, 208}};

static burgh_city *city;

/* A lake from 20,20 to 24,24, with no shores and a channel down x = 22. */
static void make_city(void)
{
    city = flat_city(32, 32);
    for (int y = 20; y <= 24; y++)
        for (int x = 20; x <= 24; x++)
            burgh_write_tile(city, x, y, x == 22 ? TILE_CHANNEL : TILE_WATER);
}

static void destroy_city(void)
{
    burgh_destroy(city);
}

START_TEST(a_piece_takes_the_shape_that_joins_its_neighbours)
{
    for (unsigned sides = 0; sides < 16; sides++) {
        must_do(city, "bulldoze 4,4 6,6");
        must_do(city, "build %s 5,5", routes[_i].name);
        for (int side = 0; side < 4; side++)
            if (sides >> side & 1)
                must_do(city, "build %s %d,%d", routes[_i].name, 5 + burgh_directions[side].x,
                        5 + burgh_directions[side].y);
        /* A dead end is drawn straight through. */
        unsigned drawn = sides & (sides - 1) ? sides : sides & 5 ? 5 : 10;
        ck_assert_uint_eq(burgh_tile_sides(tile_at(city, 5, 5), (burgh_kind)(BURGH_KIND_ROAD + _i)), drawn);
    }
    ck_assert_int_eq(tile_number(city, 5, 5), routes[_i].first_shape + 10);
    must_do(city, "bulldoze 5,4");
    ck_assert_int_eq(tile_number(city, 5, 5), routes[_i].first_shape + 8);
}
END_TEST

START_TEST(a_line_runs_along_x_then_y_and_pays_once_a_tile)
{
    expect_cost(city, "build road 2,2 6,5", 80);
    ck_assert_int_eq(tile_number(city, 6, 2), 70);
    ck_assert_int_eq(tile_number(city, 2, 5), 0);
    expect_cost(city, "build road 6,5 2,2 2,2 6,2 2,2", 60);
    ck_assert_int_eq(tile_number(city, 2, 5), 68);
    expect_cost(city, "build rail 10,10 14,10 10,10", 100);
}
END_TEST

START_TEST(routes_cross_at_right_angles)
{
    static const int crossings[3][3] = {{76, 238, 77}, {237, 236, 221}, {78, 222, 220}};
    int across = _i / 3, down = _i % 3;
    for (int order = 0; order < 2; order++) {
        must_do(city, "bulldoze 0,0 10,10");
        for (int turn = 0; turn < 2; turn++)
            must_do(city, "build %s %s", routes[turn == order ? across : down].name,
                    turn == order ? "2,5 8,5" : "5,2 5,8");
        ck_assert_int_eq(tile_number(city, 5, 5), crossings[across][down]);
        ck_assert_int_eq(tile_number(city, 4, 5), routes[across].first_shape);
        ck_assert_int_eq(tile_number(city, 5, 4), routes[down].first_shape + 1);
        ck_assert_int_eq(!!(tile_at(city, 5, 5) & BURGH_CONDUCTIVE), across == 2 || down == 2);
    }
}
END_TEST

START_TEST(only_a_wire_may_run_along_another_route)
{
    must_do(city, "build road 2,5 12,5");
    expect_refusal(city, "build rail 3,5 5,5", BURGH_CANNOT_CROSS, 3, 5);
    expect_refusal(city, "build rail 4,3 4,5 6,5", BURGH_CANNOT_CROSS, 4, 5);
    expect_cost(city, "build wire 3,5 5,5", 15);
    expect_cost(city, "build road 2,5 12,5", 0);
    expect_refusal(city, "build road 4,3 4,8", BURGH_CANNOT_CROSS, 4, 5);
}
END_TEST

START_TEST(a_wire_joins_buildings)
{
    must_do(city, "build wire 5,5");
    must_do(city, "build commercial 4,6");
    ck_assert_int_eq(tile_number(city, 5, 5), 211);
    must_do(city, "bulldoze 4,6");
    ck_assert_int_eq(tile_number(city, 5, 5), 210);
}
END_TEST

START_TEST(a_line_crosses_water_from_either_end)
{
    static const char *const lines[] = {"19,21 24,21", "24,21 19,21", "20,21 25,21", "25,21 20,21",
                                        "21,19 21,24", "21,24 21,19", "21,20 21,25", "21,25 21,20"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        outcome done = checked_do(city, "build %s %s", routes[_i].name, lines[i]);
        ck_assert_int_eq(done.status, BURGH_OK);
        ck_assert_int_eq(done.result.cost, routes[_i].price * (1 + 5 * 5));
        ck_assert_int_eq(tile_number(city, 21, 21),
                         i < 4 ? routes[_i].east_west_on_water : routes[_i].north_south_on_water);
        ck_assert(!(tile_at(city, 21, 21) & BURGH_FLAMMABLE));
        must_do(city, "bulldoze 19,19 25,25");
    }
}
END_TEST

START_TEST(a_piece_on_water_must_extend_its_line)
{
    expect_refusal(city, "build road 21,21 23,21", BURGH_NEEDS_BANK, 21, 21);
    expect_refusal(city, "build road 18,21 21,27", BURGH_NEEDS_BANK, 21, 21);
    must_do(city, "build road 19,18 19,26");
    expect_refusal(city, "build road 20,21 20,23", BURGH_NEEDS_BANK, 20, 21);
    expect_refusal(city, "build rail 20,21", BURGH_NEEDS_BANK, 20, 21);
    expect_cost(city, "build road 20,21", 50);
    ck_assert_int_eq(tile_number(city, 19, 21), 73);
    expect_refusal(city, "build road 20,22 20,18", BURGH_NEEDS_BANK, 20, 22);
    expect_refusal(city, "build road 20,18 20,22", BURGH_CANNOT_CROSS, 20, 21);
}
END_TEST

START_TEST(a_winding_line_over_water_is_finished_at_once)
{
    uint64_t luck = 1;
    burgh_command line = {BURGH_COMMAND_BUILD, BURGH_KIND_WIRE, .skip_blocked = 1,
                          .point_count = BURGH_MAX_POINTS};
    for (int round = 0; round < 3000; round++) {
        for (int i = 0; i < BURGH_MAX_POINTS; i++) {
            line.points[i].x = 20 + random_below(&luck, 6);
            line.points[i].y = 20 + random_below(&luck, 5);
        }
        burgh_result again;
        burgh_apply(city, &line, NULL);
        if (burgh_apply(city, &line, &again) != BURGH_OK || again.tiles)
            ck_abort_msg("line %d did more the second time", round);
        burgh_do(city, "undo", NULL);
    }
}
END_TEST

START_TEST(a_bridge_starts_from_a_road_under_a_wire_on_either_bank)
{
    must_do(city, "build road 19,21");
    must_do(city, "build wire 19,21");
    must_do(city, "build road 25,21");
    must_do(city, "build wire 25,21");
    expect_cost(city, "build road 20,21", 50);
    expect_cost(city, "build road 24,21", 50);
}
END_TEST

START_TEST(a_bulldozed_bridge_gives_the_channel_back)
{
    must_do(city, "build road 19,22 25,22");
    expect_cost(city, "bulldoze 20,22 24,22", 5);
    for (int x = 20; x <= 24; x++)
        ck_assert_int_eq(tile_at(city, x, 22), x == 22 ? TILE_CHANNEL : TILE_WATER);
}
END_TEST

START_TEST(an_open_drawbridge_is_still_a_road)
{
    must_do(city, "build road 19,22 25,22");
    static const unsigned open[] = {828, TILE_WATER, 79, TILE_WATER, 830};
    for (int i = 0; i < COUNT_OF(open); i++)
        burgh_write_tile(city, 20 + i, 22, open[i]);
    expect_cost(city, "build road 19,22 25,22", 0);
    must_do(city, "build road 19,21");
    ck_assert_int_eq(tile_number(city, 19, 22), 68);
}
END_TEST

START_TEST(skip_blocked_lays_the_rest_of_a_line)
{
    must_do(city, "build residential 5,4");
    expect_refusal(city, "build road 2,5 10,5", BURGH_BUILDING_IN_THE_WAY, 5, 5);
    outcome done = checked_do(city, "build road 2,5 10,5 2,5 skip-blocked");
    ck_assert(done.status == BURGH_OK && done.result.cost == 60 && done.result.skipped == 3);
    ck_assert_int_eq(done.result.at.x, -1);
    expect_refusal(city, "build road 2,9 32,9 skip-blocked", BURGH_OFF_MAP, 32, 9);
}
END_TEST

TESTS(lines)
{
    tcase_add_checked_fixture(tests, make_city, destroy_city);
    tcase_add_loop_test(tests, a_piece_takes_the_shape_that_joins_its_neighbours, 0, 3);
    tcase_add_test(tests, a_line_runs_along_x_then_y_and_pays_once_a_tile);
    tcase_add_loop_test(tests, routes_cross_at_right_angles, 0, 9);
    tcase_add_test(tests, only_a_wire_may_run_along_another_route);
    tcase_add_test(tests, a_wire_joins_buildings);
    tcase_add_loop_test(tests, a_line_crosses_water_from_either_end, 0, 3);
    tcase_add_test(tests, a_piece_on_water_must_extend_its_line);
    tcase_add_test(tests, a_winding_line_over_water_is_finished_at_once);
    tcase_add_test(tests, a_bridge_starts_from_a_road_under_a_wire_on_either_bank);
    tcase_add_test(tests, a_bulldozed_bridge_gives_the_channel_back);
    tcase_add_test(tests, an_open_drawbridge_is_still_a_road);
    tcase_add_test(tests, skip_blocked_lays_the_rest_of_a_line);
}
