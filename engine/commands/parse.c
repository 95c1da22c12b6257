/* Text as commands, with a message that names the word at fault.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/grammar.h"
#include "commands/line.h"
#include "commands/scan.h"
#include "core/numbers.h"
#include "core/rules.h"

enum {
    MOST_QUOTED_BYTES = 40,
    MOST_LISTED_WORDS = 14, /* more would overflow a message */
    MOST_WORDS = RULE_COUNT + BURGH_KIND_COUNT,
};

typedef struct {
    const char *at; /* the next word */
    text_line why;
} command_reader;

static const command_form verbs = {"a command", BURGH_NAMES_COMMAND, .subject_count = COMMAND_KIND_COUNT};

static size_t word_length(const char *text)
{
    size_t length = *text == '=';
    while (!ends_word(text + length))
        length++;
    return length;
}

static void put_quoted(text_line *line, const char *word, size_t length)
{
    size_t shown = length < MOST_QUOTED_BYTES ? length : MOST_QUOTED_BYTES;
    while (shown > 0 && shown < length && (word[shown] & 0xC0) == 0x80) /* within a UTF-8 character */
        shown--;
    put_character(line, '"');
    for (size_t i = 0; i < shown; i++)
        put_character(line, (unsigned char)word[i] < ' ' || word[i] == '\x7F' ? '?' : word[i]);
    put_text(line, shown < length ? "...\"" : "\"");
}

static burgh_status complain(command_reader *reader, const char *expected)
{
    put_text(&reader->why, "expected ");
    put_text(&reader->why, expected);
    put_text(&reader->why, *reader->at ? ", not " : ", but the line ends");
    if (*reader->at)
        put_quoted(&reader->why, reader->at, word_length(reader->at));
    return BURGH_BAD_SYNTAX;
}

/* Adds the word that was most likely meant, if one is close. */
static bool suggest(command_reader *reader, const char *const *words, int count)
{
    int nearest = *reader->at ? burgh_nearest_word(words, count, reader->at, word_length(reader->at)) : -1;
    if (nearest < 0)
        return false;
    put_text(&reader->why, "; did you mean \"");
    put_text(&reader->why, words[nearest]);
    put_text(&reader->why, "\"?");
    return true;
}

static burgh_status complain_of_name(command_reader *reader, const command_form *form)
{
    const char *words[MOST_WORDS];
    int count = 0;
    for (int value = 0; value < form->subject_count; value++)
        if (takes_subject(form, value))
            words[count++] = burgh_name_of(form->subject_names, value);
    burgh_status status = complain(reader, form->subject_noun);
    if (!suggest(reader, words, count) && count <= MOST_LISTED_WORDS)
        for (int i = 0; i < count; i++) {
            put_text(&reader->why, i == 0 ? "; use " : i == count - 1 ? " or " : ", ");
            put_text(&reader->why, words[i]);
        }
    return status;
}

/* For the text from the reader's place up to `end`. */
static burgh_status complain_of_range(command_reader *reader, const char *end, const char *what,
                                      amount_range range)
{
    put_quoted(&reader->why, reader->at, (size_t)(end - reader->at));
    put_text(&reader->why, " is out of range: ");
    put_text(&reader->why, what);
    put_text(&reader->why, " must be from ");
    put_number(&reader->why, range.least);
    put_text(&reader->why, " to ");
    put_number(&reader->why, range.most);
    return BURGH_OUT_OF_RANGE;
}

static bool take_word(command_reader *reader, const char *word)
{
    const char *rest = scan_word(reader->at, word);
    if (rest)
        reader->at = rest;
    return rest;
}

static burgh_status read_name(command_reader *reader, const command_form *form, int32_t *value)
{
    for (*value = 0; *value < form->subject_count; ++*value)
        if (takes_subject(form, *value) && take_word(reader, burgh_name_of(form->subject_names, *value)))
            return BURGH_OK;
    return complain_of_name(reader, form);
}

static burgh_status read_switch(command_reader *reader, int64_t *amount)
{
    *amount = take_word(reader, "on");
    return *amount || take_word(reader, "off") ? BURGH_OK : complain(reader, "on or off");
}

static burgh_status read_amount(command_reader *reader, const command_form *form, burgh_command *command)
{
    static const char *const unlimited = "unlimited";
    reader->at = scan_spaces(scan_optional(reader->at, '='));
    if (form->amount == AMOUNT_SWITCH)
        return read_switch(reader, &command->amount);
    bool is_money = form->amount == AMOUNT_MONEY;
    if (is_money && take_word(reader, unlimited)) {
        command->amount = BURGH_UNLIMITED_FUNDS;
        return BURGH_OK;
    }

    const char *end =
        scan_number(is_money ? scan_optional(reader->at, '$') : reader->at, true, &command->amount);
    const char *per_cent = form->amount == AMOUNT_PERCENT ? scan_character(scan_spaces(end), '%') : NULL;
    const char *rest = scan_break(per_cent ? per_cent : end);
    if (!rest) {
        burgh_status status = complain(reader, "a whole number");
        suggest(reader, &unlimited, is_money);
        return status;
    }
    amount_range range = burgh_amount_range(command);
    if (command->amount < range.least || command->amount > range.most) {
        const char *what = command->kind == BURGH_COMMAND_SET
                               ? burgh_name_of(BURGH_NAMES_RULE, command->subject)
                               : burgh_name_of(BURGH_NAMES_COMMAND, command->kind);
        return complain_of_range(reader, end, what, range);
    }
    reader->at = rest;
    return BURGH_OK;
}

static bool starts_point(const char *text)
{
    return is_digit(*text) || *text == '-' || *text == '+' || *text == '(';
}

static burgh_status read_point(command_reader *reader, burgh_point *point)
{
    int64_t x = 0, y = 0;
    const char *end = scan_number(scan_spaces(scan_optional(reader->at, '(')), false, &x);
    end = scan_number(scan_spaces(scan_character(scan_spaces(end), ',')), false, &y);
    if (*reader->at == '(')
        end = scan_character(scan_spaces(end), ')');
    const char *rest = scan_break(scan_optional(end, ','));
    if (!rest)
        return complain(reader, "a point as X,Y");
    if (lesser64(x, y) < LEAST_COORDINATE || greater64(x, y) > GREATEST_COORDINATE)
        return complain_of_range(reader, end, "X and Y", (amount_range){0, BURGH_MAX_SIDE - 1});
    *point = (burgh_point){(int32_t)x, (int32_t)y};
    reader->at = rest;
    return BURGH_OK;
}

static burgh_status read_points(command_reader *reader, const command_form *form, burgh_command *command)
{
    burgh_status status = BURGH_OK;
    while (status == BURGH_OK && command->point_count < most_points(command) &&
           (command->point_count < form->least_points || starts_point(reader->at)))
        status = read_point(reader, &command->points[command->point_count++]);
    return status;
}

static burgh_status read_end(command_reader *reader, const command_form *form, burgh_command *command)
{
    static const char *const skip = "skip-blocked";
    command->skip_blocked = form->is_tool && take_word(reader, skip);
    if (!*reader->at)
        return BURGH_OK;
    bool takes_more = command->point_count < most_points(command) && !command->skip_blocked;
    burgh_status status = complain(reader, takes_more ? "a point as X,Y" : "the end of the command");
    if (starts_point(reader->at) && command->point_count > 0 && !command->skip_blocked) {
        put_text(&reader->why, "; it takes at most ");
        put_number(&reader->why, command->point_count);
        put_text(&reader->why, command->point_count == 1 ? " point" : " points");
    } else {
        suggest(reader, &skip, form->is_tool && !command->skip_blocked);
    }
    return status;
}

static burgh_status read_command(command_reader *reader, burgh_command *command)
{
    burgh_status status = read_name(reader, &verbs, &command->kind);
    if (status != BURGH_OK)
        return status;
    const command_form *form = &burgh_command_forms[command->kind];
    if (form->subject_noun)
        status = read_name(reader, form, &command->subject);
    if (status == BURGH_OK && form->amount != AMOUNT_NONE)
        status = read_amount(reader, form, command);
    if (status == BURGH_OK)
        status = read_points(reader, form, command);
    return status == BURGH_OK ? read_end(reader, form, command) : status;
}

burgh_status burgh_parse_command(const char *text, burgh_command *command, burgh_message *why)
{
    const char *after_mark = scan_character(scan_character(scan_character(text, '\xEF'), '\xBB'), '\xBF');
    burgh_message message;
    command_reader reader = {scan_spaces(after_mark ? after_mark : text),
                             start_line(message.text, sizeof message.text)};
    burgh_command parsed = {0};
    burgh_status status = read_command(&reader, &parsed);
    if (status == BURGH_OK)
        *command = parsed;
    else if (why)
        *why = message;
    return status;
}
