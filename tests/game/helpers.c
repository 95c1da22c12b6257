/* What the tests of files and games share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/helpers.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[PATH_MAX];

static void enter_folder(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/burgh-test-XXXXXX", parent ? parent : "/tmp");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    ck_assert(chdir("/") == 0 && nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

void use_scratch_folder(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_folder, remove_folder);
}

int count_files(void)
{
    int count = -2; /* for . and .. */
    DIR *here = opendir(".");
    while (readdir(here))
        count++;
    closedir(here);
    return count;
}

void put_text(const char *path, const char *text)
{
    burgh_error error;
    ck_assert_msg(burgh_write_file(path, text, strlen(text), &error), "%s", error.text);
}

void assert_file_holds(const char *path, const char *text)
{
    size_t size;
    char *held = read_whole_file(path, &size);
    ck_assert_pstr_eq(held, text);
    free(held);
}

burgh_game *game_of(const char *text, const burgh_game_options *options)
{
    burgh_error error;
    burgh_scenario *scenario = burgh_load_scenario(text, strlen(text), "test.scn", &error);
    burgh_game *game = scenario ? burgh_start_game(scenario, options, &error) : NULL;
    burgh_release_scenario(scenario);
    ck_assert_msg(game, "%s", error.text);
    return game;
}

void play(burgh_game *game, uint64_t phases)
{
    burgh_error error;
    ck_assert_msg(burgh_play(game, phases, &error), "%s", error.text);
}

void play_to_end(burgh_game *game)
{
    uint64_t end = burgh_describe_scenario(burgh_game_scenario(game))->end,
             now = burgh_now(burgh_game_city(game));
    play(game, end > now ? end - now : 0);
}

uint64_t hash_of(const burgh_game *game)
{
    return burgh_hash(burgh_game_city(game));
}

uint64_t final_hash(const char *city)
{
    burgh_error error;
    burgh_game *game = burgh_open_game(city, NULL, &error);
    ck_assert_msg(game, "%s", error.text);
    play_to_end(game);
    ck_assert_msg(!burgh_game_progress(game)->diverged, "%s", burgh_game_progress(game)->divergence.text);
    uint64_t hash = hash_of(game);
    burgh_destroy_game(game);
    return hash;
}
