/* Histories, civic needs and the public figures.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "economy/town.h"

#include <string.h>

START_TEST(histories_hold_ten_years_of_months_and_a_figure_a_year)
{
    burgh_city *city = counted_city(0, 7, 9);
    layer_sums sums = layers_averaging(0, 100, 40);
    for (int month = 1; month <= 130; month++) {
        city->census.population[HOMES] = 8 * month + 7;
        set_classic_time(city, 4 * month);
        ck_assert(burgh_census_is_due(city));
        burgh_take_census(city, &sums);
    }
    burgh_history history;
    burgh_get_history(city, &history, sizeof history);
    for (int age = 0; age < BURGH_HISTORY_LENGTH; age++) {
        ck_assert_int_eq(history.monthly[BURGH_SERIES_RESIDENTIAL][age], 130 - age);
        ck_assert_int_eq(history.monthly[BURGH_SERIES_COMMERCIAL][age], 7);
        ck_assert_int_eq(history.yearly[BURGH_SERIES_RESIDENTIAL][age], greater(0, 120 - 12 * age));
        ck_assert_int_eq(history.yearly[BURGH_SERIES_MONEY][age], 128);
    }
    ck_assert_int_eq(history.monthly[BURGH_SERIES_CRIME][0], 97); /* smoothing stops within 3 */
    ck_assert_int_eq(history.monthly[BURGH_SERIES_POLLUTION][0], 37);
    burgh_destroy(city);
}
END_TEST

START_TEST(the_history_of_money_shows_full_bills_and_never_wraps)
{
    static const int64_t income[] = {0, 1000, 70000}, police[] = {70000, 1439, 0}, entry[] = {0, 107, 255};
    burgh_city *city = counted_city(0, 0, 0);
    city->accounts.income = income[_i];
    city->accounts.requested[BURGH_SERVICE_POLICE] = police[_i];
    burgh_take_census(city, &(layer_sums){0});
    ck_assert_int_eq(city->history.monthly[BURGH_SERIES_MONEY][0], entry[_i]);
    burgh_destroy(city);
}
END_TEST

START_TEST(each_district_has_its_own_need_of_hospitals_and_churches)
{
    burgh_city *city = flat_city(240, 100);
    city->district_censuses[0] = (district_census){.residents = 800, .hospitals = 1, .churches = 3};
    city->district_censuses[1] = (district_census){.residents = 255, .hospitals = 2};
    burgh_take_census(city, &(layer_sums){0});
    ck_assert_int_eq(city->districts[0].hospital_need, 1);
    ck_assert_int_eq(city->districts[0].church_need, 0);
    ck_assert_int_eq(city->districts[1].hospital_need, -1);
    ck_assert_int_eq(city->districts[1].church_need, 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(statistics_add_up_and_fit_any_size_of_struct)
{
    burgh_city *city = planned_city(32, 32, 1);
    burgh_step(city, 5 * BURGH_PHASES_A_YEAR + 2 * BURGH_PHASES_A_MONTH);
    burgh_statistics now = statistics_of(city), both[2];
    ck_assert_int_eq(now.year, 1905);
    ck_assert_int_eq(now.month, 3);
    ck_assert_int_gt(now.population, 0);
    ck_assert_int_eq(now.population, now.residential + now.commercial + now.industrial);
    ck_assert_int_eq(now.powered_zones + now.unpowered_zones, burgh_get_buildings(city, NULL, 0, 0));

    memset(both, 0xFF, sizeof both);
    burgh_get_statistics(city, both, offsetof(burgh_statistics, funds));
    ck_assert_int_eq(both[0].industrial, now.industrial);
    ck_assert_int_eq(both[0].funds, -1);
    burgh_get_statistics(city, both, sizeof both);
    ck_assert_int_eq(both[1].funds, 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(figures_out_of_bounds_are_unsound)
{
    burgh_city *city = counted_city(0, 0, 0);
    int32_t *const narrow[] = {&city->tax,
                               &city->funding[1],
                               &city->effect[2],
                               &city->demand[1],
                               &city->demand_capped[0],
                               &city->smoothed_crime,
                               &city->milestones,
                               &city->level,
                               &city->smoothed_pollution};
    int64_t *const wide[] = {&city->funds,
                             &city->accounts.income,
                             &city->accounts.paid[0],
                             &city->evaluation.score,
                             &city->evaluation.population,
                             &city->evaluation.city_class,
                             &city->evaluation.votes[6]};
    for (int field = 0; field < COUNT_OF(narrow) + COUNT_OF(wide); field++) {
        burgh_city kept = *city;
        ck_assert(burgh_economy_is_sound(city));
        if (field < COUNT_OF(narrow))
            *narrow[field] = _i ? INT32_MAX : INT32_MIN;
        else
            *wide[field - COUNT_OF(narrow)] = _i ? INT64_MAX : INT64_MIN;
        ck_assert(!burgh_economy_is_sound(city));
        *city = kept;
    }
    burgh_destroy(city);
}
END_TEST

TESTS(census)
{
    tcase_add_test(tests, histories_hold_ten_years_of_months_and_a_figure_a_year);
    tcase_add_loop_test(tests, the_history_of_money_shows_full_bills_and_never_wraps, 0, 3);
    tcase_add_test(tests, each_district_has_its_own_need_of_hospitals_and_churches);
    tcase_add_test(tests, statistics_add_up_and_fit_any_size_of_struct);
    tcase_add_loop_test(tests, figures_out_of_bounds_are_unsound, 0, 2);
}
