/* Demand, against the classic formulas in floating point.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "economy/town.h"

static void set_history(burgh_city *city, int homes, int shops, int factories)
{
    city->history.monthly[BURGH_SERIES_RESIDENTIAL][1] = homes;
    city->history.monthly[BURGH_SERIES_COMMERCIAL][1] = shops;
    city->history.monthly[BURGH_SERIES_INDUSTRIAL][1] = factories;
}

START_TEST(an_empty_city_wants_homes_and_factories)
{
    burgh_city *city = counted_city(0, 0, 0);
    burgh_update_demand(city);
    ck_assert_int_eq(city->demand[HOMES], 179);
    ck_assert_int_eq(city->demand[SHOPS], -600);
    ck_assert_int_eq(city->demand[FACTORIES], 600);
    burgh_destroy(city);
}
END_TEST

static double least(double a, double b)
{
    return a < b ? a : b;
}

static int classic_demand(const burgh_city *city, int kind)
{
    static const int low_tax[] = {200, 150, 120, 100, 80, 50, 30, 0, -10, -40, -100};
    static const double exports[] = {1.2, 1.1, 0.98};
    int households = city->census.population[HOMES] / 8, tax = lesser(20, city->tax + city->level);
    double n = households, c = city->census.population[SHOPS], i = city->census.population[FACTORIES];
    double jobs = (double)city->history.monthly[1][1] + city->history.monthly[2][1];
    double labour = jobs > 0 ? least(1.3, city->history.monthly[0][1] / jobs) : 1;
    double industry = i * labour * exports[city->level];
    const double ratios[] = {n > 0 ? (jobs + 0.02 * n) / n : 1.3,
                             (n + c + i) / 3.7 * labour / (c > 0 ? c : 1),
                             i > 0 ? (industry > 5 ? industry : 5) / i : 5};
    double change = 600 * (least(2, ratios[kind]) - 1) + (tax <= 10 ? low_tax[tax] : -50 * (tax - 8));
    return clamp((int)(city->demand[kind] + change), kind == HOMES ? -2000 : -1500,
                 kind == HOMES ? 2000 : 1500);
}

START_TEST(fixed_point_follows_the_formulas_at_every_scale)
{
    static const int scales[] = {3, 40, 1000, 20000000};
    burgh_city *city = counted_city(0, 0, 0);
    uint64_t state = 1;
    int inexact = 0;
    for (int trial = 0; trial < 4000; trial++) {
        int scale = scales[trial % 4], expected[BURGH_ZONE_KINDS];
        city->tax = random_below(&state, BURGH_MAX_TAX + 1);
        city->level = random_below(&state, 3);
        for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++) {
            city->census.population[kind] = random_below(&state, kind == HOMES ? 8 * scale : scale);
            city->history.monthly[kind][1] = random_below(&state, scale);
            city->demand[kind] = random_below(&state, 3001) - 1500;
        }
        for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
            expected[kind] = classic_demand(city, kind);
        burgh_update_demand(city);
        for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++) {
            ck_assert_int_le(magnitude(city->demand[kind] - expected[kind]), 1);
            inexact += city->demand[kind] != expected[kind];
        }
    }
    ck_assert_int_lt(inexact, 1200); /* only where the exact result is whole, as with round ratios */
    burgh_destroy(city);
}
END_TEST

START_TEST(any_history_is_safe)
{
    static const int extremes[] = {INT32_MIN, 0, 1, INT32_MAX};
    burgh_city *city = counted_city(8, 20000000, 20000000);
    for (int mix = 0; mix < 64; mix++) {
        set_history(city, extremes[mix & 3], extremes[mix >> 2 & 3], extremes[mix >> 4]);
        burgh_update_demand(city);
        ck_assert(burgh_economy_is_sound(city));
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(a_cap_stops_only_positive_demand)
{
    burgh_city *city = counted_city(800, 100, 100);
    set_history(city, 100, 100, 100);
    city->demand_capped[HOMES] = city->demand_capped[SHOPS] = 1;
    burgh_update_demand(city);
    ck_assert_int_eq(city->demand[HOMES], 0);
    ck_assert_int_eq(city->demand[SHOPS], -356);
    burgh_destroy(city);
}
END_TEST

static int64_t mean_population(burgh_city *city, int years)
{
    int64_t sum = 0;
    for (int year = 0; year < years; year++) {
        burgh_step(city, BURGH_PHASES_A_YEAR);
        sum += statistics_of(city).population;
    }
    return sum / years;
}

/* The town is too small to need a stadium, though its copies together would not be. */
START_TEST(copies_of_a_town_behave_as_the_town_does)
{
    burgh_city *town = flat_city(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT), *region = NULL;
    must_do(town, "build coal 40,40");
    must_do(town, "build industrial 44,41 55,43");
    must_do(town, "build commercial 56,41 64,43");
    must_do(town, "build residential 65,41 82,43");
    must_do(town, "build residential 65,45 82,47");
    must_do(town, "build rail 44,44 82,44");
    must_do(town, "build wire 66,44");
    burgh_step(town, 30 * BURGH_PHASES_A_YEAR);
    ck_assert_int_eq(burgh_repeat(town, 4, 4, &region), BURGH_OK);

    int64_t alone = mean_population(town, 20), copy = mean_population(region, 20) / 16;
    ck_assert_int_gt(statistics_of(region).residential, 10000);
    ck_assert(!region->demand_capped[HOMES]);
    ck_assert_double_eq_tol((double)copy, (double)alone, 0.15 * (double)alone);
    burgh_destroy(town);
    burgh_destroy(region);
}
END_TEST

TESTS(demand)
{
    tcase_add_test(tests, an_empty_city_wants_homes_and_factories);
    tcase_add_test(tests, fixed_point_follows_the_formulas_at_every_scale);
    tcase_add_test(tests, any_history_is_safe);
    tcase_add_test(tests, a_cap_stops_only_positive_demand);
    tcase_add_test(tests, copies_of_a_town_behave_as_the_town_does);
}
