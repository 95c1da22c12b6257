/* The pool of agents: reading it, searching it, and keeping it across saves and jumps in time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "scenes.h"

enum { MOST_AGENTS = 6 * AGENTS_A_PAGE };

/* Six districts with every kind of agent. */
static burgh_city *busy_city(uint64_t seed)
{
    burgh_city *port = port_city(seed), *city = NULL;
    step_cycles(port, 150);
    ck_assert_int_eq(burgh_repeat(port, 3, 2, &city), BURGH_OK);
    burgh_destroy(port);
    step_cycles(city, 60);
    must_do(city, "disasters on");
    must_do(city, "disaster monster 100,60");
    must_do(city, "disaster tornado 160,130");
    must_do(city, "disaster meltdown");
    ck_assert_int_gt(city->agents.count, 20);
    return city;
}

START_TEST(each_step_adds_the_velocity_that_was_shown)
{
    burgh_city *city = busy_city(1);
    burgh_agent before[MOST_AGENTS], after[MOST_AGENTS];
    for (int step = 0; step < 1000; step++) {
        uint32_t count_before = burgh_get_agents(city, before, MOST_AGENTS);
        burgh_simulate(city);
        uint32_t count = burgh_get_agents(city, after, MOST_AGENTS);
        for (const burgh_agent *now = after; now < after + count; now++) {
            if (now->frame < 0 || now->frame > 5 || now->heading < 0 || now->heading >= HEADINGS)
                ck_abort_msg("agent %u cannot be drawn", now->id);
            for (const burgh_agent *then = before; then < before + count_before; then++)
                if (then->id == now->id &&
                    (then->kind != now->kind || then->x + then->dx != now->x || then->y + then->dy != now->y))
                    ck_abort_msg("agent %u jumped in step %d", now->id, step);
        }
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(the_grid_finds_what_a_look_at_every_agent_finds)
{
    burgh_city *city = busy_city(2);
    uint64_t random = 2;
    burgh_agent all[MOST_AGENTS], near[MOST_AGENTS];
    for (int round = 0; round < 1500; round++) {
        burgh_simulate(city);
        int x = random_below(&random, 400) - 20, y = random_below(&random, 240) - 20;
        int radius = random_below(&random, 90);
        uint32_t count = burgh_get_agents(city, all, MOST_AGENTS), ids = 0, expected = 0;
        for (const burgh_agent *agent = all; agent < all + count; agent++) {
            if (is_inside(square_about((burgh_point){x, y}, radius), tile_under(agent->x, agent->y))) {
                expected++;
                ids += agent->id;
            }
        }
        ck_assert_uint_eq(burgh_agents_near(city, x, y, radius, near, MOST_AGENTS), expected);
        while (expected)
            ids -= near[--expected].id;
        ck_assert_uint_eq(ids, 0);
    }
    ck_assert_uint_eq(burgh_agents_near(city, 0, 0, INT32_MAX, NULL, 0), burgh_get_agents(city, NULL, 0));
    ck_assert_uint_eq(burgh_agents_near(city, INT32_MIN, INT32_MAX, 1000, NULL, 0), 0);
    ck_assert_uint_eq(burgh_agents_near(city, 50, 50, INT32_MIN, NULL, 0), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_save_at_any_step_changes_nothing)
{
    burgh_city *city = busy_city(3), *twin = busy_city(3);
    for (int round = 0; round < 2 * LEG_STEPS; round++) {
        twin = reloaded(twin);
        burgh_step(city, 17);
        burgh_step(twin, 17);
        ck_assert_uint_eq(burgh_hash(twin), burgh_hash(city));
    }
    burgh_destroy(twin);
    burgh_destroy(city);
}
END_TEST

START_TEST(slices_change_nothing)
{
    burgh_city *city = busy_city(6), *twin = busy_city(6);
    burgh_step(city, BURGH_PHASES_A_YEAR);
    for (uint64_t left = BURGH_PHASES_A_YEAR; left;)
        left -= burgh_step_slice(twin, left, 1);
    ck_assert_uint_eq(burgh_hash(twin), burgh_hash(city));
    burgh_destroy(twin);
    burgh_destroy(city);
}
END_TEST

START_TEST(agents_keep_their_places_when_the_calendar_jumps)
{
    static const uint64_t dates[] = {0, 12, UINT32_MAX - 11, UINT64_C(1) << 39};
    burgh_city *city = busy_city(4);
    burgh_agent before[MOST_AGENTS] = {{0}}, after[MOST_AGENTS] = {{0}};
    burgh_get_agents(city, before, MOST_AGENTS);
    ck_assert_int_eq(burgh_set_now(city, dates[_i]), BURGH_OK);
    burgh_get_agents(city, after, MOST_AGENTS);
    ck_assert_mem_eq(before, after, sizeof before);
    burgh_step(city, 100);
    burgh_destroy(reloaded(city));
}
END_TEST

START_TEST(a_full_pool_takes_no_more)
{
    burgh_city *city = flat_city(16, 16);
    for (int count = 0; count < 2 * city->agents.capacity; count++)
        burgh_start_explosion(city, 0, 0);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_EXPLOSION), city->agents.capacity);
    ck_assert_int_eq(burgh_do(city, "disaster monster", NULL), BURGH_NO_TARGET);
    step_agents(city, EXPLOSION_STEPS);
    must_do(city, "disaster monster");
    burgh_destroy(city);
}
END_TEST

static int32_t damaged(int32_t value, uint64_t *random)
{
    static const int32_t extremes[] = {INT32_MIN, -513, -512, -1, 0, 1, 7, 8, 6271, INT32_MAX};
    return random_below(random, 2) ? extremes[random_below(random, COUNT_OF(extremes))]
                                   : (int32_t)((uint32_t)value + (uint32_t)random_below(random, 9) - 4);
}

/* The sanitizers judge the steps. */
START_TEST(damaged_records_are_refused_or_harmless)
{
    enum { MEMBERS = sizeof(agent_record) / sizeof(int32_t), ROUNDS = 600 };
    burgh_city *sound = busy_city(5), *city = NULL;
    ck_assert_int_eq(burgh_clone(sound, &city), BURGH_OK);
    uint64_t random = 5;
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        burgh_copy(city, sound);
        int32_t members[MEMBERS];
        agent_record *record = &city->agents.records[random_below(&random, city->agents.count)];
        memcpy(members, record, sizeof members);
        for (int count = 0; count < 2; count++) {
            int member = random_below(&random, MEMBERS);
            members[member] = damaged(members[member], &random);
        }
        memcpy(record, members, sizeof members);
        if (!burgh_restore_agents(city)) {
            refused++;
            continue;
        }
        burgh_agent agents[MOST_AGENTS];
        for (int steps = 0; steps < 3 * LEG_STEPS; steps += 8) {
            burgh_get_agents(city, agents, MOST_AGENTS);
            step_agents(city, 8);
            ck_assert(burgh_restore_agents(city));
        }
    }
    ck_assert(refused > ROUNDS / 5 && refused < ROUNDS * 4 / 5);
    city->agents.count = city->agents.capacity + 1;
    ck_assert(!burgh_restore_agents(city));
    burgh_destroy(city);
    burgh_destroy(sound);
}
END_TEST

TESTS(manager)
{
    tcase_add_test(tests, each_step_adds_the_velocity_that_was_shown);
    tcase_add_test(tests, the_grid_finds_what_a_look_at_every_agent_finds);
    tcase_add_test(tests, a_save_at_any_step_changes_nothing);
    tcase_add_test(tests, slices_change_nothing);
    tcase_add_loop_test(tests, agents_keep_their_places_when_the_calendar_jumps, 0, 4);
    tcase_add_test(tests, a_full_pool_takes_no_more);
    tcase_add_test(tests, damaged_records_are_refused_or_harmless);
}
