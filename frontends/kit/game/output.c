/* Writes a file whole or not at all.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_TMPFILE */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "burgh-kit/files.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/paths.h"

struct burgh_output {
    FILE *stream;
    int failure; /* the errno of the first failed write that was noticed */
    bool is_direct;
    char name[PATH_MAX];      /* for errors */
    char target[PATH_MAX];    /* behind any links */
    char temporary[PATH_MAX]; /* empty while the new file has no name */
};

/* A rename would replace even a file that is read-only. */
static bool may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT && *burgh_base_name(path);
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && access(path, W_OK) == 0;
}

/* Gives a free name beside the target to `file`, or to a new file if that is -1. Returns the file. */
static int name_temporary(burgh_output *output, int file)
{
    char name[64], link[64];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    for (int attempt = 0;; attempt++) {
        snprintf(name, sizeof name, ".burgh-%ld-%d.tmp", (long)getpid(), attempt);
        if (!burgh_path_beside(output->target, name, output->temporary))
            break;
        int named = file < 0 ? open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                    : linkat(AT_FDCWD, link, AT_FDCWD, output->temporary, AT_SYMLINK_FOLLOW) == 0 ? file
                                                                                                  : -1;
        if (named >= 0)
            return named;
        if (errno != EEXIST)
            break;
    }
    *output->temporary = '\0';
    return -1;
}

/* Where the system allows, the file has no name until it is whole, so that even a kill leaves nothing. */
static int create_temporary(burgh_output *output)
{
#ifdef O_TMPFILE
    char folder[PATH_MAX];
    if (burgh_path_beside(output->target, ".", folder) && access("/proc/self/fd", F_OK) == 0) {
        int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        if (file >= 0)
            return file;
    }
#endif
    return name_temporary(output, -1);
}

static FILE *open_replacement(burgh_output *output, const char *path)
{
    int file = burgh_follow_links(path, output->target) ? create_temporary(output) : -1;
    if (file < 0)
        return NULL;
    struct stat old;
    if (stat(output->target, &old) == 0) {
        /* Only root may give a file away; anyone else may still keep its group. */
        bool same_group = fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, -1, old.st_gid) == 0;
        fchmod(file, old.st_mode & (same_group ? 0777 : 0707));
    }
    FILE *stream = fdopen(file, "wb");
    if (!stream)
        close(file);
    return stream;
}

burgh_output *burgh_open_output(const char *path, burgh_error *error)
{
    burgh_output *output = calloc(1, sizeof *output);
    if (!output) {
        fail_with_status(error, path, BURGH_NO_MEMORY);
        return NULL;
    }
    bool is_stdout = burgh_is_standard_stream(path);
    snprintf(output->name, sizeof output->name, "%s", is_stdout ? "standard output" : path);
    output->is_direct = burgh_is_stream(path);
    if (is_stdout)
        output->stream = stdout;
    else if (may_replace(path))
        output->stream = output->is_direct ? fopen(path, "ab") : open_replacement(output, path);
    if (output->stream)
        return output;
    burgh_fail_on_file(error, *path ? path : "''", "write");
    burgh_abandon_output(output);
    return NULL;
}

FILE *burgh_output_stream(burgh_output *output)
{
    return output->stream;
}

bool burgh_output_is_sound(burgh_output *output, burgh_error *error)
{
    if (!output->failure && ferror(output->stream))
        output->failure = errno ? errno : EIO;
    if (!output->failure)
        return true;
    errno = output->failure;
    return burgh_fail_on_file(error, output->name, "write");
}

/* The new file is in place by now, so a folder that cannot be synced is no failure. */
static void sync_folder(const char *path)
{
    char folder[PATH_MAX];
    int file = burgh_path_beside(path, ".", folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (file >= 0) {
        fsync(file);
        close(file);
    }
}

static bool move_into_place(burgh_output *output)
{
    int file = fileno(output->stream);
    if (fsync(file) != 0 && errno != EINVAL)
        return false;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before); /* Ctrl-C must not strand the temporary name */
    bool moved = (*output->temporary || name_temporary(output, file) >= 0) &&
                 rename(output->temporary, output->target) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (moved) {
        *output->temporary = '\0';
        sync_folder(output->target);
    }
    return moved;
}

bool burgh_commit_output(burgh_output *output, burgh_error *error)
{
    fflush(output->stream);
    bool done = burgh_output_is_sound(output, error) && (output->is_direct || move_into_place(output) ||
                                                         burgh_fail_on_file(error, output->name, "write"));
    burgh_abandon_output(output);
    return done;
}

void burgh_abandon_output(burgh_output *output)
{
    if (!output)
        return;
    if (output->stream && output->stream != stdout)
        fclose(output->stream);
    if (*output->temporary)
        unlink(output->temporary);
    free(output);
}

bool burgh_write_file(const char *path, const void *bytes, size_t size, burgh_error *error)
{
    burgh_output *output = burgh_open_output(path, error);
    if (!output)
        return false;
    fwrite(bytes, 1, size, output->stream);
    return burgh_commit_output(output, error);
}

bool burgh_check_output(const char *path, burgh_error *error)
{
    if (burgh_is_stream(path)) /* to open a pipe would end its reader's wait */
        return burgh_is_standard_stream(path) || may_replace(path) ||
               burgh_fail_on_file(error, path, "write");
    burgh_output *output = burgh_open_output(path, error);
    bool opened = output != NULL;
    burgh_abandon_output(output);
    return opened;
}
