/* What changes a city: time, commands and the mayor.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "bridge.h"
#include "burgh-kit/text.h"
#include "game/game.h"

enum { NANOSECONDS_A_MILLISECOND = 1000000, MOST_CATCH_UP_A_SECOND = 4 };

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t nanoseconds(double milliseconds)
{
    return milliseconds > 0 ? (uint64_t)(milliseconds * NANOSECONDS_A_MILLISECOND) : 0;
}

/* To the end of the scenario; 0 past it, or if there is none. */
static uint64_t phases_left(const web_city *self)
{
    uint64_t end = burgh_describe_scenario(burgh_game_scenario(self->game))->end, now = burgh_now(self->city);
    return end > now ? end - now : 0;
}

static void play(web_city *self, uint64_t phases)
{
    burgh_error error;
    if (!burgh_play(self->game, phases, &error))
        put_failure(error.text);
}

EXPORT(step, web_city *self, double years, double months, double cycles, double phases)
{
    phases += years * BURGH_PHASES_A_YEAR + months * BURGH_PHASES_A_MONTH + cycles * BURGH_PHASES_A_CYCLE;
    double last = (double)(BURGH_MAX_YEAR - BURGH_FIRST_YEAR) * BURGH_PHASES_A_YEAR;
    if (phases >= 0 && phases <= last - (double)burgh_now(self->city) && phases == (double)(uint64_t)phases)
        play(self, (uint64_t)phases);
    else
        put_failure("a length of time must be whole phases, not negative, and within the calendar");
}

EXPORT(finish, web_city *self)
{
    play(self, phases_left(self));
}

EXPORT(advance, web_city *self, double elapsed_milliseconds, uint32_t phases_a_second,
       double budget_milliseconds)
{
    burgh_set_clock_rate(&self->clock, phases_a_second, phases_a_second / MOST_CATCH_UP_A_SECOND + 1);
    uint64_t due = burgh_advance_clock(&self->clock, nanoseconds(elapsed_milliseconds));
    uint64_t left = phases_left(self), budget = nanoseconds(budget_milliseconds), start = burgh_nanoseconds();
    due = left ? lesser(due, left) : due;
    for (uint64_t spent = 0; due && spent <= budget; spent = burgh_nanoseconds() - start) {
        uint64_t stride = lesser(due, burgh_game_leeway(self->game));
        due -= burgh_step_within(&self->pacer, self->city, stride, budget - spent);
        burgh_error error;
        if (!burgh_catch_up(self->game, &error)) {
            put_failure(error.text);
            return;
        }
    }
    put_flag("ended", left && !phases_left(self));
}

EXPORT(command, web_city *self, const char *text, bool for_real)
{
    burgh_command command;
    burgh_message why;
    if (burgh_parse_command(text, &command, &why) != BURGH_OK) {
        put_failure(why.text);
        return;
    }
    burgh_result result = {.at = {-1, -1}};
    burgh_settle_game(self->game);
    burgh_status status = for_real ? burgh_game_apply(self->game, &command, &result)
                                   : burgh_preview(self->city, &command, &result, NULL, 0);
    put_flag("ok", status == BURGH_OK);
    put_number("cost", (double)result.cost);
    put_number("tiles", result.tiles);
    put_number("skipped", result.skipped);
    put_text("reason", status == BURGH_OK ? NULL : burgh_status_text(status));
    put_place("at", result.at);
    if (for_real && status != BURGH_OK) {
        burgh_error error;
        burgh_explain_refusal(&command, status, &result, &error);
        put_failure(error.text);
    }
}

EXPORT(set_mayor, web_city *self, bool in_office)
{
    burgh_set_mayor(self->game, in_office);
}
