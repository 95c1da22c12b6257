/* A city as planes of bytes, with a value for each tile.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "training/batch.h"

enum { BLOCK_SIDE = 8, VECTOR_BYTES = 16 };

void burgh_look_at_member(burgh_batch *batch, batch_member *member)
{
    burgh_refresh_snapshot(batch->snapshot, member->city);
    const burgh_view *view = burgh_snapshot_view(batch->snapshot);
    const burgh_statistics *now = view->statistics;
    member->funds = now->unlimited_funds ? BURGH_MAX_FUNDS : now->funds > 0 ? now->funds : 0;
    const uint16_t *cells = view->cells;
    for (size_t at = 0; !member->was_seen && at < batch->tiles; at++)
        member->cells[at] = (uint16_t)~cells[at]; /* so that all have changed */
    member->was_seen = true;
    size_t width = (size_t)batch->width, row_bytes = width * sizeof *cells;
    if (!memcmp(member->cells, cells, batch->tiles * sizeof *cells))
        return;
    for (size_t y = 0, row = 0; row < batch->tiles; y++, row += width) {
        if (!memcmp(member->cells + row, cells + row, row_bytes))
            continue;
        for (size_t x = 0, at = row; x < width; x++, at++) {
            if (member->cells[at] == cells[at])
                continue;
            member->cells[at] = cells[at];
            member->kinds[at] = batch->kind_of_tile[cells[at] & BURGH_TILE_MASK];
            if (batch->quotes)
                burgh_quote_tile(batch, member, (int)x, (int)y);
        }
    }
}

/* From a layer with a value for each 2 x 2 tiles. */
static void spread_cells(uint8_t *plane, const uint8_t *values, int width, int height)
{
    typedef uint8_t narrow __attribute__((vector_size(VECTOR_BYTES / 2)));
    typedef uint16_t wide __attribute__((vector_size(VECTOR_BYTES)));
    for (int y = 0; y < height; y += 2, values += (width + 1) / 2) {
        uint8_t *upper = plane + (size_t)y * width, *lower = y + 1 < height ? upper + width : upper;
        int x = 0;
        for (; x + VECTOR_BYTES <= width; x += VECTOR_BYTES) {
            narrow eight;
            memcpy(&eight, values + x / 2, sizeof eight);
            wide doubled = __builtin_convertvector(eight, wide) * 0x0101;
            memcpy(upper + x, &doubled, sizeof doubled);
            memcpy(lower + x, &doubled, sizeof doubled);
        }
        for (; x < width; x++)
            upper[x] = lower[x] = values[x / 2];
    }
}

/* From a layer with a value for each 8 x 8 tiles. */
static inline void spread_blocks(uint8_t *plane, const int16_t *values, int width, int height, int zero,
                                 int divisor)
{
    for (int top = 0; top < height; top += BLOCK_SIDE)
        for (int x = 0; x < width; x += BLOCK_SIDE) {
            int value = zero + *values++ / divisor;
            value = value < 0 ? 0 : value > UINT8_MAX ? UINT8_MAX : value;
            for (int y = top; y < top + BLOCK_SIDE && y < height; y++)
                if (x + BLOCK_SIDE <= width) /* one store */
                    memset(plane + (size_t)y * width + x, value, BLOCK_SIDE);
                else
                    memset(plane + (size_t)y * width + x, value, (size_t)(width - x));
        }
}

static void mark_power(uint8_t *restrict plane, const uint16_t *restrict cells, size_t tiles)
{
    for (size_t at = 0; at < tiles; at++)
        plane[at] = cells[at] / BURGH_POWERED;
}

void burgh_write_planes(const burgh_batch *batch, const batch_member *member, uint8_t *planes)
{
    const burgh_view *view = burgh_snapshot_view(batch->snapshot);
    int width = batch->width, height = batch->height;
    size_t tiles = batch->tiles;
    memcpy(planes + BURGH_LAYER_TILES * tiles, member->kinds, tiles);
    mark_power(planes + BURGH_LAYER_POWER * tiles, view->cells, tiles);
    spread_cells(planes + BURGH_LAYER_TRAFFIC * tiles, view->traffic, width, height);
    spread_cells(planes + BURGH_LAYER_POLLUTION * tiles, view->pollution, width, height);
    spread_cells(planes + BURGH_LAYER_LAND_VALUE * tiles, view->land_value, width, height);
    spread_cells(planes + BURGH_LAYER_CRIME * tiles, view->crime, width, height);
    spread_cells(planes + BURGH_LAYER_POPULATION_DENSITY * tiles, view->population_density, width, height);
    spread_blocks(planes + BURGH_LAYER_GROWTH * tiles, view->growth, width, height, 128, 2);
    spread_blocks(planes + BURGH_LAYER_POLICE_COVER * tiles, view->police_cover, width, height, 0, 4);
    spread_blocks(planes + BURGH_LAYER_FIRE_COVER * tiles, view->fire_cover, width, height, 0, 4);
}
