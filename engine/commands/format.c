/* Commands as text.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/grammar.h"
#include "commands/line.h"

static void put_word(text_line *line, const char *word)
{
    put_character(line, ' ');
    put_text(line, word);
}

static void put_amount(text_line *line, amount_style style, int64_t amount)
{
    if (style == AMOUNT_SWITCH) {
        put_word(line, amount ? "on" : "off");
    } else if (style == AMOUNT_MONEY && amount == BURGH_UNLIMITED_FUNDS) {
        put_word(line, "unlimited");
    } else if (style != AMOUNT_NONE) {
        put_character(line, ' ');
        put_number(line, amount);
    }
}

static bool can_be_written(int32_t coordinate)
{
    return coordinate >= LEAST_COORDINATE && coordinate <= GREATEST_COORDINATE;
}

burgh_status burgh_format_command(const burgh_command *command, char text[BURGH_COMMAND_TEXT_BYTES])
{
    burgh_status status = burgh_check_command(command);
    if (status != BURGH_OK)
        return status;
    for (int i = 0; i < command->point_count; i++)
        if (!can_be_written(command->points[i].x) || !can_be_written(command->points[i].y))
            return BURGH_OUT_OF_RANGE;

    const command_form *form = &burgh_command_forms[command->kind];
    text_line line = start_line(text, BURGH_COMMAND_TEXT_BYTES);
    put_text(&line, burgh_name_of(BURGH_NAMES_COMMAND, command->kind));
    if (form->subject_noun)
        put_word(&line, burgh_name_of(form->subject_names, command->subject));
    put_amount(&line, form->amount, command->amount);
    for (int i = 0; i < command->point_count; i++) {
        put_character(&line, ' ');
        put_number(&line, command->points[i].x);
        put_character(&line, ',');
        put_number(&line, command->points[i].y);
    }
    if (form->is_tool && command->skip_blocked)
        put_word(&line, "skip-blocked");
    return BURGH_OK;
}
