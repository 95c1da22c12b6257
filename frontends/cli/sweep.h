/* What the parts of burgh sweep share. Calls that meet bad input or a failed write say so and exit.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CLI_SWEEP_H
#define BURGH_CLI_SWEEP_H

#include "cli.h"

enum {
    SWEEP_MOST_RUNS = 1000000000,
    SWEEP_MOST_GROUPS = 100000, /* cities times settings: the lines of the closing table */
    SWEEP_MOST_AXES = 16,
    SWEEP_MOST_COLUMNS = BURGH_ROW_BYTES / BURGH_WORD_BYTES, /* of statistics */
};

/* ---- Lists such as 1..10,20 ---- */

typedef struct {
    uint64_t first, last;
    uint64_t place; /* of `first` in the whole list */
} sweep_range;

typedef struct {
    sweep_range *ranges; /* the caller frees them */
    size_t range_count;
    uint64_t count;
} sweep_list;

typedef bool (*sweep_value_reader)(const void *context, const char *text, uint64_t *value,
                                   burgh_error *error);

/* Cuts the next item off `*rest`, without the spaces round it; NULL after the last. */
char *sweep_take_item(char **rest, const char *separator);
sweep_list sweep_parse_list(const char *option, const char *text, sweep_value_reader read,
                            const void *context);
uint64_t sweep_list_value(const sweep_list *list, uint64_t place);

/* ---- The plan ---- */

/* One --vary. */
typedef struct {
    const char *name;
    burgh_command command; /* that sets it, but for the amount */
    sweep_list values;
    uint64_t stride; /* settings from one of its values to the next */
} sweep_axis;

typedef struct {
    const char *name;         /* as it was typed */
    char *cell;               /* the same as CSV */
    burgh_scenario *scenario; /* NULL if it cannot be opened */
    char *failure;            /* and then, why */
    uint64_t own_seed, phases;
    uint64_t fingerprint; /* of all that decides its rows, apart from the seed and the setting */
} sweep_city;

/* A setting is one value from each axis. Runs are numbered by city, then seed, then setting. */
typedef struct {
    const cli_arguments *arguments;
    burgh_game_options options;
    sweep_city *cities;
    uint64_t city_count;
    sweep_list seeds; /* with no ranges, each city runs once on its own seed */
    sweep_axis axes[SWEEP_MOST_AXES];
    int axis_count;
    uint64_t setting_count;
    uint64_t first_run, end_run; /* of this shard */
    uint64_t game_bytes;         /* of the largest city in play */
    uint64_t preloaded_bytes;    /* of all the cities that are kept loaded */
    bool has_goals;
} sweep_plan;

typedef struct {
    uint64_t city, seed, setting;
} sweep_run;

/* Reads the options, then opens the cities. */
void sweep_make_plan(sweep_plan *plan, const cli_arguments *arguments);
void sweep_open_cities(sweep_plan *plan);
void sweep_release_plan(sweep_plan *plan);
sweep_run sweep_run_at(const sweep_plan *plan, uint64_t number);
int64_t sweep_axis_value(const sweep_axis *axis, uint64_t setting);
/* Adds a setting's rules. They shape a city as it is loaded, so each choice of them needs its own start:
 * returns the number of this one. */
uint64_t sweep_choose_rules(const sweep_plan *plan, uint64_t setting, burgh_rule_set *rules);

/* ---- Rows of CSV ---- */

typedef struct {
    bool is_ok;
    int64_t columns[SWEEP_MOST_COLUMNS]; /* those that are numbers */
    uint64_t refused;
    bool won;
} sweep_outcome;

/* These two write no line end. The key is a row's first cells, which name its run, and a comma. */
void sweep_write_header(FILE *stream, const sweep_plan *plan);
void sweep_write_key(FILE *stream, const sweep_plan *plan, sweep_run run);
/* A whole line: of `game` at its end or, if that is NULL, of a run that ended in `failure`. */
void sweep_write_row(FILE *stream, const sweep_plan *plan, sweep_run run, burgh_game *game, uint64_t refused,
                     const char *failure);
/* False unless the line has the shape of a row, and the fingerprint of the run's city. */
bool sweep_read_row(const sweep_plan *plan, sweep_run run, const char *line, size_t length,
                    sweep_outcome *outcome);

/* ---- Means and their 95% confidence intervals ---- */

typedef struct {
    double count, mean, squares; /* the last is of distances from the mean */
} sweep_sample;

enum { SWEEP_GOAL_FIGURE = -1, SWEEP_MOST_FIGURES = SWEEP_MOST_COLUMNS + 1 };

typedef enum { SWEEP_MEANS, SWEEP_CHANGES, SWEEP_TABLES } sweep_table;

typedef struct {
    const sweep_plan *plan;
    int32_t figures[SWEEP_MOST_FIGURES]; /* columns of statistics, or SWEEP_GOAL_FIGURE */
    int figure_count;
    sweep_sample *samples;
    sweep_outcome baseline; /* of the first setting, for the city and seed in hand */
    uint64_t next_run, failed, refused;
} sweep_tally;

/* Reads --show. The caller frees `samples`. */
void sweep_start_tally(sweep_tally *tally, const sweep_plan *plan);
/* Takes the row of `next_run`; false if the line is not such a row. */
bool sweep_tally_row(sweep_tally *tally, const char *line, size_t length);
/* A group is a city under a setting, numbered in that order. */
sweep_sample *sweep_sample_of(const sweep_tally *tally, sweep_table table, uint64_t group, int figure);
/* Half the interval's width; NAN for fewer than two runs. */
double sweep_margin(const sweep_sample *sample);
const char *sweep_figure_name(int32_t figure);

/* ---- The file of rows ---- */

typedef struct {
    FILE *stream;
    const char *name;
    bool is_ordinary; /* or else a pipe or a device, which cannot be resumed */
} sweep_file;

/* Tallies the rows that are there already, and leaves the file ready for the next. */
sweep_file sweep_open_file(const char *path, sweep_tally *tally);
void sweep_append(const sweep_file *file, const char *rows, size_t size);
void sweep_close_file(const sweep_file *file);

/* ---- Running ---- */

/* How the machine is shared out. */
typedef struct {
    uint32_t workers;
    uint32_t threads_each; /* for a large map, when there are fewer workers than threads */
    uint32_t kept_games;   /* that each worker may keep for restarting; perhaps none */
} sweep_shares;

enum { SWEEP_MOST_KEPT = 32 };

uint64_t sweep_game_bytes(int32_t width, int32_t height);
uint64_t sweep_room_to_preload(const sweep_plan *plan);
/* As many as --threads and memory allow, for jobs of `bytes` each; at least one. */
uint32_t sweep_count_workers(const sweep_plan *plan, uint64_t jobs, uint64_t bytes);
sweep_shares sweep_share_out(const sweep_plan *plan);
/* Calls `work` on this thread and on as many of `count` - 1 others as will start, and waits for all. */
void sweep_run_threads(uint32_t count, void *(*work)(void *context), void *context);

/* One thread's games, each for one choice of rules. Start it as zeros, but for the first two. */
typedef struct {
    const sweep_plan *plan;
    sweep_shares shares;
    uint64_t city;
    burgh_game *games[SWEEP_MOST_KEPT];
} sweep_player;

/* Plays a run, and writes its row. */
void sweep_play(sweep_player *player, uint64_t number, FILE *rows);
void sweep_drop_games(sweep_player *player);
/* Plays every run that is not yet tallied, and appends and tallies the rows in order. */
void sweep_play_rest(sweep_tally *tally, const sweep_file *file, sweep_shares shares);

/* ---- Results ---- */

enum { SWEEP_SETTING_BYTES = SWEEP_MOST_AXES * 2 * BURGH_WORD_BYTES };

/* "tax=7, fire-spread=100", from one axis on. Returns `text`. */
char *sweep_format_setting(const sweep_plan *plan, uint64_t setting, int first_axis,
                           char text[SWEEP_SETTING_BYTES]);
/* As text, or as sections of a page. */
void sweep_write_tables(FILE *stream, const sweep_tally *tally, bool as_html);
void sweep_write_report(const char *path, const sweep_tally *tally);

#endif
