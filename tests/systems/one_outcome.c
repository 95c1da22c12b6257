/* Derived data, kernels, slices, threads and saves change no outcome.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"
#include "systems/support.h"

static void run_backwards(void *user, burgh_task task, void *context, uint32_t count)
{
    ++*(int *)user;
    while (count--)
        task(context, count);
}

static const burgh_point sizes[] = {{16, 16}, {33, 19}, {120, 100}, {150, 140}, {16, 400}, {400, 270}};

/* The twin is reloaded, which works everything out afresh, and is stepped in other ways. */
START_TEST(a_twin_keeps_the_same_hash)
{
    burgh_point size = sizes[_i % COUNT_OF(sizes)];
    uint64_t random = (uint64_t)_i;
    burgh_city *city = planned_city(size.x, size.y, random);
    must_do(city, "funds unlimited");
    must_do(city, "disasters on");
    must_do(city, "set power-pooled %d", _i / COUNT_OF(sizes) % 2);
    must_do(city, "set coal-capacity %d", _i % 4 < 2 ? 700 : 150);
    step_cycles(city, 60);
    int shared_passes = 0;
    for (int round = 0; round < 30; round++) {
        for (int mishap = 0; mishap < 5; mishap++)
            meddle(city, &random);
        burgh_step(city, (uint64_t)random_below(&random, 40));
        assert_nothing_stale(city);

        burgh_city *twin = reloaded(city);
        const burgh_kernels *kernels = burgh_usable_kernels(round % 3);
        twin->kernels = kernels ? kernels : twin->kernels;
        burgh_set_workers(twin, &(burgh_workers){run_backwards, &shared_passes, 2 + (uint32_t)round % 2});
        uint64_t phases = 20 + (uint64_t)random_below(&random, 300);
        burgh_step(city, phases);
        while (phases)
            phases -= burgh_step_slice(twin, phases, 1 + (uint32_t)random_below(&random, round % 2 ? 3 : 40));
        ck_assert_msg(burgh_hash(twin) == burgh_hash(city), "the twins part in round %d", round);
        burgh_destroy(twin);
    }
    ck_assert_int_eq(shared_passes > 0, city->sector_count >= 8);
    burgh_destroy(city);
}

START_TEST(a_clone_resumes_a_half_done_phase)
{
    burgh_city *city = planned_city(200, 150, 3), *clone = NULL;
    must_do(city, "set coal-capacity 100");
    ck_assert_int_eq(burgh_clone(city, &clone), BURGH_OK);
    for (int slice = 0; slice < 300; slice++) {
        burgh_step_slice(city, 1, 1);
        ck_assert_int_eq(burgh_copy(clone, city), BURGH_OK);
        if (slice % 7 == 0)
            ck_assert_uint_eq(burgh_hash(clone), burgh_hash(city));
    }
    burgh_destroy(clone);
    burgh_destroy(city);
}

START_TEST(a_stock_city_runs_fifty_years)
{
    burgh_city *city = stock_city(stock_city_name(_i));
    assert_nothing_stale(city);
    burgh_city *twin = reloaded(city);
    twin->kernels = &burgh_portable_kernels;
    step_cycles(city, 50 * 48);
    step_cycles(twin, 50 * 48);
    assert_nothing_stale(city);
    ck_assert_uint_eq(burgh_hash(city), burgh_hash(twin));
    burgh_destroy(twin);
    burgh_destroy(city);
}

START_TEST(every_rule_is_safe_at_both_ends)
{
    burgh_city *city = planned_city(48, 32, 1), *trial = NULL;
    step_cycles(city, 100);
    must_do(city, "disasters on");
    must_do(city, "disaster earthquake");
    ck_assert_int_eq(burgh_clone(city, &trial), BURGH_OK);
    for (int rule = 0; rule <= RULE_COUNT; rule++) {
        burgh_copy(trial, city);
        /* Last, all at once. */
        for (int each = rule % RULE_COUNT; each < lesser(rule + 1, RULE_COUNT); each++) {
            const burgh_rule_info *info = burgh_describe_rule(each);
            must_do(trial, "set %s %d", info->name, _i ? info->maximum : info->minimum);
        }
        step_cycles(trial, 100);
        assert_nothing_stale(trial);
        burgh_destroy(reloaded(trial));
    }
    burgh_destroy(trial);
    burgh_destroy(city);
}

/* Every cell holds a centre, on the edges too, or everything burns. */
START_TEST(malformed_maps_run_safely)
{
    static const unsigned cells[] = {TILE_COAL | BURGH_CENTRE,
                                     TILE_AIRPORT | BURGH_CENTRE | BUILDING_FLAGS,
                                     (TILE_APARTMENTS + 27) | BURGH_CENTRE | BUILDING_FLAGS,
                                     TILE_STADIUM | BURGH_CENTRE | BUILDING_FLAGS,
                                     TILE_FIRE | BURGH_ANIMATED,
                                     TILE_OPEN_BRIDGE_NS,
                                     TILE_POLICE_STATION | BURGH_CENTRE};
    burgh_city *city = flat_city(131, 129);
    must_do(city, "disasters on");
    must_do(city, "set coal-capacity 3");
    fill(city, 0, 0, city->width, city->height, cells[_i]);
    step_cycles(city, 3);
    burgh_city *twin = reloaded(city);
    step_cycles(city, 40);
    step_cycles(twin, 40);
    assert_nothing_stale(city);
    ck_assert_uint_eq(burgh_hash(city), burgh_hash(twin));
    burgh_destroy(twin);
    burgh_destroy(city);
}

START_TEST(the_longest_thin_maps_run)
{
    burgh_city *city = _i ? planned_city(16, BURGH_MAX_SIDE, 1) : planned_city(BURGH_MAX_SIDE, 16, 1);
    must_do(city, "disasters on");
    must_do(city, "set disaster-rate 3000");
    step_cycles(city, 200);
    assert_nothing_stale(city);
    ck_assert_int_gt(statistics_of(city).population, 0);
    burgh_destroy(city);
}

START_TEST(the_slow_twin_notices_a_stray_write)
{
    static const uint16_t cells[] = {TILE_ROAD,      TILE_WOODS,
                                     TILE_FACTORIES, TILE_WIRE | BURGH_CONDUCTIVE,
                                     TILE_RUBBLE,    TILE_RUBBLE | BURGH_CENTRE};
    burgh_city *city = planned_city(32, 32, 1);
    city->tiles[tile_index(city, 5, 14)] = cells[_i];
    ck_assert_ptr_nonnull(burgh_find_stale_data(city));
    burgh_destroy(city);
}

TESTS(one_outcome)
{
    tcase_add_loop_test(tests, a_twin_keeps_the_same_hash, 0, 2 * COUNT_OF(sizes));
    tcase_add_test(tests, a_clone_resumes_a_half_done_phase);
    tcase_add_loop_test(tests, every_rule_is_safe_at_both_ends, 0, 2);
    tcase_add_loop_test(tests, malformed_maps_run_safely, 0, 7);
    tcase_add_loop_test(tests, the_longest_thin_maps_run, 0, 2);
    tcase_add_loop_test(tests, the_slow_twin_notices_a_stray_write, 0, 6);
    if (have_stock_cities())
        tcase_add_loop_test(tests, a_stock_city_runs_fifty_years, 0, STOCK_CITY_COUNT);
}
