/* Finds the name that a typed word stands for, or was meant to.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <limits.h>
#include <string.h>

#include "burgh.h"
#include "core/numbers.h"

enum {
    LONGEST_WORD = 64, /* a longer one is near nothing */
    SHORTEST_STEM = 3, /* letters that may stand for a name that they begin */
    MOST_SLIPS = 3,
    TOO_FAR = INT_MAX,
};

/* Letter case does not count, and _ stands for -. */
static int folded(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return letter - 'A' + 'a';
    return letter == '_' ? '-' : (unsigned char)letter;
}

static bool begins_with(const char *name, const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!name[i] || folded(name[i]) != folded(word[i]))
            return false;
    return true;
}

int32_t burgh_find_name(burgh_names names, const char *word, size_t length)
{
    const char *name = NULL;
    for (int32_t value = 0; (name = burgh_name_of(names, value)); value++)
        if (begins_with(name, word, length) && !name[length])
            return value;
    return -1;
}

/* The fewest letters to add, drop, change or swap with a neighbour (optimal string alignment). */
static int count_slips(const char *name, int name_length, const char *word, int length)
{
    int rows[3][LONGEST_WORD + 1] = {{0}};
    for (int j = 0; j <= length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= name_length; i++) {
        int *row = rows[i % 3];
        const int *last = rows[(i + 2) % 3], *before_last = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= length; j++) {
            int wanted = folded(name[i - 1]), typed = folded(word[j - 1]);
            row[j] = lesser(lesser(last[j], row[j - 1]) + 1, last[j - 1] + (wanted != typed));
            if (i > 1 && j > 1 && wanted == folded(word[j - 2]) && typed == folded(name[i - 2]))
                row[j] = lesser(row[j], before_last[j - 2] + 1);
        }
    }
    return rows[name_length % 3][length];
}

/* In half slips, so that a name's stem comes between one slip and two. */
static int distance(const char *name, const char *word, size_t length)
{
    size_t name_length = strlen(name);
    if (length == 0 || length > LONGEST_WORD || name_length > LONGEST_WORD)
        return TOO_FAR;
    int slips = count_slips(name, (int)name_length, word, (int)length);
    if (slips > 1 && length >= SHORTEST_STEM && begins_with(name, word, length))
        return 3;
    int allowed = clamp(greater((int)length, (int)name_length) / 3, 1, MOST_SLIPS);
    return slips <= allowed ? 2 * slips : TOO_FAR;
}

/* Whether a name is the nearest so far, which it then becomes. */
static bool comes_nearer(int *least, const char *name, const char *word, size_t length)
{
    int before = *least;
    *least = lesser(before, distance(name, word, length));
    return *least < before;
}

const char *burgh_nearest_name(burgh_names names, const char *word, size_t length)
{
    const char *nearest = NULL, *name = NULL;
    int least = TOO_FAR;
    for (int32_t value = 0; (name = burgh_name_of(names, value)); value++)
        if (comes_nearer(&least, name, word, length))
            nearest = name;
    return nearest;
}

int32_t burgh_nearest_word(const char *const *words, int32_t count, const char *word, size_t length)
{
    int32_t nearest = -1;
    int least = TOO_FAR;
    for (int32_t i = 0; i < count; i++)
        if (comes_nearer(&least, words[i], word, length))
            nearest = i;
    return nearest;
}
