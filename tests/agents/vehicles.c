/* Trains, ships and aircraft.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "scenes.h"

static burgh_point tile_of_agent(burgh_agent agent)
{
    return tile_under(agent.x, agent.y);
}

START_TEST(each_vehicle_sets_off_and_is_announced)
{
    burgh_city *city = port_city(1);
    await_agent(city, _i);
    while (next_event(city, BURGH_EVENT_DEPARTURE).value != _i)
        continue;
    for (int cycle = 0; cycle < 200; cycle++) {
        step_cycles(city, 1);
        ck_assert_int_le(count_agents(city, _i), 1);
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(dark_ports_and_empty_towns_launch_nothing)
{
    burgh_city *city = flat_city(120, 100);
    dig_channel(city, 80);
    must_do(city, "build airport 10,10");
    must_do(city, "build seaport 30,10");
    must_do(city, "build rail 10,30 50,30");
    step_cycles(city, 500);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_DEPARTURE), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_train_shuttles_under_wires_and_through_tunnels_then_retires)
{
    burgh_city *city = flat_city(64, 32);
    must_do(city, "build rail 0,5 30,5 30,20");
    must_do(city, "build wire 10,4 10,6");
    fill(city, (burgh_area){20, 5, 23, 6}, TILE_TUNNEL_EW | BURGH_BULLDOZABLE);
    burgh_launch_vehicle(city, BURGH_AGENT_TRAIN, (burgh_point){3, 5}, EAST);
    int steps = 0, at_west_end = 0, at_south_end = 0;
    for (burgh_agent train; (train = find_agent(city, BURGH_AGENT_TRAIN)).id; steps++) {
        burgh_point tile = tile_of_agent(train);
        ck_assert_int_eq(kind_of(tile_at(city, tile.x, tile.y)), BURGH_KIND_RAIL);
        ck_assert_int_eq(train.hidden, tile.x >= 20 && tile.x < 23);
        at_west_end += tile.x == 0;
        at_south_end += tile.y == 20;
        step_agents(city, 1);
        ck_assert_int_lt(steps, 3 * BURGH_PHASES_A_YEAR);
    }
    ck_assert_int_ge(steps, 2 * BURGH_PHASES_A_YEAR);
    ck_assert(at_west_end && at_south_end);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_train_goes_with_its_track)
{
    burgh_city *city = flat_city(64, 32);
    must_do(city, "build rail 0,5 60,5");
    burgh_launch_vehicle(city, BURGH_AGENT_TRAIN, (burgh_point){3, 5}, EAST);
    step_agents(city, 10);
    must_do(city, "bulldoze 0,5 60,5");
    step_agents(city, LEG_STEPS);
    ck_assert_int_eq(city->agents.count, 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_ship_follows_the_channel_over_a_cable_and_leaves)
{
    burgh_city *city = flat_city(_i ? 360 : 120, 32);
    must_do(city, "disasters on");
    dig_channel(city, 10);
    burgh_write_tile(city, 50, 10, TILE_CABLE_NS | BURGH_CONDUCTIVE);
    burgh_launch_vehicle(city, BURGH_AGENT_SHIP, (burgh_point){0, 10}, EAST);
    int last_x = 0;
    for (burgh_agent ship; (ship = find_agent(city, BURGH_AGENT_SHIP)).id; last_x = ship.x) {
        ck_assert_int_eq(ship.y, middle_of(10));
        ck_assert_int_ge(ship.x, last_x);
        int distance = magnitude(ship.x - middle_of(119)) + 2 * BURGH_TILE_PIXELS;
        ck_assert_int_eq(lesser(burgh_ship_distance(city, 119, 12), 341), lesser(distance, 341));
        step_agents(city, 1);
    }
    ck_assert_int_eq(last_x, middle_of(city->width - 1));
    ck_assert_int_gt(burgh_ship_distance(city, city->width - 1, 10), 340);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_CRASH), 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_dead_end_wrecks_ships_only_with_disasters_on)
{
    int wrecks = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        burgh_city *city = flat_city(32, 32);
        burgh_set_seed(city, seed);
        must_do(city, "disasters %s", _i ? "on" : "off");
        fill(city, (burgh_area){0, 10, 20, 11}, TILE_CHANNEL);
        burgh_launch_vehicle(city, BURGH_AGENT_SHIP, (burgh_point){0, 10}, EAST);
        for (burgh_agent ship; (ship = find_agent(city, BURGH_AGENT_SHIP)).id; step_agents(city, 1))
            ck_assert_int_eq(tile_at(city, tile_of_agent(ship).x, tile_of_agent(ship).y), TILE_CHANNEL);
        wrecks += count_events(city, BURGH_EVENT_CRASH);
        burgh_destroy(city);
    }
    ck_assert_int_eq(wrecks > 0, _i);
}
END_TEST

static bool bridge_is_open(const burgh_city *city)
{
    return tile_of(tile_at(city, PORT_BRIDGE_X, PORT_CHANNEL_Y)) == TILE_OPEN_BRIDGE_NS;
}

START_TEST(a_drawbridge_lets_a_ship_by_and_closes_again_even_across_a_save)
{
    burgh_city *city = port_city(1);
    must_do(city, "bulldoze 80,40");
    burgh_launch_vehicle(city, BURGH_AGENT_SHIP, (burgh_point){0, PORT_CHANNEL_Y}, EAST);
    burgh_step(city, PORT_BRIDGE_X * 8 + 1);
    ck_assert_int_eq(burgh_ship_distance(city, PORT_BRIDGE_X, PORT_CHANNEL_Y), 0);
    ck_assert(bridge_is_open(city));
    if (_i)
        city = reloaded(city);
    for (int cycle = 0; cycle < 100 && bridge_is_open(city); cycle++)
        step_cycles(city, 1);
    ck_assert_int_gt(burgh_ship_distance(city, PORT_BRIDGE_X, PORT_CHANNEL_Y), 340);
    for (int y = PORT_CHANNEL_Y - 4; y <= PORT_CHANNEL_Y + 4; y++)
        ck_assert_int_eq(tile_of(tile_at(city, PORT_BRIDGE_X, y)), TILE_BRIDGE_NS);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_helicopter_reports_jams_now_and_then_and_lands_at_home)
{
    burgh_city *city = flat_city(120, 100);
    burgh_set_seed(city, (uint64_t)_i);
    for (int y = 60; y < 100; y += 2)
        for (int x = 0; x < 120; x += 2)
            city->traffic[cell_index(city, x, y)] = 240;
    burgh_launch_vehicle(city, BURGH_AGENT_HELICOPTER, (burgh_point){20, 20}, SOUTH);
    burgh_agent last = {0};
    int steps = 0;
    for (; city->agents.count && steps < 2200; steps++) {
        last = find_agent(city, BURGH_AGENT_HELICOPTER);
        step_agents(city, 1);
    }
    ck_assert_int_gt(steps, 1500);
    ck_assert_int_eq(city->agents.count, 0);
    ck_assert_int_le(distance_between(tile_of_agent(last), (burgh_point){20, 20}), 4);
    ck_assert_int_ge(next_event(city, BURGH_EVENT_TRAFFIC_JAM).at.y, 60);
    ck_assert_int_le(count_events(city, BURGH_EVENT_TRAFFIC_JAM), steps / 200);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_helicopter_stays_up_to_follow_a_monster)
{
    burgh_city *city = flat_city(120, 100);
    burgh_launch_vehicle(city, BURGH_AGENT_HELICOPTER, (burgh_point){110, 90}, SOUTH)->age = 1500;
    must_do(city, "disaster monster 20,20");
    step_agents(city, 100);
    ck_assert_int_lt(tile_of_agent(find_agent(city, BURGH_AGENT_HELICOPTER)).x, 95);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_HELICOPTER), 1);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_plane_far_from_any_edge_lands_at_home)
{
    burgh_city *city = flat_city(360, 300);
    burgh_set_seed(city, (uint64_t)_i);
    burgh_launch_vehicle(city, BURGH_AGENT_PLANE, (burgh_point){180, 150}, EAST);
    burgh_agent last = {0};
    for (int steps = 0; city->agents.count && steps < 3600; steps++) {
        last = find_agent(city, BURGH_AGENT_PLANE);
        ck_assert(is_inside(widened(district_area(city, 4), 24), tile_of_agent(last)));
        step_agents(city, 1);
    }
    ck_assert_int_eq(city->agents.count, 0);
    ck_assert_int_le(distance_between(tile_of_agent(last), (burgh_point){180, 150}), 6);
    burgh_destroy(city);
}
END_TEST

/* They meet head on, in each part of a leg in turn. */
START_TEST(aircraft_collide_only_with_disasters_on)
{
    int disasters = _i % 2, plane_x = 10 + _i / 2 * 3;
    burgh_city *city = flat_city(120, 100);
    must_do(city, "disasters %s", disasters ? "on" : "off");
    burgh_launch_vehicle(city, BURGH_AGENT_PLANE, (burgh_point){plane_x, 50}, EAST)->target_x = 1900;
    burgh_launch_vehicle(city, BURGH_AGENT_HELICOPTER, (burgh_point){70, 50}, WEST)->target_x = 0;
    for (int steps = 0; steps < 100 && city->agents.count && !count_agents(city, BURGH_AGENT_EXPLOSION);
         steps++)
        step_agents(city, 1);
    ck_assert_int_eq(count_agents(city, BURGH_AGENT_EXPLOSION), 2 * disasters);
    ck_assert_int_eq(count_events(city, BURGH_EVENT_CRASH), 2 * disasters);
    burgh_destroy(city);
}
END_TEST

TESTS(vehicles)
{
    tcase_add_loop_test(tests, each_vehicle_sets_off_and_is_announced, 0, VEHICLE_KINDS);
    tcase_add_test(tests, dark_ports_and_empty_towns_launch_nothing);
    tcase_add_test(tests, a_train_shuttles_under_wires_and_through_tunnels_then_retires);
    tcase_add_test(tests, a_train_goes_with_its_track);
    tcase_add_loop_test(tests, a_ship_follows_the_channel_over_a_cable_and_leaves, 0, 2);
    tcase_add_loop_test(tests, a_dead_end_wrecks_ships_only_with_disasters_on, 0, 2);
    tcase_add_loop_test(tests, a_drawbridge_lets_a_ship_by_and_closes_again_even_across_a_save, 0, 2);
    tcase_add_loop_test(tests, a_helicopter_reports_jams_now_and_then_and_lands_at_home, 1, 9);
    tcase_add_test(tests, a_helicopter_stays_up_to_follow_a_monster);
    tcase_add_loop_test(tests, a_plane_far_from_any_edge_lands_at_home, 1, 5);
    tcase_add_loop_test(tests, aircraft_collide_only_with_disasters_on, 0, 18);
}
