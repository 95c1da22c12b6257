/* Cities and measures for the tests of agents and disasters.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "scenes.h"

#include <stdlib.h>

void fill(burgh_city *city, burgh_area area, unsigned cell)
{
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            burgh_write_tile(city, x, y, cell);
}

int count_tiles(const burgh_city *city, burgh_area area, burgh_kind kind)
{
    int count = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            count += kind_of(tile_at(city, x, y)) == kind;
    return count;
}

int count_on_map(const burgh_city *city, burgh_kind kind)
{
    return count_tiles(city, (burgh_area){0, 0, city->width, city->height}, kind);
}

int count_agents(const burgh_city *city, burgh_agent_kind kind)
{
    int count = 0;
    for (int number = 0; number < city->agents.count; number++)
        count += city->agents.records[number].kind == (int32_t)kind;
    return count;
}

burgh_agent find_agent(const burgh_city *city, burgh_agent_kind kind)
{
    burgh_agent agents[AGENTS_A_PAGE];
    int count = lesser((int)burgh_get_agents(city, agents, AGENTS_A_PAGE), AGENTS_A_PAGE);
    for (int number = 0; number < count; number++)
        if (agents[number].kind == (int32_t)kind)
            return agents[number];
    return (burgh_agent){0};
}

burgh_agent await_agent(burgh_city *city, burgh_agent_kind kind)
{
    for (int steps = 0; steps < 10 * BURGH_PHASES_A_YEAR && !count_agents(city, kind); steps++)
        burgh_simulate(city);
    ck_assert_msg(count_agents(city, kind), "no %s came", burgh_name_of(BURGH_NAMES_AGENT, kind));
    return find_agent(city, kind);
}

void step_agents(burgh_city *city, int steps)
{
    for (; steps > 0; steps--)
        if (++city->step >= city->agents.next_wake)
            burgh_move_agents(city);
}

burgh_event next_event(burgh_city *city, burgh_event_kind kind)
{
    burgh_event event = {.kind = -1};
    while (event.kind != (int32_t)kind && burgh_poll_events(city, &event, 1))
        continue;
    ck_assert_int_eq(event.kind, kind);
    return event;
}

burgh_city *reloaded(burgh_city *city)
{
    size_t size = 0;
    burgh_save(city, NULL, 0, &size);
    void *bytes = malloc(size);
    ck_assert_int_eq(burgh_save(city, bytes, size, &size), BURGH_OK);
    burgh_destroy(city);
    ck_assert_int_eq(burgh_load(bytes, size, NULL, &city), BURGH_OK);
    free(bytes);
    return city;
}

void dig_channel(burgh_city *city, int y)
{
    fill(city, (burgh_area){0, y - 4, city->width, y + 5}, TILE_SHORE | BURGH_BULLDOZABLE);
    fill(city, (burgh_area){0, y - 3, city->width, y + 4}, TILE_WATER);
    fill(city, (burgh_area){0, y, city->width, y + 1}, TILE_CHANNEL);
}

burgh_city *port_city(uint64_t seed)
{
    burgh_city *city = flat_city(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT);
    burgh_set_seed(city, seed);
    dig_channel(city, PORT_CHANNEL_Y);
    fill(city, (burgh_area){PORT_BRIDGE_X, PORT_CHANNEL_Y - 4, PORT_BRIDGE_X + 1, PORT_CHANNEL_Y + 5},
         TILE_BRIDGE_NS | BURGH_BULLDOZABLE);
    must_do(city, "build nuclear %d,%d", PORT_REACTOR_X, PORT_REACTOR_Y);
    must_do(city, "build airport 74,40");
    must_do(city, "build seaport 80,40");
    must_do(city, "build residential 40,40 69,42");
    must_do(city, "build road 40,43 69,43");
    must_do(city, "build industrial 40,44 54,46");
    must_do(city, "build commercial 55,44 69,46");
    must_do(city, "build wire 70,44");
    must_do(city, "build rail 39,39 90,39 90,47 39,47 39,40");
    return city;
}
