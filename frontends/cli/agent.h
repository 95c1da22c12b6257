/* A game that a bot plays through lines of JSON.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CLI_AGENT_H
#define BURGH_CLI_AGENT_H

#include <jansson.h>

#include "cli.h"

enum { AGENT_LINE_BYTES = 1 << 16, AGENT_MOST_EVENTS = 10000, AGENT_MOST_YEARS = 10000 };

typedef struct {
    const cli_arguments *arguments;
    burgh_game_options options;
    burgh_game *game;
    burgh_city *city;
    burgh_snapshot *snapshot; /* NULL until one is needed */
    uint64_t longest_step;    /* phases */
    const char *record;       /* NULL unless there is a --record */
    bool has_played;          /* since the last reset */
    bool is_unrecorded;       /* the recording's file is behind the game */
    uint64_t games_filed;
    burgh_event *events; /* a ring of AGENT_MOST_EVENTS, not yet observed */
    uint64_t first_event, end_event;
    uint64_t missed_events, engine_drops; /* since the last observation; the engine's total when last asked */
} agent_session;

/* Opens the CITY of `arguments`, which must outlive the session. Exits if it cannot. */
void agent_open(agent_session *session, const cli_arguments *arguments);
void agent_close(agent_session *session);
/* Writes one line of reply to any line at all. A `length` over AGENT_LINE_BYTES is refused unread. */
void agent_answer(agent_session *session, const char *line, size_t length, FILE *replies);
/* Brings the file of --record up to date, if there is one. */
bool agent_write_recording(agent_session *session, burgh_error *error);

/* ---- For the ops ---- */

typedef struct {
    agent_session *session;
    json_t *members;
    FILE *replies;
    bool has_begun;
    burgh_error error;
} agent_request;

/* An op checks all that can fail, then puts the members of its reply; the first begins it with "ok": true.
 * Or it fills the error and returns false. */
bool agent_do(agent_request *request);
bool agent_plan(agent_request *request);
bool agent_step(agent_request *request);
bool agent_reset(agent_request *request);
bool agent_observe(agent_request *request);
bool agent_query(agent_request *request);
bool agent_render(agent_request *request);
bool agent_save(agent_request *request);

/* Each leaves its value as it was if the member is absent or null, and fails if it is of the wrong kind. */
bool agent_get_number(agent_request *request, const char *key, int64_t least, int64_t most, int64_t *number);
bool agent_get_text(agent_request *request, const char *key, const char **text);
bool agent_get_flag(agent_request *request, const char *key, bool *flag);
bool agent_get_layer(agent_request *request, int32_t *layer);
/* Cut to the map's edges; by default, all of it. */
bool agent_get_crop(agent_request *request, burgh_rect *crop);
/* NULL if the member is absent or null. */
json_t *agent_member(const agent_request *request, const char *key);
/* Fails if it is. */
bool agent_need(agent_request *request, const char *key);

/* Begins the reply with "ok": false and the error, for an op that has members to add to that. */
void agent_refuse(agent_request *request);
/* Writes a member's key, and returns the stream for its value. */
FILE *agent_put_key(agent_request *request, const char *key);
void agent_put_number(agent_request *request, const char *key, int64_t number);
/* Writes a value, and releases it. */
void agent_write_json(FILE *stream, json_t *value);
void agent_put(agent_request *request, const char *key, json_t *value);
/* The verdict, if the game has a goal. */
void agent_put_goal(agent_request *request);

/* Moves the city's events into the session's ring. */
void agent_collect_events(agent_session *session);
/* The city as it is now; NULL, with the error filled, without memory. */
const burgh_snapshot *agent_look(agent_request *request);
/* Before a reset: writes the game so far under a numbered name, which goes in `path`, or else "". */
bool agent_file_game(agent_session *session, char *path, size_t size, burgh_error *error);

#endif
