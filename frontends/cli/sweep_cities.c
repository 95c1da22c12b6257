/* Opens a sweep's cities, several at once, and takes their fingerprints.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#define XXH_INLINE_ALL
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <xxhash.h>

#include "sweep.h"

typedef struct {
    sweep_plan *plan;
    burgh_game_options options; /* of the first setting */
    uint64_t print;             /* of the options */
    uint64_t most_preloaded_bytes;
    pthread_mutex_t lock; /* for the plan's totals, and any exit */
    atomic_size_t next_city;
} opening;

/* Through text, so that machines of either byte order can share a sweep. */
static uint64_t add_to_print(uint64_t print, const char *name, uint64_t value)
{
    char text[BURGH_COMMAND_TEXT_BYTES + BURGH_WORD_BYTES];
    return XXH64(text, (size_t)snprintf(text, sizeof text, "%s=%" PRIu64, name, value), print);
}

static uint64_t print_options(const sweep_plan *plan)
{
    const burgh_rule_set *rules = &plan->options.rules;
    uint64_t print = add_to_print(0, "model", burgh_model_version());
    print = add_to_print(print, "mayor", (uint64_t)plan->options.mayor);
    if (rules->has_preset)
        print = add_to_print(print, "preset", (uint64_t)rules->preset);
    for (uint32_t i = 0; i < rules->count; i++) /* a sum, since their order means nothing */
        print += add_to_print(0, burgh_name_of(BURGH_NAMES_RULE, rules->settings[i].rule),
                              (uint64_t)rules->settings[i].value);
    const char *typed;
    for (int cursor = 0; (typed = cli_next_value(plan->arguments, "do", &cursor));) {
        burgh_command command;
        char text[BURGH_COMMAND_TEXT_BYTES] = "";
        burgh_parse_command(typed, &command, NULL); /* checked with the options */
        burgh_format_command(&command, text);
        print = add_to_print(print, text, 0);
    }
    return print;
}

static char *format_cell(const char *text)
{
    char *cell = NULL;
    size_t size;
    FILE *stream = open_memstream(&cell, &size);
    if (stream)
        burgh_write_csv_text(stream, text);
    if (!stream || fclose(stream) != 0)
        cli_die("%s", burgh_status_text(BURGH_NO_MEMORY));
    return cell;
}

/* Returns whether the city is worth keeping loaded, and there is room. */
static bool note_city(opening *work, uint64_t index, const burgh_game *game)
{
    sweep_plan *plan = work->plan;
    sweep_city *city = &plan->cities[index];
    const burgh_city *start = burgh_game_city(game);
    city->own_seed = burgh_seed(start);
    city->phases = cli_length(plan->arguments, game);
    city->fingerprint = add_to_print(add_to_print(work->print, "phases", city->phases), "city",
                                     burgh_scenario_fingerprint(city->scenario));
    plan->has_goals |= burgh_describe_scenario(city->scenario)->condition_count > 0;
    uint64_t bytes = sweep_game_bytes(burgh_width(start), burgh_height(start));
    uint64_t runs = plan->seeds.count * plan->setting_count;
    plan->game_bytes = bytes > plan->game_bytes ? bytes : plan->game_bytes;
    bool is_kept = index * runs < plan->end_run && (index + 1) * runs > plan->first_run &&
                   plan->preloaded_bytes + bytes <= work->most_preloaded_bytes;
    plan->preloaded_bytes += is_kept ? bytes : 0;
    return is_kept;
}

static void open_city(opening *work, uint64_t index)
{
    sweep_city *city = &work->plan->cities[index];
    burgh_error error;
    city->scenario = burgh_open_scenario(city->name, &error);
    if (city->scenario)
        burgh_preload_scenario(city->scenario, &work->options);
    burgh_game *game = city->scenario ? burgh_start_game(city->scenario, &work->options, &error) : NULL;
    if (city->scenario && !game) { /* there may be room for one copy only */
        burgh_preload_scenario(city->scenario, NULL);
        game = burgh_start_game(city->scenario, &work->options, &error);
    }
    pthread_mutex_lock(&work->lock);
    bool is_kept = game && note_city(work, index, game);
    city->failure = game ? NULL : cli_copy_text(error.text);
    pthread_mutex_unlock(&work->lock);
    if (!game) {
        burgh_release_scenario(city->scenario);
        city->scenario = NULL;
    } else if (!is_kept) {
        burgh_preload_scenario(city->scenario, NULL);
    }
    burgh_destroy_game(game);
}

static void *open_in_turn(void *context)
{
    opening *work = context;
    for (uint64_t index; (index = atomic_fetch_add(&work->next_city, 1)) < work->plan->city_count;)
        open_city(work, index);
    return NULL;
}

void sweep_open_cities(sweep_plan *plan)
{
    opening work = {.plan = plan,
                    .options = plan->options,
                    .print = print_options(plan),
                    .most_preloaded_bytes = sweep_room_to_preload(plan),
                    .lock = PTHREAD_MUTEX_INITIALIZER};
    sweep_choose_rules(plan, 0, &work.options.rules);
    plan->cities = cli_allocate(plan->city_count, sizeof *plan->cities);
    for (uint64_t i = 0; i < plan->city_count; i++) {
        const char *name = plan->arguments->operands[i];
        plan->cities[i] =
            (sweep_city){.name = name, .cell = format_cell(name), .own_seed = 1, .fingerprint = work.print};
    }
    /* Until a city is open, it may be of any size. */
    uint64_t most_bytes = 2 * sweep_game_bytes(BURGH_MAX_SIDE, BURGH_MAX_SIDE);
    sweep_run_threads(sweep_count_workers(plan, plan->city_count, most_bytes), open_in_turn, &work);
    for (const sweep_city *city = plan->cities; city < plan->cities + plan->city_count; city++) {
        cli_note_input(city->name);
        if (city->scenario)
            cli_note_input(burgh_start_file(city->scenario));
        else
            cli_warn("%s", city->failure);
    }
    if (!plan->game_bytes)
        exit(CLI_TROUBLE);
}
