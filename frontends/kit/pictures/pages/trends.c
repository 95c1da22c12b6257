/* Samples and charts the figures of a report.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/pages/trends.h"

#include "burgh-kit/page.h"
#include "burgh-kit/text.h"

enum { POPULATION, RESIDENTIAL, COMMERCIAL, INDUSTRIAL, FUNDS, SCORE, CRIME, POLLUTION, LAND_VALUE, TRAFFIC };

static const char *const names[TREND_COUNT] = {"Population", "Residential", "Commercial", "Industrial",
                                               "Funds",      "Score",       "Crime",      "Pollution",
                                               "Land value", "Traffic"};

static void halve(run_trends *trends)
{
    trends->count /= 2;
    trends->halvings++;
    for (uint32_t i = 0; i < trends->count; i++) {
        trends->years[i] = trends->years[2 * i];
        for (int trend = 0; trend < TREND_COUNT; trend++)
            trends->values[trend][i] = trends->values[trend][2 * i];
    }
}

void burgh_sample_trends(run_trends *trends, const burgh_statistics *now)
{
    const int64_t values[TREND_COUNT] = {now->population, now->residential, now->commercial, now->industrial,
                                         now->funds,      now->score,       now->crime,      now->pollution,
                                         now->land_value, now->traffic};
    double year = BURGH_FIRST_YEAR + (double)now->step / BURGH_PHASES_A_YEAR;
    if (!trends->count || trends->years[trends->count - 1] != year) {
        trends->count -= trends->last_is_extra;
        if (trends->count == MOST_SAMPLES)
            halve(trends);
        trends->last_is_extra = trends->offered++ % (UINT64_C(1) << trends->halvings) != 0;
        trends->years[trends->count++] = year;
    }
    for (int trend = 0; trend < TREND_COUNT; trend++)
        trends->values[trend][trends->count - 1] = (double)values[trend];
}

void burgh_write_figures(FILE *stream, const run_trends *trends)
{
    static const int shown[] = {POPULATION, FUNDS, SCORE, CRIME, POLLUTION, LAND_VALUE};
    enum { SHOWN = sizeof shown / sizeof *shown };
    burgh_begin_section(stream, NULL, SHOWN);
    for (int i = 0; i < SHOWN; i++) {
        const double *values = trends->values[shown[i]];
        int64_t first = (int64_t)values[0], last = (int64_t)values[trends->count - 1];
        char number[BURGH_WORD_BYTES];
        fprintf(stream, "<figure><figcaption><small>%s</small><big>%s</big><small>", names[shown[i]],
                burgh_format_number(last, number));
        if (last == first)
            fputs("unchanged", stream);
        else
            fprintf(stream, "%s from %s", last > first ? "up" : "down", burgh_format_number(first, number));
        fputs("</small></figcaption></figure>\n", stream);
    }
    burgh_end_section(stream);
}

static void write_chart(FILE *stream, const run_trends *trends, const char *title, int first, int last)
{
    burgh_chart_line lines[TREND_COUNT];
    for (int trend = first; trend <= last; trend++)
        lines[trend - first] = (burgh_chart_line){.name = trend == POPULATION ? "All"
                                                          : first < last      ? names[trend]
                                                                              : NULL,
                                                  .values = trends->values[trend]};
    burgh_write_chart(stream, &(burgh_chart){.title = title,
                                             .point_count = trends->count,
                                             .x = trends->years,
                                             .x_is_years = 1,
                                             .line_count = last - first + 1,
                                             .lines = lines});
}

void burgh_write_trends(FILE *stream, const run_trends *trends)
{
    burgh_begin_section(stream, "Over time", 3);
    write_chart(stream, trends, names[POPULATION], POPULATION, INDUSTRIAL);
    for (int trend = FUNDS; trend <= POLLUTION; trend++)
        write_chart(stream, trends, names[trend], trend, trend);
    write_chart(stream, trends, "Land value and traffic", LAND_VALUE, TRAFFIC);
    burgh_end_section(stream);
}
