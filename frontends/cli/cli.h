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

enum { CLI_OPTION_LISTS = 6, CLI_ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    bool takes_folders;  /* each of which stands for the cities in it */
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
    int operand_count, operand_room;
    cli_setting *settings; /* the options, in the order given */
    int setting_count;
};

/* Reads a subcommand's arguments, which begin with its name. */
cli_arguments cli_parse_arguments(const cli_command *command, int count, char **words);
void cli_release_arguments(cli_arguments *arguments);
/* Keeps a copy of `word`. */
void cli_add_operand(cli_arguments *arguments, const char *word);
/* Adds each city in a folder and its subfolders, by name; or `word` itself, if it is no folder. */
void cli_add_cities(cli_arguments *arguments, const char *word);
/* Options are numbered from 0, and --help is the last; NULL past it. */
const cli_option *cli_option_at(const cli_command *command, int index);
void cli_print_help(const cli_command *command);

/* The last value given for an option, by its long name; NULL if there was none. */
const char *cli_value(const cli_arguments *arguments, const char *name);
/* Each value in turn, then NULL. Start `*cursor` at 0. */
const char *cli_next_value(const cli_arguments *arguments, const char *name, int *cursor);
int64_t cli_number(const cli_arguments *arguments, const char *name, int64_t least, int64_t most,
                   int64_t otherwise);
/* Returns whether the option was given. */
bool cli_seed(const cli_arguments *arguments, const char *name, uint64_t *seed);
/* One of the engine's names. */
int32_t cli_name(const cli_arguments *arguments, const char *name, burgh_names names, int32_t otherwise);

/* ---- Messages, on standard error ---- */

__attribute__((format(printf, 1, 2))) void cli_warn(const char *format, ...);
__attribute__((format(printf, 1, 2))) _Noreturn void cli_die(const char *format, ...);
/* Zeroed memory. */
void *cli_allocate(size_t count, size_t size);
/* The caller frees both of these. */
char *cli_copy_text(const char *text);
char *cli_path_in(const char *folder, const char *name);
/* On a clock that only goes forward. */
int64_t cli_milliseconds_now(void);
/* Shows a bar if standard error is a terminal and the job is slow; done == total clears it. */
void cli_show_progress(uint64_t done, uint64_t total);

/* ---- Interruptions ---- */

/* From now on the first SIGINT, SIGTERM or SIGHUP is only noted. A second ends the program at once. */
void cli_catch_interruptions(void);
bool cli_is_interrupted(void);
/* If one was noted, dies of the signal itself, so that a shell stops its script too. */
void cli_heed_interruption(void);

/* ---- Opening cities ---- */

/* --seed, --rules, --set, --do, --keep-going and --threads. */
extern const cli_option cli_city_options[];
/* --years, --months and --cycles. */
extern const cli_option cli_length_options[];
/* The phases in one of each. */
extern const uint64_t cli_length_units[];

/* What those say, with --mayor and --record if the subcommand has them. Call it once: it reads files. */
burgh_game_options cli_game_options(const cli_arguments *arguments);
/* burgh_open_scenario, with its files noted as inputs. */
burgh_scenario *cli_open_scenario(const char *city, burgh_error *error);
/* Starts a game, lends it threads and applies each --do. Adds those that it skips to `*refused`, which may
 * be NULL. Returns NULL on failure, so that a subcommand can go on to its next city. */
burgh_game *cli_start_game(const cli_arguments *arguments, burgh_scenario *scenario,
                           const burgh_game_options *options, uint64_t *refused, burgh_error *error);
/* Applies each --do, as that does, to a game that has been started or restarted by other means. */
bool cli_give_commands(const cli_arguments *arguments, burgh_game *game, const burgh_game_options *options,
                       uint64_t *refused, burgh_error *error);
/* Opens a scenario and starts its game; it warns of what it skips. */
burgh_game *cli_open_game(const cli_arguments *arguments, const char *city, const burgh_game_options *options,
                          burgh_error *error);
/* The same for a subcommand that cannot go on without it. */
burgh_game *cli_need_game(const cli_arguments *arguments, const char *city);
/* Opens each operand in turn, going on past bad ones, and returns the worst exit status. */
typedef int (*cli_visitor)(const cli_arguments *arguments, const char *city, burgh_game *game);
int cli_visit_cities(const cli_arguments *arguments, cli_visitor visit);
/* Until the calendar ends. */
uint64_t cli_phases_left(const burgh_city *city);
/* The phases that the length options ask for; by default, to a scenario's end or for a year. */
uint64_t cli_length(const cli_arguments *arguments, const burgh_game *game);

/* Says nothing if `count` is 0. `source` is such as "--do". */
void cli_warn_of_refusals(const char *city, uint64_t count, const char *source);
/* Warns of commands that the timeline skipped, and of checkpoints that do not apply. */
void cli_warn_of_skips(const char *city, const burgh_game *game);
/* "goal won in 1930-01" and the like; NULL if there is no goal. */
const char *cli_verdict(const burgh_game *game, char text[BURGH_SENTENCE_BYTES]);
/* "open", "won" or "lost"; empty if there is no goal. */
const char *cli_verdict_word(const burgh_game *game);

/* ---- Outputs ---- */

/* Before any work, name each file that will be read or written (`what` is such as "--png"). Exits if an
 * output cannot be written, or is also another output or an input. NULL paths are ignored. The CITY and
 * rule files of the calls above are noted for you. */
void cli_note_input(const char *path);
void cli_claim_output(const char *what, const char *path);
/* In any letter case. `ending` includes its dot. */
bool cli_has_ending(const char *path, const char *ending);
/* Whether a path leads to a file that has been noted as an input. */
bool cli_is_input(const char *path);
/* Whether some output has the name of a file, in any folder, or leads to it. */
bool cli_name_is_claimed(const char *path);
/* Whether an output has claimed standard output, which a summary must then leave alone. */
bool cli_stdout_is_claimed(void);
/* Writes a value as one line, and releases it. */
void cli_print_json(FILE *stream, struct json_t *value);

/* --format. */
extern const cli_option cli_format_options[];
/* Claims `path` for a save of `city`, and returns its format. Only a save may replace an input, and only
 * the file that `game` was opened from, if that is no scenario. `game` may be NULL. */
burgh_file_format cli_claim_save(const cli_arguments *arguments, const char *what, const char *path,
                                 const burgh_city *city, const burgh_game *game);
/* Saves, and says what the format left out, or why it failed. */
bool cli_save(burgh_city *city, const char *path, burgh_file_format format);

static inline uint64_t cli_lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

#endif
