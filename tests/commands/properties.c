/* What holds for any commands, tried with seeded ones.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "commands/checks.h"
#include "commands/grammar.h"
#include "core/validate.h"

static burgh_city *random_city(uint64_t *luck)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = 16 + random_below(luck, 60);
    config.height = 16 + random_below(luck, 30);
    config.terrain = random_below(luck, BURGH_TERRAIN_FLAT + 1);
    config.map_seed = *luck;
    burgh_city *city;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_OK);
    must_do(city, "funds 200000");
    return city;
}

/* Loading rebuilds all derived data, and refuses a state that is not sound. */
static void expect_same_future_once_saved(burgh_city *city)
{
    size_t size = 0;
    burgh_save(city, NULL, 0, &size);
    void *bytes = malloc(size);
    ck_assert_int_eq(burgh_save(city, bytes, size, &size), BURGH_OK);
    burgh_city *loaded;
    ck_assert_int_eq(burgh_load(bytes, size, NULL, &loaded), BURGH_OK);
    ck_assert_int_eq(burgh_do(city, "undo", NULL), burgh_do(loaded, "undo", NULL));
    step_cycles(city, 8);
    step_cycles(loaded, 8);
    ck_assert_uint_eq(burgh_hash(city), burgh_hash(loaded));
    burgh_destroy(loaded);
    free(bytes);
}

static void play_at_random(burgh_city *city, uint64_t *luck, int commands)
{
    int accepted = 0;
    for (int i = 0; i < commands; i++) {
        burgh_command command = random_command(luck, city->width, city->height);
        accepted += checked_apply(city, &command).status == BURGH_OK;
        if (random_below(luck, 4) == 0)
            burgh_step(city, (uint64_t)random_below(luck, 40));
    }
    ck_assert(accepted > 0 && accepted < commands);
    ck_assert_pstr_eq(burgh_find_stale_data(city), NULL);
    expect_same_future_once_saved(city);
    burgh_destroy(city);
}

START_TEST(previews_equal_results_and_refusals_change_nothing)
{
    uint64_t luck = (uint64_t)_i;
    play_at_random(random_city(&luck), &luck, 1000);
}
END_TEST

START_TEST(the_same_holds_in_classic_cities)
{
    uint64_t luck = (uint64_t)_i;
    play_at_random(stock_city(stock_city_name(_i)), &luck, 150);
}
END_TEST

static burgh_command random_tool(uint64_t *luck, const burgh_city *city)
{
    for (;;) {
        burgh_command command = random_command(luck, city->width, city->height);
        if (burgh_command_forms[command.kind].is_tool)
            return command;
    }
}

START_TEST(undo_restores_the_whole_state)
{
    uint64_t luck = (uint64_t)_i + 100;
    burgh_city *city = random_city(&luck);
    for (int round = 0; round < 60; round++) {
        empty_undo_stack(&city->undo);
        uint64_t hash = burgh_hash(city);
        burgh_command commands[5];
        for (int i = 0; i < COUNT_OF(commands); i++) {
            commands[i] = random_tool(&luck, city);
            burgh_apply(city, &commands[i], NULL);
        }
        while (checked_do(city, "undo").status == BURGH_OK)
            continue;
        ck_assert_uint_eq(burgh_hash(city), hash);
        for (int i = 0; i < COUNT_OF(commands); i++)
            burgh_apply(city, &commands[i], NULL);
    }
    burgh_destroy(city);
}
END_TEST

/* The bulldozer is left out: its second pass clears the rubble of its first. */
START_TEST(building_again_is_free)
{
    uint64_t luck = (uint64_t)_i + 200;
    burgh_city *city = random_city(&luck);
    for (int i = 0; i < 1500; i++) {
        burgh_command command = random_tool(&luck, city);
        burgh_result again;
        if (burgh_apply(city, &command, NULL) != BURGH_OK || command.kind == BURGH_COMMAND_BULLDOZE)
            continue;
        if (burgh_apply(city, &command, &again) != BURGH_OK || again.tiles || again.cost) {
            char text[BURGH_COMMAND_TEXT_BYTES];
            burgh_format_command(&command, text);
            ck_abort_msg("%s did more the second time", text);
        }
    }
    burgh_destroy(city);
}
END_TEST

TESTS(properties)
{
    tcase_add_loop_test(tests, previews_equal_results_and_refusals_change_nothing, 0, 16);
    if (have_stock_cities())
        tcase_add_loop_test(tests, the_same_holds_in_classic_cities, 0, STOCK_CITY_COUNT);
    tcase_add_loop_test(tests, undo_restores_the_whole_state, 0, 8);
    tcase_add_loop_test(tests, building_again_is_free, 0, 8);
}
