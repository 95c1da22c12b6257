/* A snapshot's insides, which the exchange shares.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_VIEW_SNAPSHOT_H
#define BURGH_VIEW_SNAPSHOT_H

#include "core/arena.h"

enum { CELL_LAYERS = 5, BLOCK_LAYERS = 3 };

/* What a chunk of a snapshot shows. Equal prints mean equal cells, even between cities. */
typedef struct {
    uint64_t *tiles, *cars;
} chunk_prints;

/* What a snapshot last took from a sector. */
typedef struct {
    int32_t first_row, end_row; /* of cells: the snapshot's layers are zero beyond them */
    layer_sums sums;
} sector_copy;

struct burgh_snapshot {
    burgh_view view;
    uint64_t layers_print;
    int32_t chunk_columns, chunk_count;
    chunk_prints prints;
    uint64_t *stamps; /* by chunk: the generation in which it last changed */
    sector_copy *sectors;

    /* What the view points at. */
    uint16_t *cells;
    uint8_t *cell_layers[CELL_LAYERS];   /* in the order of burgh_layer, from traffic */
    int16_t *block_layers[BLOCK_LAYERS]; /* from growth */
    burgh_agent *agents;
    char name[BURGH_NAME_BYTES];
    burgh_statistics statistics;
    burgh_budget budget;
    burgh_evaluation evaluation;
    burgh_history history;

    burgh_allocator allocator;
    void *memory; /* the one allocation, which holds this struct too */
};

/* Brings the cells, layers and sums up to date, and stamps what changes with the view's generation. */
void burgh_copy_map(burgh_snapshot *snapshot, const burgh_city *city, bool layers_changed);

/* Makes a snapshot the generation after `previous`, as if it had been refreshed from that one. */
void burgh_follow_snapshot(burgh_snapshot *snapshot, const burgh_snapshot *previous);

#endif
