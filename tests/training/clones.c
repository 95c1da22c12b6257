/* Copies of games.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/training.h"
#include "support/testing.h"

static burgh_game *start(const char *text, burgh_game_options options)
{
    burgh_error error;
    burgh_scenario *scenario = burgh_load_scenario(text, strlen(text), "test", &error);
    burgh_game *game = scenario ? burgh_start_game(scenario, &options, &error) : NULL;
    ck_assert_msg(game, "%s", error.text);
    burgh_release_scenario(scenario);
    return game;
}

/* Plays on, and then destroys the game. */
static char *outcome_of(burgh_game *game)
{
    ck_assert(burgh_play(game, 10 * BURGH_PHASES_A_YEAR, NULL));
    ck_assert_int_gt(statistics_of(burgh_game_city(game)).population, 0);
    ck_assert_int_eq(burgh_game_progress(game)->verdict, BURGH_VERDICT_WON);
    char *recording = burgh_format_recording(game, NULL, NULL);
    burgh_destroy_game(game);
    return recording;
}

START_TEST(a_clone_outlives_its_game_and_has_its_future)
{
    burgh_game *game =
        start("[city]\nterrain = river\nsize = 250x100\n[timeline]\n1907-01 = set road-price 11\n"
              "[goal]\nby = 1910-01\nmin-population = 1\n",
              (burgh_game_options){.mayor = 1, .record = 1});
    ck_assert(burgh_play(game, 5 * BURGH_PHASES_A_YEAR + 7, NULL));
    burgh_game *clone = burgh_clone_game(game, NULL);
    char *first = outcome_of(game), *second = outcome_of(clone);
    ck_assert_ptr_nonnull(strstr(second, "set road-price 11"));
    ck_assert(strcmp(first, second) == 0);
    free(first);
    free(second);
}
END_TEST

START_TEST(an_agenda_lasts_until_all_is_played)
{
    burgh_game *game =
        start("[city]\nterrain = flat\n[timeline]\n1901-01 = tax 9\n", (burgh_game_options){0});
    ck_assert(burgh_game_has_agenda(game));
    ck_assert(burgh_play(game, BURGH_PHASES_A_YEAR, NULL));
    ck_assert(!burgh_game_has_agenda(game));
    burgh_set_mayor(game, true);
    ck_assert(burgh_game_has_agenda(game));
    burgh_destroy_game(game);
}
END_TEST

TESTS(clones)
{
    tcase_add_test(tests, a_clone_outlives_its_game_and_has_its_future);
    tcase_add_test(tests, an_agenda_lasts_until_all_is_played);
}
