/* Whole towns of cars: how many there are, where they go, and that they keep apart.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "realtime/town.h"

enum { SECOND = BURGH_CAR_TICKS_A_SECOND, GRID_TILES = 2 * 10 * TOWN_SIDE - 100 };

static const burgh_rect whole_town = {0, 0, TOWN_SIDE, TOWN_SIDE};
static test_town town;

static void open_grid(uint32_t most_cars, int traffic)
{
    open_town(&town, most_cars);
    for (int street = 0; street < TOWN_SIDE; street += 7) {
        build_road(&town, 0, street, TOWN_SIDE - 1, street);
        build_road(&town, street, 0, street, TOWN_SIDE - 1);
    }
    memset(town.traffic, traffic, sizeof town.traffic);
}

static void tick(int ticks)
{
    while (ticks--)
        if (burgh_tick_cars(town.cars, &town.view) != BURGH_OK)
            ck_abort_msg("the tick failed");
}

static uint32_t count_in(int x, int y, int width, int height)
{
    return burgh_cars_in(town.cars, (burgh_rect){x, y, width, height}, 0, NULL, 0);
}

static void assert_near(uint32_t count, int expected)
{
    ck_assert_double_eq_tol(count, expected, expected * 0.15);
}

START_TEST(there_are_as_many_as_the_traffic_calls_for)
{
    open_grid(TOWN_CARS, 0);
    tick(2 * SECOND);
    ck_assert_uint_eq(burgh_count_cars(town.cars), 0);
    static const int levels[] = {160, 240, 40};
    for (int i = 0; i < 3; i++) {
        memset(town.traffic, levels[i], sizeof town.traffic);
        tick(15 * SECOND);
        assert_near(burgh_count_cars(town.cars), GRID_TILES * levels[i] / 160);
    }
    memset(town.traffic, 0, sizeof town.traffic);
    tick(15 * SECOND);
    ck_assert_uint_eq(burgh_count_cars(town.cars), 0);
    close_town(&town);
}
END_TEST

START_TEST(they_keep_to_the_busy_part_of_town)
{
    open_grid(TOWN_CARS, 0);
    memset(town.traffic, 160, 16 * TOWN_CELLS);
    tick(30 * SECOND);
    ck_assert_uint_gt(count_in(0, 0, TOWN_SIDE, 32), 500);
    ck_assert_uint_lt(count_in(0, 40, TOWN_SIDE, 30), 10);
    close_town(&town);
}
END_TEST

START_TEST(a_limit_thins_all_streets_alike)
{
    open_grid(400, 240);
    tick(20 * SECOND);
    ck_assert_uint_le(burgh_count_cars(town.cars), 400);
    assert_near(burgh_count_cars(town.cars), 400);
    assert_near(count_in(0, 0, TOWN_SIDE, 34), 200);
    close_town(&town);

    open_grid(0, 240);
    tick(SECOND);
    ck_assert_uint_eq(burgh_count_cars(town.cars), 0);
    close_town(&town);
}
END_TEST

/* A car is three pixels wide and five long. */
static void assert_apart_in_lanes(float fraction)
{
    enum { PIXELS = TOWN_SIDE * BURGH_TILE_PIXELS };
    static burgh_car_sprite sprites[TOWN_CARS];
    static uint32_t covered_at[2][PIXELS][PIXELS], call;
    call++;
    uint32_t count = burgh_cars_in(town.cars, whole_town, fraction, sprites, TOWN_CARS);
    for (uint32_t i = 0; i < count; i++) {
        int heading = sprites[i].heading, is_level = heading & 1;
        int along = (int)(is_level ? sprites[i].x : sprites[i].y);
        int across = (int)(is_level ? sprites[i].y : sprites[i].x);
        for (int pixel = 0; pixel < 3 * 5; pixel++) {
            uint32_t *covered = &covered_at[is_level][across - 1 + pixel % 3][along - 2 + pixel / 3];
            if (*covered == call)
                ck_abort_msg("two cars overlap at %g,%g", sprites[i].x, sprites[i].y);
            *covered = call;
        }
    }
}

/* Each car holds its own slot or kerb, or both while it pulls over, and nothing is held without a car. */
static void assert_slots_match_cars(void)
{
    static uint8_t expected[(TOWN_SIDE + 2) * (TOWN_SIDE + 2) * 4];
    memset(expected, 0, sizeof expected);
    for (uint32_t i = 0; i < town.cars->count; i++) {
        const street_car *car = &town.cars->cars[i];
        bool is_parked = car->state == CAR_PARKED;
        int holds = (is_parked ? SLOT_KERB_TAKEN : 0) | (!is_parked || car->dx || car->dy ? SLOT_TAKEN : 0);
        if (expected[slot_of(town.cars, car)] & holds)
            ck_abort_msg("two cars share a slot at %d,%d", car->x, car->y);
        expected[slot_of(town.cars, car)] |= holds;
    }
    ck_assert_mem_eq(town.cars->slots, expected, sizeof expected);
}

START_TEST(they_never_overlap_while_roads_come_and_go)
{
    uint64_t dice = (uint64_t)_i;
    unsigned states = 0;
    open_grid(TOWN_CARS, 255);
    for (int turn = 0; turn < 20 * SECOND; turn++) {
        int x = random_below(&dice, TOWN_SIDE - 6), y = random_below(&dice, TOWN_SIDE - 6);
        if (turn % 3 == 0)
            must_do(town.city, "bulldoze %d,%d %d,%d", x, y, x + 2, y + 2);
        build_road(&town, x, y, x + random_below(&dice, 6), y + 2);
        tick(1);
        assert_slots_match_cars();
        assert_apart_in_lanes(turn % 2 ? 0.5F : 0);
        for (uint32_t i = 0; i < town.cars->count; i++)
            states |= 1U << town.cars->cars[i].state;
    }
    ck_assert_uint_eq(states, 1 << CAR_DRIVING | 1 << CAR_TURNING | 1 << CAR_QUEUED | 1 << CAR_PARKED);
    close_town(&town);
}
END_TEST

START_TEST(a_car_glides_along_its_roads)
{
    open_grid(1, 255);
    burgh_car_sprite before = {0}, start, end;
    bool was_there = false;
    double distance = 0;
    for (int turn = 0; turn < 600 * SECOND; turn++) {
        tick(1);
        bool is_there = burgh_cars_in(town.cars, whole_town, 0, &start, 1);
        burgh_cars_in(town.cars, whole_town, 1, &end, 1);
        if (is_there) {
            ck_assert(road_sides(town.cars, &town.view, (int)start.x / 16, (int)start.y / 16));
            float jump = hypotf(start.x - before.x, start.y - before.y);
            ck_assert(!was_there || jump <= (start.heading == before.heading ? 0 : 2));
            ck_assert_double_le(hypotf(end.x - start.x, end.y - start.y), 3);
            distance += hypotf(end.x - start.x, end.y - start.y);
            before = end;
        }
        was_there = is_there;
    }
    ck_assert_double_gt(distance, 300 * BURGH_TILE_PIXELS);
    close_town(&town);
}
END_TEST

START_TEST(they_go_with_their_road)
{
    open_grid(TOWN_CARS, 200);
    tick(5 * SECOND);
    must_do(town.city, "bulldoze 10,10 40,40");
    burgh_refresh_snapshot(town.snapshot, town.city);
    ck_assert_uint_gt(count_in(11, 11, 29, 29), 100);
    tick(TICKS_A_MOVE);
    ck_assert_uint_eq(count_in(11, 11, 29, 29), 0);
    close_town(&town);
}
END_TEST

START_TEST(a_query_finds_all_that_show_in_its_area)
{
    static burgh_car_sprite all[TOWN_CARS], some[TOWN_CARS];
    open_grid(TOWN_CARS, 200);
    tick(5 * SECOND);
    uint32_t total = burgh_cars_in(town.cars, whole_town, 0.3, all, TOWN_CARS);
    ck_assert_uint_eq(total, burgh_count_cars(town.cars));
    uint64_t dice = 1;
    for (int turn = 0; turn < 100; turn++) {
        burgh_rect area = {.width = 1 + turn % 40, .height = 1 + turn % 37};
        area.x = random_below(&dice, 100) - 20;
        area.y = random_below(&dice, 100) - 20;
        uint32_t count = burgh_cars_in(town.cars, area, 0.3, some, TOWN_CARS), found = 0;
        for (uint32_t i = 0; i < total; i++) {
            float outside = fmaxf(fmaxf(area.x * 16 - all[i].x, all[i].x - (area.x + area.width) * 16),
                                  fmaxf(area.y * 16 - all[i].y, all[i].y - (area.y + area.height) * 16));
            bool is_found = found < count && some[found].x == all[i].x && some[found].y == all[i].y &&
                            some[found].colour == all[i].colour;
            found += is_found;
            if (is_found ? outside > 32 : outside < 3)
                ck_abort_msg("the car at %g,%g is misplaced", all[i].x, all[i].y);
        }
        ck_assert_uint_eq(found, count);
    }
    ck_assert_uint_eq(count_in(-5, -5, INT32_MAX, INT32_MAX), total);
    ck_assert_uint_eq(count_in(INT32_MAX, INT32_MIN, INT32_MAX, 5), 0);
    ck_assert_uint_eq(count_in(7, 7, 0, 9), 0);
    close_town(&town);
}
END_TEST

START_TEST(a_living_city_has_cars_and_bad_sizes_are_refused)
{
    burgh_city *city = planned_city(49, 35, 1);
    step_cycles(city, 100);
    burgh_snapshot *snapshot = NULL;
    burgh_take_snapshot(city, &snapshot);
    burgh_cars *cars = NULL, *others = NULL;
    ck_assert_int_eq(burgh_create_cars(15, 100, 10, &cars), BURGH_BAD_MAP_SIZE);
    ck_assert_int_eq(burgh_create_cars(100, 4097, 10, &cars), BURGH_BAD_MAP_SIZE);
    ck_assert_int_eq(burgh_create_cars(49, 35, UINT32_MAX, &cars), BURGH_OK);
    ck_assert_int_eq(burgh_create_cars(35, 49, 10, &others), BURGH_OK);
    ck_assert_int_eq(burgh_tick_cars(others, burgh_snapshot_view(snapshot)), BURGH_SIZES_DIFFER);
    for (int turn = 0; turn < 3 * SECOND; turn++)
        ck_assert_int_eq(burgh_tick_cars(cars, burgh_snapshot_view(snapshot)), BURGH_OK);
    ck_assert_uint_gt(burgh_count_cars(cars), 10);
    burgh_destroy_cars(cars);
    burgh_destroy_cars(others);
    burgh_destroy_cars(NULL);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
}
END_TEST

TESTS(traffic)
{
    tcase_add_test(tests, there_are_as_many_as_the_traffic_calls_for);
    tcase_add_test(tests, they_keep_to_the_busy_part_of_town);
    tcase_add_test(tests, a_limit_thins_all_streets_alike);
    tcase_add_loop_test(tests, they_never_overlap_while_roads_come_and_go, 0, 3);
    tcase_add_test(tests, a_car_glides_along_its_roads);
    tcase_add_test(tests, they_go_with_their_road);
    tcase_add_test(tests, a_query_finds_all_that_show_in_its_area);
    tcase_add_test(tests, a_living_city_has_cars_and_bad_sizes_are_refused);
}
