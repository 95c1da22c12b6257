/* libFuzzer target: a bot's lines. Each must get one line of JSON with "ok", and the game must replay.
 * Link it with the kit and all of frontends/cli but main.c.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "agent.h"

enum { MOST_LINES = 16, OPEN_FOLDERS = 2 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char town[] = "[city]\nsize = 24x16\nterrain = flat\n[timeline]\n1900-01 = build coal 0,0\n"
                           "1900-01 = build residential 4,1 12,3\n1900-01 = build road 0,4 20,4\n";
static char folder[] = "/tmp/burgh-fuzz-XXXXXX", city[sizeof folder + sizeof "/town.scn"];
static cli_arguments arguments;
static agent_session session;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind;
    return place->level > 0 && strcmp(path, city) != 0 ? remove(path) : 0;
}

static void remove_folder(void)
{
    remove(city);
    remove(folder);
}

static void open_session(void)
{
    if (!mkdtemp(folder))
        abort();
    atexit(remove_folder);
    snprintf(city, sizeof city, "%s/town.scn", folder);
    burgh_write_file(city, town, strlen(town), NULL);
    static char *words[] = {"agent", city, "--folder", folder, NULL};
    arguments = cli_parse_arguments(&agent_command, 4, words);
    agent_open(&session, &arguments);
    session.longest_step = BURGH_PHASES_A_YEAR;
    session.options.record = 1; /* in memory only, from the next reset */
}

static void ask(const char *line, size_t length)
{
    char *text = NULL;
    size_t size = 0;
    FILE *replies = open_memstream(&text, &size);
    agent_answer(&session, line, length, replies);
    fclose(replies);
    json_t *reply = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL), *ok = json_object_get(reply, "ok");
    if (!json_is_boolean(ok) || strchr(text, '\n') != text + size - 1 ||
        json_is_false(ok) != json_is_string(json_object_get(reply, "reason")))
        abort();
    json_decref(reply);
    free(text);
}

static void check_recording(void)
{
    char *text = burgh_format_recording(session.game, NULL, NULL);
    burgh_scenario *scenario = text ? burgh_load_scenario(text, strlen(text), "recording", NULL) : NULL;
    burgh_game *again = scenario ? burgh_start_game(scenario, NULL, NULL) : NULL;
    if (!again || !burgh_play(again, burgh_now(session.city), NULL) ||
        burgh_hash(burgh_game_city(again)) != burgh_hash(session.city))
        abort();
    burgh_destroy_game(again);
    burgh_release_scenario(scenario);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char reset[] = "{\"op\": \"reset\"}";
    if (!session.game)
        open_session();
    ask(reset, strlen(reset));
    for (size_t start = 0, lines = 0, length; start < size && lines < MOST_LINES;
         start += length + 1, lines++) {
        const uint8_t *end = memchr(data + start, '\n', size - start);
        length = (end ? (size_t)(end - data) : size) - start;
        ask((const char *)data + start, length);
    }
    check_recording();
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_PHYS);
    return 0;
}
