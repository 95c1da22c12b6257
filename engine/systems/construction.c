/* What growth and decline do to a zone's tiles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/construction.h"

#include "map/write.h"
#include "systems/growth.h"

enum {
    LOT_FLAGS = BUILDING_FLAGS | BURGH_BULLDOZABLE,
    HOUSE_DESIGNS = 3, /* of each grade */
    GROWTH_A_HOUSE = 4,
    GROWTH_A_LEVEL = 32,
};

bool burgh_has_hazard(const burgh_city *city, int x, int y, int side)
{
    if (!city->census.hazards)
        return false;
    for (int dy = -1; dy < side - 1; dy++)
        for (int dx = -1; dx < side - 1; dx++)
            if (tile_within(tile_at(city, x + dx, y + dy), TILE_FLOOD, TILE_BRIDGE_EW - 1))
                return true;
    return false;
}

void burgh_rebuild_zone(burgh_city *city, int x, int y, int centre)
{
    if (!burgh_has_hazard(city, x, y, 3))
        burgh_write_building(city, x, y, 3, (unsigned)centre | BURGH_BULLDOZABLE);
}

static int grade_at(const burgh_city *city, int x, int y)
{
    int appeal = appeal_at(city, x, y);
    return (appeal >= 30) + (appeal >= 80) + (appeal >= 150);
}

/* A road, or any terrain but bare ground. */
static inline int is_frontage(unsigned cell)
{
    return (cell != TILE_GROUND) & (tile_of(cell) < TILE_CABLE_NS - 1);
}

/* On the free lot with the most frontage. A later lot wins a tie one time in eight. */
static void add_house(burgh_city *city, int x, int y, burgh_dice *dice)
{
    int stride = city->tile_stride, best = -1, best_merit = -1;
    int ties = draw_below(dice, 1 << 3 * ZONE_TILES); /* three bits for each lot */
#pragma GCC unroll 9
    for (int lot = 0; lot < ZONE_TILES; lot++) {
        const uint16_t *at = &city->tiles[tile_index(city, x + lot % 3 - 1, y + lot / 3 - 1)];
        bool is_there = on_map(city, x + lot % 3 - 1, y + lot / 3 - 1), is_bare = tile_of(*at) == TILE_GROUND;
        bool is_lot = tile_within(*at, TILE_FIRST_LOT, TILE_FIRST_HOUSE - 1);
        bool is_free = (lot != ZONE_TILES / 2) & is_there & (is_bare | is_lot);
        int merit =
            is_frontage(at[-stride]) + is_frontage(at[-1]) + is_frontage(at[1]) + is_frontage(at[stride]);
        int wins = -(is_free & (merit + ((ties >> 3 * lot & 7) == 0) > best_merit));
        best += (lot - best) & wins;
        best_merit += (merit - best_merit) & wins;
    }
    int house = TILE_FIRST_HOUSE + HOUSE_DESIGNS * grade_at(city, x, y) + draw_below(dice, HOUSE_DESIGNS);
    if (best >= 0)
        burgh_write_tile(city, x + best % 3 - 1, y + best / 3 - 1, (unsigned)house | LOT_FLAGS);
}

/* The first in column order. */
static void remove_house(burgh_city *city, int x, int y)
{
    unsigned houses = 0;
    for (int lot = 0; lot < ZONE_TILES; lot++)
        houses |= (unsigned)tile_within(tile_at(city, x + lot / 3 - 1, y + lot % 3 - 1), TILE_FIRST_HOUSE,
                                        TILE_LAST_HOUSE)
                  << lot;
    if (!houses)
        return;
    int dx = __builtin_ctz(houses) / 3 - 1, dy = __builtin_ctz(houses) % 3 - 1;
    burgh_write_tile(city, x + dx, y + dy, (unsigned)(TILE_VACANT_RESIDENTIAL + dx + 3 * dy) | LOT_FLAGS);
}

/* The centre goes last, so that the houses are counted once. */
static void break_into_houses(burgh_city *city, int x, int y, burgh_dice *dice)
{
    int first_design = TILE_FIRST_HOUSE + HOUSE_DESIGNS * grade_at(city, x, y);
    for (int lot = 0; lot < ZONE_TILES; lot++)
        if (lot != ZONE_TILES / 2)
            burgh_write_tile(city, x + lot % 3 - 1, y + lot / 3 - 1,
                             (unsigned)(first_design + draw_below(dice, HOUSE_DESIGNS)) | LOT_FLAGS);
    burgh_write_tile(city, x, y, TILE_VACANT_RESIDENTIAL | BURGH_CENTRE | LOT_FLAGS);
}

void burgh_resize_zone(burgh_city *city, int zone, int x, int y, int change, burgh_dice *dice)
{
    int level = zone_level(zone, tile_at(city, x, y));
    if (zone == HOMES && level == 0 && (change < 0 || zone_population(city, HOMES, x, y) < MOST_HOUSES)) {
        if (change > 0)
            add_house(city, x, y, dice);
        else
            remove_house(city, x, y);
        add_growth(city, x, y, change * GROWTH_A_HOUSE);
        return;
    }
    level = clamp(level + change, 0, top_level(zone));
    if (zone == HOMES && level == 0)
        break_into_houses(city, x, y, dice);
    else
        burgh_rebuild_zone(
            city, x, y,
            zone_centre(zone, level, zone == FACTORIES ? draw_below(dice, 2) : grade_at(city, x, y)));
    add_growth(city, x, y, change * GROWTH_A_LEVEL);
}

void burgh_found_civic_building(burgh_city *city, int x, int y)
{
    burgh_district *district = &city->districts[district_at(city, x, y)];
    if (district->hospital_need > 0) {
        district->hospital_need = 0;
        burgh_rebuild_zone(city, x, y, TILE_HOSPITAL);
    } else if (district->church_need > 0) {
        district->church_need = 0;
        burgh_rebuild_zone(city, x, y, TILE_CHURCH);
    }
}
