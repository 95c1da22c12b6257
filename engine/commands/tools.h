/* The tools, each of which drafts a command and totals its cost, and what they share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_COMMANDS_TOOLS_H
#define BURGH_COMMANDS_TOOLS_H

#include "commands/draft.h"
#include "core/dice.h"

enum { ALL_SIDES = NORTH_SOUTH | EAST_WEST };

typedef struct {
    const burgh_city *city;
    const burgh_command *command;
    burgh_area area; /* the least that holds the command's points, all of which are on the map */
    burgh_result result;
    tile_draft draft;
} tool_plan;

/* Each returns OK, or the reason for refusing the whole command. */
burgh_status burgh_draft_buildings(tool_plan *plan);
burgh_status burgh_draft_line(tool_plan *plan);
burgh_status burgh_draft_terrain(tool_plan *plan);

/* These return OK, or what blocks the tile. */
typedef burgh_status tile_tool(tool_plan *plan, int x, int y);
tile_tool burgh_draft_park, burgh_bulldoze_tile;

/* Uses a tool on each tile of the plan's area. */
burgh_status burgh_draft_area(tool_plan *plan, tile_tool *tool);

/* Gives the roads, rails, wires and woods on and beside the drafted tiles the shapes that join them. */
void burgh_join_draft(tile_draft *draft);
/* The sides on which a route beside this cell would join it. */
unsigned burgh_joinable_sides(unsigned cell, burgh_kind route);
/* A lone tile of a route on land. */
unsigned burgh_lone_route(burgh_kind route);

/* Why a tile that is not bare cannot be built on; OK if auto-bulldoze clears it. */
burgh_status burgh_obstruction(const burgh_city *city, int x, int y, unsigned cell);

/* OK if the tile is bare, or will be cleared for a price that is added to `cost`. */
static inline burgh_status make_room(const burgh_city *city, int x, int y, unsigned cell, int64_t *cost)
{
    if (kind_of(cell) == BURGH_KIND_LAND)
        return BURGH_OK;
    burgh_status status = burgh_obstruction(city, x, y, cell);
    if (status == BURGH_OK)
        *cost += city->rules[RULE_BULLDOZE_PRICE];
    return status;
}

/* Drafts a tile on ground that is bare or can be cleared. */
static inline burgh_status draft_on_ground(tool_plan *plan, int x, int y, unsigned cell, int64_t price)
{
    burgh_status status = make_room(plan->city, x, y, draft_at(&plan->draft, x, y), &price);
    if (status == BURGH_OK) {
        draft_put(&plan->draft, x, y, cell);
        plan->result.cost += price;
    }
    return status;
}

/* Counts a blocked tile or site and returns OK if the command skips them; otherwise refuses there. */
static inline burgh_status skip_or_refuse(tool_plan *plan, burgh_status reason, int x, int y)
{
    if (plan->command->skip_blocked) {
        plan->result.skipped++;
        return BURGH_OK;
    }
    plan->result.at = (burgh_point){x, y};
    return reason;
}

/* Which of several alike pictures a tile gets. It does not vary with time, so a preview holds still. */
static inline unsigned variant_at(const burgh_city *city, int x, int y, int count)
{
    burgh_dice dice = dice_for(dice_key_at(city->seed, 0, DICE_COMMANDS), place_of(x, y));
    return (unsigned)draw_below(&dice, count);
}

/* A piece of road, rail or wire that bends and forks to meet its neighbours. */
static inline bool is_flexible(unsigned cell, burgh_kind route)
{
    enum { SHAPES = 11 };
    int first = route == BURGH_KIND_ROAD ? TILE_ROAD : route == BURGH_KIND_RAIL ? TILE_RAIL : TILE_WIRE;
    return tile_within(cell, first, first + SHAPES - 1);
}

/* A bridge, open or closed, a tunnel or a cable. */
static inline bool stands_in_water(unsigned cell)
{
    return tile_within(cell, TILE_BRIDGE_EW, TILE_BRIDGE_NS) ||
           tile_within(cell, TILE_CABLE_NS, TILE_CABLE_EW) ||
           tile_within(cell, TILE_TUNNEL_EW, TILE_TUNNEL_NS) || is_open_bridge(cell) ||
           tile_within(cell, TILE_LEAVES_EW, TILE_LEAVES_EW + 3) ||
           tile_within(cell, TILE_LEAVES_NS, TILE_LEAVES_NS + 3);
}

#endif
