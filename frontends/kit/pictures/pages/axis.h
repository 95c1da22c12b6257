/* The axes of charts: round ends, round ticks and short labels.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_AXIS_H
#define BURGH_PICTURES_AXIS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    double least, most; /* least > most until a value is included */
    double step;        /* between ticks, which fall on its multiples */
    int from, to;       /* where `least` and `most` lie in the drawing */
} chart_axis;

chart_axis burgh_new_axis(int from, int to);
/* Widens the axis to hold those of the values that are finite. `values` may be NULL. */
void burgh_include_values(chart_axis *axis, const double *values, uint32_t count);
/* Each chooses the step. The first also widens the axis to whole steps, and to zero unless that is far. */
void burgh_round_axis(chart_axis *axis);
void burgh_step_axis(chart_axis *axis, bool is_years);
/* Ticks count from 0; false past the last. */
bool burgh_axis_tick(const chart_axis *axis, int tick, double *value);
int burgh_axis_place(const chart_axis *axis, double value);
/* "250", "0.5", "12k" or "1.25M", whatever the locale. */
void burgh_write_tick(FILE *stream, const chart_axis *axis, double value);
/* "1903", or "Jul 1903" on an axis of a few years. */
void burgh_write_year_tick(FILE *stream, const chart_axis *axis, double value);

#endif
