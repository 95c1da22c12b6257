/* How a zone's tiles show its level, grade and population, and the odds that follow.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_ZONES_H
#define BURGH_MAP_ZONES_H

#include "core/city.h"

enum {
    ZONE_TILES = 9,
    MOST_HOUSES = 8,
    /* In 65536ths: no score gives an assessed zone a higher chance of growing or declining. */
    MOST_CHANCE_OF_CHANGE = 12288,
    ASSESSMENT_ODDS = 8, /* one cycle in this many; houses are assessed in each */
};

/* These take HOMES, SHOPS or FACTORIES as `zone`. Level 0 is a vacant zone, or houses. */
static inline int top_level(int zone)
{
    return zone == SHOPS ? 5 : 4;
}

static inline int vacant_centre(int zone)
{
    return zone == HOMES   ? TILE_VACANT_RESIDENTIAL
           : zone == SHOPS ? TILE_VACANT_COMMERCIAL
                           : TILE_VACANT_INDUSTRIAL;
}

static inline int first_built_centre(int zone)
{
    return zone == HOMES ? TILE_APARTMENTS : vacant_centre(zone) + ZONE_TILES;
}

static inline int zone_centre(int zone, int level, int grade)
{
    return level ? first_built_centre(zone) + ZONE_TILES * (top_level(zone) * grade + level - 1)
                 : vacant_centre(zone);
}

static inline int zone_level(int zone, unsigned centre)
{
    unsigned design = (unsigned)(tile_of(centre) - first_built_centre(zone)) / ZONE_TILES;
    return tile_of(centre) == vacant_centre(zone) ? 0 : (int)(zone == SHOPS ? design % 5 : design % 4) + 1;
}

static inline int zone_grade(int zone, unsigned centre)
{
    return greater(0, tile_of(centre) - first_built_centre(zone)) / ZONE_TILES / top_level(zone);
}

/* In census units. */
static inline int level_population(int zone, int level)
{
    return zone == HOMES ? 8 + 8 * level : level;
}

/* For the zone whose centre is at x,y. */
static inline int zone_population(const burgh_city *city, int zone, int x, int y)
{
    int level = zone_level(zone, tile_at(city, x, y));
    if (zone != HOMES || level)
        return level_population(zone, level);
    int houses = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            houses += tile_within(tile_at(city, x + dx, y + dy), TILE_FIRST_HOUSE, TILE_LAST_HOUSE);
    return houses;
}

/* One roll a cycle serves all of a zone's decisions. It makes a trip if the roll's low 15 bits are below
 * the low 16 bits of its odds, and may change if the roll's top byte is below that of its odds. The byte
 * between holds its population. */
enum { TRIP_ROLL = 0x7FFF, TRIP_ODDS = 0xFFFF, POPULATION_SHIFT = 16, CHANGE_SHIFT = 24 };

static inline uint32_t zone_odds(int zone, int population, bool is_houses)
{
    unsigned trips_in_36 = (unsigned)lesser(36, zone == HOMES ? population : 6 * population);
    unsigned change = MOST_CHANCE_OF_CHANGE / 256 / (is_houses ? 1 : ASSESSMENT_ODDS);
    return change << CHANGE_SHIFT | (unsigned)population << POPULATION_SHIFT |
           trips_in_36 * (TRIP_ROLL + 1) / 36;
}

static inline int population_in(uint32_t odds)
{
    return (int)(odds >> POPULATION_SHIFT & 0xFF);
}

/* Display only. */
static inline void add_growth(burgh_city *city, int x, int y, int amount)
{
    int16_t *growth = &city->growth[block_index(city, x, y)];
    *growth = (int16_t)clamp(*growth + amount, -200, 200);
}

#endif
