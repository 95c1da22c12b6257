/* The figures of a run over time, and their charts.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_TRENDS_H
#define BURGH_PICTURES_TRENDS_H

#include <stdio.h>

#include "burgh.h"

enum { TREND_COUNT = 10, MOST_SAMPLES = 1024 };

/* Zero it to begin. */
typedef struct {
    double years[MOST_SAMPLES];
    double values[TREND_COUNT][MOST_SAMPLES];
    uint32_t count;
    uint64_t offered; /* samples, of which one in 2^halvings is kept */
    int halvings;
    bool last_is_extra; /* the latest sample is always held, until the next replaces it */
} run_trends;

void burgh_sample_trends(run_trends *trends, const burgh_statistics *now);
/* Cards with the latest figures and how they have changed. */
void burgh_write_figures(FILE *stream, const run_trends *trends);
void burgh_write_trends(FILE *stream, const run_trends *trends);

#endif
