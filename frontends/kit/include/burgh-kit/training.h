/* For training and search: batches of cities that take an action each and step in one call, and copies
 * of whole games. A batch belongs to one thread at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_TRAINING_H
#define BURGH_KIT_TRAINING_H

#include "burgh-kit/error.h"
#include "burgh-kit/game.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* ---- Games ---- */

/* A second game with the same city, timeline, mayor, progress and recording, but no workers. The caller
 * owns it. Fails only without memory. */
burgh_game *burgh_clone_game(burgh_game *game, burgh_error *error);
/* Whether it has more than a save would hold: lines of its timeline to come, an open goal or a mayor. */
bool burgh_game_has_agenda(const burgh_game *game);

/* ---- Batches ---- */

enum {
    BURGH_MAX_BATCH_CITIES = 16384,
    BURGH_MAX_BATCH_TILES = 1 << 26, /* in all its cities */
    BURGH_MAX_BATCH_CYCLES = 480,    /* in a step */
    BURGH_MAX_TOOLS = 16,
};

typedef struct burgh_batch burgh_batch;

/* The batch copies what it needs. An array may be NULL if it is empty. */
typedef struct {
    uint32_t size; /* sizeof */
    uint32_t cities;
    /* An episode begins with a copy of `start` or, if that is NULL, with a new map of the size, terrain
     * and level of `map`. Either way it has new luck, then these rules, then these commands. */
    const burgh_city *start;
    const burgh_config *map;
    const burgh_rule_set *rules; /* may be NULL; only for a new map */
    const char *const *commands;
    uint32_t command_count;
    uint32_t tool_count;
    const int32_t *tools;  /* the burgh_kind that each builds; LAND is the bulldozer */
    const double *weights; /* for each column of statistics: a reward is the weighted sum of their changes */
    uint32_t cycles;       /* in a step */
    int32_t masks;         /* 1: steps can report action masks */
    uint64_t steps;        /* in an episode; 0 for no limit */
} burgh_batch_config;

/* The caller's arrays, each with an entry for every city. Any may be NULL. */
typedef struct {
    /* BURGH_LAYER_COUNT planes of height x width. That of TILES holds each tile's burgh_kind, growth is
     * 128 + half its value, and the two covers are a quarter of theirs. */
    uint8_t *maps;
    float *figures; /* every column of statistics that is a number, in order */
    uint8_t *masks; /* for each action, 1 if it is to wait, or would be accepted and change a tile */
    double *rewards;
    uint8_t *statuses;  /* burgh_status of the action */
    uint8_t *truncated; /* 1 if that was the episode's last step */
} burgh_batch_report;

/* The caller owns the batch, and resets each city before the first step. */
burgh_batch *burgh_create_batch(const burgh_batch_config *config, burgh_error *error);
/* `batch` may be NULL. */
void burgh_destroy_batch(burgh_batch *batch);

/* Restarts the series of maps and luck that one city's episodes follow. Its first seed is its number. */
void burgh_seed_batch(burgh_batch *batch, uint32_t city, uint64_t seed);
/* Begins the next episode in each city whose byte in `chosen` is not 0, or in all if that is NULL, and
 * reports on every city. If it fails, some city still needs a reset. */
bool burgh_reset_batch(burgh_batch *batch, const uint8_t *chosen, const burgh_batch_report *report,
                       burgh_error *error);
/* Gives each city its action and steps it. Action 0 waits, and 1 + (tool * height + y) * width + x uses a
 * tool at x,y. A city whose episode has ended ignores its action and begins the next, with no reward.
 * With an action out of range it fails and changes nothing; otherwise it fails as a reset does. */
bool burgh_step_batch(burgh_batch *batch, const int64_t *actions, const burgh_batch_report *report,
                      burgh_error *error);
/* The masks alone, as a report has them. Fails if the batch keeps none, or needs a reset. */
bool burgh_mask_batch(const burgh_batch *batch, uint8_t *masks, burgh_error *error);
/* Valid until the batch next changes, and only to be read, saved or hashed. NULL if there is no such
 * city, or it needs a reset. */
burgh_city *burgh_batch_city(const burgh_batch *batch, uint32_t city);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
