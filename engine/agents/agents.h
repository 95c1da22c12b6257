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

/* For disasters, on a tile; these too do nothing if the pool is full. A monster heads for `goal`. */
void burgh_start_tornado(burgh_city *city, burgh_point at);
void burgh_start_monster(burgh_city *city, burgh_point at, burgh_point goal);
/* Gives the monster or tornado in a district its youth back, and the monster a new goal. False if the
 * district has none. */
bool burgh_rouse_tornado(burgh_city *city, int district);
bool burgh_rouse_monster(burgh_city *city, int district, burgh_point goal);
/* False if the district has no plane over the map. */
bool burgh_down_plane(burgh_city *city, int district);

static inline bool has_room_for_agent(const burgh_city *city)
{
    return city->agents.count < city->agents.capacity;
}

/* After loading: rebuilds what is derived. False if the records are none that agents could have left. */
bool burgh_restore_agents(burgh_city *city);
/* After burgh_set_now has moved city->step from `before`. */
void burgh_agents_skip_time(burgh_city *city, uint64_t before);

#endif
