/* What all Check suites share: main, and cities to test on. It uses only the public API.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTING_H
#define BURGH_TESTING_H

#include <check.h>

#include "burgh.h"

/* Each test file defines one of these, and so adds its tests to the program that it is linked into. */
#define TESTS(name)                                                                                          \
    static void add_##name(TCase *tests);                                                                    \
    __attribute__((constructor)) static void register_##name(void)                                           \
    {                                                                                                        \
        register_tests(#name, add_##name);                                                                   \
    }                                                                                                        \
    static void add_##name(TCase *tests)

void register_tests(const char *name, void (*add)(TCase *tests));

/* Bare ground under the standard rules, with a million in funds and disasters off. */
burgh_city *flat_city(int width, int height);
/* A flat city with a powered street plan of zones and services, repeated to fill it. Not yet stepped. */
burgh_city *planned_city(int width, int height, uint64_t seed);
/* Applies a command, written as for printf, and fails the test if it is refused. */
__attribute__((format(printf, 2, 3))) void must_do(burgh_city *city, const char *format, ...);
burgh_statistics statistics_of(const burgh_city *city);
void step_cycles(burgh_city *city, int cycles);
/* Takes all waiting events, and counts those of one kind. */
int count_events(burgh_city *city, burgh_event_kind kind);

/* A whole file, which the caller frees; NULL if it cannot be read. */
void *read_whole_file(const char *path, size_t *size);
/* The 32 files of an installed micropolis-data, by number or by name ("kobe.cty", "snro.111"). Add the
 * tests that use them only if they are installed. */
enum { STOCK_CITY_COUNT = 32 };
bool have_stock_cities(void);
const char *stock_city_name(int number);
const char *stock_city_path(const char *name); /* valid until the next call */
burgh_city *stock_city(const char *name);

/* A seeded stream for property tests: 0 to count - 1. */
int random_below(uint64_t *state, int count);

#endif
