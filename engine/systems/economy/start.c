/* The economy of a city that is new, imported or restored.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/economy/parts.h"

enum { EASY_FUNDS = 20000, NEUTRAL_TAX = 7 };

void burgh_start_economy(burgh_city *city)
{
    city->funds = EASY_FUNDS;
    city->tax = NEUTRAL_TAX;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++)
        burgh_set_funding(city, (burgh_service)service, 100);
    city->evaluation = (burgh_evaluation){.score = STARTING_SCORE};
    city->history = (burgh_history){0};
    for (int entry = 0; entry < BURGH_HISTORY_LENGTH; entry++) {
        city->history.monthly[BURGH_SERIES_MONEY][entry] = BALANCED_BOOKS;
        city->history.yearly[BURGH_SERIES_MONEY][entry] = BALANCED_BOOKS;
    }
}

void burgh_settle_economy(burgh_city *city, const layer_sums *sums)
{
    /* Old files hold junk here. */
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        city->demand[kind] = clamp(city->demand[kind], -demand_limit(kind), demand_limit(kind));
    city->smoothed_crime = clamp(city->smoothed_crime, 0, UINT8_MAX);
    city->smoothed_pollution = clamp(city->smoothed_pollution, 0, UINT8_MAX);

    city->size_index = present_size_index(city);
    city->milestones = class_steps_within(people(city));
    city->evaluation = (burgh_evaluation){.score = city->evaluation.score};
    if (city->size_index > 0)
        burgh_survey_city(city, sums);
}

static bool money_is_sound(const burgh_city *city)
{
    const burgh_accounts *accounts = &city->accounts;
    bool sound = within(city->funds, 0, BURGH_MAX_FUNDS) && within(city->tax, 0, BURGH_MAX_TAX) &&
                 within(accounts->income, 0, BURGH_MAX_FUNDS);
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++)
        sound &= within(city->funding[service], 0, 100) && within(city->effect[service], 0, FULL_EFFECT) &&
                 within(accounts->requested[service], 0, BURGH_MAX_FUNDS) &&
                 within(accounts->paid[service], 0, accounts->requested[service]);
    return sound;
}

static bool evaluation_is_sound(const burgh_evaluation *evaluation)
{
    const int64_t most_people = INT64_C(1) << 40;
    bool sound = within(evaluation->population, 0, most_people) &&
                 within(evaluation->population_change, -most_people, most_people) &&
                 within(evaluation->assessed_value, 0, BURGH_MAX_FUNDS) &&
                 within(evaluation->city_class, 0, CLASS_STEPS) && within(evaluation->score, 0, MAX_SCORE) &&
                 within(evaluation->score_change, -MAX_SCORE, MAX_SCORE) &&
                 within(evaluation->approval, 0, 100);
    for (int problem = 0; problem < BURGH_PROBLEM_COUNT; problem++)
        sound &= within(evaluation->severity[problem], -MAX_SCORE, MAX_SCORE) &&
                 within(evaluation->votes[problem], 0, 100);
    return sound;
}

/* The histories may hold anything. */
bool burgh_economy_is_sound(const burgh_city *city)
{
    bool sound = within(city->level, 0, LEVEL_COUNT - 1) && city->size_index >= 0 &&
                 within(city->smoothed_crime, 0, UINT8_MAX) &&
                 within(city->smoothed_pollution, 0, UINT8_MAX) && within(city->milestones, 0, CLASS_STEPS);
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        sound &= within(city->demand[kind], -demand_limit(kind), demand_limit(kind)) &&
                 within(city->demand_capped[kind], 0, 1);
    return sound && money_is_sound(city) && evaluation_is_sound(&city->evaluation);
}
