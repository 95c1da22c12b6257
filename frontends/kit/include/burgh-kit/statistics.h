/* The columns of statistics, as CSV files, JSON and goals name them. Safe on any thread.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_STATISTICS_H
#define BURGH_KIT_STATISTICS_H

#include "burgh-kit/text.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

typedef struct {
    const char *name;
    const char *help;
    int32_t is_number; /* 0 for the date and the hash */
} burgh_column;

/* Columns are numbered from 0; returns NULL past the last. */
const burgh_column *burgh_describe_column(int32_t column);
/* The column of numbers that a word names. */
bool burgh_parse_column(const char *text, int32_t *column, burgh_error *error);
/* The step for the date, and 0 for the hash. */
int64_t burgh_column_value(const burgh_statistics *statistics, int32_t column);

/* One value as a CSV file has it. Returns `text`. */
char *burgh_format_column(const burgh_statistics *statistics, uint64_t hash, int32_t column,
                          char text[BURGH_WORD_BYTES]);

enum { BURGH_ROW_BYTES = 1024 };

/* All columns' names, or values, with commas between them and no line end. These return `text`. */
char *burgh_format_header(char text[BURGH_ROW_BYTES]);
char *burgh_format_row(const burgh_statistics *statistics, uint64_t hash, char text[BURGH_ROW_BYTES]);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
