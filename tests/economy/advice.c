/* Advice, caps on demand and milestones.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "economy/town.h"

#define BIT(advice) (1U << BURGH_ADVICE_##advice)

/* All the advice of one round of the agenda. The sums are withheld unless they are asked for. */
static unsigned hear_advice(burgh_city *city, layer_sums sums)
{
    unsigned heard = 0;
    for (int time = 1; time <= 64; time++) {
        set_classic_time(city, time);
        burgh_advise(city, burgh_advice_needs_sums(city) ? &sums : NULL);
        int64_t advice = last_event(city, BURGH_EVENT_ADVICE, -1);
        heard |= advice >= 0 ? 1U << advice : 0;
    }
    return heard;
}

/* Just clear of every complaint. */
static burgh_city *contented_city(void)
{
    burgh_city *city = counted_city(500, 100, 70);
    int32_t *buildings = city->census.buildings;
    buildings[BURGH_KIND_RESIDENTIAL] = 58;
    buildings[BURGH_KIND_COMMERCIAL] = buildings[BURGH_KIND_INDUSTRIAL] = 11;
    buildings[BURGH_KIND_COAL] = buildings[BURGH_KIND_FIRE_STATION] = buildings[BURGH_KIND_POLICE_STATION] =
        1;
    city->census.roads = 160;
    city->census.rails = 80;
    city->tax = 12;
    city->effect[BURGH_SERVICE_ROADS] = 625;
    city->effect[BURGH_SERVICE_FIRE] = city->effect[BURGH_SERVICE_POLICE] = 700;
    city->evaluation.severity[BURGH_PROBLEM_TRAFFIC] = 60;
    return city;
}

START_TEST(each_complaint_begins_at_its_threshold)
{
    burgh_city *city = contented_city();
    int32_t *buildings = city->census.buildings, *population = city->census.population;
    const struct {
        int32_t *figure, change;
        unsigned heard;
    } cases[] = {
        {&city->tax, 0, 0},
        {&buildings[BURGH_KIND_RESIDENTIAL], -51, BIT(WANT_HOUSING)},
        {&buildings[BURGH_KIND_COMMERCIAL], -2, BIT(WANT_SHOPS)},
        {&buildings[BURGH_KIND_INDUSTRIAL], -2, BIT(WANT_INDUSTRY)},
        {&city->census.roads, -1, BIT(WANT_ROADS)},
        {&city->census.rails, -1, BIT(WANT_RAIL)},
        {&buildings[BURGH_KIND_COAL], -1, BIT(WANT_PLANT)},
        {&population[HOMES], 1, BIT(WANT_STADIUM)},
        {&population[SHOPS], 1, BIT(WANT_AIRPORT)},
        {&population[FACTORIES], 1, BIT(WANT_SEAPORT)},
        {&buildings[BURGH_KIND_FIRE_STATION], -1, BIT(WANT_FIRE_STATION)},
        {&buildings[BURGH_KIND_POLICE_STATION], -1, BIT(WANT_POLICE_STATION)},
        {&city->tax, 1, BIT(TAXES)},
        {&city->effect[BURGH_SERVICE_ROADS], -1, BIT(ROADS_UNDERFUNDED)},
        {&city->effect[BURGH_SERVICE_FIRE], -1, BIT(FIRE_UNDERFUNDED)},
        {&city->effect[BURGH_SERVICE_POLICE], -1, BIT(POLICE_UNDERFUNDED)},
    };
    for (int number = 0; number < COUNT_OF(cases); number++) {
        *cases[number].figure += cases[number].change;
        ck_assert_uint_eq(hear_advice(city, layers_averaging(1, 100, 60)), cases[number].heard);
        *cases[number].figure -= cases[number].change;
    }
    city->evaluation.severity[BURGH_PROBLEM_TRAFFIC]++;
    ck_assert_uint_eq(hear_advice(city, layers_averaging(1, 101, 61)),
                      BIT(CRIME) | BIT(POLLUTION) | BIT(CONGESTION));
    burgh_destroy(city);
}
END_TEST

START_TEST(dark_zones_are_reported_from_three_in_ten)
{
    burgh_city *city = flat_city(64, 16);
    must_do(city, "build coal 0,0");
    must_do(city, "build residential 4,0 21,2");
    must_do(city, "build residential 30,0 35,2");
    step_cycles(city, 1);
    ck_assert(!(hear_advice(city, (layer_sums){0}) & BIT(DARK_ZONES)));
    must_do(city, "build residential 36,0");
    ck_assert(hear_advice(city, (layer_sums){0}) & BIT(DARK_ZONES));
    burgh_destroy(city);
}
END_TEST

START_TEST(a_cap_lasts_until_the_check_after_its_building_opens)
{
    static const burgh_kind venues[] = {BURGH_KIND_STADIUM, BURGH_KIND_AIRPORT, BURGH_KIND_SEAPORT};
    burgh_city *city = contented_city();
    city->census.population[_i]++;
    hear_advice(city, (layer_sums){0});
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        ck_assert_int_eq(city->demand_capped[kind], kind == _i);
    city->census.buildings[venues[_i]] = 1;
    burgh_update_demand(city);
    ck_assert(city->demand_capped[_i]);
    ck_assert_int_le(city->demand[_i], 0);
    hear_advice(city, (layer_sums){0});
    ck_assert(!city->demand_capped[_i]);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_milestone_is_announced_once)
{
    static const int population[] = {1980, 2000, 1000, 2000, 60000, 9000, 10000, 50000, 500000};
    static const int announced[] = {0, 2000, 0, 0, 50000, 0, 0, 0, 500000};
    burgh_city *city = counted_city(0, 0, 0);
    set_classic_time(city, 4);
    for (int month = 0; month < COUNT_OF(population); month++) {
        city->census.population[HOMES] = population[month] / 20;
        burgh_advise(city, NULL);
        ck_assert_int_eq(last_event(city, BURGH_EVENT_MILESTONE, 0), announced[month]);
    }
    burgh_destroy(city);
}
END_TEST

TESTS(advice)
{
    tcase_add_test(tests, each_complaint_begins_at_its_threshold);
    tcase_add_test(tests, dark_zones_are_reported_from_three_in_ten);
    tcase_add_loop_test(tests, a_cap_lasts_until_the_check_after_its_building_opens, 0, BURGH_ZONE_KINDS);
    tcase_add_test(tests, a_milestone_is_announced_once);
}
