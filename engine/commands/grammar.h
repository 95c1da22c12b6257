/* What each kind of command takes: one description for checking, parsing and formatting.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_COMMANDS_GRAMMAR_H
#define BURGH_COMMANDS_GRAMMAR_H

#include "burgh.h"

/* Four characters at most, so that the longest line fits in BURGH_COMMAND_TEXT_BYTES. */
enum { LEAST_COORDINATE = -999, GREATEST_COORDINATE = 9999 };

typedef enum { AMOUNT_NONE, AMOUNT_NUMBER, AMOUNT_PERCENT, AMOUNT_MONEY, AMOUNT_SWITCH } amount_style;

typedef struct {
    const char *subject_noun; /* NULL if it takes no subject */
    burgh_names subject_names;
    uint32_t barred_subjects; /* bit n: the nth of those names is no subject of this command */
    int32_t subject_count;
    amount_style amount;
    int32_t least_points, most_points;
    bool is_tool; /* it edits the map, so it may skip what is blocked and be undone */
} command_form;

typedef struct {
    int64_t least, most;
} amount_range;

enum { COMMAND_KIND_COUNT = BURGH_COMMAND_SET + 1 };

extern const command_form burgh_command_forms[COMMAND_KIND_COUNT];

static inline bool is_route(int32_t kind)
{
    return kind >= BURGH_KIND_ROAD && kind <= BURGH_KIND_WIRE;
}

static inline bool takes_subject(const command_form *form, int32_t subject)
{
    bool barred = (uint32_t)subject < 32 && (form->barred_subjects >> subject & 1);
    return subject >= 0 && subject < form->subject_count && !barred;
}

/* These two need a valid kind and subject. */
static inline int most_points(const burgh_command *command)
{
    bool is_line = command->kind == BURGH_COMMAND_BUILD && is_route(command->subject);
    return is_line ? BURGH_MAX_POINTS : burgh_command_forms[command->kind].most_points;
}
amount_range burgh_amount_range(const burgh_command *command);

/* OK, BAD_ARGUMENT, or OUT_OF_RANGE for its amount. Where its points lie is not checked. */
burgh_status burgh_check_command(const burgh_command *command);

#endif
