/* burgh sweep: many runs on all cores, with a row for each and a closing table.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>

#include "sweep.h"

static const cli_option options[] = {
    {"output", "CSV", "write a row for each run; the same command resumes from this file", 'o'},
    {"seeds", "LIST", "run on each of these seeds, such as 1..100 or 3,5,10..20", 0},
    {"vary", "NAME=LIST",
     "run with each value of tax, roads-funding, fire-funding, police-funding or a rule (repeatable)", 0},
    {"mayor", NULL, "let the built-in mayor build the city", 0},
    {"shard", "I/N", "do only the Ith of N equal parts of the sweep, counting from 1", 0},
    {"show", "COLUMNS", "statistics for the tables (default: population,funds,score,crime,pollution,traffic)",
     0},
    {"report", "HTML", "write the tables as a page, with charts", 0},
    {"memory", "MIB", "run no more at once than fit in this (default: 3/4 of what is free)", 0},
    {0},
};

static int run_sweep(const cli_arguments *arguments)
{
    const char *path = cli_value(arguments, "output"), *report = cli_value(arguments, "report");
    if (!path)
        cli_die("sweep needs -o FILE.csv for its rows, or -o - for standard output");
    sweep_plan plan;
    sweep_tally tally;
    sweep_make_plan(&plan, arguments);
    sweep_start_tally(&tally, &plan);
    sweep_shares shares = sweep_share_out(&plan);
    cli_claim_output("-o", path);
    cli_claim_output("--report", report);

    sweep_file file = sweep_open_file(path, &tally);
    uint64_t runs = plan.end_run - plan.first_run;
    if (tally.next_run > plan.first_run)
        cli_warn("%s: resuming, with %" PRIu64 " of %" PRIu64 " runs already done", path,
                 tally.next_run - plan.first_run, runs);
    sweep_play_rest(&tally, &file, shares);
    sweep_close_file(&file);

    sweep_write_tables(cli_stdout_is_claimed() ? stderr : stdout, &tally, false);
    if (report)
        sweep_write_report(report, &tally);
    cli_warn_of_refusals(file.name, tally.refused, "--do and timelines; see the column 'refused'");
    if (tally.failed)
        cli_warn("%s: %" PRIu64 " of %" PRIu64 " runs failed; see the column 'status'", file.name,
                 tally.failed, runs);
    free(tally.samples);
    sweep_release_plan(&plan);
    return tally.failed ? CLI_TROUBLE : CLI_DONE;
}

const cli_command sweep_command = {
    .name = "sweep",
    .operands = "CITY... -o CSV",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .takes_folders = true,
    .summary = "Run cities over many seeds and settings, on all cores",
    .details = "Runs each city on each seed with each combination of the varied values, and writes a row for "
               "each run, in a fixed order. It ends with each setting's means and 95% confidence intervals. "
               "Refused commands are counted and skipped. A failed run is a row with its status, and makes "
               "the exit status 2.",
    .example = "town.burgh --years 10 --seeds 1..20 --vary police-funding=0,50,100 -o police.csv",
    .options = {cli_length_options, options, cli_city_options},
    .run = run_sweep,
};
