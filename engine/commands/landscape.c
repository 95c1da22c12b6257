/* Digging, filling and planting, and the shores that follow.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

#include "map/terrain_edges.h"

/* The tiles that are asked for become just that. Shores form outside them. */

static bool is_open_water(unsigned cell)
{
    return kind_of(cell) == BURGH_KIND_WATER || stands_in_water(cell);
}

static burgh_status reshape(tool_plan *plan, int x, int y, unsigned cell, burgh_rule price)
{
    draft_put(&plan->draft, x, y, cell);
    plan->result.cost += plan->city->rules[price];
    return BURGH_OK;
}

static burgh_status dig_tile(tool_plan *plan, int x, int y)
{
    unsigned cell = tile_at(plan->city, x, y);
    if (is_open_water(cell))
        return BURGH_OK;
    if (kind_of(cell) == BURGH_KIND_SHORE)
        return reshape(plan, x, y, TILE_WATER, RULE_TERRAIN_PRICE);
    return draft_on_ground(plan, x, y, TILE_WATER, plan->city->rules[RULE_TERRAIN_PRICE]);
}

static burgh_status fill_tile(tool_plan *plan, int x, int y)
{
    unsigned cell = tile_at(plan->city, x, y);
    switch (kind_of(cell)) {
    case BURGH_KIND_LAND:
        return BURGH_OK;
    case BURGH_KIND_WATER:
    case BURGH_KIND_SHORE:
        return reshape(plan, x, y, TILE_GROUND, RULE_TERRAIN_PRICE);
    case BURGH_KIND_FOREST:
    case BURGH_KIND_PARK:
    case BURGH_KIND_RUBBLE:
    case BURGH_KIND_BLAST:
        return reshape(plan, x, y, TILE_GROUND, RULE_BULLDOZE_PRICE);
    default:
        return burgh_obstruction(plan->city, x, y, cell);
    }
}

static burgh_status plant_tile(tool_plan *plan, int x, int y)
{
    if (kind_of(tile_at(plan->city, x, y)) == BURGH_KIND_FOREST)
        return BURGH_OK;
    return draft_on_ground(plan, x, y, woods_cell(ALL_SIDES, x, y), plan->city->rules[RULE_FOREST_PRICE]);
}

/* The sides on which a tile has water or shore, or the map ends. */
static unsigned wet_sides(const tile_draft *draft, int x, int y)
{
    unsigned sides = 0;
    for (int side = 0; side < 4; side++) {
        int next_x = x + burgh_directions[side].x, next_y = y + burgh_directions[side].y;
        unsigned cell = draft_at(draft, next_x, next_y);
        if (!on_map(draft->city, next_x, next_y) || kind_of(cell) == BURGH_KIND_SHORE || is_open_water(cell))
            sides |= 1U << side;
    }
    return sides;
}

static bool touches_open_water(const tile_draft *draft, int x, int y)
{
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (is_open_water(draft_at(draft, x + dx, y + dy)))
                return true;
    return false;
}

/* Ground and woods round new water become shore, as yet of any shape. */
static void line_new_water(tile_draft *draft)
{
    burgh_mark_fringe(draft, true);
    for (draft_walk walk = start_walk(draft, draft->marked); walk_on(draft, &walk);) {
        burgh_kind kind = kind_of(draft_at(draft, walk.x, walk.y));
        if ((kind == BURGH_KIND_LAND || kind == BURGH_KIND_FOREST) && on_map(draft->city, walk.x, walk.y))
            draft_put(draft, walk.x, walk.y, TILE_SHORE | BURGH_BULLDOZABLE);
    }
}

/* Round new land, shore that has lost its water dries up, and water becomes shore. A channel stays open. */
static void line_new_land(tile_draft *draft)
{
    burgh_mark_fringe(draft, true);
    for (draft_walk walk = start_walk(draft, draft->marked); walk_on(draft, &walk);)
        if (kind_of(draft_at(draft, walk.x, walk.y)) == BURGH_KIND_SHORE &&
            !touches_open_water(draft, walk.x, walk.y))
            draft_put(draft, walk.x, walk.y, TILE_GROUND);
    for (draft_walk walk = start_walk(draft, draft->marked); walk_on(draft, &walk);)
        if (tile_within(draft_at(draft, walk.x, walk.y), TILE_WATER, TILE_CHANNEL - 1) &&
            wet_sides(draft, walk.x, walk.y) != ALL_SIDES)
            draft_put(draft, walk.x, walk.y, TILE_SHORE | BURGH_BULLDOZABLE);
}

static void shape_shores(tile_draft *draft)
{
    burgh_mark_fringe(draft, false);
    for (draft_walk walk = start_walk(draft, draft->marked); walk_on(draft, &walk);) {
        unsigned cell = draft_at(draft, walk.x, walk.y);
        if (kind_of(cell) != BURGH_KIND_SHORE)
            continue;
        unsigned sides = wet_sides(draft, walk.x, walk.y);
        unsigned shore = sides ? shore_cell(sides, walk.x, walk.y) : TILE_GROUND;
        if (shore != cell)
            draft_put(draft, walk.x, walk.y, shore);
    }
}

burgh_status burgh_draft_terrain(tool_plan *plan)
{
    if (plan->command->subject == BURGH_KIND_FOREST)
        return burgh_draft_area(plan, plant_tile);
    bool digs = plan->command->subject == BURGH_KIND_WATER;
    burgh_status status = burgh_draft_area(plan, digs ? dig_tile : fill_tile);
    if (status != BURGH_OK)
        return status;
    if (digs)
        line_new_water(&plan->draft);
    else
        line_new_land(&plan->draft);
    shape_shores(&plan->draft);
    return BURGH_OK;
}
