/* Land value and pollution.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"
#include "systems/centres.h"
#include "systems/systems.h"

/* What the water, woods and parks round a tile add to its value. */
static int terrain_density(const burgh_city *city, int x, int y)
{
    enum { A_TILE = 15 };
    const uint8_t *nature = &city->nature[nature_index(city, x, y)];
    int around = nature[-1] + nature[1] + nature[-city->nature_stride] + nature[city->nature_stride];
    int blend = A_TILE * nature[0] + A_TILE * around / 4;
    return (city->rules[RULE_TERRAIN_WRAPS] ? blend % 256 : blend) / 2;
}

static void appraise_plot(burgh_city *city, const nearby_centres *centres, int left, int top)
{
    int terrain = terrain_density(city, left, top);
    for (int corner = 0; corner < 4; corner++) {
        int x = left + corner % 2 * 2, y = top + corner / 2 * 2, cell = cell_index(city, x, y);
        int worth = city->developed[cell] ? 4 * (FARTHEST + 2 - centre_distance(centres, x, y)) + terrain : 0;
        city->worth[cell] = (uint8_t)lesser(worth, 255);
        city->extra_worth[cell] = (uint8_t)greater(worth - 255, 0);
        sector_at(city, x, y)->has_extra_worth |= worth > 255;
    }
}

/* A cell's worth changes only when land near it is built on or cleared, or a centre moves. */
static void appraise_chunk(burgh_city *city, int left, int top, unsigned plots)
{
    nearby_centres centres;
    burgh_find_centres(city, left, top, &centres);
    for (; plots; plots &= plots - 1) {
        int x = left + __builtin_ctz(plots) % 4 * 4, y = top + __builtin_ctz(plots) / 4 * 4;
        if (on_map(city, x, y))
            appraise_plot(city, &centres, x, y);
    }
}

/* Land is valued first, and so by the pollution of the cycle before. */
static void value_land(burgh_city *city, burgh_sector *sector)
{
    for (; sector->stale_worth; sector->stale_worth &= sector->stale_worth - 1) {
        int chunk = __builtin_ctzll(sector->stale_worth);
        int x = sector->x + chunk % 8 * BURGH_CHUNK_SIDE, y = sector->y + chunk / 8 * BURGH_CHUNK_SIDE;
        if (on_map(city, x, y))
            appraise_chunk(city, x, y, sector->stale_plots[chunk]);
        sector->stale_plots[chunk] = 0;
    }
    city->kernels->value_land(city, sector);
    city->kernels->gather_fumes(city, sector);
}

static void spread_fumes(burgh_city *city, burgh_sector *sector)
{
    city->kernels->spread(city, sector, live_rows(sector), city->fumes, city->haze);
}

static void spread_haze(burgh_city *city, burgh_sector *sector)
{
    city->kernels->spread(city, sector, live_rows(sector), city->haze, city->pollution);
}

bool burgh_update_land(burgh_city *city)
{
    return each_sector(city, value_land, IN_ANY_ORDER) && each_sector(city, spread_fumes, IN_ANY_ORDER) &&
           each_sector(city, spread_haze, IN_ANY_ORDER);
}
