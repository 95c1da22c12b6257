/* What the simulation's thread and its owner share, and what belongs to the thread.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_GAME_RUNNER_H
#define PLAY_GAME_RUNNER_H

#include <SDL.h>

#include "game/archive.h"
#include "game/simulation.h"

enum { MOST_ORDERS = 64 };

typedef struct {
    simulation_wishes wishes;
    burgh_command orders[MOST_ORDERS];
    int order_count;
    bool is_new, is_last;
} letter;

struct simulation {
    SDL_Thread *thread;
    burgh_exchange *exchange;

    /* Under the lock. */
    SDL_mutex *lock;
    SDL_cond *changed;
    letter inbox;
    simulation_report outbox;

    /* The thread's, while there is one. */
    burgh_game *game;
    bool is_replay;
    simulation_wishes wishes;
    simulation_report report;
    burgh_clock clock;
    burgh_pacer pacer;
    uint64_t phases_due, clocked_at;
    archive files;
    bool is_unkept, is_unsaved; /* there is play that the archive lacks; that every file lacks */
    uint64_t kept_at;
};

/* The thread: it runs until it has dealt with a letter marked as the last. */
int run_simulation(void *context);
/* Writes the archive if it lacks any play. For the thread, or for its owner while there is none. */
bool keep_play(simulation *running, burgh_error *error);

#endif
