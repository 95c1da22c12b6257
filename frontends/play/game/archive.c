/* The player's files: saves, autosaves, recordings and screenshots.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/archive.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "common.h"

static const struct {
    const char *folder, *extension;
} shelves[] = {
    [SHELF_SAVES] = {"saves", ".burgh"},
    [SHELF_AUTOSAVES] = {"autosaves", ".burgh"},
    [SHELF_RECORDINGS] = {"recordings", ".scn"},
    [SHELF_SCREENSHOTS] = {"screenshots", ".png"},
};

static const char GOAL_EXTENSION[] = ".goal";

bool find_shelf(shelf which, char path[PATH_MAX], burgh_error *error)
{
    char *home = SDL_GetPrefPath("", "burgh");
    if (!home)
        return burgh_fail(error, NULL, 0, "%s", SDL_GetError());
    snprintf(path, PATH_MAX, "%s%s", home, shelves[which].folder);
    SDL_free(home);
    return mkdir(path, 0777) == 0 || errno == EEXIST || burgh_fail(error, path, 0, "%s", strerror(errno));
}

void name_for_file(const char *city_name, char name[BURGH_NAME_BYTES])
{
    city_name += strspn(city_name, ". ");
    burgh_clean_text(*city_name ? city_name : "City", name, BURGH_NAME_BYTES);
    for (char *unsafe; (unsafe = strpbrk(name, "/\\:*?\"<>|"));)
        *unsafe = '-';
}

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(burgh_base_name(path), '.');
    return dot && SDL_strcasecmp(dot, extension) == 0;
}

bool claim_file(shelf which, const char *city_name, char path[PATH_MAX], burgh_error *error)
{
    char folder[PATH_MAX], name[BURGH_NAME_BYTES], stamp[BURGH_WORD_BYTES], copy[BURGH_WORD_BYTES] = "";
    if (!find_shelf(which, folder, error))
        return false;
    time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y-%m-%d %H.%M", localtime_r(&now, &local));
    name_for_file(city_name, name);
    for (int number = 2;; number++) {
        SDL_snprintf(path, PATH_MAX, "%s/%s %s%s%s", folder, name, stamp, copy, shelves[which].extension);
        FILE *claimed = fopen(path, "wx");
        if (claimed) {
            fclose(claimed);
            return true;
        }
        if (errno != EEXIST)
            break;
        snprintf(copy, sizeof copy, " (%d)", number);
    }
    *path = '\0';
    return burgh_fail(error, folder, 0, "%s", strerror(errno));
}

static bool save_goal(burgh_game *game, const char *save, burgh_error *error)
{
    char path[PATH_MAX + sizeof GOAL_EXTENSION];
    snprintf(path, sizeof path, "%s%s", save, GOAL_EXTENSION);
    char *text = burgh_format_remainder(game, burgh_base_name(save), error);
    bool saved = text && burgh_write_file(path, text, strlen(text), error);
    free(text);
    return saved;
}

bool save_game(burgh_game *game, const char *path, uint32_t *lost, burgh_error *error)
{
    burgh_city *city = burgh_game_city(game);
    burgh_file_format format;
    burgh_finish_phase(city);
    burgh_catch_up(game, NULL);
    if (!burgh_choose_format(path, NULL, &format, error) || !burgh_save_city(city, path, format, lost, error))
        return false;
    bool is_over = burgh_now(city) >= burgh_describe_scenario(burgh_game_scenario(game))->end;
    return is_over || format != BURGH_FILE_NATIVE || save_goal(game, path, error);
}

/* A goal pins its save, so one that was left by an earlier save of that name does not open. */
burgh_scenario *open_saved_game(const char *city, burgh_error *error)
{
    char path[PATH_MAX + sizeof GOAL_EXTENSION];
    snprintf(path, sizeof path, "%s%s", city, GOAL_EXTENSION);
    burgh_scenario *resumed = burgh_open_scenario(path, NULL);
    if (resumed && burgh_start_file(resumed) && burgh_same_file(burgh_start_file(resumed), city))
        return resumed;
    burgh_release_scenario(resumed);
    return burgh_open_scenario(city, error);
}

burgh_scenario *open_built_in(int index, burgh_error *error)
{
    const char *text = burgh_built_in_text(index);
    return burgh_unpack_scenario(text, strlen(text), burgh_built_in_name(index), error);
}

burgh_scenario *scenario_of_city(burgh_city *city, burgh_error *error)
{
    size_t size;
    burgh_save(city, NULL, 0, &size);
    void *bytes = malloc(size);
    burgh_scenario *copy = bytes && burgh_save(city, bytes, size, &size) == BURGH_OK
                               ? burgh_load_scenario(bytes, size, "city", error)
                               : fail_for_memory(error);
    free(bytes);
    return copy;
}

static bool write_own_file(shelf which, char path[PATH_MAX], burgh_game *game, burgh_error *error)
{
    bool is_first = !*path;
    if (is_first && !claim_file(which, burgh_city_name(burgh_game_city(game)), path, error))
        return false;
    if (which == SHELF_AUTOSAVES ? save_game(game, path, NULL, error)
                                 : burgh_write_recording(game, path, true, error))
        return true;
    if (is_first) {
        remove(path);
        *path = '\0';
    }
    return false;
}

bool write_autosave(archive *files, burgh_game *game, burgh_error *error)
{
    return write_own_file(SHELF_AUTOSAVES, files->autosave, game, error);
}

bool write_recording(archive *files, burgh_game *game, burgh_error *error)
{
    return write_own_file(SHELF_RECORDINGS, files->recording, game, error);
}

void yield_file(archive *files, const char *path)
{
    if (*files->autosave && burgh_same_file(files->autosave, path))
        *files->autosave = '\0';
}
