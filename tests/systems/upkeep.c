/* Repair, wear, drawbridges, smoke and matches.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/support.h"

START_TEST(a_building_mends_cleared_land_but_not_rubble)
{
    static const struct {
        const char *name;
        int first_tile, period;
    } buildings[] = {{"fire-station", 761, 8},
                     {"coal", 745, 8},
                     {"airport", 709, 8},
                     {"seaport", 693, 16},
                     {"stadium", 779, 16}};
    burgh_city *city = flat_city(16, 16);
    must_do(city, "build %s 4,4", buildings[_i].name);
    step_cycles(city, 16);
    burgh_write_tile(city, 4, 4, TILE_GROUND);
    burgh_write_tile(city, 4, 5, TILE_RUBBLE | BURGH_BULLDOZABLE);
    step_cycles(city, buildings[_i].period - 1);
    ck_assert_int_eq(tile_at(city, 4, 4), TILE_GROUND);
    step_cycles(city, 1);
    ck_assert_int_eq(tile_at(city, 4, 4) & ~BURGH_POWERED, buildings[_i].first_tile | BUILDING_FLAGS);
    ck_assert_int_eq(tile_number(city, 4, 5), TILE_RUBBLE);
    burgh_destroy(city);
}

START_TEST(unfunded_routes_wear_at_the_classic_rate)
{
    static const struct {
        unsigned cell;
        int funding, lost;
        burgh_kind remains;
    } cases[] = {
        /* 10,000 tiles, 100 cycles, and a chance of (31 - E) / 16384 in each. */
        {TILE_ROAD | BURGH_FLAMMABLE, 0, 1725, BURGH_KIND_RUBBLE},
        {TILE_RAIL | BURGH_FLAMMABLE, 50, 875, BURGH_KIND_RUBBLE},
        {TILE_BRIDGE_NS, 0, 1725, BURGH_KIND_WATER},
        {TILE_TUNNEL_EW, 0, 1725, BURGH_KIND_WATER},
        {TILE_ROAD | BURGH_FLAMMABLE, 95, 0, BURGH_KIND_RUBBLE},
        {TILE_ROAD_EW_UNDER_WIRE | BUILDING_FLAGS, 0, 0, BURGH_KIND_RUBBLE},
    };
    burgh_city *city = flat_city(200, 50);
    fill(city, 0, 0, 200, 50, cases[_i].cell);
    must_do(city, "funding roads %d", cases[_i].funding);
    for (int cycle = 0; cycle < 100; cycle++)
        run_only(city, PHASE_UPKEEP);
    int lost = 0;
    for (int at = 0; at < 10000; at++)
        lost += kind_of(tile_at(city, at % 200, at / 200)) == cases[_i].remains;
    ck_assert_int_eq(count_cells(city, 0xFFFF, cases[_i].cell), 10000 - lost);
    ck_assert_msg(abs(lost - cases[_i].lost) <= cases[_i].lost / 8, "%d were lost", lost);
    burgh_destroy(city);
}

static void step_until_tile(burgh_city *city, int tile)
{
    for (int cycle = 0; cycle < 200 && tile_number(city, 8, 8) != tile; cycle++)
        step_cycles(city, 1);
    ck_assert_int_eq(tile_number(city, 8, 8), tile);
}

START_TEST(a_drawbridge_opens_and_closes)
{
    /* Along the bridge, and then beside its two ends. */
    static const int open[2][7] = {{828, 2, 79, 2, 830, 829, 831}, {948, 2, 95, 2, 950, 949, 951}};
    int dx = !_i, dy = _i, side_x = _i, side_y = -!_i;
    burgh_city *city = flat_city(17, 17);
    fill(city, 0, 0, 17, 17, TILE_WATER);
    fill(city, 8 - 4 * dx, 8 - 4 * dy, 1 + 8 * dx, 1 + 8 * dy,
         (unsigned)(TILE_BRIDGE_EW + _i) | BURGH_BULLDOZABLE);
    step_cycles(city, 100);
    ck_assert_int_eq(statistics_of(city).roads, 9);

    burgh_write_tile(city, 8 + side_x, 8 + side_y, TILE_CHANNEL);
    step_until_tile(city, open[_i][2]);
    for (int along = -2; along <= 2; along++)
        ck_assert_int_eq(tile_number(city, 8 + along * dx, 8 + along * dy), open[_i][along + 2]);
    ck_assert_int_eq(tile_number(city, 8 - 2 * dx + side_x, 8 - 2 * dy + side_y), open[_i][5]);
    ck_assert_int_eq(tile_number(city, 8 + 2 * dx + side_x, 8 + 2 * dy + side_y), open[_i][6]);

    step_until_tile(city, TILE_BRIDGE_EW + _i);
    ck_assert_int_eq(statistics_of(city).roads, 9);
    ck_assert_int_eq(count_cells(city, 0xFFFF, TILE_WATER), 17 * 17 - 10);
    burgh_destroy(city);
}

START_TEST(smoke_radar_and_matches_need_power)
{
    burgh_city *city = flat_city(32, 16);
    must_do(city, "set growth-period 1024");
    must_do(city, "build coal 0,0");
    must_do(city, "build wire 4,1");
    must_do(city, "build airport 5,0");
    must_do(city, "build stadium 11,0");
    burgh_write_building(city, 16, 1, 3, 643);
    int matches = 0;
    for (int cycle = 0; cycle < 64; cycle++) {
        step_cycles(city, 1);
        matches += tile_number(city, 13, 1) == TILE_MATCH_NORTH;
    }
    ck_assert_int_eq(matches, 16);
    ck_assert_int_eq(tile_number(city, 2, 0), TILE_COAL_SMOKE);
    ck_assert_int_eq(tile_number(city, 17, 0), 888);
    ck_assert(tile_at(city, 7, 0) & BURGH_ANIMATED);

    must_do(city, "bulldoze 4,1");
    step_cycles(city, 40);
    ck_assert_int_eq(tile_number(city, 17, 0), 644);
    ck_assert_int_eq(tile_at(city, 7, 0), TILE_RADAR | BUILDING_FLAGS);
    ck_assert_int_eq(tile_number(city, 12, 1), TILE_STADIUM);
    burgh_destroy(city);
}

START_TEST(a_hospital_that_nobody_needs_closes)
{
    burgh_city *city = flat_city(16, 16);
    burgh_write_building(city, 5, 5, 3, TILE_HOSPITAL);
    step_cycles(city, 300);
    ck_assert_int_eq(tile_number(city, 5, 5), TILE_VACANT_RESIDENTIAL);
    burgh_destroy(city);
}

START_TEST(animations_loop_within_their_kind)
{
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++) {
        ck_assert_int_eq(burgh_tile_frame(tile, 3), burgh_tile_frame(tile, 11));
        ck_assert_int_eq(burgh_tile_kind(burgh_tile_frame(tile, 5)), burgh_tile_kind(tile));
    }
    ck_assert_int_eq(burgh_tile_frame(82, 1), 130);
    ck_assert_int_eq(burgh_tile_frame(TILE_RADAR, 1), 833);
    ck_assert_uint_eq(burgh_tile_sides(132, BURGH_KIND_ROAD), BURGH_NORTH | BURGH_EAST);
    ck_assert_uint_eq(burgh_tile_sides(TILE_RAIL_EW_OVER_ROAD, BURGH_KIND_ROAD), BURGH_NORTH | BURGH_SOUTH);
    ck_assert_uint_eq(burgh_tile_sides(TILE_ROAD, BURGH_KIND_WIRE), 0);
}

TESTS(upkeep)
{
    tcase_add_loop_test(tests, a_building_mends_cleared_land_but_not_rubble, 0, 5);
    tcase_add_loop_test(tests, unfunded_routes_wear_at_the_classic_rate, 0, 6);
    tcase_add_loop_test(tests, a_drawbridge_opens_and_closes, 0, 2);
    tcase_add_test(tests, smoke_radar_and_matches_need_power);
    tcase_add_test(tests, a_hospital_that_nobody_needs_closes);
    tcase_add_test(tests, animations_loop_within_their_kind);
}
