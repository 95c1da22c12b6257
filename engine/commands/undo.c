/* Remembering commands, and taking them back.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/undo.h"

#include <string.h>

#include "commands/draft.h"
#include "map/write.h"

/* A full stack forgets several commands at once, so that few pushes have to move it. */
enum { FORGOTTEN_AT_ONCE = MAX_UNDO_COMMANDS / 4 };

static void forget_oldest(undo_stack *stack, int least_commands, int least_edits)
{
    int commands = 0, edits = 0;
    while (commands < least_commands || edits < least_edits)
        edits += (int)stack->commands[commands++].edit_count;
    stack->command_count -= commands;
    stack->edit_count -= edits;
    memmove(stack->commands, stack->commands + commands, (size_t)stack->command_count * sizeof(undo_command));
    memmove(stack->edits, stack->edits + edits, (size_t)stack->edit_count * sizeof(undo_edit));
}

undo_edit *burgh_push_undo(undo_stack *stack, int64_t cost, uint32_t edit_count)
{
    if (edit_count > (uint32_t)stack->edit_capacity) {
        empty_undo_stack(stack);
        return NULL;
    }
    int excess = stack->edit_count + (int)edit_count - stack->edit_capacity;
    if (excess > 0 || stack->command_count == MAX_UNDO_COMMANDS)
        forget_oldest(stack, stack->command_count / (MAX_UNDO_COMMANDS / FORGOTTEN_AT_ONCE), excess);
    stack->commands[stack->command_count++] = (undo_command){cost, edit_count};
    stack->edit_count += (int)edit_count;
    return stack->edits + stack->edit_count - edit_count;
}

/* Smoke, radar, a match and a blast settling into rubble only change the picture. Growth and damage count. */
static bool is_as_left(unsigned now, unsigned left)
{
    if ((now ^ left) & BURGH_CENTRE)
        return false;
    if (kind_of(left) == BURGH_KIND_BLAST)
        return kind_of(now) == BURGH_KIND_BLAST || kind_of(now) == BURGH_KIND_RUBBLE;
    if (kind_of(left) >= BURGH_KIND_FIRE_STATION)
        return kind_of(now) == kind_of(left);
    return tile_of(now) == tile_of(left);
}

burgh_status burgh_plan_undo(const burgh_city *city, burgh_result *result, burgh_edit *edits,
                             uint32_t capacity)
{
    const undo_stack *stack = &city->undo;
    if (stack->command_count == 0)
        return BURGH_NOTHING_TO_UNDO;
    undo_command latest = stack->commands[stack->command_count - 1];
    const undo_edit *made = stack->edits + stack->edit_count - latest.edit_count;
    for (int i = 0; i < latest.edit_count; i++)
        if (!is_as_left(tile_at(city, made[i].x, made[i].y), made[i].after)) {
            result->at = (burgh_point){made[i].x, made[i].y};
            return BURGH_CHANGED_SINCE;
        }
    for (int i = 0; i < latest.edit_count; i++) {
        uint16_t now = (uint16_t)unpowered_tile_at(city, made[i].x, made[i].y);
        if (now != made[i].before && result->tiles++ < capacity)
            edits[result->tiles - 1] = (burgh_edit){made[i].x, made[i].y, now, made[i].before};
    }
    result->cost = -latest.cost;
    return BURGH_OK;
}

void burgh_pop_undo(burgh_city *city)
{
    undo_stack *stack = &city->undo;
    int end = stack->edit_count;
    stack->edit_count -= (int)stack->commands[--stack->command_count].edit_count;
    for (int i = stack->edit_count; i < end; i++)
        burgh_write_tile(city, stack->edits[i].x, stack->edits[i].y, stack->edits[i].before);
}

static bool is_storable(unsigned cell)
{
    return !(cell & BURGH_POWERED) && plain_road(cell) == cell;
}

static bool edits_are_sound(const burgh_city *city, const undo_edit *edits, int count)
{
    for (int i = 0; i < count; i++) {
        undo_edit edit = edits[i];
        if (!on_map(city, edit.x, edit.y) || !is_storable(edit.before) || !is_storable(edit.after))
            return false;
        if (i > 0 && place_of(edit.x, edit.y) <= place_of(edits[i - 1].x, edits[i - 1].y))
            return false;
    }
    return true;
}

bool burgh_undo_is_sound(const burgh_city *city)
{
    const undo_stack *stack = &city->undo;
    if ((uint32_t)stack->command_count > MAX_UNDO_COMMANDS ||
        (uint32_t)stack->edit_count > (uint32_t)stack->edit_capacity)
        return false;
    int first = 0;
    for (int i = 0; i < stack->command_count; i++) {
        undo_command command = stack->commands[i];
        if (command.cost < 0 || command.cost > BURGH_MAX_FUNDS || command.edit_count < 1 ||
            command.edit_count > stack->edit_count - first ||
            !edits_are_sound(city, stack->edits + first, (int)command.edit_count))
            return false;
        first += (int)command.edit_count;
    }
    return first == stack->edit_count;
}
