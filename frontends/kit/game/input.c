/* Reads a whole file, within a limit.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "burgh-kit/files.h"
#include "burgh-kit/text.h"
#include "game/paths.h"

static void *read_all(int file, const char *path, size_t limit, size_t *size, burgh_error *error)
{
    struct stat status;
    uint64_t stated = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    char *bytes = NULL;
    size_t used = 0, room = 0;
    while (stated <= limit && used <= limit) {
        if (used == room) {
            room = room ? 2 * room : stated ? (size_t)stated + 1 : 1 << 16;
            room = room > limit ? limit + 1 : room;
            char *larger = realloc(bytes, room);
            if (!larger)
                break;
            bytes = larger;
        }
        ssize_t got = read(file, bytes + used, room - used);
        if (got == 0) {
            bytes[used] = '\0';
            *size = used;
            return bytes;
        }
        if (got < 0 && errno != EINTR)
            break;
        used += got > 0 ? (size_t)got : 0;
    }
    char number[BURGH_WORD_BYTES];
    if (stated > limit || used > limit)
        burgh_fail(error, path, 0, "larger than the limit of %s bytes",
                   burgh_format_number((int64_t)limit, number));
    else
        burgh_fail_on_file(error, path, "read");
    free(bytes);
    return NULL;
}

void *burgh_read_file(const char *path, size_t limit, size_t *size, burgh_error *error)
{
    if (burgh_is_standard_stream(path))
        return read_all(STDIN_FILENO, "standard input", limit, size, error);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        burgh_fail_on_file(error, path, "read");
        return NULL;
    }
    void *bytes = read_all(file, path, limit, size, error);
    close(file);
    return bytes;
}
