/* A line of text in a fixed buffer, cut short if it would overflow.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_COMMANDS_LINE_H
#define BURGH_COMMANDS_LINE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *end;  /* at the terminator */
    char *last; /* byte of the buffer */
} text_line;

static inline text_line start_line(char *buffer, size_t size)
{
    buffer[0] = '\0';
    return (text_line){buffer, buffer + size - 1};
}

static inline void put_character(text_line *line, char character)
{
    if (line->end == line->last)
        return;
    *line->end++ = character;
    *line->end = '\0';
}

static inline void put_text(text_line *line, const char *text)
{
    while (*text)
        put_character(line, *text++);
}

static inline void put_number(text_line *line, int64_t number)
{
    char digits[20];
    int count = 0;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        digits[count++] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        put_character(line, '-');
    while (count)
        put_character(line, digits[--count]);
}

#endif
