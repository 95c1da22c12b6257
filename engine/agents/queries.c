/* Agents as frontends see them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/manager.h"

static int frame_of(const burgh_city *city, const agent_record *agent)
{
    static const int there_and_back[] = {0, 1, 2, 1};
    switch (agent->kind) {
    case BURGH_AGENT_HELICOPTER:
        return (int)(city->step % 2);
    case BURGH_AGENT_MONSTER:
    case BURGH_AGENT_TORNADO:
        return agent->route & UNDER_WAY ? there_and_back[city->step % 4] : 1;
    case BURGH_AGENT_EXPLOSION:
        return (EXPLOSION_STEPS - steps_until(city, agent->leg_end)) * EXPLOSION_FRAMES / EXPLOSION_STEPS;
    default:
        return 0;
    }
}

static burgh_agent describe(const burgh_city *city, const agent_record *agent)
{
    int later_moves = (steps_until(city, agent->leg_end) - 1) / MOVE_STEPS;
    uint32_t route = (uint32_t)agent->route >> later_moves * MOVE_BITS;
    burgh_point at = position_of(city, agent), tile = tile_under(at.x, at.y);
    burgh_point velocity = velocity_of(agent->kind, route);
    bool hidden = agent->kind == BURGH_AGENT_TRAIN && on_map(city, tile.x, tile.y) &&
                  tile_within(tile_at(city, tile.x, tile.y), TILE_TUNNEL_EW, TILE_TUNNEL_NS);
    return (burgh_agent){.id = (uint32_t)agent->id,
                         .kind = agent->kind,
                         .x = at.x,
                         .y = at.y,
                         .dx = velocity.x,
                         .dy = velocity.y,
                         .heading = (int32_t)(route % HEADINGS),
                         .frame = frame_of(city, agent),
                         .hidden = hidden};
}

uint32_t burgh_get_agents(const burgh_city *city, burgh_agent *agents, uint32_t capacity)
{
    uint32_t count = (uint32_t)city->agents.count;
    for (uint32_t number = 0; number < count && number < capacity; number++)
        agents[number] = describe(city, &city->agents.records[number]);
    return count;
}

/* Further off the map than any agent goes, and small enough to count in pixels. */
static int limited(int64_t tile)
{
    return (int)clamp64(tile, -BURGH_MAX_SIDE, 2 * BURGH_MAX_SIDE);
}

uint32_t burgh_agents_near(const burgh_city *city, int32_t x, int32_t y, int32_t radius, burgh_agent *agents,
                           uint32_t capacity)
{
    if (radius < 0)
        return 0;
    int64_t reach = radius;
    burgh_area tiles = {limited(x - reach), limited(y - reach), limited(x + reach + 1),
                        limited(y + reach + 1)};
    agent_search search = burgh_search_agents(city, in_pixels(tiles), ANY_AGENT);
    uint32_t count = 0;
    for (const agent_record *agent; (agent = burgh_next_agent(city, &search)); count++)
        if (count < capacity)
            agents[count] = describe(city, agent);
    return count;
}
