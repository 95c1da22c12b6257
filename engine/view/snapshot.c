/* Snapshots: their memory, their figures and their generations.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "view/snapshot.h"

#include <string.h>

#include "systems/figures.h"

void *burgh_allocate_lines(const burgh_allocator *allocator, size_t bytes, void **memory)
{
    char *start = *memory = burgh_allocate(allocator, bytes + CACHE_LINE);
    return start ? memset(start + -(uintptr_t)start % CACHE_LINE, 0, bytes) : NULL;
}

/* Hands out a block's parts in turn. Without a block, it only counts. */
typedef struct {
    char *start;
    size_t used;
} block_cursor;

static void *next_part(block_cursor *block, int count, size_t item_bytes)
{
    void *part = block->start ? block->start + block->used : NULL;
    block->used += ((size_t)count * item_bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return part;
}

/* Places the arrays after the struct at `start`, and returns the bytes that all of it takes. */
static size_t lay_out(burgh_snapshot *snapshot, const burgh_city *city, void *start)
{
    block_cursor block = {start, 0};
    next_part(&block, 1, sizeof *snapshot);
    snapshot->chunk_columns = city->chunk_columns;
    snapshot->chunk_count = city->chunk_columns * city->chunk_rows;
    snapshot->prints.tiles = next_part(&block, snapshot->chunk_count, sizeof(uint64_t));
    snapshot->prints.cars = next_part(&block, snapshot->chunk_count, sizeof(uint64_t));
    snapshot->stamps = next_part(&block, snapshot->chunk_count, sizeof(uint64_t));
    snapshot->sectors = next_part(&block, city->sector_count, sizeof(sector_copy));
    snapshot->cells = next_part(&block, city->width * city->height, sizeof(uint16_t));
    for (int layer = 0; layer < CELL_LAYERS; layer++)
        snapshot->cell_layers[layer] = next_part(&block, city->cell_columns * city->cell_rows, 1);
    for (int layer = 0; layer < BLOCK_LAYERS; layer++)
        snapshot->block_layers[layer] =
            next_part(&block, city->block_columns * city->block_rows, sizeof(int16_t));
    snapshot->agents = next_part(&block, city->agents.capacity, sizeof(burgh_agent));
    return block.used;
}

static burgh_view view_of(const burgh_snapshot *snapshot, const burgh_city *city)
{
    return (burgh_view){
        .width = city->width,
        .height = city->height,
        .cells = snapshot->cells,
        .traffic = snapshot->cell_layers[0],
        .pollution = snapshot->cell_layers[1],
        .land_value = snapshot->cell_layers[2],
        .crime = snapshot->cell_layers[3],
        .population_density = snapshot->cell_layers[4],
        .growth = snapshot->block_layers[0],
        .police_cover = snapshot->block_layers[1],
        .fire_cover = snapshot->block_layers[2],
        .agents = snapshot->agents,
        .name = snapshot->name,
        .statistics = &snapshot->statistics,
        .budget = &snapshot->budget,
        .evaluation = &snapshot->evaluation,
        .history = &snapshot->history,
    };
}

burgh_status burgh_take_snapshot(const burgh_city *city, burgh_snapshot **snapshot)
{
    burgh_snapshot measured;
    void *memory = NULL;
    burgh_snapshot *taken = burgh_allocate_lines(&city->allocator, lay_out(&measured, city, NULL), &memory);
    if (!taken)
        return BURGH_NO_MEMORY;
    lay_out(taken, city, taken);
    taken->view = view_of(taken, city);
    taken->allocator = city->allocator;
    taken->memory = memory;
    /* Every chunk differs from the city's, so the first refresh copies them all. */
    for (int chunk = 0; chunk < taken->chunk_count; chunk++)
        taken->prints.tiles[chunk] = ~city->chunk_prints[chunk];
    *snapshot = taken;
    return burgh_refresh_snapshot(taken, city);
}

void burgh_destroy_snapshot(burgh_snapshot *snapshot)
{
    if (!snapshot)
        return;
    burgh_allocator allocator = snapshot->allocator;
    burgh_release(&allocator, snapshot->memory);
}

const burgh_view *burgh_snapshot_view(const burgh_snapshot *snapshot)
{
    return &snapshot->view;
}

static city_moment moment_of(const burgh_city *city)
{
    const phase_progress *progress = &city->progress;
    uint64_t reached = (uint64_t)(progress->passes_done + 1) << 32 | progress->cursor;
    return (city_moment){city->story_print, city->layers_print, city->step, progress->begun ? reached : 0};
}

static void copy_figures(burgh_snapshot *snapshot, const burgh_city *city)
{
    layer_sums sums = {0};
    for (int sector = 0; sector < city->sector_count; sector++)
        burgh_add_sums(&sums, &snapshot->sectors[sector].sums);
    burgh_fill_statistics(city, &sums, &snapshot->statistics);
    burgh_fill_budget(city, &sums, &snapshot->budget);
    snapshot->evaluation = city->evaluation;
    snapshot->history = city->history;
    snapshot->view.agent_count = burgh_get_agents(city, snapshot->agents, (uint32_t)city->agents.capacity);
    memcpy(snapshot->name, city->name, sizeof snapshot->name);
}

burgh_status burgh_refresh_snapshot(burgh_snapshot *snapshot, const burgh_city *city)
{
    if (city->width != snapshot->view.width || city->height != snapshot->view.height)
        return BURGH_SIZES_DIFFER;
    city_moment before = snapshot->moment, now = moment_of(city);
    bool is_new = snapshot->view.generation++ == 0;
    /* A half-done phase writes its layers bit by bit, under one print. */
    bool mid_phase = (before.progress || now.progress) && memcmp(&before, &now, sizeof now) != 0;
    snapshot->moment = now;
    burgh_copy_map(snapshot, city, is_new || mid_phase || before.layers_print != now.layers_print);
    copy_figures(snapshot, city);
    return BURGH_OK;
}

/* A snapshot's own stamps miss what changed, and changed back, while others were published. */
void burgh_follow_snapshot(burgh_snapshot *snapshot, const burgh_snapshot *previous)
{
    uint64_t generation = snapshot->view.generation = previous->view.generation + 1;
    chunk_prints ours = snapshot->prints, theirs = previous->prints;
    for (int chunk = 0; chunk < snapshot->chunk_count; chunk++) {
        uint64_t differs =
            (ours.tiles[chunk] ^ theirs.tiles[chunk]) | (ours.cars[chunk] ^ theirs.cars[chunk]);
        snapshot->stamps[chunk] = differs ? generation : previous->stamps[chunk];
    }
}

uint32_t burgh_changed_chunks(const burgh_snapshot *snapshot, uint64_t since, burgh_point *chunks,
                              uint32_t capacity)
{
    uint32_t count = 0;
    for (int chunk = 0; chunk < snapshot->chunk_count; chunk++) {
        if (snapshot->stamps[chunk] <= since)
            continue;
        if (count < capacity)
            chunks[count] = (burgh_point){chunk % snapshot->chunk_columns * BURGH_CHUNK_SIDE,
                                          chunk / snapshot->chunk_columns * BURGH_CHUNK_SIDE};
        count++;
    }
    return count;
}
