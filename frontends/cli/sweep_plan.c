/* Turns a sweep's options into numbered runs.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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
    char *bare = cli_copy_text(text), *sign = strchr(bare, '%'); /* taxes and funding are in per cent */
    if (sign && !sign[1])
        *sign = '\0';
    bool read = is_rule ? burgh_add_rule(&rules, axis->name, text, error)
                        : burgh_parse_number(axis->name, bare, 0, most, &amount, error);
    free(bare);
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
    char *copy = cli_copy_text(text), *values = copy, *word = sweep_take_item(&values, "=");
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
    char *copy = cli_copy_text(text), *after = copy, *before = sweep_take_item(&after, "/");
    int64_t shard, count;
    if (!after || !burgh_parse_number("", after, 1, SWEEP_MOST_RUNS, &count, NULL) ||
        !burgh_parse_number("", before, 1, count, &shard, NULL))
        cli_die("--shard needs I/N, with I from 1 to N, not '%s'", text);
    plan->first_run = plan->end_run * (uint64_t)(shard - 1) / (uint64_t)count;
    plan->end_run = plan->end_run * (uint64_t)shard / (uint64_t)count;
    free(copy);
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
    sweep_open_cities(plan);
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

uint64_t sweep_choose_rules(const sweep_plan *plan, uint64_t setting, burgh_rule_set *rules)
{
    uint64_t choice = 0;
    for (const sweep_axis *axis = plan->axes; axis < plan->axes + plan->axis_count; axis++) {
        if (axis->command.kind != BURGH_COMMAND_SET)
            continue;
        char value[BURGH_WORD_BYTES];
        snprintf(value, sizeof value, "%" PRId64, sweep_axis_value(axis, setting));
        burgh_add_rule(rules, axis->name, value, NULL); /* checked in the plan */
        choice = choice * axis->values.count + setting / axis->stride % axis->values.count;
    }
    return choice;
}
