/* The fixed-step clock. It counts in billionths of a tick, so no rate ever rounds.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh.h"

#define BILLION UINT64_C(1000000000)

void burgh_start_clock(burgh_clock *clock, uint32_t ticks_a_second, uint32_t most_ticks)
{
    *clock = (burgh_clock){0, ticks_a_second, most_ticks};
}

void burgh_set_clock_rate(burgh_clock *clock, uint32_t ticks_a_second, uint32_t most_ticks)
{
    *clock = (burgh_clock){clock->remainder, ticks_a_second, most_ticks};
}

uint32_t burgh_advance_clock(burgh_clock *clock, uint64_t elapsed_nanoseconds)
{
    /* Whole seconds are taken apart, and cut to more than any cap, so that no product overflows. */
    uint64_t seconds = elapsed_nanoseconds / BILLION;
    uint64_t rest = elapsed_nanoseconds % BILLION * clock->ticks_a_second + clock->remainder;
    uint64_t ticks = (seconds < UINT32_MAX ? seconds : UINT32_MAX) * clock->ticks_a_second + rest / BILLION;
    clock->remainder = rest % BILLION;
    return ticks < clock->most_ticks ? (uint32_t)ticks : clock->most_ticks;
}

double burgh_clock_fraction(const burgh_clock *clock)
{
    return (double)clock->remainder / (double)BILLION;
}
