/* burgh replay: verifies scenarios.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>

#include "cli.h"

/* Stops within a month of a divergence, since nothing after it counts. */
static bool play_to_end(const cli_arguments *arguments, burgh_game *game, burgh_error *error)
{
    uint64_t length = cli_length(arguments, game);
    bool played = true;
    for (uint64_t done = 0; played && done < length && !burgh_game_progress(game)->diverged;) {
        uint64_t stride = length - done < BURGH_PHASES_A_MONTH ? length - done : BURGH_PHASES_A_MONTH;
        cli_show_progress(done, length);
        played = burgh_play(game, stride, error);
        done += stride;
    }
    cli_show_progress(length, length);
    return played;
}

static int replay(const cli_arguments *arguments, const char *path, burgh_game *game)
{
    const burgh_progress *progress = burgh_game_progress(game);
    burgh_error error;
    if (burgh_describe_scenario(burgh_game_scenario(game))->is_plain_city) {
        cli_warn("%s: nothing to replay: it has no timeline and no goal", path);
        return CLI_TROUBLE;
    }
    bool played = play_to_end(arguments, game, &error);
    if (progress->diverged || !played) {
        cli_warn("%s", progress->diverged ? progress->divergence.text : error.text);
        return progress->diverged ? CLI_MISMATCH : CLI_TROUBLE;
    }
    cli_warn_of_skips(path, game);
    if (progress->verdict == BURGH_VERDICT_LOST) {
        cli_warn("%s", progress->loss.text);
        return CLI_MISMATCH;
    }
    char name[sizeof error.file], date[BURGH_WORD_BYTES], text[BURGH_SENTENCE_BYTES];
    const char *verdict = cli_verdict(game, text);
    burgh_city *city = burgh_game_city(game);
    printf("%s: ok, %" PRIu32 " checkpoint%s verified, %s%shash %016" PRIx64 " in %s\n",
           burgh_clean_text(path, name, sizeof name), progress->verified, progress->verified == 1 ? "" : "s",
           verdict ? verdict : "", verdict ? ", " : "", burgh_hash(city),
           burgh_format_date(burgh_now(city), date));
    return CLI_DONE;
}

static int run(const cli_arguments *arguments)
{
    return cli_visit_cities(arguments, replay);
}

const cli_command replay_command = {
    .name = "replay",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "Play scenarios to their end, and verify them",
    .details =
        "Plays each scenario or recording to its end, and verifies its checkpoints and its goal. If one "
        "fails, it names the line and exits with status 1.",
    .example = "town.scn",
    .options = {cli_city_options},
    .run = run,
};
