/* Rectangles of buildings, clearing and terrain, up to the whole of the largest map.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "commands/checks.h"
#include "map/write.h"

START_TEST(a_rectangle_holds_the_buildings_that_fit)
{
    burgh_city *city = flat_city(32, 32);
    expect_cost(city, "build residential 11,8 1,2", 600);
    ck_assert_int_eq(tile_number(city, 7, 5), 240);
    ck_assert_int_eq(tile_number(city, 10, 5), 0);
    expect_cost(city, "build residential 1,2 12,7", 200);
    expect_cost(city, "build commercial 0,12 8,12", 300);
    expect_refusal(city, "build industrial 0,9 8,14", BURGH_BUILDING_IN_THE_WAY, 0, 12);
    outcome done = checked_do(city, "build industrial 0,9 11,14 skip-blocked");
    ck_assert(done.status == BURGH_OK && done.result.cost == 500 && done.result.skipped == 3);
    done = checked_do(city, "build coal 30,20 30,27 skip-blocked");
    ck_assert(done.status == BURGH_OK && done.result.tiles == 0 && done.result.skipped == 2);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_demolition_is_paid_once_and_leaves_rubble)
{
    burgh_city *city = flat_city(32, 32);
    must_do(city, "build stadium 2,2 9,5");
    must_do(city, "build road 2,6 9,6");
    expect_cost(city, "bulldoze 3,4 6,6", 2 + 4);
    step_cycles(city, 16);
    ck_assert_int_eq(kind_of(tile_at(city, 9, 2)), BURGH_KIND_RUBBLE);
    expect_cost(city, "bulldoze 0,0 31,31", 32 + 4);
    burgh_destroy(city);
}
END_TEST

START_TEST(the_bulldozer_takes_only_what_is_part_of_the_building)
{
    burgh_city *city = flat_city(32, 32);
    must_do(city, "build coal 2,2");
    burgh_write_tile(city, 5, 5, TILE_FIRE | BURGH_ANIMATED);
    ck_assert_uint_eq(checked_do(city, "bulldoze 2,2").result.tiles, 15);
    ck_assert_int_eq(tile_number(city, 5, 5), TILE_FIRE);

    /* The remains of an airport, and a zone where its centre was. */
    must_do(city, "build residential 10,10");
    burgh_write_tile(city, 13, 13, (709 + 3 * 6 + 3) | BUILDING_FLAGS);
    ck_assert_uint_eq(checked_do(city, "bulldoze 13,13").result.tiles, 1);
    ck_assert_int_eq(tile_number(city, 11, 11), TILE_VACANT_RESIDENTIAL);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_stray_centre_flag_must_be_cleared_before_building)
{
    burgh_city *city = flat_city(16, 16);
    burgh_write_tile(city, 3, 3, TILE_GROUND | BURGH_CENTRE);
    expect_refusal(city, "build commercial 1,1", BURGH_NEEDS_CLEARING, 3, 3);
    expect_cost(city, "bulldoze 3,3", 1);
    expect_cost(city, "build commercial 1,1", 100);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_pond_gets_shores_and_loses_them_when_filled)
{
    burgh_city *city = flat_city(32, 32);
    uint16_t *bare = copy_map(city);
    expect_cost(city, "terrain water 10,10 12,12", 9 * 25);
    static const burgh_point banks[8] = {{11, 9},  {13, 9}, {13, 11}, {13, 13},
                                         {11, 13}, {9, 13}, {9, 11},  {9, 9}};
    for (int facing = 0; facing < 8; facing++)
        ck_assert_int_eq((tile_number(city, banks[facing].x, banks[facing].y) - TILE_SHORE) / 2, facing);
    ck_assert_int_eq(tile_at(city, 10, 10), TILE_WATER);
    expect_cost(city, "terrain land 10,10 12,12", 9 * 25);
    ck_assert(map_equals(city, bare));

    must_do(city, "terrain water 0,0 31,31");
    expect_cost(city, "terrain land 10,10 12,12", 9 * 25);
    ck_assert_int_eq((tile_number(city, 11, 9) - TILE_SHORE) / 2, 4);
    ck_assert_int_eq(tile_at(city, 0, 0), TILE_WATER);
    free(bare);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_spit_of_shore_left_by_filling_stays_shore)
{
    burgh_city *city = flat_city(32, 32);
    must_do(city, "terrain water 10,10 16,12");
    must_do(city, "terrain land 14,10 17,13");
    ck_assert_int_eq((tile_number(city, 14, 9) - TILE_SHORE) / 2, 2);
    ck_assert_int_eq(tile_at(city, 15, 9), TILE_GROUND);
    burgh_destroy(city);
}
END_TEST

START_TEST(woods_join_and_part)
{
    burgh_city *city = flat_city(32, 32);
    expect_cost(city, "terrain forest 4,4 8,8", 75);
    ck_assert_int_eq(tile_number(city, 8, 6), 31);
    ck_assert_int_eq(tile_number(city, 4, 4), 36);
    expect_cost(city, "terrain forest 4,4 12,8", 60);
    ck_assert_int_eq(tile_number(city, 8, 6), TILE_WOODS);
    expect_cost(city, "build road 9,3 9,9", 75);
    ck_assert_int_eq(tile_number(city, 8, 6), 31);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_preview_writes_only_the_edits_that_fit)
{
    burgh_city *city = flat_city(16, 16);
    burgh_command command = {BURGH_COMMAND_BUILD, BURGH_KIND_COAL, .point_count = 1, .points = {{3, 4}}};
    burgh_edit edits[3] = {[2] = {.x = -7}};
    burgh_result result;
    ck_assert_int_eq(burgh_preview(city, &command, &result, edits, 2), BURGH_OK);
    ck_assert(result.tiles == 16 && edits[1].x == 4 && edits[1].y == 4 && edits[2].x == -7);
    ck_assert_int_eq(burgh_preview(city, &command, NULL, NULL, 0), BURGH_OK);
    burgh_destroy(city);
}
END_TEST

START_TEST(only_large_commands_allocate_and_a_failure_changes_nothing)
{
    test_heap heap = {0};
    burgh_config config = config_on_heap(&heap, 200, 200, BURGH_TERRAIN_FLAT);
    burgh_city *city;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_OK);
    heap.fails = true;
    expect_cost(city, "build airport 1,1", 10000);
    expect_cost(city, "build road 0,20 199,20", 2000);
    expect_cost(city, "build wire 20,0 20,199", 1000);
    expect_cost(city, "bulldoze 0,0 9,9", 1);
    expect_cost(city, "undo", -1);
    expect_refusal(city, "build road 30,30 199,199", BURGH_NO_MEMORY, -1, -1);
    heap.fails = false;
    expect_cost(city, "build road 30,30 199,199", 3390);
    expect_refusal(city, "build park 0,0 199,199", BURGH_ROUTE_IN_THE_WAY, 20, 0);
    burgh_destroy(city);
    ck_assert_int_eq(heap.live, 0);
}
END_TEST

START_TEST(joins_reach_across_every_column_of_a_wide_command)
{
    burgh_city *city = flat_city(200, 16);
    for (int x = 50; x < 140; x++) {
        must_do(city, "build road %d,4 %d,6", x, x);
        must_do(city, "build road 2,5 %d,5", x - 1);
        ck_assert_int_eq(tile_number(city, x, 5), 75);
        must_do(city, "bulldoze 0,5 %d,5", x - 1);
        ck_assert_int_eq(tile_number(city, x, 5), 67);
        must_do(city, "bulldoze 0,0 199,15");
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(a_rectangle_may_cover_the_largest_map)
{
    burgh_city *city = flat_city(BURGH_MAX_SIDE, BURGH_MAX_SIDE);
    must_do(city, "funds 100,000,000,000");
    burgh_result result;
    ck_assert_int_eq(burgh_do(city, "terrain water 0,0 4095,4095", &result), BURGH_OK);
    ck_assert(result.tiles == 4096 * 4096 && result.cost == INT64_C(25) * 4096 * 4096);
    ck_assert_int_eq(tile_at(city, 4095, 4095), TILE_WATER);
    burgh_destroy(city);
}
END_TEST

TESTS(areas)
{
    tcase_add_test(tests, a_rectangle_holds_the_buildings_that_fit);
    tcase_add_test(tests, a_demolition_is_paid_once_and_leaves_rubble);
    tcase_add_test(tests, the_bulldozer_takes_only_what_is_part_of_the_building);
    tcase_add_test(tests, a_stray_centre_flag_must_be_cleared_before_building);
    tcase_add_test(tests, a_pond_gets_shores_and_loses_them_when_filled);
    tcase_add_test(tests, a_spit_of_shore_left_by_filling_stays_shore);
    tcase_add_test(tests, woods_join_and_part);
    tcase_add_test(tests, a_preview_writes_only_the_edits_that_fit);
    tcase_add_test(tests, only_large_commands_allocate_and_a_failure_changes_nothing);
    tcase_add_test(tests, joins_reach_across_every_column_of_a_wide_command);
    tcase_add_test(tests, a_rectangle_may_cover_the_largest_map);
}
