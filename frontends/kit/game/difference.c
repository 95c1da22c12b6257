/* Compares two cities, rule by rule and field by field.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/export.h"
#include "burgh-kit/rules.h"

enum { BATCH = 512, FIRST_FIELD = BURGH_MAX_RULES }; /* a cursor counts the rules, then the fields */

static void note(burgh_difference *difference, uint32_t index, burgh_point at, int64_t value, int64_t other)
{
    difference->differences++;
    if (difference->example_count == BURGH_DIFFERENCE_EXAMPLES)
        return;
    uint32_t place = difference->example_count++;
    difference->examples[place].index = index;
    difference->examples[place].at = at;
    difference->examples[place].values[0] = value;
    difference->examples[place].values[1] = other;
}

static bool rule_differs(const burgh_city *city, const burgh_city *other, int32_t rule,
                         burgh_difference *difference)
{
    int32_t value = burgh_get_rule(city, rule), other_value = burgh_get_rule(other, rule);
    if (value == other_value)
        return false;
    *difference = (burgh_difference){.name = burgh_describe_rule(rule)->name, .is_rule = 1, .counts = {1, 1}};
    note(difference, 0, (burgh_point){-1, -1}, value, other_value);
    return true;
}

static burgh_point place_of(const burgh_field_info *info, uint32_t index)
{
    if (!info->scale)
        return (burgh_point){-1, -1};
    return (burgh_point){(int32_t)(index % info->columns) * info->scale,
                         (int32_t)(index / info->columns) * info->scale};
}

static bool field_differs(const burgh_city *city, const burgh_city *other, int32_t field,
                          const burgh_field_info *info, burgh_difference *difference)
{
    burgh_field_info other_info;
    burgh_describe_field(other, field, &other_info);
    *difference = (burgh_difference){.name = info->name, .counts = {info->count, other_info.count}};
    if (info->scale && (info->columns != other_info.columns || info->count != other_info.count))
        return true;
    uint32_t shared = info->count < other_info.count ? info->count : other_info.count;
    for (uint32_t first = 0; first < shared; first += BATCH) {
        int64_t values[BATCH], other_values[BATCH];
        uint32_t count = shared - first < BATCH ? shared - first : BATCH;
        burgh_read_field(city, field, first, count, values);
        burgh_read_field(other, field, first, count, other_values);
        for (uint32_t i = 0; i < count; i++)
            if (values[i] != other_values[i])
                note(difference, first + i, place_of(info, first + i), values[i], other_values[i]);
    }
    return difference->differences || info->count != other_info.count;
}

bool burgh_next_difference(const burgh_city *city, const burgh_city *other, int32_t *cursor,
                           burgh_difference *difference)
{
    while (*cursor < FIRST_FIELD)
        if (rule_differs(city, other, (*cursor)++, difference))
            return true;
    for (burgh_field_info info; burgh_describe_field(city, *cursor - FIRST_FIELD, &info);) {
        int32_t field = (*cursor)++ - FIRST_FIELD;
        if (info.hashed && field_differs(city, other, field, &info, difference))
            return true;
    }
    return false;
}
