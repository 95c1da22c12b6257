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

/* For a loaded city: whether the stack is one that commands could have left. */
bool burgh_undo_is_sound(const burgh_city *city);

#endif
