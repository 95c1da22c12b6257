/* Queries about buildings and power grids.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/sized.h"
#include "map/buildings.h"
#include "systems/construction.h"
#include "systems/figures.h"
#include "systems/growth.h"
#include "systems/power/grids.h"

static uint32_t obstacle_if(bool applies, int obstacle)
{
    return applies ? 1U << obstacle : 0;
}

/* A zone with a score in or above the band can grow. Below it, the blame goes to whatever drags it down. */
static uint32_t zone_obstacles(const burgh_city *city, int zone, int x, int y, int population)
{
    static const burgh_obstacle needs[BURGH_ZONE_KINDS] = {
        BURGH_OBSTACLE_NEEDS_STADIUM, BURGH_OBSTACLE_NEEDS_AIRPORT, BURGH_OBSTACLE_NEEDS_SEAPORT};
    uint32_t limits = limits_on_growth(city, zone, x, y, population);
    if (limits & 1U << BURGH_OBSTACLE_FULLY_GROWN)
        return 1U << BURGH_OBSTACLE_FULLY_GROWN;
    int site = site_score(city, zone, x, y), demand = city->demand[zone];
    bool is_held_back = demand + site < SCORE_BAND, is_poor_site = is_held_back && zone == HOMES && site < 0;
    bool is_dirty = city->pollution[cell_index(city, x, y)] >= 30;
    return limits | obstacle_if(is_held_back && city->demand_capped[zone], needs[zone]) |
           obstacle_if(is_held_back && (demand <= 0 || !is_poor_site), BURGH_OBSTACLE_NO_DEMAND) |
           obstacle_if(is_poor_site, is_dirty ? BURGH_OBSTACLE_POLLUTION : BURGH_OBSTACLE_LOW_LAND_VALUE);
}

static void describe_building(const burgh_city *city, int x, int y, burgh_site *site)
{
    unsigned centre = tile_at(city, x, y);
    int list = list_of((burgh_kind)site->kind);
    burgh_point access;
    site->x = x - 1;
    site->y = y - 1;
    site->side = burgh_kind_side((burgh_kind)site->kind);
    site->is_building = 1;
    site->road_access = burgh_find_access(city, x, y, &access);
    bool is_zone = list < BURGH_ZONE_KINDS;
    site->obstacles =
        obstacle_if(burgh_has_hazard(city, x, y, site->side), BURGH_OBSTACLE_HAZARD) |
        obstacle_if(!has_power(centre), BURGH_OBSTACLE_NO_POWER) |
        obstacle_if(!site->road_access && (is_zone || list == LIST_STATIONS), BURGH_OBSTACLE_NO_ROAD);
    if (is_zone) {
        int population = zone_population(city, list, x, y);
        site->level = zone_level(list, centre);
        site->grade = zone_grade(list, centre);
        site->people = population * people_a_unit(list);
        site->obstacles |= zone_obstacles(city, list, x, y, population);
    }
}

static burgh_site describe(const burgh_city *city, int x, int y, bool is_centre)
{
    int cell = cell_index(city, x, y), block = block_index(city, x, y);
    const grid_piece *grid = grid_at(city, x, y);
    burgh_site site = {.kind = kind_of(tile_at(city, x, y)),
                       .x = x,
                       .y = y,
                       .side = 1,
                       .powered = has_power(tile_at(city, x, y)),
                       .grid = grid ? (int32_t)grid->root : -1,
                       .traffic = city->traffic[cell],
                       .pollution = city->pollution[cell],
                       .land_value = city->land_value[cell],
                       .crime = city->crime[cell],
                       .population_density = city->density[cell],
                       .growth = city->growth[block],
                       .police_cover = city->police_cover[block],
                       .fire_cover = city->fire_cover[block]};
    if (is_centre)
        describe_building(city, x, y, &site);
    return site;
}

burgh_status burgh_query(const burgh_city *city, int32_t x, int32_t y, burgh_site *site, size_t size)
{
    if (!on_map(city, x, y))
        return BURGH_OFF_MAP;
    burgh_point centre;
    burgh_site found = burgh_find_centre(city, x, y, &centre) ? describe(city, centre.x, centre.y, true)
                                                              : describe(city, x, y, false);
    hand_over(site, size, &found, sizeof found);
    return BURGH_OK;
}

uint32_t burgh_get_buildings(const burgh_city *city, burgh_site *sites, size_t size, uint32_t capacity)
{
    uint32_t count = 0;
    for (int i = 0; i < city->live_count; i++) {
        const building_lists *lists = &city->sectors[city->live_sectors[i]].buildings;
        for (uint32_t slot = 0; slot < (uint32_t)lists->first[LIST_INERT] && count + slot < capacity;
             slot++) {
            burgh_site site = describe(city, place_x(lists->place[slot]), place_y(lists->place[slot]), true);
            hand_over((char *)sites + (count + slot) * size, size, &site, sizeof site);
        }
        count += (uint32_t)lists->first[LIST_INERT];
    }
    return count;
}

uint32_t burgh_get_grids(const burgh_city *city, burgh_grid *grids, uint32_t capacity)
{
    uint32_t count = 0;
    for (int i = 0; i < city->live_count; i++) {
        const burgh_sector *sector = &city->sectors[city->live_sectors[i]];
        for (int number = 0; number < sector->wiring.piece_count; number++) {
            const grid_piece *piece = &sector->wiring.pieces[number];
            if (piece->root != piece_id(city, sector, number) || !piece->grid_plants)
                continue;
            if (count < capacity)
                grids[count] = (burgh_grid){(int32_t)piece->root,
                                            {spot_x(sector, piece->spot), spot_y(sector, piece->spot)},
                                            piece->grid_supply,
                                            piece->grid_load};
            count++;
        }
    }
    return count;
}
