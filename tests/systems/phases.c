/* Each row of the phase table changes what it should, and nothing else.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <string.h>

#include "systems/support.h"

/* Fields that a phase must change at some time, and others that it may. */
static const struct {
    const char *name, *must, *may;
} rows[BURGH_PHASES_A_CYCLE] = {
    {"calendar", "age demand growth size-index", ""},
    {"trips", "traffic rush-hour-traffic", ""},
    {"traffic", "traffic road-picture", ""},
    {"residential", "tiles growth", "districts"},
    {"commercial", "tiles growth", ""},
    {"industrial", "tiles growth", ""},
    {"services", "tiles", ""},
    {"upkeep", "tiles", ""},
    {"census", "monthly-history yearly-history districts", "smoothed-crime smoothed-pollution"},
    {"budget", "funds score income",
     "requested paid effect evaluated-population population-change assessed-value city-class score-change "
     "approval "
     "severity votes undo-commands undo-edits monthly-history yearly-history"},
    {"advice", "milestones", "demand-capped"},
    {"power", "tiles", "power-is-short power-supply power-load"},
    {"land", "land-value pollution", ""},
    {"crime", "crime police-cover", ""},
    {"density", "population-density districts", ""},
    {"hazards", "tiles fire-cover", "growth"},
};

static bool names(const char *list, const char *field)
{
    char spaced_list[512], word[64];
    snprintf(spaced_list, sizeof spaced_list, " %s ", list);
    snprintf(word, sizeof word, " %s ", field);
    return strstr(spaced_list, word);
}

static bool field_differs(const burgh_city *one, const burgh_city *other, int field)
{
    static int64_t values[2][8192];
    burgh_field_info info, other_info;
    burgh_describe_field(one, field, &info);
    burgh_describe_field(other, field, &other_info);
    return info.count != other_info.count || burgh_read_field(one, field, 0, info.count, values[0]) ||
           burgh_read_field(other, field, 0, info.count, values[1]) ||
           memcmp(values[0], values[1], info.count * sizeof(int64_t)) != 0;
}

START_TEST(a_phase_changes_only_its_own_fields)
{
    ck_assert_str_eq(burgh_name_of(BURGH_NAMES_PHASE, _i), rows[_i].name);
    burgh_city *city = planned_city(48, 32, 1), *before = NULL;
    must_do(city, "funding roads 50");
    must_do(city, "set fire-spread 0");
    burgh_write_tile(city, 5, 14, TILE_FIRE | BURGH_ANIMATED);
    ck_assert_int_eq(burgh_clone(city, &before), BURGH_OK);
    bool changed[128] = {false};
    burgh_field_info info;
    for (int cycle = 0; cycle < 200; cycle++) {
        step_to(city, _i);
        burgh_copy(before, city);
        burgh_simulate(city);
        for (int field = 0; burgh_describe_field(city, field, &info); field++)
            changed[field] |= field_differs(city, before, field);
    }
    for (int field = 0; burgh_describe_field(city, field, &info); field++)
        if (!names(rows[_i].may, info.name) && !names("step agents next-agent-id", info.name))
            ck_assert_msg(changed[field] == names(rows[_i].must, info.name), "%s: %s", rows[_i].name,
                          info.name);
    burgh_destroy(before);
    burgh_destroy(city);
}

START_TEST(a_period_skips_cycles)
{
    burgh_city *city = flat_city(32, 32);
    must_do(city, "set power-period 4");
    must_do(city, "build coal 0,0");
    must_do(city, "build residential 4,0");
    step_cycles(city, 3);
    ck_assert(!site_at(city, 4, 0).powered);
    step_cycles(city, 1);
    ck_assert(site_at(city, 4, 0).powered);
    burgh_destroy(city);
}

START_TEST(the_event_queue_drops_its_oldest)
{
    burgh_city *city = flat_city(16, 16);
    for (int value = 0; value < 300; value++)
        burgh_raise(city, BURGH_EVENT_MILESTONE, -1, -1, value);
    burgh_event events[300];
    ck_assert_uint_eq(burgh_poll_events(city, events, 300), 256);
    ck_assert_uint_eq(burgh_dropped_events(city), 44);
    ck_assert_int_eq(events[0].value, 44);
    ck_assert_int_eq(events[255].value, 299);
    burgh_destroy(city);
}

START_TEST(bad_configs_are_refused)
{
    burgh_config good, config;
    burgh_city *city = NULL;
    burgh_default_config(&good, sizeof good);
    config = good, config.width = BURGH_MIN_SIDE - 1;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_BAD_MAP_SIZE);
    config = good, config.height = BURGH_MAX_SIDE + 1;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_BAD_MAP_SIZE);
    config = good, config.level = 3;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_BAD_ARGUMENT);
    config = good, config.size = 0;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_BAD_ARGUMENT);
    ck_assert_ptr_null(city);
}

START_TEST(a_long_name_is_cut_between_characters)
{
    burgh_city *city = flat_city(16, 16);
    char name[200] = {0};
    for (int i = 0; i < 198; i++)
        name[i] = "\xC3\xA9"[i % 2];
    burgh_set_city_name(city, name);
    ck_assert_uint_eq(strlen(burgh_city_name(city)), 126);
    burgh_destroy(city);
}

TESTS(phases)
{
    tcase_add_loop_test(tests, a_phase_changes_only_its_own_fields, 0, BURGH_PHASES_A_CYCLE);
    tcase_add_test(tests, a_period_skips_cycles);
    tcase_add_test(tests, the_event_queue_drops_its_oldest);
    tcase_add_test(tests, bad_configs_are_refused);
    tcase_add_test(tests, a_long_name_is_cut_between_characters);
}
