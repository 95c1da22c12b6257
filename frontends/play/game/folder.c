/* Lists the cities in a folder.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/folder.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common.h"
#include "game/archive.h"

void path_from(const char *folder, const char *name, char path[PATH_MAX])
{
    const char *home = getenv("HOME");
    if (home && name[0] == '~' && (!name[1] || name[1] == '/'))
        SDL_snprintf(path, PATH_MAX, "%s%s", home, name + 1);
    else if (name[0] == '/')
        SDL_strlcpy(path, name, PATH_MAX);
    else
        SDL_snprintf(path, PATH_MAX, "%s/%s", folder, name);
}

static bool is_city_file(const char *name, const struct stat *status)
{
    /* Classic files often have no extension, and are known by their size. */
    for (int32_t i = 0; burgh_classic_file_size(i); i++)
        if ((size_t)status->st_size == burgh_classic_file_size(i))
            return true;
    return status->st_size > 0 &&
           (has_extension(name, ".burgh") || has_extension(name, ".cty") || has_extension(name, ".scn"));
}

static void add_entry(folder_listing *listing, const char *name)
{
    char path[PATH_MAX];
    struct stat status;
    SDL_snprintf(path, sizeof path, "%s/%s", listing->path, name);
    if (*name == '.' || stat(path, &status) != 0 ||
        !(S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && is_city_file(name, &status))))
        return;
    folder_entry *entry = &listing->entries[listing->count++];
    SDL_strlcpy(entry->name, name, sizeof entry->name);
    entry->is_folder = S_ISDIR(status.st_mode);
    entry->changed = status.st_mtim;
}

static int compare_entries(const void *first, const void *second)
{
    const folder_entry *one = first, *other = second;
    if (one->is_folder != other->is_folder)
        return other->is_folder - one->is_folder;
    double newer = difftime(other->changed.tv_sec, one->changed.tv_sec) +
                   (double)(other->changed.tv_nsec - one->changed.tv_nsec) * 1e-9;
    if (one->is_folder || newer == 0)
        return SDL_strcasecmp(one->name, other->name);
    return newer > 0 ? 1 : -1;
}

bool read_folder(folder_listing *listing, const char *path, burgh_error *error)
{
    folder_listing fresh = {0};
    struct dirent **names;
    int count = realpath(path, fresh.path) ? scandir(fresh.path, &names, NULL, NULL) : -1;
    if (count < 0)
        return burgh_fail(error, path, 0, "%s", strerror(errno));
    fresh.entries = calloc(count + 1, sizeof *fresh.entries);
    for (int i = 0; i < count; i++) {
        if (fresh.entries)
            add_entry(&fresh, names[i]->d_name);
        free(names[i]);
    }
    free(names);
    if (!fresh.entries)
        return fail_for_memory(error);
    qsort(fresh.entries, fresh.count, sizeof *fresh.entries, compare_entries);
    release_folder(listing);
    *listing = fresh;
    return true;
}

void release_folder(folder_listing *listing)
{
    free(listing->entries);
    *listing = (folder_listing){0};
}
