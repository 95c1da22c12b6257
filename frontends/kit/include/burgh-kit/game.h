/* A city in play: it follows its timeline, verifies checkpoints, judges the goal and records commands.
 * A game belongs to one thread at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_H
#define BURGH_KIT_GAME_H

#include "burgh-kit/error.h"
#include "burgh-kit/rules.h"
#include "burgh-kit/scenario.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

typedef struct burgh_game burgh_game;

/* All zeros, or a NULL pointer, plays the scenario as it is. */
typedef struct {
    int32_t has_seed;   /* 1: `seed` replaces the scenario's or the save's */
    int32_t keep_going; /* 1: count and skip a refused command of the timeline, rather than stop */
    int32_t mayor;      /* 1: the built-in mayor builds the city */
    int32_t record;     /* 1: keep the commands, and checkpoints */
    uint64_t seed;
    burgh_rule_set rules; /* over the scenario's */
} burgh_game_options;

/* Makes the city and runs the timeline's lines for its first moment. The caller owns the game. */
burgh_game *burgh_start_game(burgh_scenario *scenario, const burgh_game_options *options, burgh_error *error);
/* burgh_open_scenario, then burgh_start_game. */
burgh_game *burgh_open_game(const char *city, const burgh_game_options *options, burgh_error *error);
/* Begins again, as burgh_start_game would, in the same burgh_city. The first call keeps a copy of the
 * start, which doubles the game's memory; later calls with the same rules only copy it back. After a
 * failure the game may have stopped, and can still be restarted. */
bool burgh_restart_game(burgh_game *game, const burgh_game_options *options, burgh_error *error);
/* Makes the scenario's city now and keeps it, so that games whose options have these rules begin with a
 * copy, which is far quicker. NULL frees it, and without memory none is kept. No other thread may be using
 * the scenario. */
void burgh_preload_scenario(burgh_scenario *scenario, const burgh_game_options *options);
/* `game` may be NULL. */
void burgh_destroy_game(burgh_game *game);

/* Both are owned by the game. Read the city, save it, poll its events and lend it workers as you like,
 * but give commands through the game, and step it only as below. */
burgh_city *burgh_game_city(const burgh_game *game);
burgh_scenario *burgh_game_scenario(const burgh_game *game);

/* Steps that many phases, doing all that falls due. Fails, now and from then on, if a command of the
 * timeline is refused. */
bool burgh_play(burgh_game *game, uint64_t phases, burgh_error *error);

/* For a host that steps the city itself, in slices or not: step at most burgh_game_leeway phases, then
 * call burgh_catch_up, which fails as burgh_play does. The leeway is 0 only after such a failure. */
uint64_t burgh_game_leeway(burgh_game *game);
bool burgh_catch_up(burgh_game *game, burgh_error *error);

/* burgh_apply, and recorded. `result` may be NULL. */
burgh_status burgh_game_apply(burgh_game *game, const burgh_command *command, burgh_result *result);
/* Parses and applies. The error says what is wrong with the text, or why it was refused. */
burgh_status burgh_game_do(burgh_game *game, const char *text, burgh_result *result, burgh_error *error);
/* Until a restart, the timeline and the mayor leave alone what a tax, funding or set command changes. It
 * does not apply the command. */
void burgh_hold_setting(burgh_game *game, const burgh_command *setting);
/* Hands the city to the built-in mayor, or takes it back. */
void burgh_set_mayor(burgh_game *game, bool in_office);

typedef enum {
    BURGH_VERDICT_NO_GOAL = 0,
    BURGH_VERDICT_OPEN = 1,
    BURGH_VERDICT_WON = 2,
    BURGH_VERDICT_LOST = 3,
} burgh_verdict;

typedef struct {
    uint64_t start;      /* the step at which the game began */
    uint64_t verdict_at; /* the step at which it was won or lost */
    uint64_t refused;    /* commands of the timeline that were skipped */
    uint32_t verified;   /* checkpoints; none is tried after a divergence, or under another model version */
    int32_t verdict;     /* burgh_verdict */
    int32_t diverged;    /* 1 once a checkpoint has failed */
    int32_t altered;     /* 1 once options or commands have changed the game, so that it may well diverge */
    burgh_error divergence, loss; /* the checkpoint that failed; the condition that was missed */
} burgh_progress;

/* Owned by the game, which keeps it current. */
const burgh_progress *burgh_game_progress(const burgh_game *game);

/* Recordings, for a game started with `record`. Both end with a checkpoint, and play may go on. */

/* The text of a scenario that replays the game so far; the caller frees it. If the game began from a file,
 * the text names `start_file`, which may be NULL for that file's own name. */
char *burgh_format_recording(burgh_game *game, const char *start_file, burgh_error *error);
/* Writes that text, and sees that any start file lies beside it. With `own_start`, which is for a file that
 * may be saved over, the recording gets a copy under a name of its own. No other file is ever replaced. */
bool burgh_write_recording(burgh_game *game, const char *path, bool own_start, burgh_error *error);

/* A save holds only the city. This is the text of a scenario that goes on from a native save made now and
 * named `save_file`, with an open goal and the rest of the timeline. The caller frees it. */
char *burgh_format_remainder(burgh_game *game, const char *save_file, burgh_error *error);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
