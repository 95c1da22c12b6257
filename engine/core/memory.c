/* A city's one block of memory: laying it out, copying it and giving it back.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "core/arena.h"
#include "kernels/kernels.h"
#include "systems/economy/economy.h"
#include "systems/systems.h"

enum { EVENTS_A_DISTRICT = 256 };

void *burgh_allocate(const burgh_allocator *allocator, size_t bytes)
{
    return allocator->allocate ? allocator->allocate(allocator->user, bytes) : malloc(bytes);
}

void burgh_release(const burgh_allocator *allocator, void *memory)
{
    if (memory && allocator->release)
        allocator->release(allocator->user, memory);
    else if (!allocator->allocate)
        free(memory);
}

static int round_up(int value, int unit)
{
    return divide_up(value, unit) * unit;
}

static void measure(burgh_city *city, int width, int height)
{
    city->width = width;
    city->height = height;
    city->cell_columns = divide_up(width, 2);
    city->cell_rows = divide_up(height, 2);
    city->block_columns = divide_up(width, 8);
    city->block_rows = divide_up(height, 8);
    city->chunk_columns = divide_up(width, BURGH_CHUNK_SIDE);
    city->chunk_rows = divide_up(height, BURGH_CHUNK_SIDE);
    city->sector_columns = divide_up(width, SECTOR_SIDE);
    city->sector_rows = divide_up(height, SECTOR_SIDE);
    city->sector_count = city->sector_columns * city->sector_rows;
    city->district_columns = greater(1, (width + BURGH_CLASSIC_WIDTH / 2) / BURGH_CLASSIC_WIDTH);
    city->district_rows = greater(1, (height + BURGH_CLASSIC_HEIGHT / 2) / BURGH_CLASSIC_HEIGHT);
    city->district_count = city->district_columns * city->district_rows;
    city->districts_a_tile[0] = (uint32_t)(((uint64_t)city->district_columns << 32) / (uint32_t)width + 1);
    city->districts_a_tile[1] = (uint32_t)(((uint64_t)city->district_rows << 32) / (uint32_t)height + 1);

    /* The margin east of one row is the margin west of the next. A row of cells is an odd number of cache
     * lines, so that a sector's rows do not all fall into the same few sets of the cache. */
    city->tile_stride = width + MAP_MARGIN;
    city->cell_stride = round_up(city->cell_columns + 1, SECTOR_CELLS) | SECTOR_CELLS;
    city->block_stride = round_up(city->block_columns, SECTOR_BLOCKS);
    city->nature_stride = divide_up(width, 4) + 1;

    city->agents.capacity = agent_capacity(city->district_count);
    city->undo.edit_capacity = lesser(2 * width * height, MAX_UNDO_EDITS);
    city->event_capacity = (uint32_t)(EVENTS_A_DISTRICT * city->district_count);
    city->power.queue_capacity = (uint32_t)(width * height / 2);
}

/* Points the city at its arrays, which follow it in memory, and returns the bytes of both. */
static size_t lay_out(burgh_city *city, void *base)
{
    arena room = {base, sizeof *city};
    int tiles = city->height * city->tile_stride, tile_margin = (MAP_MARGIN + 1) * city->tile_stride;
    city->districts = take(&room, sizeof *city->districts, city->district_count, 0);
    city->district_censuses = take(&room, sizeof *city->district_censuses, city->district_count, 0);
    city->live_sectors = take(&room, sizeof *city->live_sectors, city->sector_count, 0);
    city->chunk_prints = take(&room, sizeof *city->chunk_prints, city->chunk_columns * city->chunk_rows, 0);
    city->agents.records = take(&room, sizeof *city->agents.records, city->agents.capacity, 0);
    city->agents.index = take(&room, agent_index_bytes(city->district_count), 1, 0);
    city->tiles = take(&room, sizeof *city->tiles, tiles, tile_margin);
    city->moves = take(&room, 1, tiles, tile_margin);
    city->nature = take(&room, 1, divide_up(city->height, 4) * city->nature_stride, city->nature_stride);

    uint8_t **cell_layers[] = {&city->traffic, &city->road_picture, &city->pollution, &city->land_value,
                               &city->crime,   &city->density,      &city->emission,  &city->road_emission,
                               &city->worth,   &city->extra_worth,  &city->developed, &city->fumes,
                               &city->haze,    &city->crowd[0],     &city->crowd[1],  &city->crowd[2]};
    for (int i = 0; i < COUNT_OF(cell_layers); i++)
        *cell_layers[i] = take(&room, 1, city->cell_rows * city->cell_stride, city->cell_stride);
    uint8_t **crime_layers[] = {&city->crime_push, &city->crime_pull, &city->crime_ceiling};
    for (int i = 0; i < COUNT_OF(crime_layers); i++)
        *crime_layers[i] = take(&room, 1, city->block_rows * city->cell_stride, 0);
    int16_t **block_layers[] = {&city->growth, &city->police_cover, &city->fire_cover};
    for (int i = 0; i < COUNT_OF(block_layers); i++)
        *block_layers[i] = take(&room, sizeof(int16_t), city->block_rows * city->block_stride, 0);

    city->sectors = take(&room, sizeof *city->sectors, city->sector_count, 0);
    city->undo.edits = take(&room, sizeof *city->undo.edits, city->undo.edit_capacity, 0);
    city->events = take(&room, sizeof *city->events, (int)city->event_capacity, 0);
    city->power_queue = take(&room, sizeof *city->power_queue, (int)city->power.queue_capacity, 0);
    return room.used;
}

/* A block of zeros but for its allocator. */
static burgh_city *reserve(const burgh_allocator *allocator, size_t bytes)
{
    void *memory = NULL;
    burgh_city *city = allocate_zeros(allocator, bytes, &memory);
    if (!city)
        return NULL;
    city->memory = memory;
    city->bytes = bytes;
    city->allocator = *allocator;
    return city;
}

static void start_bare(burgh_city *city)
{
    for (int number = 0; number < city->sector_count; number++) {
        burgh_sector *sector = &city->sectors[number];
        sector->x = number % city->sector_columns * SECTOR_SIDE;
        sector->y = number / city->sector_columns * SECTOR_SIDE;
        sector->width = lesser(SECTOR_SIDE, city->width - sector->x);
        sector->height = lesser(SECTOR_SIDE, city->height - sector->y);
    }
    for (int i = 0; i < city->district_count; i++)
        city->districts[i].centre_x = city->districts[i].centre_y = -1;
    for (int i = 0; i < COUNT_OF(city->print_weights); i++)
        city->print_weights[i] = scramble64((uint64_t)i + 1) | 1;
    city->kernels = burgh_choose_kernels(city->width);
    city->seed = 1;
    city->disasters = city->auto_bulldoze = 1;
    burgh_tabulate_marks(city);
    burgh_start_economy(city);
}

burgh_status burgh_allocate_city(int width, int height, burgh_preset preset, const burgh_config *config,
                                 burgh_city **city)
{
    if (lesser(width, height) < BURGH_MIN_SIDE || greater(width, height) > BURGH_MAX_SIDE)
        return BURGH_BAD_MAP_SIZE;
    if (config &&
        (config->size < sizeof *config || !config->allocator.allocate != !config->allocator.release))
        return BURGH_BAD_ARGUMENT;
    burgh_city plan = {.allocator = config ? config->allocator : (burgh_allocator){0}};
    burgh_preset_rules(plan.rules, preset);
    burgh_status status = config ? burgh_configure_rules(plan.rules, config) : BURGH_OK;
    if (status != BURGH_OK)
        return status;

    measure(&plan, width, height);
    burgh_city *made = reserve(&plan.allocator, lay_out(&plan, NULL));
    if (!made)
        return BURGH_NO_MEMORY;
    memcpy(made->rules, plan.rules, sizeof plan.rules);
    measure(made, width, height);
    lay_out(made, made);
    start_bare(made);
    *city = made;
    return BURGH_OK;
}

void burgh_destroy(burgh_city *city)
{
    if (city) {
        burgh_allocator allocator = city->allocator;
        burgh_release(&allocator, city->memory);
    }
}

/* The power queue comes last, and holds nothing between phases. */
static void copy_block(burgh_city *into, const burgh_city *from)
{
    burgh_workers workers = into->workers;
    burgh_allocator allocator = into->allocator;
    void *memory = into->memory;
    memcpy(into, from,
           from->power.queue_count ? from->bytes
                                   : (size_t)((const char *)from->power_queue - (const char *)from));
    into->workers = workers;
    into->allocator = allocator;
    into->memory = memory;
    lay_out(into, into);
}

burgh_status burgh_clone(const burgh_city *city, burgh_city **clone)
{
    burgh_city *made = reserve(&city->allocator, city->bytes);
    if (!made)
        return BURGH_NO_MEMORY;
    copy_block(made, city);
    *clone = made;
    return BURGH_OK;
}

burgh_status burgh_copy(burgh_city *into, const burgh_city *from)
{
    if (into->width != from->width || into->height != from->height)
        return BURGH_SIZES_DIFFER;
    if (into != from)
        copy_block(into, from);
    return BURGH_OK;
}
