/* What decides whether a zone grows, for the growth phases and for queries alike.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_GROWTH_H
#define BURGH_SYSTEMS_GROWTH_H

#include "core/dice.h"
#include "map/zones.h"
#include "systems/centres.h"

enum {
    UNPOWERED_SCORE = -500,
    SCORE_BAND = 350, /* within this of 0, a zone may both grow and decline */
};

/* The same in every phase of a cycle, so that growth can tell how a zone's trip went. */
static inline uint32_t zone_dice_key(const burgh_city *city)
{
    return dice_key_at(city->seed, city->step - city->step % BURGH_PHASES_A_CYCLE, DICE_ZONES);
}

/* How good a place is to live or trade in. */
static inline int appeal_at(const burgh_city *city, int x, int y)
{
    return city->land_value[cell_index(city, x, y)] - city->pollution[cell_index(city, x, y)];
}

/* What its place adds to demand in the score of a powered zone. */
static inline int site_score(const burgh_city *city, int zone, int x, int y)
{
    if (zone == HOMES)
        return clamp(32 * appeal_at(city, x, y), 0, 6000) - 3000;
    if (zone == FACTORIES)
        return 0;
    nearby_centres centres;
    burgh_find_centres(city, x, y, &centres);
    return 64 - 4 * centre_distance(&centres, x & ~7, y & ~7);
}

/* What would make a chance to grow come to nothing: a bit for each burgh_obstacle. */
static inline unsigned limits_on_growth(const burgh_city *city, int zone, int x, int y, int population)
{
    int cell = cell_index(city, x, y);
    unsigned limits = (unsigned)(population == level_population(zone, top_level(zone)))
                      << BURGH_OBSTACLE_FULLY_GROWN;
    if (zone == SHOPS)
        limits |= (unsigned)(population > city->land_value[cell] / 32) << BURGH_OBSTACLE_LOW_LAND_VALUE;
    if (zone == HOMES) {
        bool is_sparse =
            (population == MOST_HOUSES) & (city->density[cell] <= city->rules[RULE_APARTMENT_DENSITY]);
        limits |= (unsigned)is_sparse << BURGH_OBSTACLE_LOW_DENSITY;
        limits |= (unsigned)(city->pollution[cell] > city->rules[RULE_POLLUTION_LIMIT])
                  << BURGH_OBSTACLE_POLLUTION;
    }
    return limits;
}

#endif
