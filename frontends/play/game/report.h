/* What the window and the simulation tell each other.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_GAME_REPORT_H
#define PLAY_GAME_REPORT_H

#include "burgh-kit.h"

typedef enum { SPEED_PAUSED, SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_FLAT_OUT, SPEED_COUNT } game_speed;

enum { MOST_PREVIEW_EDITS = 16384, MOST_NEWS = 64 };

/* What the window wants, until it says otherwise. */
typedef struct {
    game_speed speed;
    bool mayor;
    bool has_plan, has_place;
    burgh_command plan; /* to preview */
    burgh_point place;  /* to query */
} simulation_wishes;

/* A command with what came of it, or would. */
typedef struct {
    burgh_command command;
    burgh_status status;
    burgh_result result;
} command_outcome;

typedef struct {
    /* How things stand. */
    burgh_progress progress;
    int64_t prices[BURGH_KIND_COUNT]; /* of terrain too; that of RUBBLE is the bulldozer's */
    bool has_preview, has_site;
    command_outcome preview;
    burgh_site site;
    uint64_t step;
    double fraction,
        phases_a_second; /* of the way to the next phase at `nanoseconds`; 0 if not by the clock */
    uint64_t nanoseconds;
    bool is_waiting; /* at a verdict or a replay's end, until it is told to pause */

    burgh_edit edits[MOST_PREVIEW_EDITS]; /* the preview's first */

    /* News: what has happened since the last report. */
    bool has_outcome, has_trouble;
    command_outcome outcome; /* of the latest order */
    burgh_error trouble;     /* from an autosave or the timeline */
    int event_count;
    burgh_event events[MOST_NEWS]; /* the latest of each sort */
} simulation_report;

/* Fills in how things stand, and answers the window's questions. */
void describe_game(simulation_report *report, burgh_game *game, const simulation_wishes *wishes);
void gather_events(simulation_report *report, burgh_city *city);
/* `to` gets how things stand, and keeps its own news along with what `from` gives up. */
void hand_on_report(simulation_report *to, simulation_report *from);
void forget_news(simulation_report *report);

/* Whether two events are of one sort, such as the same advice. */
bool is_same_news(const burgh_event *event, const burgh_event *other);
uint32_t count_preview_edits(const simulation_report *report);

#endif
