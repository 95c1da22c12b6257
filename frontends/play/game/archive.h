/* The player's files: saves, autosaves, recordings and screenshots.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_GAME_ARCHIVE_H
#define PLAY_GAME_ARCHIVE_H

#include <limits.h>

#include "burgh-kit.h"

typedef enum { SHELF_SAVES, SHELF_AUTOSAVES, SHELF_RECORDINGS, SHELF_SCREENSHOTS } shelf;

/* The path of a folder in the player's data folder. It is made if need be. */
bool find_shelf(shelf which, char path[PATH_MAX], burgh_error *error);
/* Makes an empty file there, named after the city and the time, under a name that nothing else has. */
bool claim_file(shelf which, const char *city_name, char path[PATH_MAX], burgh_error *error);
/* A city's name as a part of a file's name. */
void name_for_file(const char *city_name, char name[BURGH_NAME_BYTES]);
bool has_extension(const char *path, const char *extension);

/* Saves in the format that the extension gives. Beside a native save goes what is left of the scenario. */
bool save_game(burgh_game *game, const char *path, uint32_t *lost, burgh_error *error);
/* burgh_open_scenario, with what save_game left beside the file. */
burgh_scenario *open_saved_game(const char *city, burgh_error *error);

/* By its number, which no file of the same name can stand in for. */
burgh_scenario *open_built_in(int index, burgh_error *error);

/* A start from the city as it stands, with no timeline or goal. */
burgh_scenario *scenario_of_city(burgh_city *city, burgh_error *error);

/* The files that one game keeps of itself. It starts as all zeros, and replaces only files that it made. */
typedef struct {
    char autosave[PATH_MAX], recording[PATH_MAX]; /* empty until claimed */
} archive;

bool write_autosave(archive *files, burgh_game *game, burgh_error *error);
bool write_recording(archive *files, burgh_game *game, burgh_error *error);
/* The player has saved to `path`. If that was the autosave, it is theirs now. */
void yield_file(archive *files, const char *path);

#endif
