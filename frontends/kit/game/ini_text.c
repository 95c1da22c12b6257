/* Feeds inih one tidy line at a time. By itself, it would join an indented line to the one before, cut
 * a long one in silence, end a quoted value at a semicolon, and pass over an unknown but empty section.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/ini_text.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "burgh-kit/scenario.h"
#include "burgh-kit/text.h"
#include "game/common.h"

enum { QUOTED_SEMICOLON = '\x01' }; /* stands in for one while inih has the line */

typedef struct {
    const char *at, *end;
    const ini_grammar *grammar;
    ini_line line;
    char tidy[BURGH_MAX_LINE_BYTES + 1];
    bool failed;
    burgh_error *error;
} ini_source;

static bool begins_with(const char *at, const char *end, const char *prefix)
{
    size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

/* The bytes of a space of any kind; 0 for another character. Byte order marks count, since they end up
 * inside files that are joined. */
static size_t space_length(const char *at, const char *end)
{
    static const char *const wide[] = {"\xC2\xA0", "\xE2\x80\xAF", "\xEF\xBB\xBF"};
    if (at < end && (unsigned char)*at < 0x80)
        return *at == ' ' || *at == '\t' || *at == '\f' || *at == '\x1A';
    for (int i = 0; i < COUNT_OF(wide); i++)
        if (begins_with(at, end, wide[i]))
            return strlen(wide[i]);
    return 0;
}

static const char *skip_spaces(const char *at, const char *end)
{
    for (size_t length; (length = space_length(at, end));)
        at += length;
    return at;
}

/* After a space. "Town #2" has none. */
static bool at_comment_or_end(const char *at, const char *end)
{
    return at == end || *at == ';' || (*at == '#' && !(at + 1 < end && at[1] >= '0' && at[1] <= '9'));
}

/* The quote that closes the value which `at` opens; NULL if it opens none. */
static const char *closing_quote(const char *at, const char *end)
{
    if (*at != '"' && *at != '\'')
        return NULL;
    for (const char *close = at + 1; close < end; close++)
        if (*close == *at && at_comment_or_end(skip_spaces(close + 1, end), end))
            return close;
    return NULL;
}

/* Copies a line without its comment, and with one space for each run of them outside quotes. */
static bool tidy_line(ini_source *source, const char *at, const char *end)
{
    size_t length = 0, value_at = SIZE_MAX;
    const char *close = NULL;
    while (at < end) {
        char letter = *at;
        const char *next = close && letter != '\t' ? at : skip_spaces(at, end);
        if (next > at) {
            if (!close && at_comment_or_end(next, end))
                break;
            letter = ' ';
            value_at += length == value_at;
        } else if ((unsigned char)letter < ' ') {
            return burgh_fail(source->error, NULL, 0, "this is not text: it has the control character %d",
                              letter);
        } else if (length == value_at) {
            close = closing_quote(at, end);
            end = close ? close + 1 : end;
        } else if (value_at == SIZE_MAX && (letter == '=' || letter == ':')) {
            value_at = length + 1;
        }
        if (length == BURGH_MAX_LINE_BYTES)
            return burgh_fail(source->error, NULL, 0, "the line is longer than %d bytes",
                              BURGH_MAX_LINE_BYTES);
        source->tidy[length++] = close && letter == ';' ? QUOTED_SEMICOLON : letter;
        at = next > at ? next : at + 1;
    }
    source->tidy[length] = '\0';
    if (source->tidy[0] != '[' && value_at == SIZE_MAX)
        return burgh_fail(source->error, NULL, 0, "expected 'key = value' or a [section], not '%.60s'",
                          source->tidy);
    return true;
}

static bool take_heading(ini_source *source)
{
    char *name = source->tidy + 1 + (source->tidy[1] == ' ');
    char *close = strchr(name, ']');
    if (!close || (close[1] && close[1] != ';' && close[1] != '#'))
        return burgh_fail(source->error, NULL, 0, "expected a [section] on a line of its own, not '%.60s'",
                          source->tidy);
    close[close > name && close[-1] == ' ' ? -1 : 0] = '\0';
    const ini_grammar *grammar = source->grammar;
    source->line.key = source->line.value = NULL;
    return burgh_parse_word("section", name, grammar->sections, grammar->section_count, &source->line.section,
                            source->error) &&
           grammar->take(grammar->user, &source->line, source->error);
}

/* An ini_reader, which passes on only the lines that set something. */
static char *next_setting(char *buffer, int size, void *stream)
{
    ini_source *source = stream;
    while (!source->failed && source->at < source->end) {
        const char *start = skip_spaces(source->at, source->end), *end = start;
        while (end < source->end && *end != '\n' && *end != '\r')
            end++;
        source->at = end + (end < source->end) + begins_with(end, source->end, "\r\n");
        source->line.number++;
        if (start == end || *start == ';' || *start == '#')
            continue;
        source->failed = !tidy_line(source, start, end) || (*start == '[' && !take_heading(source));
        if (!source->failed && *start != '[') {
            snprintf(buffer, (size_t)size, "%s", source->tidy);
            return buffer;
        }
    }
    return NULL;
}

/* An ini_handler. */
static int take_setting(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    ini_source *source = user;
    size_t length = strlen(value);
    bool quoted = closing_quote(value, value + length) != NULL;
    char *text = source->tidy;
    snprintf(text, sizeof source->tidy, "%.*s", (int)length - 2 * quoted, value + quoted);
    for (char *mark = text; (mark = strchr(mark, QUOTED_SEMICOLON));)
        *mark = ';';
    source->line.key = key;
    source->line.value = text;
    source->failed = !source->grammar->take(source->grammar->user, &source->line, source->error);
    return !source->failed;
}

bool burgh_is_utf16(const void *bytes, size_t size)
{
    return size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
}

bool burgh_read_ini(const char *text, size_t size, const char *name, const ini_grammar *grammar,
                    burgh_error *error)
{
    if (!size)
        return burgh_fail(error, name, 0, "the file is empty");
    if (size > BURGH_MAX_SCENARIO_BYTES)
        return burgh_fail(error, name, 0, "larger than the limit of %d MiB", BURGH_MAX_SCENARIO_BYTES >> 20);
    if (burgh_is_utf16(text, size) || (size >= 2 && !text[0] != !text[1]))
        return burgh_fail(error, name, 0, "this looks like UTF-16 text: save it as UTF-8");
    ini_source source = {text, text + size, grammar, .line = {.section = -1}, .error = error};
    if (ini_parse_stream(next_setting, &source, take_setting, &source) != 0 && !source.failed)
        return burgh_fail(error, name, source.line.number, "expected 'key = value'");
    return !source.failed || locate_error(error, name, source.line.number);
}
