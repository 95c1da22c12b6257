/* What the economy's own files share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_ECONOMY_PARTS_H
#define BURGH_SYSTEMS_ECONOMY_PARTS_H

#include "systems/economy/economy.h"
#include "systems/figures.h"

enum {
    STARTING_SCORE = 500,
    MAX_SCORE = 1000,
    LEVEL_COUNT = BURGH_LEVEL_HARD + 1,
    CLASS_STEPS = 5,
    BALANCED_BOOKS = 128, /* in the history of money */
    FULL_ROAD_EFFECT = 32,
};

/* The populations that divide village, town, city, capital, metropolis and megalopolis. */
extern const int32_t burgh_class_steps[CLASS_STEPS];

static inline int class_steps_within(int64_t population)
{
    int steps = 0;
    while (steps < CLASS_STEPS && burgh_class_steps[steps] <= population)
        steps++;
    return steps;
}

static inline int demand_limit(int zone_kind)
{
    return zone_kind == HOMES ? 2000 : 1500;
}

/* On the classic scale, to FULL_ROAD_EFFECT. */
static inline int classic_road_effect(const burgh_city *city)
{
    return city->effect[BURGH_SERVICE_ROADS] * FULL_ROAD_EFFECT / FULL_EFFECT;
}

/* Those with buildings, but at least 1. A threshold that the classic model sets for its one map is
 * multiplied by this, so that many copies of a town behave as the town does. */
int burgh_count_settled_districts(const burgh_city *city);

/* Fills in all of the evaluation that follows from the city as it stands: not the score or the changes. */
void burgh_survey_city(burgh_city *city, const layer_sums *sums);
void burgh_evaluate(burgh_city *city, const layer_sums *sums);

#endif
