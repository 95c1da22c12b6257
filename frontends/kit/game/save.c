/* Writes a city to a file, in any format.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/export.h"
#include "burgh-kit/files.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/gzip.h"
#include "game/tables.h"

bool burgh_choose_format(const char *path, const char *name, burgh_file_format *format, burgh_error *error)
{
    static const char *const names[] = {"burgh", "cty", "json"};
    const char *dot = strrchr(burgh_base_name(path), '.');
    int32_t index = BURGH_FILE_NATIVE;
    if (name && !burgh_parse_word("format", name, names, COUNT_OF(names), &index, error))
        return false;
    if (!name && dot && !burgh_parse_word("extension", dot + 1, names, COUNT_OF(names), &index, error))
        return locate_error(error, path, 0);
    *format = (burgh_file_format)index;
    return true;
}

static bool check_fit(const burgh_city *city, const char *path, burgh_file_format format, burgh_error *error)
{
    size_t size;
    if (format != BURGH_FILE_CLASSIC ||
        burgh_export_classic(city, NULL, 0, &size, NULL) != BURGH_DOES_NOT_FIT)
        return true;
    return burgh_fail(error, path, 0, "the map is %dx%d, but %s", (int)burgh_width(city),
                      (int)burgh_height(city), burgh_status_text(BURGH_DOES_NOT_FIT));
}

bool burgh_check_save(const burgh_city *city, const char *path, burgh_file_format format, burgh_error *error)
{
    return check_fit(city, path, format, error) && burgh_check_output(path, error);
}

static bool save_native(burgh_city *city, const char *path, burgh_error *error)
{
    size_t size;
    void *bytes = burgh_save_to_memory(city, &size);
    bool saved =
        bytes ? burgh_write_gzip(path, bytes, size, error) : fail_with_status(error, path, BURGH_NO_MEMORY);
    free(bytes);
    return saved;
}

static bool save_classic(const burgh_city *city, const char *path, uint32_t *lost, burgh_error *error)
{
    size_t size = 0;
    burgh_export_classic(city, NULL, 0, &size, NULL);
    void *bytes = malloc(size);
    burgh_status status = bytes ? burgh_export_classic(city, bytes, size, &size, lost) : BURGH_NO_MEMORY;
    bool saved = status == BURGH_OK ? burgh_write_file(path, bytes, size, error)
                                    : fail_with_status(error, path, status);
    free(bytes);
    return saved;
}

static bool save_json(burgh_city *city, const char *path, burgh_error *error)
{
    burgh_output *output = burgh_open_output(path, error);
    if (!output)
        return false;
    if (burgh_write_state_json(burgh_output_stream(output), city))
        return burgh_commit_output(output, error);
    burgh_abandon_output(output);
    return fail_with_status(error, path, BURGH_NO_MEMORY);
}

bool burgh_save_city(burgh_city *city, const char *path, burgh_file_format format, uint32_t *lost,
                     burgh_error *error)
{
    if (lost)
        *lost = 0;
    burgh_finish_phase(city);
    if (format == BURGH_FILE_CLASSIC)
        return check_fit(city, path, format, error) && save_classic(city, path, lost, error);
    return format == BURGH_FILE_JSON ? save_json(city, path, error) : save_native(city, path, error);
}

const char *burgh_describe_loss(uint32_t bit)
{
    switch (bit) {
    case BURGH_LOST_RULES:
        return "its rules";
    case BURGH_LOST_AGENTS:
        return "its vehicles and other agents";
    case BURGH_LOST_FUNDS:
        return "its exact funds";
    case BURGH_LOST_DATE:
        return "its exact date";
    case BURGH_LOST_TILES:
        return "tiles above 955 (now rubble)";
    case BURGH_LOST_HISTORY:
        return "its largest history figures";
    case BURGH_LOST_FUNDING:
        return "its funding levels";
    case BURGH_LOST_DISASTERS:
        return "that disasters are off";
    case BURGH_LOST_MAP_SIZE:
        return "its size (padded to 120x100)";
    default:
        return NULL;
    }
}
