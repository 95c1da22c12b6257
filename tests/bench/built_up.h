/* A built-up city of any size for benchmarks, grown by the mayor.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_BENCH_BUILT_UP_H
#define BURGH_TESTS_BENCH_BUILT_UP_H

#include <stdio.h>
#include <stdlib.h>

#include "burgh-kit/mayor.h"

static inline void require(burgh_status status)
{
    if (status != BURGH_OK) {
        fprintf(stderr, "the benchmark failed: %s\n", burgh_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static inline burgh_status obey_mayor(void *city, const burgh_command *command)
{
    return burgh_apply(city, command, NULL);
}

/* Sixty years with no want of money, on flat land; then `copies` x `copies` of that. */
static inline burgh_city *built_up_city(int width, int height, int copies)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = BURGH_TERRAIN_FLAT;
    burgh_city *city = NULL, *repeated = NULL;
    burgh_mayor *mayor = NULL;
    require(burgh_create(&config, &city));
    require(burgh_do(city, "funds 100000000", NULL));
    require(burgh_do(city, "disasters off", NULL));
    require(burgh_create_mayor(city, &mayor));
    for (int month = 0; month < 60 * 12; month++) {
        burgh_take_mayor_turn(mayor, obey_mayor, city);
        burgh_step(city, BURGH_PHASES_A_MONTH);
    }
    burgh_destroy_mayor(mayor);
    require(burgh_repeat(city, copies, copies, &repeated));
    burgh_destroy(city);
    burgh_step(repeated, 2 * BURGH_PHASES_A_MONTH);
    return repeated;
}

#endif
