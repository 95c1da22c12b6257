/* The one way to change a tile, which keeps all derived data current.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/write.h"

#include "map/buildings.h"
#include "map/moves.h"
#include "map/stale.h"

/* A chunk's print is the sum of its cells, each times a weight for its place. */
static inline void update_print(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    uint64_t weight = city->print_weights[(y & 15) << 4 | (x & 15)];
    city->chunk_prints[chunk_index(city, x, y)] += ((uint64_t)after - before) * weight;
}

static void flip_bit(uint64_t *bitmap, int x, int y)
{
    bitmap[spot_of(x, y) >> 6] ^= UINT64_C(1) << (x & 63);
}

/* `sign` is 1 for a cell that has come, and -1 for one that has gone. */
static void count_tile(burgh_city *city, district_census *district, unsigned cell, int sign)
{
    uint32_t traits = traits_of(cell);
    int rails = traits & TRAIT_RAIL ? sign : 0, fires = kind_of(cell) == BURGH_KIND_FIRE ? sign : 0;
    city->census.roads += traits & TRAIT_ROAD ? sign : 0;
    city->census.bridges += is_bridge(cell) ? sign : 0;
    city->census.rails += rails;
    city->census.fires += fires;
    city->census.floods += kind_of(cell) == BURGH_KIND_FLOOD ? sign : 0;
    city->census.hazards += traits & TRAIT_HAZARD ? sign : 0;
    district->rails += rails;
    district->fires += fires;
}

static void update_counts(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    district_census *district = &city->district_censuses[district_at(city, x, y)];
    count_tile(city, district, before, -1);
    count_tile(city, district, after, 1);
    burgh_sector *sector = sector_at(city, x, y);
    set_put(&sector->rails, spot_of(x, y), traits_of(after) & TRAIT_RAIL);
    set_put(&sector->hazards, spot_of(x, y), traits_of(after) & TRAIT_HAZARD);
}

static void update_drawbridge(burgh_city *city, int x, int y)
{
    if (on_map(city, x, y))
        set_put(&sector_at(city, x, y)->drawbridges, spot_of(x, y), is_drawbridge(city, x, y));
}

static void update_emission(burgh_city *city, int x, int y)
{
    int emission = 0, roads = 0;
    for (int corner = 0; corner < 4; corner++) {
        uint32_t traits = traits_of(tile_at(city, x ^ (corner & 1), y ^ (corner >> 1)));
        emission += (int)((traits & TRAIT_EMISSION) >> TRAIT_EMISSION_SHIFT);
        roads += (traits & TRAIT_SHOWS_CARS) != 0;
    }
    city->emission[cell_index(city, x, y)] = (uint8_t)lesser(emission, 255);
    city->road_emission[cell_index(city, x, y)] = (uint8_t)(roads * ROAD_EMISSION_UNIT);
}

static void update_moves(burgh_city *city, int x, int y)
{
    city->moves[tile_index(city, x, y)] = moves_from(city, x, y);
}

static inline void update_land(burgh_city *city, int x, int y, uint32_t traits, uint32_t changed)
{
    if (changed & TRAIT_NATURAL)
        city->nature[nature_index(city, x, y)] += traits & TRAIT_NATURAL ? 1 : -1;
    if (changed & TRAIT_DEVELOPED)
        city->developed[cell_index(city, x, y)] += traits & TRAIT_DEVELOPED ? 1 : -1;
    if (changed & traits & (TRAIT_DEVELOPED | TRAIT_HAZARD))
        wake(city, x, y, SPREAD_REACH);
}

static void update_wiring(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    sector_wiring *wiring = &sector_at(city, x, y)->wiring;
    if ((before ^ after) & BURGH_POWERED)
        flip_bit(wiring->powered, x, y);
    if (conducts(before) != conducts(after)) {
        flip_bit(wiring->conducts, x, y);
        wake(city, x, y, 0);
        city->power.stale = wiring->stale_labels = true;
    }
}

enum {
    COUNTED_TRAITS = TRAIT_ROAD | TRAIT_RAIL | TRAIT_HAZARD,
    /* These matter even where both cells have them. */
    WATCHED_TRAITS = COUNTED_TRAITS | TRAIT_CHANNEL | TRAIT_CHIMNEY,
};

/* What is kept about the tile itself. */
static inline void update_own(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    uint32_t traits = traits_of(after), changed = traits_of(before) ^ traits, either = changed | traits;
    if (changed & (TRAIT_NATURAL | TRAIT_DEVELOPED | TRAIT_HAZARD))
        update_land(city, x, y, traits, changed);
    if (either & COUNTED_TRAITS)
        update_counts(city, x, y, before, after);
    if (either & TRAIT_ROAD)
        update_drawbridge(city, x, y);
    if (changed & (TRAIT_EMISSION | TRAIT_SHOWS_CARS))
        update_emission(city, x, y);
    if (changed & (TRAIT_PASSABLE | TRAIT_ROAD))
        update_moves(city, x, y);
}

/* That, and what is kept about its neighbours. */
static void update_surroundings(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    uint32_t traits = traits_of(after), changed = traits_of(before) ^ traits;
    update_own(city, x, y, before, after);
    if (changed & TRAIT_NATURAL)
        burgh_stale_worth(city, x, y, NATURE_REACH);
    else if (changed & TRAIT_DEVELOPED)
        burgh_stale_worth(city, x, y, 0);
    if ((changed | traits) & TRAIT_CHANNEL) {
        update_drawbridge(city, x - 1, y);
        update_drawbridge(city, x, y + 1);
    }
    if (changed & (TRAIT_PASSABLE | TRAIT_GOALS))
        for (int way = 0; way < 4; way++)
            update_moves(city, x + burgh_directions[way].x, y + burgh_directions[way].y);
    if (changed & TRAIT_PASSABLE)
        burgh_access_changed(city, x, y);
    if (changed & TRAIT_HOUSE)
        burgh_houses_changed(city, x, y);
    if (traits & TRAIT_CHIMNEY)
        burgh_chimney_changed(city, x, y);
}

static inline void update_by_flags(burgh_city *city, int x, int y, unsigned before, unsigned after)
{
    update_print(city, x, y, before, after);
    if ((before | after) & BURGH_CENTRE)
        burgh_centre_changed(city, x, y, before, after);
    if (((before ^ after) | ~after) & BURGH_CONDUCTIVE)
        update_wiring(city, x, y, before, after);
}

static bool cell_has_other_centre(const burgh_city *city, int x, int y)
{
    return (tile_at(city, x ^ 1, y) | tile_at(city, x, y ^ 1) | tile_at(city, x ^ 1, y ^ 1)) & BURGH_CENTRE;
}

/* What the map may hold in place of `before`. */
static inline uint16_t permitted(const burgh_city *city, int x, int y, unsigned before, unsigned cell)
{
    if ((cell & ~before & BURGH_CENTRE) && cell_has_other_centre(city, x, y))
        cell &= ~(unsigned)BURGH_CENTRE;
    return (uint16_t)((cell & (BURGH_POWERED - 1)) | (conducts(cell) ? before & BURGH_POWERED : 0));
}

/* Most writes redraw a zone with tiles of the same traits, and take none of the branches. */
static inline void write_tile(burgh_city *city, int x, int y, unsigned cell)
{
    if (!on_map(city, x, y))
        return;
    uint16_t *tile = &city->tiles[tile_index(city, x, y)];
    unsigned before = *tile, after = permitted(city, x, y, before, cell);
    if (after == before)
        return;
    *tile = (uint16_t)after;
    update_by_flags(city, x, y, before, after);
    if (traits_of(before) != traits_of(after) || (traits_of(after) & WATCHED_TRAITS))
        update_surroundings(city, x, y, before, after);
    if (set_has(&sector_at(city, x, y)->maintained, spot_of(x, y)))
        burgh_maintained_tile_changed(city, x, y);
}

void burgh_write_tile(burgh_city *city, int x, int y, unsigned cell)
{
    write_tile(city, x, y, cell);
}

void burgh_write_building(burgh_city *city, int x, int y, int side, unsigned centre)
{
    /* The centre goes first, so that houses which give way are not recounted one by one. */
    burgh_write_tile(city, x, y, centre | BURGH_CENTRE | BUILDING_FLAGS);
    for (int dy = -1; dy < side - 1; dy++)
        for (int dx = -1; dx < side - 1; dx++)
            if (dx || dy)
                write_tile(city, x + dx, y + dy, (unsigned)tile_of(centre + dx + side * dy) | BUILDING_FLAGS);
}

void burgh_switch_tile(burgh_city *city, int x, int y)
{
    unsigned cell = city->tiles[tile_index(city, x, y)] ^= BURGH_POWERED;
    update_print(city, x, y, cell ^ BURGH_POWERED, cell);
    flip_bit(sector_at(city, x, y)->wiring.powered, x, y);
    if (cell & BURGH_CENTRE)
        burgh_centre_switched(city, x, y);
}

void burgh_place_tile(burgh_city *city, int x, int y, unsigned cell)
{
    city->tiles[tile_index(city, x, y)] = permitted(city, x, y, TILE_GROUND, cell);
}

/* Each tile's neighbours are in place already, so none of them has to be told. */
bool burgh_adopt_tiles(burgh_city *city, bool may_show_cars)
{
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++) {
            unsigned cell = tile_at(city, x, y);
            if (cell == TILE_GROUND)
                continue;
            if (permitted(city, x, y, cell & BURGH_POWERED, cell) != cell ||
                (!may_show_cars && plain_road(cell) != cell))
                return false;
            update_by_flags(city, x, y, TILE_GROUND, cell);
            update_own(city, x, y, TILE_GROUND, cell);
        }
    return true;
}
