/* Every kind that can be built or can grow, listed once.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/kinds.h"

#include "core/city.h"

_Static_assert(BURGH_KIND_COUNT <= TRAIT_KIND + 1,
               "a tile's traits, and a command's subjects, hold 32 kinds");
_Static_assert(WIDEST_BUILDING <= MAP_MARGIN + 2, "a building on the edge is read beyond it");

const kind_facts burgh_kinds[BURGH_KIND_COUNT] = {
    [BURGH_KIND_PARK] = {.price = RULE_PARK_PRICE},
    [BURGH_KIND_ROAD] = {.price = RULE_ROAD_PRICE},
    [BURGH_KIND_RAIL] = {.price = RULE_RAIL_PRICE},
    [BURGH_KIND_WIRE] = {.price = RULE_WIRE_PRICE},
    [BURGH_KIND_RESIDENTIAL] = {TILE_VACANT_RESIDENTIAL, 3, LIST_RESIDENTIAL, .price = RULE_ZONE_PRICE},
    [BURGH_KIND_COMMERCIAL] = {TILE_VACANT_COMMERCIAL, 3, LIST_COMMERCIAL, .price = RULE_ZONE_PRICE},
    [BURGH_KIND_INDUSTRIAL] = {TILE_VACANT_INDUSTRIAL, 3, LIST_INDUSTRIAL, .price = RULE_ZONE_PRICE},
    [BURGH_KIND_HOSPITAL] = {TILE_HOSPITAL, 3, LIST_CIVIC, .repair_period = 16, .density_seed = 128,
                             .value = 400},
    [BURGH_KIND_CHURCH] = {TILE_CHURCH, 3, LIST_CIVIC, .repair_period = 16, .density_seed = 192},
    [BURGH_KIND_FIRE_STATION] = {TILE_FIRE_STATION, 3, LIST_STATIONS, RULE_STATION_PRICE, 8, .value = 1000},
    [BURGH_KIND_POLICE_STATION] = {TILE_POLICE_STATION, 3, LIST_STATIONS, RULE_STATION_PRICE, 8,
                                   .value = 1000},
    [BURGH_KIND_STADIUM] = {TILE_STADIUM, 4, LIST_VENUES, RULE_STADIUM_PRICE, 16, .value = 3000},
    [BURGH_KIND_SEAPORT] = {TILE_SEAPORT, 4, LIST_VENUES, RULE_SEAPORT_PRICE, 16, .value = 5000},
    [BURGH_KIND_AIRPORT] = {TILE_AIRPORT, 6, LIST_VENUES, RULE_AIRPORT_PRICE, 8, .value = 10000},
    [BURGH_KIND_COAL] = {TILE_COAL, 4, LIST_PLANTS, RULE_COAL_PRICE, 8, .value = 3000},
    [BURGH_KIND_NUCLEAR] = {TILE_NUCLEAR, 4, LIST_PLANTS, RULE_NUCLEAR_PRICE, 8, .value = 6000},
};

int burgh_centre_tile(burgh_kind kind)
{
    return (unsigned)kind < BURGH_KIND_COUNT ? burgh_kinds[kind].centre : 0;
}

int32_t burgh_kind_side(burgh_kind kind)
{
    return burgh_centre_tile(kind) ? burgh_kinds[kind].side : 1;
}

burgh_kind burgh_building_kind(unsigned centre)
{
    int tile = tile_of(centre);
    burgh_kind kind = kind_of(centre);
    /* From apartments to factories, every ninth tile is a centre. */
    bool is_zone =
        tile_within(centre, TILE_APARTMENTS, TILE_SEAPORT - 9) && (tile - TILE_APARTMENTS) % 9 == 0;
    bool is_centre = is_zone || tile == TILE_FULL_STADIUM || (tile && tile == burgh_kinds[kind].centre);
    return is_centre ? kind : BURGH_KIND_OTHER;
}
