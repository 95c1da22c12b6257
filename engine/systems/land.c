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

/* A cell's worth changes only when land is built on or cleared, or a centre moves. */
static void appraise_chunk(burgh_city *city, int left, int top)
{
    nearby_centres centres;
    burgh_find_centres(city, left, top, &centres);
    int right = lesser(left + BURGH_CHUNK_SIDE, city->width),
        bottom = lesser(top + BURGH_CHUNK_SIDE, city->height);
    for (int y = top; y < bottom; y += 2)
        for (int x = left; x < right; x += 2) {
            int cell = cell_index(city, x, y), worth = 0;
            if (city->developed[cell])
                worth = 4 * (FARTHEST + 2 - centre_distance(&centres, x, y)) + terrain_density(city, x, y);
            city->worth[cell] = (uint8_t)lesser(worth, 255);
            city->extra_worth[cell] = (uint8_t)greater(worth - 255, 0);
        }
}

/* Land is valued first, and so by the pollution of the cycle before. */
static void value_land(burgh_city *city, burgh_sector *sector)
{
    for (; sector->stale_worth; sector->stale_worth &= sector->stale_worth - 1) {
        int chunk = __builtin_ctzll(sector->stale_worth);
        int x = sector->x + chunk % 8 * BURGH_CHUNK_SIDE, y = sector->y + chunk / 8 * BURGH_CHUNK_SIDE;
        if (on_map(city, x, y))
            appraise_chunk(city, x, y);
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
