/* The files that a bot's session writes: pictures, saves and recordings.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "agent.h"

/* With its dot; the path's end if it has none. */
static const char *find_extension(const char *path)
{
    const char *dot = strrchr(burgh_base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

/* Like --save, a save may replace the file that a plain city was opened from, and no other input. */
static bool check_path(agent_request *request, const char *path, bool may_update)
{
    agent_session *session = request->session;
    const char *start = burgh_start_file(burgh_game_scenario(session->game));
    struct stat status;
    if (burgh_same_file(path, "-") || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return burgh_fail(&request->error, path, 0, "this is not an ordinary file");
    if (session->record && burgh_same_file(path, session->record))
        return burgh_fail(&request->error, path, 0, "--record writes there");
    /* By name too, for the copy that lies beside a recording in another folder. */
    if (session->record && start &&
        (burgh_same_file(path, start) || !strcmp(burgh_base_name(path), burgh_base_name(start))))
        return burgh_fail(&request->error, path, 0, "the recording starts from this file");
    if (may_update && start && !strcmp(start, session->arguments->operands[0]) &&
        burgh_same_file(path, start))
        return true;
    return !cli_is_input(path) || burgh_fail(&request->error, path, 0, "that would overwrite an input");
}

static bool read_path(agent_request *request, char path[PATH_MAX])
{
    const char *name = "", *folder = cli_value(request->session->arguments, "folder");
    if (!agent_need(request, "path") || !agent_get_text(request, "path", &name))
        return false;
    if (folder && strchr(name, '/'))
        return burgh_fail(&request->error, NULL, 0, "under --folder, 'path' must be a name with no '/'");
    return snprintf(path, PATH_MAX, "%s%s%s", folder ? folder : "", folder ? "/" : "", name) < PATH_MAX ||
           burgh_fail(&request->error, NULL, 0, "'path' is too long");
}

bool agent_render(agent_request *request)
{
    char path[PATH_MAX];
    burgh_picture picture = {.size = sizeof picture};
    int64_t scale = 0;
    if (!read_path(request, path) || !agent_get_layer(request, &picture.layer) ||
        !agent_get_crop(request, &picture.crop) ||
        !agent_get_number(request, "scale", 1, BURGH_MAX_SCALE, &scale))
        return false;
    if (strcasecmp(find_extension(path), ".png") != 0)
        return burgh_fail(&request->error, path, 0, "a picture's name must end in .png");
    picture.scale = (int32_t)scale;
    const burgh_snapshot *snapshot = check_path(request, path, false) ? agent_look(request) : NULL;
    if (!snapshot || !burgh_write_png(snapshot, &picture, path, &request->error))
        return false;
    agent_put(request, "path", burgh_text_json(path));
    return true;
}

bool agent_save(agent_request *request)
{
    char path[PATH_MAX];
    burgh_file_format format;
    uint32_t lost;
    if (!read_path(request, path))
        return false;
    if (!*find_extension(path))
        return burgh_fail(&request->error, path, 0, "a save's name must end in .burgh, .cty or .json");
    if (!burgh_choose_format(path, NULL, &format, &request->error) ||
        !check_path(request, path, format != BURGH_FILE_JSON) ||
        !burgh_save_city(request->session->city, path, format, &lost, &request->error))
        return false;
    agent_put(request, "path", burgh_text_json(path));
    if (format == BURGH_FILE_CLASSIC) {
        json_t *losses = json_pack("[s]", "its seed and layers");
        for (uint32_t bit = 1; burgh_describe_loss(bit); bit *= 2)
            if (lost & bit)
                json_array_append_new(losses, json_string(burgh_describe_loss(bit)));
        agent_put(request, "left_out", losses);
    }
    return true;
}

bool agent_write_recording(agent_session *session, burgh_error *error)
{
    if (session->record && session->is_unrecorded &&
        !burgh_write_recording(session->game, session->record, false, error))
        return false;
    session->is_unrecorded = false;
    return true;
}

bool agent_file_game(agent_session *session, char *path, size_t size, burgh_error *error)
{
    *path = '\0';
    if (!session->record || !session->has_played)
        return true;
    const char *extension = find_extension(session->record);
    struct stat status;
    do
        if ((size_t)snprintf(path, size, "%.*s-%" PRIu64 "%s", (int)(extension - session->record),
                             session->record, ++session->games_filed, extension) >= size)
            return burgh_fail(error, session->record, 0, "the name is too long");
    while (lstat(path, &status) == 0);
    return burgh_write_recording(session->game, path, false, error);
}
