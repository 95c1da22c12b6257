/* Tax day.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "economy/town.h"

/* On easy at 7% it earns 980. Its roads ask for 210, its fire stations 200, and its police 300. */
static burgh_city *billed_city(int64_t funds)
{
    burgh_city *city = counted_city(800, 50, 50);
    city->census.roads = 150;
    city->census.bridges = 10;
    city->census.rails = 45;
    city->census.buildings[BURGH_KIND_FIRE_STATION] = 2;
    city->census.buildings[BURGH_KIND_POLICE_STATION] = 3;
    city->funds = funds;
    return city;
}

static void end_year(burgh_city *city)
{
    layer_sums sums = layers_averaging(60, 0, 0);
    sums.heavy_roads = 20;
    burgh_end_year(city, &sums);
}

START_TEST(income_and_bills_follow_the_level)
{
    static const int income[] = {980, 840, 560}, roads[] = {210, 270, 360};
    burgh_city *city = billed_city(1000);
    city->level = _i;
    end_year(city);
    ck_assert_int_eq(city->accounts.income, income[_i]);
    ck_assert_int_eq(city->accounts.requested[BURGH_SERVICE_ROADS], roads[_i]);
    ck_assert_int_eq(city->funds, 1000 + income[_i] - roads[_i] - 500);
    ck_assert_int_eq(last_event(city, BURGH_EVENT_TAX_DAY, 0), city->funds - 1000);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_shortfall_cuts_the_effect_but_not_the_funding)
{
    burgh_city *city = billed_city(260);
    city->tax = 0;
    end_year(city);
    ck_assert_int_eq(city->funds, 0);
    ck_assert_int_eq(last_event(city, BURGH_EVENT_BUDGET_SHORTFALL, 0), 450);
    burgh_budget budget;
    burgh_get_budget(city, &budget, sizeof budget);
    const int32_t effect[] = {1000, 250, 0}, funding[] = {100, 100, 100};
    ck_assert_mem_eq(budget.effect, effect, sizeof effect);
    ck_assert_mem_eq(budget.funding, funding, sizeof funding);
    ck_assert_int_eq(budget.last_year.paid[BURGH_SERVICE_FIRE], 50);

    city->funds = 710; /* to the last coin, which is no shortfall */
    end_year(city);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_BUDGET_SHORTFALL), 0);
    ck_assert_int_eq(city->effect[BURGH_SERVICE_POLICE], FULL_EFFECT);
    burgh_destroy(city);
}
END_TEST

START_TEST(funding_takes_effect_at_once_and_saves_money)
{
    burgh_city *city = billed_city(0);
    must_do(city, "funding police 40");
    ck_assert_int_eq(city->effect[BURGH_SERVICE_POLICE], 400);
    end_year(city);
    ck_assert_int_eq(city->funds, 980 - 210 - 200 - 120);
    ck_assert_int_eq(city->effect[BURGH_SERVICE_POLICE], 400);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_BUDGET_SHORTFALL), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(funds_pass_32_bits_and_stop_at_their_limit)
{
    burgh_city *city = billed_city(INT32_MAX);
    end_year(city);
    ck_assert_int_eq(city->funds, (int64_t)INT32_MAX + 270);
    city->funds = BURGH_MAX_FUNDS - 1;
    end_year(city);
    ck_assert_int_eq(city->funds, BURGH_MAX_FUNDS);
    ck_assert_int_eq(last_event(city, BURGH_EVENT_TAX_DAY, 0), 1);
    burgh_destroy(city);
}
END_TEST

START_TEST(unlimited_funds_pay_every_bill)
{
    burgh_city *city = billed_city(0);
    city->tax = 0;
    city->unlimited_funds = 1;
    end_year(city);
    ck_assert_int_eq(city->accounts.paid[BURGH_SERVICE_POLICE], 300);
    ck_assert_int_eq(city->funds, 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_town_of_nobody_pays_nothing)
{
    burgh_city *city = billed_city(100);
    city->size_index = 0;
    city->effect[BURGH_SERVICE_ROADS] = 0;
    end_year(city);
    ck_assert_int_eq(city->funds, 100);
    ck_assert_int_eq(city->effect[BURGH_SERVICE_ROADS], FULL_EFFECT);
    burgh_destroy(city);
}
END_TEST

START_TEST(the_largest_city_under_the_dearest_rules_does_not_overflow)
{
    enum { TILES = BURGH_MAX_SIDE * BURGH_MAX_SIDE, CENTRES = TILES / 4 };
    burgh_city *city = counted_city(40 * CENTRES, 5 * CENTRES, 4 * CENTRES);
    city->census.roads = city->census.bridges = city->census.rails = TILES;
    city->census.buildings[BURGH_KIND_POLICE_STATION] = city->census.buildings[BURGH_KIND_AIRPORT] = CENTRES;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        city->rules[rule] = burgh_describe_rule(rule)->maximum;
    city->tax = BURGH_MAX_TAX;
    city->funds = BURGH_MAX_FUNDS;
    end_year(city);
    ck_assert_int_eq(city->accounts.income, INT64_C(7) * CENTRES * 280);
    ck_assert_int_eq(city->accounts.paid[BURGH_SERVICE_POLICE], INT64_C(1000000) * CENTRES);
    ck_assert(burgh_economy_is_sound(city));
    burgh_destroy(city);
}
END_TEST

START_TEST(tax_day_ends_the_year_as_forecast_and_empties_the_undo_stack)
{
    enum { BUDGET_PHASE = 9 };
    burgh_city *city = planned_city(64, 64, 1);
    burgh_step(city, 4 * BURGH_PHASES_A_YEAR);
    ck_assert_int_eq(burgh_do(city, "undo", NULL), BURGH_NOTHING_TO_UNDO);
    burgh_step(city, BURGH_PHASES_A_YEAR - BURGH_PHASES_A_CYCLE + BUDGET_PHASE);
    count_events(city, BURGH_EVENT_TAX_DAY);
    city->size_index = present_size_index(city);
    burgh_budget before, after;
    burgh_get_budget(city, &before, sizeof before);
    burgh_simulate(city);
    burgh_get_budget(city, &after, sizeof after);
    ck_assert_int_gt(after.last_year.income, 0);
    ck_assert_mem_eq(&before.forecast, &after.last_year, sizeof after.last_year);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_TAX_DAY), 1);
    burgh_destroy(city);
}
END_TEST

TESTS(budget)
{
    tcase_add_loop_test(tests, income_and_bills_follow_the_level, 0, 3);
    tcase_add_test(tests, a_shortfall_cuts_the_effect_but_not_the_funding);
    tcase_add_test(tests, funding_takes_effect_at_once_and_saves_money);
    tcase_add_test(tests, funds_pass_32_bits_and_stop_at_their_limit);
    tcase_add_test(tests, unlimited_funds_pay_every_bill);
    tcase_add_test(tests, a_town_of_nobody_pays_nothing);
    tcase_add_test(tests, the_largest_city_under_the_dearest_rules_does_not_overflow);
    tcase_add_test(tests, tax_day_ends_the_year_as_forecast_and_empties_the_undo_stack);
}
