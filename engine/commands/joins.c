/* The shapes that make roads, rails, wires and woods meet their neighbours.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

#include "map/terrain_edges.h"

/* What to add to a route's first tile, by the sides that are joined. There are no dead ends. */
static const uint8_t shapes[ALL_SIDES + 1] = {0, 1, 0, 2, 1, 1, 3, 7, 0, 5, 0, 6, 4, 9, 8, 10};

unsigned burgh_lone_route(burgh_kind route)
{
    unsigned tile = route == BURGH_KIND_ROAD   ? TILE_ROAD
                    : route == BURGH_KIND_RAIL ? TILE_RAIL
                                               : TILE_WIRE | BURGH_CONDUCTIVE;
    return tile | BURGH_FLAMMABLE | BURGH_BULLDOZABLE;
}

/* An open drawbridge is drawn without its road, but is joined as when it is closed. */
static unsigned closed_bridge(unsigned cell)
{
    switch (tile_of(cell)) {
    case TILE_OPEN_BRIDGE_EW:
    case TILE_LEAVES_EW:
    case TILE_LEAVES_EW + 2:
        return TILE_BRIDGE_EW;
    case TILE_OPEN_BRIDGE_NS:
    case TILE_LEAVES_NS:
    case TILE_LEAVES_NS + 2:
        return TILE_BRIDGE_NS;
    default:
        return cell;
    }
}

unsigned burgh_joinable_sides(unsigned cell, burgh_kind route)
{
    if (tile_of(cell) < TILE_BRIDGE_EW)
        return 0;
    if (is_flexible(cell, route))
        return ALL_SIDES;
    unsigned sides = burgh_tile_sides((uint16_t)closed_bridge(cell), route);
    return !sides && route == BURGH_KIND_WIRE && (cell & BURGH_CONDUCTIVE) ? ALL_SIDES : sides;
}

static unsigned joined_route(const tile_draft *draft, int x, int y, burgh_kind route)
{
    unsigned sides = (burgh_joinable_sides(draft_at(draft, x, y - 1), route) & BURGH_SOUTH) >> 2 |
                     (burgh_joinable_sides(draft_at(draft, x + 1, y), route) & BURGH_WEST) >> 2 |
                     (burgh_joinable_sides(draft_at(draft, x, y + 1), route) & BURGH_NORTH) << 2 |
                     (burgh_joinable_sides(draft_at(draft, x - 1, y), route) & BURGH_EAST) << 2;
    return burgh_lone_route(route) + shapes[sides];
}

/* Woods too thin for any picture of an edge keep the one that they have. */
static unsigned joined_woods(const tile_draft *draft, int x, int y, unsigned cell)
{
    unsigned sides = 0;
    for (int side = 0; side < 4; side++) {
        int next_x = x + burgh_directions[side].x, next_y = y + burgh_directions[side].y;
        if (!on_map(draft->city, next_x, next_y) ||
            kind_of(draft_at(draft, next_x, next_y)) == BURGH_KIND_FOREST)
            sides |= 1U << side;
    }
    unsigned woods = woods_cell(sides, x, y);
    return woods ? woods : cell;
}

/* Whether a tile joins does not depend on its shape, so the order of the tiles does not matter. */
void burgh_join_draft(tile_draft *draft)
{
    burgh_mark_fringe(draft, false);
    for (draft_walk walk = start_walk(draft, draft->marked); walk_on(draft, &walk);) {
        unsigned cell = draft_at(draft, walk.x, walk.y), joined = cell;
        if (!tile_within(cell, TILE_WOODS_EDGE, TILE_RAIL_EW_OVER_ROAD - 1))
            continue;
        burgh_kind kind = kind_of(cell);
        if (kind == BURGH_KIND_FOREST)
            joined = joined_woods(draft, walk.x, walk.y, cell);
        else if (is_flexible(cell, kind))
            joined = joined_route(draft, walk.x, walk.y, kind);
        if (tile_of(joined) != tile_of(cell))
            draft_put(draft, walk.x, walk.y, joined);
    }
}
