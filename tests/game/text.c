/* Numbers, dates, words and events, in and out.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <jansson.h>
#include <stdlib.h>

#include "game/helpers.h"

START_TEST(numbers_may_mark_their_thousands)
{
    static const char *const good[] = {"1020000",     "1,020,000", "1_020_000",
                                       " 1 020 000 ", "+1020000",  "01020000"};
    static const char *const bad[] = {"",    "1,5", "0,500", "1.000", "1000,000", "1,0000",
                                      "20k", "1e3", "--1",   "-1",    "2000001",  "18446744073709551617"};
    int64_t number = 0;
    for (int i = 0; i < COUNT_OF(good); i++)
        ck_assert_msg(burgh_parse_number("n", good[i], 0, 2000000, &number, NULL) && number == 1020000, "%s",
                      good[i]);
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!burgh_parse_number("n", bad[i], 0, 2000000, &number, NULL), "%s", bad[i]);
    uint64_t seed = 0;
    ck_assert(burgh_parse_seed("seed", "18446744073709551615", &seed, NULL) && seed == UINT64_MAX);
    ck_assert(!burgh_parse_seed("seed", "18446744073709551616", &seed, NULL));
}
END_TEST

START_TEST(what_is_formatted_parses_back)
{
    uint64_t random = 1;
    char text[BURGH_WORD_BYTES];
    for (int i = 0; i < 2000; i++) {
        uint64_t step = (uint64_t)random_below(&random, 1 << i % 31), parsed_step = 0;
        ck_assert(burgh_parse_date(burgh_format_date(step, text), &parsed_step, NULL) && parsed_step == step);
        int64_t number = ((int64_t)step << i % 20) * (i % 2 ? -1 : 1), parsed = 0;
        ck_assert(
            burgh_parse_number("n", burgh_format_number(number, text), -INT64_MAX, INT64_MAX, &parsed, NULL));
        ck_assert_int_eq(parsed, number);
    }
    ck_assert_str_eq(burgh_format_date(3 * 768 + 5 * 64 + 37, text), "1903-06+37");
    ck_assert_str_eq(burgh_format_month(3 * 768 + 5 * 64 + 37, text), "1903-06");
    ck_assert_str_eq(burgh_format_number(-123456, text), "-123,456");
}
END_TEST

START_TEST(an_error_is_one_line)
{
    burgh_error error;
    burgh_fail(&error, "a\nb.scn", 3, "bad %s", "\033[2J");
    ck_assert_str_eq(error.text, "a?b.scn:3: bad ?[2J");
}
END_TEST

START_TEST(any_bytes_become_valid_text)
{
    uint64_t random = 2;
    for (int i = 0; i < 5000; i++) {
        char bytes[8] = "";
        for (int at = 0; at < COUNT_OF(bytes) - 1; at++)
            bytes[at] = (char)(i % 2 ? 0x80 + random_below(&random, 128) : random_below(&random, 256));
        json_t *value = burgh_text_json(bytes); /* Jansson checks the encoding */
        ck_assert_ptr_nonnull(value);
        json_decref(value);
    }
    char text[6];
    ck_assert_str_eq(burgh_clean_text("Caf\xE9", text, sizeof text), "Caf\xC3\xA9");
    ck_assert_str_eq(burgh_clean_text("abc\xE6\x9D\xB1", text, sizeof text), "abc");
}
END_TEST

START_TEST(a_name_stays_text_in_csv)
{
    static const char *const cases[][2] = {{"Kobe", "Kobe"},  {"a,\"b\"", "\"a,\"\"b\"\"\""},
                                           {"=1+1", "'=1+1"}, {"\t@x", "' @x"},
                                           {"a\nb", "a b"},   {"-", "-"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text;
        size_t size;
        FILE *stream = open_memstream(&text, &size);
        burgh_write_csv_text(stream, cases[i][0]);
        fclose(stream);
        ck_assert_str_eq(text, cases[i][1]);
        free(text);
    }
}
END_TEST

START_TEST(every_event_and_advice_has_its_own_sentence)
{
    char unknown[BURGH_SENTENCE_BYTES], text[BURGH_SENTENCE_BYTES];
    burgh_describe_event(&(burgh_event){.kind = -1}, unknown);
    for (int32_t kind = 0; burgh_name_of(BURGH_NAMES_EVENT, kind); kind++)
        ck_assert_str_ne(burgh_describe_event(&(burgh_event){.kind = kind}, text), unknown);
    for (int32_t advice = 0; burgh_name_of(BURGH_NAMES_ADVICE, advice); advice++)
        ck_assert_str_ne(
            burgh_describe_event(&(burgh_event){.kind = BURGH_EVENT_ADVICE, .value = advice}, text), unknown);
    ck_assert_str_eq(
        burgh_describe_event(&(burgh_event){.kind = BURGH_EVENT_MILESTONE, .value = 10000}, text),
        "The population has reached 10,000.");
}
END_TEST

TESTS(text)
{
    tcase_add_test(tests, numbers_may_mark_their_thousands);
    tcase_add_test(tests, what_is_formatted_parses_back);
    tcase_add_test(tests, an_error_is_one_line);
    tcase_add_test(tests, any_bytes_become_valid_text);
    tcase_add_test(tests, a_name_stays_text_in_csv);
    tcase_add_test(tests, every_event_and_advice_has_its_own_sentence);
}
