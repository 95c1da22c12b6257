/* In a shortage, power spreads outwards from all plants at once until it runs out.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "systems/power/grids.h"

enum { TILES_A_UNIT_OF_WORK = 256 };

/* Takes one unit for a tile and queues it, if it conducts, is still dark, and there is a unit left. The
 * queue can fill only where plants overlap. */
static inline void reach(burgh_city *city, int x, int y)
{
    power_summary *power = &city->power;
    if (!on_map(city, x, y))
        return;
    sector_wiring *wiring = &sector_at(city, x, y)->wiring;
    int word = spot_of(x, y) >> 6;
    uint64_t bit = UINT64_C(1) << (x & 63);
    if (!(wiring->labelled[word] & ~wiring->reached[word] & bit) ||
        power->queue_count == power->queue_capacity)
        return;
    if (city->rules[RULE_POWER_POOLED] ? --power->unspent < 0 : --grid_at(city, x, y)->unspent < 0)
        return;
    wiring->reached[word] |= bit;
    uint32_t end = power->queue_head + power->queue_count++;
    city->power_queue[end < power->queue_capacity ? end : end - power->queue_capacity] = place_of(x, y);
}

static void start_sharing(burgh_city *city)
{
    city->power.unspent = city->power.surveyed_supply;
    city->power.queue_head = city->power.queue_count = 0;
}

/* A grid's root comes no later than its plants, so it is ready when they are reached. */
static void start_at_plants(burgh_city *city, burgh_sector *sector)
{
    sector_wiring *wiring = &sector->wiring;
    memset(wiring->reached, 0, sizeof wiring->reached);
    for (grid_piece *piece = wiring->pieces; piece < wiring->pieces + wiring->piece_count; piece++)
        piece->unspent = (int32_t)lesser64(piece->grid_supply, piece->grid_load);
    const building_lists *lists = &sector->buildings;
    for (int slot = lists->first[LIST_PLANTS]; slot < lists->first[LIST_PLANTS + 1]; slot++) {
        int x = place_x(lists->place[slot]), y = place_y(lists->place[slot]);
        if (is_short(city, grid_at(city, x, y)))
            reach(city, x, y);
    }
}

static bool spread_finishes(burgh_city *city)
{
    power_summary *power = &city->power;
    for (int tiles = 0; tiles < TILES_A_UNIT_OF_WORK && power->queue_count; tiles++) {
        uint32_t place = city->power_queue[power->queue_head];
        power->queue_head = power->queue_head + 1 < power->queue_capacity ? power->queue_head + 1 : 0;
        power->queue_count--;
        for (int way = 0; way < 4; way++)
            reach(city, place_x(place) + burgh_directions[way].x, place_y(place) + burgh_directions[way].y);
    }
    return power->queue_count == 0;
}

bool burgh_share_shortage(burgh_city *city)
{
    return once(city, start_sharing) && each_sector(city, start_at_plants, IN_MAP_ORDER) &&
           burgh_repeat_pass(city, spread_finishes);
}
