/* A sector: 128 x 128 tiles, the unit in which work is skipped, sliced and shared among threads.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_SECTOR_H
#define BURGH_MAP_SECTOR_H

#include "burgh.h"
#include "map/tile_set.h"

/* Everything here is derived from the city's state, and none of it changes an outcome. */

enum {
    SECTOR_CELLS = SECTOR_SIDE / 2,              /* along a side; a cell is 2 x 2 tiles */
    SECTOR_BLOCKS = SECTOR_SIDE / 8,             /* along a side; a block is 8 x 8 tiles */
    MAX_BUILDINGS = SECTOR_CELLS * SECTOR_CELLS, /* no two centres share a cell */
    MAX_LANES = 16,                              /* a kernel may read this many items past a list's end */
    MAX_PIECES = 1280,                           /* the border's 256, and more plants than fit apart */
    LABEL_STRIDE = SECTOR_SIDE + 2,
    MAX_REWIRED = 64,
};

/* A sector's buildings are sorted by list, then in map order. */
typedef enum {
    LIST_RESIDENTIAL,
    LIST_COMMERCIAL,
    LIST_INDUSTRIAL,
    LIST_CIVIC,  /* hospitals and churches */
    LIST_VENUES, /* stadiums, airports and seaports */
    LIST_PLANTS,
    LIST_STATIONS,
    LIST_INERT,
    LIST_COUNT,
} building_list;

/* A place is a tile in one word, whatever the size of the map. */
static inline uint32_t place_of(int x, int y)
{
    return (uint32_t)y << 12 | (uint32_t)x;
}
static inline int place_x(uint32_t place)
{
    return (int)(place & 0xFFF);
}
static inline int place_y(uint32_t place)
{
    return (int)(place >> 12 & 0xFFF);
}

typedef struct {
    int32_t first[LIST_COUNT + 1];              /* where each list starts, and the last ends */
    uint32_t place[MAX_BUILDINGS + MAX_LANES];  /* of the centre, with the list in the top byte */
    uint32_t access[MAX_BUILDINGS + MAX_LANES]; /* a walker on the access tile; 0 without one */
    uint32_t odds[MAX_BUILDINGS + MAX_LANES];   /* of a trip and of a change: see systems/zone_odds.h */
} building_lists;

/* The part of a power grid that is connected within one sector. */
typedef struct {
    uint32_t root;      /* towards the piece that stands for the grid: sector * MAX_PIECES + label */
    uint32_t grid_load; /* these three only at a root */
    uint32_t grid_supply;
    uint32_t unspent;
    uint16_t load, coal_plants, nuclear_plants;
    uint16_t spot; /* of a tile that it had when it was labelled */
    uint8_t feed;  /* how its tiles were last switched */
} grid_piece;

/* Sums over layers, from which averages come. */
typedef struct {
    int64_t pollution, polluted_cells;
    int64_t land_value, valued_cells;
    int64_t crime, traffic; /* over valued cells */
    int64_t heavy_roads;    /* tiles */
} layer_sums;

typedef struct {
    int32_t x, y, width, height; /* tiles */
    /* The rows of cells, counted from the sector's top, beyond which every layer is zero and stays so. */
    int32_t first_row, end_row;

    /* What must be worked out again. A mask of chunks has a bit for each 16 x 16 tiles, row by row. */
    uint64_t stale_worth;        /* chunks */
    uint64_t stale_density;      /* rows of cells */
    uint64_t untended, unmended; /* chunks with a centre whose building was written to */
    bool stale_chimneys, stale_police, stale_fire_cover, stale_labels, stale_feed;
    int32_t rewired_count; /* tiles that began or ceased to conduct, unless the labels are stale anyway */
    uint16_t rewired[MAX_REWIRED];

    int32_t unpowered; /* buildings */
    int32_t piece_count;
    layer_sums sums;      /* left by one pass for the next */
    int32_t intent_count; /* likewise */

    building_lists buildings;
    tile_set hazards, acting_hazards;
    tile_set drawbridges; /* open ones, and bridges beside a channel */
    tile_set rails;       /* TRAIT_RAIL */
    tile_set maintained;  /* at least every tile of a building that is mended */
    uint16_t intents[MAX_BUILDINGS];
    grid_piece pieces[MAX_PIECES];
    uint16_t labels[LABEL_STRIDE * LABEL_STRIDE]; /* each tile's piece, within a border of zeros */
} burgh_sector;

static inline int spot_x(const burgh_sector *sector, int spot)
{
    return sector->x + (spot & (SECTOR_SIDE - 1));
}
static inline int spot_y(const burgh_sector *sector, int spot)
{
    return sector->y + (spot >> SECTOR_SHIFT);
}

static inline uint64_t chunk_bit(int x, int y)
{
    return UINT64_C(1) << ((y >> 4 & 7) * 8 + (x >> 4 & 7));
}

#endif
