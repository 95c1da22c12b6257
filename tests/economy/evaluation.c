/* The score, the class and the poll.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "economy/town.h"

/* 32,000 people, as last year. Its severities add up to 300, so its year is worth 4 * 156 - 7 = 617. */
static burgh_city *steady_city(void)
{
    burgh_city *city = counted_city(800, 50, 50);
    city->evaluation.population = people(city);
    city->evaluation.score = 0;
    city->rush_hour_traffic = 30;
    return city;
}

static burgh_evaluation evaluated(burgh_city *city)
{
    layer_sums sums = layers_averaging(100, 80, 50);
    burgh_evaluate(city, &sums);
    burgh_evaluation evaluation;
    burgh_get_evaluation(city, &evaluation, sizeof evaluation);
    return evaluation;
}

START_TEST(each_fault_takes_its_share_of_the_score)
{
    static const int worth[] = {617, 443, 601, 585, 523, 773, 429, 538};
    burgh_city *city = steady_city();
    city->demand_capped[HOMES] = city->demand_capped[SHOPS] = _i == 1;
    city->effect[BURGH_SERVICE_ROADS] = _i == 2 ? 500 : FULL_EFFECT;
    city->effect[BURGH_SERVICE_POLICE] = _i == 3 ? 500 : FULL_EFFECT;
    city->demand[FACTORIES] = _i == 4 ? -1001 : -1000;
    city->evaluation.population += _i == 5 ? -8000 : _i == 6 ? 10666 : 0;
    city->census.fires = city->district_censuses[0].fires = _i == 7 ? 7 : 0;
    city->district_censuses[0].buildings = 1;
    burgh_evaluation evaluation = evaluated(city);
    ck_assert_int_eq(evaluation.score, worth[_i] / 2);
    ck_assert_int_eq(evaluation.score_change, evaluation.score);
    burgh_destroy(city);
}
END_TEST

START_TEST(dark_buildings_take_their_share_of_the_score)
{
    burgh_city *city = steady_city();
    must_do(city, "build coal 0,0");
    must_do(city, "build residential 8,8");
    burgh_step(city, BURGH_PHASES_A_CYCLE);
    city->census.population[HOMES] = 800;
    ck_assert_int_eq(evaluated(city).score, 617 / 2 / 2);
    burgh_destroy(city);
}
END_TEST

START_TEST(fires_count_by_district)
{
    burgh_city *city = flat_city(480, 100);
    city->census.population[HOMES] = city->size_index = 8;
    city->census.fires = 2010;
    city->district_censuses[0] = (district_census){.buildings = 1, .fires = 1000};
    city->district_censuses[1] = (district_census){.buildings = 1, .fires = 10};
    city->district_censuses[2] = (district_census){.fires = 1000};
    ck_assert_int_eq(evaluated(city).severity[BURGH_PROBLEM_FIRE], (255 + 50) / 2);
    burgh_destroy(city);
}
END_TEST

START_TEST(class_value_and_unemployment)
{
    burgh_city *city = counted_city(100, 0, 0);
    ck_assert_int_eq(evaluated(city).city_class, 0); /* a town has more than 2,000 */
    city->census.population[SHOPS] = 25;
    city->census.roads = 10;
    city->census.buildings[BURGH_KIND_HOSPITAL] = city->census.buildings[BURGH_KIND_AIRPORT] = 1;
    burgh_evaluation evaluation = evaluated(city);
    ck_assert_int_eq(evaluation.city_class, 1);
    ck_assert_int_eq(evaluation.population_change, 4000);
    ck_assert_int_eq(evaluation.assessed_value, 10450000);
    ck_assert_int_eq(evaluation.severity[BURGH_PROBLEM_UNEMPLOYMENT], -127);
    ck_assert_int_eq(evaluation.votes[BURGH_PROBLEM_UNEMPLOYMENT], 0);

    city->size_index = 0;
    evaluation = evaluated(city);
    ck_assert_int_eq(evaluation.score, 500);
    ck_assert_int_eq(evaluation.population, 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(the_poll_follows_severity_and_approval_the_score)
{
    enum { POLLS = 400 };
    burgh_city *city = steady_city();
    double crime = 0, traffic = 0, approval = 0;
    for (int poll = 0; poll < POLLS; poll++) {
        city->seed = (uint64_t)poll;
        city->evaluation.score = 617;
        burgh_evaluation evaluation = evaluated(city);
        crime += (double)evaluation.votes[BURGH_PROBLEM_CRIME] / POLLS;
        traffic += (double)evaluation.votes[BURGH_PROBLEM_TRAFFIC] / POLLS;
        approval += (double)evaluation.approval / POLLS;
    }
    ck_assert_double_eq_tol(crime, 55.0 * 80 / 301, 0.6);
    ck_assert_double_eq_tol(traffic, 55.0 * 30 / 301, 0.6);
    ck_assert_double_eq_tol(approval, 61.6, 1);

    layer_sums squalor = layers_averaging(250, 250, 250);
    burgh_evaluate(city, &squalor);
    int64_t votes = 0;
    for (int problem = 0; problem < BURGH_PROBLEM_COUNT; problem++)
        votes += city->evaluation.votes[problem];
    ck_assert_int_eq(votes, 100);
    burgh_destroy(city);
}
END_TEST

START_TEST(an_imported_city_keeps_its_score_and_passes_no_milestone)
{
    burgh_city *city = counted_city(2400, 150, 150);
    layer_sums sums = layers_averaging(100, 80, 50);
    city->evaluation.score = 123;
    city->demand[HOMES] = INT16_MAX;
    burgh_settle_economy(city, &sums);
    ck_assert_int_eq(city->evaluation.score, 123);
    ck_assert_int_eq(city->evaluation.population, 96000);
    ck_assert_int_eq(city->milestones, 3);
    ck_assert(burgh_economy_is_sound(city));
    burgh_destroy(city);
}
END_TEST

TESTS(evaluation)
{
    tcase_add_loop_test(tests, each_fault_takes_its_share_of_the_score, 0, 8);
    tcase_add_test(tests, dark_buildings_take_their_share_of_the_score);
    tcase_add_test(tests, fires_count_by_district);
    tcase_add_test(tests, class_value_and_unemployment);
    tcase_add_test(tests, the_poll_follows_severity_and_approval_the_score);
    tcase_add_test(tests, an_imported_city_keeps_its_score_and_passes_no_milestone);
}
