/* Copies a city's cells and layers into a snapshot, skipping what is empty or the same.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "systems/figures.h"
#include "view/snapshot.h"

enum { CHUNK_CELLS = BURGH_CHUNK_SIDE / 2, VECTOR_BYTES = 16 };

uint16_t burgh_cell_at(const burgh_city *city, int32_t x, int32_t y)
{
    if (!on_map(city, x, y))
        return 0;
    return with_cars(tile_at(city, x, y), city->road_picture[cell_index(city, x, y)]);
}

/* ---- Layers ---- */

/* Rows are too short for a call to memcpy to pay. The last move overlaps the one before. */
static inline void copy_row(char *to, const char *from, size_t bytes)
{
    if (bytes < VECTOR_BYTES) {
        memcpy(to, from, bytes);
        return;
    }
    for (size_t done = 0; done + VECTOR_BYTES < bytes; done += VECTOR_BYTES)
        memcpy(to + done, from + done, VECTOR_BYTES);
    memcpy(to + bytes - VECTOR_BYTES, from + bytes - VECTOR_BYTES, VECTOR_BYTES);
}

/* The area and the strides count values. */
static inline void copy_area(void *to, int to_stride, const void *from, int from_stride, burgh_area area,
                             size_t value_bytes)
{
    for (int y = area.top; y < area.bottom; y++)
        copy_row((char *)to + (size_t)(y * to_stride + area.left) * value_bytes,
                 (const char *)from + (size_t)(y * from_stride + area.left) * value_bytes,
                 (size_t)(area.right - area.left) * value_bytes);
}

/* The values that cover an area of tiles, in a layer with one for every `scale` x `scale`. */
static inline burgh_area covering(burgh_area tiles, int scale)
{
    return (burgh_area){tiles.left / scale, tiles.top / scale, divide_up(tiles.right, scale),
                        divide_up(tiles.bottom, scale)};
}

static void copy_layers(burgh_snapshot *snapshot, const burgh_city *city, burgh_area tiles)
{
    const uint8_t *by_cell[CELL_LAYERS] = {city->traffic, city->pollution, city->land_value, city->crime,
                                           city->density};
    const int16_t *by_block[BLOCK_LAYERS] = {city->growth, city->police_cover, city->fire_cover};
    for (int layer = 0; layer < CELL_LAYERS; layer++)
        copy_area(snapshot->cell_layers[layer], city->cell_columns, by_cell[layer], city->cell_stride,
                  covering(tiles, 2), sizeof(uint8_t));
    for (int layer = 0; layer < BLOCK_LAYERS; layer++)
        copy_area(snapshot->block_layers[layer], city->block_columns, by_block[layer], city->block_stride,
                  covering(tiles, 8), sizeof(int16_t));
}

/* The tiles under which either the sector's layers or our copy of them, which may be of another city,
 * can be other than zero. */
static burgh_area live_area(const burgh_sector *sector, const sector_copy *copy)
{
    int first = sector->first_row, end = sector->end_row;
    if (copy->first_row < copy->end_row) {
        first = first < end ? lesser(first, copy->first_row) : copy->first_row;
        end = greater(end, copy->end_row);
    }
    if (first >= end)
        return (burgh_area){0};
    return (burgh_area){sector->x, sector->y + 2 * first, sector->x + sector->width,
                        sector->y + lesser(2 * end, sector->height)};
}

/* ---- Cells ---- */

/* 0 for a chunk without cars. */
static uint64_t print_cars(const burgh_city *city, int x, int top)
{
    /* What lies past a row's end is the margin, or the next row: it may be read, but does not count. */
    static const uint8_t masks[2 * CHUNK_CELLS] = {255, 255, 255, 255, 255, 255, 255, 255};
    uint64_t mask, row, print = 0;
    memcpy(&mask, masks + greater(x / 2 + CHUNK_CELLS - city->cell_columns, 0), sizeof mask);
    for (int y = top, bottom = lesser(top + BURGH_CHUNK_SIDE, city->height); y < bottom; y += 2) {
        memcpy(&row, city->road_picture + cell_index(city, x, y), sizeof row);
        print = scramble64(print ^ (row & mask));
    }
    return print;
}

typedef uint16_t eight_cells __attribute__((vector_size(VECTOR_BYTES)));

/* with_cars, on eight cells at once. */
static inline eight_cells eight_with_cars(const uint16_t *tiles, eight_cells pictures)
{
    eight_cells cells;
    memcpy(&cells, tiles, sizeof cells);
    eight_cells shape = (cells & BURGH_TILE_MASK) - TILE_BRIDGE_EW;
    eight_cells shows = (eight_cells)(shape <= TILE_ROAD_NS_UNDER_WIRE - TILE_BRIDGE_EW) &
                        (eight_cells)(pictures != PICTURE_EMPTY);
    return (cells + (pictures & shows)) | (shows & BURGH_ANIMATED);
}

static inline void compose_row(eight_cells row[2], const uint16_t *tiles, const uint8_t *pictures)
{
    uint8_t __attribute__((vector_size(CHUNK_CELLS))) bytes;
    memcpy(&bytes, pictures, sizeof bytes);
    eight_cells p = __builtin_convertvector(bytes, eight_cells);
    row[0] = eight_with_cars(tiles, (eight_cells){p[0], p[0], p[1], p[1], p[2], p[2], p[3], p[3]});
    row[1] = eight_with_cars(tiles + 8, (eight_cells){p[4], p[4], p[5], p[5], p[6], p[6], p[7], p[7]});
}

/* Whole rows are composed, even past the map's edge, and then cut to fit. */
static void compose_chunk(uint16_t *cells, const burgh_city *city, int left, int top)
{
    int width = city->width, rows = lesser(BURGH_CHUNK_SIDE, city->height - top);
    int tile_stride = city->tile_stride, cell_stride = city->cell_stride;
    size_t row_bytes = (size_t)lesser(BURGH_CHUNK_SIDE, width - left) * sizeof *cells;
    const uint16_t *tiles = city->tiles + tile_index(city, left, top);
    const uint8_t *pictures = city->road_picture + cell_index(city, left, top);
    cells += top * width + left;
    for (int y = 0; y < rows; y++, cells += width) {
        eight_cells row[2];
        compose_row(row, tiles + y * tile_stride, pictures + (y >> 1) * cell_stride);
        if (row_bytes == sizeof row)
            memcpy(cells, row, sizeof row);
        else
            copy_row((char *)cells, (char *)row, row_bytes);
    }
}

/* Returns whether any chunk had changed. The cars can have changed only within `restless`. */
static bool copy_chunks(burgh_snapshot *snapshot, const burgh_city *city, const burgh_sector *sector,
                        burgh_area restless)
{
    chunk_prints prints = snapshot->prints;
    int columns = divide_up(sector->width, BURGH_CHUNK_SIDE);
    bool changed = false;
    for (int y = sector->y; y < sector->y + sector->height; y += BURGH_CHUNK_SIDE) {
        bool check_cars = y < restless.bottom && y + BURGH_CHUNK_SIDE > restless.top;
        int first = chunk_index(city, sector->x, y);
        if (!check_cars &&
            !memcmp(prints.tiles + first, city->chunk_prints + first, columns * sizeof(uint64_t)))
            continue;
        for (int chunk = first, x = sector->x; chunk < first + columns; chunk++, x += BURGH_CHUNK_SIDE) {
            uint64_t cars = check_cars ? print_cars(city, x, y) : prints.cars[chunk];
            if (cars == prints.cars[chunk] && city->chunk_prints[chunk] == prints.tiles[chunk])
                continue;
            compose_chunk(snapshot->cells, city, x, y);
            prints.cars[chunk] = cars;
            prints.tiles[chunk] = city->chunk_prints[chunk];
            snapshot->stamps[chunk] = snapshot->view.generation;
            changed = true;
        }
    }
    return changed;
}

void burgh_copy_map(burgh_snapshot *snapshot, const burgh_city *city, bool layers_changed)
{
    for (int index = 0; index < city->sector_count; index++) {
        const burgh_sector *sector = &city->sectors[index];
        sector_copy *copy = &snapshot->sectors[index];
        burgh_area stale = layers_changed ? live_area(sector, copy) : (burgh_area){0};
        bool is_stale = stale.top < stale.bottom;
        if (is_stale) {
            copy_layers(snapshot, city, stale);
            copy->first_row = sector->first_row;
            copy->end_row = sector->end_row;
        }
        /* The sums count road tiles, so they follow the cells as well as the layers. */
        if (copy_chunks(snapshot, city, sector, stale) || is_stale)
            burgh_sum_sector(city, sector, &copy->sums);
    }
}
