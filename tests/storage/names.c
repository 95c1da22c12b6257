/* Names, spelling and the table of rules.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"

static int32_t find(burgh_names names, const char *word)
{
    return burgh_find_name(names, word, strlen(word));
}

static const char *nearest(burgh_names names, const char *word)
{
    const char *name = burgh_nearest_name(names, word, strlen(word));
    return name ? name : "none";
}

START_TEST(every_value_has_a_name_that_finds_it)
{
    static const int counts[] = {BURGH_KIND_COUNT,
                                 BURGH_TERRAIN_FLAT + 1,
                                 BURGH_LEVEL_HARD + 1,
                                 BURGH_PRESET_CLASSIC + 1,
                                 RULE_COUNT,
                                 BURGH_LAYER_COUNT,
                                 BURGH_SERVICE_COUNT,
                                 BURGH_DISASTER_BOMB + 1,
                                 BURGH_AGENT_KIND_COUNT,
                                 BURGH_EVENT_MONSTER_ROAR + 1,
                                 BURGH_ADVICE_CONGESTION + 1,
                                 BURGH_PROBLEM_COUNT,
                                 6,
                                 BURGH_OBSTACLE_LOW_DENSITY + 1,
                                 BURGH_SERIES_COUNT,
                                 BURGH_PHASES_A_CYCLE,
                                 BURGH_COMMAND_SET + 1,
                                 0};
    for (int names = 0; names < COUNT_OF(counts); names++) {
        for (int value = 0; value < counts[names]; value++)
            ck_assert_int_eq(find(names, burgh_name_of(names, value)), value);
        ck_assert_ptr_null(burgh_name_of(names, counts[names]));
        ck_assert_ptr_null(burgh_name_of(names, -1));
    }
}
END_TEST

START_TEST(words_are_found_as_people_type_them)
{
    ck_assert_int_eq(find(BURGH_NAMES_KIND, "Fire_STATION"), BURGH_KIND_FIRE_STATION);
    ck_assert_int_eq(burgh_find_name(BURGH_NAMES_KIND, "fire-station", 4), BURGH_KIND_FIRE);
    ck_assert_int_eq(burgh_find_name(BURGH_NAMES_KIND, "fire\0", 5), -1);
    ck_assert_int_eq(find(BURGH_NAMES_KIND, "fir"), -1);
    ck_assert_int_eq(find(BURGH_NAMES_KIND, ""), -1);
    ck_assert_int_eq(find(BURGH_NAMES_SERVICE, "police"), BURGH_SERVICE_POLICE);
    ck_assert_int_eq(find(BURGH_NAMES_LAYER, "land-value"), BURGH_LAYER_LAND_VALUE);
}
END_TEST

START_TEST(a_slip_suggests_the_name_meant)
{
    ck_assert_str_eq(nearest(BURGH_NAMES_KIND, "raod"), "road");
    ck_assert_str_eq(nearest(BURGH_NAMES_KIND, "Residental"), "residential");
    ck_assert_str_eq(nearest(BURGH_NAMES_KIND, "police"), "police-station");
    ck_assert_str_eq(nearest(BURGH_NAMES_RULE, "trip_lenght"), "trip-length");
    ck_assert_str_eq(nearest(BURGH_NAMES_KIND, "zeppelin"), "none");
    ck_assert_str_eq(nearest(BURGH_NAMES_KIND, ""), "none");
    char long_word[1000] = {0};
    memset(long_word, 'a', sizeof long_word - 1);
    ck_assert_str_eq(nearest(BURGH_NAMES_KIND, long_word), "none");

    static const char *const words[] = {"run", "replay", "render"};
    ck_assert_int_eq(burgh_nearest_word(words, 3, "rendr", 5), 2);
    ck_assert_int_eq(burgh_nearest_word(words, 3, "sweep", 5), -1);
}
END_TEST

START_TEST(every_status_has_its_own_text)
{
    const char *unknown = burgh_status_text((burgh_status)99);
    for (int status = 0; status <= BURGH_NO_TARGET; status++) {
        bool exists = status <= BURGH_BAD_SYNTAX || status >= BURGH_OFF_MAP;
        ck_assert_int_eq(strcmp(burgh_status_text(status), unknown) != 0, exists);
    }
    ck_assert_str_eq(burgh_version(), BURGH_VERSION);
}
END_TEST

START_TEST(presets_lie_within_each_range)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const burgh_rule_info *info = burgh_describe_rule(rule);
        ck_assert_int_eq(burgh_check_rule(rule, info->standard), BURGH_OK);
        ck_assert_int_eq(burgh_check_rule(rule, info->classic), BURGH_OK);
        ck_assert_int_eq(burgh_check_rule(rule, info->minimum - 1), BURGH_OUT_OF_RANGE);
        ck_assert_int_eq(burgh_check_rule(rule, (int64_t)info->maximum + 1), BURGH_OUT_OF_RANGE);
    }
    ck_assert_int_eq(burgh_check_rule(RULE_COUNT, 0), BURGH_BAD_ARGUMENT);
    burgh_city *city = flat_city(16, 16);
    ck_assert_int_eq(burgh_get_rule(city, -1), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_config_applies_whole_or_not_at_all)
{
    int32_t rules[RULE_COUNT];
    burgh_preset_rules(rules, BURGH_PRESET_STANDARD);
    burgh_rule_setting settings[] = {{RULE_ROAD_PRICE, 3}, {RULE_ROAD_PRICE, 4}, {RULE_TRIP_LENGTH, -1}};
    burgh_config config = {.preset = BURGH_PRESET_CLASSIC, .rule_count = 3, .rules = settings};
    ck_assert_int_eq(burgh_configure_rules(rules, &config), BURGH_OUT_OF_RANGE);
    ck_assert_int_eq(rules[RULE_TRAFFIC_WRAPS], 0);
    config.rule_count = 2;
    ck_assert_int_eq(burgh_configure_rules(rules, &config), BURGH_OK);
    ck_assert_int_eq(rules[RULE_TRAFFIC_WRAPS], 1);
    ck_assert_int_eq(rules[RULE_ROAD_PRICE], 4);
    ck_assert_int_eq(burgh_configure_rules(rules, &(burgh_config){.preset = 2}), BURGH_BAD_ARGUMENT);
    ck_assert_int_eq(burgh_configure_rules(rules, &(burgh_config){.rule_count = 1}), BURGH_BAD_ARGUMENT);
}
END_TEST

TESTS(names)
{
    tcase_add_test(tests, every_value_has_a_name_that_finds_it);
    tcase_add_test(tests, words_are_found_as_people_type_them);
    tcase_add_test(tests, a_slip_suggests_the_name_meant);
    tcase_add_test(tests, every_status_has_its_own_text);
    tcase_add_test(tests, presets_lie_within_each_range);
    tcase_add_test(tests, a_config_applies_whole_or_not_at_all);
}
