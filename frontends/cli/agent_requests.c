/* Reads a bot's line as a request, and frames the reply.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "agent.h"

enum { MOST_KEYS = 10 };

/* With the members that each may have. */
static const struct {
    const char *name;
    bool (*run)(agent_request *request);
    const char *keys[MOST_KEYS];
} ops[] = {
    {"do", agent_do, {"id", "op", "command"}},
    {"plan", agent_plan, {"id", "op", "command"}},
    {"step", agent_step, {"id", "op", "cycles", "months", "years"}},
    {"observe", agent_observe, {"id", "op", "budget", "evaluation", "buildings", "layer", "map", "crop"}},
    {"query", agent_query, {"id", "op", "x", "y"}},
    {"render", agent_render, {"id", "op", "path", "layer", "scale", "crop"}},
    {"save", agent_save, {"id", "op", "path"}},
    {"reset", agent_reset, {"id", "op", "seed"}},
};
enum { OP_COUNT = sizeof ops / sizeof *ops };

json_t *agent_member(const agent_request *request, const char *key)
{
    json_t *value = json_object_get(request->members, key);
    return json_is_null(value) ? NULL : value;
}

bool agent_need(agent_request *request, const char *key)
{
    return agent_member(request, key) || burgh_fail(&request->error, NULL, 0, "'%s' is missing", key);
}

/* Many languages write a whole number as 3.0. */
static bool read_number(const json_t *value, int64_t least, int64_t most, int64_t *number)
{
    double real = json_number_value(value);
    bool is_whole =
        json_is_integer(value) || (json_is_real(value) && real == floor(real) && fabs(real) < 0x1p53);
    if (is_whole)
        *number = json_is_integer(value) ? json_integer_value(value) : (int64_t)real;
    return is_whole && *number >= least && *number <= most;
}

bool agent_get_number(agent_request *request, const char *key, int64_t least, int64_t most, int64_t *number)
{
    const json_t *value = agent_member(request, key);
    return !value || read_number(value, least, most, number) ||
           burgh_fail(&request->error, NULL, 0, "'%s' must be a whole number from %" PRId64 " to %" PRId64,
                      key, least, most);
}

bool agent_get_text(agent_request *request, const char *key, const char **text)
{
    const json_t *value = agent_member(request, key);
    if (json_is_string(value))
        *text = json_string_value(value);
    return !value || json_is_string(value) ||
           burgh_fail(&request->error, NULL, 0, "'%s' must be a string", key);
}

bool agent_get_flag(agent_request *request, const char *key, bool *flag)
{
    const json_t *value = agent_member(request, key);
    if (value)
        *flag = json_is_true(value);
    return !value || json_is_boolean(value) ||
           burgh_fail(&request->error, NULL, 0, "'%s' must be true or false", key);
}

bool agent_get_layer(agent_request *request, int32_t *layer)
{
    const char *name = NULL;
    return agent_get_text(request, "layer", &name) &&
           (!name || burgh_parse_name("layer", name, BURGH_NAMES_LAYER, layer, &request->error));
}

bool agent_get_crop(agent_request *request, burgh_rect *crop)
{
    enum { X, Y, WIDTH, HEIGHT, PARTS };
    const json_t *value = agent_member(request, "crop");
    int64_t width = burgh_width(request->session->city), height = burgh_height(request->session->city);
    int64_t parts[PARTS] = {0, 0, width, height}, most[PARTS] = {width - 1, height - 1, INT32_MAX, INT32_MAX};
    for (size_t i = 0; value && i < PARTS; i++)
        if (json_array_size(value) != PARTS ||
            !read_number(json_array_get(value, i), i >= WIDTH, most[i], &parts[i]))
            return burgh_fail(&request->error, NULL, 0,
                              "'crop' must be [x, y, width, height] in tiles, starting on the %dx%d map",
                              (int)width, (int)height);
    *crop = (burgh_rect){(int32_t)parts[X], (int32_t)parts[Y],
                         (int32_t)(parts[WIDTH] < width - parts[X] ? parts[WIDTH] : width - parts[X]),
                         (int32_t)(parts[HEIGHT] < height - parts[Y] ? parts[HEIGHT] : height - parts[Y])};
    return true;
}

void agent_write_json(FILE *stream, json_t *value)
{
    char text[4096]; /* Jansson writes to a stream a few bytes at a time, which is slower */
    size_t size = json_dumpb(value, text, sizeof text, JSON_ENCODE_ANY);
    if (size > sizeof text)
        json_dumpf(value, stream, JSON_ENCODE_ANY);
    else if (size)
        fwrite(text, 1, size, stream);
    else
        fputs("null", stream);
    json_decref(value);
}

static void begin_reply(agent_request *request, bool is_ok)
{
    if (request->has_begun)
        return;
    request->has_begun = true;
    json_t *id = json_object_get(request->members, "id");
    fputs(id ? "{\"id\": " : "{", request->replies);
    if (id)
        agent_write_json(request->replies, json_incref(id));
    fprintf(request->replies, "%s\"ok\": %s", id ? ", " : "", is_ok ? "true" : "false");
}

void agent_refuse(agent_request *request)
{
    begin_reply(request, false);
    fputs(", \"reason\": ", request->replies);
    agent_write_json(request->replies, burgh_text_json(request->error.text));
}

FILE *agent_put_key(agent_request *request, const char *key)
{
    begin_reply(request, true);
    fprintf(request->replies, ", \"%s\": ", key);
    return request->replies;
}

void agent_put_number(agent_request *request, const char *key, int64_t number)
{
    fprintf(agent_put_key(request, key), "%" PRId64, number);
}

void agent_put(agent_request *request, const char *key, json_t *value)
{
    agent_write_json(agent_put_key(request, key), value);
}

/* A misspelt member would otherwise be ignored, and the request do something else. */
static bool check_keys(agent_request *request, const char *const *keys)
{
    int32_t count = 0, index;
    while (keys[count])
        count++;
    for (void *at = json_object_iter(request->members); at;
         at = json_object_iter_next(request->members, at)) {
        const char *key = json_object_iter_key(at);
        if (!burgh_parse_word("member", key, keys, count, &index, &request->error))
            return false;
        if (strcmp(key, keys[index]) != 0)
            return burgh_fail(&request->error, NULL, 0, "'%s' must be written '%s'", key, keys[index]);
    }
    return true;
}

static bool parse_line(agent_request *request, const char *line, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (length > AGENT_LINE_BYTES)
        return burgh_fail(&request->error, NULL, 0, "a line may have at most %d bytes", AGENT_LINE_BYTES);
    size_t mark = length >= 3 && memcmp(line, byte_order_mark, 3) == 0 ? 3 : 0;
    json_error_t fault;
    request->members =
        json_loadb(line + mark, length - mark, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (!request->members)
        return burgh_fail(&request->error, NULL, 0, "not JSON, at byte %d: %s", fault.position, fault.text);
    return json_is_object(request->members) ||
           burgh_fail(&request->error, NULL, 0, "a request is an object, such as {\"op\": \"observe\"}");
}

static bool run_op(agent_request *request)
{
    const char *names[OP_COUNT], *name = "";
    for (int i = 0; i < OP_COUNT; i++)
        names[i] = ops[i].name;
    int32_t op;
    return agent_need(request, "op") && agent_get_text(request, "op", &name) &&
           burgh_parse_word("op", name, names, OP_COUNT, &op, &request->error) &&
           check_keys(request, ops[op].keys) && ops[op].run(request);
}

void agent_answer(agent_session *session, const char *line, size_t length, FILE *replies)
{
    agent_request request = {.session = session, .replies = replies};
    if (parse_line(&request, line, length) && run_op(&request))
        begin_reply(&request, true);
    else if (!request.has_begun)
        agent_refuse(&request);
    fputs("}\n", replies);
    json_decref(request.members);
}
