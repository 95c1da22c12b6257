/* The plane of moves: in one byte, all that a trip needs to know about a tile.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_MOVES_H
#define BURGH_MAP_MOVES_H

#include "core/city.h"

/* The byte is 0 unless the tile is passable. A walker is a place above a byte of the same layout, which
 * says what it may do and what it seeks, so one AND tells what it finds. */
enum {
    MOVE_ON_ROAD = 1,
    MOVE_WAY_SHIFT = 1, /* four bits, as BURGH_NORTH to BURGH_WEST: the neighbour is passable */
    MOVE_WAYS = 15 << MOVE_WAY_SHIFT,
    MOVE_GOAL_SHIFT = 5, /* three bits: a neighbour is a destination from homes, shops, factories */
    MOVE_GOALS = 7 << MOVE_GOAL_SHIFT,
    WALKER_PLACE_SHIFT = 8,
};

static inline uint8_t moves_from(const burgh_city *city, int x, int y)
{
    uint32_t own = traits_of(tile_at(city, x, y));
    if (!(own & TRAIT_PASSABLE))
        return 0;
    const uint32_t around[4] = {traits_of(tile_at(city, x, y - 1)), traits_of(tile_at(city, x + 1, y)),
                                traits_of(tile_at(city, x, y + 1)), traits_of(tile_at(city, x - 1, y))};
    uint32_t moves = own & TRAIT_ROAD ? MOVE_ON_ROAD : 0;
    for (int way = 0; way < 4; way++) {
        moves |= (uint32_t)((around[way] & TRAIT_PASSABLE) != 0) << (MOVE_WAY_SHIFT + way);
        moves |= (around[way] & TRAIT_GOALS) >> (TRAIT_GOAL_SHIFT - MOVE_GOAL_SHIFT);
    }
    return (uint8_t)moves;
}

/* Only the lists of zones seek anything. */
static inline uint32_t walker_at(int x, int y, building_list list)
{
    uint32_t goal = 1U << MOVE_GOAL_SHIFT << list & MOVE_GOALS;
    return place_of(x, y) << WALKER_PLACE_SHIFT | goal | MOVE_WAYS | MOVE_ON_ROAD;
}

#endif
