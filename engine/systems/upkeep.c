/* Roads and rails wear out when they are underfunded, and buildings mend themselves.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/buildings.h"
#include "map/write.h"
#include "systems/economy/parts.h"
#include "systems/hazards.h"
#include "systems/systems.h"

static unsigned worn_out(unsigned cell, burgh_dice *dice)
{
    bool over_water = traits_of(cell) & TRAIT_ROAD ? (cell & 15) < 2 || (cell & 15) == 15
                                                   : tile_within(cell, TILE_TUNNEL_EW, TILE_TUNNEL_NS);
    return over_water ? TILE_WATER : random_rubble(dice);
}

/* A tile's chance is (31 - E) / 16384, with E the effect in 32nds: one strike on a sector for each. */
static void wear_routes(burgh_city *city, const burgh_sector *sector)
{
    int effect = classic_road_effect(city);
    if (effect >= 30)
        return;
    burgh_dice dice = dice_for(dice_key(city, DICE_WEAR), place_of(sector->x, sector->y));
    for (int strike = effect; strike < 31; strike++) {
        int spot = draw_below(&dice, SECTOR_TILES), x = spot_x(sector, spot), y = spot_y(sector, spot);
        unsigned cell = on_map(city, x, y) ? tile_at(city, x, y) : TILE_GROUND;
        burgh_dice debris = dice_for(dice.key, place_of(x, y));
        if ((traits_of(cell) & (TRAIT_ROAD | TRAIT_RAIL)) && !(cell & BURGH_CONDUCTIVE))
            burgh_write_tile(city, x, y, worn_out(cell, &debris));
    }
}

/* Rubble and hazards stay: only land that has been cleared or built over is mended. */
static void mend(burgh_city *city, int x, int y, int centre, int side)
{
    for (int dy = -1; dy < side - 1; dy++)
        for (int dx = -1; dx < side - 1; dx++) {
            unsigned cell = tile_at(city, x + dx, y + dy);
            if (!(cell & (BURGH_CENTRE | BURGH_ANIMATED)) &&
                !tile_within(cell, TILE_RUBBLE, TILE_BRIDGE_EW - 1))
                burgh_write_tile(city, x + dx, y + dy, (unsigned)(centre + dx + side * dy) | BUILDING_FLAGS);
        }
}

static void mend_buildings(burgh_city *city, burgh_sector *sector)
{
    for (int spot = -1; (spot = set_next(&sector->unmended, spot)) >= 0;) {
        int x = spot_x(sector, spot), y = spot_y(sector, spot);
        unsigned centre = tile_at(city, x, y);
        burgh_kind kind = centre & BURGH_CENTRE ? burgh_building_kind(centre) : BURGH_KIND_OTHER;
        unsigned period = burgh_kinds[kind].repair_period;
        if (period && classic_time(city) % period)
            continue;
        set_put(&sector->unmended, spot, false);
        if (period && tile_of(centre) != TILE_FULL_STADIUM)
            mend(city, x, y, tile_of(centre), burgh_kind_side(kind));
    }
}

static void keep_up(burgh_city *city, burgh_sector *sector)
{
    wear_routes(city, sector);
    if (classic_time(city) % QUICKEST_REPAIR == 0)
        mend_buildings(city, sector);
    if (sector->drawbridges.count)
        burgh_work_drawbridges(city, sector);
}

bool burgh_run_upkeep(burgh_city *city)
{
    return each_sector(city, keep_up, IN_MAP_ORDER);
}
