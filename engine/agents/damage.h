/* The harm that agents do to the map and to each other.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_DAMAGE_H
#define BURGH_AGENTS_DAMAGE_H

#include "agents/manager.h"

/* Turns a vehicle into an explosion. */
void burgh_crash(burgh_city *city, agent_record *vehicle);
void burgh_trample(burgh_city *city, burgh_point tile);
/* Crashes the vehicles that a monster or tornado has come upon, and tramples the tile under it. False,
 * with no harm done, once it has left its district. */
bool burgh_rampage(burgh_city *city, const agent_record *menace);

#endif
