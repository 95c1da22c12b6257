/* Native saves hold the whole state.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"

static void check_same_future(burgh_city *city, int phases)
{
    burgh_city *loaded = city_from(save_of(city)), *twin = NULL;
    ck_assert_int_eq(burgh_clone(city, &twin), BURGH_OK);
    for (int phase = 0; phase <= phases; phase++) {
        ck_assert_msg(burgh_hash(loaded) == burgh_hash(twin), "saved at phase %d, apart after %d more",
                      (int)(burgh_now(city) % BURGH_PHASES_A_CYCLE), phase);
        burgh_simulate(loaded);
        burgh_simulate(twin);
    }
    burgh_destroy(loaded);
    burgh_destroy(twin);
}

START_TEST(a_save_at_any_phase_has_the_same_future)
{
    static const burgh_point sizes[] = {{16, 16}, {37, 21}, {120, 100}, {200, 161}};
    burgh_city *city = busy_city(sizes[_i].x, sizes[_i].y);
    for (int phase = 0; phase < 2 * BURGH_PHASES_A_CYCLE; phase++) {
        check_same_future(city, 80);
        burgh_simulate(city);
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(a_saved_stock_city_has_the_same_future)
{
    burgh_city *city = stock_city(stock_city_name(_i));
    check_same_future(city, 48);
    burgh_step(city, 700 + (uint64_t)_i);
    check_same_future(city, 100);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_save_finishes_a_sliced_phase)
{
    burgh_city *city = busy_city(300, 200);
    while (burgh_step_slice(city, 1, 1))
        continue;
    uint64_t before = burgh_now(city);
    burgh_city *loaded = city_from(save_of(city));
    ck_assert_uint_eq(burgh_now(loaded), before + 1);
    ck_assert_uint_eq(burgh_hash(loaded), burgh_hash(city));
    burgh_destroy(loaded);
    burgh_destroy(city);
}
END_TEST

START_TEST(settings_and_undo_survive)
{
    burgh_city *city = busy_city(32, 32);
    static const char *const commands[] = {"funds 5000000000000", "tax 13",
                                           "funding police 35",   "funding roads 0",
                                           "auto-bulldoze off",   "build road 20,31 22,31"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        must_do(city, "%s", commands[i]);
    burgh_set_seed(city, UINT64_MAX);
    file_bytes first = save_of(city);
    burgh_city *loaded = city_from(save_of(city));
    file_bytes second = save_of(loaded);
    ck_assert_uint_eq(first.size, second.size);
    ck_assert(memcmp(first.bytes, second.bytes, first.size) == 0);

    must_do(loaded, "undo");
    burgh_statistics now = statistics_of(loaded);
    ck_assert_int_eq(now.funds, 5000000000000);
    ck_assert(now.tax == 13 && !now.disasters && !now.auto_bulldoze);
    ck_assert_int_eq(budget_of(loaded).funding[BURGH_SERVICE_POLICE], 35);
    ck_assert_int_eq(budget_of(loaded).effect[BURGH_SERVICE_ROADS], 0);
    ck_assert_int_eq(burgh_get_rule(loaded, RULE_TRIP_TRAFFIC), 60);
    ck_assert_uint_eq(burgh_seed(loaded), UINT64_MAX);
    ck_assert_str_eq(burgh_city_name(loaded), "Säve");
    free(first.bytes);
    free(second.bytes);
    burgh_destroy(loaded);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_config_beats_the_saved_rules)
{
    burgh_city *city = busy_city(16, 16);
    file_bytes file = save_of(city);
    burgh_destroy(city);
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    burgh_rule_setting setting = {RULE_ROAD_PRICE, 77};
    config.rules = &setting;
    config.rule_count = 1;
    for (config.preset = -1; config.preset <= BURGH_PRESET_CLASSIC; config.preset++) {
        ck_assert_int_eq(burgh_load(file.bytes, file.size, &config, &city), BURGH_OK);
        ck_assert_int_eq(burgh_get_rule(city, RULE_ROAD_PRICE), 77);
        ck_assert_int_eq(burgh_get_rule(city, RULE_TRIP_TRAFFIC), config.preset < 0 ? 60 : 50);
        ck_assert_int_eq(burgh_get_rule(city, RULE_POWER_POOLED), config.preset == BURGH_PRESET_CLASSIC);
        burgh_destroy(city);
    }
    config.preset = -1;
    setting.value = -1;
    ck_assert_int_eq(burgh_load(file.bytes, file.size, &config, &city), BURGH_OUT_OF_RANGE);
    free(file.bytes);
}
END_TEST

typedef struct {
    int allowed, held;
} ration;

static void *rationed_allocate(void *user, size_t bytes)
{
    ration *memory = user;
    if (memory->allowed-- <= 0)
        return NULL;
    memory->held++;
    return malloc(bytes);
}

static void rationed_release(void *user, void *bytes)
{
    ((ration *)user)->held--;
    free(bytes);
}

START_TEST(each_failed_allocation_is_reported_and_leaks_nothing)
{
    burgh_city *source = busy_city(32, 32);
    file_bytes file = _i ? export_of(source, NULL) : save_of(source);
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    int allowed = 0;
    for (burgh_status status = BURGH_NO_MEMORY; status != BURGH_OK; allowed++) {
        ration memory = {allowed, 0};
        config.allocator = (burgh_allocator){rationed_allocate, rationed_release, &memory};
        burgh_city *city = NULL, *repeated = NULL;
        status = burgh_load(file.bytes, file.size, &config, &city);
        if (status == BURGH_OK)
            status = burgh_repeat(city, 2, 1, &repeated);
        ck_assert(status == BURGH_OK || (status == BURGH_NO_MEMORY && !repeated));
        burgh_destroy(repeated);
        burgh_destroy(city);
        ck_assert_int_eq(memory.held, 0);
    }
    ck_assert_int_ge(allowed, 3);
    free(file.bytes);
    burgh_destroy(source);
}
END_TEST

TESTS(saves)
{
    tcase_add_loop_test(tests, a_save_at_any_phase_has_the_same_future, 0, 4);
    if (have_stock_cities())
        tcase_add_loop_test(tests, a_saved_stock_city_has_the_same_future, 0, STOCK_CITY_COUNT);
    tcase_add_test(tests, a_save_finishes_a_sliced_phase);
    tcase_add_test(tests, settings_and_undo_survive);
    tcase_add_test(tests, a_config_beats_the_saved_rules);
    tcase_add_loop_test(tests, each_failed_allocation_is_reported_and_leaks_nothing, 0, 2);
}
