/* Lines of road, rail and wire, with their crossings, bridges, tunnels and cables.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

#include "commands/grammar.h"

enum {
    UNDER_WIRE = BURGH_CONDUCTIVE | BURGH_FLAMMABLE | BURGH_BULLDOZABLE,
    LEVEL_CROSSING = BURGH_FLAMMABLE | BURGH_BULLDOZABLE,
};

/* [the route that runs east and west][the one that runs north and south], in the order road, rail, wire. */
static const uint16_t crossings[3][3] = {
    {0, TILE_RAIL_NS_OVER_ROAD | LEVEL_CROSSING, TILE_ROAD_EW_UNDER_WIRE | UNDER_WIRE},
    {TILE_RAIL_EW_OVER_ROAD | LEVEL_CROSSING, 0, TILE_RAIL_EW_UNDER_WIRE | UNDER_WIRE},
    {TILE_ROAD_NS_UNDER_WIRE | UNDER_WIRE, TILE_RAIL_NS_UNDER_WIRE | UNDER_WIRE, 0},
};

/* [route][whether it runs north and south] */
static const uint16_t water_pieces[3][2] = {
    {TILE_BRIDGE_EW, TILE_BRIDGE_NS},
    {TILE_TUNNEL_EW, TILE_TUNNEL_NS},
    {TILE_CABLE_EW | BURGH_CONDUCTIVE, TILE_CABLE_NS | BURGH_CONDUCTIVE},
};

/* A tile of a line. */
typedef struct {
    int x, y;
    unsigned sides; /* by which the line enters and leaves it */
} line_tile;

static burgh_kind route_of(const tool_plan *plan)
{
    return (burgh_kind)plan->command->subject;
}

/* Power flows whichever way a wire is drawn, but a road or rail must run where its line does. */
static bool follows_line(const tool_plan *plan, line_tile tile, unsigned piece_sides)
{
    return route_of(plan) == BURGH_KIND_WIRE || !(tile.sides & ~piece_sides);
}

static burgh_status lay(tool_plan *plan, line_tile tile, unsigned piece, int price_factor)
{
    draft_put(&plan->draft, tile.x, tile.y, piece);
    plan->result.cost += burgh_price(plan->city, route_of(plan)) * price_factor;
    return BURGH_OK;
}

static burgh_status cross_water(tool_plan *plan, line_tile tile)
{
    burgh_kind route = route_of(plan);
    for (int upright = 0; upright < 2; upright++) {
        unsigned axis = upright ? NORTH_SOUTH : EAST_WEST;
        if ((tile.sides && !(tile.sides & axis)) || !follows_line(plan, tile, axis))
            continue;
        unsigned ahead = draft_at(&plan->draft, tile.x + !upright, tile.y + upright);
        unsigned behind = draft_at(&plan->draft, tile.x - !upright, tile.y - upright);
        int open_bridge = upright ? TILE_OPEN_BRIDGE_NS : TILE_OPEN_BRIDGE_EW;
        if (route == BURGH_KIND_ROAD && (tile_of(ahead) == open_bridge || tile_of(behind) == open_bridge))
            return BURGH_OK; /* this water is a part of the bridge again once it closes */
        if ((burgh_joinable_sides(ahead, route) | burgh_joinable_sides(behind, route)) & axis)
            return lay(plan, tile, water_pieces[route - BURGH_KIND_ROAD][upright] | BURGH_BULLDOZABLE,
                       plan->city->rules[RULE_WATER_FACTOR]);
    }
    return BURGH_NEEDS_BANK;
}

static burgh_status meet_route(tool_plan *plan, line_tile tile, unsigned cell)
{
    burgh_kind route = route_of(plan), other = kind_of(cell);
    unsigned held = burgh_joinable_sides(cell, route);
    if (held)
        return follows_line(plan, tile, held) ? BURGH_OK : BURGH_CANNOT_CROSS;
    unsigned other_sides = is_flexible(cell, other) ? burgh_tile_sides((uint16_t)cell, other) : 0;
    bool is_straight = other_sides == EAST_WEST || other_sides == NORTH_SOUTH;
    if (!is_straight || !follows_line(plan, tile, ALL_SIDES & ~other_sides))
        return BURGH_CANNOT_CROSS;
    int ours = (int)route - BURGH_KIND_ROAD, theirs = (int)other - BURGH_KIND_ROAD;
    return lay(plan, tile, other_sides == EAST_WEST ? crossings[theirs][ours] : crossings[ours][theirs], 1);
}

/* On a tile that it has laid already, this does nothing. */
static burgh_status draft_piece(tool_plan *plan, line_tile tile)
{
    unsigned cell = draft_at(&plan->draft, tile.x, tile.y);
    if (kind_of(cell) == BURGH_KIND_WATER)
        return cross_water(plan, tile);
    if (is_route(kind_of(cell)))
        return meet_route(plan, tile, cell);
    return draft_on_ground(plan, tile.x, tile.y, burgh_lone_route(route_of(plan)),
                           burgh_price(plan->city, route_of(plan)));
}

/* A walk along a command's line, from either end. */
typedef struct {
    line_tile tile;
    const burgh_command *command;
    int target, stride; /* the next point to reach; 1, or -1 to walk back */
    int heading;        /* an index of burgh_directions; -1 at either end */
    bool begun;
} line_walk;

static line_walk start_line_walk(const burgh_command *command, int stride)
{
    int first = stride > 0 ? 0 : command->point_count - 1;
    return (line_walk){
        {command->points[first].x, command->points[first].y, 0}, command, first, stride, -1, false};
}

static int next_heading(line_walk *walk)
{
    enum { NORTH, EAST, SOUTH, WEST };
    for (; walk->target >= 0 && walk->target < walk->command->point_count; walk->target += walk->stride) {
        int dx = walk->command->points[walk->target].x - walk->tile.x;
        int dy = walk->command->points[walk->target].y - walk->tile.y;
        /* A line runs along x and then along y, so the way back starts along y. */
        if (dx && (walk->stride > 0 || !dy))
            return dx > 0 ? EAST : WEST;
        if (dy)
            return dy > 0 ? SOUTH : NORTH;
    }
    return -1;
}

static bool walk_line(line_walk *walk)
{
    if (walk->begun) {
        if (walk->heading < 0)
            return false;
        walk->tile.x += burgh_directions[walk->heading].x;
        walk->tile.y += burgh_directions[walk->heading].y;
        walk->tile.sides = 1U << (walk->heading ^ 2);
    }
    walk->begun = true;
    walk->heading = next_heading(walk);
    if (walk->heading >= 0)
        walk->tile.sides |= 1U << walk->heading;
    return true;
}

/* Lays what it can, and returns how often it was blocked. */
static int lay_line(tool_plan *plan, int stride)
{
    int blocked = 0;
    for (line_walk walk = start_line_walk(plan->command, stride); walk_line(&walk);)
        blocked += draft_piece(plan, walk.tile) != BURGH_OK;
    return blocked;
}

burgh_status burgh_draft_line(tool_plan *plan)
{
    /* A stretch on water may have its bank at the far end: go to and fro while that lays more. */
    int blocked = lay_line(plan, 1);
    for (int stride = -1, before = INT32_MAX; blocked && blocked < before; stride = -stride) {
        before = blocked;
        blocked = lay_line(plan, stride);
    }
    if (!blocked)
        return BURGH_OK;
    for (line_walk walk = start_line_walk(plan->command, 1); walk_line(&walk);) {
        line_tile tile = walk.tile;
        burgh_status status = draft_piece(plan, tile);
        /* The mark keeps a tile that the line passes twice from counting twice. */
        if (status != BURGH_OK && draft_mark(&plan->draft, tile.x, tile.y) &&
            skip_or_refuse(plan, status, tile.x, tile.y) != BURGH_OK)
            return status;
    }
    return BURGH_OK;
}
