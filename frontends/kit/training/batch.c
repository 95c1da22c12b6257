/* Makes a batch from its description, and destroys it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "training/batch.h"

#include <stdlib.h>
#include <string.h>

#include "burgh-kit/statistics.h"
#include "game/common.h"

static bool check_count(const char *what, int64_t count, int64_t least, int64_t most, burgh_error *error)
{
    return (count >= least && count <= most) ||
           burgh_fail(error, NULL, 0, "%s must be %lld to %lld, not %lld", what, (long long)least,
                      (long long)most, (long long)count);
}

static bool take_start(burgh_batch *batch, const burgh_batch_config *config, burgh_error *error)
{
    if (config->start ? config->rules != NULL : !config->map)
        return burgh_fail(error, NULL, 0,
                          "a batch needs either a city to start from, or a map and its rules");
    batch->width = config->start ? burgh_width(config->start) : config->map->width;
    batch->height = config->start ? burgh_height(config->start) : config->map->height;
    batch->tiles = (size_t)batch->width * (size_t)batch->height;
    if (!check_count("the width", batch->width, BURGH_MIN_SIDE, BURGH_MAX_SIDE, error) ||
        !check_count("the height", batch->height, BURGH_MIN_SIDE, BURGH_MAX_SIDE, error) ||
        !check_count("the number of cities", config->cities, 1, BURGH_MAX_BATCH_CITIES, error) ||
        !check_count("the tiles of all cities", (int64_t)batch->tiles * config->cities, 1,
                     BURGH_MAX_BATCH_TILES, error))
        return false;
    if (config->start)
        return burgh_clone(config->start, &batch->start) == BURGH_OK ||
               fail_with_status(error, NULL, BURGH_NO_MEMORY);
    if (config->rules)
        batch->rules = *config->rules;
    batch->map = (burgh_config){.size = sizeof batch->map,
                                .width = batch->width,
                                .height = batch->height,
                                .terrain = config->map->terrain,
                                .level = config->map->level,
                                .preset = batch->rules.has_preset ? batch->rules.preset : -1,
                                .rule_count = batch->rules.count,
                                .rules = batch->rules.settings};
    return true;
}

static bool take_commands(burgh_batch *batch, const burgh_batch_config *config, burgh_error *error)
{
    batch->command_count = config->command_count;
    batch->commands = calloc((size_t)config->command_count + 1, sizeof *batch->commands);
    if (!batch->commands)
        return fail_with_status(error, NULL, BURGH_NO_MEMORY);
    burgh_message why;
    for (uint32_t i = 0; i < config->command_count; i++)
        if (burgh_parse_command(config->commands[i], &batch->commands[i], &why) != BURGH_OK)
            return burgh_fail(error, NULL, 0, "%s", why.text);
    return true;
}

static bool take_tools(burgh_batch *batch, const burgh_batch_config *config, burgh_error *error)
{
    if (!check_count("the number of tools", config->tool_count, 1, BURGH_MAX_TOOLS, error))
        return false;
    for (uint32_t i = 0; i < config->tool_count; i++) {
        int32_t kind = config->tools[i];
        const char *name = kind == BURGH_KIND_LAND ? "bulldoze" : burgh_name_of(BURGH_NAMES_KIND, kind);
        burgh_command command = {.kind =
                                     kind == BURGH_KIND_LAND ? BURGH_COMMAND_BULLDOZE : BURGH_COMMAND_BUILD,
                                 .subject = kind,
                                 .point_count = 1};
        char text[BURGH_COMMAND_TEXT_BYTES];
        if (burgh_format_command(&command, text) != BURGH_OK)
            return burgh_fail(error, NULL, 0, "no tool builds %s", name ? name : "such a kind");
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (config->tools[earlier] == kind)
                return burgh_fail(error, NULL, 0, "the tool %s is listed twice", name);
        int side = burgh_kind_side((burgh_kind)kind);
        batch->tools[batch->tool_count++] =
            (batch_tool){.command = command, .side = side, .slot = side == 1 ? batch->slot_count++ : -1};
    }
    batch->actions = 1 + batch->tiles * config->tool_count;
    return true;
}

static void take_weights(burgh_batch *batch, const double *weights)
{
    const burgh_column *column;
    for (int32_t i = 0; i < MAX_COLUMNS && (column = burgh_describe_column(i)); i++)
        if (column->is_number) {
            batch->weights[batch->column_count] = weights ? weights[i] : 0;
            batch->columns[batch->column_count++] = i;
        }
}

static bool equip_member(const burgh_batch *batch, batch_member *member)
{
    member->cells = malloc(batch->tiles * sizeof *member->cells);
    member->kinds = malloc(batch->tiles);
    if (!member->cells || !member->kinds)
        return false;
    if (!batch->quotes)
        return true;
    member->costs = calloc(batch->tiles * (size_t)batch->slot_count + 1, sizeof *member->costs);
    member->clearing = calloc(batch->tiles + MAX_BUILDING_SIDE, 1);
    return member->costs && member->clearing;
}

static bool equip(burgh_batch *batch, const burgh_batch_config *config)
{
    if (config->masks) {
        batch->quotes = calloc(BURGH_POWERED, sizeof *batch->quotes);
        size_t padded = batch->tiles + MAX_BUILDING_SIDE * (size_t)batch->width;
        batch->across = malloc(padded);
        batch->sites = calloc(batch->tiles, 1);
        if (!batch->quotes || !batch->across || !batch->sites)
            return false;
        memset(batch->across, BLOCKED, padded);
    }
    batch->members = calloc(config->cities, sizeof *batch->members);
    bool whole = batch->members;
    for (; whole && batch->count < config->cities; batch->count++) {
        whole = equip_member(batch, &batch->members[batch->count]);
        batch->members[batch->count].dice = batch->count;
    }
    return whole;
}

static bool set_up(burgh_batch *batch, const burgh_batch_config *config, burgh_error *error)
{
    static const char bulldoze_price[] = "bulldoze-price";
    if (config->size < sizeof *config)
        return fail_with_status(error, NULL, BURGH_BAD_ARGUMENT);
    batch->cycles = config->cycles;
    batch->steps = config->steps;
    batch->bulldoze_rule = burgh_find_name(BURGH_NAMES_RULE, bulldoze_price, strlen(bulldoze_price));
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++)
        batch->kind_of_tile[tile] = (uint8_t)burgh_tile_kind((uint16_t)tile);
    take_weights(batch, config->weights);
    return check_count("the cycles in a step", config->cycles, 0, BURGH_MAX_BATCH_CYCLES, error) &&
           take_start(batch, config, error) && take_commands(batch, config, error) &&
           take_tools(batch, config, error) &&
           (equip(batch, config) || fail_with_status(error, NULL, BURGH_NO_MEMORY));
}

burgh_batch *burgh_create_batch(const burgh_batch_config *config, burgh_error *error)
{
    burgh_batch *batch = calloc(1, sizeof *batch);
    if (batch ? set_up(batch, config, error) : fail_with_status(error, NULL, BURGH_NO_MEMORY))
        return batch;
    burgh_destroy_batch(batch);
    return NULL;
}

void burgh_destroy_batch(burgh_batch *batch)
{
    if (!batch)
        return;
    for (uint32_t i = 0; i < batch->count; i++) {
        batch_member *member = &batch->members[i];
        burgh_destroy(member->city);

        free(member->cells);
        free(member->kinds);
        free(member->costs);
        free(member->clearing);
    }
    burgh_destroy_snapshot(batch->snapshot);
    burgh_destroy(batch->start);
    free(batch->members);
    free(batch->commands);
    free(batch->quotes);
    free(batch->across);
    free(batch->sites);
    free(batch);
}
