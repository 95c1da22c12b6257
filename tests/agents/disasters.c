/* Disasters, by order and by chance.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/disasters.h"
#include "core/validate.h"
#include "scenes.h"

enum { DISASTER_COUNT = BURGH_DISASTER_BOMB + 1 };

static const char *disaster_name(int disaster)
{
    return burgh_name_of(BURGH_NAMES_DISASTER, disaster);
}

/* Adds the waiting events to a count of each kind. */
static void tally_events(burgh_city *city, int counts[DISASTER_COUNT])
{
    for (burgh_event event; burgh_poll_events(city, &event, 1);)
        if (event.kind < DISASTER_COUNT)
            counts[event.kind]++;
}

START_TEST(each_order_raises_its_event_and_does_harm)
{
    static const burgh_kind marks[DISASTER_COUNT] = {BURGH_KIND_FIRE,  BURGH_KIND_FLOOD, BURGH_KIND_RUBBLE,
                                                     BURGH_KIND_BLAST, BURGH_KIND_BLAST, BURGH_KIND_RADIATION,
                                                     BURGH_KIND_FIRE,  BURGH_KIND_FIRE};
    int disaster = _i / 2, is_placed = _i % 2;
    burgh_city *city = port_city(1);
    fill(city, (burgh_area){0, 0, 120, 38}, TILE_WOODS | BURGH_FLAMMABLE | BURGH_BULLDOZABLE);
    fill(city, (burgh_area){0, 48, 120, 75}, TILE_WOODS | BURGH_FLAMMABLE | BURGH_BULLDOZABLE);
    if (is_placed)
        must_do(city, "disaster %s %d,%d", disaster_name(disaster), PORT_REACTOR_X + 1, PORT_REACTOR_Y + 1);
    else
        must_do(city, "disaster %s", disaster_name(disaster));
    burgh_point at = next_event(city, disaster).at;
    ck_assert(on_map(city, at.x, at.y));
    ck_assert(!is_placed || (at.x == PORT_REACTOR_X + 1 && at.y == PORT_REACTOR_Y + 1));
    step_agents(city, 300);
    ck_assert_int_gt(count_on_map(city, marks[disaster]), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(an_order_is_refused_only_if_there_is_nothing_to_strike)
{
    burgh_city *city = flat_city(500, 300);
    static const char *const orders[] = {"disaster fire", "disaster fire 9,9", "disaster flood 0,0",
                                         "disaster meltdown", "disaster meltdown 9,9"};
    burgh_write_tile(city, 0, 0, TILE_WATER);
    for (int order = 0; order < COUNT_OF(orders); order++)
        ck_assert_int_eq(burgh_do(city, orders[order], NULL), BURGH_NO_TARGET);
    must_do(city, "build road 499,299");
    must_do(city, "disaster fire");
    ck_assert_int_eq(kind_of(tile_at(city, 499, 299)), BURGH_KIND_FIRE);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_flood_rises_in_its_own_district_for_a_time)
{
    burgh_city *city = flat_city(240, 100);
    ck_assert_int_eq(burgh_do(city, "disaster flood", NULL), BURGH_NO_TARGET);
    burgh_write_tile(city, 200, 0, TILE_SHORE | BURGH_BULLDOZABLE);
    must_do(city, "disaster flood");
    ck_assert_int_eq(tile_at(city, 201, 0), TILE_FLOOD);
    ck_assert_int_eq(city->districts[0].flood_cycles, 0);
    ck_assert_int_eq(city->districts[1].flood_cycles, 30);
    step_cycles(city, 30);
    ck_assert_int_eq(city->districts[1].flood_cycles, 0);
    ck_assert_int_gt(city->census.floods, 5);
    step_cycles(city, 300);
    ck_assert_int_eq(city->census.floods, 0);
    burgh_destroy(city);
}
END_TEST

/* 650 strikes on average, of which 8 in 9 hit and 2.6% fall on a tile already hit. */
START_TEST(an_earthquake_has_the_classic_force_and_spares_centres_and_other_districts)
{
    enum { QUAKES = 100 };
    burgh_city *town = flat_city(240, 100), *city = NULL;
    must_do(town, "build residential 0,0 239,98");
    ck_assert_int_eq(burgh_clone(town, &city), BURGH_OK);
    int fires = 0, rubble = 0;
    for (uint64_t seed = 0; seed < QUAKES; seed++) {
        burgh_copy(city, town);
        burgh_set_seed(city, seed);
        must_do(city, "disaster earthquake 130,5");
        fires += city->census.fires;
        rubble += count_tiles(city, district_area(city, 1), BURGH_KIND_RUBBLE);
        ck_assert_int_eq(count_tiles(city, district_area(city, 0), BURGH_KIND_RESIDENTIAL), 120 * 99);
        ck_assert_int_eq(city->census.buildings[BURGH_KIND_RESIDENTIAL], 80 * 33);
    }
    ck_assert_double_eq_tol((double)(fires + rubble) / QUAKES, 650 * 0.99 * 8 / 9 * 0.974, 55);
    ck_assert_double_eq_tol((double)fires / (fires + rubble), 0.25, 0.01);
    burgh_destroy(city);
    burgh_destroy(town);
}
END_TEST

START_TEST(a_meltdown_takes_the_westernmost_plant)
{
    burgh_city *city = flat_city(300, 200);
    must_do(city, "build coal 2,2");
    must_do(city, "build nuclear 200,10");
    must_do(city, "build nuclear 50,150");
    must_do(city, "disaster meltdown");
    ck_assert_int_eq(count_tiles(city, (burgh_area){50, 150, 54, 154}, BURGH_KIND_FIRE), 16);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_EXPLOSION), 4);
    int fallout = count_tiles(city, (burgh_area){31, 136, 72, 167}, BURGH_KIND_RADIATION);
    ck_assert(fallout > 165 && fallout == count_on_map(city, BURGH_KIND_RADIATION));
    ck_assert_int_eq(burgh_do(city, "disaster meltdown 3,3", NULL), BURGH_NO_TARGET);
    must_do(city, "disaster meltdown 203,13");
    ck_assert_int_eq(city->census.buildings[BURGH_KIND_NUCLEAR], 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_crash_brings_down_the_plane_in_flight)
{
    burgh_city *city = port_city(1);
    burgh_agent plane = await_agent(city, BURGH_AGENT_PLANE);
    must_do(city, "disaster crash");
    burgh_agent explosion = find_agent(city, BURGH_AGENT_EXPLOSION);
    ck_assert(explosion.x == plane.x && explosion.y == plane.y && explosion.id != plane.id);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_PLANE), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(two_centuries_with_disasters_off_are_peaceful)
{
    burgh_city *city = port_city(1);
    city->level = BURGH_LEVEL_HARD;
    must_do(city, "funds unlimited");
    must_do(city, "set disaster-rate 6000");
    int counts[DISASTER_COUNT] = {0};
    for (int month = 0; month < 200 * 12; month++) {
        burgh_step(city, BURGH_PHASES_A_MONTH);
        tally_events(city, counts);
        ck_assert_int_eq(city->census.fires + count_agents(city, BURGH_AGENT_EXPLOSION), 0);
    }
    for (int disaster = 0; disaster < DISASTER_COUNT; disaster++)
        ck_assert_int_eq(counts[disaster], 0);
    ck_assert_int_eq(city->census.buildings[BURGH_KIND_NUCLEAR], 1);
    burgh_destroy(city);
}
END_TEST

static void roll_cycles(burgh_city *city, int cycles, int counts[DISASTER_COUNT])
{
    for (; cycles > 0; cycles--) {
        burgh_set_now(city, city->step + BURGH_PHASES_A_CYCLE);
        burgh_roll_disasters(city);
        tally_events(city, counts);
    }
}

static const int intervals[] = {481, 241, 61};

START_TEST(random_disasters_go_by_level_rate_and_settled_district)
{
    enum { EACH_SHARE = 300 };
    burgh_city *city = flat_city(360, 100);
    city->level = _i;
    must_do(city, "build coal 5,5");
    must_do(city, "build coal 125,5");
    must_do(city, "disasters on");
    must_do(city, "set disaster-rate 1000");
    int counts[DISASTER_COUNT] = {0};
    roll_cycles(city, EACH_SHARE * 9 * intervals[_i] / 10 / 2, counts);
    ck_assert_double_eq_tol(counts[BURGH_DISASTER_EARTHQUAKE], EACH_SHARE, 60);
    ck_assert_double_eq_tol(counts[BURGH_DISASTER_TORNADO], EACH_SHARE, 60);
    ck_assert_int_eq(counts[BURGH_DISASTER_FLOOD] + counts[BURGH_DISASTER_MONSTER], 0);
    ck_assert_int_eq(counts[BURGH_DISASTER_CRASH] + counts[BURGH_DISASTER_BOMB], 0);

    unsigned begun = city->disasters_begun;
    must_do(city, "set disaster-rate 0");
    roll_cycles(city, 5000, counts);
    ck_assert_uint_eq(city->disasters_begun, begun);
    burgh_destroy(city);
}
END_TEST

START_TEST(foul_air_and_water_bring_monsters_and_shores_bring_floods)
{
    burgh_city *city = port_city(1);
    must_do(city, "disasters on");
    must_do(city, "set disaster-rate 6000");
    int counts[DISASTER_COUNT] = {0};
    city->pollution[0] = 60;
    roll_cycles(city, 1000, counts);
    ck_assert_int_eq(counts[BURGH_DISASTER_MONSTER], 0);
    city->pollution[0] = 61;
    roll_cycles(city, 1000, counts);
    ck_assert_int_gt(counts[BURGH_DISASTER_MONSTER], 10);
    ck_assert_int_gt(counts[BURGH_DISASTER_FLOOD], 30);
    burgh_destroy(city);
}
END_TEST

/* At 60 times the easy rate, a plant's mean life is 500 cycles. */
START_TEST(each_nuclear_plant_runs_its_own_risk)
{
    burgh_city *city = flat_city(480, 400);
    must_do(city, "funds unlimited");
    for (int plant = 0; plant < 400; plant++)
        must_do(city, "build nuclear %d,%d", plant % 20 * 24, plant / 20 * 20);
    must_do(city, "disasters on");
    must_do(city, "set disaster-rate 6000");
    int counts[DISASTER_COUNT] = {0};
    roll_cycles(city, 500, counts);
    ck_assert_double_eq_tol(counts[BURGH_DISASTER_MELTDOWN], 400 * 0.632, 35);
    ck_assert_int_eq(city->census.buildings[BURGH_KIND_NUCLEAR], 400 - counts[BURGH_DISASTER_MELTDOWN]);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_plan_foretells_the_start_on_maps_of_any_shape)
{
    static const burgh_point sizes[] = {{16, 16}, {16, 4096}, {4096, 16}, {181, 151}};
    burgh_city *city = planned_city(sizes[_i].x, sizes[_i].y, 1);
    uint64_t random = (uint64_t)_i;
    must_do(city, "disasters on");
    for (int order = 0; order < 400; order++) {
        burgh_point at = {
            clamp(random_below(&random, city->width * 2) - city->width / 2, 0, city->width - 1),
            clamp(random_below(&random, city->height * 2) - city->height / 2, 0, city->height - 1)};
        burgh_disaster disaster = random_below(&random, DISASTER_COUNT);
        const burgh_point *place = random_below(&random, 2) ? &at : NULL;
        if (disaster == BURGH_DISASTER_MELTDOWN && random_below(&random, 2))
            burgh_write_building(city, clamp(at.x, 1, city->width - 3), clamp(at.y, 1, city->height - 3), 4,
                                 TILE_NUCLEAR);
        count_events(city, BURGH_EVENT_FIRE);
        burgh_status status = burgh_plan_disaster(city, disaster, place);
        burgh_start_disaster(city, disaster, place);
        ck_assert_int_eq(count_events(city, (burgh_event_kind)disaster), status == BURGH_OK);
        burgh_step(city, (uint64_t)random_below(&random, 8));
    }
    ck_assert_pstr_eq(burgh_find_stale_data(city), NULL);
    burgh_destroy(reloaded(city));
}
END_TEST

TESTS(disasters)
{
    tcase_add_loop_test(tests, each_order_raises_its_event_and_does_harm, 0, 2 * DISASTER_COUNT);
    tcase_add_test(tests, an_order_is_refused_only_if_there_is_nothing_to_strike);
    tcase_add_test(tests, a_flood_rises_in_its_own_district_for_a_time);
    tcase_add_test(tests, an_earthquake_has_the_classic_force_and_spares_centres_and_other_districts);
    tcase_add_test(tests, a_meltdown_takes_the_westernmost_plant);
    tcase_add_test(tests, a_crash_brings_down_the_plane_in_flight);
    tcase_add_test(tests, two_centuries_with_disasters_off_are_peaceful);
    tcase_add_loop_test(tests, random_disasters_go_by_level_rate_and_settled_district, 0,
                        COUNT_OF(intervals));
    tcase_add_test(tests, foul_air_and_water_bring_monsters_and_shores_bring_floods);
    tcase_add_test(tests, each_nuclear_plant_runs_its_own_risk);
    tcase_add_loop_test(tests, a_plan_foretells_the_start_on_maps_of_any_shape, 0, 4);
}
