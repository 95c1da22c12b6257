/* The monster, the tornado and explosions.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/damage.h"
#include "scenes.h"

enum {
    LAND_ROUTE = BURGH_FLAMMABLE | BURGH_BULLDOZABLE,
    BLAST = TILE_BLAST | BURGH_BULLDOZABLE | BURGH_ANIMATED
};

START_TEST(trampling_spares_what_cannot_burn_and_sinks_bridges)
{
    static const unsigned before_and_after[][2] = {
        {TILE_GROUND, TILE_GROUND},
        {TILE_CHANNEL, TILE_CHANNEL},
        {TILE_RADIATION, TILE_RADIATION},
        {TILE_TUNNEL_EW | BURGH_BULLDOZABLE, TILE_TUNNEL_EW | BURGH_BULLDOZABLE},
        {TILE_BRIDGE_EW | BURGH_BULLDOZABLE, TILE_WATER},
        {TILE_OPEN_BRIDGE_NS | BURGH_BULLDOZABLE, TILE_WATER},
        {TILE_ROAD | LAND_ROUTE, BLAST},
        {TILE_RAIL | LAND_ROUTE, BLAST},
        {TILE_WOODS | LAND_ROUTE, BLAST},
    };
    burgh_city *city = flat_city(16, 16);
    for (int x = 0; x < COUNT_OF(before_and_after); x++) {
        burgh_write_tile(city, x, 0, before_and_after[x][0]);
        burgh_trample(city, (burgh_point){x, 0});
        ck_assert_uint_eq(tile_at(city, x, 0), before_and_after[x][1]);
    }
    must_do(city, "build coal 12,12");
    burgh_trample(city, (burgh_point){13, 13});
    ck_assert_int_eq(next_event(city, BURGH_EVENT_BUILDING_LOST).value, BURGH_KIND_COAL);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_EXPLOSION), 1);
    ck_assert(tile_at(city, 15, 15) & BURGH_BULLDOZABLE);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_monster_on_a_land_road_leaves_rubble_not_water)
{
    burgh_city *city = flat_city(64, 64);
    fill(city, (burgh_area){0, 0, 64, 64}, TILE_ROAD | LAND_ROUTE);
    must_do(city, "disaster monster 10,10");
    step_cycles(city, 100);
    ck_assert_int_gt(count_on_map(city, BURGH_KIND_RUBBLE), 20);
    ck_assert_int_eq(count_on_map(city, BURGH_KIND_WATER), 0);
    burgh_destroy(city);
}
END_TEST

static bool makes_round_trip(burgh_city *city, burgh_point goal)
{
    burgh_point home = next_event(city, BURGH_EVENT_MONSTER).at, last = home;
    int nearest = 1000;
    for (burgh_agent monster; (monster = find_agent(city, BURGH_AGENT_MONSTER)).id; step_agents(city, 1)) {
        last = tile_under(monster.x, monster.y);
        nearest = lesser(nearest, distance_between(last, goal));
    }
    return nearest <= 5 && distance_between(last, home) <= 5;
}

/* It turns at random, so some blunder off the map. */
START_TEST(most_monsters_walk_to_the_worst_pollution_and_home)
{
    burgh_city *city = flat_city(120, 100);
    city->pollution[cell_index(city, 100, 80)] = 199;
    city->pollution[cell_index(city, 30, 24)] = 200;
    int trips = 0, roars = 0;
    for (int count = 0; count < 40; count++) {
        must_do(city, "disaster monster");
        trips += makes_round_trip(city, (burgh_point){30, 24});
        roars += count_events(city, BURGH_EVENT_MONSTER_ROAR);
    }
    ck_assert_int_ge(trips, 28);
    ck_assert_int_ge(roars, 40);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_young_monster_wades_ashore_and_drowns_in_the_next_river)
{
    burgh_city *city = flat_city(120, 100);
    dig_channel(city, 10);
    dig_channel(city, 30);
    must_do(city, "disaster monster 30,11");
    burgh_agent last = {0};
    for (; city->agents.count; step_agents(city, 1))
        last = find_agent(city, BURGH_AGENT_MONSTER);
    ck_assert_int_eq(tile_under(last.x + last.dx, last.y + last.dy).y, 27);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_tornado_drifts_south_and_stays_in_its_district)
{
    burgh_city *city = flat_city(240, 200);
    fill(city, (burgh_area){0, 0, 240, 200}, TILE_WOODS | LAND_ROUTE);
    for (int count = 0; count < 8; count++)
        must_do(city, "disaster tornado 60,50");
    step_agents(city, 4000);
    ck_assert_int_eq(city->agents.count, 0);
    int southern = count_tiles(city, (burgh_area){0, 50, 120, 100}, BURGH_KIND_BLAST);
    int northern = count_tiles(city, (burgh_area){0, 0, 120, 50}, BURGH_KIND_BLAST);
    ck_assert_int_gt(southern, 10 * northern + 100);
    ck_assert_int_eq(count_on_map(city, BURGH_KIND_BLAST), southern + northern);
    burgh_destroy(city);
}
END_TEST

static const char *const menaces[] = {"monster", "tornado"};

START_TEST(summoning_again_rouses_the_one_that_is_there)
{
    burgh_city *city = flat_city(120, 100);
    must_do(city, "disaster %s", menaces[_i]);
    step_agents(city, 10);
    must_do(city, "disaster %s", menaces[_i]);
    ck_assert_int_eq(city->agents.count, 1);
    ck_assert_int_eq(city->agents.records[0].age, 0);
    must_do(city, "disaster %s 5,5", menaces[_i]);
    ck_assert_int_eq(city->agents.count, 2);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_menace_crashes_the_vehicles_that_it_meets)
{
    burgh_city *city = flat_city(120, 100);
    must_do(city, "build rail 0,50 100,50");
    burgh_launch_vehicle(city, BURGH_AGENT_TRAIN, (burgh_point){20, 50}, EAST);
    burgh_launch_vehicle(city, BURGH_AGENT_PLANE, (burgh_point){60, 20}, EAST);
    step_agents(city, 9);
    must_do(city, "disaster %s 22,51", menaces[_i]);
    step_agents(city, 1);
    burgh_event crash = next_event(city, BURGH_EVENT_CRASH);
    ck_assert(crash.value == BURGH_AGENT_TRAIN && crash.at.x == 22 && crash.at.y == 50);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_TRAIN), 0);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_EXPLOSION), 1);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_PLANE), 1);
    burgh_destroy(city);
}
END_TEST

START_TEST(an_explosion_shows_six_frames_and_lights_its_diagonals)
{
    burgh_city *city = flat_city(16, 16);
    must_do(city, "build residential 5,5");
    burgh_write_tile(city, 4, 4, TILE_WATER);
    burgh_start_explosion(city, 5, 5);
    for (int step = 0; step < 12; step++) {
        ck_assert_int_eq(find_agent(city, BURGH_AGENT_EXPLOSION).frame, step / 2);
        ck_assert_int_eq(city->census.fires, 0);
        step_agents(city, 1);
    }
    ck_assert_int_eq(city->agents.count, 0);
    ck_assert_int_eq(city->census.fires, 3); /* not the water, nor the zone's centre */
    ck_assert_int_eq(kind_of(tile_at(city, 5, 5)), BURGH_KIND_FIRE);
    ck_assert_int_eq(kind_of(tile_at(city, 4, 6)), BURGH_KIND_FIRE);
    ck_assert_int_eq(kind_of(tile_at(city, 6, 4)), BURGH_KIND_FIRE);
    burgh_destroy(city);
}
END_TEST

TESTS(menaces)
{
    tcase_add_test(tests, trampling_spares_what_cannot_burn_and_sinks_bridges);
    tcase_add_test(tests, a_monster_on_a_land_road_leaves_rubble_not_water);
    tcase_add_test(tests, most_monsters_walk_to_the_worst_pollution_and_home);
    tcase_add_test(tests, a_young_monster_wades_ashore_and_drowns_in_the_next_river);
    tcase_add_test(tests, a_tornado_drifts_south_and_stays_in_its_district);
    tcase_add_loop_test(tests, summoning_again_rouses_the_one_that_is_there, 0, COUNT_OF(menaces));
    tcase_add_loop_test(tests, a_menace_crashes_the_vehicles_that_it_meets, 0, COUNT_OF(menaces));
    tcase_add_test(tests, an_explosion_shows_six_frames_and_lights_its_diagonals);
}
