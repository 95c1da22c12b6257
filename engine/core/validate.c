/* The slow twin of the derived data.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/validate.h"

#include <string.h>

#include "map/buildings.h"
#include "map/moves.h"
#include "map/write.h"
#include "map/zones.h"

static int count_traits(const burgh_city *city, int left, int top, int side, uint32_t trait)
{
    int count = 0;
    for (int y = top; y < top + side; y++)
        for (int x = left; x < left + side; x++)
            count += (traits_of(tile_at(city, x, y)) & trait) != 0;
    return count;
}

static bool bit_at(const uint64_t *bitmap, int x, int y)
{
    return bitmap[spot_of(x, y) / 64] >> x % 64 & 1;
}

static const char *check_tile(const burgh_city *city, int x, int y)
{
    const burgh_sector *sector = sector_at(city, x, y);
    unsigned cell = tile_at(city, x, y);
    bool is_live = live_rows(sector) >> (y - sector->y) / 2 & 1;
    if (!is_live &&
        ((traits_of(cell) & (TRAIT_DEVELOPED | TRAIT_HAZARD)) || (cell & BURGH_CENTRE) || conducts(cell)))
        return "live rows";
    if (city->moves[tile_index(city, x, y)] != moves_from(city, x, y))
        return "moves";
    if (bit_at(sector->hazards.words, x, y) != ((traits_of(cell) & TRAIT_HAZARD) != 0) ||
        bit_at(sector->rails.words, x, y) != ((traits_of(cell) & TRAIT_RAIL) != 0) ||
        bit_at(sector->drawbridges.words, x, y) != is_drawbridge(city, x, y))
        return "sets of tiles";
    if (bit_at(sector->wiring.conducts, x, y) != conducts(cell) ||
        bit_at(sector->wiring.powered, x, y) != cell >> 15)
        return "wiring";
    return NULL;
}

static const char *check_cell(const burgh_city *city, int x, int y)
{
    int cell = cell_index(city, x, y), emission = 0, seed = 0;
    for (int corner = 0; corner < 4; corner++) {
        emission += (int)((traits_of(tile_at(city, x + corner % 2, y + corner / 2)) & TRAIT_EMISSION) >>
                          TRAIT_EMISSION_SHIFT);
        seed += burgh_density_seed(city, x + corner % 2, y + corner / 2);
    }
    if (city->emission[cell] != lesser(emission, 255) ||
        city->road_emission[cell] != ROAD_EMISSION_UNIT * count_traits(city, x, y, 2, TRAIT_SHOWS_CARS))
        return "emission";
    if (city->crowd[0][cell] != seed)
        return "density seeds";
    if (city->developed[cell] != count_traits(city, x, y, 2, TRAIT_DEVELOPED) ||
        city->nature[nature_index(city, x, y)] != count_traits(city, x & ~3, y & ~3, 4, TRAIT_NATURAL))
        return "land use";
    return NULL;
}

static const char *check_chunk(const burgh_city *city, int left, int top)
{
    uint64_t print = 0;
    for (int y = top; y < lesser(top + BURGH_CHUNK_SIDE, city->height); y++)
        for (int x = left; x < lesser(left + BURGH_CHUNK_SIDE, city->width); x++) {
            print += tile_at(city, x, y) * city->print_weights[(y - top) * BURGH_CHUNK_SIDE + x - left];
            const char *stale = check_tile(city, x, y);
            if (stale || (x % 2 + y % 2 == 0 && (stale = check_cell(city, x, y))))
                return stale;
        }
    return print == city->chunk_prints[chunk_index(city, left, top)] ? NULL : "chunk prints";
}

static bool is_listed_right(const burgh_city *city, const building_lists *lists, building_list list, int slot,
                            int x, int y)
{
    burgh_point access;
    bool has_access = burgh_find_access(city, x, y, &access),
         is_houses = tile_of(tile_at(city, x, y)) == TILE_VACANT_RESIDENTIAL;
    return slot < lists->first[list + 1] && lists->place[slot] == ((uint32_t)list << 24 | place_of(x, y)) &&
           lists->access[slot] == (has_access ? walker_at(access.x, access.y, list) : 0) &&
           ((int)list >= BURGH_ZONE_KINDS ||
            lists->odds[slot] == zone_odds(list, zone_population(city, list, x, y), is_houses));
}

static const char *check_lists(const burgh_city *city, const burgh_sector *sector)
{
    const building_lists *lists = &sector->buildings;
    int32_t next[LIST_COUNT];
    int unpowered = 0;
    memcpy(next, lists->first, sizeof next);
    for (int y = sector->y; y < sector->y + sector->height; y++)
        for (int x = sector->x; x < sector->x + sector->width; x++) {
            unsigned cell = tile_at(city, x, y);
            if (!(cell & BURGH_CENTRE))
                continue;
            building_list list = list_of(burgh_building_kind(cell));
            if (!is_listed_right(city, lists, list, next[list]++, x, y))
                return "building lists";
            unpowered += !has_power(cell);
        }
    return memcmp(next, lists->first + 1, sizeof next) != 0 ? "lengths of lists"
           : unpowered != sector->unpowered                 ? "unpowered buildings"
                                                            : NULL;
}

static void count_centre(const burgh_city *city, int x, int y, city_census *total, district_census *own)
{
    burgh_kind kind = burgh_building_kind(tile_at(city, x, y));
    int list = list_of(kind);
    if (list < BURGH_ZONE_KINDS)
        total->population[list] += zone_population(city, list, x, y);
    total->buildings[kind]++;
    own->buildings++;
    own->sum_x += x;
    own->sum_y += y;
    own->residents += list == HOMES ? zone_population(city, list, x, y) : 0;
    own->hospitals += kind == BURGH_KIND_HOSPITAL;
    own->churches += kind == BURGH_KIND_CHURCH;
}

static const char *check_census(const burgh_city *city)
{
    city_census total = {0};
    for (int district = 0; district < city->district_count; district++) {
        district_census own = {0};
        burgh_area area = district_area(city, district);
        for (int y = area.top; y < area.bottom; y++)
            for (int x = area.left; x < area.right; x++) {
                unsigned cell = tile_at(city, x, y);
                if (cell & BURGH_CENTRE)
                    count_centre(city, x, y, &total, &own);
                own.fires += kind_of(cell) == BURGH_KIND_FIRE;
                own.rails += count_traits(city, x, y, 1, TRAIT_RAIL);
                total.roads += count_traits(city, x, y, 1, TRAIT_ROAD);
                total.hazards += count_traits(city, x, y, 1, TRAIT_HAZARD);
                total.floods += kind_of(cell) == BURGH_KIND_FLOOD;
                total.bridges += is_bridge(cell);
            }
        if (memcmp(&own, &city->district_censuses[district], sizeof own) != 0)
            return "a district's census";
        total.fires += own.fires;
        total.rails += own.rails;
    }
    return memcmp(&total, &city->census, sizeof total) != 0 ? "the census" : NULL;
}

const char *burgh_find_stale_data(const burgh_city *city)
{
    const char *stale = check_census(city);
    for (int i = 0; !stale && i < city->sector_count; i++)
        stale = check_lists(city, &city->sectors[i]);
    for (int i = 0; !stale && i < city->chunk_columns * city->chunk_rows; i++)
        stale = check_chunk(city, i % city->chunk_columns * BURGH_CHUNK_SIDE,
                            i / city->chunk_columns * BURGH_CHUNK_SIDE);
    return stale;
}
