/* Crime: min(300, base - land value + density) - police cover, within 0..250.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "kernels/kernels.h"
#include "systems/cover.h"
#include "systems/systems.h"

enum { MOST_BEFORE_POLICE = 300, MOST_CRIME = 250, CELLS_A_BLOCK = 4 };

/* Folds the base and the police into three bytes for each cell, so that the kernel needs no wider numbers. */
static void deploy_police(burgh_city *city, const burgh_sector *sector)
{
    burgh_work_out_cover(city, sector, BURGH_SERVICE_POLICE, city->police_cover);
    for (int y = sector->y; y < sector->y + sector->height; y += 8)
        for (int x = sector->x; x < sector->x + sector->width; x += 8) {
            int cover = city->police_cover[block_index(city, x, y)],
                pressure = city->rules[RULE_CRIME_BASE] - cover;
            int at = y / 8 * city->cell_stride + x / 2;
            memset(city->crime_push + at, greater(pressure, 0), CELLS_A_BLOCK);
            memset(city->crime_pull + at, clamp(-pressure, 0, 255), CELLS_A_BLOCK);
            memset(city->crime_ceiling + at, clamp(MOST_BEFORE_POLICE - cover, 0, MOST_CRIME), CELLS_A_BLOCK);
        }
}

static void work_out_crime(burgh_city *city, burgh_sector *sector)
{
    if (sector->stale_cover[BURGH_SERVICE_POLICE])
        deploy_police(city, sector);
    sector->stale_cover[BURGH_SERVICE_POLICE] = false;
    city->kernels->work_out_crime(city, sector);
}

bool burgh_update_crime(burgh_city *city)
{
    burgh_notice_funding(city, BURGH_SERVICE_POLICE);
    return each_sector(city, work_out_crime, IN_ANY_ORDER);
}
