/* Opens cities, scenarios and rules by their paths.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "burgh-kit/files.h"
#include "burgh-kit/game.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/gzip.h"
#include "game/paths.h"
#include "game/scenario.h"

static bool is_missing(const char *path)
{
    return !burgh_is_standard_stream(path) && access(path, F_OK) != 0 && errno == ENOENT;
}

/* So that a folder named like a scenario does not hide it. */
static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool find_micropolis_map(const char *name, char path[PATH_MAX], burgh_error *error)
{
    static const char *const folders[] = {"res", "cities"};
    const char *home = getenv("BURGH_MICROPOLIS_DIR");
    home = home && *home ? home : "/usr/share/games/micropolis";
    for (int i = 0; i < COUNT_OF(folders); i++)
        if (snprintf(path, PATH_MAX, "%s/%s/%s", home, folders[i], name) < PATH_MAX && !is_missing(path))
            return true;
    return burgh_fail(error, NULL, 0,
                      "the map %s is not in %s: install the package micropolis-data, or set "
                      "BURGH_MICROPOLIS_DIR to its folder",
                      name, home);
}

static bool find_start_file(const burgh_scenario *scenario, char path[PATH_MAX], burgh_error *error)
{
    const char *name = scenario->origin.name;
    char real[PATH_MAX];
    if (!burgh_follow_links(scenario->path, real) ||
        !burgh_path_beside(scenario->path, burgh_is_standard_stream(name) ? "./-" : name, path))
        return burgh_fail(error, NULL, 0, "the path to %s is too long", name);
    if (is_missing(path)) /* the scenario may be reached through a link */
        burgh_path_beside(real, name, path);
    return true;
}

static void *read_origin(const burgh_scenario *scenario, size_t *size, char **found, burgh_error *error)
{
    char path[PATH_MAX];
    if (scenario->origin.kind == ORIGIN_MICROPOLIS ? !find_micropolis_map(scenario->origin.name, path, error)
                                                   : !find_start_file(scenario, path, error))
        return NULL;
    /* A pipe or a terminal would be waited on for ever. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        burgh_fail(error, NULL, 0, "%s is not an ordinary file", path);
        return NULL;
    }
    *found = strdup(path);
    if (!*found) {
        fail_with_status(error, NULL, BURGH_NO_MEMORY);
        return NULL;
    }
    void *bytes = burgh_read_unpacked(path, size, error);
    if (!bytes && error)
        burgh_fail(error, NULL, 0, "%s", error->text);
    return bytes;
}

burgh_scenario *burgh_unpack_scenario(const void *bytes, size_t size, const char *path, burgh_error *error)
{
    if (!burgh_is_gzip(bytes, size))
        return burgh_make_scenario(bytes, size, path, read_origin, error);
    void *plain = burgh_gunzip(bytes, size, path, &size, error);
    burgh_scenario *scenario = plain ? burgh_make_scenario(plain, size, path, read_origin, error) : NULL;
    free(plain);
    return scenario;
}

/* Whether a word that names no file was more likely meant as one than as a built-in name. */
static bool looks_like_path(const char *word)
{
    return strpbrk(word, "./") != NULL;
}

burgh_scenario *burgh_open_scenario(const char *city, burgh_error *error)
{
    int32_t index;
    bool missing = is_missing(city);
    if ((missing || is_folder(city)) && burgh_find_built_in(city, &index, error)) {
        const char *text = burgh_built_in_text(index);
        return burgh_make_scenario(text, strlen(text), burgh_built_in_name(index), read_origin, error);
    }
    if (missing && !looks_like_path(city)) {
        if (error)
            burgh_fail(error, NULL, 0, "no such file, and %s", error->cause);
        return NULL;
    }
    size_t size;
    void *bytes = burgh_read_unpacked(city, &size, error);
    burgh_scenario *scenario = bytes ? burgh_make_scenario(bytes, size, city, read_origin, error) : NULL;
    free(bytes);
    return scenario;
}

const char *burgh_start_file(const burgh_scenario *scenario)
{
    return scenario->origin.kind == ORIGIN_BUILT_IN ? NULL : scenario->origin.path;
}

burgh_game *burgh_open_game(const char *city, const burgh_game_options *options, burgh_error *error)
{
    burgh_scenario *scenario = burgh_open_scenario(city, error);
    burgh_game *game = scenario ? burgh_start_game(scenario, options, error) : NULL;
    burgh_release_scenario(scenario);
    return game;
}

bool burgh_open_rules(burgh_rule_set *rules, const char *preset_or_path, burgh_error *error)
{
    int32_t preset;
    if (burgh_parse_name("preset", preset_or_path, BURGH_NAMES_PRESET, &preset, error)) {
        *rules = (burgh_rule_set){.has_preset = 1, .preset = preset};
        return true;
    }
    if (is_missing(preset_or_path) && !looks_like_path(preset_or_path))
        return error && burgh_fail(error, NULL, 0, "no such rule file, and %s", error->cause);
    size_t size;
    void *text = burgh_read_file(preset_or_path, BURGH_MAX_SCENARIO_BYTES, &size, error);
    bool read = text && burgh_parse_rules(rules, text, size, preset_or_path, error);
    free(text);
    return read;
}
