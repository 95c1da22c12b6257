/* Plays one run of a sweep.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "sweep.h"

void sweep_drop_games(sweep_player *player)
{
    for (int i = 0; i < SWEEP_MOST_KEPT; i++) {
        burgh_destroy_game(player->games[i]);
        player->games[i] = NULL;
    }
}

/* Or the mayor, or a line of the timeline, would soon make all the settings alike. */
static void hold_setting(const sweep_plan *plan, uint64_t setting, burgh_game *game)
{
    for (const sweep_axis *axis = plan->axes; axis < plan->axes + plan->axis_count; axis++) {
        burgh_command command = axis->command;
        command.amount = sweep_axis_value(axis, setting);
        if (command.kind != BURGH_COMMAND_SET ||
            command.amount != burgh_get_rule(burgh_game_city(game), command.subject))
            burgh_game_apply(game, &command, NULL);
        burgh_hold_setting(game, &command);
    }
}

/* The game stays the player's. */
static burgh_game *begin_game(sweep_player *player, sweep_run run, uint64_t *refused, burgh_error *error)
{
    const sweep_plan *plan = player->plan;
    uint32_t kept = player->shares.kept_games;
    if (run.city != player->city || !kept)
        sweep_drop_games(player);
    player->city = run.city;
    burgh_game_options options = plan->options;
    options.has_seed = 1;
    options.seed = run.seed;
    uint64_t choice = sweep_choose_rules(plan, run.setting, &options.rules);
    burgh_game **game = &player->games[kept ? choice % kept : 0];
    if (!*game || !burgh_restart_game(*game, &options, error)) {
        burgh_destroy_game(*game);
        *game = burgh_start_game(plan->cities[run.city].scenario, &options, error);
    }
    if (!*game || !cli_give_commands(plan->arguments, *game, &options, refused, error))
        return NULL;
    burgh_use_threads(burgh_game_city(*game), player->shares.threads_each);
    hold_setting(plan, run.setting, *game);
    return *game;
}

void sweep_play(sweep_player *player, uint64_t number, FILE *rows)
{
    sweep_run run = sweep_run_at(player->plan, number);
    const sweep_city *city = &player->plan->cities[run.city];
    uint64_t refused = 0;
    burgh_error error;
    burgh_game *game = city->scenario ? begin_game(player, run, &refused, &error) : NULL;
    if (game && burgh_play(game, city->phases, &error))
        sweep_write_row(rows, player->plan, run, game, refused + burgh_game_progress(game)->refused, NULL);
    else
        sweep_write_row(rows, player->plan, run, NULL, refused, city->scenario ? error.text : city->failure);
}
