/* Undo.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "commands/checks.h"
#include "map/write.h"

static burgh_city *city;

static void make_city(void)
{
    city = flat_city(160, 160);
}

static void destroy_city(void)
{
    burgh_destroy(city);
}

START_TEST(undo_takes_commands_back_in_turn_and_passes_over_the_rest)
{
    uint64_t start = burgh_hash(city);
    must_do(city, "build road 2,2 9,2");
    must_do(city, "build rail 5,0 5,4");
    must_do(city, "build road 2,2");
    must_do(city, "tax 7");
    expect_cost(city, "undo", -100);
    expect_cost(city, "undo", -80);
    expect_refusal(city, "undo", BURGH_NOTHING_TO_UNDO, -1, -1);
    ck_assert_uint_eq(burgh_hash(city), start);
}
END_TEST

START_TEST(undo_refunds_only_what_was_paid)
{
    must_do(city, "funds unlimited");
    expect_cost(city, "build airport 2,2", 10000);
    must_do(city, "funds 100");
    expect_cost(city, "build residential 12,2", 100);
    must_do(city, "set zone-price 9000");
    expect_cost(city, "undo", -100);
    expect_cost(city, "undo", 0);
    ck_assert_int_eq(city->funds, 100);

    must_do(city, "build road 1,1");
    must_do(city, "funds 999,999,999,999,999");
    must_do(city, "undo");
    ck_assert_int_eq(city->funds, BURGH_MAX_FUNDS);
}
END_TEST

START_TEST(undo_is_refused_after_growth_or_damage)
{
    must_do(city, "build coal 12,2");
    unsigned centre = tile_at(city, 13, 3);
    burgh_write_tile(city, 13, 3, centre & ~(unsigned)BURGH_CENTRE);
    expect_refusal(city, "undo", BURGH_CHANGED_SINCE, 13, 3);
    burgh_write_tile(city, 13, 3, centre);
    must_do(city, "build residential 2,2");
    unsigned lot = tile_at(city, 3, 2);
    burgh_write_tile(city, 3, 2, TILE_FIRST_HOUSE | BUILDING_FLAGS | BURGH_BULLDOZABLE);
    expect_refusal(city, "undo", BURGH_CHANGED_SINCE, 3, 2);
    burgh_write_tile(city, 3, 2, lot);
    expect_cost(city, "undo", -100);
    burgh_write_tile(city, 15, 5, TILE_RUBBLE | BURGH_BULLDOZABLE);
    expect_refusal(city, "undo", BURGH_CHANGED_SINCE, 15, 5);
}
END_TEST

START_TEST(undo_sees_through_smoke_power_and_settled_rubble)
{
    uint16_t *bare = copy_map(city);
    must_do(city, "build coal 2,2");
    must_do(city, "build airport 6,2");
    step_cycles(city, 4);
    must_do(city, "bulldoze 2,2");
    step_cycles(city, 16);
    expect_cost(city, "undo", -1);
    step_cycles(city, 4);
    ck_assert_int_eq(statistics_of(city).powered_zones, 2);
    expect_cost(city, "undo", -10000);
    expect_cost(city, "undo", -3000);
    ck_assert(map_equals(city, bare));
    free(bare);
}
END_TEST

START_TEST(tax_day_empties_the_stack)
{
    must_do(city, "build police-station 2,2");
    burgh_step(city, BURGH_PHASES_A_YEAR);
    expect_refusal(city, "undo", BURGH_NOTHING_TO_UNDO, -1, -1);
}
END_TEST

static int undo_all(void)
{
    int count = 0;
    while (burgh_do(city, "undo", NULL) == BURGH_OK)
        count++;
    return count;
}

START_TEST(a_full_stack_forgets_its_oldest_commands)
{
    for (int x = 0; x < 150; x++)
        must_do(city, "build road %d,0", x);
    int undone = undo_all();
    ck_assert(undone >= 48 && undone <= MAX_UNDO_COMMANDS);
    ck_assert(tile_at(city, 149 - undone, 0) && !tile_at(city, 150 - undone, 0));

    /* Bands of 6,400 tiles, two of which fit. */
    for (int y = 20; y < 140; y += 40)
        must_do(city, "build park 0,%d 159,%d", y, y + 39);
    ck_assert(burgh_undo_is_sound(city));
    ck_assert_int_eq(undo_all(), 2);
    ck_assert(tile_at(city, 0, 59) && !tile_at(city, 0, 60));
}
END_TEST

START_TEST(a_command_too_large_to_remember_empties_the_stack)
{
    must_do(city, "build road 0,0");
    must_do(city, "terrain forest 0,9 159,159");
    ck_assert_int_eq(undo_all(), 0);
}
END_TEST

START_TEST(a_damaged_stack_is_unsound)
{
    must_do(city, "build road 0,0 3,0");
    undo_stack *stack = &city->undo;
    ck_assert(burgh_undo_is_sound(city));
    switch (_i) {
    case 0:
        stack->command_count = -1;
        break;
    case 1:
        stack->edit_count = stack->edit_capacity + 1;
        break;
    case 2:
        stack->commands[0].cost = -1;
        break;
    case 3:
        stack->commands[0].cost = INT64_MAX;
        break;
    case 4:
        stack->commands[0].edit_count = 3;
        break;
    case 5:
        stack->commands[0].edit_count = INT64_MAX;
        break;
    case 6:
        stack->edits[3].y = 160;
        break;
    case 7:
        stack->edits[1] = stack->edits[0];
        break;
    case 8:
        stack->edits[0].before = TILE_HEAVY_TRAFFIC;
        break;
    default:
        stack->edits[0].after |= BURGH_POWERED;
    }
    ck_assert(!burgh_undo_is_sound(city));
}
END_TEST

TESTS(undo)
{
    tcase_add_checked_fixture(tests, make_city, destroy_city);
    tcase_add_test(tests, undo_takes_commands_back_in_turn_and_passes_over_the_rest);
    tcase_add_test(tests, undo_refunds_only_what_was_paid);
    tcase_add_test(tests, undo_is_refused_after_growth_or_damage);
    tcase_add_test(tests, undo_sees_through_smoke_power_and_settled_rubble);
    tcase_add_test(tests, tax_day_empties_the_stack);
    tcase_add_test(tests, a_full_stack_forgets_its_oldest_commands);
    tcase_add_test(tests, a_command_too_large_to_remember_empties_the_stack);
    tcase_add_loop_test(tests, a_damaged_stack_is_unsound, 0, 10);
}
