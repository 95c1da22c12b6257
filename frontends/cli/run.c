/* burgh run: simulates a city, and writes what is asked for.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>

#include "cli.h"
#include "pictures.h"

static const cli_option options[] = {
    {"mayor", NULL, "let the built-in mayor build the city", 0},
    {"stats", "CSV", "write a row of statistics at the start, and then at each --every", 0},
    {"every", "year|month|cycle", "the time between rows, and between frames (default: year)", 0},
    {"events", "JSONL", "write each event as a line of JSON", 0},
    {"save", "FILE", "save the city at the end", 0},
    {"record", "SCN", "write a scenario that replays the run, with any start file beside it", 0},
    {0},
};

typedef struct {
    burgh_game *game;
    burgh_city *city;
    uint64_t length, every; /* phases */
    const char *save, *record;
    burgh_file_format format;
    burgh_output *stats, *events;
    cli_pictures *pictures;
    burgh_error error;
} city_run;

static uint64_t read_interval(const cli_arguments *arguments)
{
    static const char *const words[] = {"year", "month", "cycle"};
    const char *text = cli_value(arguments, "every");
    int32_t index = 0;
    burgh_error error;
    if (text && !burgh_parse_word("interval", text, words, sizeof words / sizeof *words, &index, &error))
        cli_die("--every: %s", error.text);
    return cli_length_units[index];
}

static void claim_outputs(city_run *run, const cli_arguments *arguments)
{
    run->save = cli_value(arguments, "save");
    run->record = cli_value(arguments, "record");
    if (run->save)
        run->format = cli_claim_save(arguments, "--save", run->save, run->city, run->game);
    else if (cli_value(arguments, "format"))
        cli_die("--format needs --save");
    cli_claim_output("--record", run->record);
    cli_claim_output("--stats", cli_value(arguments, "stats"));
    cli_claim_output("--events", cli_value(arguments, "events"));
    run->pictures = cli_plan_pictures(arguments, run->city, run->length, run->every);
}

static bool open_streams(city_run *run, const cli_arguments *arguments)
{
    const char *stats = cli_value(arguments, "stats"), *events = cli_value(arguments, "events");
    char header[BURGH_ROW_BYTES];
    if ((stats && !(run->stats = burgh_open_output(stats, &run->error))) ||
        (events && !(run->events = burgh_open_output(events, &run->error))))
        return false;
    if (run->stats)
        fprintf(burgh_output_stream(run->stats), "%s\n", burgh_format_header(header));
    return true;
}

static bool write_row(city_run *run)
{
    char row[BURGH_ROW_BYTES];
    burgh_statistics statistics;
    burgh_get_statistics(run->city, &statistics, sizeof statistics);
    fprintf(burgh_output_stream(run->stats), "%s\n",
            burgh_format_row(&statistics, burgh_hash(run->city), row));
    return burgh_output_is_sound(run->stats, &run->error);
}

static bool pass_events_on(city_run *run)
{
    for (burgh_event event; burgh_poll_events(run->city, &event, 1);) {
        cli_picture_event(run->pictures, &event);
        if (run->events)
            cli_print_json(burgh_output_stream(run->events), burgh_event_json(&event));
    }
    return !run->events || burgh_output_is_sound(run->events, &run->error);
}

static bool simulate(city_run *run)
{
    bool wants_events = run->events || cli_pictures_want_events(run->pictures);
    /* Stops often enough to empty the queue of events, or else to show progress and heed Ctrl-C. */
    uint64_t longest = wants_events ? BURGH_PHASES_A_CYCLE : BURGH_PHASES_A_MONTH;
    for (uint64_t done = 0; !cli_is_interrupted();) {
        if ((wants_events && !pass_events_on(run)) ||
            (run->stats && done % run->every == 0 && !write_row(run)))
            return false;
        cli_show_progress(done, run->length);
        uint64_t stride = cli_lesser(run->length - done, cli_take_pictures(run->pictures, run->city));
        if (done == run->length)
            break;
        stride = cli_lesser(stride, cli_lesser(longest, run->every - done % run->every));
        if (!burgh_play(run->game, stride, &run->error))
            return false;
        done += stride;
    }
    if (run->events && burgh_dropped_events(run->city))
        cli_warn("%" PRIu64 " events came too fast to be written", burgh_dropped_events(run->city));
    return !cli_is_interrupted();
}

static bool report(bool succeeded, const burgh_error *error)
{
    if (!succeeded)
        cli_warn("%s", error->text);
    return succeeded;
}

/* One output that fails does not cost the others. */
static bool finish_outputs(city_run *run)
{
    const char *start = burgh_start_file(burgh_game_scenario(run->game));
    bool own_start = start && cli_name_is_claimed(start), written = true;
    if (run->record)
        written &= report(burgh_write_recording(run->game, run->record, own_start, &run->error), &run->error);
    if (run->save)
        written &= cli_save(run->city, run->save, run->format);
    if (run->stats)
        written &= report(burgh_commit_output(run->stats, &run->error), &run->error);
    if (run->events)
        written &= report(burgh_commit_output(run->events, &run->error), &run->error);
    cli_finish_pictures(run->pictures, run->city);
    return written;
}

static void print_summary(FILE *stream, const city_run *run, const burgh_statistics *before)
{
    burgh_statistics now;
    burgh_get_statistics(run->city, &now, sizeof now);
    char name[2 * BURGH_NAME_BYTES], from[BURGH_WORD_BYTES], to[BURGH_WORD_BYTES], text[BURGH_SENTENCE_BYTES];
    burgh_clean_text(burgh_city_name(run->city), name, sizeof name);
    fprintf(stream, "%-12s%s\n", "city", *name ? name : "unnamed");
    fprintf(stream, "%-12s%s -> %s\n", "date", burgh_format_month((uint64_t)before->step, from),
            burgh_format_month((uint64_t)now.step, to));
    const struct {
        const char *name;
        int64_t before, now;
    } rows[] = {{"population", before->population, now.population},
                {"funds", before->funds, now.funds},
                {"score", before->score, now.score}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        fprintf(stream, "%-12s%s -> %s\n", rows[i].name, burgh_format_number(rows[i].before, from),
                burgh_format_number(rows[i].now, to));
    fprintf(stream, "%-12s%016" PRIx64 "\n", "hash", burgh_hash(run->city));
    const char *verdict = cli_verdict(run->game, text);
    if (verdict)
        fprintf(stream, "%s\n", verdict);
}

static int run_city(const cli_arguments *arguments)
{
    city_run run = {.every = read_interval(arguments),
                    .game = cli_need_game(arguments, arguments->operands[0])};
    run.city = burgh_game_city(run.game);
    run.length = cli_length(arguments, run.game);
    claim_outputs(&run, arguments);
    burgh_statistics before;
    burgh_get_statistics(run.city, &before, sizeof before);
    cli_catch_interruptions();
    if (!open_streams(&run, arguments) || !simulate(&run)) {
        burgh_abandon_output(run.stats);
        burgh_abandon_output(run.events);
        cli_heed_interruption();
        cli_die("%s", run.error.text);
    }
    int status = finish_outputs(&run) ? CLI_DONE : CLI_TROUBLE;
    cli_heed_interruption();
    if (status == CLI_DONE)
        print_summary(cli_stdout_is_claimed() ? stderr : stdout, &run, &before);
    cli_warn_of_skips(arguments->operands[0], run.game);
    const burgh_progress *progress = burgh_game_progress(run.game);
    if (!report(!progress->diverged || progress->altered, &progress->divergence) && status == CLI_DONE)
        status = CLI_MISMATCH;
    burgh_destroy_game(run.game);
    return status;
}

const cli_command run_command = {
    .name = "run",
    .operands = "CITY",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Simulate a city or a scenario",
    .details = "Simulates more time, then prints a summary. With no length, a scenario runs to its end and a "
               "city for one year. CITY itself is not changed, unless --save names it.",
    .example = "island.burgh --mayor --years 30 --stats island.csv --save town.burgh --record town.scn",
    .options = {cli_length_options, options, cli_format_options, cli_picture_output_options,
                cli_picture_options, cli_city_options},
    .run = run_city,
};
