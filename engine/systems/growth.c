/* Zones grow and decline: each is assessed on the city as the phase found it, and then all are changed.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/growth.h"

#include "kernels/kernels.h"
#include "systems/construction.h"
#include "systems/systems.h"

/* An intent is a spot above one of these. */
typedef enum { STAY, GROW, DECLINE, BECOME_CIVIC } zone_change;
enum { CHANGE_BITS = 2 };

/* ---- Deciding ---- */

static inline zone_change assess(const burgh_city *city, const building_lists *lists, int zone, int slot,
                                 uint32_t key)
{
    int x = place_x(lists->place[slot]), y = place_y(lists->place[slot]),
        population = population_in(lists->odds[slot]);
    uint32_t roll = roll_for(key, lists->place[slot]);
    bool travelled = (roll & TRIP_ROLL) < (lists->odds[slot] & TRIP_ODDS);
    if (travelled && !lists->access[slot])
        return DECLINE;

    /* Both chances are in 65536ths. The roll's high bits were low enough to pick the zone: stretched over
     * what they could have been, they are an even draw below MOST_CHANCE_OF_CHANGE. */
    unsigned centre = tile_at(city, x, y);
    int score = has_power(centre) ? city->demand[zone] + site_score(city, zone, x, y) : UNPOWERED_SCORE;
    int growth = score > -SCORE_BAND ? 6388 + score : 0, decline = score < SCORE_BAND ? 6387 - score : 0;
    int draw = (int)((roll >> 15) * (tile_of(centre) == TILE_VACANT_RESIDENTIAL ? 1 : ASSESSMENT_ODDS) / 2);

    /* A shop whose trip failed cannot grow. */
    if (zone == SHOPS && travelled && !city->kernels->trip_succeeds(city, lists->access[slot], roll))
        growth = 0;
    if (draw >= growth)
        return population && draw < growth + ((65536 - growth) * decline >> 16) ? DECLINE : STAY;
    if (zone == HOMES && population == 0 && roll % 4 == 0)
        return BECOME_CIVIC;
    return limit_on_growth(city, zone, x, y, population) < 0 ? GROW : STAY;
}

static inline void decide(burgh_city *city, burgh_sector *sector, int zone)
{
    const building_lists *lists = &sector->buildings;
    uint32_t key = zone_dice_key(city), slots[MAX_BUILDINGS + MAX_LANES];
    int picked = city->kernels->pick_zones(lists, (building_list)zone, key, slots), count = 0;
    for (int i = 0; i < picked; i++) {
        uint32_t place = lists->place[slots[i]];
        zone_change change = assess(city, lists, zone, (int)slots[i], key);
        sector->intents[count] = (uint16_t)(spot_of(place_x(place), place_y(place)) << CHANGE_BITS | change);
        count += change != STAY;
    }
    sector->intent_count = count;
}

/* ---- Committing ---- */

static inline void commit(burgh_city *city, burgh_sector *sector, int zone)
{
    uint32_t key = dice_key(city, DICE_BUILDING);
    for (int i = 0; i < sector->intent_count; i++) {
        int spot = sector->intents[i] >> CHANGE_BITS, x = spot_x(sector, spot), y = spot_y(sector, spot);
        zone_change change = sector->intents[i] % (1 << CHANGE_BITS);
        /* On a malformed map, an overlapping zone may just have been built over this one. */
        unsigned centre = tile_at(city, x, y);
        if (!(centre & BURGH_CENTRE) || (int)kind_of(centre) != BURGH_KIND_RESIDENTIAL + zone)
            continue;
        burgh_dice dice = dice_for(key, place_of(x, y));
        if (change == BECOME_CIVIC)
            burgh_found_civic_building(city, x, y);
        else
            burgh_resize_zone(city, zone, x, y, change == GROW ? 1 : -1, &dice);
    }
    sector->intent_count = 0;
}

/* ---- The three phases ---- */

/* Residential growth is phase 3, and the others follow. */
static int zone_of_phase(const burgh_city *city)
{
    return (int)(city->step % BURGH_PHASES_A_CYCLE) - 3;
}

static void decide_homes(burgh_city *city, burgh_sector *sector)
{
    decide(city, sector, HOMES);
}

static void decide_shops(burgh_city *city, burgh_sector *sector)
{
    decide(city, sector, SHOPS);
}

static void decide_factories(burgh_city *city, burgh_sector *sector)
{
    decide(city, sector, FACTORIES);
}

static void commit_zones(burgh_city *city, burgh_sector *sector)
{
    if (sector->intent_count)
        commit(city, sector, zone_of_phase(city));
}

bool burgh_grow_homes(burgh_city *city)
{
    return each_sector(city, decide_homes, IN_ANY_ORDER) && each_sector(city, commit_zones, IN_MAP_ORDER);
}

bool burgh_grow_shops(burgh_city *city)
{
    return each_sector(city, decide_shops, IN_ANY_ORDER) && each_sector(city, commit_zones, IN_MAP_ORDER);
}

bool burgh_grow_factories(burgh_city *city)
{
    return each_sector(city, decide_factories, IN_ANY_ORDER) && each_sector(city, commit_zones, IN_MAP_ORDER);
}

/* ---- The layer that shows recent growth ---- */

static void fade_growth(burgh_city *city, burgh_sector *sector)
{
    for (int row = sector->first_row / 4; row < divide_up(sector->end_row, 4); row++) {
        int16_t *growth = &city->growth[block_index(city, sector->x, sector->y + 8 * row)];
        for (int column = 0; column < SECTOR_BLOCKS; column++)
            growth[column] = (int16_t)(growth[column] - (growth[column] > 0) + (growth[column] < 0));
    }
}

bool burgh_fade_growth(burgh_city *city)
{
    return city->age % 5 || each_sector(city, fade_growth, IN_ANY_ORDER);
}
