/* burgh rules: lists the rules, or a city's own.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli.h"

static void list_rules(void)
{
    printf("%-20s%9s%9s  %-15s%s\n", "rule", "standard", "classic", "range", "meaning");
    const burgh_rule_info *rule;
    for (int32_t i = 0; (rule = burgh_describe_rule(i)); i++) {
        char range[BURGH_WORD_BYTES];
        snprintf(range, sizeof range, "%d..%d", (int)rule->minimum, (int)rule->maximum);
        printf("%-19s %9d%9d  %-14s %s\n", rule->name, (int)rule->standard, (int)rule->classic, range,
               rule->help);
    }
}

static int print_rule_file(const cli_arguments *arguments, const char *path, burgh_game *game)
{
    (void)arguments;
    (void)path;
    puts("[rules]");
    const burgh_rule_info *rule;
    for (int32_t i = 0; (rule = burgh_describe_rule(i)); i++)
        printf("; %s\n%s = %d\n", rule->help, rule->name, (int)burgh_get_rule(burgh_game_city(game), i));
    return CLI_DONE;
}

static int run(const cli_arguments *arguments)
{
    if (arguments->operand_count)
        return cli_visit_cities(arguments, print_rule_file);
    if (arguments->setting_count)
        cli_die("--%s needs a CITY", arguments->settings[0].option->name);
    list_rules();
    return CLI_DONE;
}

const cli_command rules_command = {
    .name = "rules",
    .operands = "[CITY]",
    .most_operands = 1,
    .summary = "List the rules that can be changed",
    .details =
        "Lists each rule with its value in both presets, its range and its meaning. With a CITY, prints "
        "that city's rules as a rule file.",
    .example = "town.burgh",
    .options = {cli_city_options},
    .run = run,
};
