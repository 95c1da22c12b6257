/* Words and numbers as people type them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_COMMANDS_SCAN_H
#define BURGH_COMMANDS_SCAN_H

#include "burgh.h"

/* Each scan_ function returns the text after what it matched, or NULL. It passes a NULL on, so they chain. */

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* In bytes; 0 if no space starts here. Text pasted from documents has no-break spaces. */
static inline int space_length(const char *text)
{
    if (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        return 1;
    return text[0] == '\xC2' && text[1] == '\xA0' ? 2 : 0;
}

static inline const char *scan_spaces(const char *text)
{
    while (text && space_length(text))
        text += space_length(text);
    return text;
}

static inline const char *scan_character(const char *text, char character)
{
    return text && *text == character ? text + 1 : NULL;
}

static inline const char *scan_optional(const char *text, char character)
{
    return text && *text == character ? text + 1 : text;
}

static inline bool ends_word(const char *text)
{
    return !*text || *text == '=' || space_length(text);
}

/* The end of a word, and the spaces after it. */
static inline const char *scan_break(const char *text)
{
    return text && ends_word(text) ? scan_spaces(text) : NULL;
}

/* A whole word in any letter case, with an underscore or spaces for each hyphen. */
static inline const char *scan_word(const char *text, const char *word)
{
    for (; text && *word; word++) {
        int letter = *text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text;
        if (letter == *word || (*word == '-' && letter == '_'))
            text++;
        else if (*word == '-' && space_length(text))
            text = scan_spaces(text);
        else
            return NULL;
    }
    return scan_break(text);
}

static inline bool is_group_of_three(const char *text)
{
    return text[0] == ',' && is_digit(text[1]) && is_digit(text[2]) && is_digit(text[3]) &&
           !is_digit(text[4]);
}

/* A whole number, with commas between thousands if `grouped`. One too large for any command stays so. */
static inline const char *scan_number(const char *text, bool grouped, int64_t *number)
{
    bool negative = text && *text == '-';
    const char *first = scan_optional(text, negative ? '-' : '+');
    if (!first || !is_digit(*first))
        return NULL;
    int64_t value = 0;
    for (text = first; is_digit(*text);) {
        if (value <= BURGH_MAX_FUNDS)
            value = value * 10 + (*text - '0');
        text++;
        /* 0,500 and 1234,500 are more likely fractions. */
        bool ends_group = *first != '0' && (text - first <= 3 || text[-4] == ',');
        if (grouped && ends_group && is_group_of_three(text))
            text++;
    }
    *number = negative ? -value : value;
    return text;
}

#endif
