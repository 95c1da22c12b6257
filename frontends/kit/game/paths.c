/* Where paths lead.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/paths.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "burgh-kit/files.h"
#include "burgh-kit/text.h"
#include "game/common.h"

bool burgh_is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

static bool begins_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool burgh_is_stream(const char *path)
{
    struct stat status;
    return burgh_is_standard_stream(path) || begins_with(path, "/dev/std") || begins_with(path, "/dev/fd/") ||
           begins_with(path, "/proc/") || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

bool burgh_fail_on_file(burgh_error *error, const char *path, const char *doing)
{
    char reason[128] = "";
    strerror_r(errno ? errno : EIO, reason, sizeof reason);
    return burgh_fail(error, path, 0, "cannot %s: %s", doing, reason);
}

bool burgh_path_beside(const char *file, const char *name, char path[PATH_MAX])
{
    size_t folder = *name == '/' ? 0 : (size_t)(burgh_base_name(file) - file);
    if (folder + strlen(name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(path, file, folder);
    memcpy(path + folder, name, strlen(name) + 1);
    return true;
}

bool burgh_follow_links(const char *path, char target[PATH_MAX])
{
    enum { MOST_LINKS = 40 };
    if (!burgh_path_beside("", path, target))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        next[length] = '\0';
        if (!burgh_path_beside(target, next, target))
            return false;
    }
    errno = ELOOP;
    return false;
}

static bool examine(const char *path, struct stat *status)
{
    return (burgh_is_standard_stream(path) ? fstat(STDOUT_FILENO, status) : stat(path, status)) == 0;
}

static bool examine_folder(const char *path, char target[PATH_MAX], struct stat *status)
{
    char folder[PATH_MAX];
    return burgh_follow_links(path, target) && burgh_path_beside(target, ".", folder) &&
           stat(folder, status) == 0;
}

static bool same_node(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool burgh_same_file(const char *path, const char *other)
{
    struct stat a, b, null;
    bool a_exists = examine(path, &a), b_exists = examine(other, &b);
    if (burgh_is_standard_stream(path) && burgh_is_standard_stream(other))
        return true;
    if (a_exists && b_exists)
        return same_node(&a, &b) && !(stat("/dev/null", &null) == 0 && same_node(&a, &null));
    if (a_exists || b_exists)
        return false;
    char a_target[PATH_MAX], b_target[PATH_MAX];
    if (!examine_folder(path, a_target, &a) || !examine_folder(other, b_target, &b))
        return strcmp(path, other) == 0;
    return same_node(&a, &b) && strcmp(burgh_base_name(a_target), burgh_base_name(b_target)) == 0;
}
