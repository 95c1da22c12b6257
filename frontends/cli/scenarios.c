/* burgh scenarios: lists the built-in scenarios, or prints one.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli.h"

static void list_scenarios(void)
{
    for (int32_t i = 0; burgh_built_in_name(i); i++) {
        burgh_error error;
        burgh_scenario *scenario = burgh_preview_built_in(i, &error);
        if (!scenario)
            cli_die("%s", error.text);
        const burgh_scenario_info *info = burgh_describe_scenario(scenario);
        printf("%-17s %s\n", burgh_built_in_name(i), *info->description ? info->description : info->name);
        burgh_release_scenario(scenario);
    }
}

static int run(const cli_arguments *arguments)
{
    int32_t index;
    burgh_error error;
    if (!arguments->operand_count)
        list_scenarios();
    else if (burgh_find_built_in(arguments->operands[0], &index, &error))
        fputs(burgh_built_in_text(index), stdout);
    else
        cli_die("%s", error.text);
    return CLI_DONE;
}

const cli_command scenarios_command = {
    .name = "scenarios",
    .operands = "[NAME]",
    .most_operands = 1,
    .summary = "List the built-in scenarios",
    .details = "Lists the built-in scenarios, any of which can stand for a CITY. With a NAME, prints that "
               "scenario's file, to be read or adapted.",
    .example = "",
    .run = run,
};
