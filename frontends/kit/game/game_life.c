/* Starts, restarts and ends games.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/rules.h"
#include "game/scenario.h"

/* A city from a file may start in mid-month, so lines of that month are in time. */
static bool check_dates(const burgh_scenario *scenario, uint64_t start, burgh_error *error)
{
    char date[BURGH_WORD_BYTES];
    burgh_format_month(start, date);
    if (scenario->entry_count && scenario->timeline->step < start - start % BURGH_PHASES_A_MONTH)
        return burgh_fail(error, scenario->path, scenario->timeline->line,
                          "this is dated before the city starts, in %s", date);
    if (scenario->info.condition_count && scenario->info.deadline <= start)
        return burgh_fail(error, scenario->path, scenario->deadline_line,
                          "the goal must be dated after the city starts, in %s", date);
    return true;
}

static const burgh_game_options as_it_is;

static burgh_rule_set choose_rules(const burgh_scenario *scenario, const burgh_game_options *options)
{
    burgh_rule_set rules = scenario->rules;
    burgh_merge_rules(&rules, &options->rules);
    return rules;
}

static bool same_rules(const burgh_rule_set *a, const burgh_rule_set *b)
{
    return a->has_preset == b->has_preset && a->preset == b->preset && a->count == b->count &&
           memcmp(a->settings, b->settings, a->count * sizeof *a->settings) == 0;
}

void burgh_preload_scenario(burgh_scenario *scenario, const burgh_game_options *options)
{
    burgh_destroy(scenario->preloaded);
    scenario->preloaded = NULL;
    if (!options)
        return;
    scenario->preloaded_rules = choose_rules(scenario, options);
    scenario->preloaded = burgh_build_start(scenario, &scenario->preloaded_rules, NULL);
}

static burgh_city *make_start(const burgh_scenario *scenario, const burgh_rule_set *rules, burgh_error *error)
{
    if (!scenario->preloaded || !same_rules(rules, &scenario->preloaded_rules))
        return burgh_build_start(scenario, rules, error);
    burgh_city *city = NULL;
    if (burgh_clone(scenario->preloaded, &city) != BURGH_OK)
        fail_with_status(error, scenario->path, BURGH_NO_MEMORY);
    return city;
}

static bool begin(burgh_game *game, const burgh_game_options *options, burgh_error *error)
{
    const burgh_scenario *scenario = game->scenario;
    game_recording *recording = &game->recording;
    burgh_progress *progress = &game->progress;
    if (!check_dates(scenario, burgh_now(game->city), error))
        return false;
    progress->altered = options->mayor || options->rules.has_preset || options->rules.count ||
                        (options->has_seed && options->seed != burgh_seed(game->city));
    if (options->has_seed)
        burgh_set_seed(game->city, options->seed);
    progress->start = game->caught_up = burgh_now(game->city);
    progress->verdict = scenario->info.condition_count ? BURGH_VERDICT_OPEN : BURGH_VERDICT_NO_GOAL;
    game->mayor_in_office = options->mayor;
    /* Under another model the city grows otherwise, and some commands will no longer fit it. */
    game->keep_going = options->keep_going || is_other_model(scenario);
    recording->seed = burgh_seed(game->city);
    if (options->record && !(recording->stream = open_memstream(&recording->text, &recording->size)))
        return fail_with_status(error, NULL, BURGH_NO_MEMORY);
    burgh_record_checkpoint(game);
    burgh_run_timeline(game, progress->start);
    return burgh_catch_up(game, error);
}

burgh_game *burgh_start_game(burgh_scenario *scenario, const burgh_game_options *options, burgh_error *error)
{
    options = options ? options : &as_it_is;
    burgh_game *game = calloc(1, sizeof *game);
    if (!game) {
        fail_with_status(error, NULL, BURGH_NO_MEMORY);
        return NULL;
    }
    atomic_fetch_add(&scenario->holders, 1);
    game->scenario = scenario;
    game->recording.rules = choose_rules(scenario, options);
    game->city = make_start(scenario, &game->recording.rules, error);
    if (game->city && begin(game, options, error))
        return game;
    burgh_destroy_game(game);
    return NULL;
}

static void end_play(burgh_game *game)
{
    if (game->recording.stream)
        fclose(game->recording.stream);
    free(game->recording.text);
    burgh_destroy_mayor(game->mayor);
}

bool burgh_restart_game(burgh_game *game, const burgh_game_options *options, burgh_error *error)
{
    options = options ? options : &as_it_is;
    burgh_rule_set rules = choose_rules(game->scenario, options);
    if (!game->start || !same_rules(&rules, &game->recording.rules)) {
        burgh_destroy(game->start);
        game->start = make_start(game->scenario, &rules, error);
    }
    if (!game->start)
        return false;
    end_play(game);
    *game = (burgh_game){
        .city = game->city, .start = game->start, .scenario = game->scenario, .recording.rules = rules};
    burgh_copy(game->city, game->start);
    return begin(game, options, error);
}

void burgh_destroy_game(burgh_game *game)
{
    if (!game)
        return;
    end_play(game);
    burgh_destroy(game->start);
    burgh_destroy(game->city);
    burgh_release_scenario(game->scenario);
    free(game);
}

burgh_city *burgh_game_city(const burgh_game *game)
{
    return game->city;
}

burgh_scenario *burgh_game_scenario(const burgh_game *game)
{
    return game->scenario;
}

const burgh_progress *burgh_game_progress(const burgh_game *game)
{
    return &game->progress;
}
