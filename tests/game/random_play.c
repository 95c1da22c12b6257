/* Random commands and disasters give one outcome: stepped whole or in slices, saved and loaded at any
 * phase, or replayed from their recording. A failure names its seed, which is the loop's index.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/helpers.h"

enum { SEEDS = 24, TURNS = 150 };

static void invent_command(uint64_t *random, const burgh_city *city, char text[BURGH_COMMAND_TEXT_BYTES])
{
    static const char *const areas[] = {"build residential", "build residential", "build commercial",
                                        "build industrial",  "build road",        "build road",
                                        "build rail",        "build wire",        "build park",
                                        "bulldoze",          "terrain water",     "terrain forest"};
    static const char *const buildings[] = {"coal",    "nuclear",      "airport",       "seaport",
                                            "stadium", "fire-station", "police-station"};
    int x = random_below(random, burgh_width(city)), y = random_below(random, burgh_height(city));
    int far_x = random_below(random, burgh_width(city)), far_y = y + random_below(random, 4);
    int choice = random_below(random, 20), pick = random_below(random, 840);
    size_t size = BURGH_COMMAND_TEXT_BYTES;
    if (choice < 10)
        snprintf(text, size, "%s %d,%d %d,%d skip-blocked", areas[pick % COUNT_OF(areas)], x, y, far_x,
                 far_y);
    else if (choice < 13)
        snprintf(text, size, "build %s %d,%d", buildings[pick % COUNT_OF(buildings)], x, y);
    else if (choice < 15)
        snprintf(text, size, choice == 13 ? "disaster %s" : "disaster %s %d,%d",
                 burgh_name_of(BURGH_NAMES_DISASTER, pick % 8), x, y);
    else if (choice == 15)
        snprintf(text, size, "funding %s %d", burgh_name_of(BURGH_NAMES_SERVICE, pick % 3), pick % 101);
    else if (choice == 16)
        snprintf(text, size, "tax %d", pick % 21);
    else if (choice == 17)
        snprintf(text, size, "set %s %d", burgh_name_of(BURGH_NAMES_RULE, pick % 30), 1 + x % 3);
    else
        snprintf(text, size, "undo");
}

/* As a frontend does. It may leave one more phase half done. */
static void play_in_slices(burgh_game *game, uint64_t phases, uint64_t *random)
{
    while (phases) {
        uint64_t leeway = burgh_game_leeway(game);
        phases -= burgh_step_slice(burgh_game_city(game), phases < leeway ? phases : leeway,
                                   1 + random_below(random, 3));
        ck_assert(burgh_catch_up(game, NULL));
    }
    if (random_below(random, 2))
        burgh_step_slice(burgh_game_city(game), 1, 1);
}

static burgh_game *save_and_load(burgh_game *game)
{
    burgh_error error;
    bool saved = burgh_save_city(burgh_game_city(game), "a.burgh", BURGH_FILE_NATIVE, NULL, &error);
    burgh_destroy_game(game);
    game = saved ? burgh_open_game("a.burgh", NULL, &error) : NULL;
    ck_assert_msg(game, "%s", error.text);
    return game;
}

START_TEST(random_play_has_one_outcome)
{
    uint64_t random = (uint64_t)_i;
    int width = 32 + random_below(&random, _i % 4 ? 40 : 250),
        height = 32 + random_below(&random, _i % 4 ? 40 : 150);
    char text[BURGH_COMMAND_TEXT_BYTES];
    snprintf(text, sizeof text,
             "[city]\nsize = %dx%d\nterrain = %s\nmap-seed = %d\nfunds = 900000\n[rules]\npreset = %s\n",
             width, height, burgh_name_of(BURGH_NAMES_TERRAIN, _i / 4 % 4), _i,
             burgh_name_of(BURGH_NAMES_PRESET, _i % 3 == 0));
    burgh_game *whole = game_of(text, NULL), *reloaded = game_of(text, NULL);
    burgh_game *sliced = game_of(text, &(burgh_game_options){.record = 1});
    burgh_use_threads(burgh_game_city(sliced), 1 + _i % 3);
    int accepted = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        play_in_slices(sliced, (uint64_t)random_below(&random, 60), &random);
        invent_command(&random, burgh_game_city(whole), text);
        burgh_status status = burgh_game_do(sliced, text, NULL, NULL);
        accepted += status == BURGH_OK;
        burgh_finish_phase(burgh_game_city(sliced));
        uint64_t phases = burgh_now(burgh_game_city(sliced)) - burgh_now(burgh_game_city(whole));
        play(whole, phases);
        play(reloaded, phases);
        if (random_below(&random, 8) == 0)
            reloaded = save_and_load(reloaded);
        ck_assert_int_eq(burgh_game_do(whole, text, NULL, NULL), status);
        ck_assert_int_eq(burgh_game_do(reloaded, text, NULL, NULL), status);
        ck_assert_msg(hash_of(sliced) == hash_of(whole), "slices differ at turn %d: %s", turn, text);
        ck_assert_msg(hash_of(reloaded) == hash_of(whole), "a load differs at turn %d: %s", turn, text);
    }
    ck_assert_int_gt(accepted, TURNS / 4);
    ck_assert(burgh_write_recording(sliced, "a.scn", false, NULL));
    ck_assert_uint_eq(final_hash("a.scn"), hash_of(whole));
    burgh_destroy_game(whole);
    burgh_destroy_game(sliced);
    burgh_destroy_game(reloaded);
}
END_TEST

TESTS(random_play)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, random_play_has_one_outcome, 0, SEEDS);
}
