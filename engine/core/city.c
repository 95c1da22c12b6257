/* Making a city, and its plain properties.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/city.h"

#include <string.h>

#include "agents/agents.h"
#include "core/sized.h"
#include "map/stale.h"
#include "map/terrain.h"
#include "systems/systems.h"

void burgh_default_config(burgh_config *config, size_t size)
{
    const burgh_config defaults = {.size = (uint32_t)size,
                                   .width = BURGH_CLASSIC_WIDTH,
                                   .height = BURGH_CLASSIC_HEIGHT,
                                   .terrain = BURGH_TERRAIN_RIVER,
                                   .level = BURGH_LEVEL_EASY,
                                   .map_seed = 1,
                                   .seed = 1,
                                   .preset = -1};
    hand_over(config, size, &defaults, sizeof defaults);
}

burgh_status burgh_create(const burgh_config *config, burgh_city **city)
{
    static const int starting_funds[] = {20000, 10000, 5000};
    if (!burgh_name_of(BURGH_NAMES_TERRAIN, config->terrain) ||
        !burgh_name_of(BURGH_NAMES_LEVEL, config->level))
        return BURGH_BAD_ARGUMENT;
    burgh_city *made;
    burgh_status status =
        burgh_allocate_city(config->width, config->height, BURGH_PRESET_STANDARD, config, &made);
    if (status != BURGH_OK)
        return status;
    made->seed = config->seed;
    made->level = config->level;
    made->funds = starting_funds[config->level];
    status = burgh_generate_terrain(made, (burgh_terrain)config->terrain, config->map_seed);
    if (status != BURGH_OK) {
        burgh_destroy(made);
        return status;
    }
    burgh_settle(made);
    *city = made;
    return BURGH_OK;
}

int32_t burgh_width(const burgh_city *city)
{
    return city->width;
}

int32_t burgh_height(const burgh_city *city)
{
    return city->height;
}

uint64_t burgh_now(const burgh_city *city)
{
    return city->step;
}

uint64_t burgh_seed(const burgh_city *city)
{
    return city->seed;
}

const char *burgh_city_name(const burgh_city *city)
{
    return city->name;
}

void burgh_note_change(burgh_city *city, uint64_t print, bool touched_layers)
{
    city->story_print = scramble64(scramble64(city->story_print + city->step) + print);
    if (touched_layers)
        city->layers_print = city->story_print;
}

/* What tells the changes below from each other, and from commands. */
enum { NOTE_NAME = 1, NOTE_SEED, NOTE_DATE };

void burgh_set_city_name(burgh_city *city, const char *name)
{
    size_t length = strnlen(name, BURGH_NAME_BYTES - 1);
    while (length > 0 && (name[length] & 0xC0) == 0x80)
        length--;
    memmove(city->name, name, length);
    memset(city->name + length, 0, BURGH_NAME_BYTES - length);
    uint64_t print = NOTE_NAME;
    for (size_t i = 0; i < length; i++)
        print = scramble64(print) + (uint8_t)city->name[i];
    burgh_note_change(city, print, false);
}

void burgh_begin_story(burgh_city *city)
{
    city->story_print = city->layers_print = burgh_hash(city);
    burgh_set_city_name(city, city->name);
}

void burgh_set_seed(burgh_city *city, uint64_t seed)
{
    burgh_finish_phase(city);
    city->seed = seed;
    burgh_note_change(city, scramble64(NOTE_SEED) + seed, false);
}

burgh_status burgh_set_now(burgh_city *city, uint64_t step)
{
    if (step > LAST_STEP)
        return BURGH_OUT_OF_RANGE;
    burgh_finish_phase(city);
    burgh_note_change(city, scramble64(NOTE_DATE) + step, false);
    uint64_t before = city->step;
    city->step = step;
    burgh_agents_skip_time(city, before);
    return BURGH_OK;
}

void burgh_set_workers(burgh_city *city, const burgh_workers *workers)
{
    city->workers = workers ? *workers : (burgh_workers){0};
}

void burgh_change_rule(burgh_city *city, burgh_rule rule, int32_t value)
{
    city->rules[rule] = value;
    burgh_tabulate_marks(city);
    burgh_stale_everything(city);
}
