/* The fixed-step clock neither drifts nor chases a stall.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/testing.h"

#define SECOND UINT64_C(1000000000)

START_TEST(uneven_frames_add_up_exactly)
{
    static const uint32_t rates[] = {1, 7, 20, 60, 768, 999983};
    for (int i = 0; i < 6; i++) {
        burgh_clock clock;
        burgh_start_clock(&clock, rates[i], UINT32_MAX);
        uint64_t dice = (uint64_t)i, ticks = 0;
        for (uint64_t left = 3600 * SECOND; left > 0;) {
            uint64_t frame = (uint64_t)random_below(&dice, 50000000);
            frame = frame < left ? frame : left;
            ticks += burgh_advance_clock(&clock, frame);
            left -= frame;
        }
        ck_assert_uint_eq(ticks, 3600 * (uint64_t)rates[i]);
        ck_assert_double_eq(burgh_clock_fraction(&clock), 0);
    }
}
END_TEST

START_TEST(a_stall_is_not_chased)
{
    burgh_clock clock;
    burgh_start_clock(&clock, 20, 3);
    ck_assert_uint_eq(burgh_advance_clock(&clock, 10 * SECOND), 3);
    ck_assert_uint_eq(burgh_advance_clock(&clock, 0), 0);
    ck_assert_uint_eq(burgh_advance_clock(&clock, SECOND / 20), 1);
}
END_TEST

START_TEST(no_time_or_rate_overflows)
{
    burgh_clock clock;
    burgh_start_clock(&clock, UINT32_MAX, UINT32_MAX);
    ck_assert_uint_eq(burgh_advance_clock(&clock, UINT64_MAX), UINT32_MAX);
    burgh_start_clock(&clock, 1U << 31, 5);
    ck_assert_uint_eq(burgh_advance_clock(&clock, SECOND << 33), 5);
    ck_assert_double_lt(burgh_clock_fraction(&clock), 1);
}
END_TEST

START_TEST(a_pause_or_a_new_rate_keeps_the_fraction)
{
    burgh_clock clock;
    burgh_start_clock(&clock, 10, 100);
    ck_assert_uint_eq(burgh_advance_clock(&clock, SECOND / 8), 1);
    ck_assert_double_eq(burgh_clock_fraction(&clock), 0.25);
    burgh_set_clock_rate(&clock, 0, 100);
    ck_assert_uint_eq(burgh_advance_clock(&clock, 60 * SECOND), 0);
    ck_assert_double_eq(burgh_clock_fraction(&clock), 0.25);
    burgh_set_clock_rate(&clock, 3, 100);
    ck_assert_uint_eq(burgh_advance_clock(&clock, SECOND / 4 - 1), 0);
    ck_assert_uint_eq(burgh_advance_clock(&clock, 1), 1);
}
END_TEST

TESTS(clock)
{
    tcase_add_test(tests, uneven_frames_add_up_exactly);
    tcase_add_test(tests, a_stall_is_not_chased);
    tcase_add_test(tests, no_time_or_rate_overflows);
    tcase_add_test(tests, a_pause_or_a_new_rate_keeps_the_fraction);
}
