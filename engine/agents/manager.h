/* What the manager and the kinds of agent ask of each other.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_MANAGER_H
#define BURGH_AGENTS_MANAGER_H

#include "agents/agents.h"
#include "agents/index.h"
#include "core/dice.h"

/* Each kind acts when it wakes: it does what it came to do, and plans its next leg. False ends its life. */
bool burgh_run_train(burgh_city *city, agent_record *train, burgh_dice *dice);
bool burgh_run_ship(burgh_city *city, agent_record *ship, burgh_dice *dice);
bool burgh_run_plane(burgh_city *city, agent_record *plane, burgh_dice *dice);
bool burgh_run_helicopter(burgh_city *city, agent_record *helicopter, burgh_dice *dice);
bool burgh_run_monster(burgh_city *city, agent_record *monster, burgh_dice *dice);
bool burgh_run_tornado(burgh_city *city, agent_record *tornado, burgh_dice *dice);
bool burgh_run_explosion(burgh_city *city, agent_record *explosion, burgh_dice *dice);

enum { EXPLOSION_FRAMES = 6, EXPLOSION_STEPS = 2 * EXPLOSION_FRAMES };

/* A new agent on a tile of the map, which is its home and its target. It stands there until it first acts.
 * NULL if the pool is full. */
agent_record *burgh_add_agent(burgh_city *city, burgh_agent_kind kind, burgh_point tile, int heading);
/* The same for a vehicle, of a kind that the tile's district has none of. Announces it. */
agent_record *burgh_launch_vehicle(burgh_city *city, burgh_agent_kind kind, burgh_point tile, int heading);
/* Gives a record to a new agent at the pixel where the old one is now. */
void burgh_replace_agent(burgh_city *city, agent_record *agent, burgh_agent_kind kind);
/* Makes an agent act before its leg ends. */
void burgh_wake_agent(burgh_city *city, agent_record *agent, int steps);

/* An event on the tile of the map that is nearest to an agent. */
void burgh_announce(burgh_city *city, const agent_record *agent, burgh_event_kind kind, int64_t value);

/* Vehicles set off only in every second cycle. A leg lasts two, so they all wake in the same step. */
static inline bool is_launch_cycle(const burgh_city *city, uint32_t legs_between)
{
    return city->age % (legs_between * LEG_STEPS / BURGH_PHASES_A_CYCLE) == 0;
}

static inline burgh_dice launch_dice(const burgh_city *city, burgh_agent_kind kind, uint32_t who)
{
    return dice_for(dice_key(city, DICE_LAUNCHES), who * VEHICLE_KINDS + kind);
}

static inline void aim_at(agent_record *agent, burgh_point pixel)
{
    agent->target_x = pixel.x;
    agent->target_y = pixel.y;
}

static inline void aim_home(agent_record *agent)
{
    aim_at(agent, (burgh_point){agent->home_x, agent->home_y});
}

/* From the end of the leg. */
static inline int distance_to_target(const agent_record *agent)
{
    return magnitude(agent->target_x - agent->x) + magnitude(agent->target_y - agent->y);
}

#endif
