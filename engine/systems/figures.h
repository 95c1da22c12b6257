/* The averages and accounts that follow from the state, for systems and for queries alike.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_FIGURES_H
#define BURGH_SYSTEMS_FIGURES_H

#include "core/city.h"

/* A sector's sums, worked out afresh. All zero for a sector that is not live. */
void burgh_sum_sector(const burgh_city *city, const burgh_sector *sector, layer_sums *sums);
void burgh_add_sums(layer_sums *total, const layer_sums *part);
/* The whole map's. */
layer_sums burgh_sum_layers(const burgh_city *city);

static inline int average(int64_t sum, int64_t count)
{
    return count ? (int)(sum / count) : 0;
}
static inline int mean_pollution(const layer_sums *sums)
{
    return average(sums->pollution, sums->polluted_cells);
}
static inline int mean_land_value(const layer_sums *sums)
{
    return average(sums->land_value, sums->valued_cells);
}
static inline int mean_crime(const layer_sums *sums)
{
    return average(sums->crime, sums->valued_cells);
}
static inline int mean_traffic(const layer_sums *sums)
{
    return average(sums->traffic, sums->valued_cells + 1) * 12 / 5;
}

/* Roads as they are billed: a bridge counts five times, and heavy traffic once more. */
static inline int64_t billed_roads(const burgh_city *city, const layer_sums *sums)
{
    return city->census.roads + 4 * (int64_t)city->census.bridges + sums->heavy_roads;
}

static inline int people_a_unit(int zone_kind)
{
    return zone_kind == HOMES ? 20 : 160;
}

static inline int64_t people_in(const burgh_city *city, int zone_kind)
{
    return (int64_t)city->census.population[zone_kind] * people_a_unit(zone_kind);
}

static inline int64_t people(const burgh_city *city)
{
    return people_in(city, HOMES) + people_in(city, SHOPS) + people_in(city, FACTORIES);
}

/* The population in units of 160 people. */
static inline int32_t present_size_index(const burgh_city *city)
{
    const int32_t *population = city->census.population;
    return population[HOMES] / 8 + population[SHOPS] + population[FACTORIES];
}

int64_t burgh_count_buildings(const burgh_city *city);
int64_t burgh_count_unpowered(const burgh_city *city);

/* What the public queries return, from the whole map's sums, which a snapshot keeps sector by sector. */
void burgh_fill_statistics(const burgh_city *city, const layer_sums *sums, burgh_statistics *statistics);
void burgh_fill_budget(const burgh_city *city, const layer_sums *sums, burgh_budget *budget);

/* Sets a service's funding, in per cent, with effect at once. */
void burgh_set_funding(burgh_city *city, burgh_service service, int percent);

#endif
