/* The text form of commands.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "commands/checks.h"

static const struct {
    const char *typed, *meant;
} spellings[] = {
    {"build coal 10,12", "build coal 10,12"},
    {"  BUILD\tCoal   10 , 12 \r\n", "build coal 10,12"},
    {"\xEF\xBB\xBF"
     "build\xC2\xA0"
     "coal 010,+12",
     "build coal 10,12"},
    {"Build Fire Station (3, 4) Skip Blocked", "build fire-station 3,4 skip-blocked"},
    {"build police_station 3,4 9,9 skip_blocked", "build police-station 3,4 9,9 skip-blocked"},
    {"build road 1, 200, 3, 400 5,6", "build road 1,200 3,400 5,6"},
    {"bulldoze 1,200", "bulldoze 1,200"},
    {"terrain WATER -1,0 5,5", "terrain water -1,0 5,5"},
    {"Undo", "undo"},
    {"tax 9%", "tax 9"},
    {"funding Roads 50 %", "funding roads 50"},
    {"funds 20,000", "funds 20000"},
    {"funds $1,234,567", "funds 1234567"},
    {"funds 999,999,999,999,999", "funds 999999999999999"},
    {"funds Unlimited", "funds unlimited"},
    {"disasters OFF", "disasters off"},
    {"auto bulldoze on", "auto-bulldoze on"},
    {"disaster fire", "disaster fire"},
    {"disaster monster 4, 5", "disaster monster 4,5"},
    {"set zone-price=1,500", "set zone-price 1500"},
    {"set ZONE_PRICE = 7", "set zone-price 7"},
};

START_TEST(text_is_read_as_people_type_it)
{
    burgh_command command;
    burgh_message why = {""};
    char text[BURGH_COMMAND_TEXT_BYTES];
    ck_assert_msg(burgh_parse_command(spellings[_i].typed, &command, &why) == BURGH_OK, "%s", why.text);
    ck_assert_int_eq(burgh_format_command(&command, text), BURGH_OK);
    ck_assert_str_eq(text, spellings[_i].meant);
}
END_TEST

static const struct {
    const char *typed, *message;
} mistakes[] = {
    {"biuld road 1,1", "expected a command, not \"biuld\"; did you mean \"build\"?"},
    {"build residental 1,1",
     "expected something to build, not \"residental\"; did you mean \"residential\"?"},
    {"build hospital 1,1",
     "expected something to build, not \"hospital\"; use park, road, rail, wire, residential, commercial, "
     "industrial, fire-station, police-station, stadium, seaport, airport, coal or nuclear"},
    {"terrain", "expected a terrain, but the line ends; use land, water or forest"},
    {"funding road 5", "expected a service, not \"road\"; did you mean \"roads\"?"},
    {"set zone-prize 5", "expected a rule, not \"zone-prize\"; did you mean \"zone-price\"?"},
    {"set = 5", "expected a rule, not \"=\""},
    {"build road", "expected a point as X,Y, but the line ends"},
    {"build road 10 12", "expected a point as X,Y, not \"10\""},
    {"build road 1,2,3,4", "expected a point as X,Y, not \"1,2,3,4\""},
    {"build road 1.5,2", "expected a point as X,Y, not \"1.5,2\""},
    {"build road (1,2", "expected a point as X,Y, not \"(1,2\""},
    {"build road 1,2 skip-bloked",
     "expected a point as X,Y, not \"skip-bloked\"; did you mean \"skip-blocked\"?"},
    {"bulldoze 1,1 2,2 3,3", "expected the end of the command, not \"3,3\"; it takes at most 2 points"},
    {"bulldoze 1,1 skip-blocked 2,2", "expected the end of the command, not \"2,2\""},
    {"undo 2", "expected the end of the command, not \"2\""},
    {"tax 7 skip-blocked", "expected the end of the command, not \"skip-blocked\""},
    {"tax 7,5", "expected a whole number, not \"7,5\""},
    {"tax 0,005", "expected a whole number, not \"0,005\""},
    {"funds 20.000", "expected a whole number, not \"20.000\""},
    {"funds 2000,000", "expected a whole number, not \"2000,000\""},
    {"funds 20 000", "expected the end of the command, not \"000\""},
    {"funds unlimted", "expected a whole number, not \"unlimted\"; did you mean \"unlimited\"?"},
    {"disasters maybe", "expected on or off, not \"maybe\""},
    {"tax \x1B[2J", "expected a whole number, not \"?[2J\""},
    {"tax xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\xC3\xA9",
     "expected a whole number, not \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...\""},
    {"tax 21", "\"21\" is out of range: tax must be from 0 to 20"},
    {"funds -1", "\"-1\" is out of range: funds must be from 0 to 999999999999999"},
    {"funds 18446744073709551617",
     "\"18446744073709551617\" is out of range: funds must be from 0 to 999999999999999"},
    {"set trip-length 0", "\"0\" is out of range: trip-length must be from 1 to 30"},
    {"bulldoze 4294967297, 1", "\"4294967297, 1\" is out of range: X and Y must be from 0 to 4095"},
};

START_TEST(a_message_names_the_word_at_fault)
{
    burgh_command command = {.amount = 77};
    burgh_message why;
    burgh_status status =
        strstr(mistakes[_i].message, "out of range") ? BURGH_OUT_OF_RANGE : BURGH_BAD_SYNTAX;
    ck_assert_int_eq(burgh_parse_command(mistakes[_i].typed, &command, &why), status);
    ck_assert_str_eq(why.text, mistakes[_i].message);
    ck_assert_int_eq(burgh_parse_command(mistakes[_i].typed, &command, NULL), status);
    ck_assert_int_eq(command.amount, 77);
}
END_TEST

static void expect_round_trip(const burgh_command *command)
{
    char text[BURGH_COMMAND_TEXT_BYTES] = "";
    burgh_command parsed;
    if (burgh_format_command(command, text) != BURGH_OK ||
        burgh_parse_command(text, &parsed, NULL) != BURGH_OK || memcmp(command, &parsed, sizeof parsed) != 0)
        ck_abort_msg("\"%s\" does not parse back", text);
}

START_TEST(every_command_parses_back_from_its_text)
{
    uint64_t luck = 1;
    for (int i = 0; i < 20000; i++) {
        burgh_command command = random_command(&luck, BURGH_MAX_SIDE, BURGH_MAX_SIDE);
        expect_round_trip(&command);
    }
    burgh_command longest = {BURGH_COMMAND_BUILD, BURGH_KIND_ROAD, .skip_blocked = 1,
                             .point_count = BURGH_MAX_POINTS};
    for (int i = 0; i < BURGH_MAX_POINTS; i++)
        longest.points[i] = (burgh_point){-999, 9999};
    expect_round_trip(&longest);

    char text[BURGH_COMMAND_TEXT_BYTES];
    longest.points[3].x = -1000;
    ck_assert_int_eq(burgh_format_command(&longest, text), BURGH_OUT_OF_RANGE);
}
END_TEST

static const struct {
    burgh_command command;
    burgh_status status;
} malformed[] = {
    {{.kind = -1}, BURGH_BAD_ARGUMENT},
    {{.kind = BURGH_COMMAND_SET + 1}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_BUILD, BURGH_KIND_CHURCH, .point_count = 1}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_BUILD, 1000, .point_count = 1}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_BUILD, BURGH_KIND_COAL, .point_count = 0}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_BUILD, BURGH_KIND_COAL, .point_count = 3}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_BUILD, BURGH_KIND_ROAD, .point_count = BURGH_MAX_POINTS + 1}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_FUNDING, .subject = -1}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_SET, .subject = RULE_COUNT}, BURGH_BAD_ARGUMENT},
    {{BURGH_COMMAND_FUNDS, .amount = -2}, BURGH_OUT_OF_RANGE},
    {{BURGH_COMMAND_TAX, .amount = INT64_C(1) << 32}, BURGH_OUT_OF_RANGE},
    {{BURGH_COMMAND_DISASTERS, .amount = 2}, BURGH_OUT_OF_RANGE},
};

START_TEST(a_malformed_command_has_no_text_and_no_effect)
{
    char text[BURGH_COMMAND_TEXT_BYTES];
    ck_assert_int_eq(burgh_format_command(&malformed[_i].command, text), malformed[_i].status);
    burgh_city *city = flat_city(16, 16);
    ck_assert_int_eq(checked_apply(city, &malformed[_i].command).status, malformed[_i].status);
    burgh_destroy(city);
}
END_TEST

START_TEST(bad_text_gives_a_blank_result)
{
    burgh_city *city = flat_city(16, 16);
    burgh_result result = {.cost = 5};
    ck_assert_int_eq(burgh_do(city, "", &result), BURGH_BAD_SYNTAX);
    ck_assert(result.cost == 0 && result.at.x == -1);
    burgh_destroy(city);
}
END_TEST

TESTS(text)
{
    tcase_add_loop_test(tests, text_is_read_as_people_type_it, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_message_names_the_word_at_fault, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, every_command_parses_back_from_its_text);
    tcase_add_loop_test(tests, a_malformed_command_has_no_text_and_no_effect, 0, COUNT_OF(malformed));
    tcase_add_test(tests, bad_text_gives_a_blank_result);
}
