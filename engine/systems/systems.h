/* The systems that work on the map. Each is a chain of passes: see passes.h.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_SYSTEMS_H
#define BURGH_SYSTEMS_SYSTEMS_H

#include "systems/passes.h"

bool burgh_make_trips(burgh_city *city);
bool burgh_fade_traffic(burgh_city *city);
bool burgh_grow_homes(burgh_city *city);
bool burgh_grow_shops(burgh_city *city);
bool burgh_grow_factories(burgh_city *city);
bool burgh_fade_growth(burgh_city *city);
bool burgh_run_services(burgh_city *city);
bool burgh_run_upkeep(burgh_city *city);
bool burgh_update_power(burgh_city *city);
bool burgh_update_land(burgh_city *city);
bool burgh_update_crime(burgh_city *city);
bool burgh_update_density(burgh_city *city);
bool burgh_update_fire_cover(burgh_city *city);
bool burgh_spread_hazards(burgh_city *city);

/* For upkeep, which finds them. */
void burgh_work_drawbridges(burgh_city *city, burgh_sector *sector);
/* Fills city->marked_traffic from the rules. */
void burgh_tabulate_marks(burgh_city *city);

#endif
