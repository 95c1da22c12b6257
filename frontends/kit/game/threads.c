/* OpenMP's threads, lent to a city.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/threads.h"

#ifdef _OPENMP
#include <omp.h>

enum { UNIT_SIDE = 128 }; /* tiles: see burgh_step_slice */

static void run_tasks(void *user, burgh_task task, void *context, uint32_t count)
{
    (void)user;
#pragma omp parallel for num_threads(count) schedule(static, 1)
    for (uint32_t index = 0; index < count; index++)
        task(context, index);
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
