/* Trips, the traffic that they leave, and its fading. The loops are in kernels/.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"
#include "systems/growth.h"
#include "systems/systems.h"

enum { JAMMED = 240, SECTORS_IN_CACHE = 128 /* on a typical processor */ };

void burgh_tabulate_marks(burgh_city *city)
{
    for (int traffic = 0; traffic < 256; traffic++) {
        int raised = traffic + city->rules[RULE_TRIP_TRAFFIC], capped = lesser(raised, JAMMED);
        /* The classic ceiling holds only with luck. */
        city->marked_traffic[0][traffic] = (uint8_t)(city->rules[RULE_TRAFFIC_WRAPS] ? raised : capped);
        city->marked_traffic[1][traffic] = (uint8_t)capped;
    }
}

/* Walkers would otherwise wait for memory one move at a time. */
static void fetch_moves(const burgh_city *city, const burgh_sector *sector)
{
    for (int y = sector->y + 2 * sector->first_row;
         y < sector->y + lesser(2 * sector->end_row, sector->height); y++)
        for (int x = 0; x <= SECTOR_SIDE; x += 64)
            __builtin_prefetch(&city->moves[tile_index(city, sector->x + x, y)], 0, 2);
}

static void make_trips(burgh_city *city, burgh_sector *sector)
{
    if (city->live_count > SECTORS_IN_CACHE && sector->buildings.first[BURGH_ZONE_KINDS] > SECTOR_SIDE / 2)
        fetch_moves(city, sector);
    city->kernels->make_trips(city, sector, zone_dice_key(city));
}

/* No trip strays half a sector, so those from sectors of one colour never mark the same cell. */
bool burgh_make_trips(burgh_city *city)
{
    return each_sector_by_colour(city, make_trips);
}

static void fade_traffic(burgh_city *city, burgh_sector *sector)
{
    city->kernels->fade_traffic(city, sector);
}

bool burgh_fade_traffic(burgh_city *city)
{
    return each_sector(city, fade_traffic, IN_ANY_ORDER);
}
