/* What a game starts from. A scenario is a start, a timeline and perhaps a goal; a plain city is one with
 * only a start. It never changes, so any number of threads may start games from it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_SCENARIO_H
#define BURGH_KIT_SCENARIO_H

#include "burgh-kit/error.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

enum {
    BURGH_MAX_CITY_BYTES = 128 << 20,    /* of a file, and again once it is decompressed */
    BURGH_MAX_SCENARIO_BYTES = 64 << 20, /* of a scenario or rule file */
    BURGH_MAX_LINE_BYTES = 197,          /* in those, apart from indentation and lines of comment */
    BURGH_MAX_NESTING = 8,               /* scenarios that start from scenarios */
    BURGH_MAX_NESTED_YEARS = 1000,       /* that each of those may last */
};

typedef struct burgh_scenario burgh_scenario;

/* The caller releases the scenario that each of these returns. */

/* A classic file, a save or a scenario file, known by its content; "-"; or, if there is no such file, the
 * name of a built-in scenario. */
burgh_scenario *burgh_open_scenario(const char *city, burgh_error *error);
/* The same from the bytes of the file at `path`, beside which any start file is sought. */
burgh_scenario *burgh_unpack_scenario(const void *bytes, size_t size, const char *path, burgh_error *error);
/* The same for a host with no files: nothing compressed, and no start file. `name` is for errors. */
burgh_scenario *burgh_load_scenario(const void *bytes, size_t size, const char *name, burgh_error *error);
/* A new map, from the size, terrain, level and seeds of `config`. `name` may be NULL. */
burgh_scenario *burgh_new_scenario(const burgh_config *config, const char *name, burgh_error *error);
/* Games keep their scenario alive. `scenario` may be NULL. */
void burgh_release_scenario(burgh_scenario *scenario);

/* One part of a goal. */
typedef struct {
    int32_t column;     /* of statistics */
    int32_t is_maximum; /* 0 or 1 */
    int64_t bound;      /* which itself meets the goal */
} burgh_condition;

typedef struct {
    const char *name, *description; /* perhaps empty */
    int32_t is_plain_city;          /* 1 if it has no timeline and no goal */
    uint64_t end;                   /* the step at which it is over; 0 for a plain city */
    uint32_t checkpoints;
    uint32_t model_version;   /* that made the checkpoints */
    uint32_t condition_count; /* 0 if there is no goal */
    const burgh_condition *conditions;
    uint64_t deadline; /* the step at which the goal is judged */
    int32_t at_once;   /* 1 if it is won as soon as it holds */
} burgh_scenario_info;

/* Owned by the scenario. */
const burgh_scenario_info *burgh_describe_scenario(const burgh_scenario *scenario);

/* A hash of its text and of the map that it starts from, for telling whether either has changed. */
uint64_t burgh_scenario_fingerprint(const burgh_scenario *scenario);

/* The path of the file that holds its map; NULL if there is none. Owned by the scenario. */
const char *burgh_start_file(const burgh_scenario *scenario);

/* Built-in scenarios are numbered from 0; these return NULL past the last. */
const char *burgh_built_in_name(int32_t index);
const char *burgh_built_in_text(int32_t index);
/* The error offers the nearest name. */
bool burgh_find_built_in(const char *name, int32_t *index, burgh_error *error);
/* One for a menu, to be described and released. It is quick, needs no map, and cannot start a game. */
burgh_scenario *burgh_preview_built_in(int32_t index, burgh_error *error);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
