/* burgh convert: from one format to another.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli.h"

static const cli_option options[] = {
    {"repeat", "CxR", "tile the city into a map of C columns and R rows of copies", 0},
    {0},
};

/* NULL unless --repeat is given. */
static burgh_city *repeat_city(const cli_arguments *arguments, const burgh_city *city)
{
    const char *text = cli_value(arguments, "repeat");
    int32_t columns, rows;
    burgh_error error;
    if (!text)
        return NULL;
    if (!burgh_parse_size("--repeat", text, 1, BURGH_MAX_SIDE / BURGH_MIN_SIDE, &columns, &rows, &error))
        cli_die("%s", error.text);
    burgh_city *repeated;
    burgh_status status = burgh_repeat(city, columns, rows, &repeated);
    if (status != BURGH_OK)
        cli_die("--repeat %s would make %dx%d tiles: %s", text, (int)(columns * burgh_width(city)),
                (int)(rows * burgh_height(city)), burgh_status_text(status));
    return repeated;
}

static int run(const cli_arguments *arguments)
{
    const char *path = arguments->operands[1];
    burgh_game *game = cli_need_game(arguments, arguments->operands[0]);
    burgh_city *repeated = repeat_city(arguments, burgh_game_city(game));
    burgh_city *city = repeated ? repeated : burgh_game_city(game);
    bool saved = cli_save(city, path, cli_claim_save(arguments, "the conversion", path, city, game));
    burgh_destroy(repeated);
    burgh_destroy_game(game);
    return saved ? CLI_DONE : CLI_TROUBLE;
}

const cli_command convert_command = {
    .name = "convert",
    .operands = "CITY OUT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Save a city in another format, or repeated",
    .details = "Writes CITY as a save (.burgh), a classic file (.cty) or its whole state in JSON (.json). A "
               "classic file holds at most 120x100 tiles and only part of the state; a message says what it "
               "leaves out. JSON cannot be read back.",
    .example = "town.burgh region.burgh --repeat 2x2",
    .options = {options, cli_format_options, cli_city_options},
    .run = run,
};
