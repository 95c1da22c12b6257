/* Timelines, checkpoints, goals and recordings.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <sys/stat.h>

#include "game/helpers.h"

static const burgh_game_options recorded = {.record = 1};

START_TEST(a_command_runs_at_its_phase)
{
    burgh_game *game = game_of(FLAT_START "1900-02+5 = tax 3\n", NULL);
    play(game, 68);
    ck_assert_int_ne(statistics_of(burgh_game_city(game)).tax, 3);
    ck_assert_uint_eq(burgh_game_leeway(game), 1);
    play(game, 1);
    ck_assert_int_eq(statistics_of(burgh_game_city(game)).tax, 3);
    ck_assert_uint_gt(burgh_game_leeway(game), UINT32_MAX);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(a_refusal_stops_the_game_unless_it_keeps_going)
{
    burgh_game_options options = {.keep_going = _i};
    burgh_game *game = game_of(FLAT_START "1900-02 = build coal 31,31\n1900-03 = tax 3\n", &options);
    burgh_error error = {0};
    ck_assert_int_eq(burgh_play(game, 200, &error), _i);
    ck_assert_int_eq(error.line, _i ? 0 : 6);
    ck_assert_int_eq(burgh_play(game, 0, NULL), _i);
    ck_assert_uint_eq(burgh_now(burgh_game_city(game)), _i ? 200 : 64);
    ck_assert_uint_eq(burgh_game_progress(game)->refused, _i);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(the_first_bad_checkpoint_is_named)
{
    burgh_game *game = game_of(FLAT_START "1900-02 = check 0000000000000001\n1900-03 = build coal 31,31\n"
                                          "1900-04 = check 0000000000000002\n",
                               NULL);
    play_to_end(game);
    ck_assert(burgh_game_progress(game)->diverged);
    assert_contains(burgh_game_progress(game)->divergence.text, "test.scn:6: diverged by 1900-02");
    burgh_destroy_game(game);
}
END_TEST

START_TEST(another_model_plays_without_checkpoints)
{
    burgh_game *game = game_of(FLAT_START "1900-02 = check 0000000000000001\n1900-03 = build coal 31,31\n"
                                          "[city]\nmodel = 0\n",
                               NULL);
    play_to_end(game);
    const burgh_progress *progress = burgh_game_progress(game);
    ck_assert(!progress->diverged && !progress->verified && progress->refused == 1);
    burgh_destroy_game(game);
}
END_TEST

static const struct {
    const char *goal;
    burgh_verdict verdict;
    uint64_t at;
} goals[] = {
    {"max-tax = 7\nmin-tax = 7\n", BURGH_VERDICT_WON, 768},
    {"max-tax = 3\n", BURGH_VERDICT_LOST, 768},
    {"max-tax = 3\nat-once = yes\n", BURGH_VERDICT_WON, 80},
    {"max-tax = 3\nmin-population = 1\nat-once = yes\n", BURGH_VERDICT_LOST, 768},
};

START_TEST(a_goal_is_judged_at_its_time)
{
    char text[256];
    snprintf(text, sizeof text, FLAT_START "1900-02+1 = tax 3\n1900-03 = tax 7\n[goal]\nby = 1901-01\n%s",
             goals[_i].goal);
    burgh_game *game = game_of(text, NULL);
    ck_assert_int_eq(burgh_game_progress(game)->verdict, BURGH_VERDICT_OPEN);
    play(game, 2000);
    ck_assert_int_eq(burgh_game_progress(game)->verdict, goals[_i].verdict);
    ck_assert_uint_eq(burgh_game_progress(game)->verdict_at, goals[_i].at);
    burgh_destroy_game(game);
}
END_TEST

static void assert_recording_replays(burgh_game *game, const char *path, bool own_start)
{
    burgh_error error;
    ck_assert_msg(burgh_write_recording(game, path, own_start, &error), "%s", error.text);
    ck_assert_uint_eq(final_hash(path), hash_of(game));
}

START_TEST(a_recording_holds_options_and_the_mayors_work)
{
    burgh_game_options options = {.record = 1, .mayor = 1, .has_seed = 1, .seed = UINT64_MAX};
    ck_assert(burgh_add_rule(&options.rules, "road-price", "3", NULL));
    burgh_game *game =
        game_of("[city]\nsize = 64x64\ndate = 1950-03\n[goal]\nby = 2000\nmin-funds = 1\n", &options);
    play(game, 2000);
    ck_assert_int_gt(statistics_of(burgh_game_city(game)).population, 0);
    assert_recording_replays(game, "a.scn", false);
    play(game, 100);
    assert_recording_replays(game, "a.scn", false);
    ck_assert_int_eq(count_files(), 1);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(a_timeline_appoints_the_mayor)
{
    burgh_game *game = game_of("[city]\nsize = 64x64\n[timeline]\n1901-01 = mayor on\n", NULL);
    play(game, 768);
    ck_assert_int_eq(statistics_of(burgh_game_city(game)).roads, 0);
    play(game, 768);
    ck_assert_int_gt(statistics_of(burgh_game_city(game)).roads, 0);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(any_name_survives_a_recording)
{
    static const char *const names[] = {"a ; b",      "# 1",     " wide  gaps ", "\"quoted\"",
                                        "it's \"x\"", "a = [b]", "x\" ; y"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        burgh_game *game = game_of(FLAT_START, &recorded);
        burgh_set_city_name(burgh_game_city(game), names[i]);
        char *text = burgh_format_recording(game, NULL, NULL);
        burgh_game *again = game_of(text, NULL);
        ck_assert_str_eq(burgh_city_name(burgh_game_city(again)), names[i]);
        free(text);
        burgh_destroy_game(again);
        burgh_destroy_game(game);
    }
}
END_TEST

START_TEST(a_recording_keeps_its_start_beside_it)
{
    burgh_city *city = planned_city(16, 16, 1);
    const char *start = _i ? "town.cty" : "town.burgh";
    burgh_file_format format = _i ? BURGH_FILE_CLASSIC : BURGH_FILE_NATIVE;
    ck_assert(burgh_save_city(city, start, format, NULL, NULL));
    burgh_game *game = burgh_open_game(start, &recorded, NULL);
    play(game, 100);
    assert_recording_replays(game, "near.scn", false);
    ck_assert_int_eq(count_files(), 2);
    assert_recording_replays(game, "own.scn", true);
    ck_assert_int_eq(count_files(), 4);

    const char *namesake = _i ? "d/town.cty" : "d/town.burgh";
    ck_assert_int_eq(mkdir("d", 0777), 0);
    put_text(namesake, "another city");
    assert_recording_replays(game, "d/far.scn", false);
    assert_file_holds(namesake, "another city");

    must_do(city, "tax 1");
    ck_assert(burgh_save_city(city, start, format, NULL, NULL));
    burgh_error error;
    ck_assert_ptr_null(burgh_open_scenario("near.scn", &error));
    assert_contains(error.text, "is not the file that this starts from");
    ck_assert_uint_eq(final_hash("own.scn"), hash_of(game));
    burgh_destroy_game(game);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_long_recording_thins_its_checkpoints)
{
    burgh_game *game = game_of("[city]\nsize = 16x16\n", &recorded);
    play(game, UINT64_C(1250) * BURGH_PHASES_A_YEAR);
    char *text = burgh_format_recording(game, NULL, NULL);
    burgh_game *again = game_of(text, NULL);
    ck_assert_uint_eq(burgh_describe_scenario(burgh_game_scenario(again))->checkpoints, 1000 + 3 + 1);
    free(text);
    burgh_destroy_game(again);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(a_save_and_its_remainder_go_on_as_the_game_does)
{
    burgh_game *game =
        game_of(FLAT_START SMALL_TOWN "1902-01 = tax 3\n[goal]\nby = 1903-01\nmax-tax = 3\n", NULL);
    play(game, 1000);
    char *text = burgh_format_remainder(game, "a.burgh", NULL);
    put_text("a.scn", text);
    ck_assert(burgh_save_city(burgh_game_city(game), "a.burgh", BURGH_FILE_NATIVE, NULL, NULL));
    play_to_end(game);
    ck_assert_uint_eq(final_hash("a.scn"), hash_of(game));
    free(text);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(a_difference_names_its_rule_field_and_tile)
{
    burgh_city *city = flat_city(32, 32), *other = flat_city(32, 32);
    burgh_difference difference;
    int32_t cursor = 0;
    burgh_set_city_name(other, "Names do not count");
    ck_assert(!burgh_next_difference(city, other, &cursor, &difference));
    must_do(other, "set fire-spread 1");
    must_do(other, "build road 5,20");
    cursor = 0;
    ck_assert(burgh_next_difference(city, other, &cursor, &difference) && difference.is_rule);
    ck_assert_str_eq(difference.name, "fire-spread");
    while (strcmp(difference.name, "tiles") != 0)
        ck_assert(burgh_next_difference(city, other, &cursor, &difference));
    ck_assert(difference.differences == 1 && difference.examples[0].at.x == 5 &&
              difference.examples[0].at.y == 20);
    burgh_destroy(city);
    burgh_destroy(other);
}
END_TEST

TESTS(games)
{
    use_scratch_folder(tests);
    tcase_add_test(tests, a_command_runs_at_its_phase);
    tcase_add_loop_test(tests, a_refusal_stops_the_game_unless_it_keeps_going, 0, 2);
    tcase_add_test(tests, the_first_bad_checkpoint_is_named);
    tcase_add_test(tests, another_model_plays_without_checkpoints);
    tcase_add_loop_test(tests, a_goal_is_judged_at_its_time, 0, COUNT_OF(goals));
    tcase_add_test(tests, a_recording_holds_options_and_the_mayors_work);
    tcase_add_test(tests, a_timeline_appoints_the_mayor);
    tcase_add_test(tests, any_name_survives_a_recording);
    tcase_add_loop_test(tests, a_recording_keeps_its_start_beside_it, 0, 2);
    tcase_add_test(tests, a_long_recording_thins_its_checkpoints);
    tcase_add_test(tests, a_save_and_its_remainder_go_on_as_the_game_does);
    tcase_add_test(tests, a_difference_names_its_rule_field_and_tile);
}
