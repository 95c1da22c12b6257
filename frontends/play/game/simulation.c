/* The window's side of a simulation: it starts and stops the thread, and uses the mailbox.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/simulation.h"

#include <stdlib.h>
#include <string.h>

#include "common.h"
#include "game/runner.h"

static void post_and_unlock(simulation *running)
{
    running->inbox.is_new = true;
    SDL_CondBroadcast(running->changed);
    SDL_UnlockMutex(running->lock);
}

static bool resume(simulation *running, burgh_error *error)
{
    running->clocked_at = burgh_nanoseconds();
    running->inbox.is_new = true;
    running->thread = SDL_CreateThread(run_simulation, "simulation", running);
    return running->thread || burgh_fail(error, NULL, 0, "%s", SDL_GetError());
}

static void halt(simulation *running)
{
    if (!running->thread)
        return;
    SDL_LockMutex(running->lock);
    running->inbox.is_last = true;
    post_and_unlock(running);
    SDL_WaitThread(running->thread, NULL);
    running->thread = NULL;
}

simulation *start_simulation(burgh_game *game, bool is_replay, burgh_error *error)
{
    burgh_city *city = burgh_game_city(game);
    simulation *running = calloc(1, sizeof *running);
    if (!running) {
        burgh_destroy_game(game);
        return fail_for_memory(error);
    }
    running->game = game;
    running->is_replay = is_replay;
    running->kept_at = burgh_nanoseconds();
    running->lock = SDL_CreateMutex();
    running->changed = SDL_CreateCond();
    burgh_start_clock(&running->clock, 0, 0);
    burgh_use_threads(city, SDL_max(burgh_default_threads(), 2) - 1); /* one core is the window's */
    describe_game(&running->outbox, game, &running->wishes);
    if (!running->lock || !running->changed || burgh_create_exchange(city, &running->exchange) != BURGH_OK)
        fail_for_memory(error);
    else if (resume(running, error))
        return running;
    destroy_simulation(running);
    return NULL;
}

void destroy_simulation(simulation *running)
{
    if (!running)
        return;
    halt(running);
    burgh_destroy_exchange(running->exchange);
    burgh_destroy_game(running->game);
    SDL_DestroyCond(running->changed);
    SDL_DestroyMutex(running->lock);
    free(running);
}

static bool are_same_wishes(const simulation_wishes *one, const simulation_wishes *other)
{
    return one->speed == other->speed && one->mayor == other->mayor && one->has_plan == other->has_plan &&
           one->has_place == other->has_place && memcmp(&one->plan, &other->plan, sizeof one->plan) == 0 &&
           memcmp(&one->place, &other->place, sizeof one->place) == 0;
}

void send_wishes(simulation *running, const simulation_wishes *wishes)
{
    SDL_LockMutex(running->lock);
    if (are_same_wishes(&running->inbox.wishes, wishes)) {
        SDL_UnlockMutex(running->lock);
        return;
    }
    running->inbox.wishes = *wishes;
    post_and_unlock(running);
}

void send_order(simulation *running, const burgh_command *command)
{
    SDL_LockMutex(running->lock);
    while (running->thread && running->inbox.order_count == MOST_ORDERS)
        SDL_CondWait(running->changed, running->lock);
    if (running->thread)
        running->inbox.orders[running->inbox.order_count++] = *command;
    post_and_unlock(running);
}

const burgh_snapshot *receive_report(simulation *running, simulation_report *report)
{
    const burgh_snapshot *snapshot = burgh_latest(running->exchange);
    forget_news(report);
    SDL_LockMutex(running->lock);
    hand_on_report(report, &running->outbox);
    SDL_UnlockMutex(running->lock);
    return snapshot;
}

bool keep_simulation(simulation *running, burgh_error *error)
{
    halt(running);
    bool kept = keep_play(running, error) || !running->is_unsaved;
    return resume(running, error) && kept;
}

bool save_simulation(simulation *running, const char *path, uint32_t *lost, burgh_error *error)
{
    halt(running);
    bool saved = save_game(running->game, path, lost, error);
    if (saved && has_extension(path, ".burgh")) {
        yield_file(&running->files, path);
        running->is_unsaved = false;
    }
    return resume(running, error) && saved;
}

burgh_scenario *copy_simulation(simulation *running, burgh_error *error)
{
    halt(running);
    burgh_scenario *copy = scenario_of_city(burgh_game_city(running->game), error);
    resume(running, NULL);
    return copy;
}
