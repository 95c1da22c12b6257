/* The frame budget keeps to its time, and no slicing changes an outcome.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit.h"
#include "support/testing.h"

enum { PHASES = 400, QUAKE_AT = 229, MILLISECOND = 1000000 };

/* A clock on which each reading is later by a set time, give or take a random one. */
typedef struct {
    uint64_t time, dice;
    int cost, jitter, readings;
} fake_clock;

static uint64_t read_fake(void *user)
{
    fake_clock *clock = user;
    clock->readings++;
    return clock->time += (uint64_t)(clock->cost + random_below(&clock->dice, clock->jitter + 1));
}

static burgh_city *grown_city(void)
{
    burgh_city *city = planned_city(160, 144, 5);
    step_cycles(city, 30);
    must_do(city, "disasters on");
    return city;
}

typedef void (*stepper)(burgh_city *city, uint64_t phases, int variant);

static uint64_t hash_after(stepper step, int variant)
{
    burgh_city *city = grown_city();
    step(city, QUAKE_AT, variant);
    must_do(city, "disaster earthquake");
    step(city, PHASES - QUAKE_AT, variant);
    uint64_t hash = burgh_hash(city);
    burgh_destroy(city);
    return hash;
}

static void step_whole(burgh_city *city, uint64_t phases, int variant)
{
    (void)variant;
    burgh_step(city, phases);
}

static void step_in_slices(burgh_city *city, uint64_t phases, int work)
{
    while (phases > 0)
        phases -= burgh_step_slice(city, phases, (uint32_t)work);
}

static void step_in_frames(burgh_city *city, uint64_t phases, int pattern)
{
    fake_clock time = {.dice = (uint64_t)pattern, .jitter = (1 << pattern * 3) - 1};
    burgh_pacer pacer = {.now = read_fake, .user = &time};
    burgh_clock clock;
    burgh_start_clock(&clock, 300, 20);
    while (phases > 0) {
        uint64_t due = burgh_advance_clock(&clock, (uint64_t)random_below(&time.dice, 100 * MILLISECOND));
        uint64_t budget = (uint64_t)random_below(&time.dice, MILLISECOND);
        phases -= burgh_step_within(&pacer, city, due < phases ? due : phases, budget);
    }
}

START_TEST(any_slice_size_gives_one_hash)
{
    static const int sizes[] = {0, 1, 2, 3, 5, 17, 1000};
    uint64_t whole = hash_after(step_whole, 0);
    for (int i = 0; i < 7; i++)
        ck_assert_uint_eq(hash_after(step_in_slices, sizes[i]), whole);
}
END_TEST

START_TEST(any_pattern_of_frames_gives_one_hash)
{
    uint64_t whole = hash_after(step_whole, 0);
    for (int pattern = 0; pattern < 8; pattern++)
        ck_assert_uint_eq(hash_after(step_in_frames, pattern), whole);
}
END_TEST

START_TEST(it_stops_at_the_limit_of_phases_with_no_phase_begun)
{
    burgh_city *city = grown_city();
    burgh_pacer pacer = {0};
    for (uint64_t phases = 0; phases < 20; phases++) {
        uint64_t before = burgh_now(city);
        ck_assert_uint_eq(burgh_step_within(&pacer, city, phases, UINT64_MAX), phases);
        burgh_finish_phase(city);
        ck_assert_uint_eq(burgh_now(city), before + phases);
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(it_stops_at_the_deadline_but_always_gets_on)
{
    burgh_city *city = grown_city();
    fake_clock time = {.time = UINT64_MAX - MILLISECOND, .cost = MILLISECOND / 10};
    burgh_pacer pacer = {.now = read_fake, .user = &time};
    burgh_step_within(&pacer, city, UINT64_MAX, 2 * MILLISECOND);
    ck_assert_int_eq(time.readings, 21);
    uint64_t done = 0;
    for (int frame = 0; frame < 500; frame++)
        done += burgh_step_within(&pacer, city, UINT64_MAX, 0);
    ck_assert_uint_ge(done, BURGH_PHASES_A_CYCLE);
    burgh_destroy(city);
}
END_TEST

/* Phases done for each reading of a clock on which every slice takes `cost`. */
static double phases_a_slice(burgh_pacer *pacer, burgh_city *city, int cost)
{
    fake_clock time = {.cost = cost};
    pacer->user = &time;
    uint64_t done = 0;
    while (time.readings < 600)
        done += burgh_step_within(pacer, city, 160, 2 * MILLISECOND);
    pacer->user = NULL;
    return (double)done / time.readings;
}

START_TEST(slices_shrink_on_a_slow_machine_and_grow_again)
{
    burgh_city *city = grown_city();
    burgh_pacer pacer = {.now = read_fake};
    double fast = phases_a_slice(&pacer, city, 1000);
    double slow = phases_a_slice(&pacer, city, MILLISECOND);
    ck_assert_double_lt(slow * 5, fast);
    ck_assert_double_gt(phases_a_slice(&pacer, city, 1000), slow * 5);
    burgh_destroy(city);
}
END_TEST

TESTS(pacer)
{
    tcase_add_test(tests, any_slice_size_gives_one_hash);
    tcase_add_test(tests, any_pattern_of_frames_gives_one_hash);
    tcase_add_test(tests, it_stops_at_the_limit_of_phases_with_no_phase_begun);
    tcase_add_test(tests, it_stops_at_the_deadline_but_always_gets_on);
    tcase_add_test(tests, slices_shrink_on_a_slow_machine_and_grow_again);
}
