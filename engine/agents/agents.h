/* What the rest of the engine asks of the agents.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_AGENTS_H
#define BURGH_AGENTS_AGENTS_H

#include "core/city.h"

/* After a phase, once city->step has advanced, whenever it has reached city->agents.next_wake. */
void burgh_move_agents(burgh_city *city);

/* The services phase calls the first once a cycle, and the others for each powered port's centre. */
void burgh_launch_trains(burgh_city *city);
void burgh_launch_aircraft(burgh_city *city, int x, int y);
void burgh_launch_ship(burgh_city *city, int x, int y);

/* Pixels, along both axes together, from a tile's middle to the nearest ship; any value above 340 if
 * none is that near. */
int burgh_ship_distance(const burgh_city *city, int x, int y);

/* On a tile. Does nothing if the pool is full. */
void burgh_start_explosion(burgh_city *city, int x, int y);

/* After loading: rebuilds what is derived. False if the records are none that agents could have left. */
bool burgh_restore_agents(burgh_city *city);
/* After burgh_set_now has moved city->step from `before`. */
void burgh_agents_skip_time(burgh_city *city, uint64_t before);

#endif
