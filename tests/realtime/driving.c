/* How single cars and queues behave, in each of the four directions.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "realtime/town.h"

enum { MIDDLE = 33, ARM = 20 }; /* so that queues cross from ward to ward */

static test_town town;

static void lay_crossroads(void)
{
    open_town(&town, TOWN_CARS);
    build_road(&town, MIDDLE - ARM, MIDDLE, MIDDLE + ARM, MIDDLE);
    build_road(&town, MIDDLE, MIDDLE - ARM, MIDDLE, MIDDLE + ARM);
}

static void clear_away(void)
{
    close_town(&town);
}

/* A car that means to go straight on, `ahead` slots past the first of the crossing. Its colour names it. */
static street_car car_on_lane(int heading, int ahead, int name)
{
    int tiles = (ahead + 100) / 2 - 50;
    return (street_car){.x = (uint16_t)(MIDDLE + tiles * step_x(heading)),
                        .y = (uint16_t)(MIDDLE + tiles * step_y(heading)),
                        .corner = (uint8_t)turned(heading, !(ahead & 1)),
                        .heading = (uint8_t)heading,
                        .exit = (uint8_t)heading,
                        .wait = 1,
                        .trip = 200,
                        .colour = (uint8_t)name};
}

/* Cars are put in bumper to bumper, as none would appear by itself. */
static void put(street_car car)
{
    burgh_cars *streets = town.cars;
    streets->slots[slot_of(streets, &car)] |= SLOT_TAKEN;
    ward_of(streets, &car)->population++;
    streets->cars[streets->count++] = car;
}

static street_car *named(int name)
{
    for (uint32_t i = 0; i < town.cars->count; i++)
        if (town.cars->cars[i].colour == name)
            return &town.cars->cars[i];
    return NULL;
}

static void drive(int ticks)
{
    while (ticks--) {
        burgh_drive_cars(town.cars, &town.view);
        burgh_sort_cars(town.cars);
    }
}

static void assert_at(int name, int heading, int ahead, car_state state)
{
    street_car expected = car_on_lane(heading, ahead, name);
    ck_assert_int_eq(slot_of(town.cars, named(name)), slot_of(town.cars, &expected));
    ck_assert_int_eq(named(name)->state, state);
}

START_TEST(a_queue_waits_for_its_leader_and_moves_off_with_it)
{
    enum { LENGTH = 23, HELD = 9 };
    int heading = _i;
    for (int i = 0; i < LENGTH; i++) {
        int place = i * 7 % LENGTH; /* in no order */
        put(car_on_lane(heading, -10 - place, place));
    }
    named(0)->wait = HELD + 1;
    drive(HELD);
    for (int place = 1; place < LENGTH; place++)
        assert_at(place, heading, -10 - place, CAR_QUEUED);
    for (int moves = 1; moves <= 5; moves++) {
        drive(moves == 1 ? 1 : TICKS_A_MOVE);
        for (int place = 0; place < LENGTH; place++)
            assert_at(place, heading, moves - 10 - place, CAR_DRIVING);
    }
}
END_TEST

START_TEST(a_car_on_the_crossing_goes_before_one_that_enters)
{
    int across = turned(_i, 1);
    put(car_on_lane(_i, -1, 1));
    put(car_on_lane(across, 0, 2));
    drive(1);
    assert_at(1, _i, -1, CAR_QUEUED);
    assert_at(2, across, 1, CAR_DRIVING);
    drive(TICKS_A_MOVE);
    assert_at(1, _i, 0, CAR_DRIVING);
}
END_TEST

START_TEST(four_cars_that_meet_on_a_crossing_all_get_through)
{
    for (int heading = 0; heading < 4; heading++)
        put(car_on_lane(heading, 0, heading));
    drive(1 + 2 * TICKS_A_MOVE);
    for (int heading = 0; heading < 4; heading++)
        assert_at(heading, heading, 3, CAR_DRIVING);
}
END_TEST

START_TEST(a_car_turns_round_at_a_dead_end)
{
    int back = turned(_i, 2);
    put(car_on_lane(_i, 2 * ARM + 1, 1));
    drive(1);
    ck_assert_int_eq(named(1)->state, CAR_TURNING);
    drive(2 * TICKS_A_MOVE);
    assert_at(1, back, -2 * ARM + 2, CAR_DRIVING);
}
END_TEST

START_TEST(a_car_parks_after_its_trip_and_frees_the_lane)
{
    put(car_on_lane(_i, 4, 1));
    put(car_on_lane(_i, 3, 2));
    named(1)->trip = 0;
    burgh_point in_lane = burgh_car_place(named(1));
    drive(1);
    assert_at(1, _i, 4, CAR_PARKED);
    assert_at(2, _i, 3, CAR_QUEUED);
    drive(TICKS_A_MOVE);
    assert_at(2, _i, 4, CAR_DRIVING);
    burgh_point at_kerb = burgh_car_place(named(1));
    ck_assert_int_eq(at_kerb.x - in_lane.x, 3 * step_x(turned(_i, 1)));
    ck_assert_int_eq(at_kerb.y - in_lane.y, 3 * step_y(turned(_i, 1)));
    drive(3 * BURGH_CAR_TICKS_A_SECOND);
    ck_assert_ptr_null(named(1));
}
END_TEST

START_TEST(a_parked_car_waits_for_a_gap)
{
    street_car parked = car_on_lane(_i, 10, 100);
    parked.state = CAR_PARKED;
    ck_assert(burgh_add_car(town.cars, parked));
    ck_assert(!burgh_add_car(town.cars, parked));
    for (int place = 0; place < 4; place++)
        put(car_on_lane(_i, 10 - place, place));
    drive(4 * TICKS_A_MOVE);
    assert_at(100, _i, 10, CAR_PARKED);
    drive(1);
    assert_at(100, _i, 10, CAR_TURNING);
}
END_TEST

START_TEST(a_car_that_is_stuck_for_long_gives_up)
{
    put(car_on_lane(_i, 10, 1));
    put(car_on_lane(_i, 9, 2));
    named(1)->wait = 255;
    drive(5 * BURGH_CAR_TICKS_A_SECOND);
    assert_at(2, _i, 9, CAR_QUEUED);
    drive(2);
    assert_at(2, _i, 9, CAR_PARKED);
}
END_TEST

TESTS(driving)
{
    tcase_add_checked_fixture(tests, lay_crossroads, clear_away);
    tcase_add_loop_test(tests, a_queue_waits_for_its_leader_and_moves_off_with_it, 0, 4);
    tcase_add_loop_test(tests, a_car_on_the_crossing_goes_before_one_that_enters, 0, 4);
    tcase_add_test(tests, four_cars_that_meet_on_a_crossing_all_get_through);
    tcase_add_loop_test(tests, a_car_turns_round_at_a_dead_end, 0, 4);
    tcase_add_loop_test(tests, a_car_parks_after_its_trip_and_frees_the_lane, 0, 4);
    tcase_add_loop_test(tests, a_parked_car_waits_for_a_gap, 0, 4);
    tcase_add_loop_test(tests, a_car_that_is_stuck_for_long_gives_up, 0, 4);
}
