/* Snapshots: their memory, their figures and their generations.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "view/snapshot.h"

#include <string.h>

#include "systems/figures.h"

/* Places the arrays after the struct at `start`, and returns the bytes that all of it takes. */
static size_t lay_out(burgh_snapshot *snapshot, const burgh_city *city, void *start)
{
    arena room = {start, sizeof *snapshot};
    snapshot->chunk_columns = city->chunk_columns;
    snapshot->chunk_count = city->chunk_columns * city->chunk_rows;
    snapshot->prints.tiles = take(&room, sizeof(uint64_t), snapshot->chunk_count, 0);
    snapshot->prints.cars = take(&room, sizeof(uint64_t), snapshot->chunk_count, 0);
    snapshot->stamps = take(&room, sizeof(uint64_t), snapshot->chunk_count, 0);
    snapshot->sectors = take(&room, sizeof(sector_copy), city->sector_count, 0);
    snapshot->cells = take(&room, sizeof(uint16_t), city->width * city->height, 0);
    for (int layer = 0; layer < CELL_LAYERS; layer++)
        snapshot->cell_layers[layer] = take(&room, 1, city->cell_columns * city->cell_rows, 0);
    for (int layer = 0; layer < BLOCK_LAYERS; layer++)
        snapshot->block_layers[layer] =
            take(&room, sizeof(int16_t), city->block_columns * city->block_rows, 0);
    snapshot->agents = take(&room, sizeof(burgh_agent), city->agents.capacity, 0);
    return room.used;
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
    burgh_snapshot *taken = allocate_zeros(&city->allocator, lay_out(&measured, city, NULL), &memory);
    if (!taken)
        return BURGH_NO_MEMORY;
    lay_out(taken, city, taken);
    taken->view = view_of(taken, city);
    taken->allocator = city->allocator;
    taken->memory = memory;
    /* Every print differs from the city's, so the first refresh copies everything. */
    taken->layers_print = ~city->layers_print;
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
    snapshot->view.generation++;
    burgh_copy_map(snapshot, city, snapshot->layers_print != city->layers_print);
    snapshot->layers_print = city->layers_print;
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
