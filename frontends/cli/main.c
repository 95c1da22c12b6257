/* The burgh program: finds the subcommand and runs it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

static const cli_command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "commands.def"
#undef COMMAND
};
enum { COMMAND_COUNT = sizeof commands / sizeof(const cli_command *) };

static void print_overview(FILE *stream)
{
    fputs("Usage: burgh COMMAND [ARGUMENT]...\n\n"
          "Simulates cities, fast and repeatably.\n\n"
          "Commands:\n",
          stream);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-11s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nA CITY is a classic city file, a save (.burgh), a scenario file (.scn) or the\n"
          "name of a built-in scenario. A file named - is standard input or output. Where\n"
          "several cities are taken, a folder stands for all those in it.\n\n"
          "'burgh COMMAND --help' describes a command, and 'burgh --version' this program.\n",
          stream);
}

static const cli_command *find_command(const char *word)
{
    const char *names[COMMAND_COUNT];
    for (int i = 0; i < COMMAND_COUNT; i++)
        names[i] = commands[i]->name;
    int32_t index;
    burgh_error error;
    if (!burgh_parse_word("command", word, names, COMMAND_COUNT, &index, &error))
        cli_die("%s", error.text);
    return commands[index];
}

static int dispatch(int count, char **words)
{
    if (count == 0) {
        print_overview(stderr);
        return CLI_TROUBLE;
    }
    if (!strcmp(*words, "--version") || !strcmp(*words, "-V")) {
        printf("burgh %s (model %" PRIu32 ")\n", burgh_version(), burgh_model_version());
    } else if (!strcmp(*words, "--help") || !strcmp(*words, "-h") || !strcmp(*words, "help")) {
        if (count > 1)
            cli_print_help(find_command(words[1]));
        else
            print_overview(stdout);
    } else if (**words == '-') {
        cli_die("expected a command, --help or --version before '%s'", *words);
    } else {
        cli_arguments arguments = cli_parse_arguments(find_command(*words), count, words);
        int status = CLI_DONE;
        if (cli_value(&arguments, "help"))
            cli_print_help(arguments.command);
        else
            status = arguments.command->run(&arguments);
        cli_release_arguments(&arguments);
        return status;
    }
    return CLI_DONE;
}

/* A file that took the number of a closed stream would get that stream's text. Opened the wrong way round,
 * these fail as a closed one does. */
static void reserve_standard_streams(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0)
            open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    reserve_standard_streams();
    /* A closed pipe or a limit on file size is a failed write, like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    int status = dispatch(argc - 1, argv + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != CLI_TROUBLE)
        cli_die("standard output: cannot write: %s", strerror(errno ? errno : EIO));
    return status;
}
