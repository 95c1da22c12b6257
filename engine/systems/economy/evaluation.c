/* The yearly evaluation: the city's class, its problems, the poll and the score.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/dice.h"
#include "map/kinds.h"
#include "systems/economy/parts.h"

enum {
    MAX_SEVERITY = 255,
    CERTAIN_COMPLAINT = 301, /* a problem wins a vote with the chance severity / this */
    VOTERS = 100,
    POLL_ROUNDS = 55, /* the last ends before it comes to fire */
    DIE_FACES = 512,
    SLUMP = -1000, /* of demand */
};

const int32_t burgh_class_steps[CLASS_STEPS] = {2000, 10000, 50000, 100000, 500000};

static int64_t assessed_value(const burgh_city *city, const layer_sums *sums)
{
    int64_t value = 5 * billed_roads(city, sums) + 10 * (int64_t)city->census.rails;
    for (int kind = 0; kind < BURGH_KIND_COUNT; kind++)
        value += (int64_t)burgh_kinds[kind].value * city->census.buildings[kind];
    return 1000 * value;
}

/* Negative where jobs go spare, which then makes up for other problems. */
static int64_t unemployment(const burgh_city *city)
{
    const int32_t *population = city->census.population;
    int64_t jobs = 8 * ((int64_t)population[SHOPS] + population[FACTORIES]);
    return jobs ? lesser64(MAX_SEVERITY, MAX_SEVERITY * (population[HOMES] - jobs) / jobs) : 0;
}

/* The mean over districts with buildings, so that one blaze does not ruin the score of a whole region. */
static int64_t fire_severity(const burgh_city *city)
{
    if (city->census.fires == 0)
        return 0;
    int sum = 0;
    for (int district = 0; district < city->district_count; district++) {
        const district_census *census = &city->district_censuses[district];
        sum += census->buildings ? lesser(MAX_SEVERITY, 5 * census->fires) : 0;
    }
    return sum / burgh_count_settled_districts(city);
}

/* The poll needs some 500 dice a year, so each roll of 64 bits is cut into seven small ones. */
static uint64_t seven_dice(uint32_t key, int roll)
{
    return scramble64((uint64_t)key << 32 | (uint32_t)roll);
}

/* A die below this has the chance `favourable` / `all`, to the nearest face. */
static int die_bar(int64_t favourable, int all)
{
    return ((int)clamp64(favourable, 0, all) * DIE_FACES + all / 2) / all;
}

/* The problems take turns to ask for a vote, until all votes are cast or the turns run out. */
static void poll_problems(burgh_evaluation *evaluation, uint32_t key)
{
    int bars[BURGH_PROBLEM_COUNT], votes[BURGH_PROBLEM_COUNT] = {0}, cast = 0;
    for (int problem = 0; problem < BURGH_PROBLEM_COUNT; problem++)
        bars[problem] = die_bar(evaluation->severity[problem], CERTAIN_COMPLAINT);
    for (int round = 0; round < POLL_ROUNDS && cast < VOTERS; round++) {
        uint64_t dice = seven_dice(key, VOTERS + round);
        if (round == POLL_ROUNDS - 1)
            bars[BURGH_PROBLEM_FIRE] = 0;
        for (int problem = 0; problem < BURGH_PROBLEM_COUNT && cast < VOTERS; problem++, dice /= DIE_FACES) {
            int vote = (int)(dice % DIE_FACES) < bars[problem];
            votes[problem] += vote;
            cast += vote;
        }
    }
    for (int problem = 0; problem < BURGH_PROBLEM_COUNT; problem++)
        evaluation->votes[problem] = votes[problem];
}

static void poll_citizens(burgh_city *city)
{
    enum { PARTY = 5 }; /* voters who share a roll */
    uint32_t key = dice_key(city, DICE_POLL);
    int bar = die_bar(city->evaluation.score, MAX_SCORE + 1), approval = 0;
    for (int first = 0; first < VOTERS; first += PARTY) {
        uint64_t dice = seven_dice(key, first);
        for (int voter = 0; voter < PARTY; voter++, dice /= DIE_FACES)
            approval += (int)(dice % DIE_FACES) < bar;
    }
    city->evaluation.approval = approval;
    poll_problems(&city->evaluation, key);
}

static void take_stock(burgh_city *city, const layer_sums *sums)
{
    burgh_evaluation *evaluation = &city->evaluation;
    evaluation->population = people(city);
    evaluation->city_class = class_steps_within(evaluation->population - 1);
    evaluation->assessed_value = assessed_value(city, sums);

    int64_t *severity = evaluation->severity;
    severity[BURGH_PROBLEM_CRIME] = mean_crime(sums);
    severity[BURGH_PROBLEM_POLLUTION] = mean_pollution(sums);
    severity[BURGH_PROBLEM_HOUSING_COST] = mean_land_value(sums) * 7 / 10;
    severity[BURGH_PROBLEM_TAXES] = 10 * city->tax;
    severity[BURGH_PROBLEM_TRAFFIC] = city->rush_hour_traffic;
    severity[BURGH_PROBLEM_UNEMPLOYMENT] = unemployment(city);
    severity[BURGH_PROBLEM_FIRE] = fire_severity(city);
}

/* Each adjustment of the score truncates, so their order is part of the model. */

static int64_t less_for_neglect(const burgh_city *city, int64_t score)
{
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        if (city->demand_capped[kind])
            score = score * 85 / 100;
    score -= FULL_ROAD_EFFECT - classic_road_effect(city);
    for (int service = BURGH_SERVICE_POLICE; service >= BURGH_SERVICE_FIRE; service--)
        if (city->effect[service] < FULL_EFFECT) /* times 0.9 + effect / 10000.1 */
            score = score * (900009 + 100 * city->effect[service]) / 1000010;
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        if (city->demand[kind] < SLUMP)
            score = score * 85 / 100;
    return score;
}

/* Any fall in population costs 5% on top of the fall itself. */
static int64_t scaled_by_growth(int64_t score, int64_t population, int64_t change)
{
    int64_t before = population - change;
    if (population == 0 || before == 0)
        return score;
    if (change >= 0)
        return score * (population + change) / population;
    return score * (19 * before + 20 * change) / (20 * before);
}

static int64_t score_of_the_year(const burgh_city *city)
{
    const burgh_evaluation *evaluation = &city->evaluation;
    int64_t trouble = 0;
    for (int problem = 0; problem < BURGH_PROBLEM_COUNT; problem++)
        trouble += evaluation->severity[problem];

    int64_t score = less_for_neglect(city, clamp64(4 * (256 - trouble / 3), 0, MAX_SCORE));
    score = scaled_by_growth(score, evaluation->population, evaluation->population_change);
    score -= evaluation->severity[BURGH_PROBLEM_FIRE] + city->tax;
    int64_t unpowered = burgh_count_unpowered(city);
    if (unpowered > 0) {
        int64_t buildings = burgh_count_buildings(city);
        score = score * (buildings - unpowered) / buildings;
    }
    return clamp64(score, 0, MAX_SCORE);
}

void burgh_survey_city(burgh_city *city, const layer_sums *sums)
{
    take_stock(city, sums);
    poll_citizens(city);
}

void burgh_evaluate(burgh_city *city, const layer_sums *sums)
{
    burgh_evaluation *evaluation = &city->evaluation;
    if (city->size_index == 0) {
        *evaluation = (burgh_evaluation){.score = STARTING_SCORE};
        return;
    }
    evaluation->population_change = people(city) - evaluation->population;
    take_stock(city, sums);
    int64_t score = (evaluation->score + score_of_the_year(city)) / 2;
    evaluation->score_change = score - evaluation->score;
    evaluation->score = score;
    poll_citizens(city);
}
