/* Reads a subcommand's options and operands.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum { MOST_OPTIONS = 64, OPERAND = 1, FIRST_LONG = 256 }; /* the last two are what getopt_long returns */

const cli_option *cli_option_at(const cli_command *command, int index)
{
    static const cli_option help = {"help", NULL, "show this help", 'h'};
    for (int list = 0; list < CLI_OPTION_LISTS; list++)
        for (const cli_option *option = command->options[list]; option && option->name; option++)
            if (index-- == 0)
                return option;
    return index == 0 ? &help : NULL;
}

static const cli_option *find_option(const cli_command *command, int code)
{
    const cli_option *option;
    for (int i = 0; (option = cli_option_at(command, i)); i++)
        if (code == FIRST_LONG + i || (code && code == option->letter))
            break;
    return option;
}

static _Noreturn void reject_option(const cli_command *command, const char *word)
{
    const cli_option *known = find_option(command, optopt);
    if (known && known->value)
        cli_die("--%s needs a value: %s", known->name, known->value);
    if (known)
        cli_die("--%s takes no value", known->name);
    if (optopt)
        cli_die("unknown option '-%c'; see 'burgh %s --help'", optopt, command->name);
    const char *names[MOST_OPTIONS];
    int count = 0, length = (int)strcspn(word, "=");
    for (; cli_option_at(command, count); count++)
        names[count] = cli_option_at(command, count)->name;
    int32_t nearest = burgh_nearest_word(names, count, word + 2, (size_t)length - 2);
    if (nearest >= 0)
        cli_die("unknown option '%.*s'; did you mean '--%s'?", length, word, names[nearest]);
    cli_die("unknown option '%.*s'; see 'burgh %s --help'", length, word, command->name);
}

static void check_operands(const cli_arguments *arguments)
{
    const cli_command *command = arguments->command;
    if (arguments->operand_count < command->least_operands)
        cli_die("too few arguments; usage: burgh %s %s", command->name, command->operands);
    if (arguments->operand_count > command->most_operands)
        cli_die("unexpected argument '%s'; usage: burgh %s %s", arguments->operands[command->most_operands],
                command->name, command->operands);
}

void cli_add_operand(cli_arguments *arguments, const char *word)
{
    if (arguments->operand_count == arguments->operand_room) {
        arguments->operand_room = 2 * arguments->operand_room + 1;
        char **larger = realloc(arguments->operands, (size_t)arguments->operand_room * sizeof *larger);
        if (!larger)
            cli_die("%s", burgh_status_text(BURGH_NO_MEMORY));
        arguments->operands = larger;
    }
    arguments->operands[arguments->operand_count++] = cli_copy_text(word);
}

static void release_operands(const cli_arguments *arguments)
{
    for (int i = 0; i < arguments->operand_count; i++)
        free(arguments->operands[i]);
    free(arguments->operands);
}

void cli_release_arguments(cli_arguments *arguments)
{
    release_operands(arguments);
    free(arguments->settings);
}

static void open_folders(cli_arguments *arguments)
{
    const cli_arguments typed = *arguments;
    arguments->operands = NULL;
    arguments->operand_count = arguments->operand_room = 0;
    for (int i = 0; i < typed.operand_count; i++)
        cli_add_cities(arguments, typed.operands[i]);
    release_operands(&typed);
    if (!arguments->operand_count)
        exit(CLI_TROUBLE); /* each folder has said that it is empty */
}

cli_arguments cli_parse_arguments(const cli_command *command, int count, char **words)
{
    struct option longs[MOST_OPTIONS + 1] = {0};
    char shorts[2 * MOST_OPTIONS + 2] = "-", *end = shorts + 1; /* operands come back in their place */
    const cli_option *option;
    for (int i = 0; (option = cli_option_at(command, i)); i++) {
        longs[i] = (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                                   FIRST_LONG + i};
        if (option->letter)
            *end++ = option->letter;
        if (option->letter && option->value)
            *end++ = ':';
    }
    size_t most_settings = 0;
    for (int i = 0; i < count; i++)
        most_settings += strlen(words[i]) + 1;
    cli_arguments arguments = {.command = command,
                               .operands = cli_allocate((size_t)count, sizeof *words),
                               .operand_room = count,
                               .settings = cli_allocate(most_settings, sizeof(cli_setting))};
    opterr = 0;
    for (int code; (code = getopt_long(count, words, shorts, longs, NULL)) != -1;) {
        if (code == OPERAND) {
            cli_add_operand(&arguments, optarg);
            continue;
        }
        if (!(option = find_option(command, code)))
            reject_option(command, words[optind - 1]);
        /* Or "--save --years 5" would write a file named --years. */
        if (option->value && optarg == words[optind - 1] && strncmp(optarg, "--", 2) == 0)
            cli_die("--%s needs a value before %s", option->name, optarg);
        arguments.settings[arguments.setting_count++] = (cli_setting){option, option->value ? optarg : ""};
    }
    while (optind < count)
        cli_add_operand(&arguments, words[optind++]);
    if (cli_value(&arguments, "help"))
        return arguments;
    check_operands(&arguments);
    if (command->takes_folders)
        open_folders(&arguments);
    return arguments;
}

const char *cli_next_value(const cli_arguments *arguments, const char *name, int *cursor)
{
    while (*cursor < arguments->setting_count) {
        const cli_setting *setting = &arguments->settings[(*cursor)++];
        if (strcmp(setting->option->name, name) == 0)
            return setting->value;
    }
    return NULL;
}

const char *cli_value(const cli_arguments *arguments, const char *name)
{
    const char *last = NULL;
    int cursor = 0;
    for (const char *value; (value = cli_next_value(arguments, name, &cursor));)
        last = value;
    return last;
}

int64_t cli_number(const cli_arguments *arguments, const char *name, int64_t least, int64_t most,
                   int64_t otherwise)
{
    const char *text = cli_value(arguments, name);
    burgh_error error;
    if (text && !burgh_parse_number(name, text, least, most, &otherwise, &error))
        cli_die("--%s", error.text);
    return otherwise;
}

bool cli_seed(const cli_arguments *arguments, const char *name, uint64_t *seed)
{
    const char *text = cli_value(arguments, name);
    burgh_error error;
    if (text && !burgh_parse_seed(name, text, seed, &error))
        cli_die("--%s", error.text);
    return text != NULL;
}

int32_t cli_name(const cli_arguments *arguments, const char *name, burgh_names names, int32_t otherwise)
{
    const char *text = cli_value(arguments, name);
    burgh_error error;
    if (text && !burgh_parse_name(name, text, names, &otherwise, &error))
        cli_die("%s", error.text);
    return otherwise;
}
