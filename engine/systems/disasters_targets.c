/* Choosing the tile on which a disaster begins.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/disasters_targets.h"

#include "agents/agents.h"
#include "map/buildings.h"
#include "systems/figures.h"

enum { TRIES = 300, MONSTER_POLLUTION = 60 };

/* ---- Tests of a tile; one may move the place to where the disaster would begin ---- */

typedef bool (*tile_test)(const burgh_city *city, burgh_point *at);

static unsigned cell_at(const burgh_city *city, const burgh_point *at)
{
    return tile_at(city, at->x, at->y);
}

static bool can_break_out(unsigned cell)
{
    return !(cell & BURGH_CENTRE) && tile_within(cell, TILE_FIRST_HOUSE + 1, TILE_LAST_BUILDING - 1);
}

static bool can_be_lit(const burgh_city *city, burgh_point *at)
{
    unsigned cell = cell_at(city, at);
    return (cell & (BURGH_CENTRE | BURGH_FLAMMABLE)) == BURGH_FLAMMABLE &&
           tile_within(cell, TILE_WOODS_EDGE + 1, TILE_LAST_BUILDING - 1);
}

static bool is_open_water(const burgh_city *city, burgh_point *at)
{
    return (cell_at(city, at) & ~(unsigned)BURGH_BULLDOZABLE) == TILE_WATER;
}

static bool can_overflow(const burgh_city *city, burgh_point *at)
{
    enum { LOW_LYING = BURGH_FLAMMABLE | BURGH_BULLDOZABLE };
    if (!tile_within(cell_at(city, at), TILE_SHORE, TILE_WOODS_EDGE - 1))
        return false;
    for (int side = 0; side < 4; side++) {
        burgh_point bank = {at->x + burgh_directions[side].x, at->y + burgh_directions[side].y};
        unsigned cell = cell_at(city, &bank);
        if (on_map(city, bank.x, bank.y) && (cell == TILE_GROUND || (cell & LOW_LYING) == LOW_LYING)) {
            *at = bank;
            return true;
        }
    }
    return false;
}

/* ---- Searches ---- */

static bool try_tiles(const burgh_city *city, burgh_area area, tile_test test, burgh_dice *dice,
                      burgh_point *at)
{
    for (int tries = 0; tries < TRIES; tries++) {
        *at = random_tile(area, dice);
        if (test(city, at))
            return true;
    }
    return false;
}

/* An order is never refused for bad luck: when chance fails, every tile of the map is tried. */
static bool find_tile(const burgh_city *city, burgh_area area, tile_test test, burgh_dice *dice,
                      burgh_point *at)
{
    if (try_tiles(city, area, test, dice, at))
        return true;
    burgh_point start = random_tile(area, dice);
    for (int row = 0; row < city->height; row++) {
        int y = (start.y + row) % city->height;
        for (int column = 0, x = start.x; column < city->width;
             column++, x = x + 1 < city->width ? x + 1 : 0) {
            *at = (burgh_point){x, y};
            if (test(city, at))
                return true;
        }
    }
    return false;
}

static bool find_westernmost_reactor(const burgh_city *city, burgh_point *at)
{
    bool found = false;
    for (const burgh_sector *sector = city->sectors; sector < city->sectors + city->sector_count; sector++) {
        const int32_t *first = sector->buildings.first;
        burgh_point centre;
        for (int index = first[LIST_PLANTS]; index < first[LIST_PLANTS + 1]; index++) {
            if (find_reactor(city, sector, index, &centre) &&
                (!found || centre.x < at->x || (centre.x == at->x && centre.y < at->y))) {
                *at = centre;
                found = true;
            }
        }
    }
    return found;
}

/* One with buildings, if any has. */
static int random_district(const burgh_city *city, burgh_dice *dice)
{
    int chosen = draw_below(dice, city->district_count);
    for (int district = 0, settled = 0; district < city->district_count; district++)
        if (city->district_censuses[district].buildings && one_in(dice, ++settled))
            chosen = district;
    return chosen;
}

/* The tile of an area that answers to one of a classic map. */
static burgh_point scaled_to(burgh_area area, int classic_x, int classic_y)
{
    return (burgh_point){area.left + classic_x * (area.right - area.left) / BURGH_CLASSIC_WIDTH,
                         area.top + classic_y * (area.bottom - area.top) / BURGH_CLASSIC_HEIGHT};
}

static burgh_point middle_of_area(burgh_area area)
{
    return scaled_to(area, BURGH_CLASSIC_WIDTH / 2, BURGH_CLASSIC_HEIGHT / 2);
}

pollution_survey burgh_survey_pollution(const burgh_city *city, int district, burgh_dice *dice)
{
    burgh_area area = district_area(city, district);
    burgh_point peak = middle_of_area(area);
    int sum = 0, polluted = 0, highest = 0;
    for (int x = area.left; x < area.right; x += 2) {
        for (int y = area.top; y < area.bottom; y += 2) {
            int pollution = city->pollution[cell_index(city, x, y)];
            if (!pollution)
                continue;
            sum += pollution;
            polluted++;
            if (pollution > highest || (pollution == highest && one_in(dice, 4))) {
                highest = pollution;
                peak = (burgh_point){x, y};
            }
        }
    }
    return (pollution_survey){average(sum, polluted), peak};
}

/* For the disasters that need nothing on the ground. */
static burgh_point usual_place(const burgh_city *city, burgh_disaster disaster, int district,
                               burgh_dice *dice)
{
    burgh_area area = district_area(city, district);
    switch (disaster) {
    case BURGH_DISASTER_EARTHQUAKE: {
        burgh_point centre = {city->districts[district].centre_x, city->districts[district].centre_y};
        bool is_within =
            on_map(city, centre.x, centre.y) && district_at(city, centre.x, centre.y) == district;
        return is_within ? centre : middle_of_area(area);
    }
    case BURGH_DISASTER_TORNADO: {
        burgh_point classic = random_tile((burgh_area){27, 8, 98, 96}, dice);
        return scaled_to(area, classic.x, classic.y);
    }
    case BURGH_DISASTER_MONSTER:
        return scaled_to(area, 65, 51);
    default:
        return random_tile(area, dice);
    }
}

bool burgh_aim_random_disaster(const burgh_city *city, int district, burgh_dice *dice,
                               disaster_target *target)
{
    burgh_area area = district_area(city, district);
    burgh_point water;
    target->at = usual_place(city, target->disaster, district, dice);
    switch (target->disaster) {
    case BURGH_DISASTER_FIRE:
        return can_break_out(cell_at(city, &target->at));
    case BURGH_DISASTER_FLOOD:
        return try_tiles(city, area, can_overflow, dice, &target->at);
    case BURGH_DISASTER_MONSTER:
        return burgh_survey_pollution(city, district, dice).mean > MONSTER_POLLUTION &&
               try_tiles(city, area, is_open_water, dice, &water);
    default:
        return true;
    }
}

/* The nearest tile that can burn, so that a fire need not be aimed to the tile. */
static bool find_fuel(const burgh_city *city, burgh_point *at)
{
    enum { REACH = 2 };
    for (int distance = 0; distance <= REACH; distance++)
        for (int dy = -distance; dy <= distance; dy++)
            for (int side = -1; side <= 1; side += 2) {
                burgh_point near = {at->x + side * (distance - magnitude(dy)), at->y + dy};
                if (tile_at(city, near.x, near.y) & BURGH_FLAMMABLE) {
                    *at = near;
                    return true;
                }
            }
    return false;
}

static bool aim_at_place(const burgh_city *city, disaster_target *target)
{
    burgh_point *at = &target->at;
    unsigned cell = cell_at(city, at);
    switch (target->disaster) {
    case BURGH_DISASTER_FIRE:
        return find_fuel(city, at);
    case BURGH_DISASTER_FLOOD:
        return cell == TILE_GROUND || cell & BURGH_FLAMMABLE || kind_of(cell) == BURGH_KIND_RUBBLE ||
               can_overflow(city, at);
    case BURGH_DISASTER_MELTDOWN:
        return burgh_find_centre(city, at->x, at->y, at) && tile_of(cell_at(city, at)) == TILE_NUCLEAR;
    default:
        return true;
    }
}

static bool needs_agent(burgh_disaster disaster)
{
    return disaster == BURGH_DISASTER_TORNADO || disaster == BURGH_DISASTER_MONSTER ||
           disaster == BURGH_DISASTER_CRASH || disaster == BURGH_DISASTER_BOMB;
}

bool burgh_aim_ordered_disaster(const burgh_city *city, const burgh_point *at, burgh_dice *dice,
                                disaster_target *target)
{
    if (needs_agent(target->disaster) && !has_room_for_agent(city))
        return false;
    if (at) {
        target->at = *at;
        target->is_placed = true;
        return aim_at_place(city, target);
    }
    int district = random_district(city, dice);
    switch (target->disaster) {
    case BURGH_DISASTER_FIRE:
        return find_tile(city, district_area(city, district), can_be_lit, dice, &target->at);
    case BURGH_DISASTER_FLOOD:
        return find_tile(city, district_area(city, district), can_overflow, dice, &target->at);
    case BURGH_DISASTER_MELTDOWN:
        return find_westernmost_reactor(city, &target->at);
    default:
        target->at = usual_place(city, target->disaster, district, dice);
        return true;
    }
}
