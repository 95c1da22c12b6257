/* The clock that benchmarks read.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_BENCH_TIMING_H
#define BURGH_TESTS_BENCH_TIMING_H

#include <time.h>

static inline double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The least time that one call of `work` takes, over rounds of calls that last `seconds` in all. The
 * least is the figure that other programs on the machine disturb least. */
static inline double best_seconds(void (*work)(void *context), void *context, double seconds)
{
    enum { ROUNDS = 10 };
    double best = 1e30, end = seconds_now() + seconds;
    for (long calls = 1;;) {
        double start = seconds_now();
        for (long call = 0; call < calls; call++)
            work(context);
        double stop = seconds_now();
        if (stop - start < seconds / ROUNDS / 2)
            calls *= 2;
        else if ((stop - start) / (double)calls < best)
            best = (stop - start) / (double)calls;
        if (stop > end && best < 1e30)
            return best;
    }
}

#endif
