/* The city object: its state, the data derived from that, and how to find a place in them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_CITY_H
#define BURGH_CORE_CITY_H

#include "agents/pool.h"
#include "burgh.h"
#include "commands/undo.h"
#include "core/numbers.h"
#include "core/rules.h"
#include "map/sector.h"
#include "map/tiles.h"

enum {
    MAP_MARGIN = 8, /* tiles round the map that may be read; they hold 0 */
    CLASSIC_HEADER_BYTES = 128,
    FULL_EFFECT = 1000,
};

#define LAST_STEP ((uint64_t)(BURGH_MAX_YEAR + 1 - BURGH_FIRST_YEAR) * BURGH_PHASES_A_YEAR - 1)

/* Indices of arrays of BURGH_ZONE_KINDS. */
enum { HOMES, SHOPS, FACTORIES };

/* A part of the map about the size of a classic one. All members are int32_t, for the state table. */
typedef struct {
    int32_t centre_x, centre_y;         /* of mass; -1 without buildings */
    int32_t hospital_need, church_need; /* -1, 0 or 1 */
    int32_t flood_cycles;               /* for which floods here still rise */
} burgh_district;

/* Running totals, kept by the tile-write path. */
typedef struct {
    int32_t buildings, sum_x, sum_y;
    int32_t residents; /* in census units */
    int32_t hospitals, churches;
    int32_t fires, rails; /* tiles */
} district_census;

typedef struct {
    int32_t population[BURGH_ZONE_KINDS]; /* census units: 20 people at home, 160 at work */
    int32_t buildings[BURGH_KIND_COUNT];
    int32_t roads, bridges, rails, fires, floods; /* tiles; bridges are roads too */
    int32_t hazards;                              /* tiles with TRAIT_HAZARD */
} city_census;

typedef struct {
    int32_t left, top, right, bottom; /* the last two lie just outside */
} burgh_area;

/* Where a phase that ran out of work stopped. */
typedef struct {
    bool begun;
    int32_t passes_done, passes_met;
    uint32_t answers; /* a bit for each pass: see systems/passes.h */
    int32_t cursor;   /* within the pass */
    int64_t work_left;
} phase_progress;

/* What the power phase keeps between its passes. */
typedef struct {
    bool stale, unshared; /* some grid may have changed; a shortage has yet to be shared out */
    bool sharing;
    int64_t supply, load;                   /* of all grids, as of the last power phase */
    int64_t surveyed_supply, surveyed_load; /* as of the last survey, which loading makes too */
    int64_t short_load, missing;            /* of the grids that are short */
    int64_t unspent;                        /* of the pool */
    uint32_t queue_head, queue_count, queue_capacity;
} power_summary;

struct burgh_kernels;

struct burgh_city {
    /* ---- State: saved and hashed through the table in core/state.c ---- */
    int32_t width, height;
    uint64_t step; /* phases since the start of 1900 */
    uint64_t seed;
    uint32_t age;             /* cycles begun since the city was made or imported; it may wrap */
    uint32_t disasters_begun; /* so that two in one step meet different luck */
    int32_t rules[RULE_COUNT];
    int32_t level;
    int32_t disasters, auto_bulldoze, unlimited_funds; /* 0 or 1 */
    int64_t funds;
    int32_t tax;
    int32_t funding[BURGH_SERVICE_COUNT]; /* per cent */
    int32_t effect[BURGH_SERVICE_COUNT];  /* 0..FULL_EFFECT */
    int32_t demand[BURGH_ZONE_KINDS];
    int32_t demand_capped[BURGH_ZONE_KINDS]; /* 0 or 1 */
    int32_t size_index;                      /* as of the last update of demand */
    int32_t smoothed_crime, smoothed_pollution;
    int32_t rush_hour_traffic; /* the mean in the last cycle of a year, before it faded */
    int32_t milestones;        /* how many have been passed */
    int32_t power_is_awaited;  /* 0 or 1: a large map has had a command since the last power phase */
    int32_t power_is_short;    /* 0 or 1 */
    burgh_accounts accounts;
    burgh_evaluation evaluation;
    burgh_history history;
    burgh_district *districts;
    agent_pool agents;
    undo_stack undo;
    /* Planes, each pointing at the value for 0,0 within a margin of zeros. */
    uint16_t *tiles; /* by tile_index; write them only through map/write.h */
    uint8_t *traffic, *road_picture, *pollution, *land_value, *crime, *density; /* by cell_index */
    int16_t *growth, *police_cover, *fire_cover;                                /* by block_index */
    /* Saved but not hashed. */
    char name[BURGH_NAME_BYTES];
    int32_t classic_file_size; /* of the file that it was imported from, or 0 */
    uint8_t classic_header[CLASSIC_HEADER_BYTES];

    /* ---- Geometry: fixed by the size ---- */
    int32_t tile_stride, cell_stride, block_stride, nature_stride;
    int32_t cell_columns, cell_rows, block_columns, block_rows, chunk_columns, chunk_rows;
    int32_t sector_columns, sector_rows, sector_count;
    int32_t district_columns, district_rows, district_count;
    uint32_t districts_a_tile[2]; /* across and down, in 2^-32, rounded up */

    /* ---- Derived: rebuilt on loading ---- */
    burgh_sector *sectors;
    uint16_t *live_sectors; /* those that have ever been built on or near, in map order */
    int32_t live_count;
    city_census census;
    district_census *district_censuses;
    bool stale_centres, stale_fire_cover; /* anywhere */
    power_summary power;
    uint8_t *moves;                    /* by tile_index: see map/moves.h */
    uint8_t *emission, *road_emission; /* by cell_index: from all but cars; from 25 for each road tile */
    uint8_t *developed;                /* by cell_index: how many tiles have a land value */
    uint8_t *nature;                   /* by nature_index: how many of 4 x 4 tiles are natural */
    uint8_t *worth, *extra_worth;      /* by cell_index: their sum is land value before any harm */
    uint8_t *crowd[3];                 /* by cell_index: density's seeds, and the first two spreads */
    uint8_t *crime_push, *crime_pull, *crime_ceiling; /* a row of cells for each row of blocks */
    int32_t covered_effect[BURGH_SERVICE_COUNT];      /* when cover was last worked out */
    uint8_t marked_traffic[2][256]; /* what a mark makes of traffic, without and with luck */
    /* For snapshots. Equal prints mean equal contents, even between cities. */
    uint64_t *chunk_prints; /* of each chunk's cells, row by row */
    uint64_t print_weights[BURGH_CHUNK_SIDE * BURGH_CHUNK_SIDE];
    uint64_t story_print;  /* of how the city began, and each command since */
    uint64_t layers_print; /* of all the layers */

    /* ---- Outside the state ---- */
    phase_progress progress;
    uint8_t *fumes, *haze; /* by cell_index: pollution before and between its spreads */
    uint32_t *power_queue;
    burgh_event *events;
    uint32_t event_capacity, first_event, event_count;
    uint64_t dropped_events;
    const struct burgh_kernels *kernels;
    burgh_workers workers;
    burgh_allocator allocator;
    size_t bytes; /* from the start of this struct to the end of its arrays */
    void *memory; /* the one allocation, which holds this struct too */
};

/* A city of bare ground at step 0, with easy funds, tax 7, full funding, disasters and auto-bulldoze on,
 * a blank history and evaluation, seed 1, and the rules that `config` makes of `preset`. Of `config`,
 * which may be NULL, only the preset, rules and allocator count.
 *
 * To fill it, either import a map: set the figures, burgh_place_tile each cell (roads with
 * their cars), and call burgh_settle; or restore a state: write every field of the state table directly,
 * and call burgh_restore. */
burgh_status burgh_allocate_city(int width, int height, burgh_preset preset, const burgh_config *config,
                                 burgh_city **city);
/* Works out power, the layers, the centres and the figures that follow from an imported map. */
void burgh_settle(burgh_city *city);
/* Rebuilds all derived data. False if the state is one that no city could be in. */
bool burgh_restore(burgh_city *city);
/* Gives a city that is now complete the prints that snapshots know it by. */
void burgh_begin_story(burgh_city *city);
/* Tells snapshots that something other than stepping happened, which `print` tells apart from all else. */
void burgh_note_change(burgh_city *city, uint64_t print, bool touched_layers);

void *burgh_allocate(const burgh_allocator *allocator, size_t bytes);
void burgh_release(const burgh_allocator *allocator, void *memory); /* `memory` may be NULL */

/* Queues an event at the present step. Pass -1,-1 for no place. */
void burgh_raise(burgh_city *city, burgh_event_kind kind, int x, int y, int64_t value);

static inline bool on_map(const burgh_city *city, int x, int y)
{
    return ((unsigned)x < (unsigned)city->width) & ((unsigned)y < (unsigned)city->height);
}

/* All of these take a tile. */
static inline int tile_index(const burgh_city *city, int x, int y)
{
    return y * city->tile_stride + x;
}
static inline int cell_index(const burgh_city *city, int x, int y)
{
    return (y >> 1) * city->cell_stride + (x >> 1);
}
static inline int block_index(const burgh_city *city, int x, int y)
{
    return (y >> 3) * city->block_stride + (x >> 3);
}
static inline int nature_index(const burgh_city *city, int x, int y)
{
    return (y >> 2) * city->nature_stride + (x >> 2);
}
static inline int chunk_index(const burgh_city *city, int x, int y)
{
    return (y >> 4) * city->chunk_columns + (x >> 4);
}

/* Up to MAP_MARGIN off the map, where it is 0. */
static inline uint16_t tile_at(const burgh_city *city, int x, int y)
{
    return city->tiles[tile_index(city, x, y)];
}

static inline burgh_sector *sector_at(const burgh_city *city, int x, int y)
{
    return &city->sectors[(y >> SECTOR_SHIFT) * city->sector_columns + (x >> SECTOR_SHIFT)];
}

/* x * district_columns / width, exactly, without dividing. */
static inline int district_column(const burgh_city *city, int x)
{
    return (int)((uint64_t)x * city->districts_a_tile[0] >> 32);
}
static inline int district_row(const burgh_city *city, int y)
{
    return (int)((uint64_t)y * city->districts_a_tile[1] >> 32);
}
static inline int district_at(const burgh_city *city, int x, int y)
{
    return district_row(city, y) * city->district_columns + district_column(city, x);
}

static inline burgh_area district_area(const burgh_city *city, int district)
{
    int column = district % city->district_columns, row = district / city->district_columns;
    return (burgh_area){divide_up(column * city->width, city->district_columns),
                        divide_up(row * city->height, city->district_rows),
                        divide_up((column + 1) * city->width, city->district_columns),
                        divide_up((row + 1) * city->height, city->district_rows)};
}

/* The classic clock during a cycle: 48 in the last cycle of 1900, when that year's tax falls due. */
static inline uint64_t classic_time(const burgh_city *city)
{
    return city->step / BURGH_PHASES_A_CYCLE + 1;
}

/* Whether a system with this period rule runs in the present cycle. */
static inline bool is_due(const burgh_city *city, burgh_rule period)
{
    return city->rules[period] == 1 || city->age % (uint32_t)city->rules[period] == 0;
}

#endif
