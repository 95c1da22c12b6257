/* Lists of numbers and ranges, such as 1..10,20, which are never spelt out.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sweep.h"

char *sweep_take_item(char **rest, const char *separator)
{
    if (!*rest)
        return NULL;
    char *item = *rest + strspn(*rest, " "), *end = strstr(item, separator);
    *rest = end ? end + strlen(separator) : NULL;
    end = end ? end : item + strlen(item);
    while (end > item && end[-1] == ' ')
        end--;
    *end = '\0';
    return item;
}

static uint64_t read_value(const char *option, const char *text, sweep_value_reader read, const void *context)
{
    uint64_t value;
    burgh_error error;
    if (!read(context, text, &value, &error))
        cli_die("%s: %s%s", option, error.text,
                *text && strpbrk(text + 1, "-:") ? "; a range is written as 1..10" : "");
    if (text[0] == '0' && strlen(text) == 3)
        cli_die("%s: commas separate values, so '%s' cannot be part of a number; write 1000, not 1,000",
                option, text);
    return value;
}

static int compare_ranges(const void *a, const void *b)
{
    uint64_t first = ((const sweep_range *)a)->first, other = ((const sweep_range *)b)->first;
    return (first > other) - (first < other);
}

/* A run that was counted twice would narrow the intervals falsely. */
static void check_for_repeats(const char *option, const sweep_list *list)
{
    sweep_range *sorted = cli_allocate(list->range_count, sizeof *sorted);
    memcpy(sorted, list->ranges, list->range_count * sizeof *sorted);
    qsort(sorted, list->range_count, sizeof *sorted, compare_ranges);
    for (size_t i = 1; i < list->range_count; i++)
        if (sorted[i].first <= sorted[i - 1].last)
            cli_die("%s: %" PRIu64 " is listed twice", option, sorted[i].first);
    free(sorted);
}

sweep_list sweep_parse_list(const char *option, const char *text, sweep_value_reader read,
                            const void *context)
{
    sweep_list list = {.ranges = cli_allocate(strlen(text) / 2 + 1, sizeof *list.ranges)};
    char *copy = cli_copy_text(text), *rest = copy;
    for (char *item; (item = sweep_take_item(&rest, ","));) {
        uint64_t first = read_value(option, sweep_take_item(&item, ".."), read, context);
        uint64_t last = item ? read_value(option, item + strspn(item, " "), read, context) : first;
        if (last < first)
            cli_die("%s: the range %" PRIu64 "..%" PRIu64 " runs backwards", option, first, last);
        if (last - first >= SWEEP_MOST_RUNS - list.count)
            cli_die("%s: too many values: a sweep has at most %d runs", option, SWEEP_MOST_RUNS);
        list.ranges[list.range_count++] = (sweep_range){first, last, list.count};
        list.count += last - first + 1;
    }
    free(copy);
    check_for_repeats(option, &list);
    return list;
}

static int compare_place(const void *key, const void *member)
{
    uint64_t place = *(const uint64_t *)key;
    const sweep_range *range = member;
    return place < range->place ? -1 : place - range->place > range->last - range->first;
}

uint64_t sweep_list_value(const sweep_list *list, uint64_t place)
{
    const sweep_range *range = bsearch(&place, list->ranges, list->range_count, sizeof *range, compare_place);
    return range->first + (place - range->place);
}
