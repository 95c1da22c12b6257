/* Writes a recording, and puts the file that it starts from beside it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "burgh-kit/files.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/gzip.h"
#include "game/paths.h"
#include "game/scenario.h"

enum { START_NAME_BYTES = 128 };

typedef enum { PLACE_FREE, PLACE_HOLDS_START, PLACE_TAKEN } place_state;

static place_state look_at(const char *path, const char *recording, const scenario_origin *origin)
{
    struct stat status;
    if (burgh_same_file(path, recording) || burgh_is_standard_stream(path))
        return PLACE_TAKEN;
    if (lstat(path, &status) != 0)
        return PLACE_FREE;
    size_t size = 0;
    void *bytes =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? burgh_read_unpacked(path, &size, NULL) : NULL;
    bool same = bytes && size == origin->size && memcmp(bytes, origin->bytes, size) == 0;
    free(bytes);
    return same ? PLACE_HOLDS_START : PLACE_TAKEN;
}

/* The start keeps the name of its file where it can, and is otherwise named after its hash. */
static bool place_start(const scenario_origin *origin, const char *recording, bool own_start,
                        char name[START_NAME_BYTES], burgh_error *error)
{
    bool is_native = burgh_detect_format(origin->bytes, origin->size) == BURGH_FORMAT_NATIVE;
    const char *known = origin->path ? burgh_base_name(origin->path) : "";
    char path[PATH_MAX];
    struct stat status;
    place_state state = PLACE_TAKEN;
    if (!own_start && !origin->was_played && origin->path && stat(origin->path, &status) == 0 &&
        S_ISREG(status.st_mode) && strcmp(burgh_clean_text(known, name, START_NAME_BYTES), known) == 0 &&
        !strchr(name, '"') && burgh_path_beside(recording, name, path))
        state = look_at(path, recording, origin);
    if (state == PLACE_TAKEN) {
        snprintf(name, START_NAME_BYTES, "start-%016" PRIx64 ".%s",
                 burgh_hash_bytes(origin->bytes, origin->size), is_native ? "burgh" : "cty");
        if (!burgh_path_beside(recording, name, path))
            return burgh_fail_on_file(error, recording, "write");
        state = look_at(path, recording, origin);
    }
    if (state == PLACE_TAKEN)
        return burgh_fail(error, path, 0, "this is in the way of the recording's start file");
    return state == PLACE_HOLDS_START ||
           (is_native ? burgh_write_gzip(path, origin->bytes, origin->size, error)
                      : burgh_write_file(path, origin->bytes, origin->size, error));
}

bool burgh_write_recording(burgh_game *game, const char *path, bool own_start, burgh_error *error)
{
    const scenario_origin *origin = &game->scenario->origin;
    char name[START_NAME_BYTES];
    /* A stream has no folder for a start file to go in. */
    bool needs_start = game->recording.stream && origin->kind == ORIGIN_FILE && !burgh_is_stream(path);
    if (!burgh_check_output(path, error) ||
        (needs_start && !place_start(origin, path, own_start, name, error)))
        return false;
    char *text = burgh_format_recording(game, needs_start ? name : NULL, error);
    bool written = text && burgh_write_file(path, text, strlen(text), error);
    free(text);
    return written;
}
