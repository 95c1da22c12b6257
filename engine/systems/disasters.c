/* The odds of disasters, and what each does as it begins.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/disasters.h"

#include "agents/agents.h"
#include "map/write.h"
#include "systems/disasters_targets.h"
#include "systems/hazards.h"

enum {
    LEAST_STRIKES = 300, /* of an earthquake on a classic map */
    MOST_STRIKES = 1000,
    STRIKES_A_FIRE = 4,
    FALLOUT_DRAWS = 200,
    FALLOUT_REACH_X = 20,
    FALLOUT_REACH_Y = 15,
};

/* ---- Striking ---- */

static void overwrite(burgh_city *city, burgh_point at, unsigned cell)
{
    if (tile_at(city, at.x, at.y) & BURGH_CENTRE)
        burgh_wreck_building(city, at.x, at.y);
    burgh_write_tile(city, at.x, at.y, cell);
}

static void shake(burgh_city *city, burgh_area area, burgh_dice *dice)
{
    int tiles = (area.right - area.left) * (area.bottom - area.top);
    int strikes = draw_between(dice, LEAST_STRIKES, MOST_STRIKES) * tiles /
                  (BURGH_CLASSIC_WIDTH * BURGH_CLASSIC_HEIGHT);
    for (int strike = 0; strike < strikes; strike++) {
        burgh_point at = random_tile(area, dice);
        unsigned cell = tile_at(city, at.x, at.y);
        if (!(cell & BURGH_CENTRE) && tile_within(cell, TILE_FIRST_LOT, TILE_LAST_BUILDING))
            burgh_write_tile(city, at.x, at.y,
                             strike % STRIKES_A_FIRE ? random_rubble(dice) : random_fire(dice));
    }
}

static void melt_down(burgh_city *city, burgh_point centre, burgh_dice *dice)
{
    burgh_raise(city, BURGH_EVENT_BUILDING_LOST, centre.x - 1, centre.y - 1, BURGH_KIND_NUCLEAR);
    for (int dy = -1; dy <= 2; dy++) {
        for (int dx = -1; dx <= 2; dx++) {
            burgh_write_tile(city, centre.x + dx, centre.y + dy, random_fire(dice));
            if ((dx == -1 || dx == 2) && (dy == -1 || dy == 2))
                burgh_start_explosion(city, centre.x + dx, centre.y + dy);
        }
    }
    burgh_area fallout = {centre.x - FALLOUT_REACH_X, centre.y - FALLOUT_REACH_Y,
                          centre.x + FALLOUT_REACH_X + 1, centre.y + FALLOUT_REACH_Y + 1};
    for (int draw = 0; draw < FALLOUT_DRAWS; draw++) {
        burgh_point at = random_tile(fallout, dice);
        if (!on_map(city, at.x, at.y))
            continue;
        unsigned cell = tile_at(city, at.x, at.y);
        if (cell == TILE_GROUND || (cell & (BURGH_CENTRE | BURGH_FLAMMABLE)) == BURGH_FLAMMABLE)
            burgh_write_tile(city, at.x, at.y, TILE_RADIATION);
    }
}

/* Unless it is given a place, a tornado, monster or crash makes use of an agent that is already there. */
static void strike(burgh_city *city, const disaster_target *target, burgh_dice *dice)
{
    burgh_point at = target->at;
    int district = district_at(city, at.x, at.y);
    city->disasters_begun++;
    switch (target->disaster) {
    case BURGH_DISASTER_FIRE:
        burgh_raise(city, BURGH_EVENT_FIRE, at.x, at.y, 0);
        overwrite(city, at, random_fire(dice));
        break;
    case BURGH_DISASTER_FLOOD:
        burgh_raise(city, BURGH_EVENT_FLOOD, at.x, at.y, 0);
        overwrite(city, at, TILE_FLOOD);
        city->districts[district].flood_cycles = city->rules[RULE_FLOOD_CYCLES];
        break;
    case BURGH_DISASTER_EARTHQUAKE:
        burgh_raise(city, BURGH_EVENT_EARTHQUAKE, at.x, at.y, 0);
        shake(city, district_area(city, district), dice);
        break;
    case BURGH_DISASTER_TORNADO:
        if (target->is_placed || !burgh_rouse_tornado(city, district))
            burgh_start_tornado(city, at);
        break;
    case BURGH_DISASTER_MONSTER: {
        burgh_point goal = burgh_survey_pollution(city, district, dice).peak;
        if (target->is_placed || !burgh_rouse_monster(city, district, goal))
            burgh_start_monster(city, at, goal);
        break;
    }
    case BURGH_DISASTER_MELTDOWN:
        burgh_raise(city, BURGH_EVENT_MELTDOWN, at.x, at.y, 0);
        melt_down(city, at, dice);
        break;
    case BURGH_DISASTER_CRASH:
        if (target->is_placed || !burgh_down_plane(city, district)) {
            burgh_raise(city, BURGH_EVENT_CRASH, at.x, at.y, BURGH_AGENT_PLANE);
            burgh_start_explosion(city, at.x, at.y);
        }
        break;
    case BURGH_DISASTER_BOMB:
        burgh_raise(city, BURGH_EVENT_BOMB, at.x, at.y, 0);
        burgh_start_explosion(city, at.x, at.y);
        break;
    }
}

/* ---- By order ---- */

static burgh_dice dice_for_order(const burgh_city *city)
{
    return dice_for(dice_key(city, DICE_DISASTER), city->disasters_begun);
}

burgh_status burgh_plan_disaster(const burgh_city *city, burgh_disaster disaster, const burgh_point *at)
{
    burgh_dice dice = dice_for_order(city);
    disaster_target target = {.disaster = disaster};
    return burgh_aim_ordered_disaster(city, at, &dice, &target) ? BURGH_OK : BURGH_NO_TARGET;
}

void burgh_start_disaster(burgh_city *city, burgh_disaster disaster, const burgh_point *at)
{
    burgh_dice dice = dice_for_order(city);
    disaster_target target = {.disaster = disaster};
    if (burgh_aim_ordered_disaster(city, at, &dice, &target))
        strike(city, &target, &dice);
}

/* ---- By chance ---- */

/* Mean cycles between disasters in a district, and between meltdowns of a plant, by level. */
static const uint32_t disaster_intervals[] = {481, 241, 61};
static const uint32_t meltdown_intervals[] = {30001, 20001, 10001};

static bool is_unlucky(const burgh_city *city, uint32_t roll, const uint32_t *intervals)
{
    return (uint64_t)roll * (intervals[city->level] * 100) >> 32 < (uint32_t)city->rules[RULE_DISASTER_RATE];
}

static void befall(burgh_city *city, int district, burgh_dice dice)
{
    /* A ninth share comes to nothing. */
    static const burgh_disaster shares[] = {
        BURGH_DISASTER_FIRE,    BURGH_DISASTER_FIRE,       BURGH_DISASTER_FLOOD,   BURGH_DISASTER_FLOOD,
        BURGH_DISASTER_TORNADO, BURGH_DISASTER_EARTHQUAKE, BURGH_DISASTER_MONSTER, BURGH_DISASTER_MONSTER};
    int share = draw_below(&dice, COUNT_OF(shares) + 1);
    if (share == COUNT_OF(shares))
        return;
    disaster_target target = {.disaster = shares[share]};
    if (burgh_aim_random_disaster(city, district, &dice, &target))
        strike(city, &target, &dice);
}

static void roll_meltdowns(burgh_city *city, const burgh_sector *sector, uint32_t key)
{
    /* Backwards, since a plant that melts down leaves the list. */
    const int32_t *first = sector->buildings.first;
    for (int index = first[LIST_PLANTS + 1] - 1; index >= first[LIST_PLANTS];
         index = lesser(index, first[LIST_PLANTS + 1]) - 1) {
        uint32_t plant = sector->buildings.place[index];
        disaster_target target = {.disaster = BURGH_DISASTER_MELTDOWN};
        if (is_unlucky(city, roll_for(key, plant), meltdown_intervals) &&
            find_reactor(city, sector, index, &target.at)) {
            burgh_dice dice = dice_for(key, plant);
            strike(city, &target, &dice);
        }
    }
}

void burgh_roll_disasters(burgh_city *city)
{
    for (int district = 0; district < city->district_count; district++)
        city->districts[district].flood_cycles -= city->districts[district].flood_cycles > 0;
    if (!city->disasters)
        return;
    uint32_t key = dice_key(city, DICE_DISASTER_ODDS);
    for (int district = 0; district < city->district_count; district++)
        if (city->district_censuses[district].buildings &&
            is_unlucky(city, roll_for(key, (uint32_t)district), disaster_intervals))
            befall(city, district, dice_for(key, (uint32_t)district));
    if (city->census.buildings[BURGH_KIND_NUCLEAR])
        for (int sector = 0; sector < city->sector_count; sector++)
            roll_meltdowns(city, &city->sectors[sector], key);
}
