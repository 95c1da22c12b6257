/* How well a 2 ms frame budget holds on a built-up 1024 x 1024 map.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <time.h>

#include "built_up.h"
#include "burgh-kit/realtime.h"

enum { FRAMES = 500, BUDGET_NANOSECONDS = 2000000, FRAMES_A_QUAKE = 50 };

/* The thread's own time, which other programs on the machine do not add to. */
static uint64_t processor_nanoseconds(void *user)
{
    (void)user;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static uint64_t wall_nanoseconds(void *user)
{
    (void)user;
    return burgh_nanoseconds();
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A frame with a command pays for it, and for the rest of the phase before it, out of its budget. */
static void measure(const burgh_city *start, bool quakes, uint64_t (*now)(void *user))
{
    burgh_city *city = NULL;
    require(burgh_clone(start, &city));
    burgh_pacer pacer = {.now = now};
    double milliseconds[FRAMES];
    int within = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        uint64_t began = now(NULL);
        if (quakes && frame % FRAMES_A_QUAKE == 0)
            require(burgh_do(city, "disaster earthquake", NULL));
        uint64_t spent = now(NULL) - began;
        burgh_step_within(&pacer, city, UINT64_MAX,
                          spent < BUDGET_NANOSECONDS ? BUDGET_NANOSECONDS - spent : 0);
        milliseconds[frame] = (double)(now(NULL) - began) * 1e-6;
        within += milliseconds[frame] <= 2.5;
    }
    qsort(milliseconds, FRAMES, sizeof *milliseconds, compare_times);
    printf("%-12s %-10s %8.3f %8.3f %8.3f %12.1f%% %15.1f\n", quakes ? "earthquakes" : "calm",
           now == wall_nanoseconds ? "wall" : "processor", milliseconds[FRAMES / 2],
           milliseconds[FRAMES * 99 / 100], milliseconds[FRAMES - 1], 100.0 * within / FRAMES,
           (double)(burgh_now(city) - burgh_now(start)) / FRAMES);
    burgh_destroy(city);
}

int main(void)
{
    burgh_city *city = built_up_city(128, 128, 8);
    burgh_statistics figures;
    burgh_get_statistics(city, &figures, sizeof figures);
    printf("1024x1024, %lld people; milliseconds a frame, with a budget of 2\n",
           (long long)figures.population);
    printf("%-12s %-10s %8s %8s %8s %13s %15s\n", "", "clock", "median", "99th", "worst", "within 2.5",
           "phases a frame");
    for (int quakes = 0; quakes < 2; quakes++) {
        measure(city, quakes, wall_nanoseconds);
        measure(city, quakes, processor_nanoseconds);
    }
    burgh_destroy(city);
    return 0;
}
