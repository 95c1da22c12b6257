/* The tile catalogue.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/tiles.h"

#include "core/numbers.h"

const burgh_point burgh_directions[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

enum {
    NATURAL = TRAIT_NATURAL,
    BUILT = TRAIT_DEVELOPED,
    ROAD = BURGH_KIND_ROAD | BUILT | TRAIT_PASSABLE | TRAIT_ROAD,
    RAIL = BURGH_KIND_RAIL | BUILT,
    FROM_HOMES = 1 << TRAIT_GOAL_SHIFT,
    FROM_SHOPS = 2 << TRAIT_GOAL_SHIFT,
    FROM_FACTORIES = 4 << TRAIT_GOAL_SHIFT,
    DWELLING = BUILT | FROM_SHOPS | FROM_FACTORIES,
    WORKPLACE = BUILT | FROM_HOMES | FROM_SHOPS,
    AMENITY = BUILT | FROM_HOMES,
    EMITS = 1 << TRAIT_EMISSION_SHIFT,
    FACTORY = BURGH_KIND_INDUSTRIAL | WORKPLACE | 50 * EMITS,
};

/* Some destinations begin or end within a building: the classic model draws the lines there. */
const uint32_t burgh_tile_traits[BURGH_TILE_COUNT] = {
    [0] = BURGH_KIND_LAND,
    [1] = BURGH_KIND_LAND | NATURAL,
    [2 ... 3] = BURGH_KIND_WATER | NATURAL,
    [4] = BURGH_KIND_WATER | NATURAL | TRAIT_CHANNEL,
    [5 ... 20] = BURGH_KIND_SHORE | NATURAL,
    [21 ... 39] = BURGH_KIND_FOREST | NATURAL,
    [40 ... 43] = BURGH_KIND_PARK | NATURAL,
    [44 ... 47] = BURGH_KIND_RUBBLE,
    [48 ... 51] = BURGH_KIND_FLOOD | TRAIT_HAZARD,
    [52 ... 55] = BURGH_KIND_RADIATION | TRAIT_HAZARD | 255 * EMITS,
    [56] = BURGH_KIND_FIRE | TRAIT_HAZARD | 255 * EMITS,
    [57 ... 63] = BURGH_KIND_FIRE | TRAIT_HAZARD | 90 * EMITS,
    [64 ... 78] = ROAD | TRAIT_SHOWS_CARS,
    [79] = ROAD,
    [80 ... 143] = ROAD | 50 * EMITS,
    [144 ... 207] = ROAD | 75 * EMITS,
    [208 ... 220] = BURGH_KIND_WIRE | BUILT,
    [221 ... 222] = RAIL | TRAIT_PASSABLE,
    [223] = BURGH_KIND_OTHER | BUILT,
    [224 ... 238] = RAIL | TRAIT_PASSABLE | TRAIT_RAIL,
    [239] = RAIL | TRAIT_RAIL,
    [240 ... 248] = BURGH_KIND_RESIDENTIAL | BUILT,
    [249 ... 260] = BURGH_KIND_RESIDENTIAL | DWELLING | TRAIT_HOUSE,
    [261 ... 404] = BURGH_KIND_RESIDENTIAL | DWELLING,
    [405 ... 413] = BURGH_KIND_HOSPITAL | DWELLING,
    [414 ... 422] = BURGH_KIND_CHURCH | DWELLING,
    [423] = BURGH_KIND_COMMERCIAL | WORKPLACE | FROM_FACTORIES,
    [424 ... 611] = BURGH_KIND_COMMERCIAL | WORKPLACE,
    [612 ... 620] = BURGH_KIND_INDUSTRIAL | WORKPLACE,
    [621] = FACTORY | TRAIT_CHIMNEY,
    [622 ... 640] = FACTORY,
    [641] = FACTORY | TRAIT_CHIMNEY,
    [642 ... 648] = FACTORY,
    [649] = FACTORY | TRAIT_CHIMNEY,
    [650 ... 675] = FACTORY,
    [676] = FACTORY | TRAIT_CHIMNEY,
    [677 ... 685] = FACTORY,
    [686] = FACTORY | TRAIT_CHIMNEY,
    [687 ... 692] = FACTORY,
    [693 ... 698] = BURGH_KIND_SEAPORT | WORKPLACE | 100 * EMITS,
    [699 ... 708] = BURGH_KIND_SEAPORT | AMENITY | 100 * EMITS,
    [709 ... 744] = BURGH_KIND_AIRPORT | AMENITY | 100 * EMITS,
    [745 ... 760] = BURGH_KIND_COAL | AMENITY | 100 * EMITS,
    [761 ... 769] = BURGH_KIND_FIRE_STATION | AMENITY,
    [770 ... 778] = BURGH_KIND_POLICE_STATION | AMENITY,
    [779 ... 810] = BURGH_KIND_STADIUM | AMENITY,
    [811 ... 816] = BURGH_KIND_NUCLEAR | AMENITY,
    [817 ... 826] = BURGH_KIND_NUCLEAR | BUILT,
    [827] = BURGH_KIND_OTHER | BUILT,
    [828 ... 831] = BURGH_KIND_ROAD | BUILT,
    [832 ... 839] = BURGH_KIND_AIRPORT | BUILT,
    [840 ... 843] = BURGH_KIND_PARK | BUILT,
    [844 ... 851] = BURGH_KIND_OTHER | BUILT,
    [852 ... 859] = BURGH_KIND_INDUSTRIAL | BUILT | TRAIT_CHIMNEY,
    [860 ... 867] = BURGH_KIND_BLAST | BUILT | TRAIT_HAZARD,
    [868 ... 883] = BURGH_KIND_OTHER | BUILT,
    [884 ... 915] = BURGH_KIND_INDUSTRIAL | BUILT | TRAIT_CHIMNEY,
    [916 ... 931] = BURGH_KIND_COAL | BUILT,
    [932 ... 947] = BURGH_KIND_STADIUM | BUILT,
    [948 ... 951] = BURGH_KIND_ROAD | BUILT,
    [952 ... 955] = BURGH_KIND_NUCLEAR | BUILT,
    [956 ... 1023] = BURGH_KIND_OTHER | BUILT,
};

burgh_kind burgh_tile_kind(uint16_t cell)
{
    return kind_of(cell);
}

uint32_t burgh_tile_sides(uint16_t cell, burgh_kind route)
{
    static const uint8_t shapes[] = {EAST_WEST, NORTH_SOUTH, 3, 6, 12, 9, 11, 7, 14, 13, 15};
    static const struct {
        uint16_t tile;
        uint8_t sides[3]; /* road, rail, wire */
    } fixed[] = {
        {TILE_BRIDGE_EW, {EAST_WEST, 0, 0}},
        {TILE_BRIDGE_NS, {NORTH_SOUTH, 0, 0}},
        {TILE_TUNNEL_EW, {0, EAST_WEST, 0}},
        {TILE_TUNNEL_NS, {0, NORTH_SOUTH, 0}},
        {TILE_CABLE_EW, {0, 0, EAST_WEST}},
        {TILE_CABLE_NS, {0, 0, NORTH_SOUTH}},
        {TILE_ROAD_EW_UNDER_WIRE, {EAST_WEST, 0, NORTH_SOUTH}},
        {TILE_ROAD_NS_UNDER_WIRE, {NORTH_SOUTH, 0, EAST_WEST}},
        {TILE_RAIL_EW_UNDER_WIRE, {0, EAST_WEST, NORTH_SOUTH}},
        {TILE_RAIL_NS_UNDER_WIRE, {0, NORTH_SOUTH, EAST_WEST}},
        {TILE_RAIL_EW_OVER_ROAD, {NORTH_SOUTH, EAST_WEST, 0}},
        {TILE_RAIL_NS_OVER_ROAD, {EAST_WEST, NORTH_SOUTH, 0}},
    };
    static const int first_shape[] = {TILE_ROAD, TILE_RAIL, TILE_WIRE};

    int tile = tile_of(plain_road(cell));
    unsigned which = (unsigned)route - BURGH_KIND_ROAD;
    if (which >= (unsigned)COUNT_OF(first_shape) ||
        !tile_within(tile, TILE_BRIDGE_EW, TILE_RAIL_NS_OVER_ROAD))
        return 0;
    if (tile_within(tile, first_shape[which], first_shape[which] + COUNT_OF(shapes) - 1))
        return shapes[tile - first_shape[which]];
    for (int i = 0; i < COUNT_OF(fixed); i++)
        if (fixed[i].tile == tile)
            return fixed[i].sides[which];
    return 0;
}

/* The loop that an animated part of a building enters; any other tile as it is. */
static int loop_entered_from(int tile)
{
    static const uint16_t entries[][2] = {
        {621, 852}, {641, 884}, {644, 888}, {649, 892}, {650, 896}, {676, 900}, {677, 904}, {686, 908},
        {689, 912}, {711, 832}, {747, 916}, {748, 920}, {751, 924}, {752, 928}, {820, 952},
    };
    for (int i = 0; i < COUNT_OF(entries); i++)
        if (entries[i][0] == tile)
            return entries[i][1];
    return tile;
}

uint16_t burgh_tile_frame(uint16_t cell, uint32_t frame)
{
    static const struct {
        uint16_t first, last, length;
    } loops[] = {{56, 63, 8},   {832, 839, 8}, {840, 843, 4}, {844, 859, 8},
                 {860, 867, 4}, {884, 931, 4}, {932, 947, 8}, {952, 955, 4}};

    uint32_t tile = (uint32_t)tile_of(cell);
    if (tile_within(tile, TILE_LIGHT_TRAFFIC, TILE_CABLE_NS - 1)) {
        /* Four frames of sixteen shapes, which run backwards. */
        uint32_t within = (tile - TILE_LIGHT_TRAFFIC) % 64;
        return (uint16_t)(tile - within + (within - 16 * frame) % 64);
    }
    tile = (uint32_t)loop_entered_from((int)tile);
    for (int i = 0; i < COUNT_OF(loops); i++)
        if (tile_within(tile, loops[i].first, loops[i].last)) {
            uint32_t within = (tile - loops[i].first) % loops[i].length;
            return (uint16_t)(tile - within + (within + frame) % loops[i].length);
        }
    return (uint16_t)tile;
}
