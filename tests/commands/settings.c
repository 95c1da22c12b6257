/* The commands that do not edit the map themselves.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/checks.h"

START_TEST(each_setting_takes_effect_at_once)
{
    burgh_city *city = flat_city(16, 16);
    static const char *const settings[] = {"tax 20",       "funding police 40", "funds 5,000,000,000",
                                           "disasters on", "auto-bulldoze off", "set road-price 3"};
    for (int i = 0; i < COUNT_OF(settings); i++)
        expect_cost(city, settings[i], 0);
    burgh_statistics now = statistics_of(city);
    ck_assert(now.tax == 20 && now.funds == 5000000000 && now.disasters && !now.auto_bulldoze);
    burgh_budget budget;
    burgh_get_budget(city, &budget, sizeof budget);
    ck_assert(budget.funding[BURGH_SERVICE_POLICE] == 40 && budget.effect[BURGH_SERVICE_POLICE] == 400);
    expect_cost(city, "build road 0,0", 3);
    burgh_destroy(city);
}
END_TEST

START_TEST(unlimited_funds_quote_prices_but_take_nothing)
{
    burgh_city *city = flat_city(16, 16);
    must_do(city, "funds 5");
    must_do(city, "funds unlimited");
    expect_cost(city, "build nuclear 0,0", 5000);
    ck_assert_int_eq(city->funds, 5);
    must_do(city, "funds 5");
    expect_refusal(city, "build nuclear 8,8", BURGH_NO_FUNDS, -1, -1);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_city_in_debt_can_do_only_what_is_free)
{
    burgh_city *city = flat_city(16, 16);
    must_do(city, "build road 0,0");
    city->funds = -50;
    expect_refusal(city, "bulldoze 0,0", BURGH_NO_FUNDS, -1, -1);
    expect_cost(city, "build road 0,0", 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_disaster_needs_a_target_on_the_map)
{
    burgh_city *city = flat_city(16, 16);
    expect_refusal(city, "disaster fire 16,0", BURGH_OFF_MAP, 16, 0);
    expect_refusal(city, "disaster meltdown", BURGH_NO_TARGET, -1, -1);
    expect_refusal(city, "disaster meltdown 3,4", BURGH_NO_TARGET, 3, 4);
    must_do(city, "build nuclear 3,4");
    expect_cost(city, "disaster meltdown", 0);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_MELTDOWN), 1);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_command_first_finishes_a_half_done_phase)
{
    burgh_city *sliced = planned_city(272, 144, 1), *whole = planned_city(272, 144, 1);
    while (burgh_step_slice(sliced, 1, 1))
        burgh_simulate(whole);
    burgh_simulate(whole);
    must_do(sliced, "bulldoze 0,0 40,40");
    must_do(whole, "bulldoze 0,0 40,40");
    ck_assert_uint_eq(burgh_now(sliced), burgh_now(whole));
    ck_assert_uint_eq(burgh_hash(sliced), burgh_hash(whole));
    burgh_destroy(sliced);
    burgh_destroy(whole);
}
END_TEST

TESTS(settings)
{
    tcase_add_test(tests, each_setting_takes_effect_at_once);
    tcase_add_test(tests, unlimited_funds_quote_prices_but_take_nothing);
    tcase_add_test(tests, a_city_in_debt_can_do_only_what_is_free);
    tcase_add_test(tests, a_disaster_needs_a_target_on_the_map);
    tcase_add_test(tests, a_command_first_finishes_a_half_done_phase);
}
