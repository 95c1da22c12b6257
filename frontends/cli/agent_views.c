/* The ops that show a bot its city. A large map has too many tiles and buildings to be held as Jansson's
 * values, so those are written as they are read.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "agent.h"

typedef struct {
    bool budget, evaluation, buildings, map;
    int32_t layer; /* or -1 */
    burgh_rect crop;
    const burgh_snapshot *snapshot;
    int16_t *values; /* of the layer */
} observation;

static bool lack_memory(agent_request *request)
{
    return burgh_fail(&request->error, NULL, 0, "%s", burgh_status_text(BURGH_NO_MEMORY));
}

const burgh_snapshot *agent_look(agent_request *request)
{
    agent_session *session = request->session;
    if (session->snapshot)
        burgh_refresh_snapshot(session->snapshot, session->city);
    else if (burgh_take_snapshot(session->city, &session->snapshot) != BURGH_OK)
        lack_memory(request);
    return session->snapshot;
}

static void put_events(agent_request *request)
{
    agent_session *session = request->session;
    agent_collect_events(session);
    FILE *stream = agent_put_key(request, "events");
    fputc('[', stream);
    for (uint64_t i = session->first_event; i < session->end_event; i++) {
        fputs(i > session->first_event ? ", " : "", stream);
        agent_write_json(stream, burgh_event_json(&session->events[i % AGENT_MOST_EVENTS]));
    }
    fputc(']', stream);
    if (session->missed_events)
        agent_put_number(request, "missed_events", (int64_t)session->missed_events);
    session->first_event = session->end_event = session->missed_events = 0;
}

/* printf would take most of the time of an observation. Returns the new end. */
static char *add_number(char *end, int32_t number)
{
    char digits[BURGH_WORD_BYTES], *first = digits + sizeof digits;
    uint32_t size = (uint32_t)abs(number);
    do
        *--first = (char)('0' + size % 10);
    while (size /= 10);
    if (number < 0)
        *end++ = '-';
    while (first < digits + sizeof digits)
        *end++ = *first++;
    return end;
}

static void write_building(FILE *stream, const burgh_site *site)
{
    char text[1024], *end = stpcpy(stpcpy(text, "{\"kind\":\""), burgh_name_of(BURGH_NAMES_KIND, site->kind));
    end = add_number(stpcpy(end, "\",\"x\":"), site->x);
    end = add_number(stpcpy(end, ",\"y\":"), site->y);
    end = add_number(stpcpy(end, ",\"side\":"), site->side);
    end = add_number(stpcpy(end, ",\"level\":"), site->level);
    end = add_number(stpcpy(end, ",\"people\":"), site->people);
    end = stpcpy(stpcpy(end, ",\"powered\":"), site->powered ? "true" : "false");
    end = stpcpy(stpcpy(end, ",\"road_access\":"), site->road_access ? "true" : "false");
    end = stpcpy(end, ",\"obstacles\":[");
    for (int32_t i = 0; site->obstacles >> i; i++)
        if (site->obstacles >> i & 1)
            end = stpcpy(
                stpcpy(stpcpy(end, end[-1] == '[' ? "\"" : ",\""), burgh_name_of(BURGH_NAMES_OBSTACLE, i)),
                "\"");
    fwrite(text, 1, (size_t)(stpcpy(end, "]}") - text), stream);
}

static bool touches(const burgh_site *site, burgh_rect crop)
{
    return site->x + site->side > crop.x && site->y + site->side > crop.y;
}

/* Finds them by their centres, so that the cost follows the crop and not the city. */
static void write_buildings(FILE *stream, const burgh_city *city, const observation *seen)
{
    enum { REACH = 4 }; /* from an airport's centre to its far edge */
    const burgh_view *view = burgh_snapshot_view(seen->snapshot);
    burgh_rect crop = seen->crop;
    const char *joint = "";
    fputc('[', stream);
    for (int32_t y = crop.y > REACH ? crop.y - REACH : 0; y <= crop.y + crop.height && y < view->height; y++)
        for (int32_t x = crop.x > REACH ? crop.x - REACH : 0; x <= crop.x + crop.width && x < view->width;
             x++) {
            burgh_site site;
            if (view->cells[(size_t)y * view->width + x] & BURGH_CENTRE &&
                burgh_query(city, x, y, &site, sizeof site) == BURGH_OK && site.is_building &&
                touches(&site, crop)) {
                fputs(joint, stream);
                write_building(stream, &site);
                joint = ",";
            }
        }
    fputc(']', stream);
}

static int32_t count_values(int32_t tiles, int32_t scale)
{
    return (tiles + scale - 1) / scale;
}

static void write_layer(FILE *stream, const observation *seen)
{
    burgh_rect crop = seen->crop;
    int32_t scale = burgh_layer_scale(seen->layer), left = crop.x / scale, top = crop.y / scale;
    int32_t right = count_values(crop.x + crop.width, scale),
            bottom = count_values(crop.y + crop.height, scale);
    size_t columns = (size_t)count_values(burgh_snapshot_view(seen->snapshot)->width, scale);
    fprintf(stream, "{\"name\": \"%s\", \"x\": %d, \"y\": %d, \"scale\": %d, \"rows\": [",
            burgh_name_of(BURGH_NAMES_LAYER, seen->layer), (int)(left * scale), (int)(top * scale),
            (int)scale);
    for (int32_t y = top; y < bottom; y++) {
        char text[BURGH_MAX_SIDE * sizeof ",-32768"], *end = stpcpy(text, y > top ? ",[" : "[");
        for (int32_t x = left; x < right; x++) {
            end = add_number(end, seen->values[y * columns + x]);
            *end++ = x + 1 < right ? ',' : ']';
        }
        fwrite(text, 1, (size_t)(end - text), stream);
    }
    fputs("]}", stream);
}

static void write_map(FILE *stream, const observation *seen)
{
    /* By burgh_kind. */
    static const char letters[BURGH_KIND_COUNT + 1] = ".~,tp%w!f*#=+RCIHWFPDSAEN?";
    const burgh_view *view = burgh_snapshot_view(seen->snapshot);
    burgh_rect crop = seen->crop;
    char letter_of[BURGH_TILE_COUNT];
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++)
        letter_of[tile] = letters[burgh_tile_kind((uint16_t)tile)];
    for (int32_t y = 0; y < crop.height; y++) {
        const uint16_t *cells = view->cells + (size_t)(crop.y + y) * view->width + crop.x;
        char row[BURGH_MAX_SIDE];
        for (int32_t x = 0; x < crop.width; x++)
            row[x] = letter_of[cells[x] & BURGH_TILE_MASK];
        fputs(y ? "\",\"" : "[\"", stream);
        fwrite(row, 1, (size_t)crop.width, stream);
    }
    fputs("\"]", stream);
}

static bool gather(agent_request *request, observation *seen)
{
    const burgh_city *city = request->session->city;
    if ((seen->map || seen->buildings || seen->layer >= 0) && !(seen->snapshot = agent_look(request)))
        return false;
    if (seen->layer >= 0) {
        int32_t scale = burgh_layer_scale(seen->layer);
        size_t count =
            (size_t)count_values(burgh_width(city), scale) * count_values(burgh_height(city), scale);
        if (!(seen->values = malloc(count * sizeof *seen->values)))
            return lack_memory(request);
        burgh_read_layer(seen->snapshot, seen->layer, seen->values, count);
    }
    return true;
}

static void put_observation(agent_request *request, const observation *seen)
{
    burgh_city *city = request->session->city;
    agent_put(request, "statistics", burgh_statistics_json(city));
    agent_put_goal(request);
    put_events(request);
    if (seen->budget)
        agent_put(request, "budget", burgh_budget_json(city));
    if (seen->evaluation)
        agent_put(request, "evaluation", burgh_evaluation_json(city));
    if (seen->buildings)
        write_buildings(agent_put_key(request, "buildings"), city, seen);
    if (seen->values)
        write_layer(agent_put_key(request, "layer"), seen);
    if (seen->map)
        write_map(agent_put_key(request, "map"), seen);
}

bool agent_observe(agent_request *request)
{
    observation seen = {.layer = -1};
    bool is_ready = agent_get_flag(request, "budget", &seen.budget) &&
                    agent_get_flag(request, "evaluation", &seen.evaluation) &&
                    agent_get_flag(request, "buildings", &seen.buildings) &&
                    agent_get_flag(request, "map", &seen.map) && agent_get_layer(request, &seen.layer) &&
                    agent_get_crop(request, &seen.crop) && gather(request, &seen);
    if (is_ready)
        put_observation(request, &seen);
    free(seen.values);
    return is_ready;
}

bool agent_query(agent_request *request)
{
    const burgh_city *city = request->session->city;
    int64_t x = 0, y = 0;
    if (!agent_need(request, "x") || !agent_need(request, "y") ||
        !agent_get_number(request, "x", 0, burgh_width(city) - 1, &x) ||
        !agent_get_number(request, "y", 0, burgh_height(city) - 1, &y))
        return false;
    burgh_site site;
    burgh_query(city, (int32_t)x, (int32_t)y, &site, sizeof site);
    agent_put(request, "site", burgh_site_json(&site));
    return true;
}
