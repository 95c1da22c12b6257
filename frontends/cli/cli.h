/* What the subcommands of the burgh program share. Calls here that meet bad input say so and exit.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CLI_H
#define BURGH_CLI_H

#include "burgh-kit.h"

enum { CLI_DONE = 0, CLI_MISMATCH = 1, CLI_TROUBLE = 2 }; /* exit statuses */

/* ---- Subcommands and their options, from which the help, the man page and completion are made ---- */

/* A list of these ends with {0}. */
typedef struct {
    const char *name;
    const char *value; /* "N", "FILE" or "this|that"; NULL for a flag */
    const char *help;
    char letter; /* of its short form, if any */
} cli_option;

typedef struct cli_arguments cli_arguments;

enum { CLI_OPTION_LISTS = 5, CLI_ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    const char *summary; /* one line */
    const char *details; /* a paragraph */
    const char *example; /* what follows "burgh NAME" */
    const cli_option *options[CLI_OPTION_LISTS];
    int (*run)(const cli_arguments *arguments); /* returns the exit status */
} cli_command;

/* Each subcommand defines its NAME_command, and has a line in commands.def. */
#define COMMAND(name) extern const cli_command name##_command;
#include "commands.def"
#undef COMMAND

typedef struct {
    const cli_option *option;
    const char *value; /* empty for a flag */
} cli_setting;

struct cli_arguments {
    const cli_command *command;
    char **operands;
    int operand_count;
    cli_setting *settings; /* the options, in the order given */
    int setting_count;
};

/* The last value given for an option, by its long name; NULL if there was none. */
const char *cli_value(const cli_arguments *arguments, const char *name);
/* Each value in turn, then NULL. Start `*cursor` at 0. */
const char *cli_next_value(const cli_arguments *arguments, const char *name, int *cursor);
int64_t cli_number(const cli_arguments *arguments, const char *name, int64_t least, int64_t most,
                   int64_t otherwise);
/* One of the engine's names. */
int32_t cli_name(const cli_arguments *arguments, const char *name, burgh_names names, int32_t otherwise);

/* ---- Messages, on standard error ---- */

__attribute__((format(printf, 1, 2))) void cli_warn(const char *format, ...);
__attribute__((format(printf, 1, 2))) _Noreturn void cli_die(const char *format, ...);
/* Shows a bar if standard error is a terminal and the job is slow; done == total clears it. */
void cli_show_progress(uint64_t done, uint64_t total);

/* ---- Opening cities ---- */

/* --seed, --rules, --set, --do, --keep-going and --threads. */
extern const cli_option cli_city_options[];
/* --years, --months and --cycles. */
extern const cli_option cli_length_options[];

/* What those say, with --mayor and --record if the subcommand has them. Call it once: it reads files. */
burgh_game_options cli_game_options(const cli_arguments *arguments);
/* Starts a game, lends it threads and applies each --do. Adds those that it skips to `*refused`, which may
 * be NULL. Returns NULL on failure, so that a subcommand can go on to its next city. */
burgh_game *cli_start_game(const cli_arguments *arguments, burgh_scenario *scenario,
                           const burgh_game_options *options, uint64_t *refused, burgh_error *error);
/* The same, from a CITY. */
burgh_game *cli_open_game(const cli_arguments *arguments, const char *city, const burgh_game_options *options,
                          burgh_error *error);
/* The same for a subcommand that cannot go on without it. */
burgh_game *cli_need_game(const cli_arguments *arguments, const char *city);
/* The phases that the length options ask for; by default, to a scenario's end or for a year. */
uint64_t cli_length(const cli_arguments *arguments, const burgh_game *game);

/* ---- Outputs ---- */

/* Before any work, name each file that will be read or written (`what` is such as "--png"). Exits if an
 * output cannot be written, or is also another output or an input. NULL paths are ignored. The CITY and
 * rule files of the calls above are noted for you. */
void cli_note_input(const char *path);
void cli_claim_output(const char *what, const char *path);
/* Whether an output has claimed standard output, which a summary must then leave alone. */
bool cli_stdout_is_claimed(void);

#endif
