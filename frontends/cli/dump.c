/* burgh dump: a layer as CSV.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli.h"

static const cli_option options[] = {
    {"layer", "NAME",
     "tiles, power, traffic, pollution, land-value, crime, population-density, growth, police-cover or "
     "fire-cover",
     0},
    {"output", "CSV", "write there instead of to standard output", 'o'},
    {0},
};

static int run(const cli_arguments *arguments)
{
    int32_t layer = cli_name(arguments, "layer", BURGH_NAMES_LAYER, -1);
    if (layer < 0)
        cli_die("dump needs a --layer: %s", options[0].help);
    const char *path = cli_value(arguments, "output");
    path = path ? path : "-";
    burgh_game *game = cli_need_game(arguments, arguments->operands[0]);
    cli_claim_output("the layer", path);
    burgh_error error;
    burgh_output *output = burgh_open_output(path, &error);
    bool written =
        output && burgh_write_layer_csv(burgh_output_stream(output), burgh_game_city(game), layer, &error);
    if (written)
        written = burgh_commit_output(output, &error);
    else
        burgh_abandon_output(output);
    burgh_destroy_game(game);
    if (!written)
        cli_die("%s", error.text);
    return CLI_DONE;
}

const cli_command dump_command = {
    .name = "dump",
    .operands = "CITY --layer NAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a layer of the map as CSV",
    .details = "Prints a line for each row of the layer, north first, with no header. A value stands for one "
               "tile in tiles and power, for 8x8 tiles in growth and the covers, and for 2x2 in the rest.",
    .example = "town.burgh --layer pollution -o pollution.csv",
    .options = {options, cli_city_options},
    .run = run,
};
