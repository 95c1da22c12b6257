/* Cities and measures for the tests of agents and disasters.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_AGENTS_SCENES_H
#define BURGH_TESTS_AGENTS_SCENES_H

#include "agents/manager.h"
#include "map/write.h"
#include "support/testing.h"

void fill(burgh_city *city, burgh_area area, unsigned cell);
int count_tiles(const burgh_city *city, burgh_area area, burgh_kind kind);
int count_on_map(const burgh_city *city, burgh_kind kind);
int count_agents(const burgh_city *city, burgh_agent_kind kind);
/* The first of a kind; its id is 0 if there is none. */
burgh_agent find_agent(const burgh_city *city, burgh_agent_kind kind);
/* Fails the test if none has come within ten years. */
burgh_agent await_agent(burgh_city *city, burgh_agent_kind kind);
/* Lets agents act while the rest of the city stands still. */
void step_agents(burgh_city *city, int steps);
/* Takes events up to the first of a kind, and fails the test if there is none. */
burgh_event next_event(burgh_city *city, burgh_event_kind kind);
/* Saves, destroys and loads. */
burgh_city *reloaded(burgh_city *city);

/* A river from edge to edge, whose channel is this row. */
void dig_channel(burgh_city *city, int y);
/* A classic map with a town, a ring of rails, both ports, a nuclear plant, and a bridge over a channel. */
burgh_city *port_city(uint64_t seed);
enum { PORT_BRIDGE_X = 40, PORT_CHANNEL_Y = 80, PORT_REACTOR_X = 70, PORT_REACTOR_Y = 40 };

#endif
