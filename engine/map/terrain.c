/* Terrain for new cities: sketch the water, then the woods, tidy both, and write their tiles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/terrain.h"

#include <string.h>

#include "map/terrain_edges.h"
#include "map/terrain_sketch.h"
#include "map/write.h"

/* Per cent of the map. Fixing the shares, not the heights, leaves room to build whatever the seed. */
enum { PONDS_SHARE = 3, LAKES_SHARE = 18, SEA_SHARE = 45, WOODS_SHARE = 25 };

enum { HEIGHTS = 256 };

static int floor_log2(int value)
{
    return 31 - __builtin_clz((unsigned)value);
}

static noise_field new_noise(terrain_sketch *sketch, int coarsest, int finest, int persistence)
{
    return (noise_field){(uint32_t)draw_below(&sketch->dice, INT32_MAX), coarsest, finest, persistence};
}

/* Features about a third of a small map across, within 16 to 2^`most` tiles. */
static int feature_shift(const terrain_sketch *sketch, int most)
{
    return clamp(floor_log2(short_side(sketch) / 3), 4, most);
}

/* How far an island's ground falls towards either end of an axis: gently, and at last so steeply that
 * the coast seldom meets the map's edge. */
static int coastal_fall(const terrain_sketch *sketch, int place, int length)
{
    int reach = lesser(length / 2, short_side(sketch));
    int inland = lesser(place, length - 1 - place);
    if (inland >= reach)
        return 0;
    int outward = (reach - inland) * NOISE_RANGE / greater(reach, 1);
    int slope = outward * outward / NOISE_RANGE, cliff = slope;
    for (int i = 0; i < 3; i++)
        cliff = cliff * cliff / NOISE_RANGE;
    return slope + cliff / 2;
}

/* Fills the scratch plane. */
static void raise_heights(terrain_sketch *sketch, noise_field noise, bool is_island)
{
    for (int y = 0; y < sketch->height; y++) {
        burgh_noise_row(sketch, &noise, y);
        int32_t *row = sketch->row;
        if (is_island) {
            int fall = coastal_fall(sketch, y, sketch->height);
            for (int x = 0; x < sketch->width; x++)
                row[x] += NOISE_RANGE / 2 - fall - coastal_fall(sketch, x, sketch->width);
        }
        uint8_t *heights = &sketch->scratch[y * sketch->stride];
        for (int x = 0, width = sketch->width; x < width; x++)
            heights[x] = (uint8_t)clamp((row[x] + NOISE_RANGE) / (2 * NOISE_RANGE / HEIGHTS), 0, HEIGHTS - 1);
    }
}

/* Marks the lowest tiles that are not water, out of `share` per cent of the map. */
static void mark_lowest(terrain_sketch *sketch, int share, uint8_t mark)
{
    int width = sketch->width, counts[HEIGHTS] = {0};
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0; x < width; x++)
            counts[sketch->scratch[y * sketch->stride + x]]++;
    int level = 0;
    for (int left = width * sketch->height * share / 100; left >= counts[level]; level++)
        left -= counts[level];
    for (int y = 0; y < sketch->height; y++) {
        const uint8_t *heights = &sketch->scratch[y * sketch->stride];
        uint8_t *marks = &sketch->marks[y * sketch->stride];
        for (int x = 0; x < width; x++)
            marks[x] |= heights[x] < level && !(marks[x] & SKETCH_WATER) ? mark : 0;
    }
}

static void sketch_lakes(terrain_sketch *sketch, int share)
{
    raise_heights(sketch, new_noise(sketch, feature_shift(sketch, 8), 3, 50), false);
    mark_lowest(sketch, share, SKETCH_WATER);
}

/* Sea all round, with a shipping lane along one of the longer sides. */
static void sketch_island(terrain_sketch *sketch)
{
    raise_heights(sketch, new_noise(sketch, feature_shift(sketch, 10), 2, 55), true);
    mark_lowest(sketch, SEA_SHARE, SKETCH_WATER);
    bool lane_runs_east = sketch->width >= sketch->height;
    int sea = clamp(short_side(sketch) / 32, 2, 6), lane = sea - 1;
    if (one_in(&sketch->dice, 2))
        lane = short_side(sketch) - 1 - lane;
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0; x < sketch->width; x++) {
            int inland = lesser(lesser(x, sketch->width - 1 - x), lesser(y, sketch->height - 1 - y));
            int off_lane = magnitude((lane_runs_east ? y : x) - lane);
            if (inland < sea || off_lane <= 1)
                sketch->marks[y * sketch->stride + x] |=
                    off_lane ? SKETCH_WATER : SKETCH_WATER | SKETCH_CHANNEL;
        }
}

/* Fills the margin with what is at the map's edge. */
static void extend_edges(terrain_sketch *sketch)
{
    int stride = sketch->stride;
    for (int y = 0; y < sketch->height; y++) {
        uint8_t *row = &sketch->marks[y * stride];
        memset(row - SKETCH_MARGIN, row[0], SKETCH_MARGIN);
        memset(row + sketch->width, row[sketch->width - 1], SKETCH_MARGIN);
    }
    uint8_t *top = sketch->marks - SKETCH_MARGIN, *bottom = top + (sketch->height - 1) * stride;
    for (int out = 1; out <= SKETCH_MARGIN; out++) {
        memcpy(top - out * stride, top, (size_t)stride);
        memcpy(bottom + out * stride, bottom, (size_t)stride);
    }
}

/* Keeps a mark only where it is a part of a full square with this side, 2 or 3. What is left always has a
 * picture for its edge. */
static void drop_slivers(terrain_sketch *sketch, uint8_t mark, int side)
{
    extend_edges(sketch);
    int stride = sketch->stride, far = side - 1, down = far * stride,
        end = (sketch->height - 1) * stride + sketch->width;
    uint8_t *restrict marks = sketch->marks, *restrict full = sketch->scratch; /* by its north-west tile */
    for (int i = -down - far; i < end; i++)
        full[i] = marks[i] & marks[i + 1] & marks[i + far] & marks[i + stride] & marks[i + stride + 1] &
                  marks[i + stride + far] & marks[i + down] & marks[i + down + 1] & marks[i + down + far];
    for (int i = 0; i < end; i++)
        marks[i] &= ~mark | full[i] | full[i - 1] | full[i - far] | full[i - stride] | full[i - stride - 1] |
                    full[i - stride - far] | full[i - down] | full[i - down - 1] | full[i - down - far];
}

static void invert_water(terrain_sketch *sketch)
{
    uint8_t *marks = sketch->marks;
    for (int i = 0, end = sketch->height * sketch->stride; i < end; i++)
        marks[i] ^= SKETCH_WATER;
}

static void tidy_water(terrain_sketch *sketch)
{
    invert_water(sketch);
    drop_slivers(sketch, SKETCH_WATER, 2); /* of land */
    invert_water(sketch);
    drop_slivers(sketch, SKETCH_WATER, 3); /* so that every shore has open water beside it */
}

static void sketch_woods(terrain_sketch *sketch)
{
    raise_heights(sketch, new_noise(sketch, feature_shift(sketch, 9), 2, 78), false);
    mark_lowest(sketch, WOODS_SHARE, SKETCH_WOODS);
    drop_slivers(sketch, SKETCH_WOODS, 2);
}

static unsigned sides_with(const uint8_t *tile, int stride, uint8_t mark)
{
    return (tile[-stride] & mark ? BURGH_NORTH : 0) | (tile[1] & mark ? BURGH_EAST : 0) |
           (tile[stride] & mark ? BURGH_SOUTH : 0) | (tile[-1] & mark ? BURGH_WEST : 0);
}

static void write_tiles(burgh_city *city, terrain_sketch *sketch)
{
    extend_edges(sketch);
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0; x < sketch->width; x++) {
            const uint8_t *tile = &sketch->marks[y * sketch->stride + x];
            if (*tile & SKETCH_CHANNEL)
                burgh_place_tile(city, x, y, TILE_CHANNEL);
            else if (*tile & SKETCH_WATER)
                burgh_place_tile(city, x, y,
                                 shore_cell(sides_with(tile, sketch->stride, SKETCH_WATER), x, y));
            else if (*tile & SKETCH_WOODS)
                burgh_place_tile(city, x, y,
                                 woods_cell(sides_with(tile, sketch->stride, SKETCH_WOODS), x, y));
        }
}

burgh_status burgh_generate_terrain(burgh_city *city, burgh_terrain terrain, uint64_t map_seed)
{
    if (terrain == BURGH_TERRAIN_FLAT)
        return BURGH_OK;
    int stride = city->width + 2 * SKETCH_MARGIN, origin = SKETCH_MARGIN * (stride + 1);
    size_t plane = (size_t)stride * (city->height + 2 * SKETCH_MARGIN);
    size_t bytes = 2 * plane + (size_t)(city->width + 1) * sizeof(int32_t); /* with room to align the row */
    uint8_t *memory = burgh_allocate(&city->allocator, bytes);
    if (!memory)
        return BURGH_NO_MEMORY;
    memset(memory, 0, bytes);
    uint8_t *after_planes = memory + 2 * plane;
    uint64_t luck = scramble64(map_seed * 4 + scramble64(map_seed + terrain));
    terrain_sketch sketch = {city->width,
                             city->height,
                             stride,
                             memory + origin,
                             memory + plane + origin,
                             (int32_t *)(after_planes + -(uintptr_t)after_planes % sizeof(int32_t)),
                             dice_for((uint32_t)luck, (uint32_t)(luck >> 32))};

    if (terrain == BURGH_TERRAIN_RIVER)
        burgh_sketch_rivers(&sketch);
    if (terrain == BURGH_TERRAIN_ISLAND)
        sketch_island(&sketch);
    else
        sketch_lakes(&sketch, terrain == BURGH_TERRAIN_LAKES ? LAKES_SHARE : PONDS_SHARE);
    tidy_water(&sketch);
    sketch_woods(&sketch);
    write_tiles(city, &sketch);
    burgh_release(&city->allocator, memory);
    return BURGH_OK;
}
