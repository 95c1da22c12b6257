/* burgh new: makes a map.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli.h"

static const cli_option options[] = {
    {"size", "WxH", "tiles across and down, 16 to 4096 each (default: 120x100)", 0},
    {"terrain", "river|island|lakes|flat", "the kind of map (default: river)", 0},
    {"map-seed", "N", "which map of that kind (default: 1)", 0},
    {"level", "easy|medium|hard", "starting funds and harshness (default: easy)", 0},
    {"name", "TEXT", "the city's name (default: that of its file)", 0},
    {0},
};

static burgh_config read_config(const cli_arguments *arguments)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    const char *size = cli_value(arguments, "size");
    burgh_error error;
    if (size && !burgh_parse_size("--size", size, BURGH_MIN_SIDE, BURGH_MAX_SIDE, &config.width,
                                  &config.height, &error))
        cli_die("%s", error.text);
    config.terrain = cli_name(arguments, "terrain", BURGH_NAMES_TERRAIN, config.terrain);
    config.level = cli_name(arguments, "level", BURGH_NAMES_LEVEL, config.level);
    cli_seed(arguments, "map-seed", &config.map_seed);
    return config;
}

static int run(const cli_arguments *arguments)
{
    const char *path = arguments->operands[0];
    burgh_config config = read_config(arguments);
    burgh_game_options game_options = cli_game_options(arguments);
    burgh_error error;
    uint64_t refused = 0;
    burgh_scenario *scenario = burgh_new_scenario(&config, cli_value(arguments, "name"), &error);
    burgh_game *game = scenario ? cli_start_game(arguments, scenario, &game_options, &refused, &error) : NULL;
    burgh_release_scenario(scenario);
    if (!game)
        cli_die("%s", error.text);
    cli_warn_of_refusals(path, refused, "--do");
    burgh_city *city = burgh_game_city(game);
    bool saved = cli_save(city, path, cli_claim_save(arguments, "the new city", path, city, NULL));
    burgh_destroy_game(game);
    return saved ? CLI_DONE : CLI_TROUBLE;
}

const cli_command new_command = {
    .name = "new",
    .operands = "OUT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Make a new map",
    .details =
        "Generates a map and saves it as OUT. One size, terrain and map seed always give the same map.",
    .example = "island.burgh --terrain island --size 200x160 --map-seed 7",
    .options = {options, cli_format_options, cli_city_options},
    .run = run,
};
