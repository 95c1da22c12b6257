/* Completing a city whose map has been generated or imported.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/stale.h"
#include "map/write.h"
#include "systems/economy/economy.h"
#include "systems/figures.h"
#include "systems/simulate.h"
#include "systems/systems.h"

enum { SETTLING_PASSES = 6, LIGHT_TRAFFIC = 128, HEAVY_TRAFFIC = 216 };

/* Moves the cars from a sector's tiles to its layers. A cell shows the heaviest of its roads. */
static void lift_cars(burgh_city *city, const burgh_sector *sector)
{
    for (int y = sector->y; y < sector->y + sector->height; y++)
        for (int x = sector->x; x < sector->x + sector->width; x++) {
            unsigned cell = tile_at(city, x, y);
            if (plain_road(cell) == cell)
                continue;
            int at = cell_index(city, x, y);
            bool heavy = tile_of(cell) >= TILE_HEAVY_TRAFFIC || city->road_picture[at] == PICTURE_HEAVY;
            city->traffic[at] = heavy ? HEAVY_TRAFFIC : LIGHT_TRAFFIC;
            city->road_picture[at] = heavy ? PICTURE_HEAVY : PICTURE_LIGHT;
            burgh_write_tile(city, x, y, plain_road(cell));
        }
}

void burgh_settle(burgh_city *city)
{
    burgh_adopt_tiles(city, true);
    burgh_stale_everything(city);
    burgh_run_system(city, burgh_update_power);
    burgh_run_system(city, burgh_update_density);
    burgh_run_system(city, burgh_update_fire_cover);
    for (int pass = 0; pass < SETTLING_PASSES; pass++) {
        burgh_run_system(city, burgh_update_land);
        burgh_run_system(city, burgh_update_crime);
    }
    for (int i = 0; i < city->live_count; i++)
        lift_cars(city, &city->sectors[city->live_sectors[i]]);
    layer_sums sums = burgh_sum_layers(city);
    city->rush_hour_traffic = mean_traffic(&sums);
    burgh_settle_economy(city, &sums);
    city->event_count = 0;
    burgh_begin_story(city);
}
