/* The tile catalogue: what each tile number is, and what it does to its surroundings.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_TILES_H
#define BURGH_MAP_TILES_H

#include "burgh.h"

/* A `cell` here is a word of the map: a tile number and its flags. A cell of a layer is 2 x 2 tiles. */

enum {
    TILE_GROUND = 0,
    TILE_WATER = 2,
    TILE_CHANNEL = 4, /* water that ships follow */
    TILE_SHORE = 5,
    TILE_WOODS_EDGE = 21,
    TILE_WOODS = 37,
    TILE_PARK = 40,
    TILE_RUBBLE = 44,
    TILE_FLOOD = 48,
    TILE_RADIATION = 52,
    TILE_FIRE = 56,
    /* The map keeps roads in these plain shapes; their cars come from the road-picture layer. */
    TILE_BRIDGE_EW = 64,
    TILE_BRIDGE_NS = 65,
    TILE_ROAD = 66,
    TILE_ROAD_EW_UNDER_WIRE = 77,
    TILE_ROAD_NS_UNDER_WIRE = 78,
    TILE_OPEN_BRIDGE_EW = 79,
    TILE_LIGHT_TRAFFIC = 80,
    TILE_OPEN_BRIDGE_NS = 95,
    TILE_HEAVY_TRAFFIC = 144,
    TILE_CABLE_NS = 208,
    TILE_CABLE_EW = 209,
    TILE_WIRE = 210,
    TILE_RAIL_EW_UNDER_WIRE = 221,
    TILE_RAIL_NS_UNDER_WIRE = 222,
    TILE_TUNNEL_EW = 224,
    TILE_TUNNEL_NS = 225,
    TILE_RAIL = 226,
    TILE_RAIL_EW_OVER_ROAD = 237,
    TILE_RAIL_NS_OVER_ROAD = 238,
    TILE_FIRST_LOT = 240,
    TILE_FIRST_HOUSE = 249,
    TILE_LAST_HOUSE = 260,
    /* Buildings go by their centre tile. */
    TILE_VACANT_RESIDENTIAL = 244,
    TILE_APARTMENTS = 265,
    TILE_HOSPITAL = 409,
    TILE_CHURCH = 418,
    TILE_VACANT_COMMERCIAL = 427,
    TILE_VACANT_INDUSTRIAL = 616,
    TILE_FACTORIES = 625,
    TILE_SEAPORT = 698,
    TILE_AIRPORT = 716,
    TILE_COAL = 750,
    TILE_FIRE_STATION = 765,
    TILE_POLICE_STATION = 774,
    TILE_STADIUM = 784,
    TILE_FULL_STADIUM = 800,
    TILE_NUCLEAR = 816,
    TILE_LAST_BUILDING = 826,
    /* Parts of buildings, and pictures that stand in for them. */
    TILE_RADAR = 711,
    TILE_LEAVES_EW = 828,
    TILE_FOUNTAIN = 840,
    TILE_BLAST = 860,
    TILE_LATE_BLAST = 864,
    TILE_COAL_SMOKE = 916,
    TILE_MATCH_NORTH = 932,
    TILE_MATCH_SOUTH = 940,
    TILE_LEAVES_NS = 948,
    TILE_LAST_CLASSIC = 955,

    BUILDING_FLAGS = BURGH_CONDUCTIVE | BURGH_FLAMMABLE,
};

/* A tile's traits. */
enum {
    TRAIT_KIND = 0x1F, /* a burgh_kind */
    TRAIT_PASSABLE = 1 << 5,
    TRAIT_ROAD = 1 << 6, /* takes traffic marks, and is billed as road */
    TRAIT_SHOWS_CARS = 1 << 7,
    TRAIT_RAIL = 1 << 8,       /* billed as rail */
    TRAIT_NATURAL = 1 << 9,    /* raises land value */
    TRAIT_DEVELOPED = 1 << 10, /* has a land value */
    TRAIT_HAZARD = 1 << 11,    /* acts in the last phase: fire, flood, radiation, blast */
    TRAIT_GOAL_SHIFT = 12,     /* three bits: a destination for trips from homes, shops, factories */
    TRAIT_GOALS = 7 << TRAIT_GOAL_SHIFT,
    TRAIT_CHANNEL = 1 << 15,
    TRAIT_EMISSION_SHIFT = 16, /* eight bits of pollution */
    TRAIT_EMISSION = 0xFF << TRAIT_EMISSION_SHIFT,
    TRAIT_HOUSE = 1 << 24,
    TRAIT_CHIMNEY = 1 << 25, /* of a factory, cold or smoking */
};

extern const uint32_t burgh_tile_traits[BURGH_TILE_COUNT];

static inline int tile_of(unsigned cell)
{
    return (int)(cell & BURGH_TILE_MASK);
}
static inline uint32_t traits_of(unsigned cell)
{
    return burgh_tile_traits[tile_of(cell)];
}
static inline burgh_kind kind_of(unsigned cell)
{
    return (burgh_kind)(traits_of(cell) & TRAIT_KIND);
}

static inline bool tile_within(unsigned cell, int first, int last)
{
    return (unsigned)(tile_of(cell) - first) <= (unsigned)(last - first);
}

static inline bool is_bridge(unsigned cell)
{
    return (traits_of(cell) & TRAIT_ROAD) && !(cell & BURGH_FLAMMABLE);
}

static inline bool is_plant(unsigned cell)
{
    return (cell & BURGH_CENTRE) && (tile_of(cell) == TILE_COAL || tile_of(cell) == TILE_NUCLEAR);
}

static inline bool conducts(unsigned cell)
{
    return (cell & BURGH_CONDUCTIVE) || is_plant(cell);
}

static inline bool is_open_bridge(unsigned cell)
{
    return tile_of(cell) == TILE_OPEN_BRIDGE_EW || tile_of(cell) == TILE_OPEN_BRIDGE_NS;
}

/* For a building's centre. */
static inline bool has_power(unsigned cell)
{
    return (cell & BURGH_POWERED) || is_plant(cell);
}

/* What a centre tile is to the model. A stray centre flag on any other tile gives OTHER, which is inert. */
burgh_kind burgh_building_kind(unsigned centre);
/* The centre tile of a new building of this kind; 0 if the kind is no building. */
int burgh_centre_tile(burgh_kind kind);

/* A road without its cars, as the map keeps it; any other cell as it is. */
static inline uint16_t plain_road(unsigned cell)
{
    bool has_cars = tile_within(cell, TILE_LIGHT_TRAFFIC, TILE_CABLE_NS - 1) && (cell & 15) != 15;
    unsigned plain = (cell & ~(unsigned)(BURGH_TILE_MASK | BURGH_ANIMATED)) | TILE_BRIDGE_EW | (cell & 15);
    return (uint16_t)(has_cars ? plain : cell);
}

/* Values of the road-picture layer: what to add to a plain road's tile number. */
enum {
    PICTURE_EMPTY = 0,
    PICTURE_LIGHT = TILE_LIGHT_TRAFFIC - TILE_BRIDGE_EW,
    PICTURE_HEAVY = TILE_HEAVY_TRAFFIC - TILE_BRIDGE_EW,
};

/* A road emits two of these under light traffic, and three under heavy. */
enum { ROAD_EMISSION_UNIT = 25 };

/* A cell of the map as users see it. */
static inline uint16_t with_cars(unsigned cell, unsigned picture)
{
    bool shows = picture != PICTURE_EMPTY && tile_within(cell, TILE_BRIDGE_EW, TILE_ROAD_NS_UNDER_WIRE);
    return (uint16_t)(shows ? (cell + picture) | BURGH_ANIMATED : cell);
}

enum { NORTH_SOUTH = BURGH_NORTH | BURGH_SOUTH, EAST_WEST = BURGH_EAST | BURGH_WEST };

/* North, east, south, west. */
extern const burgh_point burgh_directions[4];

#endif
