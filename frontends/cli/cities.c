/* Opens a CITY under the options that all subcommands share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <string.h>

#include "cli.h"

const cli_option cli_city_options[] = {
    {"seed", "N", "luck, never terrain (default: the saved one, else 1)", 0},
    {"rules", "standard|classic|FILE", "a preset or a rule file (repeatable)", 0},
    {"set", "RULE=VALUE", "change one rule, after --rules (repeatable)", 0},
    {"do", "COMMAND", "give a command such as 'tax 9' before the first step (repeatable)", 0},
    {"keep-going", NULL, "count and skip refused commands instead of stopping", 0},
    {"threads", "N", "threads for a large map; no result depends on it (default: one a core)", 0},
    {0},
};

const cli_option cli_length_options[] = {
    {"years", "N", "simulate N years", 0},
    {"months", "N", "simulate N months", 0},
    {"cycles", "N", "simulate N cycles, of which a month has 4", 0},
    {0},
};

const uint64_t cli_length_units[] = {BURGH_PHASES_A_YEAR, BURGH_PHASES_A_MONTH, BURGH_PHASES_A_CYCLE};

static void add_setting(burgh_rule_set *rules, const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        cli_die("--set needs RULE=VALUE, not '%s'", text);
    int length = (int)(equals - text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    char name[BURGH_NAME_BYTES];
    snprintf(name, sizeof name, "%.*s", length, text);
    burgh_error error;
    if (!burgh_add_rule(rules, name, equals + 1, &error))
        cli_die("--set: %s", error.text);
}

burgh_game_options cli_game_options(const cli_arguments *arguments)
{
    burgh_game_options options = {.keep_going = cli_value(arguments, "keep-going") != NULL,
                                  .mayor = cli_value(arguments, "mayor") != NULL,
                                  .record = cli_value(arguments, "record") != NULL};
    options.has_seed = cli_seed(arguments, "seed", &options.seed);
    const char *text;
    burgh_error error;
    for (int cursor = 0; (text = cli_next_value(arguments, "rules", &cursor));) {
        if (!burgh_open_rules(&options.rules, text, &error))
            cli_die("%s", error.text);
        if (burgh_find_name(BURGH_NAMES_PRESET, text, strlen(text)) < 0)
            cli_note_input(text);
    }
    for (int cursor = 0; (text = cli_next_value(arguments, "set", &cursor));)
        add_setting(&options.rules, text);
    burgh_command command;
    burgh_message why;
    for (int cursor = 0; (text = cli_next_value(arguments, "do", &cursor));)
        if (burgh_parse_command(text, &command, &why) != BURGH_OK)
            cli_die("--do '%s': %s", text, why.text);
    return options;
}

burgh_scenario *cli_open_scenario(const char *city, burgh_error *error)
{
    cli_note_input(city);
    burgh_scenario *scenario = burgh_open_scenario(city, error);
    if (scenario)
        cli_note_input(burgh_start_file(scenario));
    return scenario;
}

bool cli_give_commands(const cli_arguments *arguments, burgh_game *game, const burgh_game_options *options,
                       uint64_t *refused, burgh_error *error)
{
    const char *text;
    for (int cursor = 0; (text = cli_next_value(arguments, "do", &cursor));) {
        burgh_status status = burgh_game_do(game, text, NULL, error);
        if (status != BURGH_OK && (!options->keep_going || status == BURGH_NO_MEMORY))
            return burgh_fail(error, NULL, 0, "--do %s", error->cause);
        if (status != BURGH_OK && refused)
            ++*refused;
    }
    return true;
}

burgh_game *cli_start_game(const cli_arguments *arguments, burgh_scenario *scenario,
                           const burgh_game_options *options, uint64_t *refused, burgh_error *error)
{
    uint32_t threads = (uint32_t)cli_number(arguments, "threads", 1, BURGH_MAX_THREADS, 0);
    burgh_game *game = burgh_start_game(scenario, options, error);
    if (!game)
        return NULL;
    burgh_use_threads(burgh_game_city(game), threads);
    if (cli_give_commands(arguments, game, options, refused, error))
        return game;
    burgh_destroy_game(game);
    return NULL;
}

void cli_warn_of_refusals(const char *city, uint64_t count, const char *source)
{
    if (count)
        cli_warn("%s: skipped %" PRIu64 " refused command%s of %s", city, count, count == 1 ? "" : "s",
                 source);
}

burgh_game *cli_open_game(const cli_arguments *arguments, const char *city, const burgh_game_options *options,
                          burgh_error *error)
{
    uint64_t refused = 0;
    burgh_scenario *scenario = cli_open_scenario(city, error);
    burgh_game *game = scenario ? cli_start_game(arguments, scenario, options, &refused, error) : NULL;
    if (scenario && !game && !*error->file)
        burgh_fail(error, city, 0, "%s", error->cause);
    burgh_release_scenario(scenario);
    cli_warn_of_refusals(city, refused, "--do");
    return game;
}

burgh_game *cli_need_game(const cli_arguments *arguments, const char *city)
{
    burgh_game_options options = cli_game_options(arguments);
    burgh_error error;
    burgh_game *game = cli_open_game(arguments, city, &options, &error);
    if (!game)
        cli_die("%s", error.text);
    return game;
}

uint64_t cli_phases_left(const burgh_city *city)
{
    uint64_t last = (uint64_t)(BURGH_MAX_YEAR - BURGH_FIRST_YEAR + 1) * BURGH_PHASES_A_YEAR - 1;
    return last > burgh_now(city) ? last - burgh_now(city) : 0;
}

uint64_t cli_length(const cli_arguments *arguments, const burgh_game *game)
{
    const uint64_t *units = cli_length_units;
    const burgh_scenario_info *info = burgh_describe_scenario(burgh_game_scenario(game));
    uint64_t now = burgh_now(burgh_game_city(game));
    uint64_t room = cli_phases_left(burgh_game_city(game));
    uint64_t phases = info->is_plain_city ? BURGH_PHASES_A_YEAR : info->end > now ? info->end - now : 0;
    const char *chosen = NULL;
    for (size_t i = 0; i < sizeof cli_length_units / sizeof *units; i++) {
        const char *name = cli_length_options[i].name;
        if (!cli_value(arguments, name))
            continue;
        if (chosen)
            cli_die("--%s and --%s cannot go together", chosen, name);
        chosen = name;
        phases = units[i] * (uint64_t)cli_number(arguments, name, 0, (int64_t)(room / units[i]), 0);
    }
    return phases < room ? phases : room;
}

void cli_warn_of_skips(const char *city, const burgh_game *game)
{
    const burgh_scenario_info *info = burgh_describe_scenario(burgh_game_scenario(game));
    if (info->checkpoints && info->model_version != burgh_model_version())
        cli_warn("%s: its checkpoints do not apply: they are from model %" PRIu32
                 ", and this is model %" PRIu32,
                 city, info->model_version, burgh_model_version());
    cli_warn_of_refusals(city, burgh_game_progress(game)->refused, "the timeline");
}

const char *cli_verdict(const burgh_game *game, char text[BURGH_SENTENCE_BYTES])
{
    const burgh_progress *progress = burgh_game_progress(game);
    char date[BURGH_WORD_BYTES];
    if (progress->verdict == BURGH_VERDICT_NO_GOAL)
        return NULL;
    if (progress->verdict == BURGH_VERDICT_LOST)
        return progress->loss.cause;
    if (progress->verdict == BURGH_VERDICT_WON)
        snprintf(text, BURGH_SENTENCE_BYTES, "goal won in %s",
                 burgh_format_month(progress->verdict_at, date));
    else
        snprintf(text, BURGH_SENTENCE_BYTES, "goal open until %s",
                 burgh_format_date(burgh_describe_scenario(burgh_game_scenario(game))->deadline, date));
    return text;
}

const char *cli_verdict_word(const burgh_game *game)
{
    static const char *const words[] = {"", "open", "won", "lost"};
    return words[burgh_game_progress(game)->verdict];
}

int cli_visit_cities(const cli_arguments *arguments, cli_visitor visit)
{
    burgh_game_options options = cli_game_options(arguments);
    int worst = CLI_DONE;
    for (int i = 0; i < arguments->operand_count && !ferror(stdout); i++) {
        burgh_error error;
        burgh_game *game = cli_open_game(arguments, arguments->operands[i], &options, &error);
        if (!game)
            cli_warn("%s", error.text);
        int status = game ? visit(arguments, arguments->operands[i], game) : CLI_TROUBLE;
        worst = status > worst ? status : worst;
        burgh_destroy_game(game);
    }
    return worst;
}
