/* The cities in a folder.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_GAME_FOLDER_H
#define PLAY_GAME_FOLDER_H

#include <limits.h>
#include <time.h>

#include "burgh-kit.h"

typedef struct {
    char name[NAME_MAX + 1];
    bool is_folder;
    struct timespec changed;
} folder_entry;

/* It starts as all zeros. */
typedef struct {
    char path[PATH_MAX];
    folder_entry *entries; /* folders by name, then cities, scenarios and recordings, newest first */
    int count;
} folder_listing;

/* Leaves the listing as it was if it fails. */
bool read_folder(folder_listing *listing, const char *path, burgh_error *error);
void release_folder(folder_listing *listing);
/* The path that `name` leads to from a folder. It may be absolute, or begin with ~/. */
void path_from(const char *folder, const char *name, char path[PATH_MAX]);

#endif
