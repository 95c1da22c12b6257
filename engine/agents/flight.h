/* What planes and helicopters share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_FLIGHT_H
#define BURGH_AGENTS_FLIGHT_H

#include "agents/manager.h"

enum { CRUISING, HOMING, LANDING };

/* Plans a leg towards the target. True if the aircraft is CRUISING, and will then need another. One that
 * is HOMING becomes LANDING in the leg that gets it there, and wakes on arrival. */
bool burgh_fly(burgh_city *city, agent_record *aircraft);

/* A pixel of an aircraft's district, or up to `beyond` pixels outside it. */
burgh_point burgh_random_waypoint(const burgh_city *city, const agent_record *aircraft, int beyond,
                                  burgh_dice *dice);

#endif
