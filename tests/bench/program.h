/* A folder of cities, for benchmarks that run the burgh program named by $BURGH.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_BENCH_PROGRAM_H
#define BURGH_TESTS_BENCH_PROGRAM_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline void insist(bool succeeded, const char *what)
{
    if (!succeeded) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static inline void run_shell(const char *line)
{
    insist(system(line) == 0, line);
}

/* Moves into a new folder, with grown cities of 16x16, 120x100 and 960x800 tiles. */
static inline void enter_city_folder(char *name_template)
{
    insist(getenv("BURGH"), "BURGH must name the program");
    insist(mkdtemp(name_template) && chdir(name_template) == 0, name_template);
    run_shell("exec >/dev/null && \"$BURGH\" new 16x16.burgh --size 16x16 --terrain flat &&"
              "\"$BURGH\" new 120x100.burgh && for city in *.burgh; do"
              " \"$BURGH\" run $city --mayor --years 40 --do 'disasters off' --save $city || exit; done &&"
              "\"$BURGH\" convert 120x100.burgh 960x800.burgh --repeat 8x8");
}

static inline void remove_city_folder(const char *name)
{
    run_shell("rm -f ./*.burgh ./*.csv");
    insist(chdir("..") == 0 && rmdir(name) == 0, name);
}

#endif
