/* Fire, flood, radiation and blasts.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/support.h"

enum { WOODS = TILE_WOODS | BURGH_FLAMMABLE | BURGH_BULLDOZABLE, MIDDLE = SECTOR_SIDE };

/* It starts at the corner of four sectors. */
START_TEST(a_hazard_spreads_evenly_and_a_tile_a_cycle_at_most)
{
    enum { CYCLES = 6, REACH = CYCLES + 2, RUNS = 1500 };
    burgh_city *city = flat_city(MIDDLE + 16, MIDDLE + 16);
    must_do(city, _i ? "set flood-spread 400" : "set fire-spread 1000");
    city->districts->flood_cycles = 1000000;
    int taken[4] = {0};
    for (int run = 0; run < RUNS; run++) {
        fill(city, MIDDLE - REACH, MIDDLE - REACH, 2 * REACH + 1, 2 * REACH + 1, WOODS);
        burgh_write_tile(city, MIDDLE, MIDDLE, _i ? TILE_FLOOD : TILE_FIRE);
        for (int cycle = 1; cycle <= CYCLES; cycle++) {
            run_only(city, PHASE_HAZARDS);
            for (int at = 0; at < (2 * REACH + 1) * (2 * REACH + 1); at++) {
                int dx = at % (2 * REACH + 1) - REACH, dy = at / (2 * REACH + 1) - REACH;
                if (tile_at(city, MIDDLE + dx, MIDDLE + dy) == WOODS)
                    continue;
                if (abs(dx) + abs(dy) > cycle)
                    ck_abort_msg("%d,%d was reached in cycle %d", dx, dy, cycle);
                for (int way = 0; way < 4 && cycle == CYCLES; way++)
                    taken[way] += dx * burgh_directions[way].x + dy * burgh_directions[way].y > 0;
            }
        }
    }
    int mean = (taken[0] + taken[1] + taken[2] + taken[3]) / 4;
    ck_assert_int_gt(mean, RUNS);
    for (int way = 0; way < 4; way++)
        ck_assert_msg(abs(taken[way] - mean) < mean / 20, "way %d took %d against %d", way, taken[way], mean);
    burgh_destroy(city);
}

START_TEST(hazards_last_as_long_as_they_should)
{
    static const struct {
        unsigned cell;
        int cover, cycles;
    } lives[] = {{TILE_FIRE, 0, 44},  {TILE_FIRE, 20, 16},     {TILE_FIRE, 100, 12}, {TILE_FIRE, 101, 8},
                 {TILE_FLOOD, 0, 16}, {TILE_RADIATION, 0, 30}, {TILE_BLAST, 0, 2}};
    burgh_city *city = flat_city(64, 64);
    must_do(city, "set radiation-life 30");
    fill(city, 0, 0, 64, 64, lives[_i].cell);
    step_cycles(city, 1); /* a cycle count that the period does not divide */
    must_do(city, "set fire-cover-period 1024");
    fill(city, 0, 0, 64, 64, lives[_i].cell);
    for (int block = 0; block < 64; block++)
        city->fire_cover[block_index(city, block % 8 * 8, block / 8 * 8)] = (int16_t)lives[_i].cover;
    int tile_cycles = 0;
    for (; city->census.hazards; run_only(city, PHASE_HAZARDS))
        tile_cycles += city->census.hazards;
    ck_assert_double_eq_tol(tile_cycles / 4096.0, lives[_i].cycles, lives[_i].cycles * 0.06);
    burgh_destroy(city);
}

START_TEST(a_burnt_centre_leaves_remains_to_bulldoze)
{
    burgh_city *city = flat_city(16, 16);
    must_do(city, "set fire-spread 1000");
    must_do(city, "build police-station 4,4");
    must_do(city, "build police-station 7,4");
    while (tile_at(city, 5, 5) & BURGH_CENTRE) {
        burgh_write_tile(city, 4, 5, TILE_FIRE);
        run_only(city, PHASE_HAZARDS);
    }
    ck_assert_int_eq(count_events(city, BURGH_EVENT_BUILDING_LOST), 1);
    ck_assert(tile_at(city, 6, 6) & BURGH_BULLDOZABLE);
    ck_assert(!(tile_at(city, 7, 6) & BURGH_BULLDOZABLE));
    ck_assert(!site_at(city, 6, 6).is_building);
    burgh_destroy(city);
}

START_TEST(an_ordered_fire_takes_fuel_two_steps_away)
{
    burgh_city *city = flat_city(16, 16);
    must_do(city, "build road 0,0");
    ck_assert_int_eq(burgh_do(city, "disaster fire 2,1", NULL), BURGH_NO_TARGET);
    must_do(city, "disaster fire 1,1");
    ck_assert_int_eq(kind_of(tile_at(city, 0, 0)), BURGH_KIND_FIRE);
    burgh_destroy(city);
}

TESTS(hazards)
{
    tcase_add_test(tests, an_ordered_fire_takes_fuel_two_steps_away);
    tcase_add_loop_test(tests, a_hazard_spreads_evenly_and_a_tile_a_cycle_at_most, 0, 2);
    tcase_add_loop_test(tests, hazards_last_as_long_as_they_should, 0, 7);
    tcase_add_test(tests, a_burnt_centre_leaves_remains_to_bulldoze);
}
