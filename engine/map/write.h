/* The one way to change a tile, which keeps all derived data current.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_WRITE_H
#define BURGH_MAP_WRITE_H

#include "core/city.h"

/* Writes a cell; off the map, it does nothing. BURGH_POWERED is not the caller's to give: a tile keeps it
 * for as long as it conducts, until the next power phase. A centre flag is dropped if another centre
 * shares the 2 x 2 cell, which only a malformed map can ask for. Roads must be plain (see plain_road). */
void burgh_write_tile(burgh_city *city, int x, int y, unsigned cell);

/* Writes `side` x `side` consecutive tiles, so that x,y gets `centre`, with BURGH_CENTRE. All cells get
 * BUILDING_FLAGS; the centre also keeps the other flags that it is given. */
void burgh_write_building(burgh_city *city, int x, int y, int side, unsigned centre);

/* For the power phase: turns BURGH_POWERED on or off. */
void burgh_switch_tile(burgh_city *city, int x, int y);

/* A new map is filled without any upkeep of derived data, by placing tiles on the map as above or by copying
 * them in, and then adopted whole. Adopting fails on a cell that no write could have left. It leaves the
 * layers unmarked: follow it with burgh_stale_everything. */
void burgh_place_tile(burgh_city *city, int x, int y, unsigned cell);
bool burgh_adopt_tiles(burgh_city *city, bool may_show_cars);

/* An open drawbridge, or a closed one with a channel beside it. */
static inline bool is_drawbridge(const burgh_city *city, int x, int y)
{
    unsigned cell = tile_at(city, x, y);
    if (!is_bridge(cell))
        return false;
    return is_open_bridge(cell) ||
           (cell & 1 ? tile_at(city, x + 1, y) : tile_at(city, x, y - 1)) == TILE_CHANNEL;
}

#endif
