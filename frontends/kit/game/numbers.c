/* Numbers, sizes, dates and hashes, as people type and read them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/text.h"
#include "game/common.h"

static const char digits[] = "0123456789";

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Moves past a run of digits; false if there is none or it overflows. */
static bool take_digits(const char **text, uint64_t *number)
{
    size_t length = strspn(*text, digits);
    for (size_t i = 0; i < length; i++)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, (*text)[i] - '0', number))
            return false;
    *text += length;
    return length > 0;
}

/* A mark counts only between groups of three, so that 1,5 and 0,500 are not taken for whole numbers. */
static bool take_number(const char **text, uint64_t *number)
{
    bool may_group = strspn(*text, digits) <= 3 && **text != '0';
    *number = 0;
    if (!take_digits(text, number))
        return false;
    while (may_group && **text && strchr(",_ '", **text) && strspn(*text + 1, digits) == 3) {
        ++*text;
        if (!take_digits(text, number))
            return false;
    }
    return true;
}

/* Moves past one of `marks`, and any spaces around it. */
static bool take_mark(const char **text, const char *marks)
{
    const char *at = skip_spaces(*text);
    if (!*at || !strchr(marks, *at))
        return false;
    *text = skip_spaces(at + 1);
    return true;
}

bool burgh_parse_number(const char *what, const char *text, int64_t least, int64_t most, int64_t *number,
                        burgh_error *error)
{
    const char *at = skip_spaces(text);
    bool negative = *at == '-';
    at += negative || *at == '+';
    uint64_t size;
    if (take_number(&at, &size) && !*skip_spaces(at) && size <= INT64_MAX) {
        int64_t value = negative ? -(int64_t)size : (int64_t)size;
        if (value >= least && value <= most) {
            *number = value;
            return true;
        }
    }
    return burgh_fail(error, NULL, 0,
                      "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%.60s'", what, least,
                      most, text);
}

bool burgh_parse_seed(const char *what, const char *text, uint64_t *seed, burgh_error *error)
{
    const char *at = skip_spaces(text);
    uint64_t value;
    if (!take_number(&at, &value) || *skip_spaces(at))
        return burgh_fail(error, NULL, 0, "%s must be a whole number from 0 to %" PRIu64 ", not '%.60s'",
                          what, UINT64_MAX, text);
    *seed = value;
    return true;
}

static bool take_times_sign(const char **text)
{
    static const char sign[] = "\xC3\x97";
    const char *at = skip_spaces(*text);
    if (strncmp(at, sign, strlen(sign)) != 0)
        return take_mark(text, "xX");
    *text = skip_spaces(at + strlen(sign));
    return true;
}

bool burgh_parse_size(const char *what, const char *text, int32_t least, int32_t most, int32_t *width,
                      int32_t *height, burgh_error *error)
{
    const char *at = skip_spaces(text);
    uint64_t across, down;
    if (!take_number(&at, &across) || !take_times_sign(&at) || !take_number(&at, &down) || *skip_spaces(at) ||
        across < (uint64_t)least || across > (uint64_t)most || down < (uint64_t)least ||
        down > (uint64_t)most)
        return burgh_fail(error, NULL, 0, "%s must be two numbers from %d to %d, as in %dx%d, not '%.60s'",
                          what, (int)least, (int)most, (int)least * 4, (int)least * 3, text);
    *width = (int32_t)across;
    *height = (int32_t)down;
    return true;
}

bool burgh_parse_date(const char *text, uint64_t *step, burgh_error *error)
{
    const char *at = skip_spaces(text);
    uint64_t year = 0, month = 1, phase = 0;
    bool read = take_digits(&at, &year);
    if (read && take_mark(&at, "-/")) {
        month = 0;
        read = take_digits(&at, &month) && (!take_mark(&at, "+") || take_digits(&at, &phase));
    }
    if (!read || *skip_spaces(at))
        return burgh_fail(error, NULL, 0, "'%.60s' is not a date such as 1903-06 or 1903-06+37", text);
    if (year < BURGH_FIRST_YEAR || year > BURGH_MAX_YEAR)
        return burgh_fail(error, NULL, 0, "the year of '%.60s' must be from %d to %d", text, BURGH_FIRST_YEAR,
                          BURGH_MAX_YEAR);
    if (month < 1 || month > 12)
        return burgh_fail(error, NULL, 0, "the month of '%.60s' must be from 1 to 12", text);
    if (phase >= BURGH_PHASES_A_MONTH)
        return burgh_fail(error, NULL, 0, "the phase of '%.60s' must be from 0 to %d", text,
                          BURGH_PHASES_A_MONTH - 1);
    *step = (year - BURGH_FIRST_YEAR) * BURGH_PHASES_A_YEAR + (month - 1) * BURGH_PHASES_A_MONTH + phase;
    return true;
}

bool burgh_parse_hash(const char *text, uint64_t *hash, burgh_error *error)
{
    enum { DIGITS = 16 };
    text = skip_spaces(text);
    if (strlen(text) != DIGITS || strspn(text, "0123456789abcdefABCDEF") != DIGITS)
        return burgh_fail(error, NULL, 0, "a hash is 16 hexadecimal digits, not '%.60s'", text);
    *hash = strtoull(text, NULL, 16);
    return true;
}

char *burgh_format_month(uint64_t step, char text[BURGH_WORD_BYTES])
{
    uint64_t year = BURGH_FIRST_YEAR + step / BURGH_PHASES_A_YEAR;
    int month = (int)(step % BURGH_PHASES_A_YEAR / BURGH_PHASES_A_MONTH) + 1;
    snprintf(text, BURGH_WORD_BYTES, "%" PRIu64 "-%02d", year, month);
    return text;
}

char *burgh_format_date(uint64_t step, char text[BURGH_WORD_BYTES])
{
    size_t length = strlen(burgh_format_month(step, text));
    int phase = (int)(step % BURGH_PHASES_A_MONTH);
    if (phase)
        snprintf(text + length, BURGH_WORD_BYTES - length, "+%d", phase);
    return text;
}

char *burgh_format_number(int64_t number, char text[BURGH_WORD_BYTES])
{
    char plain[BURGH_WORD_BYTES];
    int length = snprintf(plain, sizeof plain, "%" PRId64, number);
    char *end = text;
    for (int i = 0; i < length; i++) {
        if (i > (number < 0) && (length - i) % 3 == 0)
            *end++ = ',';
        *end++ = plain[i];
    }
    *end = '\0';
    return text;
}
