/* Turns a sweep's options into numbered runs.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#define XXH_INLINE_ALL
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "sweep.h"

static bool read_seed(const void *context, const char *text, uint64_t *seed, burgh_error *error)
{
    (void)context;
    return burgh_parse_seed("a seed", text, seed, error);
}

static bool read_amount(const void *context, const char *text, uint64_t *value, burgh_error *error)
{
    const sweep_axis *axis = context;
    burgh_rule_set rules = {0};
    int64_t amount = 0, most = axis->command.kind == BURGH_COMMAND_TAX ? BURGH_MAX_TAX : 100;
    bool is_rule = axis->command.kind == BURGH_COMMAND_SET;
    bool read = is_rule ? burgh_add_rule(&rules, axis->name, text, error)
                        : burgh_parse_number(axis->name, text, 0, most, &amount, error);
    *value = (uint64_t)(is_rule ? rules.settings->value : amount);
    return read;
}

static void name_axis(sweep_axis *axis, const char *word)
{
    enum { FIRST_FUNDING = 1, FIRST_RULE = FIRST_FUNDING + BURGH_SERVICE_COUNT };
    const char *names[FIRST_RULE + BURGH_MAX_RULES] = {
        "tax",
        [FIRST_FUNDING + BURGH_SERVICE_ROADS] = "roads-funding",
        [FIRST_FUNDING + BURGH_SERVICE_FIRE] = "fire-funding",
        [FIRST_FUNDING + BURGH_SERVICE_POLICE] = "police-funding",
    };
    int32_t count = FIRST_RULE, index;
    for (; burgh_describe_rule(count - FIRST_RULE); count++)
        names[count] = burgh_describe_rule(count - FIRST_RULE)->name;
    burgh_error error;
    if (!burgh_parse_word("name", word, names, count, &index, &error))
        cli_die("--vary: %s (it takes %s, %s, %s, %s or one of 'burgh rules')", error.text, names[0],
                names[1], names[2], names[3]);
    axis->name = names[index];
    if (index >= FIRST_RULE)
        axis->command = (burgh_command){.kind = BURGH_COMMAND_SET, .subject = index - FIRST_RULE};
    else if (index >= FIRST_FUNDING)
        axis->command = (burgh_command){.kind = BURGH_COMMAND_FUNDING, .subject = index - FIRST_FUNDING};
    else
        axis->command = (burgh_command){.kind = BURGH_COMMAND_TAX};
}

static void add_axis(sweep_plan *plan, const char *text)
{
    if (plan->axis_count == SWEEP_MOST_AXES)
        cli_die("--vary can be given at most %d times", SWEEP_MOST_AXES);
    char *copy = sweep_copy_text(text), *values = copy, *word = sweep_take_item(&values, "=");
    if (!values)
        cli_die("--vary needs NAME=A,B,C, not '%s'", text);
    sweep_axis *axis = &plan->axes[plan->axis_count++];
    name_axis(axis, word);
    for (const sweep_axis *other = plan->axes; other < axis; other++)
        if (other->name == axis->name)
            cli_die("--vary: %s is varied twice; give all its values in one list", axis->name);
    axis->values = sweep_parse_list("--vary", values, read_amount, axis);
    free(copy);
}

static void count_runs(sweep_plan *plan)
{
    plan->setting_count = 1;
    for (int i = plan->axis_count; i-- > 0 && plan->setting_count <= SWEEP_MOST_GROUPS;) {
        plan->axes[i].stride = plan->setting_count;
        plan->setting_count *= plan->axes[i].values.count;
    }
    if (plan->setting_count > SWEEP_MOST_GROUPS / plan->city_count)
        cli_die("too many settings: cities times varied values may come to at most %d", SWEEP_MOST_GROUPS);
    plan->end_run = plan->city_count * plan->seeds.count * plan->setting_count;
    if (plan->end_run > SWEEP_MOST_RUNS)
        cli_die("that is %" PRIu64 " runs, and a sweep has at most %d", plan->end_run, SWEEP_MOST_RUNS);
}

/* A shard is a stretch of the runs, so that the shards' rows, one after another, are the whole sweep's. */
static void choose_shard(sweep_plan *plan, const char *text)
{
    char *copy = sweep_copy_text(text), *after = copy, *before = sweep_take_item(&after, "/");
    int64_t shard, count;
    if (!after || !burgh_parse_number("", after, 1, SWEEP_MOST_RUNS, &count, NULL) ||
        !burgh_parse_number("", before, 1, count, &shard, NULL))
        cli_die("--shard needs I/N, with I from 1 to N, not '%s'", text);
    plan->first_run = plan->end_run * (uint64_t)(shard - 1) / (uint64_t)count;
    plan->end_run = plan->end_run * (uint64_t)shard / (uint64_t)count;
    free(copy);
}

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

static void open_city(sweep_plan *plan, sweep_city *city, const char *name, uint64_t print)
{
    burgh_error error;
    burgh_scenario *scenario = cli_open_scenario(name, &error);
    burgh_game *game = scenario ? burgh_start_game(scenario, &plan->options, &error) : NULL;
    *city = (sweep_city){.name = name, .cell = format_cell(name), .own_seed = 1, .fingerprint = print};
    if (!game) {
        burgh_release_scenario(scenario);
        cli_warn("%s", error.text);
        city->failure = sweep_copy_text(error.text);
        return;
    }
    const burgh_city *start = burgh_game_city(game);
    city->scenario = scenario;
    city->own_seed = burgh_seed(start);
    city->tiles = (uint64_t)burgh_width(start) * (uint64_t)burgh_height(start);
    city->phases = cli_length(plan->arguments, game);
    print = add_to_print(print, "phases", city->phases);
    city->fingerprint = add_to_print(print, "city", burgh_scenario_fingerprint(scenario));
    plan->has_goals |= burgh_describe_scenario(scenario)->condition_count > 0;
    burgh_destroy_game(game);
}

static void open_cities(sweep_plan *plan)
{
    bool any_opened = false;
    uint64_t print = print_options(plan);
    plan->cities = cli_allocate(plan->city_count, sizeof *plan->cities);
    for (uint64_t i = 0; i < plan->city_count; i++) {
        open_city(plan, &plan->cities[i], plan->arguments->operands[i], print);
        any_opened |= plan->cities[i].scenario != NULL;
    }
    if (!any_opened)
        exit(CLI_TROUBLE);
}

void sweep_make_plan(sweep_plan *plan, const cli_arguments *arguments)
{
    *plan = (sweep_plan){.arguments = arguments,
                         .options = cli_game_options(arguments),
                         .city_count = (uint64_t)arguments->operand_count,
                         .seeds.count = 1};
    plan->options.keep_going = 1;
    const char *text = cli_value(arguments, "seeds");
    if (text && plan->options.has_seed)
        cli_die("--seed and --seeds cannot go together");
    if (text)
        plan->seeds = sweep_parse_list("--seeds", text, read_seed, NULL);
    for (int cursor = 0; (text = cli_next_value(arguments, "vary", &cursor));)
        add_axis(plan, text);
    count_runs(plan);
    if ((text = cli_value(arguments, "shard")))
        choose_shard(plan, text);
    open_cities(plan);
}

void sweep_release_plan(sweep_plan *plan)
{
    for (sweep_city *city = plan->cities; city < plan->cities + plan->city_count; city++) {
        burgh_release_scenario(city->scenario);
        free(city->cell);
        free(city->failure);
    }
    for (int i = 0; i < plan->axis_count; i++)
        free(plan->axes[i].values.ranges);
    free(plan->seeds.ranges);
    free(plan->cities);
}

sweep_run sweep_run_at(const sweep_plan *plan, uint64_t number)
{
    uint64_t round = number / plan->setting_count, city = round / plan->seeds.count;
    return (sweep_run){.city = city,
                       .seed = plan->seeds.ranges ? sweep_list_value(&plan->seeds, round % plan->seeds.count)
                                                  : plan->cities[city].own_seed,
                       .setting = number % plan->setting_count};
}

int64_t sweep_axis_value(const sweep_axis *axis, uint64_t setting)
{
    return (int64_t)sweep_list_value(&axis->values, setting / axis->stride % axis->values.count);
}
