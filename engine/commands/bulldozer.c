/* The bulldozer.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

#include "map/buildings.h"

static bool belongs_to(const burgh_city *city, int x, int y, burgh_point centre)
{
    burgh_point found;
    return on_map(city, x, y) && burgh_find_centre(city, x, y, &found) && found.x == centre.x &&
           found.y == centre.y;
}

/* Fire, flood and whatever else has taken a part of the building's land stays there. */
static void demolish(tool_plan *plan, burgh_point centre, int side)
{
    enum { FIRST_FRAMES = 3 };
    for (int y = centre.y - 1; y < centre.y - 1 + side; y++)
        for (int x = centre.x - 1; x < centre.x - 1 + side; x++)
            if (belongs_to(plan->city, x, y, centre)) {
                unsigned blast = TILE_BLAST + variant_at(plan->city, x, y, FIRST_FRAMES);
                draft_put(&plan->draft, x, y, blast | BURGH_ANIMATED | BURGH_BULLDOZABLE);
            }
}

static bool is_channel(const burgh_city *city, int x, int y)
{
    return tile_of(tile_at(city, x, y)) == TILE_CHANNEL;
}

/* Whether a channel comes up to a tile and goes on beyond it, bending by an eighth at most. */
static bool interrupts_channel(const burgh_city *city, int x, int y)
{
    for (int in = -1; in <= 1; in++)
        for (int out = greater(in - 1, -1); out <= lesser(in + 1, 1); out++)
            if ((is_channel(city, x - in, y - 1) && is_channel(city, x + out, y + 1)) ||
                (is_channel(city, x - 1, y - in) && is_channel(city, x + 1, y + out)))
                return true;
    return false;
}

burgh_status burgh_bulldoze_tile(tool_plan *plan, int x, int y)
{
    const burgh_city *city = plan->city;
    unsigned cell = tile_at(city, x, y);
    burgh_kind kind = kind_of(cell);
    bool is_bare = kind == BURGH_KIND_LAND && !(cell & BURGH_CENTRE);
    if (is_bare || kind == BURGH_KIND_WATER || is_drafted(&plan->draft, x, y))
        return BURGH_OK;
    if (kind == BURGH_KIND_FIRE || kind == BURGH_KIND_FLOOD || kind == BURGH_KIND_RADIATION)
        return BURGH_HAZARD_IN_THE_WAY;

    plan->result.cost += city->rules[RULE_BULLDOZE_PRICE];
    burgh_point centre;
    int side = 1;
    if (kind >= BURGH_KIND_RESIDENTIAL && burgh_find_centre(city, x, y, &centre))
        side = burgh_kind_side(burgh_building_kind(tile_at(city, centre.x, centre.y)));
    if (side > 1)
        demolish(plan, centre, side);
    else if (stands_in_water(cell))
        draft_put(&plan->draft, x, y, interrupts_channel(city, x, y) ? TILE_CHANNEL : TILE_WATER);
    else
        draft_put(&plan->draft, x, y, TILE_GROUND);
    return BURGH_OK;
}
