/* Power grids and shortages.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/support.h"

static int live_tiles(const burgh_city *city)
{
    return count_cells(city, BURGH_POWERED, BURGH_POWERED);
}

START_TEST(only_what_conducts_carries_power)
{
    burgh_city *city = flat_city(32, 16);
    must_do(city, "build coal 0,0");
    must_do(city, "build road 4,0 4,8");
    must_do(city, "build residential 5,0");
    step_cycles(city, 1);
    ck_assert(!site_at(city, 5, 0).powered);
    ck_assert_int_eq(site_at(city, 5, 0).grid, -1);
    ck_assert_int_eq(statistics_of(city).unpowered_zones, 1);
    must_do(city, "build wire 4,1");
    step_cycles(city, 1);
    ck_assert_int_eq(live_tiles(city), 16 + 1 + 9);
    ck_assert_int_eq(site_at(city, 5, 0).grid, site_at(city, 0, 0).grid);
    burgh_destroy(city);
}

/* A line of 100 wires from one plant of 50, and another plant by itself. */
START_TEST(a_shortage_keeps_the_nearest_tiles)
{
    burgh_city *city = flat_city(200, 16);
    must_do(city, "set power-pooled %d", _i);
    must_do(city, "set coal-capacity 50");
    must_do(city, "build coal 80,0");
    must_do(city, "build wire 84,1 183,1");
    must_do(city, "build coal 0,10");
    step_cycles(city, 2);
    int last_live = 83 + (_i ? 100 - 32 : 50 - 16);
    ck_assert(tile_at(city, last_live, 1) & BURGH_POWERED);
    ck_assert(!(tile_at(city, last_live + 1, 1) & BURGH_POWERED));
    ck_assert_int_eq(live_tiles(city), _i ? 100 : 50 + 16);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_POWER_SHORTAGE), 1);

    burgh_grid grids[2];
    ck_assert_uint_eq(burgh_get_grids(city, grids, 2), 2);
    int line = grids[1].id == site_at(city, 183, 1).grid;
    ck_assert_int_eq(grids[line].load, 116);
    ck_assert_int_eq(grids[line].supply, 50);
    ck_assert_int_eq(grids[!line].load, 16);
    ck_assert_int_eq(site_at(city, grids[line].at.x, grids[line].at.y).grid, grids[line].id);

    must_do(city, "set coal-capacity 116");
    step_cycles(city, 1);
    ck_assert_int_eq(live_tiles(city), 132);
    burgh_destroy(city);
}

enum { WIDTH = 270, HEIGHT = 140 };

/* A plain flood from every plant. */
static void flood(const burgh_city *city, bool reached[HEIGHT][WIDTH])
{
    static burgh_point queue[WIDTH * HEIGHT];
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if ((reached[y][x] = is_plant(tile_at(city, x, y))))
                queue[count++] = (burgh_point){x, y};
    for (int next = 0; next < 4 * count; next++) {
        int x = queue[next / 4].x + burgh_directions[next % 4].x,
            y = queue[next / 4].y + burgh_directions[next % 4].y;
        if (conducts(tile_at(city, x, y)) && !reached[y][x]) {
            reached[y][x] = true;
            queue[count++] = (burgh_point){x, y};
        }
    }
}

/* Near 59% of tiles, random wires form the most tangled grids. */
START_TEST(grids_equal_a_plain_flood)
{
    static bool reached[HEIGHT][WIDTH];
    uint64_t random = (uint64_t)_i;
    burgh_city *city = flat_city(WIDTH, HEIGHT);
    must_do(city, "set coal-capacity 100000");
    for (int round = 0; round < 25; round++) {
        for (int change = 0; change < (round ? round : 3 * WIDTH * HEIGHT); change++) {
            int x = random_below(&random, WIDTH), y = random_below(&random, HEIGHT),
                luck = random_below(&random, 3000);
            burgh_write_tile(city, x, y,
                             luck == 0     ? TILE_COAL | BURGH_CENTRE
                             : luck < 1850 ? TILE_WIRE | BURGH_CONDUCTIVE
                                           : TILE_GROUND);
        }
        run_only(city, PHASE_POWER);
        flood(city, reached);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                if (reached[y][x] != tile_at(city, x, y) >> 15)
                    ck_abort_msg("round %d: %d,%d", round, x, y);
        ck_assert_int_eq(statistics_of(city).power_load, live_tiles(city));
    }
    burgh_destroy(city);
}

START_TEST(a_vast_shortage_answers_a_command_at_once_and_a_loss_within_a_year)
{
    burgh_city *city = planned_city(256, 256, 1);
    step_cycles(city, 1);
    must_do(city, "set coal-capacity 100");
    step_cycles(city, 1);
    ck_assert_int_eq(live_tiles(city), 256 * 100);
    burgh_write_tile(city, 1, 12, TILE_WIRE | BURGH_CONDUCTIVE);
    step_cycles(city, 48);
    ck_assert_int_eq(live_tiles(city), 255 * 100);
    burgh_destroy(city);
}

TESTS(power)
{
    tcase_add_test(tests, only_what_conducts_carries_power);
    tcase_add_loop_test(tests, a_shortage_keeps_the_nearest_tiles, 0, 2);
    tcase_add_loop_test(tests, grids_equal_a_plain_flood, 0, 4);
    tcase_add_test(tests, a_vast_shortage_answers_a_command_at_once_and_a_loss_within_a_year);
}
