/* The one table of statistics columns.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/statistics.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "game/common.h"

#define MEMBER(member) offsetof(burgh_statistics, member)

enum { DATE_COLUMN = 0, NO_MEMBER = sizeof(burgh_statistics) };

/* Scripts count on this order: add new columns at the end. */
static const struct {
    burgh_column column;
    size_t offset;
} columns[] = {
    {{"date", "year and month", 0}, MEMBER(step)},
    {{"cycle", "cycles since the start of 1900", 1}, MEMBER(cycle)},
    {{"population", "the sum of the next three", 1}, MEMBER(population)},
    {{"residential", "people in residential zones", 1}, MEMBER(residential)},
    {{"commercial", "people in commercial zones", 1}, MEMBER(commercial)},
    {{"industrial", "people in industrial zones", 1}, MEMBER(industrial)},
    {{"funds", "money in hand", 1}, MEMBER(funds)},
    {{"score", "0 to 1000, from the last yearly evaluation", 1}, MEMBER(score)},
    {{"crime", "average crime", 1}, MEMBER(crime)},
    {{"pollution", "average pollution", 1}, MEMBER(pollution)},
    {{"land_value", "average land value", 1}, MEMBER(land_value)},
    {{"traffic", "average traffic", 1}, MEMBER(traffic)},
    {{"powered_zones", "buildings with power", 1}, MEMBER(powered_zones)},
    {{"unpowered_zones", "buildings without power", 1}, MEMBER(unpowered_zones)},
    {{"roads", "tiles of road", 1}, MEMBER(roads)},
    {{"fires", "burning tiles", 1}, MEMBER(fires)},
    {{"hash", "the state hash, 16 hexadecimal digits", 0}, NO_MEMBER},
    {{"rails", "tiles of rail", 1}, MEMBER(rails)},
    {{"floods", "flooded tiles", 1}, MEMBER(floods)},
    {{"tax", "the tax rate, in per cent", 1}, MEMBER(tax)},
    {{"residential_demand", "demand for homes, within -2000 to 2000", 1}, MEMBER(demand[0])},
    {{"commercial_demand", "demand for commerce", 1}, MEMBER(demand[1])},
    {{"industrial_demand", "demand for industry", 1}, MEMBER(demand[2])},
    {{"power_supply", "tiles that the plants can feed", 1}, MEMBER(power_supply)},
    {{"power_load", "tiles that are wired to a plant", 1}, MEMBER(power_load)},
};
_Static_assert(COUNT_OF(columns) * BURGH_WORD_BYTES <= BURGH_ROW_BYTES, "a row must fit");

const burgh_column *burgh_describe_column(int32_t column)
{
    return column >= 0 && column < COUNT_OF(columns) ? &columns[column].column : NULL;
}

bool burgh_parse_column(const char *text, int32_t *column, burgh_error *error)
{
    const char *names[COUNT_OF(columns)];
    for (int32_t i = 0; i < COUNT_OF(columns); i++)
        names[i] = columns[i].column.name;
    int32_t found;
    if (!burgh_parse_word("statistic", text, names, COUNT_OF(names), &found, error))
        return false;
    if (!columns[found].column.is_number)
        return burgh_fail(error, NULL, 0, "the %s is not a number that can be compared", names[found]);
    *column = found;
    return true;
}

int64_t burgh_column_value(const burgh_statistics *statistics, int32_t column)
{
    int64_t value = 0;
    if (burgh_describe_column(column) && columns[column].offset != NO_MEMBER)
        memcpy(&value, (const char *)statistics + columns[column].offset, sizeof value);
    return value;
}

char *burgh_format_column(const burgh_statistics *statistics, uint64_t hash, int32_t column,
                          char text[BURGH_WORD_BYTES])
{
    if (column == DATE_COLUMN)
        return burgh_format_month((uint64_t)statistics->step, text);
    if (burgh_describe_column(column) && columns[column].offset == NO_MEMBER)
        snprintf(text, BURGH_WORD_BYTES, "%016" PRIx64, hash);
    else
        snprintf(text, BURGH_WORD_BYTES, "%" PRId64, burgh_column_value(statistics, column));
    return text;
}

char *burgh_format_header(char text[BURGH_ROW_BYTES])
{
    char *end = text;
    for (int32_t i = 0; i < COUNT_OF(columns); i++)
        end = stpcpy(stpcpy(end, i ? "," : ""), columns[i].column.name);
    return text;
}

char *burgh_format_row(const burgh_statistics *statistics, uint64_t hash, char text[BURGH_ROW_BYTES])
{
    char *end = text, word[BURGH_WORD_BYTES];
    for (int32_t i = 0; i < COUNT_OF(columns); i++)
        end = stpcpy(stpcpy(end, i ? "," : ""), burgh_format_column(statistics, hash, i, word));
    return text;
}
