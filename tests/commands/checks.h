/* What the tests of commands share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_COMMANDS_CHECKS_H
#define BURGH_TESTS_COMMANDS_CHECKS_H

#include "core/city.h"
#include "support/testing.h"

typedef struct {
    burgh_status status;
    burgh_result result;
} outcome;

/* Previews a command and applies it. Fails the test unless the two agree, the edits are exactly what changed
 * on the map, the funds moved by the cost, and a refusal changed nothing. */
outcome checked_apply(burgh_city *city, const burgh_command *command);
/* The same, written as for printf. */
__attribute__((format(printf, 2, 3))) outcome checked_do(burgh_city *city, const char *format, ...);

void expect_cost(burgh_city *city, const char *text, int64_t cost);
void expect_refusal(burgh_city *city, const char *text, burgh_status status, int x, int y);

static inline int tile_number(const burgh_city *city, int x, int y)
{
    return tile_of(tile_at(city, x, y));
}

/* The map without power, row by row. The caller frees it. */
uint16_t *copy_map(const burgh_city *city);
bool map_equals(const burgh_city *city, const uint16_t *cells);

/* Any well-formed command, with its points near one another and now and then off the map. */
burgh_command random_command(uint64_t *luck, int width, int height);

/* Counts what is allocated, and fails on demand. Its memory is at odd addresses. */
typedef struct {
    int live;
    bool fails;
} test_heap;

burgh_config config_on_heap(test_heap *heap, int width, int height, burgh_terrain terrain);

#endif
