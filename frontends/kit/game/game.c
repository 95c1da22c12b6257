/* Plays a scenario. On reaching a step, a game judges its goal and then runs that date's lines; the
 * host's commands follow, and the mayor's come last, as the game moves on.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/game.h"

#include <inttypes.h>

#include "burgh-kit/statistics.h"
#include "game/common.h"
#include "game/scenario.h"

static burgh_status apply_and_record(burgh_game *game, const burgh_command *command, burgh_result *result)
{
    burgh_status status = burgh_apply(game->city, command, result);
    if (status == BURGH_OK)
        burgh_record_command(game, command);
    return status;
}

/* -1 for a command that is no setting. */
static int setting_number(const burgh_command *command)
{
    int32_t subject = command->subject;
    if (command->kind == BURGH_COMMAND_FUNDING && subject >= 0 && subject < BURGH_SERVICE_COUNT)
        return FIRST_FUNDING + subject;
    if (command->kind == BURGH_COMMAND_SET && subject >= 0 && subject < BURGH_MAX_RULES)
        return FIRST_RULE + subject;
    return command->kind == BURGH_COMMAND_TAX ? 0 : -1;
}

void burgh_hold_setting(burgh_game *game, const burgh_command *setting)
{
    int number = setting_number(setting);
    if (number < 0)
        return;
    game->is_held[number] = true;
    game->progress.altered = 1;
}

static burgh_status apply_unless_held(burgh_game *game, const burgh_command *command, burgh_result *result)
{
    int number = setting_number(command);
    return number >= 0 && game->is_held[number] ? BURGH_OK : apply_and_record(game, command, result);
}

static void verify_checkpoint(burgh_game *game, const timeline_entry *entry)
{
    burgh_progress *progress = &game->progress;
    if (progress->diverged || is_other_model(game->scenario))
        return;
    char date[BURGH_WORD_BYTES];
    uint64_t hash = burgh_hash(game->city);
    progress->diverged = hash != entry->value;
    if (progress->diverged)
        burgh_fail(&progress->divergence, game->scenario->path, entry->line,
                   "diverged by %s: the hash is %016" PRIx64 ", not %016" PRIx64,
                   burgh_format_date(entry->step, date), hash, entry->value);
    else
        progress->verified++;
}

static void run_command(burgh_game *game, const timeline_entry *entry)
{
    burgh_command command;
    burgh_result result = {.at = {-1, -1}};
    burgh_parse_command(entry->command, &command, NULL); /* checked when it was read */
    burgh_status status = apply_unless_held(game, &command, &result);
    if (status == BURGH_OK)
        return;
    /* Once a replay has diverged, that is the fault to report. */
    bool is_astray = game->progress.diverged && !game->progress.altered;
    if ((game->keep_going || is_astray) && status != BURGH_NO_MEMORY) {
        game->progress.refused++;
        return;
    }
    game->stopped = true;
    burgh_explain_refusal(&command, status, &result, &game->failure);
    locate_error(&game->failure, game->scenario->path, entry->line);
}

void burgh_run_timeline(burgh_game *game, uint64_t now)
{
    const burgh_scenario *scenario = game->scenario;
    while (!game->stopped && game->next_entry < scenario->entry_count &&
           scenario->timeline[game->next_entry].step <= now) {
        const timeline_entry *entry = &scenario->timeline[game->next_entry++];
        if (entry->kind == ENTRY_COMMAND)
            run_command(game, entry);
        else if (entry->kind == ENTRY_CHECK)
            verify_checkpoint(game, entry);
        else if (entry->kind == ENTRY_MAYOR)
            game->mayor_in_office = entry->value;
    }
}

static void judge_goal(burgh_game *game, uint64_t now)
{
    const burgh_scenario_info *info = &game->scenario->info;
    burgh_progress *progress = &game->progress;
    bool is_final = now >= info->deadline;
    if (progress->verdict != BURGH_VERDICT_OPEN ||
        !(is_final || (info->at_once && now % BURGH_PHASES_A_CYCLE == 0)))
        return;
    burgh_statistics statistics;
    burgh_get_statistics(game->city, &statistics, sizeof statistics);
    burgh_verdict verdict = BURGH_VERDICT_WON;
    for (uint32_t i = 0; verdict == BURGH_VERDICT_WON && i < info->condition_count; i++) {
        const burgh_condition *condition = &info->conditions[i];
        int64_t value = burgh_column_value(&statistics, condition->column);
        if (condition->is_maximum ? value <= condition->bound : value >= condition->bound)
            continue;
        if (!is_final)
            return;
        char date[BURGH_WORD_BYTES], have[BURGH_WORD_BYTES], want[BURGH_WORD_BYTES];
        verdict = BURGH_VERDICT_LOST;
        burgh_fail(&progress->loss, game->scenario->path, game->scenario->condition_lines[i],
                   "goal missed in %s: %s is %s, and had to be at %s %s", burgh_format_date(now, date),
                   burgh_describe_column(condition->column)->name, burgh_format_number(value, have),
                   condition->is_maximum ? "most" : "least", burgh_format_number(condition->bound, want));
    }
    progress->verdict = verdict;
    progress->verdict_at = now;
}

/* Yearly at first. Flat out, a small town would fill a recording with those in minutes. */
static uint64_t checkpoint_period(const burgh_game *game, uint64_t now)
{
    bool is_young = now - game->progress.start < UINT64_C(1000) * BURGH_PHASES_A_YEAR;
    return is_young ? BURGH_PHASES_A_YEAR : 100 * BURGH_PHASES_A_YEAR;
}

bool burgh_catch_up(burgh_game *game, burgh_error *error)
{
    uint64_t now = burgh_now(game->city);
    if (now != game->caught_up && !game->stopped) {
        game->caught_up = now;
        judge_goal(game, now);
        if (now % checkpoint_period(game, now) == 0)
            burgh_record_checkpoint(game);
        burgh_run_timeline(game, now);
    }
    if (game->stopped && error)
        *error = game->failure;
    return !game->stopped;
}

static burgh_status apply_for_mayor(void *game, const burgh_command *command)
{
    return apply_unless_held(game, command, NULL);
}

static void give_mayor_turn(burgh_game *game, uint64_t now)
{
    if (!game->mayor_in_office || now % BURGH_PHASES_A_MONTH != 0 || now < game->mayor_turn)
        return;
    game->mayor_turn = now + 1;
    burgh_status status = game->mayor ? BURGH_OK : burgh_create_mayor(game->city, &game->mayor);
    if (status == BURGH_OK)
        burgh_take_mayor_turn(game->mayor, apply_for_mayor, game);
    else
        game->stopped = !burgh_fail(&game->failure, NULL, 0, "no mayor: %s", burgh_status_text(status));
}

static uint64_t sooner(uint64_t step, uint64_t other)
{
    return step < other ? step : other;
}

static uint64_t next_multiple(uint64_t now, uint64_t period)
{
    return now - now % period + period;
}

uint64_t burgh_game_leeway(burgh_game *game)
{
    const burgh_scenario *scenario = game->scenario;
    uint64_t now = burgh_now(game->city), stop = UINT64_MAX;
    if (burgh_catch_up(game, NULL))
        give_mayor_turn(game, now);
    if (game->stopped)
        return 0;
    if (game->next_entry < scenario->entry_count)
        stop = scenario->timeline[game->next_entry].step;
    if (game->progress.verdict == BURGH_VERDICT_OPEN) {
        stop = sooner(stop, scenario->info.deadline);
        if (scenario->info.at_once)
            stop = sooner(stop, next_multiple(now, BURGH_PHASES_A_CYCLE));
    }
    if (game->mayor_in_office)
        stop = sooner(stop, next_multiple(now, BURGH_PHASES_A_MONTH));
    if (game->recording.stream)
        stop = sooner(stop, next_multiple(now, checkpoint_period(game, now)));
    return stop - now;
}

bool burgh_play(burgh_game *game, uint64_t phases, burgh_error *error)
{
    while (burgh_catch_up(game, error) && phases) {
        uint64_t stride = sooner(phases, burgh_game_leeway(game));
        burgh_step(game->city, stride);
        phases -= stride;
    }
    return !game->stopped;
}

void burgh_settle_game(burgh_game *game)
{
    burgh_finish_phase(game->city);
    burgh_catch_up(game, NULL);
}

burgh_status burgh_game_apply(burgh_game *game, const burgh_command *command, burgh_result *result)
{
    burgh_settle_game(game);
    burgh_status status = apply_and_record(game, command, result);
    game->progress.altered |= status == BURGH_OK;
    return status;
}

burgh_status burgh_game_do(burgh_game *game, const char *text, burgh_result *result, burgh_error *error)
{
    burgh_command command;
    burgh_message why;
    burgh_result outcome = {.at = {-1, -1}};
    burgh_status status = burgh_parse_command(text, &command, &why);
    if (status != BURGH_OK)
        burgh_fail(error, NULL, 0, "%s", why.text);
    else if ((status = burgh_game_apply(game, &command, &outcome)) != BURGH_OK)
        burgh_explain_refusal(&command, status, &outcome, error);
    if (result)
        *result = outcome;
    return status;
}

void burgh_set_mayor(burgh_game *game, bool in_office)
{
    burgh_settle_game(game);
    game->progress.altered |= in_office != game->mayor_in_office;
    game->mayor_in_office = in_office;
}
