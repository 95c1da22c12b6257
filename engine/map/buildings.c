/* Each sector's lists of buildings, and the counts that follow from them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/buildings.h"

#include <string.h>

#include "map/moves.h"
#include "map/stale.h"
#include "map/zones.h"

enum { WIDEST_REACH = WIDEST_BUILDING - 2 }; /* from a centre to the far side of the widest building */

/* Clockwise from the north-west, without the corners. */
static const burgh_point perimeter[] = {{-1, -2}, {0, -2}, {1, -2}, {2, -1}, {2, 0},  {2, 1},
                                        {1, 2},   {0, 2},  {-1, 2}, {-2, 1}, {-2, 0}, {-2, -1}};

/* The building whose centre is dx,dy to the north-west of a tile, if it covers the tile; else OTHER. */
static burgh_kind covering_building(const burgh_city *city, int x, int y, int dx, int dy)
{
    unsigned cell = tile_at(city, x - dx, y - dy);
    if (!(cell & BURGH_CENTRE))
        return BURGH_KIND_OTHER;
    burgh_kind kind = burgh_building_kind(cell);
    return greater(dx, dy) <= burgh_kind_side(kind) - 2 ? kind : BURGH_KIND_OTHER;
}

bool burgh_find_centre(const burgh_city *city, int x, int y, burgh_point *centre)
{
    unsigned cell = tile_at(city, x, y);
    *centre = (burgh_point){x, y};
    if (cell & BURGH_CENTRE)
        return burgh_building_kind(cell) != BURGH_KIND_OTHER;
    burgh_kind kind = kind_of(cell);
    int reach = burgh_kind_side(kind) - 2;
    for (int dy = -1; reach > 0 && dy <= reach; dy++)
        for (int dx = -1; dx <= reach; dx++)
            if (covering_building(city, x, y, dx, dy) == kind) {
                *centre = (burgh_point){x - dx, y - dy};
                return true;
            }
    return false;
}

bool burgh_find_access(const burgh_city *city, int x, int y, burgh_point *access)
{
    for (int i = 0; i < COUNT_OF(perimeter); i++) {
        *access = (burgh_point){x + perimeter[i].x, y + perimeter[i].y};
        if (traits_of(tile_at(city, access->x, access->y)) & TRAIT_PASSABLE)
            return true;
    }
    return false;
}

static uint32_t access_walker(const burgh_city *city, int x, int y, building_list list)
{
    burgh_point access;
    return burgh_find_access(city, x, y, &access) ? walker_at(access.x, access.y, list) : 0;
}

static int zone_seed(int zone, int population)
{
    return lesser(254, population * (zone == HOMES ? 8 : 64));
}

int burgh_density_seed(const burgh_city *city, int x, int y)
{
    unsigned cell = tile_at(city, x, y);
    burgh_kind kind = cell & BURGH_CENTRE ? burgh_building_kind(cell) : BURGH_KIND_OTHER;
    int list = list_of(kind);
    if (list < BURGH_ZONE_KINDS)
        return zone_seed(list, zone_population(city, list, x, y));
    return burgh_kinds[kind].density_seed;
}

static void set_density_seed(burgh_city *city, int x, int y, int seed)
{
    uint8_t *kept = &city->crowd[0][cell_index(city, x, y)];
    if (*kept != seed) {
        *kept = (uint8_t)seed;
        burgh_stale_density(city, x, y);
    }
}

/* ---- The lists ---- */

static uint32_t list_key(building_list list, int x, int y)
{
    return (uint32_t)list << 24 | place_of(x, y);
}

/* Where a building is in its list, or would go. The search has no branch to mispredict. */
static int slot_for(const building_lists *lists, building_list list, int x, int y)
{
    uint32_t key = list_key(list, x, y);
    int slot = lists->first[list], span = lists->first[list + 1] - slot;
    if (span == 0)
        return slot;
    for (; span > 1; span -= span / 2)
        slot += lists->place[slot + span / 2 - 1] < key ? span / 2 : 0;
    return slot + (lists->place[slot] < key);
}

/* For a building that is listed. */
static int listed_slot(const building_lists *lists, building_list list, int x, int y)
{
    int slot = lists->likely_slot;
    bool is_right = slot < lists->first[list + 1] && lists->place[slot] == list_key(list, x, y);
    return is_right ? slot : slot_for(lists, list, x, y);
}

/* Moves everything from `slot` on by one place, to open or close a gap in `list`. */
static void shift_lists(building_lists *lists, building_list list, int slot, int by)
{
    size_t bytes = (size_t)(lists->first[LIST_COUNT] - slot) * sizeof(uint32_t);
    memmove(&lists->place[slot + by], &lists->place[slot], bytes);
    memmove(&lists->access[slot + by], &lists->access[slot], bytes);
    memmove(&lists->odds[slot + by], &lists->odds[slot], bytes);
    for (int later = list + 1; later <= LIST_COUNT; later++)
        lists->first[later] += by;
}

static inline void count_people(burgh_city *city, int zone, int x, int y, int change)
{
    burgh_sector *sector = sector_at(city, x, y);
    int residents = zone == HOMES ? change : 0;
    if (!sector->held.is_holding) {
        city->census.population[zone] += change;
        city->district_censuses[district_at(city, x, y)].residents += residents;
        return;
    }
    sector->held.population[zone] += change;
    sector->held.residents[district_row(city, y) - district_row(city, sector->y)]
                          [district_column(city, x) - district_column(city, sector->x)] += residents;
}

void burgh_release_census(burgh_city *city, burgh_sector *sector)
{
    district_census *corner = &city->district_censuses[district_at(city, sector->x, sector->y)];
    for (int zone = 0; zone < BURGH_ZONE_KINDS; zone++)
        city->census.population[zone] += sector->held.population[zone];
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (sector->held.residents[row][column])
                corner[row * city->district_columns + column].residents +=
                    sector->held.residents[row][column];
    sector->held = (held_census){0};
}

static void recount_zone(burgh_city *city, int zone, int x, int y)
{
    building_lists *lists = &sector_at(city, x, y)->buildings;
    int slot = listed_slot(lists, (building_list)zone, x, y);
    int population = zone_population(city, zone, x, y);
    count_people(city, zone, x, y, population - population_in(lists->odds[slot]));
    lists->odds[slot] = zone_odds(zone, population, tile_of(tile_at(city, x, y)) == TILE_VACANT_RESIDENTIAL);
    set_density_seed(city, x, y, zone_seed(zone, population));
}

/* `sign` is 1 for a centre that has come, and -1 for one that has gone. */
static void count_building(burgh_city *city, int x, int y, unsigned centre, int sign)
{
    burgh_kind kind = burgh_building_kind(centre);
    burgh_sector *sector = sector_at(city, x, y);
    district_census *district = &city->district_censuses[district_at(city, x, y)];
    city->census.buildings[kind] += sign;
    sector->unpowered += sign * !has_power(centre);
    district->buildings += sign;
    district->sum_x += sign * x;
    district->sum_y += sign * y;
    district->hospitals += sign * (kind == BURGH_KIND_HOSPITAL);
    district->churches += sign * (kind == BURGH_KIND_CHURCH);
    city->stale_centres = true;
    if (list_of(kind) == LIST_STATIONS)
        burgh_stale_cover(city, x, y, kind);
    if (is_plant(centre))
        city->power.stale = sector->wiring.stale_labels = true;
}

static void remove_building(burgh_city *city, int x, int y, unsigned centre)
{
    building_lists *lists = &sector_at(city, x, y)->buildings;
    building_list list = list_of(burgh_building_kind(centre));
    int slot = slot_for(lists, list, x, y);
    if ((int)list < BURGH_ZONE_KINDS)
        count_people(city, list, x, y, -population_in(lists->odds[slot]));
    shift_lists(lists, list, slot + 1, -1);
    count_building(city, x, y, centre, -1);
    set_density_seed(city, x, y, 0);
}

static void add_building(burgh_city *city, int x, int y, unsigned centre)
{
    wake(city, x, y, SPREAD_REACH);
    building_lists *lists = &sector_at(city, x, y)->buildings;
    burgh_kind kind = burgh_building_kind(centre);
    building_list list = list_of(kind);
    int slot = slot_for(lists, list, x, y);
    shift_lists(lists, list, slot, 1);
    lists->place[slot] = list_key(list, x, y);
    lists->access[slot] = access_walker(city, x, y, list);
    lists->odds[slot] = 0;
    lists->likely_slot = slot;
    count_building(city, x, y, centre, 1);
    set_density_seed(city, x, y, burgh_density_seed(city, x, y));

    int reach = burgh_kinds[kind].repair_period ? burgh_kind_side(kind) - 2 : -2;
    for (int dy = -1; dy <= reach; dy++)
        for (int dx = -1; dx <= reach; dx++)
            if (on_map(city, x + dx, y + dy))
                set_put(&sector_at(city, x + dx, y + dy)->maintained, spot_of(x + dx, y + dy), true);
}

/* ---- What the tile-write path reports ---- */

static void call_for_tending(burgh_city *city, int x, int y)
{
    set_put(&sector_at(city, x, y)->untended, spot_of(x, y), true);
}

static void call_for_mending(burgh_city *city, int x, int y, burgh_kind kind)
{
    set_put(&sector_at(city, x, y)->unmended, spot_of(x, y), true);
    if (kind == BURGH_KIND_COAL)
        call_for_tending(city, x, y);
}

void burgh_centre_changed(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    burgh_kind kind = burgh_building_kind(after);
    bool same_building = (before & after & BURGH_CENTRE) && burgh_building_kind(before) == kind &&
                         !((before ^ after) & BURGH_POWERED);
    if (!same_building && (before & BURGH_CENTRE))
        remove_building(city, x, y, before);
    if (!(after & BURGH_CENTRE))
        return;
    if (!same_building)
        add_building(city, x, y, after);

    building_list list = list_of(kind);
    if ((int)list < BURGH_ZONE_KINDS)
        recount_zone(city, list, x, y);
    if (list == LIST_INDUSTRIAL)
        call_for_tending(city, x, y);
    if (burgh_kinds[kind].repair_period)
        call_for_mending(city, x, y, kind);
}

void burgh_centre_switched(burgh_city *city, int x, int y)
{
    unsigned centre = tile_at(city, x, y);
    burgh_kind kind = burgh_building_kind(centre);
    sector_at(city, x, y)->unpowered += has_power(centre ^ BURGH_POWERED) - has_power(centre);
    if (kind == BURGH_KIND_INDUSTRIAL)
        call_for_tending(city, x, y);
    if (list_of(kind) == LIST_STATIONS)
        burgh_stale_cover(city, x, y, kind);
}

/* The centres in a small square, as eight bits for each row. Branching on each tile would cost more. */
static inline uint64_t centres_in(const burgh_city *city, int left, int top, int side)
{
    const uint16_t *row = &city->tiles[tile_index(city, left, top)];
    uint64_t centres = 0;
    for (int dy = 0; dy < side; dy++, row += city->tile_stride) {
        unsigned in_row = 0;
        for (int dx = 0; dx < side; dx++)
            in_row += (unsigned)(row[dx] & BURGH_CENTRE) << dx;
        centres |= (uint64_t)(in_row / BURGH_CENTRE) << 8 * dy;
    }
    return centres;
}

void burgh_houses_changed(burgh_city *city, int house_x, int house_y)
{
    for (uint64_t centres = centres_in(city, house_x - 1, house_y - 1, 3); centres; centres &= centres - 1) {
        int x = house_x - 1 + __builtin_ctzll(centres) % 8, y = house_y - 1 + __builtin_ctzll(centres) / 8;
        if (tile_of(tile_at(city, x, y)) == TILE_VACANT_RESIDENTIAL)
            recount_zone(city, HOMES, x, y);
    }
}

void burgh_access_changed(burgh_city *city, int road_x, int road_y)
{
    for (int i = 0; i < COUNT_OF(perimeter); i++) {
        int x = road_x - perimeter[i].x, y = road_y - perimeter[i].y;
        if (!(tile_at(city, x, y) & BURGH_CENTRE))
            continue;
        burgh_kind kind = burgh_building_kind(tile_at(city, x, y));
        building_list list = list_of(kind);
        building_lists *lists = &sector_at(city, x, y)->buildings;
        int slot = listed_slot(lists, list, x, y);
        uint32_t walker = access_walker(city, x, y, list);
        if (lists->access[slot] == walker)
            continue;
        lists->access[slot] = walker;
        if (list == LIST_STATIONS)
            burgh_stale_cover(city, x, y, kind);
    }
}

/* Chimneys stand in a factory's north row. */
void burgh_chimney_changed(burgh_city *city, int x, int y)
{
    for (int dx = -1; dx <= 1; dx++)
        if (tile_at(city, x + dx, y + 1) & BURGH_CENTRE)
            call_for_tending(city, x + dx, y + 1);
}

void burgh_maintained_tile_changed(burgh_city *city, int x, int y)
{
    bool still_maintained = false;
    for (uint64_t centres = centres_in(city, x - WIDEST_REACH, y - WIDEST_REACH, WIDEST_REACH + 2); centres;
         centres &= centres - 1) {
        int dx = WIDEST_REACH - __builtin_ctzll(centres) % 8,
            dy = WIDEST_REACH - __builtin_ctzll(centres) / 8;
        burgh_kind kind = covering_building(city, x, y, dx, dy);
        if (burgh_kinds[kind].repair_period) {
            call_for_mending(city, x - dx, y - dy, kind);
            still_maintained = true;
        }
    }
    set_put(&sector_at(city, x, y)->maintained, spot_of(x, y), still_maintained);
}
