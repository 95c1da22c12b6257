/* Trips, growth, and what queries say of a zone.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/zones.h"
#include "systems/support.h"

/* The fullest apartments, which make a trip in every cycle. Their access tile is at 4,3. */
static burgh_city *commuter_town(void)
{
    burgh_city *city = flat_city(48, 32);
    burgh_write_building(city, 2, 4, 3, (unsigned)zone_centre(HOMES, 4, 0));
    return city;
}

static int traffic_at(const burgh_city *city, int x, int y)
{
    return city->traffic[cell_index(city, x, y)];
}

START_TEST(a_trip_marks_every_second_road_tile_if_it_arrives)
{
    burgh_city *city = commuter_town();
    must_do(city, "build road 4,3 40,3");
    must_do(city, "build industrial %d,4", 34 + _i); /* 30 moves away, or 31 */
    run_only(city, PHASE_TRIPS);
    for (int x = 4; x < 40; x += 2)
        ck_assert_int_eq(traffic_at(city, x, 3), !_i && x > 4 && x <= 34 ? 50 : 0);
    burgh_destroy(city);
}

START_TEST(rail_under_a_wire_carries_trips)
{
    burgh_city *city = commuter_town();
    must_do(city, "build road 4,3 7,3");
    must_do(city, "build rail 8,3 14,3 14,12");
    must_do(city, "build wire 11,2 11,4");
    must_do(city, "build wire 13,8 15,8");
    must_do(city, "build industrial 13,13");
    ck_assert_int_eq(tile_number(city, 11, 3), TILE_RAIL_EW_UNDER_WIRE);
    ck_assert_int_eq(tile_number(city, 14, 8), TILE_RAIL_NS_UNDER_WIRE);
    run_only(city, PHASE_TRIPS);
    ck_assert_int_eq(traffic_at(city, 6, 3), 50);
    ck_assert_int_eq(traffic_at(city, 10, 3), 0);
    burgh_destroy(city);
}

START_TEST(half_of_all_trips_turn_left_at_a_crossroads)
{
    burgh_city *city = flat_city(48, 32);
    burgh_write_building(city, 2, 16, 3, (unsigned)zone_centre(HOMES, 4, 0));
    must_do(city, "build road 4,15 20,15");
    must_do(city, "build road 10,5 10,25");
    must_do(city, "build industrial 9,2");
    must_do(city, "build industrial 21,14");
    must_do(city, "build industrial 9,26");
    must_do(city, "set traffic-fade 200");
    int left = 0, ahead = 0, right = 0;
    for (int cycle = 0; cycle < 2000; cycle++) {
        run_only(city, PHASE_TRIPS);
        left += traffic_at(city, 10, 9) > 0;
        ahead += traffic_at(city, 16, 15) > 0;
        right += traffic_at(city, 10, 21) > 0;
        burgh_simulate(city);
    }
    ck_assert_int_eq(left + ahead + right, 2000);
    ck_assert_msg(abs(left - 1000) < 90 && abs(ahead - 500) < 80, "%d left, %d ahead", left, ahead);
    burgh_destroy(city);
}

START_TEST(a_jam_wraps_only_under_the_classic_rule)
{
    burgh_city *city = commuter_town();
    must_do(city, "set traffic-wraps %d", _i);
    must_do(city, "build road 4,3 10,3");
    must_do(city, "build industrial 11,2");
    int capped = 0, wrapped = 0;
    for (int cycle = 0; cycle < 1200; cycle++) {
        city->traffic[cell_index(city, 6, 3)] = 230;
        run_only(city, PHASE_TRIPS);
        capped += traffic_at(city, 6, 3) == 240;
        wrapped += traffic_at(city, 6, 3) == 280 - 256;
    }
    ck_assert_int_eq(capped + wrapped, 1200);
    ck_assert_msg(_i ? abs(capped - 200) < 55 : capped == 1200, "%d were capped", capped);
    burgh_destroy(city);
}

START_TEST(a_zone_with_no_road_declines_at_once)
{
    burgh_city *city = commuter_town();
    step_cycles(city, 1);
    burgh_site site = site_at(city, 1, 3);
    ck_assert_int_eq(site.level, 3);
    ck_assert_int_eq(site.people, 640);
    ck_assert_int_eq(site.growth, -32);
    ck_assert(site.obstacles & 1U << BURGH_OBSTACLE_NO_ROAD);
    ck_assert(site.obstacles & 1U << BURGH_OBSTACLE_NO_POWER);
    burgh_destroy(city);
}

/* At a score of 0, an assessment gives growth 0.0975 and decline 0.0880; one cycle in eight has one. */
START_TEST(the_odds_of_change_follow_the_score)
{
    burgh_city *city = flat_city(32, 16);
    must_do(city, "build coal 0,0");
    must_do(city, "build industrial 4,0");
    must_do(city, "build road 5,3");
    step_cycles(city, 1);
    int changes[3] = {0};
    for (int cycle = 0; cycle < 80000; cycle++) {
        burgh_write_building(city, 5, 1, 3, (unsigned)zone_centre(FACTORIES, 2, 0));
        city->demand[FACTORIES] = 0;
        run_only(city, PHASE_HOMES + FACTORIES);
        changes[zone_level(FACTORIES, tile_at(city, 5, 1)) - 1]++;
    }
    ck_assert_msg(abs(changes[2] - 975) < 110 && abs(changes[0] - 880) < 110, "%d up, %d down", changes[2],
                  changes[0]);
    burgh_destroy(city);
}

START_TEST(a_shop_whose_trips_fail_does_not_grow)
{
    burgh_city *city = flat_city(32, 16);
    must_do(city, "build coal 0,0");
    must_do(city, "build commercial 4,0");
    must_do(city, _i ? "build road 5,3 6,3" : "build road 5,3");
    step_cycles(city, 3);
    int grown = 0;
    for (int cycle = 0; cycle < 40000; cycle++) {
        burgh_write_building(city, 5, 1, 3, (unsigned)zone_centre(SHOPS, 3, 0));
        city->demand[SHOPS] = 1436; /* the centre adds 64 */
        city->land_value[cell_index(city, 5, 1)] = 200;
        run_only(city, PHASE_HOMES + SHOPS);
        grown += zone_level(SHOPS, tile_at(city, 5, 1)) == 4;
    }
    /* It makes a trip in every second cycle, and one that has nowhere to go fails. */
    ck_assert_msg(abs(grown - (_i ? 602 : 301)) < 85, "it grew %d times", grown);
    burgh_destroy(city);
}

START_TEST(the_buildings_add_up_to_the_city)
{
    burgh_city *city = planned_city(160, 32, 1);
    step_cycles(city, 200);
    static burgh_site sites[1000];
    uint32_t count = burgh_get_buildings(city, sites, sizeof sites[0], 1000);
    ck_assert_uint_eq(burgh_get_buildings(city, NULL, sizeof sites[0], 0), count);
    int64_t people = 0, powered = 0;
    for (const burgh_site *site = sites; site < sites + count; site++) {
        burgh_site corner = site_at(city, site->x + site->side - 1, site->y + site->side - 1);
        ck_assert_mem_eq(&corner, site, sizeof corner);
        people += site->people;
        powered += site->powered;
    }
    ck_assert_int_gt(people, 0);
    ck_assert_int_eq(people, statistics_of(city).population);
    ck_assert_int_eq(powered, statistics_of(city).powered_zones);
    ck_assert_int_eq(burgh_query(city, 160, 0, sites, sizeof sites[0]), BURGH_OFF_MAP);
    burgh_destroy(city);
}

START_TEST(a_query_says_what_holds_a_zone_back)
{
    burgh_city *city = flat_city(32, 16);
    must_do(city, "build nuclear 0,0");
    must_do(city, "build residential 4,0");
    must_do(city, "build road 5,3");
    run_only(city, PHASE_POWER);
    int cell = cell_index(city, 5, 1);
    city->land_value[cell] = 120;
    ck_assert_uint_eq(site_at(city, 4, 0).obstacles, 0);
    city->land_value[cell] = 50;
    city->demand[HOMES] = 500;
    ck_assert_uint_eq(site_at(city, 4, 0).obstacles, 1U << BURGH_OBSTACLE_LOW_LAND_VALUE);
    city->pollution[cell] = 140;
    ck_assert_uint_eq(site_at(city, 4, 0).obstacles, 1U << BURGH_OBSTACLE_POLLUTION);
    city->pollution[cell] = 0;
    city->land_value[cell] = 100;
    city->demand[HOMES] = -500;
    ck_assert_uint_eq(site_at(city, 4, 0).obstacles, 1U << BURGH_OBSTACLE_NO_DEMAND);
    city->demand_capped[HOMES] = 1;
    ck_assert(site_at(city, 4, 0).obstacles & 1U << BURGH_OBSTACLE_NEEDS_STADIUM);
    burgh_write_building(city, 5, 1, 3, (unsigned)zone_centre(HOMES, 4, 2));
    ck_assert_uint_eq(site_at(city, 4, 0).obstacles, 1U << BURGH_OBSTACLE_FULLY_GROWN);
    ck_assert_int_eq(site_at(city, 4, 0).grade, 2);
    burgh_write_tile(city, 4, 0, TILE_FIRE);
    ck_assert(site_at(city, 5, 0).obstacles & 1U << BURGH_OBSTACLE_HAZARD);
    must_do(city, "build airport 20,5");
    burgh_write_tile(city, 25, 10, TILE_FIRE);
    ck_assert(site_at(city, 20, 5).obstacles & 1U << BURGH_OBSTACLE_HAZARD);
    burgh_destroy(city);
}

TESTS(zones)
{
    tcase_add_loop_test(tests, a_trip_marks_every_second_road_tile_if_it_arrives, 0, 2);
    tcase_add_test(tests, rail_under_a_wire_carries_trips);
    tcase_add_test(tests, half_of_all_trips_turn_left_at_a_crossroads);
    tcase_add_loop_test(tests, a_jam_wraps_only_under_the_classic_rule, 0, 2);
    tcase_add_test(tests, a_zone_with_no_road_declines_at_once);
    tcase_add_test(tests, the_odds_of_change_follow_the_score);
    tcase_add_loop_test(tests, a_shop_whose_trips_fail_does_not_grow, 0, 2);
    tcase_add_test(tests, the_buildings_add_up_to_the_city);
    tcase_add_test(tests, a_query_says_what_holds_a_zone_back);
}
