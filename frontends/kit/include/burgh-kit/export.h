/* Cities out: saves, classic files, JSON, CSV and comparisons. These follow the engine's rule on threads.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_EXPORT_H
#define BURGH_KIT_EXPORT_H

#include <stdio.h>

#include "burgh-kit/error.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

typedef enum {
    BURGH_FILE_NATIVE = 0, /* .burgh: a native save, gzip-compressed */
    BURGH_FILE_CLASSIC = 1,
    BURGH_FILE_JSON = 2, /* the whole state, which cannot be read back */
} burgh_file_format;

/* The format that `name` gives ("burgh", "cty" or "json") or, if that is NULL, the path's extension. With
 * neither it is native. */
bool burgh_choose_format(const char *path, const char *name, burgh_file_format *format, burgh_error *error);
/* Whether the format can hold the city, and the path be written. Changes nothing. */
bool burgh_check_save(const burgh_city *city, const char *path, burgh_file_format format, burgh_error *error);
/* Writes it whole or not at all. `lost`, which may be NULL, gets the BURGH_LOST_ bits. */
bool burgh_save_city(burgh_city *city, const char *path, burgh_file_format format, uint32_t *lost,
                     burgh_error *error);
/* An English phrase for one BURGH_LOST_ bit; NULL for any other number. */
const char *burgh_describe_loss(uint32_t bit);

/* Writes one cell of CSV, quoted if need be, in valid UTF-8, and never as a spreadsheet's formula. */
void burgh_write_csv_text(FILE *stream, const char *text);

/* Writes a layer as CSV at its own resolution: a line a row, north first. Fails only without memory. */
bool burgh_write_layer_csv(FILE *stream, const burgh_city *city, burgh_layer layer, burgh_error *error);

/* New references to Jansson's values; NULL without memory. */
struct json_t;
/* Bytes that are not UTF-8 are read as Latin-1. */
struct json_t *burgh_text_json(const char *text);
/* Every column of statistics, with the name, width and height. */
struct json_t *burgh_statistics_json(burgh_city *city);
struct json_t *burgh_budget_json(const burgh_city *city);
struct json_t *burgh_evaluation_json(const burgh_city *city);
struct json_t *burgh_site_json(const burgh_site *site);
struct json_t *burgh_event_json(const burgh_event *event);

enum { BURGH_DIFFERENCE_EXAMPLES = 10 };

/* A rule or a field of the state in which two cities differ. */
typedef struct {
    const char *name;
    int32_t is_rule;      /* 0 or 1 */
    uint32_t counts[2];   /* of its values in each city */
    uint32_t differences; /* among the values that both have; 0 for layers of maps of two sizes */
    uint32_t example_count;
    struct {
        uint32_t index;
        burgh_point at; /* for a layer, the value's north-west tile; else -1,-1 */
        int64_t values[2];
    } examples[BURGH_DIFFERENCE_EXAMPLES];
} burgh_difference;

/* Finds the next difference in what the hash covers; false if there are no more. Start `*cursor` at 0. */
bool burgh_next_difference(const burgh_city *city, const burgh_city *other, int32_t *cursor,
                           burgh_difference *difference);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
