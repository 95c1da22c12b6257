/* The events of a run, boiled down to a table that a person would read.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_CHRONICLE_H
#define BURGH_PICTURES_CHRONICLE_H

#include <stdio.h>

#include "burgh.h"

enum { MOST_ENTRIES = 200 };

/* An event, and its repeats. */
typedef struct {
    burgh_event first;
    uint64_t last_step, count;
} chronicle_entry;

/* Zero it to begin. */
typedef struct {
    chronicle_entry entries[MOST_ENTRIES];
    int count;
    uint64_t left_out;
} run_chronicle;

void burgh_chronicle_event(run_chronicle *chronicle, const burgh_event *event);
void burgh_write_chronicle(FILE *stream, const run_chronicle *chronicle);

#endif
