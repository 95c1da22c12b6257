/* What the tests of commands share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/checks.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/grammar.h"

uint16_t *copy_map(const burgh_city *city)
{
    uint16_t *cells = calloc((size_t)city->width * city->height, sizeof *cells);
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++)
            cells[y * city->width + x] = tile_at(city, x, y) & ~BURGH_POWERED;
    return cells;
}

bool map_equals(const burgh_city *city, const uint16_t *cells)
{
    uint16_t *now = copy_map(city);
    bool equal = memcmp(now, cells, (size_t)city->width * city->height * sizeof *cells) == 0;
    free(now);
    return equal;
}

/* Makes the edits on `cells`; false unless each is a real change to what is there. */
static bool replay_edits(uint16_t *cells, int width, const burgh_edit *edits, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint16_t *cell = &cells[edits[i].y * width + edits[i].x];
        if (*cell != edits[i].before || *cell == edits[i].after)
            return false;
        *cell = edits[i].after;
    }
    return true;
}

static const char *fault_in_success(const burgh_city *city, const burgh_command *command, burgh_result result,
                                    int64_t funds, uint16_t *cells, const burgh_edit *edits)
{
    int64_t paid = city->unlimited_funds && result.cost > 0 ? 0 : result.cost;
    if (command->kind != BURGH_COMMAND_FUNDS && city->funds != lesser64(funds - paid, BURGH_MAX_FUNDS))
        return "the funds did not move by the cost";
    if (result.cost > 0 && result.tiles == 0)
        return "it charged for nothing";
    if (command->kind != BURGH_COMMAND_DISASTER &&
        !(replay_edits(cells, city->width, edits, result.tiles) && map_equals(city, cells)))
        return "the edits are not what changed";
    return burgh_undo_is_sound(city) ? NULL : "the undo stack is unsound";
}

outcome checked_apply(burgh_city *city, const burgh_command *command)
{
    uint32_t area = (uint32_t)(city->width * city->height);
    burgh_edit *edits = malloc(area * sizeof *edits);
    uint16_t *cells = copy_map(city);
    uint64_t hash = burgh_hash(city);
    int64_t funds = city->funds;

    outcome quoted, done;
    quoted.status = burgh_preview(city, command, &quoted.result, edits, area);
    done.status = burgh_apply(city, command, &done.result);
    const char *fault = NULL;
    if (quoted.status != done.status || memcmp(&quoted.result, &done.result, sizeof done.result) != 0)
        fault = "the preview differs";
    else if (done.status == BURGH_OK)
        fault = fault_in_success(city, command, done.result, funds, cells, edits);
    else if (burgh_hash(city) != hash)
        fault = "a refusal changed the city";
    free(cells);
    free(edits);
    if (fault) {
        char text[BURGH_COMMAND_TEXT_BYTES] = "a command without text";
        burgh_format_command(command, text);
        ck_abort_msg("%s: %s", text, fault);
    }
    return done;
}

outcome checked_do(burgh_city *city, const char *format, ...)
{
    char text[BURGH_COMMAND_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    burgh_command command;
    burgh_message why;
    if (burgh_parse_command(text, &command, &why) != BURGH_OK)
        ck_abort_msg("%s: %s", text, why.text);
    return checked_apply(city, &command);
}

void expect_cost(burgh_city *city, const char *text, int64_t cost)
{
    outcome done = checked_do(city, "%s", text);
    ck_assert_msg(done.status == BURGH_OK, "%s: %s", text, burgh_status_text(done.status));
    ck_assert_msg(done.result.cost == cost, "%s cost %lld", text, (long long)done.result.cost);
}

void expect_refusal(burgh_city *city, const char *text, burgh_status status, int x, int y)
{
    outcome done = checked_do(city, "%s", text);
    ck_assert_msg(done.status == status && done.result.at.x == x && done.result.at.y == y, "%s: %s at %d,%d",
                  text, burgh_status_text(done.status), done.result.at.x, done.result.at.y);
}

static void pick_points(uint64_t *luck, int width, int height, burgh_command *command)
{
    int least = burgh_command_forms[command->kind].least_points;
    int most = random_below(luck, 8) ? lesser(most_points(command), 2) : most_points(command);
    command->point_count = least + random_below(luck, most - least + 1);
    int x = random_below(luck, width), y = random_below(luck, height);
    for (int i = 0; i < command->point_count; i++) {
        command->points[i] = (burgh_point){x, y};
        x = clamp(x + random_below(luck, 13) - 6, -1, width);
        y = clamp(y + random_below(luck, 13) - 6, -1, height);
    }
}

burgh_command random_command(uint64_t *luck, int width, int height)
{
    burgh_command command = {0};
    command.kind = random_below(luck, random_below(luck, 5) ? BURGH_COMMAND_UNDO + 1 : COMMAND_KIND_COUNT);
    const command_form *form = &burgh_command_forms[command.kind];
    if (random_below(luck, 3) == 0) {
        command = (burgh_command){BURGH_COMMAND_BUILD, .subject = BURGH_KIND_ROAD + random_below(luck, 3)};
        form = &burgh_command_forms[BURGH_COMMAND_BUILD];
    } else if (form->subject_noun) {
        do
            command.subject = random_below(luck, form->subject_count);
        while (!takes_subject(form, command.subject));
    }
    if (form->amount != AMOUNT_NONE) {
        amount_range range = burgh_amount_range(&command);
        command.amount = range.least + random_below(luck, (int)lesser64(range.most - range.least + 1, 50000));
    }
    if (form->amount == AMOUNT_MONEY && random_below(luck, 4) == 0)
        command.amount = BURGH_UNLIMITED_FUNDS;
    command.skip_blocked = form->is_tool && random_below(luck, 2);
    pick_points(luck, width, height, &command);
    return command;
}

static void *allocate(void *user, size_t bytes)
{
    test_heap *heap = user;
    char *memory = heap->fails ? NULL : malloc(bytes + 1);
    if (!memory)
        return NULL;
    heap->live++;
    return memory + 1;
}

static void release(void *user, void *memory)
{
    ((test_heap *)user)->live--;
    free((char *)memory - 1);
}

burgh_config config_on_heap(test_heap *heap, int width, int height, burgh_terrain terrain)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = terrain;
    config.allocator = (burgh_allocator){allocate, release, heap};
    return config;
}
