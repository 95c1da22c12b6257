/* A sweep's results as a page of charts.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "sweep.h"

enum { MOST_LINES = 6, MOST_SECTIONS = 100, MOST_DOTS = 7, CHARTS_ACROSS = 3 };

/* The charts' points are the values of the first axis or, if nothing is varied, the cities. Each setting
 * of the other axes is a line. */
typedef struct {
    FILE *stream;
    const sweep_tally *tally;
    uint64_t stride; /* groups from one point to the next, and so the number of lines */
    burgh_chart chart;
    double *x, *numbers;
    const char **labels;
    char (*words)[BURGH_WORD_BYTES];
} charting;

static void place_points(charting *on)
{
    const sweep_plan *plan = on->tally->plan;
    const sweep_axis *axis = plan->axis_count ? plan->axes : NULL;
    uint32_t count = (uint32_t)(axis ? axis->values.count : plan->city_count);
    on->stride = axis ? axis->stride : 1;
    on->x = cli_allocate(count, sizeof *on->x);
    on->labels = cli_allocate(count, sizeof *on->labels);
    on->words = cli_allocate(count, sizeof *on->words);
    on->numbers = cli_allocate((size_t)count * MOST_LINES, 3 * sizeof *on->numbers);
    bool is_curve = axis && count > 1;
    for (uint32_t point = 0; point < count; point++) {
        int64_t value = axis ? sweep_axis_value(axis, point * on->stride) : 0;
        on->x[point] = (double)value;
        on->labels[point] =
            axis ? burgh_format_number(value, on->words[point]) : burgh_base_name(plan->cities[point].name);
        is_curve &= point == 0 || on->x[point] > on->x[point - 1];
    }
    is_curve &= count > MOST_DOTS;
    on->chart = (burgh_chart){.x_title = axis ? axis->name : NULL,
                              .point_count = count,
                              .x = is_curve ? on->x : NULL,
                              .labels = is_curve ? NULL : on->labels};
}

static burgh_chart_line trace_line(const charting *on, uint64_t first_group, int figure, double *values)
{
    double *low = values + on->chart.point_count, *high = low + on->chart.point_count;
    for (uint32_t point = 0; point < on->chart.point_count; point++) {
        const sweep_sample *sample =
            sweep_sample_of(on->tally, SWEEP_MEANS, first_group + point * on->stride, figure);
        values[point] = sample->count > 0 ? sample->mean : NAN;
        low[point] = values[point] - sweep_margin(sample);
        high[point] = values[point] + sweep_margin(sample);
    }
    return (burgh_chart_line){.values = values, .low = low, .high = high};
}

static void write_section(const charting *on, uint64_t city, uint64_t first_line)
{
    const sweep_plan *plan = on->tally->plan;
    burgh_chart_line lines[MOST_LINES];
    char names[MOST_LINES][SWEEP_SETTING_BYTES];
    burgh_chart chart = on->chart;
    chart.lines = lines;
    chart.line_count =
        on->stride - first_line < MOST_LINES ? (uint32_t)(on->stride - first_line) : MOST_LINES;
    burgh_begin_section(on->stream, plan->axis_count ? plan->cities[city].name : NULL, CHARTS_ACROSS);
    for (int figure = 0; figure < on->tally->figure_count; figure++) {
        for (uint32_t i = 0; i < chart.line_count; i++) {
            lines[i] = trace_line(on, city * plan->setting_count + first_line + i, figure,
                                  on->numbers + (size_t)3 * i * chart.point_count);
            if (plan->axis_count > 1)
                lines[i].name = sweep_format_setting(plan, first_line + i, 1, names[i]);
        }
        chart.title = sweep_figure_name(on->tally->figures[figure]);
        burgh_write_chart(on->stream, &chart);
    }
    burgh_end_section(on->stream);
}

static void write_charts(FILE *stream, const sweep_tally *tally)
{
    const sweep_plan *plan = tally->plan;
    charting on = {.stream = stream, .tally = tally};
    place_points(&on);
    uint64_t sections = 0;
    for (uint64_t city = 0; city < (plan->axis_count ? plan->city_count : 1); city++)
        for (uint64_t line = 0; line < on.stride; line += MOST_LINES)
            if ((!plan->axis_count || plan->cities[city].scenario) && sections++ < MOST_SECTIONS)
                write_section(&on, city, line);
    if (sections > MOST_SECTIONS)
        fprintf(stream,
                "<p>These are the first %d of %" PRIu64 " sets of charts. The tables are whole.</p>\n",
                MOST_SECTIONS, sections);
    free(on.x);
    free(on.labels);
    free(on.words);
    free(on.numbers);
}

void sweep_write_report(const char *path, const sweep_tally *tally)
{
    const sweep_plan *plan = tally->plan;
    burgh_error error;
    burgh_output *output = burgh_open_output(path, &error);
    if (!output)
        cli_die("%s", error.text);
    FILE *stream = burgh_output_stream(output);
    char subtitle[2 * BURGH_SENTENCE_BYTES], runs[BURGH_WORD_BYTES], failed[BURGH_WORD_BYTES];
    snprintf(subtitle, sizeof subtitle,
             "Runs: %s, of which %s failed. Each chart shows the mean at the end, with its 95%% confidence "
             "interval.",
             burgh_format_number((int64_t)(plan->end_run - plan->first_run), runs),
             burgh_format_number((int64_t)tally->failed, failed));
    burgh_begin_page(stream, "Sweep", subtitle);
    write_charts(stream, tally);
    sweep_write_tables(stream, tally, true);
    burgh_end_page(stream);
    if (!burgh_commit_output(output, &error))
        cli_die("%s", error.text);
}
