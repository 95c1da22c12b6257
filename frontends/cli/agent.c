/* burgh agent: answers a bot's lines of JSON, one by one.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "agent.h"
#include "pictures.h"

static const cli_option options[] = {
    {"mayor", NULL, "let the built-in mayor build the city too", 0},
    {"record", "SCN", "keep a scenario that replays the game; games before a reset get numbered names", 0},
    {"folder", "DIR", "put the bot's pictures and saves in this folder, and allow it no other", 0},
    {0},
};

enum {
    BUFFER_BYTES = 2 * AGENT_LINE_BYTES,
    WAIT_MILLISECONDS = 200, /* between looks for an interruption */
    RECORD_MILLISECONDS = 1000,
};

typedef struct {
    agent_session session;
    int64_t record_time; /* the earliest at which to write the recording again */
    bool is_overlong;    /* the start of the line in hand has been dropped */
    size_t size;
    char buffer[BUFFER_BYTES];
} conversation;

/* So that even a kill costs only the last moments. A failure is reported if the final write fails too. */
static void record_if_due(conversation *talk)
{
    enum { REST = 20 }; /* times as long as the write took */
    int64_t now = cli_milliseconds_now();
    if (!talk->session.is_unrecorded || now < talk->record_time)
        return;
    agent_write_recording(&talk->session, NULL);
    talk->record_time = now + RECORD_MILLISECONDS + REST * (cli_milliseconds_now() - now);
}

static bool answer(conversation *talk, const char *line, size_t length)
{
    agent_answer(&talk->session, line, talk->is_overlong ? SIZE_MAX : length, stdout);
    talk->is_overlong = false;
    if (fflush(stdout) != 0 || ferror(stdout))
        return false;
    if (talk->session.record)
        record_if_due(talk);
    return true;
}

static bool answer_whole_lines(conversation *talk)
{
    const char *line = talk->buffer, *stop = line + talk->size;
    for (const char *end; (end = memchr(line, '\n', (size_t)(stop - line))); line = end + 1)
        if (cli_is_interrupted() || !answer(talk, line, (size_t)(end - line)))
            return false;
    talk->is_overlong |= stop - line > AGENT_LINE_BYTES;
    talk->size = talk->is_overlong ? 0 : (size_t)(stop - line);
    memmove(talk->buffer, line, talk->size);
    return true;
}

/* As read does, but it keeps the recording current while it waits, and copes with a non-blocking pipe. */
static ssize_t read_more(conversation *talk)
{
    for (bool must_wait = talk->session.record != NULL; !cli_is_interrupted(); must_wait = true) {
        if (must_wait && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, WAIT_MILLISECONDS) <= 0) {
            record_if_due(talk);
            continue;
        }
        ssize_t size = read(STDIN_FILENO, talk->buffer + talk->size, BUFFER_BYTES - talk->size);
        if (size >= 0 || (errno != EINTR && errno != EAGAIN))
            return size;
    }
    return -1;
}

/* Returns what failed, with errno set, or NULL once input has ended. */
static const char *converse(conversation *talk)
{
    static const char cannot_write[] = "standard output: cannot write";
    for (ssize_t size; (size = read_more(talk)) != 0;) {
        if (size < 0)
            return "standard input: cannot read";
        talk->size += (size_t)size;
        if (!answer_whole_lines(talk))
            return cannot_write;
    }
    return (talk->size || talk->is_overlong) && !answer(talk, talk->buffer, talk->size) ? cannot_write : NULL;
}

static void claim_outputs(const cli_arguments *arguments)
{
    const char *record = cli_value(arguments, "record"), *folder = cli_value(arguments, "folder");
    struct stat status;
    cli_note_input("-");
    cli_claim_output("the replies", "-");
    cli_claim_output("--record", record);
    if (record && stat(record, &status) == 0 && !S_ISREG(status.st_mode))
        cli_die("%s: --record needs an ordinary file, which it writes again as the game goes on", record);
    if (folder)
        cli_make_folder(folder);
}

static int run_agent(const cli_arguments *arguments)
{
    static char replies[1 << 16];
    setvbuf(stdout, replies, _IOFBF, sizeof replies);
    if (strcmp(arguments->operands[0], "-") == 0)
        cli_die("the city cannot come from standard input, which carries the requests");
    conversation *talk = cli_allocate(1, sizeof *talk);
    agent_open(&talk->session, arguments);
    claim_outputs(arguments);
    talk->record_time = cli_milliseconds_now() + RECORD_MILLISECONDS;
    if (talk->session.record)
        cli_catch_interruptions();

    const char *failure = converse(talk);
    if (failure && !cli_is_interrupted())
        cli_warn("%s: %s", failure, strerror(errno));
    burgh_error error;
    bool is_recorded = agent_write_recording(&talk->session, &error);
    if (!is_recorded)
        cli_warn("%s", error.text);
    cli_heed_interruption();
    cli_warn_of_skips(arguments->operands[0], talk->session.game);
    agent_close(&talk->session);
    free(talk);
    return failure || !is_recorded ? CLI_TROUBLE : CLI_DONE;
}

const cli_command agent_command = {
    .name = "agent",
    .operands = "CITY",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Let a bot play, through lines of JSON",
    .details = "Reads one JSON object a line from standard input, such as {\"id\": 1, \"op\": \"do\", "
               "\"command\": \"tax 9\"}, and answers each line with one that has \"ok\", and a \"reason\" if "
               "that is false. The ops are do, plan, step, observe, query, render, save and reset.",
    .example = "town.burgh --record game.scn",
    .options = {options, cli_city_options},
    .run = run_agent,
};
