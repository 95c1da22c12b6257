/* The pictures at the edges of water and woods.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_TERRAIN_EDGES_H
#define BURGH_MAP_TERRAIN_EDGES_H

#include "map/tiles.h"

/* `sides` are those on which the water or the woods go on; beyond the map, they do. */

/* Where the open ground is, in eighths clockwise from north; -1 if no picture shows it. */
static inline int edge_facing(unsigned sides)
{
    static const int16_t facings[16] = {-1, 4, 6, 5, 0, -1, 7, 6, 2, 3, -1, 4, 1, 2, 0, -1};
    return facings[sides];
}

/* A wet tile: shore, or open water where no shore fits. */
static inline unsigned shore_cell(unsigned sides, int x, int y)
{
    int facing = edge_facing(sides);
    return facing < 0 ? TILE_WATER : (unsigned)(TILE_SHORE + 2 * facing + ((x + y) & 1)) | BURGH_BULLDOZABLE;
}

/* 0 where woods are too thin for any picture. */
static inline unsigned woods_cell(unsigned sides, int x, int y)
{
    enum { SURROUNDED = 15, SECOND_SET = 8 };
    int facing = edge_facing(sides);
    if (facing < 0 && sides != SURROUNDED)
        return 0;
    int tile = facing < 0 ? TILE_WOODS : TILE_WOODS_EDGE + facing + ((x + y) & 1 ? 0 : SECOND_SET);
    return (unsigned)tile | BURGH_FLAMMABLE | BURGH_BULLDOZABLE;
}

#endif
