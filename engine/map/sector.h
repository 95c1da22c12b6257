/* A sector: 128 x 128 tiles, the unit in which work is skipped, sliced and shared among threads.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_SECTOR_H
#define BURGH_MAP_SECTOR_H

#include "burgh.h"
#include "core/numbers.h"
#include "map/tile_set.h"

/* Everything here is derived from the city's state, and none of it changes an outcome. */

enum {
    SECTOR_CELLS = SECTOR_SIDE / 2,              /* along a side; a cell is 2 x 2 tiles */
    SECTOR_BLOCKS = SECTOR_SIDE / 8,             /* along a side; a block is 8 x 8 tiles */
    MAX_BUILDINGS = SECTOR_CELLS * SECTOR_CELLS, /* no two centres share a cell */
    MAX_LANES = 16,                              /* a kernel may read this many items past a list's end */
    MAX_PIECES = 1024,                           /* the border's 256, and more plants than fit apart */
    MAX_RUNS = SECTOR_TILES / 2,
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
    int32_t likely_slot; /* of the next building to be looked up: it saves a search if it is right */
    int32_t first[LIST_COUNT + 1];              /* where each list starts, and the last ends */
    uint32_t place[MAX_BUILDINGS + MAX_LANES];  /* of the centre, with the list in the top byte */
    uint32_t access[MAX_BUILDINGS + MAX_LANES]; /* a walker (map/moves.h) on the access tile, or 0 */
    uint32_t odds[MAX_BUILDINGS + MAX_LANES];   /* of a trip and of a change: see map/zones.h */
} building_lists;

/* The part of a power grid that is connected within one sector. */
typedef struct {
    uint32_t root;     /* towards the piece that stands for the grid: sector * MAX_PIECES + piece */
    int32_t grid_load; /* these four only at a root */
    int64_t grid_supply;
    int32_t grid_plants, unspent;
    uint16_t load, coal_plants, nuclear_plants;
    uint16_t spot; /* of one of its tiles */
    uint8_t feed;  /* how its tiles were last switched */
} grid_piece;

/* Bitmaps have a bit for each spot. A run is a stretch of set bits within one word of `labelled`. */
typedef struct {
    bool stale_labels, stale_feed;
    int32_t piece_count; /* with piece 0, which holds whatever reaches neither a plant nor a border */
    uint64_t conducts[SET_WORDS], powered[SET_WORDS];
    uint64_t labelled[SET_WORDS]; /* what conducted when the pieces were found */
    uint64_t reached[SET_WORDS];  /* by the power that there is, in a shortage */
    uint16_t first_run[SET_WORDS + 1];
    grid_piece pieces[MAX_PIECES];
    uint16_t run_piece[MAX_RUNS];
} sector_wiring;

/* While sectors change side by side, the city's census is shared, so each holds its changes back. */
typedef struct {
    bool is_holding;
    int32_t population[BURGH_ZONE_KINDS];
    int32_t residents[3][3]; /* by district, from that of the sector's north-west corner */
} held_census;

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

    /* What must be worked out again. */
    uint64_t stale_worth;     /* a bit for each chunk of 16 x 16 tiles, row by row */
    uint16_t stale_plots[64]; /* within each of those, a bit for each plot of 4 x 4 */
    uint64_t stale_density;   /* a bit for each row of cells */
    bool stale_cover[BURGH_SERVICE_COUNT];

    bool has_extra_worth; /* or once had; few do */
    int32_t unpowered;    /* buildings */
    layer_sums sums;      /* left by one pass for the next */
    int32_t intent_count; /* likewise */
    held_census held;

    building_lists buildings;
    tile_set hazards, acting_hazards;
    tile_set drawbridges; /* open ones, and bridges beside a channel */
    tile_set rails;       /* TRAIT_RAIL */
    tile_set maintained;  /* at least every tile of a building that is mended */
    tile_set untended;    /* at least the centres whose smoke is wrong */
    tile_set unmended;    /* at least the centres whose building has a gap to mend */
    uint32_t intents[MAX_BUILDINGS];
    sector_wiring wiring;
} burgh_sector;

static inline int spot_x(const burgh_sector *sector, int spot)
{
    return sector->x + (spot & (SECTOR_SIDE - 1));
}
static inline int spot_y(const burgh_sector *sector, int spot)
{
    return sector->y + (spot >> SECTOR_SHIFT);
}

/* A bit for each of the rows from `first` to just before `end`, which may lie outside 0..64. */
static inline uint64_t row_bits(int first, int end)
{
    int count = lesser(end, SECTOR_CELLS) - greater(first, 0);
    return count > 0 ? ~UINT64_C(0) >> (64 - count) << greater(first, 0) : 0;
}

static inline uint64_t live_rows(const burgh_sector *sector)
{
    return row_bits(sector->first_row, sector->end_row);
}

#endif
