/* Paths, for the files of this folder that read and write.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_PATHS_H
#define BURGH_KIT_GAME_PATHS_H

#include <limits.h>
#include <stdio.h>

#include "burgh-kit/error.h"

bool burgh_is_standard_stream(const char *path);
/* That, a device, a pipe, or a file that the shell has already opened: none can be replaced. */
bool burgh_is_stream(const char *path);
/* The path of `name` as seen from the folder that holds `file`. False, with errno set, if it is too long. */
bool burgh_path_beside(const char *file, const char *name, char path[PATH_MAX]);
/* Where a chain of symbolic links ends, even if nothing is there yet. False with errno set. */
bool burgh_follow_links(const char *path, char target[PATH_MAX]);
/* Fails with `doing` and the text of errno. */
bool burgh_fail_on_file(burgh_error *error, const char *path, const char *doing);

#endif
