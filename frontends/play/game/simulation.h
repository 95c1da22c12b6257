/* Runs a game on a thread of its own. The window sends it wishes and orders, and gets back snapshots and
 * reports: it never touches a running city, and never waits for a step. All calls are the window's.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_GAME_SIMULATION_H
#define PLAY_GAME_SIMULATION_H

#include "game/report.h"

typedef struct simulation simulation;

/* Takes the game, even if it fails, and starts paused. A replay stops at its end, and writes no files. */
simulation *start_simulation(burgh_game *game, bool is_replay, burgh_error *error);
void destroy_simulation(simulation *running);

void send_wishes(simulation *running, const simulation_wishes *wishes);
void send_order(simulation *running, const burgh_command *command);
/* The newest snapshot, valid until the next call, and a report that is at least as new. */
const burgh_snapshot *receive_report(simulation *running, simulation_report *report);

/* These finish all orders and stop the thread while they work. */

/* Writes the autosave and the recording, if anything has happened since they were written. It fails only
 * if play is left unsaved: a recording that fails is trouble in the next report. */
bool keep_simulation(simulation *running, burgh_error *error);
bool save_simulation(simulation *running, const char *path, uint32_t *lost, burgh_error *error);
/* The city as it stands, with no timeline or goal. The caller releases it. */
burgh_scenario *copy_simulation(simulation *running, burgh_error *error);

#endif
