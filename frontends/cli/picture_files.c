/* What the render and run subcommands both do with files.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "pictures.h"

bool cli_write_png(const burgh_city *city, const burgh_picture *picture, const char *path, burgh_error *error)
{
    burgh_snapshot *snapshot = NULL;
    burgh_status status = burgh_take_snapshot(city, &snapshot);
    bool done = status == BURGH_OK ? burgh_write_png(snapshot, picture, path, error)
                                   : burgh_fail(error, path, 0, "%s", burgh_status_text(status));
    burgh_destroy_snapshot(snapshot);
    return done;
}

void cli_make_folder(const char *path)
{
    struct stat found;
    if (strcmp(path, "-") == 0)
        cli_die("a folder of pictures cannot go to standard output");
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        cli_die("%s: cannot make the folder: %s", path, strerror(errno));
    if (stat(path, &found) != 0 || !S_ISDIR(found.st_mode))
        cli_die("%s: this is a file, and a folder is needed", path);
}
