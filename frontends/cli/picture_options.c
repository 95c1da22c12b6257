/* The options that say what a picture shows.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "pictures.h"

const cli_option cli_picture_options[] = {
    {"layer", "NAME", "show a layer, such as pollution or land-value, over a muted map", 0},
    {"scale", "PIXELS", "pixels a tile, 1 to 64 (default 16; less for large maps and time-lapses)", 0},
    {"crop", "X,Y,W,H", "show only these tiles", 0},
    {"tileset", "PNG", "draw with this sheet of tiles", 0},
    {"caption", "on|off", "a strip with the name and date (default: on for layers and time-lapses)", 0},
    {0},
};

static burgh_rect parse_crop(const char *text)
{
    static const char *const parts[] = {"--crop's X", "--crop's Y", "--crop's W", "--crop's H"};
    enum { PARTS = 4 };
    int64_t numbers[PARTS];
    const char *rest = text;
    for (int i = 0; i < PARTS; i++) {
        char word[BURGH_WORD_BYTES];
        size_t length = strcspn(rest, ",");
        if (length >= sizeof word || (rest[length] == ',') != (i < PARTS - 1))
            cli_die("--crop takes four numbers of tiles, X,Y,W,H, not \"%s\"", text);
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        burgh_error error;
        bool is_place = i < 2;
        if (!burgh_parse_number(parts[i], word, !is_place, BURGH_MAX_SIDE - is_place, &numbers[i], &error))
            cli_die("%s", error.text);
        rest += length + 1;
    }
    return (burgh_rect){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2], (int32_t)numbers[3]};
}

static burgh_caption parse_caption(const char *text)
{
    static const char *const words[] = {"on", "off"};
    burgh_error error;
    int32_t index = 0;
    if (!burgh_parse_word("--caption", text, words, 2, &index, &error))
        cli_die("%s", error.text);
    return index == 0 ? BURGH_CAPTION_ALWAYS : BURGH_CAPTION_NEVER;
}

static burgh_tileset *tileset;

static void destroy_tileset(void)
{
    burgh_destroy_tileset(tileset);
}

burgh_picture cli_picture(const cli_arguments *arguments)
{
    burgh_picture picture = {.size = sizeof picture,
                             .scale = (int32_t)cli_number(arguments, "scale", 1, BURGH_MAX_SCALE, 0),
                             .layer = cli_name(arguments, "layer", BURGH_NAMES_LAYER, BURGH_LAYER_TILES)};
    const char *crop = cli_value(arguments, "crop"), *caption = cli_value(arguments, "caption");
    const char *sheet = cli_value(arguments, "tileset");
    if (crop)
        picture.crop = parse_crop(crop);
    if (caption)
        picture.caption = parse_caption(caption);
    if (sheet) {
        burgh_error error;
        cli_note_input(sheet);
        picture.tileset = tileset = burgh_open_tileset(sheet, &error);
        if (!tileset)
            cli_die("%s", error.text);
        atexit(destroy_tileset);
    }
    return picture;
}
