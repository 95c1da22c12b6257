/* Zones grow and decline: all of a sector's are assessed, and then those that change are rebuilt.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/growth.h"

#include "kernels/kernels.h"
#include "map/buildings.h"
#include "map/stale.h"
#include "systems/construction.h"
#include "systems/systems.h"

typedef enum { STAY, GROW, DECLINE, BECOME_CIVIC } zone_change;

/* An intent is a slot in the lists, above a spot, above a change. */
enum { SLOT_SHIFT = 16, SPOT_SHIFT = 2 };

static inline int intent_spot(uint32_t intent)
{
    return (int)(intent >> SPOT_SHIFT) % SECTOR_TILES;
}

/* Compiled anew for each kind of zone. */
#define SPECIALISED __attribute__((always_inline)) static inline

/* ---- Deciding ---- */

/* Which way a zone's dice fall cannot be predicted, so this is arithmetic rather than branches. */
SPECIALISED zone_change assess(const burgh_city *city, const building_lists *lists, int zone, int slot,
                               uint32_t key)
{
    int x = place_x(lists->place[slot]), y = place_y(lists->place[slot]),
        population = population_in(lists->odds[slot]);
    uint32_t roll = roll_for(key, lists->place[slot]);
    bool travelled = (roll & TRIP_ROLL) < (lists->odds[slot] & TRIP_ODDS);
    if (travelled & !lists->access[slot])
        return DECLINE;

    /* Both chances are in 65536ths. The roll's high bits were low enough to pick the zone: stretched over
     * what they could have been, they are an even draw below MOST_CHANCE_OF_CHANGE. */
    unsigned centre = tile_at(city, x, y);
    int score = city->demand[zone] + site_score(city, zone, x, y);
    score = centre & BURGH_POWERED ? score : UNPOWERED_SCORE;
    int growth = (score > -SCORE_BAND) * (6388 + score),
        decline = (score < SCORE_BAND) * (population > 0) * (6387 - score);
    int draw = (int)((roll >> 15) * (tile_of(centre) == TILE_VACANT_RESIDENTIAL ? 1 : ASSESSMENT_ODDS) / 2);

    /* A shop whose trip failed cannot grow. */
    if (zone == SHOPS && travelled & (draw < growth + decline) &&
        !city->kernels->trip_succeeds(city, lists->access[slot], roll))
        growth = 0;
    bool grows = draw < growth, declines = !grows & (draw < growth + ((65536 - growth) * decline >> 16));
    bool is_civic = (zone == HOMES) & (population == 0) & (roll % 4 == 0);
    bool has_room = !limits_on_growth(city, zone, x, y, population);
    return (zone_change)((grows & is_civic) * BECOME_CIVIC | (grows & has_room) * GROW | declines * DECLINE);
}

SPECIALISED void decide(const burgh_city *city, burgh_sector *sector, int zone)
{
    const building_lists *lists = &sector->buildings;
    uint32_t key = zone_dice_key(city), slots[MAX_BUILDINGS + MAX_LANES];
    int picked = city->kernels->pick_zones(lists, (building_list)zone, key, slots), count = 0;
    for (int i = 0; i < picked; i++) {
        uint32_t place = lists->place[slots[i]], spot = (uint32_t)spot_of(place_x(place), place_y(place));
        zone_change change = assess(city, lists, zone, (int)slots[i], key);
        sector->intents[count] = slots[i] << SLOT_SHIFT | spot << SPOT_SHIFT | change;
        count += change != STAY;
    }
    sector->intent_count = count;
}

/* ---- Committing ---- */

static void commit(burgh_city *city, burgh_sector *sector, uint32_t intent)
{
    int x = spot_x(sector, intent_spot(intent)), y = spot_y(sector, intent_spot(intent));
    zone_change change = intent % (1 << SPOT_SHIFT);
    /* On a malformed map, an overlapping zone may just have been built over this one. */
    unsigned centre = tile_at(city, x, y);
    int zone = (int)kind_of(centre) - BURGH_KIND_RESIDENTIAL;
    if (!(centre & BURGH_CENTRE) || zone < HOMES || zone > FACTORIES)
        return;
    sector->buildings.likely_slot = (int32_t)(intent >> SLOT_SHIFT);
    burgh_dice dice = dice_for(dice_key(city, DICE_BUILDING), place_of(x, y));
    if (change == BECOME_CIVIC)
        burgh_found_civic_building(city, x, y);
    else
        burgh_resize_zone(city, zone, x, y, change == GROW ? 1 : -1, &dice);
}

/* Whether a change stays within its sector and can be seen by no other sector's decisions: the zone is
 * whole and away from the border, and if it is a shop, no trip's destination comes or goes. */
SPECIALISED bool is_local(const burgh_city *city, const burgh_sector *sector, int zone, uint32_t intent)
{
    enum { BORDER = 2 + SPREAD_REACH }; /* to a neighbour that shares a house, and then its density */
    int x = spot_x(sector, intent_spot(intent)), y = spot_y(sector, intent_spot(intent));
    bool local = ((unsigned)(x - sector->x - BORDER) < SECTOR_SIDE - 2 * BORDER) &
                 ((unsigned)(y - sector->y - BORDER) < SECTOR_SIDE - 2 * BORDER) &
                 (intent % (1 << SPOT_SHIFT) != BECOME_CIVIC) &
                 (zone != SHOPS || zone_level(zone, tile_at(city, x, y)) > 1);
    for (int lot = 0; lot < ZONE_TILES; lot++) {
        unsigned cell = tile_at(city, x + lot % 3 - 1, y + lot / 3 - 1);
        unsigned flags = lot == ZONE_TILES / 2 ? BURGH_CONDUCTIVE | BURGH_CENTRE : BURGH_CONDUCTIVE;
        local &= (int)kind_of(cell) == BURGH_KIND_RESIDENTIAL + zone;
        local &= (cell & (BURGH_CONDUCTIVE | BURGH_CENTRE)) == flags;
        local &= zone != SHOPS || tile_of(cell) > TILE_VACANT_COMMERCIAL;
    }
    return local;
}

/* On a large map most changes are made at once, on many threads, while their tiles are still in the cache. */
SPECIALISED void decide_and_commit_locally(burgh_city *city, burgh_sector *sector, int zone)
{
    decide(city, sector, zone);
    if (city->sector_count == 1 || sector->intent_count == 0)
        return;
    sector->held.is_holding = true;
    int left = 0;
    for (int i = 0; i < sector->intent_count; i++)
        if (is_local(city, sector, zone, sector->intents[i]))
            commit(city, sector, sector->intents[i]);
        else
            sector->intents[left++] = sector->intents[i];
    sector->intent_count = left;
}

static void commit_the_rest(burgh_city *city, burgh_sector *sector)
{
    if (sector->held.is_holding)
        burgh_release_census(city, sector);
    for (int i = 0; i < sector->intent_count; i++)
        commit(city, sector, sector->intents[i]);
    sector->intent_count = 0;
}

/* ---- The three phases ---- */

static void decide_homes(burgh_city *city, burgh_sector *sector)
{
    decide_and_commit_locally(city, sector, HOMES);
}

static void decide_shops(burgh_city *city, burgh_sector *sector)
{
    decide_and_commit_locally(city, sector, SHOPS);
}

static void decide_factories(burgh_city *city, burgh_sector *sector)
{
    decide_and_commit_locally(city, sector, FACTORIES);
}

bool burgh_grow_homes(burgh_city *city)
{
    return each_sector(city, decide_homes, IN_ANY_ORDER) && each_sector(city, commit_the_rest, IN_MAP_ORDER);
}

bool burgh_grow_shops(burgh_city *city)
{
    return each_sector(city, decide_shops, IN_ANY_ORDER) && each_sector(city, commit_the_rest, IN_MAP_ORDER);
}

bool burgh_grow_factories(burgh_city *city)
{
    return each_sector(city, decide_factories, IN_ANY_ORDER) &&
           each_sector(city, commit_the_rest, IN_MAP_ORDER);
}

/* ---- The layer that shows recent growth ---- */

static void fade_growth(burgh_city *city, burgh_sector *sector)
{
    typedef int16_t blocks __attribute__((vector_size(16), may_alias));
    for (int y = sector->first_row / 4 * 8; y < 2 * sector->end_row; y += 8) {
        blocks *growth = (blocks *)&city->growth[block_index(city, sector->x, sector->y + y)];
        for (int half = 0; half < 2; half++)
            growth[half] += (growth[half] > 0) - (growth[half] < 0); /* true is -1 */
    }
}

bool burgh_fade_growth(burgh_city *city)
{
    return city->age % 5 || each_sector(city, fade_growth, IN_ANY_ORDER);
}
