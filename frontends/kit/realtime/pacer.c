/* Spends a frame's budget on slices that shrink as the deadline nears.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/realtime.h"

#include <time.h>

enum {
    /* Cheap units say nothing of the next pass, so a slice is sized as if its units were this dear... */
    LEAST_ALLOWANCE_NANOSECONDS = 40000,
    /* ...or this many times dearer than any lately, on a machine so slow that this is more. */
    CAUTION = 4,
    /* A dear unit is forgotten by this share with each slice. */
    FORGETTING = 64,
};

uint64_t burgh_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static uint64_t read_clock(const burgh_pacer *pacer)
{
    return pacer->now ? pacer->now(pacer->user) : burgh_nanoseconds();
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static uint32_t units_that_fit(const burgh_pacer *pacer, uint64_t nanoseconds)
{
    if (pacer->unit_nanoseconds == 0)
        return 1;
    uint64_t units =
        nanoseconds / CAUTION / larger(pacer->unit_nanoseconds, LEAST_ALLOWANCE_NANOSECONDS / CAUTION);
    return units > UINT32_MAX ? UINT32_MAX : (uint32_t)larger(units, 1);
}

uint64_t burgh_step_within(burgh_pacer *pacer, burgh_city *city, uint64_t phases, uint64_t budget_nanoseconds)
{
    uint64_t start = read_clock(pacer), spent = 0, done = 0;
    while (done < phases) {
        uint32_t units = units_that_fit(pacer, budget_nanoseconds - spent);
        done += burgh_step_slice(city, phases - done, units);
        uint64_t took = read_clock(pacer) - start - spent;
        uint64_t remembered = pacer->unit_nanoseconds - pacer->unit_nanoseconds / FORGETTING;
        pacer->unit_nanoseconds = larger(remembered, took / units + 1);
        spent += took;
        if (spent >= budget_nanoseconds)
            break;
    }
    return done;
}
