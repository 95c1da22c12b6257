/* The figures that describe a whole city, and the public queries for them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/figures.h"

#include "core/sized.h"

int64_t burgh_count_buildings(const burgh_city *city)
{
    int64_t count = 0;
    for (int kind = 0; kind < BURGH_KIND_COUNT; kind++)
        count += city->census.buildings[kind];
    return count;
}

int64_t burgh_count_unpowered(const burgh_city *city)
{
    int64_t count = 0;
    for (int live = 0; live < city->live_count; live++)
        count += city->sectors[city->live_sectors[live]].unpowered;
    return count;
}

void burgh_fill_statistics(const burgh_city *city, const layer_sums *sums, burgh_statistics *statistics)
{
    int64_t unpowered = burgh_count_unpowered(city);
    *statistics = (burgh_statistics){
        .step = (int64_t)city->step,
        .cycle = (int64_t)(city->step / BURGH_PHASES_A_CYCLE),
        .year = BURGH_FIRST_YEAR + (int64_t)(city->step / BURGH_PHASES_A_YEAR),
        .month = 1 + (int64_t)(city->step % BURGH_PHASES_A_YEAR / BURGH_PHASES_A_MONTH),
        .population = people(city),
        .residential = people_in(city, HOMES),
        .commercial = people_in(city, SHOPS),
        .industrial = people_in(city, FACTORIES),
        .funds = city->funds,
        .score = city->evaluation.score,
        .crime = mean_crime(sums),
        .pollution = mean_pollution(sums),
        .land_value = mean_land_value(sums),
        .traffic = mean_traffic(sums),
        .powered_zones = burgh_count_buildings(city) - unpowered,
        .unpowered_zones = unpowered,
        .roads = city->census.roads,
        .fires = city->census.fires,
        .rails = city->census.rails,
        .floods = city->census.floods,
        .tax = city->tax,
        .demand = {city->demand[HOMES], city->demand[SHOPS], city->demand[FACTORIES]},
        .power_supply = city->power.supply,
        .power_load = city->power.load,
        .level = city->level,
        .disasters = city->disasters,
        .auto_bulldoze = city->auto_bulldoze,
        .unlimited_funds = city->unlimited_funds,
    };
    for (int kind = 0; kind < BURGH_KIND_COUNT; kind++)
        statistics->buildings[kind] = city->census.buildings[kind];
}

void burgh_get_statistics(const burgh_city *city, burgh_statistics *statistics, size_t size)
{
    layer_sums sums = burgh_sum_layers(city);
    burgh_statistics now;
    burgh_fill_statistics(city, &sums, &now);
    hand_over(statistics, size, &now, sizeof now);
}

void burgh_get_budget(const burgh_city *city, burgh_budget *budget, size_t size)
{
    layer_sums sums = burgh_sum_layers(city);
    burgh_budget now;
    burgh_fill_budget(city, &sums, &now);
    hand_over(budget, size, &now, sizeof now);
}

void burgh_get_evaluation(const burgh_city *city, burgh_evaluation *evaluation, size_t size)
{
    hand_over(evaluation, size, &city->evaluation, sizeof city->evaluation);
}

void burgh_get_history(const burgh_city *city, burgh_history *history, size_t size)
{
    hand_over(history, size, &city->history, sizeof city->history);
}
