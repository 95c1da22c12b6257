/* burgh diff: how two cities differ.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <string.h>

#include "cli.h"

static void print_value(const char *field, int64_t value)
{
    char date[BURGH_WORD_BYTES];
    if (strcmp(field, "tiles") == 0)
        printf("%s (tile %d, flags 0x%04X)",
               burgh_name_of(BURGH_NAMES_KIND, burgh_tile_kind((uint16_t)value)),
               (int)(value & BURGH_TILE_MASK), (unsigned)(value & ~BURGH_TILE_MASK));
    else if (strcmp(field, "step") == 0)
        printf("%" PRId64 " (%s)", value, burgh_format_date((uint64_t)value, date));
    else if (strcmp(field, "seed") == 0)
        printf("%" PRIu64, (uint64_t)value);
    else
        printf("%" PRId64, value);
}

static void print_change(const char *field, const int64_t values[2])
{
    print_value(field, values[0]);
    fputs(" -> ", stdout);
    print_value(field, values[1]);
    putchar('\n');
}

static void print_difference(const burgh_difference *difference)
{
    const uint32_t *counts = difference->counts;
    printf("%s%s: ", difference->is_rule ? "rule " : "", difference->name);
    if (counts[0] == 1 && counts[1] == 1) {
        print_change(difference->name, difference->examples[0].values);
        return;
    }
    if (counts[0] == counts[1] && difference->differences)
        printf("%" PRIu32 " of %" PRIu32 " values differ\n", difference->differences, counts[0]);
    else
        printf("%" PRIu32 " values -> %" PRIu32 " values\n", counts[0], counts[1]);
    for (uint32_t i = 0; i < difference->example_count; i++) {
        burgh_point at = difference->examples[i].at;
        if (at.x >= 0)
            printf("  at %d,%d: ", (int)at.x, (int)at.y);
        else
            printf("  [%" PRIu32 "]: ", difference->examples[i].index);
        print_change(difference->name, difference->examples[i].values);
    }
    if (difference->differences > difference->example_count)
        printf("  and %" PRIu32 " more\n", difference->differences - difference->example_count);
}

static int run(const cli_arguments *arguments)
{
    burgh_game_options options = cli_game_options(arguments);
    burgh_game *games[2];
    burgh_error error;
    for (int i = 0; i < 2; i++)
        if (!(games[i] = cli_open_game(arguments, arguments->operands[i], &options, &error)))
            cli_die("%s", error.text);
    int status = CLI_DONE;
    burgh_difference difference;
    for (int32_t cursor = 0;
         burgh_next_difference(burgh_game_city(games[0]), burgh_game_city(games[1]), &cursor, &difference);) {
        print_difference(&difference);
        status = CLI_MISMATCH;
    }
    burgh_destroy_game(games[0]);
    burgh_destroy_game(games[1]);
    return status;
}

const cli_command diff_command = {
    .name = "diff",
    .operands = "A B",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Show where two cities differ",
    .details =
        "Names each rule and field in which two cities differ, with the first few tiles or values, and "
        "then exits with status 1. It prints nothing if they have the same future. Options apply to both.",
    .example = "island.burgh town.burgh",
    .options = {cli_city_options},
    .run = run,
};
