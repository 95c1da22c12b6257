/* burgh render: a picture of a city, or a gallery of many.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "pictures.h"

static bool names_one_picture(const char *path)
{
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".bmp", ".webp",
                                         ".tif", ".tiff", ".svg", ".pdf", ".html"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (cli_has_ending(path, others[i]))
            cli_die("%s: render writes a .png or a folder; for a folder of this name, end it with /", path);
    return strcmp(path, "-") == 0 || cli_has_ending(path, ".png");
}

static int render(const cli_arguments *arguments)
{
    const char *path = cli_value(arguments, "output");
    if (!path)
        cli_die("render needs -o FILE.png, or -o FOLDER for a gallery");
    burgh_picture picture = cli_picture(arguments);
    if (!names_one_picture(path))
        return cli_write_gallery(arguments, &picture, path);
    if (arguments->operand_count > 1)
        cli_die("%s: one picture cannot show %d cities; give -o a folder for a gallery", path,
                arguments->operand_count);

    burgh_game *game = cli_need_game(arguments, arguments->operands[0]);
    cli_claim_output("-o", path);
    burgh_error error;
    bool done = cli_write_png(burgh_game_city(game), &picture, path, &error);
    burgh_destroy_game(game);
    if (!done)
        cli_die("%s", error.text);
    return CLI_DONE;
}

static const cli_option options[] = {
    {"output", "FILE", "a PNG if it ends in .png or is -; otherwise a folder for a gallery", 'o'},
    {0},
};

const cli_command render_command = {
    .name = "render",
    .operands = "CITY...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .takes_folders = true,
    .summary = "Draw a city as a PNG, or many as a gallery",
    .details =
        "A CITY may be a folder of them. A gallery is a folder with a PNG of each city and an index.html. It "
        "goes on past cities that cannot be opened, names each, and then exits with status 2.",
    .example = "town.burgh -o pollution.png --layer pollution",
    .options = {options, cli_picture_options, cli_city_options},
    .run = render,
};
