/* Demand for homes, shops and factories, from jobs, labour and tax.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/economy/parts.h"

/* Ratios are fixed point. Populations and history entries are below 2^31, so products fit with room. */
#define ONE (INT64_C(1) << 24)

enum {
    SWING = 600,        /* the change in demand when the projected population is double, or nothing */
    LEAST_INDUSTRY = 5, /* that any district can keep busy */
};

/* By tax rate plus level. */
static const int16_t tax_appeal[BURGH_MAX_TAX + 1] = {200,  150,  120,  100,  80,   50,   30,
                                                      0,    -10,  -40,  -100, -150, -200, -250,
                                                      -300, -350, -400, -450, -500, -550, -600};

static const int16_t export_percent[LEVEL_COUNT] = {120, 110, 98};

/* People move and hire on old news: the entry before the newest. */
static int64_t recorded(const burgh_city *city, burgh_series series)
{
    return greater(0, city->history.monthly[series][1]);
}

/* Each of these is the projected population over the present one. */

static int64_t homes_outlook(int64_t homes, int64_t jobs)
{
    int64_t births = ONE / 50;
    return homes ? jobs * ONE / homes + births : ONE * 13 / 10;
}

static int64_t shops_outlook(int64_t shops, int64_t customers, int64_t labour)
{
    return customers * labour * 10 / (37 * greater64(shops, 1));
}

static int64_t factories_outlook(const burgh_city *city, int64_t factories, int64_t labour)
{
    if (factories == 0)
        return LEAST_INDUSTRY * ONE;
    int64_t outlook = labour * export_percent[city->level] / 100;
    if (factories * outlook >= LEAST_INDUSTRY * ONE * city->district_count)
        return outlook;
    return greater64(outlook, LEAST_INDUSTRY * ONE * burgh_count_settled_districts(city) / factories);
}

static void shift_demand(burgh_city *city, int kind, int64_t outlook)
{
    int appeal = tax_appeal[lesser(BURGH_MAX_TAX, city->tax + city->level)];
    int64_t shifted = (city->demand[kind] + appeal) * ONE + SWING * (lesser64(outlook, 2 * ONE) - ONE);
    int most = city->demand_capped[kind] ? 0 : demand_limit(kind);
    city->demand[kind] = clamp((int)(shifted / ONE), -demand_limit(kind), most);
}

void burgh_update_demand(burgh_city *city)
{
    const int32_t *population = city->census.population;
    int64_t jobs = recorded(city, BURGH_SERIES_COMMERCIAL) + recorded(city, BURGH_SERIES_INDUSTRIAL);
    int64_t workers = recorded(city, BURGH_SERIES_RESIDENTIAL);
    int64_t labour = jobs ? lesser64(workers * ONE / jobs, ONE * 13 / 10) : ONE;

    city->size_index = present_size_index(city);
    shift_demand(city, HOMES, homes_outlook(population[HOMES] / 8, jobs));
    shift_demand(city, SHOPS, shops_outlook(population[SHOPS], city->size_index, labour));
    shift_demand(city, FACTORIES, factories_outlook(city, population[FACTORIES], labour));
}
