/* burgh info: a city's figures, or one building's.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "cli.h"

static const cli_option options[] = {
    {"json", NULL, "print one JSON object a city, each on one line", 0},
    {"at", "X,Y", "describe what stands on that tile, and what holds it back", 0},
    {0},
};

enum { LABEL_WIDTH = 22, CELL_WIDTH = 12 };

static void print_word(const char *label, const char *word)
{
    printf("  %-*s%s\n", LABEL_WIDTH, label, word);
}

static void print_number(const char *label, int64_t number)
{
    char text[BURGH_WORD_BYTES];
    print_word(label, burgh_format_number(number, text));
}

static void print_figures(burgh_city *city)
{
    burgh_statistics statistics;
    burgh_get_statistics(city, &statistics, sizeof statistics);
    char text[BURGH_WORD_BYTES];
    for (int32_t i = 0; burgh_describe_column(i); i++) {
        const burgh_column *column = burgh_describe_column(i);
        if (column->is_number)
            print_number(column->name, burgh_column_value(&statistics, i));
        else
            print_word(column->name, burgh_format_column(&statistics, burgh_hash(city), i, text));
    }
    printf("  %-*s%" PRIu64 "\n", LABEL_WIDTH, "seed", burgh_seed(city));
    print_word("level", burgh_name_of(BURGH_NAMES_LEVEL, (int32_t)statistics.level));
    print_word("disasters", statistics.disasters ? "on" : "off");
    if (statistics.unlimited_funds)
        print_word("unlimited funds", "on");
}

static void print_accounts(const char *label, const char *funding, int64_t last_year, int64_t forecast)
{
    char last[BURGH_WORD_BYTES], next[BURGH_WORD_BYTES];
    printf("  %-*s%*s%*s%*s\n", LABEL_WIDTH - 5, label, CELL_WIDTH, funding, CELL_WIDTH,
           burgh_format_number(last_year, last), CELL_WIDTH, burgh_format_number(forecast, next));
}

static void print_budget(const burgh_city *city)
{
    burgh_budget budget;
    burgh_get_budget(city, &budget, sizeof budget);
    printf("%-*s%*s%*s%*s\n", LABEL_WIDTH - 3, "Budget", CELL_WIDTH, "funding", CELL_WIDTH, "last year",
           CELL_WIDTH, "forecast");
    int64_t last_year = budget.last_year.income, forecast = budget.forecast.income;
    print_accounts("taxes", "", last_year, forecast);
    for (int32_t i = 0; i < BURGH_SERVICE_COUNT; i++) {
        char funding[BURGH_WORD_BYTES];
        snprintf(funding, sizeof funding, "%d%%", (int)budget.funding[i]);
        print_accounts(burgh_name_of(BURGH_NAMES_SERVICE, i), funding, -budget.last_year.paid[i],
                       -budget.forecast.paid[i]);
        last_year -= budget.last_year.paid[i];
        forecast -= budget.forecast.paid[i];
    }
    print_accounts("balance", "", last_year, forecast);
}

static void print_problems(const burgh_city *city)
{
    burgh_evaluation evaluation;
    burgh_get_evaluation(city, &evaluation, sizeof evaluation);
    puts("Worst problems, by share of citizens");
    for (int shown = 0;; shown++) {
        int32_t worst = 0;
        for (int32_t i = 1; i < BURGH_PROBLEM_COUNT; i++)
            worst = evaluation.votes[i] > evaluation.votes[worst] ? i : worst;
        if (evaluation.votes[worst] <= 0) {
            if (!shown)
                puts("  none named yet: they are asked each new year");
            return;
        }
        printf("  %-*s%d%%\n", LABEL_WIDTH, burgh_name_of(BURGH_NAMES_PROBLEM, worst),
               (int)evaluation.votes[worst]);
        evaluation.votes[worst] = 0;
    }
}

static void print_goal(const burgh_scenario_info *info)
{
    char text[BURGH_WORD_BYTES];
    if (info->condition_count)
        printf("Goal, %s %s\n", info->at_once ? "by" : "in", burgh_format_date(info->deadline, text));
    for (const burgh_condition *part = info->conditions; part < info->conditions + info->condition_count;
         part++)
        printf("  %-*sat %s %s\n", LABEL_WIDTH, burgh_describe_column(part->column)->name,
               part->is_maximum ? "most" : "least", burgh_format_number(part->bound, text));
}

static void print_city(const burgh_game *game)
{
    burgh_city *city = burgh_game_city(game);
    const burgh_scenario_info *info = burgh_describe_scenario(burgh_game_scenario(game));
    char name[2 * BURGH_NAME_BYTES];
    burgh_clean_text(burgh_city_name(city), name, sizeof name);
    printf("%s, %dx%d tiles\n", *name ? name : "Unnamed", (int)burgh_width(city), (int)burgh_height(city));
    if (*info->description)
        printf("  %s\n", info->description);
    print_figures(city);
    print_budget(city);
    print_problems(city);
    print_goal(info);
}

static void print_city_json(burgh_city *city)
{
    json_t *object = burgh_statistics_json(city);
    bool whole = json_object_set_new(object, "budget", burgh_budget_json(city)) == 0 &&
                 json_object_set_new(object, "evaluation", burgh_evaluation_json(city)) == 0;
    cli_print_json(stdout, whole ? object : NULL);
}

static void print_site(const burgh_site *site)
{
    printf("%s at %d,%d\n", burgh_name_of(BURGH_NAMES_KIND, site->kind), (int)site->x, (int)site->y);
    if (site->kind >= BURGH_KIND_RESIDENTIAL && site->kind <= BURGH_KIND_INDUSTRIAL) {
        print_number("level", site->level);
        print_number("grade", site->grade);
        print_number("people", site->people);
    }
    print_word("powered", site->powered ? "yes" : "no");
    if (site->is_building)
        print_word("road access", site->road_access ? "yes" : "no");
    print_number("traffic", site->traffic);
    print_number("pollution", site->pollution);
    print_number("land value", site->land_value);
    print_number("crime", site->crime);
    print_number("population density", site->population_density);
    print_number("growth", site->growth);
    print_number("police cover", site->police_cover);
    print_number("fire cover", site->fire_cover);
    const char *label = "held back by";
    for (int32_t i = 0; burgh_name_of(BURGH_NAMES_OBSTACLE, i); i++)
        if (site->obstacles >> i & 1) {
            print_word(label, burgh_name_of(BURGH_NAMES_OBSTACLE, i));
            label = "";
        }
    if (site->is_building && !site->obstacles)
        print_word(label, "nothing");
}

static burgh_point read_point(const char *text)
{
    char across[BURGH_WORD_BYTES];
    size_t length = strcspn(text, ",");
    snprintf(across, sizeof across, "%.*s", (int)length, text);
    int64_t x, y;
    if (!text[length] || strchr(text + length + 1, ',') ||
        !burgh_parse_number("", across, 0, INT32_MAX, &x, NULL) ||
        !burgh_parse_number("", text + length + 1, 0, INT32_MAX, &y, NULL))
        cli_die("--at needs a tile such as 10,20, not '%s'", text);
    return (burgh_point){(int32_t)x, (int32_t)y};
}

static int describe(const cli_arguments *arguments, const char *path, burgh_game *game)
{
    burgh_city *city = burgh_game_city(game);
    const char *at = cli_value(arguments, "at");
    bool as_json = cli_value(arguments, "json");
    burgh_site site;
    burgh_point point = at ? read_point(at) : (burgh_point){0};
    if (burgh_query(city, point.x, point.y, &site, sizeof site) != BURGH_OK) {
        cli_warn("%s: %s is off the map, which is %dx%d", path, at, (int)burgh_width(city),
                 (int)burgh_height(city));
        return CLI_TROUBLE;
    }
    if (!as_json && path != arguments->operands[0])
        putchar('\n');
    if (at && as_json)
        cli_print_json(stdout, burgh_site_json(&site));
    else if (at)
        print_site(&site);
    else if (as_json)
        print_city_json(city);
    else
        print_city(game);
    return CLI_DONE;
}

static int run(const cli_arguments *arguments)
{
    return cli_visit_cities(arguments, describe);
}

const cli_command info_command = {
    .name = "info",
    .operands = "CITY...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .takes_folders = true,
    .summary = "Show a city's figures, budget and problems",
    .details = "Describes each city as it stands, or each scenario as it starts. It goes on past a file that "
               "cannot be read.",
    .example = "town.burgh --at 60,50",
    .options = {options, cli_city_options},
    .run = run,
};
