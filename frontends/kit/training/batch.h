/* What a batch holds, and the jobs that its files do for each other.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_TRAINING_BATCH_H
#define BURGH_KIT_TRAINING_BATCH_H

#include "burgh-kit/training.h"

enum {
    MAX_COLUMNS = 64, /* of statistics */
    MAX_BUILDING_SIDE = 6,
    BLOCKED = MAX_BUILDING_SIDE * MAX_BUILDING_SIDE + 1, /* more than the clearing of a whole site */
    MAX_COSTS = 8,      /* of one tool, which has three: on bare land, with clearing and on water */
    MAX_TILE_TOOLS = 5, /* the bulldozer, park, road, rail and wire */
};

/* What the tools would make of one tile. */
typedef struct {
    uint8_t costs[MAX_TILE_TOOLS]; /* a bit that stands for one of the tool's costs; 0 if it does nothing */
    uint8_t clearing;              /* for a building: 0 if bare, 1 if it can be cleared, else BLOCKED */
    bool is_known;
} tile_quote;

typedef struct {
    burgh_command command; /* but for its point */
    int side;
    int slot;                 /* among the tools of one tile */
    int32_t costs[MAX_COSTS]; /* of such a tool: those met so far */
    int cost_count;
} batch_tool;

/* One city of a batch. Its arrays have a value for each tile, as of the last look. */
typedef struct {
    burgh_city *city;
    uint64_t dice, steps;
    bool is_ready, was_seen;
    int64_t funds; /* that it can spend */
    double worth;  /* the weighted sum of its statistics */
    uint16_t *cells;
    uint8_t *kinds;
    uint8_t *costs;    /* a plane for each tool of one tile; only with masks */
    uint8_t *clearing; /* likewise */
} batch_member;

struct burgh_batch {
    batch_member *members;
    uint32_t count;
    int width, height;
    size_t tiles, actions;
    burgh_snapshot *snapshot; /* of the last city looked at: one for all stays in the cache */

    burgh_city *start;
    burgh_config map;
    burgh_rule_set rules;
    burgh_command *commands;
    uint32_t command_count, cycles;
    uint64_t steps;

    batch_tool tools[BURGH_MAX_TOOLS];
    int tool_count, slot_count;
    int32_t columns[MAX_COLUMNS]; /* those that are numbers */
    double weights[MAX_COLUMNS];  /* of each of those */
    int column_count;

    uint8_t kind_of_tile[BURGH_TILE_COUNT];
    tile_quote *quotes;      /* by cell; NULL without masks, as are the next two */
    uint8_t *across, *sites; /* planes for sums of clearing; the first has BLOCKED rows to its south */
    int32_t bulldoze_rule;
};

/* Brings the snapshot and the member's arrays up to date with its city. */
void burgh_look_at_member(burgh_batch *batch, batch_member *member);
/* Straight after a look. */
void burgh_write_planes(const burgh_batch *batch, const batch_member *member, uint8_t *planes);

/* Prices the tools on a tile whose cell has changed, and on water beside it. */
void burgh_quote_tile(burgh_batch *batch, batch_member *member, int x, int y);
void burgh_write_mask(const burgh_batch *batch, const batch_member *member, uint8_t *mask);

#endif
