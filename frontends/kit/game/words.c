/* Words, as people type them, and text that is safe to show.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <string.h>

#include "burgh-kit/rules.h"
#include "burgh-kit/text.h"
#include "game/common.h"

static int fold(char letter)
{
    if (letter == '_' || letter == ' ')
        return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool burgh_same_word(const char *word, const char *other)
{
    for (; fold(*word) == fold(*other); word++, other++)
        if (!*word)
            return true;
    return false;
}

bool burgh_parse_word(const char *what, const char *text, const char *const *words, int32_t count,
                      int32_t *index, burgh_error *error)
{
    enum { MOST_LISTED = 16 };
    for (int32_t i = 0; i < count; i++)
        if (burgh_same_word(text, words[i])) {
            *index = i;
            return true;
        }
    int32_t nearest = burgh_nearest_word(words, count, text, strlen(text));
    if (nearest >= 0)
        return burgh_fail(error, NULL, 0, "unknown %s '%.60s'; did you mean '%s'?", what, text,
                          words[nearest]);
    burgh_fail(error, NULL, 0, "unknown %s '%.60s'", what, text);
    for (int32_t i = 0; error && count <= MOST_LISTED && i < count; i++) {
        const char *joint = i == 0 ? "; expected " : i == count - 1 ? " or " : ", ";
        burgh_fail(error, NULL, 0, "%s%s%s", error->cause, joint, words[i]);
    }
    return false;
}

bool burgh_parse_name(const char *what, const char *text, burgh_names names, int32_t *value,
                      burgh_error *error)
{
    const char *words[BURGH_MAX_RULES]; /* the longest list */
    int32_t count = 0;
    for (; count < COUNT_OF(words) && burgh_name_of(names, count); count++)
        words[count] = burgh_name_of(names, count);
    return burgh_parse_word(what, text, words, count, value, error);
}

bool burgh_parse_switch(const char *what, const char *text, bool *on, burgh_error *error)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    int32_t index;
    if (!burgh_parse_word(what, text, words, COUNT_OF(words), &index, NULL))
        return burgh_fail(error, NULL, 0, "%s must be on or off (yes or no, 1 or 0), not '%.60s'", what,
                          text);
    *on = index % 2;
    return true;
}

const char *burgh_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

size_t burgh_stem_length(const char *name)
{
    static const char *const endings[] = {".cty", ".burgh", ".scn", ".cty.gz", ".burgh.gz", ".scn.gz"};
    size_t length = strlen(name);
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (length > strlen(endings[i]) && burgh_same_word(name + length - strlen(endings[i]), endings[i]))
            return length - strlen(endings[i]);
    return length;
}

/* The length of the UTF-8 character at `text`, or 0 if it is not a valid one. */
static size_t character_length(const unsigned char *text)
{
    if (text[0] < 0x80)
        return 1;
    if (text[0] < 0xC2 || text[0] > 0xF4)
        return 0;
    size_t length = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    uint32_t code = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

char *burgh_clean_text(const char *from, char *text, size_t size)
{
    size_t used = 0;
    for (const unsigned char *at = (const unsigned char *)from; *at;) {
        const unsigned char *character = at;
        const unsigned char latin[] = {0xC0 | *at >> 6, 0x80 | (*at & 0x3F)};
        size_t length = character_length(at);
        at += length ? length : 1;
        if (!length) {
            character = latin;
            length = sizeof latin;
        }
        if (character[0] < ' ' || character[0] == 0x7F || (character[0] == 0xC2 && character[1] < 0xA0)) {
            character = (const unsigned char *)" ";
            length = 1;
        }
        if (used + length >= size)
            break;
        memcpy(text + used, character, length);
        used += length;
    }
    text[used] = '\0';
    return text;
}
