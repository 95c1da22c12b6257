/* Times sweeps of short and long runs on one thread and on two, from start-up to the closing table.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "program.h"
#include "timing.h"

enum { ROUNDS = 3, SETTINGS = 2 };

static const struct {
    const char *city, *options;
    int seeds;
} sweeps[] = {
    {"16x16", "--cycles 1 --vary tax=5,9", 30000},
    {"120x100", "--cycles 1 --vary tax=5,9", 8000},
    {"120x100", "--years 1 --vary crime-base=100,128", 1000},
    {"120x100", "--years 100 --vary tax=5,9", 10},
    {"120x100", "--years 10 --mayor --vary tax=5,9", 30},
    {"960x800", "--years 5 --vary tax=5,9", 5},
};

static double time_sweep(size_t sweep, int threads)
{
    char line[256];
    snprintf(line, sizeof line,
             "exec \"$BURGH\" sweep %s.burgh %s --seeds 1..%d --threads %d -o rows.csv >/dev/null 2>&1",
             sweeps[sweep].city, sweeps[sweep].options, sweeps[sweep].seeds, threads);
    unlink("rows.csv");
    double start = seconds_now();
    run_shell(line);
    return seconds_now() - start;
}

int main(void)
{
    char folder[] = "/tmp/burgh-sweeps-XXXXXX";
    enter_city_folder(folder);
    printf("%-46s%12s%12s%8s\n", "runs a second", "1 thread", "2 threads", "gain");
    for (size_t i = 0; i < sizeof sweeps / sizeof *sweeps; i++) {
        double one = INFINITY, two = INFINITY, runs = SETTINGS * sweeps[i].seeds;
        for (int round = 0; round < ROUNDS; round++) {
            one = fmin(one, time_sweep(i, 1));
            two = fmin(two, time_sweep(i, 2));
        }
        printf("%-9s%-37s%12.0f%12.0f%7.2fx\n", sweeps[i].city, sweeps[i].options, runs / one, runs / two,
               one / two);
    }
    remove_city_folder(folder);
    return 0;
}
