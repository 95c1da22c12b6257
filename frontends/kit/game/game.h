/* What a game holds.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_GAME_H
#define BURGH_KIT_GAME_GAME_H

#include <stdio.h>

#include "burgh-kit/game.h"
#include "burgh-kit/mayor.h"

typedef struct {
    FILE *stream; /* into `text`; NULL unless the game is recorded */
    char *text;   /* the timeline so far */
    size_t size;
    uint64_t seed;        /* as the game began */
    burgh_rule_set rules; /* likewise */
    bool ends_in_checkpoint;
    uint64_t checkpoint_step;
} game_recording;

/* The settings that can be held are numbered: the tax, each service's funding, then each rule. */
enum { FIRST_FUNDING = 1, FIRST_RULE = FIRST_FUNDING + BURGH_SERVICE_COUNT };

struct burgh_game {
    burgh_city *city;
    burgh_city *start; /* the city before the timeline, under the recording's rules; NULL until a restart */
    burgh_scenario *scenario;
    burgh_progress progress;
    size_t next_entry;   /* of the timeline */
    uint64_t caught_up;  /* the last step at which all that was due was done */
    uint64_t mayor_turn; /* the earliest step for the next */
    burgh_mayor *mayor;  /* NULL until the first turn */
    bool mayor_in_office, keep_going, stopped;
    bool is_held[FIRST_RULE + BURGH_MAX_RULES];
    burgh_error failure; /* why it has stopped */
    game_recording recording;
};

/* Runs the lines that are due by `now`. */
void burgh_run_timeline(burgh_game *game, uint64_t now);
/* Finishes a half-done phase, and does what is then due. */
void burgh_settle_game(burgh_game *game);

/* These do nothing unless the game is recorded. */
void burgh_record_command(burgh_game *game, const burgh_command *command);
void burgh_record_checkpoint(burgh_game *game);

/* A native save, which the caller frees; NULL without memory. */
void *burgh_save_to_memory(burgh_city *city, size_t *size);

#endif
