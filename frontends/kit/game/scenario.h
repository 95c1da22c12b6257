/* What a scenario holds.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_SCENARIO_H
#define BURGH_KIT_GAME_SCENARIO_H

#include <stdatomic.h>

#include "burgh-kit/rules.h"
#include "burgh-kit/scenario.h"

typedef enum { ENTRY_COMMAND, ENTRY_CHECK, ENTRY_MAYOR, ENTRY_END } entry_kind;

/* A line of the timeline. */
typedef struct {
    uint64_t step;
    uint64_t value; /* a checkpoint's hash; whether the mayor is in office */
    char *command;  /* as text, which is far smaller than a burgh_command */
    int32_t line;
    entry_kind kind;
} timeline_entry;

typedef enum { ORIGIN_TERRAIN, ORIGIN_FILE, ORIGIN_MICROPOLIS, ORIGIN_BUILT_IN } origin_kind;

/* Where the map comes from. */
typedef struct {
    origin_kind kind;
    int32_t line;
    char name[BURGH_MAX_LINE_BYTES + 1];
    bool is_pinned;
    uint64_t pinned_hash;
    burgh_config terrain;
    void *bytes; /* a save or a classic file, unless the terrain is generated */
    size_t size;
    bool was_played;    /* they are the outcome of another scenario */
    uint64_t text_hash; /* of that scenario's file */
    char *path;         /* of the file that was read for them, if any */
} scenario_origin;

enum { MAX_CONDITIONS = 64 }; /* two for each column */

struct burgh_scenario {
    atomic_int holders;
    char *path; /* for errors */
    burgh_scenario_info info;
    char name[BURGH_NAME_BYTES], description[2 * BURGH_MAX_LINE_BYTES];
    bool is_text; /* or else a city's own file */
    uint64_t text_hash;
    scenario_origin origin;
    bool has_seed, has_date, has_funds;
    uint64_t seed, date;
    int64_t funds;
    burgh_rule_set rules;
    burgh_city *preloaded; /* or NULL */
    burgh_rule_set preloaded_rules;
    timeline_entry *timeline; /* by date, then by line */
    size_t entry_count;
    burgh_condition conditions[MAX_CONDITIONS];
    int32_t condition_lines[MAX_CONDITIONS], deadline_line;
};

static inline bool is_other_model(const burgh_scenario *scenario)
{
    return scenario->info.model_version != burgh_model_version();
}

/* Gets the bytes of the file that a scenario's origin names, and its path. The caller frees both. */
typedef void *(*origin_reader)(const burgh_scenario *scenario, size_t *size, char **path, burgh_error *error);

/* Any uncompressed CITY. `reader` is NULL for a host with no files. */
burgh_scenario *burgh_make_scenario(const void *bytes, size_t size, const char *path, origin_reader reader,
                                    burgh_error *error);
/* Fills an empty scenario from its file's text, but leaves the origin's bytes. */
bool burgh_parse_scenario(burgh_scenario *scenario, const char *text, size_t size, burgh_error *error);
/* The city before the timeline begins. */
burgh_city *burgh_build_start(const burgh_scenario *scenario, const burgh_rule_set *rules,
                              burgh_error *error);
/* What a recording pins. It is the same in every version, unlike the hash of a city. */
uint64_t burgh_hash_bytes(const void *bytes, size_t size);

typedef struct {
    const char *name;
    const unsigned char *text;
} built_in_scenario;

/* Made from data/scenarios at build time; the last has no name. */
extern const built_in_scenario burgh_built_ins[];

#endif
