/* Starts, saves and ends games.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/scenario.h"

/* Takes over `scenario`, which is NULL if `error` says why. */
static void start(burgh_scenario *scenario, const char *seed, bool keep_going, burgh_error *error)
{
    burgh_game_options options = {.has_seed = seed != NULL, .keep_going = keep_going};
    bool ready = scenario && (!seed || burgh_parse_seed("seed", seed, &options.seed, error));
    burgh_game *game = ready ? burgh_start_game(scenario, &options, error) : NULL;
    burgh_release_scenario(scenario);
    web_city *self = game ? malloc(sizeof *self) : NULL;
    if (!self) {
        put_failure(game ? burgh_status_text(BURGH_NO_MEMORY) : error->text);
        burgh_destroy_game(game);
        return;
    }
    *self = (web_city){.game = game, .city = burgh_game_city(game)};
    burgh_start_clock(&self->clock, 0, 0);
    put_address("handle", self);
    put_text("name", burgh_city_name(self->city));
    put_number("width", burgh_width(self->city));
    put_number("height", burgh_height(self->city));
}

/* An origin_reader. A browser knows no folders, so only the file's own name counts. */
static void *read_origin(const burgh_scenario *scenario, size_t *size, char **path, burgh_error *error)
{
    const char *name = burgh_base_name(scenario->origin.name);
    *path = strdup(name);
    void *bytes = *path ? read_companion(name, size) : NULL;
    if (!bytes)
        burgh_fail(error, NULL, 0, "its map is in another file, %s: open the two together", name);
    return bytes;
}

EXPORT(open_file, const void *bytes, size_t size, const char *name, const char *seed, bool keep_going)
{
    burgh_error error;
    start(burgh_make_scenario(bytes, size, name, read_origin, &error), seed, keep_going, &error);
}

EXPORT(open_built_in, const char *name, const char *seed, bool keep_going)
{
    burgh_error error;
    int32_t index;
    if (!burgh_find_built_in(name, &index, &error)) {
        put_failure(error.text);
        return;
    }
    const char *text = burgh_built_in_text(index);
    web_open_file(text, strlen(text), burgh_built_in_name(index), seed, keep_going);
}

EXPORT(open_new, const char *name, const char *size, const char *terrain, const char *level,
       const char *map_seed, const char *seed)
{
    burgh_error error;
    burgh_config map;
    burgh_default_config(&map, sizeof map);
    bool parsed =
        (!size ||
         burgh_parse_size("size", size, BURGH_MIN_SIDE, BURGH_MAX_SIDE, &map.width, &map.height, &error)) &&
        (!terrain || burgh_parse_name("terrain", terrain, BURGH_NAMES_TERRAIN, &map.terrain, &error)) &&
        (!level || burgh_parse_name("level", level, BURGH_NAMES_LEVEL, &map.level, &error)) &&
        (!map_seed || burgh_parse_seed("map seed", map_seed, &map.map_seed, &error));
    start(parsed ? burgh_new_scenario(&map, name, &error) : NULL, seed, false, &error);
}

EXPORT(save, web_city *self)
{
    size_t size;
    burgh_settle_game(self->game);
    void *bytes = burgh_save_to_memory(self->city, &size);
    if (succeeded(bytes ? BURGH_OK : BURGH_NO_MEMORY))
        put_bytes("bytes", bytes, size);
    free(bytes);
}

EXPORT(close_city, web_city *self)
{
    burgh_destroy_snapshot(self->snapshot);
    burgh_destroy_game(self->game);
    free(self);
}
