/* Tiling a city into a larger one.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"
#include "map/write.h"

START_TEST(totals_are_multiplied_and_settings_kept)
{
    burgh_city *city = busy_city(49, 33), *larger = NULL;
    must_do(city, "funding police 40");
    ck_assert_int_eq(burgh_repeat(city, 3, 2, &larger), BURGH_OK);
    burgh_statistics one = statistics_of(city), six = statistics_of(larger);
    ck_assert(burgh_width(larger) == 147 && burgh_height(larger) == 66);
    ck_assert_int_gt(one.population, 0);
    ck_assert_int_eq(six.population, 6 * one.population);
    ck_assert_int_eq(six.funds, 6 * one.funds);
    ck_assert_int_eq(six.roads, 6 * one.roads);
    ck_assert(six.step == one.step && !six.disasters && burgh_seed(larger) == burgh_seed(city));
    ck_assert_int_eq(larger->history.monthly[HOMES][1], 6 * city->history.monthly[HOMES][1]);
    ck_assert_int_eq(larger->history.yearly[BURGH_SERIES_CRIME][1],
                     city->history.yearly[BURGH_SERIES_CRIME][1]);
    ck_assert_int_eq(budget_of(larger).funding[BURGH_SERVICE_POLICE], 40);
    ck_assert_int_eq(burgh_get_rule(larger, RULE_TRIP_TRAFFIC), 60);
    ck_assert_int_eq(status_of_loading(save_of(larger)), BURGH_OK);
    burgh_destroy(larger);
    burgh_destroy(city);
}
END_TEST

START_TEST(totals_stop_at_their_limits)
{
    burgh_city *city = flat_city(16, 16), *larger = NULL;
    must_do(city, "funds 999999999999999");
    city->history.monthly[HOMES][0] = INT32_MAX;
    city->history.monthly[SHOPS][0] = INT32_MIN;
    city->history.monthly[BURGH_SERIES_MONEY][0] = INT32_MIN;
    ck_assert_int_eq(burgh_repeat(city, 256, 1, &larger), BURGH_OK);
    ck_assert_int_eq(statistics_of(larger).funds, BURGH_MAX_FUNDS);
    ck_assert_int_eq(larger->history.monthly[HOMES][0], INT32_MAX);
    ck_assert_int_eq(larger->history.monthly[SHOPS][0], 0);
    ck_assert_int_eq(larger->history.monthly[BURGH_SERIES_MONEY][0], 0);
    burgh_destroy(larger);
    static const burgh_point refused[] = {{0, 1}, {1, -1}, {257, 1}, {1, INT32_MAX}};
    for (int i = 0; i < COUNT_OF(refused); i++)
        ck_assert_int_eq(burgh_repeat(city, refused[i].x, refused[i].y, &larger), BURGH_BAD_MAP_SIZE);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_building_cut_by_a_seam_becomes_rubble)
{
    static const burgh_point centres[] = {{0, 8}, {15, 8}, {8, 0}, {8, 14}};
    burgh_city *city = flat_city(16, 16), *larger = NULL;
    burgh_point centre = centres[_i];
    burgh_write_building(city, centre.x, centre.y, 4, TILE_COAL);
    ck_assert_int_eq(burgh_repeat(city, 3, 3, &larger), BURGH_OK);
    ck_assert_int_eq(statistics_of(larger).buildings[BURGH_KIND_COAL], 3); /* those on the outer edge */
    ck_assert_int_eq(burgh_tile_kind(burgh_cell_at(larger, 16 + centre.x, 16 + centre.y + 1)),
                     BURGH_KIND_RUBBLE);
    burgh_destroy(larger);
    burgh_destroy(city);
}
END_TEST

TESTS(repeat)
{
    tcase_add_test(tests, totals_are_multiplied_and_settings_kept);
    tcase_add_test(tests, totals_stop_at_their_limits);
    tcase_add_loop_test(tests, a_building_cut_by_a_seam_becomes_rubble, 0, 4);
}
