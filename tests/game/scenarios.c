/* Scenario and rule files, as people type them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <sys/stat.h>

#include "game/helpers.h"

static const char clean[] = "[city]\nname = Caf\xC3\xA9 #2\nterrain = flat\nsize = 32x24\nfunds = 20000\n"
                            "[rules]\npreset = classic\ntraffic-wraps = 0\n"
                            "[timeline]\n1900-01 = build coal 1,1\n1900-01 = tax 9\n1901-02+3 = tax 5\n"
                            "[goal]\nby = 1902-01\nmax-land_value = 1000\n";

static const char *const untidy[] = {
    "\xEF\xBB\xBF[CITY]\r\nName=Caf\xC3\xA9 #2\r\nTerrain=FLAT\r\nSize=32 X 24\r\nFunds=20,000\r\n\r\n"
    "[Rules]\r\nTRAFFIC_WRAPS=off\r\nPreset=Classic\r\n"
    "[timeline]\r\n1900-1=Build Coal 1, 1\r\n1900-1=TAX 9\r\n1901-2+3=tax 5\r\n"
    "[goal]\r\nBy=1902-1\r\nMax-Land-Value=1,000",
    "# A town\n\n  [ goal ] ; last\n\tmax land value : 1 000\n    by = 1902 # soon\n"
    "[timeline]\n  1901/02 + 3 = tax\t5 ; out of order\n  1900-01 = build  coal 1,1 #plant\n  1900-01 = tax "
    "9\n"
    "[city]\r name = \"Caf\xE9 #2\" ; Latin-1\rterrain\xC2\xA0= 'flat'\rsize = 32\xC3\x97"
    "24\rfunds = 20\xC2\xA0"
    "000\r[rules]\rpreset = classic\rtraffic-wraps = no\r\x1A",
};

START_TEST(an_untidy_file_gives_the_clean_result)
{
    burgh_game *expected = game_of(clean, NULL), *game = game_of(untidy[_i], NULL);
    play_to_end(expected);
    play_to_end(game);
    ck_assert_uint_eq(hash_of(game), hash_of(expected));
    ck_assert_str_eq(burgh_city_name(burgh_game_city(game)), "Caf\xC3\xA9 #2");
    ck_assert_int_eq(statistics_of(burgh_game_city(game)).tax, 5);
    ck_assert_int_eq(burgh_game_progress(game)->verdict, BURGH_VERDICT_WON);
    burgh_destroy_game(game);
    burgh_destroy_game(expected);
}
END_TEST

static const char *const mistakes[][2] = {
    {"", "x.scn: the file is empty"},
    {"Dear mayor\n", "x.scn:1: expected 'key = value'"},
    {"size = 32x32\n", "x.scn:1: expected a section"},
    {"[rules]\npreset = classic\n", "needs a [city]"},
    {"\xFF\xFE[c", "UTF-16"},
    {"[city]\n[timline]\n", "x.scn:2: unknown section 'timline'; did you mean 'timeline'?"},
    {"[city] seed = 1\n", "x.scn:1: expected a [section] on a line of its own"},
    {"[city]\r\n\r\nterain = flat\r\n", "x.scn:3: unknown key 'terain'; did you mean 'terrain'?"},
    {"[city]\nterrain = desert\n", "expected river, island, lakes or flat"},
    {"[city]\nseed = 1\nSeed = 2\n", "x.scn:3: 'Seed' is already set on line 2"},
    {"[city]\nsize = 8x8\n", "x.scn:2: size must be two numbers from 16 to 4096"},
    {"[city]\nfunds = 20.000\n", "x.scn:2: funds must be a whole number"},
    {"[city]\nsize = 32x32\nfile = a.cty\n", "x.scn:3: 'file' cannot go with 'size' on line 2"},
    {"[city]\nfile = a.cty\n", "x.scn:2: a.cty: cannot read"},
    {"[city]\nfile = /dev/zero\n", "not an ordinary file"},
    {"[city]\nfile = x.scn\n", "x.scn:2: scenarios start from each other"},
    {"[city]\nbuilt-in = nowhere\n", "x.scn:2: unknown built-in scenario"},
    {"[city]\nmicropolis = nowhere.cty\n", "install the package micropolis-data"},
    {"[city]\n[rules]\nfire-spred = 1\n", "x.scn:3: unknown rule 'fire-spred'; did you mean 'fire-spread'?"},
    {"[city]\n[rules]\nprest = classic\n", "did you mean 'preset'?"},
    {"[city]\n[rules]\nfire-spread = 1\nfire_spread = 2\n", "x.scn:4: 'fire_spread' is set twice"},
    {FLAT_START "1900-13 = tax 1\n", "x.scn:6: the month"},
    {FLAT_START "1900-01+64 = tax 1\n", "x.scn:6: the phase"},
    {FLAT_START "1900-01-15 = tax 1\n", "x.scn:6: '1900-01-15' is not a date"},
    {FLAT_START "1900-01 = biuld coal 1,1\n", "build"},
    {FLAT_START "1900-01 = chek 0123456789abcdef\n", "did you mean 'check'?"},
    {FLAT_START "1900-01 = check 12\n", "16 hexadecimal digits"},
    {FLAT_START "1900-01 = build coal 40,1\n", "x.scn:6: 'build coal 40,1' is refused"},
    {FLAT_START "1901-01 = end\n1902-01 = tax 1\n", "x.scn:7: this comes after the 'end' on line 6"},
    {"[city]\ndate = 1950-01\n[timeline]\n1949-12 = tax 1\n",
     "x.scn:4: this is dated before the city starts"},
    {"[city]\n[goal]\nmin-funds = 1\n", "the goal needs a date"},
    {"[city]\n[goal]\nby = 1901-01\n", "the goal needs a condition"},
    {"[city]\n[goal]\nby = 1900-01\nmin-funds = 1\n", "x.scn:3: the goal must be dated after"},
    {"[city]\n[goal]\nmin-populaton = 1\n", "did you mean 'population'?"},
    {"[city]\n[goal]\nmin-hash = 1\n", "not a number"},
    {"[city]\n[goal]\nmin-funds = 1\nmin-funds = 2\n", "x.scn:4: 'min-funds' is already set on line 3"},
};

START_TEST(a_mistake_is_named_with_its_line)
{
    burgh_error error;
    put_text("x.scn", mistakes[_i][0]);
    ck_assert_ptr_null(burgh_open_game("x.scn", NULL, &error));
    assert_contains(error.text, mistakes[_i][1]);
    ck_assert_ptr_null(burgh_open_game("x.scn", NULL, NULL));
}
END_TEST

START_TEST(a_long_line_is_refused_unless_it_is_comment)
{
    static const char key[] = "description = ";
    char text[1024];
    int room = BURGH_MAX_LINE_BYTES - (int)strlen(key);
    snprintf(text, sizeof text, "; %0300d\n[city]\n    %s%0*d ; %0300d\n", 0, key, room, 7, 0);
    burgh_game *game = game_of(text, NULL);
    ck_assert_int_eq(burgh_describe_scenario(burgh_game_scenario(game))->description[room - 1], '7');
    burgh_destroy_game(game);
    burgh_error error;
    snprintf(text, sizeof text, "[city]\n%s%0*d\n", key, room + 1, 7);
    ck_assert_ptr_null(burgh_load_scenario(text, strlen(text), "x", &error));
    assert_contains(error.text, "x:2: the line is longer");
}
END_TEST

START_TEST(text_of_a_classic_size_is_still_a_scenario)
{
    size_t size = burgh_classic_file_size(0);
    char *text = calloc(size + 1, 1);
    snprintf(text, size + 1, "%-*s", (int)size, FLAT_START);
    burgh_game *game = game_of(text, NULL);
    ck_assert_int_eq(burgh_width(burgh_game_city(game)), 32);
    burgh_destroy_game(game);
    free(text);
}
END_TEST

START_TEST(a_scenario_starts_where_another_ends)
{
    ck_assert_int_eq(mkdir("d", 0777), 0);
    put_text("d/first.scn", FLAT_START SMALL_TOWN "1903-01 = end\n");
    put_text("d/second.scn", "[city]\nfile = first.scn\n[timeline]\n1904-01 = tax 3\n");
    put_text("both.scn", FLAT_START SMALL_TOWN "1904-01 = tax 3\n");
    ck_assert_uint_eq(final_hash("d/second.scn"), final_hash("both.scn"));
    put_text("d/first.scn", FLAT_START "9000-01 = end\n");
    burgh_error error;
    ck_assert_ptr_null(burgh_open_scenario("d/second.scn", &error));
    assert_contains(error.text, "may last 1000 years");
}
END_TEST

static int32_t rule_of(const burgh_game *game, const char *name)
{
    return burgh_get_rule(burgh_game_city(game), burgh_find_name(BURGH_NAMES_RULE, name, strlen(name)));
}

START_TEST(later_rules_beat_earlier)
{
    static const char text[] = "[city]\n[rules]\npreset = classic\nfire-spread = 1\nflood-spread = 2\n";
    burgh_game_options options = {0};
    put_text("a.ini", "fire-spread = 3\ncrime-base = 4\n");
    ck_assert(burgh_open_rules(&options.rules, "a.ini", NULL));
    ck_assert(burgh_add_rule(&options.rules, "crime-base", "5", NULL));
    burgh_game *game = game_of(text, &options);
    ck_assert(rule_of(game, "traffic-wraps") == 1 && rule_of(game, "flood-spread") == 2);
    ck_assert(rule_of(game, "fire-spread") == 3 && rule_of(game, "crime-base") == 5);
    burgh_destroy_game(game);
    ck_assert(burgh_open_rules(&options.rules, "standard", NULL));
    game = game_of(text, &options);
    ck_assert(rule_of(game, "traffic-wraps") == 0 && rule_of(game, "flood-spread") != 2);
    burgh_destroy_game(game);
}
END_TEST

START_TEST(every_built_in_is_described)
{
    int32_t count = 0;
    for (; burgh_built_in_name(count); count++) {
        burgh_error error;
        burgh_scenario *scenario = burgh_preview_built_in(count, &error);
        ck_assert_msg(scenario, "%s", error.text);
        ck_assert_str_ne(burgh_describe_scenario(scenario)->description, "");
        burgh_release_scenario(scenario);
    }
    ck_assert_ptr_null(burgh_preview_built_in(count, NULL));
    ck_assert_ptr_null(burgh_built_in_text(-1));
}
END_TEST

TESTS(scenarios)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, an_untidy_file_gives_the_clean_result, 0, COUNT_OF(untidy));
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_line, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_long_line_is_refused_unless_it_is_comment);
    tcase_add_test(tests, text_of_a_classic_size_is_still_a_scenario);
    tcase_add_test(tests, a_scenario_starts_where_another_ends);
    tcase_add_test(tests, later_rules_beat_earlier);
    tcase_add_test(tests, every_built_in_is_described);
}
