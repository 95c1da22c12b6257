/* Trips, the traffic that they leave, and its fading. The loops are in kernels/.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"
#include "systems/growth.h"
#include "systems/systems.h"

enum { JAMMED = 240 };

void burgh_tabulate_marks(burgh_city *city)
{
    for (int traffic = 0; traffic < 256; traffic++) {
        int raised = traffic + city->rules[RULE_TRIP_TRAFFIC], capped = lesser(raised, JAMMED);
        /* The classic ceiling holds only with luck. */
        city->marked_traffic[0][traffic] = (uint8_t)(city->rules[RULE_TRAFFIC_WRAPS] ? raised : capped);
        city->marked_traffic[1][traffic] = (uint8_t)capped;
    }
}

static void make_trips(burgh_city *city, burgh_sector *sector)
{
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
