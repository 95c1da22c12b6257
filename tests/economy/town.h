/* Made-up towns for the economy's tests.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_ECONOMY_TOWN_H
#define BURGH_TESTS_ECONOMY_TOWN_H

#include "support/testing.h"
#include "systems/economy/parts.h"

/* A flat city whose census claims these people, in its own units. It must not be stepped. */
static inline burgh_city *counted_city(int homes, int shops, int factories)
{
    burgh_city *city = flat_city(BURGH_MIN_SIDE, BURGH_MIN_SIDE);
    city->census.population[HOMES] = homes;
    city->census.population[SHOPS] = shops;
    city->census.population[FACTORIES] = factories;
    city->size_index = present_size_index(city);
    return city;
}

static inline layer_sums layers_averaging(int land_value, int crime, int pollution)
{
    return (layer_sums){.land_value = 10 * land_value,
                        .crime = 10 * crime,
                        .valued_cells = 10,
                        .pollution = 10 * pollution,
                        .polluted_cells = 10};
}

static inline void set_classic_time(burgh_city *city, int time)
{
    city->step = (uint64_t)(time - 1) * BURGH_PHASES_A_CYCLE;
}

/* Takes all waiting events, and returns the value of the last of one kind, or `none`. */
static inline int64_t last_event(burgh_city *city, burgh_event_kind kind, int64_t none)
{
    for (burgh_event event; burgh_poll_events(city, &event, 1);)
        if (event.kind == (int32_t)kind)
            none = event.value;
    return none;
}

#endif
