/* The kernels over layers: exact arithmetic that never leaves a byte, a vector of cells at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KERNELS_LAYERS_H
#define BURGH_KERNELS_LAYERS_H

#include <string.h>

#include "kernels/kernels.h"

enum { CELL_LANES = sizeof(cells) };

static inline cells load(const uint8_t *from)
{
    cells values;
    memcpy(&values, from, sizeof values);
    return values;
}

/* The same, for a layer that is not in the cache yet. On a large map the next sector's part of the row is
 * a page away from this one's next row, too far for the processor to guess. */
static inline cells fetch(const uint8_t *from)
{
    __builtin_prefetch(from + SECTOR_CELLS, 0, 2);
    return load(from);
}

static inline void store(uint8_t *to, cells values)
{
    memcpy(to, &values, sizeof values);
}

static inline cells all(int value)
{
    return (cells){0} + (uint8_t)value;
}

/* 0, 1, 2... */
static inline cells lane_numbers(void)
{
    cells numbers;
    for (int lane = 0; lane < CELL_LANES; lane++)
        numbers[lane] = (uint8_t)lane;
    return numbers;
}

/* Where a sector's live rows are in any layer of cells. */
typedef struct {
    ptrdiff_t origin, first, end, stride;
    int columns;
} sector_rows;

static inline sector_rows rows_of(const burgh_city *city, const burgh_sector *sector)
{
    ptrdiff_t origin = cell_index(city, sector->x, sector->y), stride = city->cell_stride;
    return (sector_rows){origin, origin + sector->first_row * stride, origin + sector->end_row * stride,
                         stride, (sector->width + 1) / 2};
}

/* Roads pick their picture before the fade on the black squares of a chequerboard, and after it on the
 * white. That stands for the classic sweep, which picks midway through a cycle's trips. */
static void fade_traffic(burgh_city *city, const burgh_sector *sector)
{
    sector_rows rows = rows_of(city, sector);
    uint8_t *traffic = city->traffic, *pictures = city->road_picture;
    cells fade = all(city->rules[RULE_TRAFFIC_FADE]);
    for (int column = 0; column < rows.columns; column += CELL_LANES) {
        cells black = if_above((lane_numbers() + all(sector->first_row)) & 1, 0, all(255));
        for (ptrdiff_t at = rows.first + column; at < rows.end; at += rows.stride, black = ~black) {
            cells before = fetch(traffic + at);
            cells loss = fade + if_above(before, 200, all(10));
            cells seen = subtract_floored(before, loss & ~black);
            store(traffic + at, subtract_floored(before, loss));
            store(pictures + at, if_above(seen, 63, all(PICTURE_LIGHT)) +
                                     if_above(seen, 191, all(PICTURE_HEAVY - PICTURE_LIGHT)));
        }
    }
}

/* worth + extra_worth - pollution - blight, within 1..250; 0 where nothing is built. */
static void value_land(burgh_city *city, const burgh_sector *sector)
{
    sector_rows rows = rows_of(city, sector);
    const uint8_t *worths = city->worth, *extras = city->extra_worth, *pollutions = city->pollution,
                  *crime = city->crime;
    uint8_t *land_value = city->land_value;
    bool has_extra = sector->has_extra_worth;
    cells blight = all(city->rules[RULE_CRIME_BLIGHT]);
    for (int column = 0; column < rows.columns; column += CELL_LANES)
        for (ptrdiff_t at = rows.first + column; at < rows.end; at += rows.stride) {
            cells worth = fetch(worths + at), pollution = fetch(pollutions + at);
            cells extra = has_extra ? load(extras + at) : all(0);
            /* The extra worth absorbs what harm it can. */
            cells harm = add_capped(subtract_floored(pollution, extra),
                                    subtract_floored(if_above(fetch(crime + at), 190, blight),
                                                     subtract_floored(extra, pollution)));
            cells lowest = least(worth, all(1));
            store(land_value + at, least(lowest + subtract_floored(worth - lowest, harm), all(250)));
        }
}

static void gather_fumes(burgh_city *city, const burgh_sector *sector)
{
    sector_rows rows = rows_of(city, sector);
    const uint8_t *emission = city->emission, *road_emission = city->road_emission,
                  *pictures = city->road_picture;
    uint8_t *fumes = city->fumes;
    for (int column = 0; column < rows.columns; column += CELL_LANES)
        for (ptrdiff_t at = rows.first + column; at < rows.end; at += rows.stride) {
            cells roads = fetch(road_emission + at), picture = fetch(pictures + at);
            cells cars = add_capped(if_above(picture, PICTURE_EMPTY, roads + roads),
                                    if_above(picture, PICTURE_LIGHT, roads));
            store(fumes + at, add_capped(fetch(emission + at), cars));
        }
}

/* min(255, (own + the four neighbours) / 4). Averaging the neighbours in pairs gives their share, or one
 * too many. The true sum wraps, but its bit 2 survives, and says whether the share should be odd. */
static inline cells spread_cells(const uint8_t *at, ptrdiff_t stride)
{
    typedef uint16_t pairs __attribute__((vector_size(sizeof(cells)))); /* which shift faster than bytes */
    cells own = load(at), north = load(at - stride), south = fetch(at + stride), west = load(at - 1),
          east = load(at + 1);
    cells share = halfway(halfway(north, south), halfway(west, east));
    cells sum = north + south + west + east + (own & 3);
    return add_capped(share - ((share ^ (cells)((pairs)sum >> 2)) & 1), own >> 2);
}

typedef enum { AS_IT_IS, DOUBLED_AND_CAPPED, DOUBLED_AND_WRAPPED } spread_ending;

static inline void spread_rows(sector_rows rows, uint64_t chosen, const uint8_t *from, uint8_t *to,
                               spread_ending ending)
{
    for (int column = 0; column < rows.columns; column += CELL_LANES) {
        cells on_the_map = ~if_above(lane_numbers(), (uint8_t)(rows.columns - column - 1), all(255));
        for (uint64_t left = chosen; left; left &= left - 1) {
            ptrdiff_t at = rows.origin + __builtin_ctzll(left) * rows.stride + column;
            cells value = spread_cells(from + at, rows.stride) & on_the_map;
            store(to + at, ending == AS_IT_IS             ? value
                           : ending == DOUBLED_AND_CAPPED ? add_capped(value, value)
                                                          : value + value);
        }
    }
}

static void spread(const burgh_city *city, const burgh_sector *sector, uint64_t rows, const uint8_t *from,
                   uint8_t *to)
{
    spread_rows(rows_of(city, sector), rows, from, to, AS_IT_IS);
}

static void spread_density(burgh_city *city, const burgh_sector *sector, uint64_t rows)
{
    spread_rows(rows_of(city, sector), rows, city->crowd[2], city->density,
                city->rules[RULE_DENSITY_WRAPS] ? DOUBLED_AND_WRAPPED : DOUBLED_AND_CAPPED);
}

/* push - pull + density - land value, within 0..ceiling; 0 where nothing is built. Of each pair, one is 0
 * or cancels the other, so a sum that reaches 255 has nothing taken from it. */
static void work_out_crime(burgh_city *city, const burgh_sector *sector)
{
    sector_rows rows = rows_of(city, sector);
    const uint8_t *land_values = city->land_value, *densities = city->density;
    const uint8_t *push = city->crime_push, *pull = city->crime_pull, *ceiling = city->crime_ceiling;
    uint8_t *crime = city->crime;
    ptrdiff_t blocks = sector->y / 8 * rows.stride + sector->x / 2;
    for (int column = 0; column < rows.columns; column += CELL_LANES) {
        ptrdiff_t row = sector->first_row;
        for (ptrdiff_t at = rows.first + column; at < rows.end; at += rows.stride, row++) {
            ptrdiff_t block = blocks + (row >> 2) * rows.stride + column;
            cells value = fetch(land_values + at), density = fetch(densities + at);
            cells more = add_capped(load(push + block), subtract_floored(density, value));
            cells less = add_capped(load(pull + block), subtract_floored(value, density));
            store(crime + at, if_above(value, 0, least(subtract_floored(more, less), load(ceiling + block))));
        }
    }
}

static inline int64_t total_of(cell_totals totals)
{
    int64_t total = 0;
    for (size_t lane = 0; lane < sizeof totals / sizeof totals[0]; lane++)
        total += (int64_t)totals[lane];
    return total;
}

static void sum_layers(const burgh_city *city, const burgh_sector *sector, layer_sums *sums)
{
    sector_rows rows = rows_of(city, sector);
    *sums = (layer_sums){0};
    for (int column = 0; column < rows.columns; column += CELL_LANES) {
        cell_totals pollution = {0}, land_value = {0}, crime = {0}, traffic = {0}, heavy = {0};
        cells polluted_cells = {0}, valued_cells = {0};
        for (ptrdiff_t at = rows.first + column; at < rows.end; at += rows.stride) {
            cells dirt = fetch(city->pollution + at), value = fetch(city->land_value + at);
            polluted_cells += least(dirt, all(1));
            valued_cells += least(value, all(1));
            pollution += widen(dirt);
            land_value += widen(value);
            crime += widen(if_above(value, 0, fetch(city->crime + at)));
            traffic += widen(if_above(value, 0, fetch(city->traffic + at)));
            heavy += widen(
                if_above(fetch(city->road_picture + at), PICTURE_LIGHT, fetch(city->road_emission + at)));
        }
        sums->pollution += total_of(pollution);
        sums->polluted_cells += total_of(widen(polluted_cells));
        sums->land_value += total_of(land_value);
        sums->valued_cells += total_of(widen(valued_cells));
        sums->crime += total_of(crime);
        sums->traffic += total_of(traffic);
        sums->heavy_roads += total_of(heavy) / ROAD_EMISSION_UNIT;
    }
}

#endif
