/* Fire, flood, radiation and blasts. Only those that were there when the phase began act in it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/hazards.h"

#include "agents/agents.h"
#include "map/write.h"
#include "map/zones.h"
#include "systems/systems.h"

void burgh_wreck_building(burgh_city *city, int x, int y)
{
    burgh_kind kind = burgh_building_kind(tile_at(city, x, y));
    int reach = greater(burgh_kind_side(kind) - 2, 1);
    add_growth(city, x, y, -20);
    for (int dy = -1; dy <= reach; dy++)
        for (int dx = -1; dx <= reach; dx++) {
            unsigned cell = tile_at(city, x + dx, y + dy);
            if (traits_of(cell) & TRAIT_DEVELOPED)
                burgh_write_tile(city, x + dx, y + dy, cell | BURGH_BULLDOZABLE);
        }
    burgh_raise(city, BURGH_EVENT_BUILDING_LOST, x - 1, y - 1, kind);
}

static void catch_fire(burgh_city *city, int x, int y, burgh_dice *dice)
{
    unsigned cell = tile_at(city, x, y);
    if (!(cell & BURGH_FLAMMABLE))
        return;
    if (cell & BURGH_CENTRE) {
        burgh_wreck_building(city, x, y);
        if (tile_of(cell) > TILE_FACTORIES)
            burgh_start_explosion(city, x, y);
    }
    burgh_write_tile(city, x, y, (unsigned)(TILE_FIRE + draw_below(dice, 4)) | BURGH_ANIMATED);
}

static void go_under(burgh_city *city, int x, int y, burgh_dice *dice)
{
    unsigned cell = tile_at(city, x, y);
    if (!(cell & BURGH_FLAMMABLE) && cell != TILE_GROUND &&
        !tile_within(cell, TILE_RUBBLE - 1, TILE_FLOOD - 1))
        return;
    if (cell & BURGH_CENTRE)
        burgh_wreck_building(city, x, y);
    burgh_write_tile(city, x, y, (unsigned)(TILE_FLOOD + draw_below(dice, 3)));
}

/* Each neighbour has dice of its own, so what happens on one side does not change the luck of another. */
static inline void spread(burgh_city *city, int x, int y, const burgh_dice *dice, burgh_rule per_mille,
                          void (*strike)(burgh_city *city, int x, int y, burgh_dice *dice))
{
    for (int way = 0; way < 4; way++) {
        burgh_dice own = dice_for(~dice->key, (uint32_t)way);
        if (draw_below(&own, 1000) < city->rules[per_mille])
            strike(city, x + burgh_directions[way].x, y + burgh_directions[way].y, &own);
    }
}

static void burn(burgh_city *city, int x, int y, burgh_dice *dice)
{
    if (!one_in(dice, 4))
        return;
    spread(city, x, y, dice, RULE_FIRE_SPREAD, catch_fire);
    int cover = city->fire_cover[block_index(city, x, y)];
    if (one_in(dice, cover > 100 ? 2 : cover > 20 ? 3 : cover > 0 ? 4 : 11))
        burgh_write_tile(city, x, y, random_rubble(dice));
}

static void flow(burgh_city *city, int x, int y, burgh_dice *dice)
{
    if (city->districts[district_at(city, x, y)].flood_cycles > 0)
        spread(city, x, y, dice, RULE_FLOOD_SPREAD, go_under);
    else if (one_in(dice, 16))
        burgh_write_tile(city, x, y, TILE_GROUND);
}

static void muster(burgh_city *city, burgh_sector *sector)
{
    (void)city;
    set_copy(&sector->acting_hazards, &sector->hazards);
}

static void act(burgh_city *city, burgh_sector *sector)
{
    uint32_t key = dice_key(city, DICE_HAZARDS);
    for (int spot = -1;
         sector->acting_hazards.count && (spot = set_next(&sector->acting_hazards, spot)) >= 0;) {
        int x = spot_x(sector, spot), y = spot_y(sector, spot);
        unsigned cell = tile_at(city, x, y);
        burgh_dice dice = dice_for(key, place_of(x, y));
        if (kind_of(cell) == BURGH_KIND_FIRE)
            burn(city, x, y, &dice);
        else if (kind_of(cell) == BURGH_KIND_FLOOD)
            flow(city, x, y, &dice);
        else if (kind_of(cell) == BURGH_KIND_RADIATION && one_in(&dice, city->rules[RULE_RADIATION_LIFE]))
            burgh_write_tile(city, x, y, TILE_GROUND);
        else if (kind_of(cell) == BURGH_KIND_BLAST)
            burgh_write_tile(city, x, y,
                             tile_of(cell) < TILE_LATE_BLAST ? cell + (TILE_LATE_BLAST - TILE_BLAST)
                                                             : random_rubble(&dice));
    }
}

bool burgh_spread_hazards(burgh_city *city)
{
    return !holds(city, city->census.hazards > 0) ||
           (each_sector(city, muster, IN_MAP_ORDER) && each_sector(city, act, IN_MAP_ORDER));
}
