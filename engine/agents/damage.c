/* Crashes and trampling.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/damage.h"

#include "map/write.h"
#include "systems/hazards.h"

void burgh_crash(burgh_city *city, agent_record *vehicle)
{
    burgh_announce(city, vehicle, BURGH_EVENT_CRASH, vehicle->kind);
    burgh_replace_agent(city, vehicle, BURGH_AGENT_EXPLOSION);
    burgh_announce(city, vehicle, BURGH_EVENT_EXPLOSION, 0);
}

static bool is_built_on_water(unsigned cell)
{
    return is_bridge(cell) || is_open_bridge(cell);
}

void burgh_trample(burgh_city *city, burgh_point tile)
{
    unsigned cell = tile_at(city, tile.x, tile.y);
    if (is_built_on_water(cell)) {
        burgh_write_tile(city, tile.x, tile.y, TILE_WATER);
        return;
    }
    if (!(cell & BURGH_FLAMMABLE) || tile_of(cell) < TILE_WOODS_EDGE)
        return;
    if (cell & BURGH_CENTRE) {
        burgh_wreck_building(city, tile.x, tile.y);
        if (tile_of(cell) > TILE_APARTMENTS)
            burgh_start_explosion(city, tile.x, tile.y);
    }
    burgh_write_tile(city, tile.x, tile.y, TILE_BLAST | BURGH_BULLDOZABLE | BURGH_ANIMATED);
}

static agent_record *vehicle_hit(const burgh_city *city, burgh_point at)
{
    agent_search search = burgh_search_agents(city, square_about(at, COLLISION_DISTANCE), ANY_VEHICLE);
    for (agent_record *vehicle; (vehicle = burgh_next_agent(city, &search));)
        if (distance_between(search.found_at, at) < COLLISION_DISTANCE)
            return vehicle;
    return NULL;
}

bool burgh_rampage(burgh_city *city, const agent_record *menace)
{
    burgh_point tile = tile_under(menace->x, menace->y);
    if (!is_inside(district_area(city, menace->district), tile))
        return false;
    for (agent_record *vehicle; (vehicle = vehicle_hit(city, (burgh_point){menace->x, menace->y}));)
        burgh_crash(city, vehicle);
    burgh_trample(city, tile);
    return true;
}
