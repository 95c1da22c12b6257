/* The undo stack, which is part of the city's state.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_COMMANDS_UNDO_H
#define BURGH_COMMANDS_UNDO_H

#include "burgh.h"

enum { MAX_UNDO_COMMANDS = 64, MAX_UNDO_EDITS = 16384 };

typedef struct {
    uint16_t x, y, before, after;
} undo_edit;

typedef struct {
    int64_t cost, edit_count;
} undo_command;

/* Oldest first. What lies past the counts is not state. */
typedef struct {
    int32_t command_count, edit_count;
    int32_t edit_capacity; /* fixed by the size of the map */
    undo_command commands[MAX_UNDO_COMMANDS];
    undo_edit *edits;
} undo_stack;

static inline void empty_undo_stack(undo_stack *stack)
{
    stack->command_count = stack->edit_count = 0;
}

/* Records a command, forgetting the oldest to make room, and returns where its edits go, in map order. One
 * too large to record empties the stack, and gets NULL. */
undo_edit *burgh_push_undo(undo_stack *stack, int64_t cost, uint32_t edit_count);
/* As burgh_preview, but `result` must be given, and blank. */
burgh_status burgh_plan_undo(const burgh_city *city, burgh_result *result, burgh_edit *edits,
                             uint32_t capacity);
/* Restores the latest command's tiles, once burgh_plan_undo has allowed it. The caller gives the refund. */
void burgh_pop_undo(burgh_city *city);

/* For a loaded city: whether the stack is one that commands could have left. */
bool burgh_undo_is_sound(const burgh_city *city);

#endif
