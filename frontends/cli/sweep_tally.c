/* Running means and confidence intervals, from a sweep's rows.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <stdlib.h>

#include "sweep.h"

static void add_figure(sweep_tally *tally, int32_t figure)
{
    for (int i = 0; i < tally->figure_count; i++)
        if (tally->figures[i] == figure)
            return;
    tally->figures[tally->figure_count++] = figure;
}

static void add_figures(sweep_tally *tally, const char *text)
{
    char *copy = cli_copy_text(text), *rest = copy;
    for (const char *word; (word = sweep_take_item(&rest, ","));) {
        int32_t column;
        burgh_error error;
        if (!burgh_parse_column(word, &column, &error))
            cli_die("--show: %s", error.text);
        add_figure(tally, column);
    }
    free(copy);
}

void sweep_start_tally(sweep_tally *tally, const sweep_plan *plan)
{
    *tally = (sweep_tally){.plan = plan, .next_run = plan->first_run};
    const char *text;
    for (int cursor = 0; (text = cli_next_value(plan->arguments, "show", &cursor));)
        add_figures(tally, text);
    if (!tally->figure_count)
        add_figures(tally, "population,funds,score,crime,pollution,traffic");
    if (plan->has_goals)
        add_figure(tally, SWEEP_GOAL_FIGURE);
    tally->samples = cli_allocate(plan->city_count * plan->setting_count * SWEEP_TABLES * tally->figure_count,
                                  sizeof *tally->samples);
}

const char *sweep_figure_name(int32_t figure)
{
    return figure == SWEEP_GOAL_FIGURE ? "won (%)" : burgh_describe_column(figure)->name;
}

sweep_sample *sweep_sample_of(const sweep_tally *tally, sweep_table table, uint64_t group, int figure)
{
    return &tally->samples[(group * SWEEP_TABLES + table) * tally->figure_count + figure];
}

/* Welford's method, which stays exact where a sum of squares would cancel. */
static void add_value(sweep_sample *sample, double value)
{
    double distance = value - sample->mean;
    sample->mean += distance / ++sample->count;
    sample->squares += distance * (value - sample->mean);
}

static double value_of(const sweep_outcome *outcome, int32_t figure)
{
    return figure == SWEEP_GOAL_FIGURE ? 100 * outcome->won : (double)outcome->columns[figure];
}

bool sweep_tally_row(sweep_tally *tally, const char *line, size_t length)
{
    sweep_run run = sweep_run_at(tally->plan, tally->next_run);
    sweep_outcome outcome = {0};
    if (!sweep_read_row(tally->plan, run, line, length, &outcome))
        return false;
    tally->next_run++;
    tally->failed += !outcome.is_ok;
    tally->refused += outcome.refused;
    if (run.setting == 0)
        tally->baseline = outcome;
    const burgh_scenario *scenario = tally->plan->cities[run.city].scenario;
    uint64_t group = run.city * tally->plan->setting_count + run.setting;
    for (int i = 0; outcome.is_ok && scenario && i < tally->figure_count; i++) {
        int32_t figure = tally->figures[i];
        if (figure == SWEEP_GOAL_FIGURE && !burgh_describe_scenario(scenario)->condition_count)
            continue;
        double value = value_of(&outcome, figure);
        add_value(sweep_sample_of(tally, SWEEP_MEANS, group, i), value);
        /* Runs with one seed share their luck, so they are compared in pairs. */
        if (run.setting > 0 && tally->baseline.is_ok)
            add_value(sweep_sample_of(tally, SWEEP_CHANGES, group, i),
                      value - value_of(&tally->baseline, figure));
    }
    return true;
}

/* The 97.5th percentile of Student's t: listed at first, then by its expansion about the normal one. */
static double student_t(double freedom)
{
    static const double listed[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
    size_t place = (size_t)freedom - 1;
    if (place < sizeof listed / sizeof *listed)
        return listed[place];
    return 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

double sweep_margin(const sweep_sample *sample)
{
    double freedom = sample->count - 1;
    return freedom < 1 ? NAN : student_t(freedom) * sqrt(sample->squares / freedom / sample->count);
}
