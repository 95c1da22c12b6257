/* OpenMP's threads, lent to a city.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/threads.h"

#ifdef _OPENMP
#include <math.h>
#include <omp.h>

enum { UNIT_SIDE = 128 }; /* tiles: see burgh_step_slice */

/* When other programs take a core, every pass waits for the thread that lost it, and threads cost far more
 * than they save. So the stepping thread keeps an account of the time that they have saved, and when that
 * runs out, works alone for many times as long as they lost. All in seconds. */
static const double MOST_CREDIT = 0.05, MOST_DEBT = 0.003, REST_FOR_EACH_SECOND_LOST = 10, LONGEST_REST = 0.1;
static _Thread_local double credit, alone_until;

static void run_tasks(void *user, burgh_task task, void *context, uint32_t count)
{
    (void)user;
    double began = omp_get_wtime(), own_share = 0;
    if (began < alone_until) {
        for (uint32_t index = 0; index < count; index++)
            task(context, index);
        return;
    }
#pragma omp parallel for num_threads(count) schedule(static, 1)
    for (uint32_t index = 0; index < count; index++) {
        double start = index == 0 ? omp_get_wtime() : 0;
        task(context, index);
        if (index == 0)
            own_share = omp_get_wtime() - start;
    }
    double ended = omp_get_wtime();
    credit = fmin(credit + own_share * count - (ended - began), MOST_CREDIT);
    if (credit < -MOST_DEBT) {
        alone_until = ended + fmin(-credit * REST_FOR_EACH_SECOND_LOST, LONGEST_REST);
        credit = 0;
    }
}

uint32_t burgh_default_threads(void)
{
    int threads = omp_get_max_threads();
    return threads < BURGH_MAX_THREADS ? (uint32_t)threads : BURGH_MAX_THREADS;
}

void burgh_use_threads(burgh_city *city, uint32_t threads)
{
    /* One unit of work has nothing to share out, and even to ask may start OpenMP's runtime. */
    if (burgh_width(city) <= UNIT_SIDE && burgh_height(city) <= UNIT_SIDE)
        threads = 1;
    threads = !threads ? burgh_default_threads() : threads < BURGH_MAX_THREADS ? threads : BURGH_MAX_THREADS;
    burgh_set_workers(city, threads > 1 ? &(burgh_workers){.run = run_tasks, .threads = threads} : NULL);
}

#else

uint32_t burgh_default_threads(void)
{
    return 1;
}

void burgh_use_threads(burgh_city *city, uint32_t threads)
{
    (void)threads;
    burgh_set_workers(city, NULL);
}

#endif
