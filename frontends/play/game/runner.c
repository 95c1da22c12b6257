/* The simulation's thread: it obeys letters, steps the city by the clock, autosaves and reports.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/runner.h"

enum { LONGEST_SLEEP_MILLISECONDS = 1000 };

static const uint32_t phases_a_second[SPEED_COUNT] = {
    [SPEED_SLOW] = 16, [SPEED_NORMAL] = 48, [SPEED_FAST] = 256};

/* Nanoseconds: of stepping between looks at the mailbox, between reports when flat out, between autosaves. */
static const uint64_t SLICE = 2000000, REPORT_PERIOD = 16000000, AUTOSAVE_PERIOD = 60000000000;

static void note_play(simulation *running)
{
    running->is_unkept = running->is_unsaved = !running->is_replay;
}

static bool is_stepping(const simulation *running)
{
    return running->wishes.speed != SPEED_PAUSED && !running->report.is_waiting;
}

static bool is_flat_out(const simulation *running)
{
    return running->wishes.speed == SPEED_FLAT_OUT;
}

static uint32_t milliseconds_idle(const simulation *running)
{
    if (!is_stepping(running))
        return LONGEST_SLEEP_MILLISECONDS;
    if (running->phases_due || is_flat_out(running))
        return 0;
    double rest = 1 - burgh_clock_fraction(&running->clock);
    return 1 + (uint32_t)(rest * 1000 / phases_a_second[running->wishes.speed]);
}

static void wait_for_letter(simulation *running, letter *mail)
{
    uint32_t idle = milliseconds_idle(running);
    SDL_LockMutex(running->lock);
    if (idle && !running->inbox.is_new)
        SDL_CondWaitTimeout(running->changed, running->lock, idle);
    *mail = running->inbox;
    running->inbox.order_count = 0;
    running->inbox.is_new = running->inbox.is_last = false;
    SDL_CondBroadcast(running->changed);
    SDL_UnlockMutex(running->lock);
}

static void obey(simulation *running, const letter *mail)
{
    simulation_report *report = &running->report;
    if (mail->wishes.mayor != running->wishes.mayor)
        burgh_set_mayor(running->game, mail->wishes.mayor);
    running->wishes = mail->wishes;
    report->is_waiting &= mail->wishes.speed != SPEED_PAUSED;
    for (int i = 0; i < mail->order_count; i++) {
        command_outcome *outcome = &report->outcome;
        outcome->command = mail->orders[i];
        outcome->status = burgh_game_apply(running->game, &outcome->command, &outcome->result);
        report->has_outcome = true;
        if (outcome->status == BURGH_OK)
            note_play(running);
    }
}

/* Time that has passed counts at the rate that held meanwhile. A city too large to keep up slows down. */
static void read_clock(simulation *running)
{
    uint64_t now = burgh_nanoseconds();
    uint32_t rate = is_stepping(running) ? phases_a_second[running->wishes.speed] : 0, most = rate / 4;
    running->phases_due += burgh_advance_clock(&running->clock, now - running->clocked_at);
    running->phases_due = SDL_min(running->phases_due, most);
    running->clocked_at = now;
    burgh_set_clock_rate(&running->clock, rate, most);
    running->report.phases_a_second = rate;
    running->report.fraction = burgh_clock_fraction(&running->clock) + (double)running->phases_due;
    running->report.nanoseconds = now;
}

static void step_a_slice(simulation *running)
{
    burgh_game *game = running->game;
    burgh_city *city = burgh_game_city(game);
    simulation_report *report = &running->report;
    uint64_t end = running->is_replay ? burgh_describe_scenario(burgh_game_scenario(game))->end : UINT64_MAX;
    uint64_t deadline = burgh_nanoseconds() + SLICE;
    for (uint64_t now; is_stepping(running) && (now = burgh_nanoseconds()) < deadline;) {
        uint64_t due = is_flat_out(running) ? BURGH_PHASES_A_YEAR : running->phases_due;
        report->is_waiting = burgh_now(city) >= end;
        if (!due || report->is_waiting)
            return;
        int32_t verdict = burgh_game_progress(game)->verdict;
        uint64_t leeway = burgh_game_leeway(game), left = end - burgh_now(city);
        uint64_t phases = SDL_min(due, SDL_min(leeway, left));
        uint64_t done = burgh_step_within(&running->pacer, city, phases, deadline - now);
        running->phases_due -= SDL_min(done, running->phases_due);
        note_play(running);
        if (!burgh_catch_up(game, &report->trouble))
            report->has_trouble = report->is_waiting = true;
        report->is_waiting |= !running->is_replay && burgh_game_progress(game)->verdict != verdict;
        gather_events(report, city);
    }
}

bool keep_play(simulation *running, burgh_error *error)
{
    running->kept_at = burgh_nanoseconds();
    if (!running->is_unkept)
        return true;
    if (!write_autosave(&running->files, running->game, error))
        return false;
    running->is_unkept = running->is_unsaved = false;
    if (!write_recording(&running->files, running->game, &running->report.trouble))
        running->report.has_trouble = true;
    return true;
}

static void publish(simulation *running)
{
    describe_game(&running->report, running->game, &running->wishes);
    SDL_LockMutex(running->lock);
    hand_on_report(&running->outbox, &running->report);
    SDL_UnlockMutex(running->lock);
    burgh_publish(running->exchange, burgh_game_city(running->game));
}

int run_simulation(void *context)
{
    simulation *running = context;
    letter mail;
    uint64_t published_at = 0;
    do {
        wait_for_letter(running, &mail);
        obey(running, &mail);
        read_clock(running);
        step_a_slice(running);
        read_clock(running);
        uint64_t now = running->clocked_at;
        if (now - running->kept_at > AUTOSAVE_PERIOD && !keep_play(running, &running->report.trouble))
            running->report.has_trouble = true;
        if (mail.is_new || milliseconds_idle(running) || now - published_at > REPORT_PERIOD) {
            publish(running);
            published_at = now;
        }
    } while (!mail.is_last);
    return 0;
}
