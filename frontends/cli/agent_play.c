/* A bot's session, and the ops that move its game on.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <limits.h>
#include <stdlib.h>

#include "agent.h"

void agent_open(agent_session *session, const cli_arguments *arguments)
{
    *session = (agent_session){.arguments = arguments,
                               .options = cli_game_options(arguments),
                               .longest_step = (uint64_t)AGENT_MOST_YEARS * BURGH_PHASES_A_YEAR,
                               .record = cli_value(arguments, "record"),
                               .is_unrecorded = true,
                               .events = cli_allocate(AGENT_MOST_EVENTS, sizeof *session->events)};
    burgh_error error;
    session->game = cli_open_game(arguments, arguments->operands[0], &session->options, &error);
    if (!session->game)
        cli_die("%s", error.text);
    session->city = burgh_game_city(session->game);
}

void agent_close(agent_session *session)
{
    burgh_destroy_snapshot(session->snapshot);
    burgh_destroy_game(session->game);
    free(session->events);
}

void agent_collect_events(agent_session *session)
{
    while (burgh_poll_events(session->city, &session->events[session->end_event % AGENT_MOST_EVENTS], 1))
        if (++session->end_event - session->first_event > AGENT_MOST_EVENTS) {
            session->first_event++;
            session->missed_events++;
        }
    session->missed_events += burgh_dropped_events(session->city) - session->engine_drops;
    session->engine_drops = burgh_dropped_events(session->city);
}

static void note_play(agent_session *session)
{
    session->has_played = session->is_unrecorded = true;
    agent_collect_events(session);
}

static bool give_command(agent_request *request, bool is_real)
{
    agent_session *session = request->session;
    const char *text = "";
    burgh_command command;
    burgh_message why;
    if (!agent_need(request, "command") || !agent_get_text(request, "command", &text))
        return false;
    if (burgh_parse_command(text, &command, &why) != BURGH_OK)
        return burgh_fail(&request->error, NULL, 0, "%s", why.text);
    burgh_result result = {.at = {-1, -1}};
    burgh_status status = is_real ? burgh_game_apply(session->game, &command, &result)
                                  : burgh_preview(session->city, &command, &result, NULL, 0);
    if (status == BURGH_OK) {
        if (is_real)
            note_play(session);
        agent_put_number(request, "cost", result.cost);
        agent_put_number(request, "tiles", result.tiles);
        agent_put_number(request, "skipped", result.skipped);
        return true;
    }
    burgh_explain_refusal(&command, status, &result, &request->error);
    agent_refuse(request);
    agent_put(request, "refusal", json_string(burgh_status_text(status)));
    if (status == BURGH_NO_FUNDS)
        agent_put_number(request, "cost", result.cost);
    if (result.at.x != -1 || result.at.y != -1) {
        agent_put_number(request, "x", result.at.x);
        agent_put_number(request, "y", result.at.y);
    }
    return false;
}

bool agent_do(agent_request *request)
{
    return give_command(request, true);
}

bool agent_plan(agent_request *request)
{
    return give_command(request, false);
}

void agent_put_goal(agent_request *request)
{
    const char *verdict = cli_verdict_word(request->session->game);
    if (*verdict)
        agent_put(request, "goal", json_string(verdict));
}

static void put_time(agent_request *request)
{
    char date[BURGH_WORD_BYTES];
    uint64_t now = burgh_now(request->session->city);
    fprintf(agent_put_key(request, "date"), "\"%s\"", burgh_format_month(now, date));
    agent_put_number(request, "cycle", (int64_t)(now / BURGH_PHASES_A_CYCLE));
    agent_put_goal(request);
}

static bool read_length(agent_request *request, uint64_t *phases)
{
    uint64_t most = request->session->longest_step, room = cli_phases_left(request->session->city);
    bool is_chosen = false;
    *phases = BURGH_PHASES_A_CYCLE;
    for (size_t i = 0; cli_length_options[i].name; i++) {
        int64_t count = -1;
        if (!agent_get_number(request, cli_length_options[i].name, 0, (int64_t)(most / cli_length_units[i]),
                              &count))
            return false;
        if (count < 0)
            continue;
        if (is_chosen)
            return burgh_fail(&request->error, NULL, 0, "give only one of 'cycles', 'months' and 'years'");
        is_chosen = true;
        *phases = (uint64_t)count * cli_length_units[i];
    }
    return *phases <= room || burgh_fail(&request->error, NULL, 0, "that is past the end of the calendar");
}

bool agent_step(agent_request *request)
{
    agent_session *session = request->session;
    uint64_t phases;
    if (!read_length(request, &phases))
        return false;
    /* A cycle at a time, or the engine's queue of events could overflow. */
    for (; phases; phases -= BURGH_PHASES_A_CYCLE) {
        if (cli_is_interrupted())
            return burgh_fail(&request->error, NULL, 0, "interrupted");
        bool played = burgh_play(session->game, BURGH_PHASES_A_CYCLE, &request->error);
        note_play(session);
        if (!played)
            return false;
    }
    put_time(request);
    return true;
}

/* A string can hold the seeds that are too large for a JSON number. */
static bool read_seed(agent_request *request, burgh_game_options *options)
{
    const json_t *value = agent_member(request, "seed");
    options->has_seed |= value != NULL;
    if (json_is_string(value))
        return burgh_parse_seed("'seed'", json_string_value(value), &options->seed, &request->error);
    int64_t seed = 0;
    bool read = agent_get_number(request, "seed", 0, INT64_MAX, &seed);
    options->seed = value ? (uint64_t)seed : options->seed;
    return read;
}

bool agent_reset(agent_request *request)
{
    agent_session *session = request->session;
    burgh_game_options options = session->options;
    char filed[PATH_MAX];
    if (!read_seed(request, &options) || !agent_file_game(session, filed, sizeof filed, &request->error))
        return false;
    bool restarted = burgh_restart_game(session->game, &options, &request->error) &&
                     cli_give_commands(session->arguments, session->game, &options, NULL, &request->error);
    session->has_played = !restarted;
    session->is_unrecorded = true;
    session->first_event = session->end_event = session->missed_events = 0;
    session->engine_drops = burgh_dropped_events(session->city);
    if (!restarted)
        return false;
    put_time(request);
    if (*filed)
        agent_put(request, "recording", burgh_text_json(filed));
    return true;
}
