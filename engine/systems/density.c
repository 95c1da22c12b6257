/* Population density, which is spread again only in the rows round a change, and the city centres.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"
#include "systems/centres.h"
#include "systems/systems.h"

static void spread_seeds(burgh_city *city, burgh_sector *sector)
{
    sector->stale_density &= live_rows(sector);
    if (sector->stale_density)
        city->kernels->spread(city, sector, sector->stale_density, city->crowd[0], city->crowd[1]);
}

static void spread_again(burgh_city *city, burgh_sector *sector)
{
    if (sector->stale_density)
        city->kernels->spread(city, sector, sector->stale_density, city->crowd[1], city->crowd[2]);
}

static void finish_density(burgh_city *city, burgh_sector *sector)
{
    if (sector->stale_density)
        city->kernels->spread_density(city, sector, sector->stale_density);
    sector->stale_density = 0;
}

bool burgh_update_density(burgh_city *city)
{
    return each_sector(city, spread_seeds, IN_ANY_ORDER) && each_sector(city, spread_again, IN_ANY_ORDER) &&
           each_sector(city, finish_density, IN_ANY_ORDER) &&
           (!city->stale_centres || once(city, burgh_move_centres));
}
