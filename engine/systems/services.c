/* What buildings do other than grow: smoke, matches, radar, vehicles, and closing when spare.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/agents.h"
#include "map/write.h"
#include "systems/construction.h"
#include "systems/systems.h"

enum { MOVING_PART = BUILDING_FLAGS | BURGH_ANIMATED, CLOSING_ODDS = 21 };

/* Smoke pollutes less than the tile that it stands in for. Most idle tiles differ from the cold one, so
 * after a blackout a factory stays smokeless until it is rebuilt. */
static void tend_chimney(burgh_city *city, int x, int y, unsigned centre)
{
    static const struct {
        int16_t centre, dx, cold, smoking, idle;
    } chimneys[] = {{625, -1, 621, 852, 621},
                    {643, 1, 641, 888, 644},
                    {652, 0, 649, 896, 650},
                    {679, 0, 676, 904, 677},
                    {688, 1, 686, 912, 689}};
    for (int i = 0; i < COUNT_OF(chimneys); i++) {
        if (chimneys[i].centre != tile_of(centre))
            continue;
        unsigned top = tile_at(city, x + chimneys[i].dx, y - 1);
        bool is_smoking = (traits_of(top) & TRAIT_CHIMNEY) && tile_of(top) > TILE_LAST_BUILDING;
        if (has_power(centre) && tile_of(top) == chimneys[i].cold)
            burgh_write_tile(city, x + chimneys[i].dx, y - 1, (unsigned)chimneys[i].smoking | MOVING_PART);
        else if (!has_power(centre) && is_smoking)
            burgh_write_tile(city, x + chimneys[i].dx, y - 1, (unsigned)chimneys[i].idle | BUILDING_FLAGS);
    }
}

static void tend_smoke(burgh_city *city, burgh_sector *sector)
{
    for (int spot = -1; sector->untended.count && (spot = set_next(&sector->untended, spot)) >= 0;) {
        set_put(&sector->untended, spot, false);
        int x = spot_x(sector, spot), y = spot_y(sector, spot);
        unsigned centre = tile_at(city, x, y);
        if (is_plant(centre) && tile_of(centre) == TILE_COAL)
            for (int stack = 0; stack < 4; stack++)
                burgh_write_tile(city, x + 1 + stack % 2, y - 1 + stack / 2,
                                 (unsigned)(TILE_COAL_SMOKE + 4 * stack) | MOVING_PART);
        else if (centre & BURGH_CENTRE)
            tend_chimney(city, x, y, centre);
    }
}

static void run_stadium(burgh_city *city, int x, int y, unsigned centre)
{
    uint64_t time = classic_time(city) + (uint64_t)(x + y);
    if (tile_of(centre) == TILE_FULL_STADIUM && time % 8 == 0) {
        burgh_write_building(city, x, y, 4, TILE_STADIUM);
    } else if (tile_of(centre) == TILE_STADIUM && time % 32 == 0 && has_power(centre)) {
        burgh_write_building(city, x, y, 4, TILE_FULL_STADIUM);
        burgh_write_tile(city, x + 1, y, TILE_MATCH_NORTH | BURGH_ANIMATED | BURGH_CONDUCTIVE);
        burgh_write_tile(city, x + 1, y + 1, TILE_MATCH_SOUTH | BURGH_ANIMATED | BURGH_CONDUCTIVE);
    }
}

static void run_airport(burgh_city *city, int x, int y, unsigned centre)
{
    unsigned radar = tile_at(city, x + 1, y - 1);
    if (!has_power(centre)) {
        burgh_write_tile(city, x + 1, y - 1, TILE_RADAR | BUILDING_FLAGS);
        return;
    }
    if ((radar & (BURGH_TILE_MASK | BURGH_ANIMATED)) == TILE_RADAR)
        burgh_write_tile(city, x + 1, y - 1, TILE_RADAR | MOVING_PART);
    burgh_launch_aircraft(city, x, y);
}

static void run_venues(burgh_city *city, const building_lists *lists)
{
    for (int slot = lists->first[LIST_VENUES]; slot < lists->first[LIST_VENUES + 1]; slot++) {
        int x = place_x(lists->place[slot]), y = place_y(lists->place[slot]);
        unsigned centre = tile_at(city, x, y);
        if (tile_of(centre) == TILE_AIRPORT)
            run_airport(city, x, y, centre);
        else if (kind_of(centre) == BURGH_KIND_STADIUM)
            run_stadium(city, x, y, centre);
        else if (tile_of(centre) == TILE_SEAPORT && has_power(centre))
            burgh_launch_ship(city, x, y);
    }
}

static bool is_spare(const burgh_city *city, int x, int y)
{
    const burgh_district *district = &city->districts[district_at(city, x, y)];
    return (tile_of(tile_at(city, x, y)) == TILE_HOSPITAL ? district->hospital_need : district->church_need) <
           0;
}

static void close_civic_buildings(burgh_city *city, burgh_sector *sector)
{
    const building_lists *lists = &sector->buildings;
    uint32_t key = dice_key(city, DICE_SERVICES);
    int closing = 0;
    for (int slot = lists->first[LIST_CIVIC]; slot < lists->first[LIST_CIVIC + 1]; slot++) {
        int x = place_x(lists->place[slot]), y = place_y(lists->place[slot]);
        if (roll_for(key, lists->place[slot]) < UINT32_MAX / CLOSING_ODDS && is_spare(city, x, y))
            sector->intents[closing++] = (uint32_t)spot_of(x, y);
    }
    for (int i = 0; i < closing; i++)
        burgh_rebuild_zone(city, spot_x(sector, sector->intents[i]), spot_y(sector, sector->intents[i]),
                           TILE_VACANT_RESIDENTIAL);
}

static void run_services(burgh_city *city, burgh_sector *sector)
{
    if (city->district_count > 1 || city->districts->hospital_need < 0 || city->districts->church_need < 0)
        close_civic_buildings(city, sector);
    run_venues(city, &sector->buildings);
    tend_smoke(city, sector);
}

bool burgh_run_services(burgh_city *city)
{
    return each_sector(city, run_services, IN_MAP_ORDER) && once(city, burgh_launch_trains);
}
