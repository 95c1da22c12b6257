/* Taking off, steering, and foreseeing a collision in the air.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/flight.h"

enum {
    PLANE_ODDS = 3, /* for each airport, in each cycle of launches */
    HELICOPTER_ODDS = 5,
    RUNWAY_PIXELS = 200,
    LANDING_DISTANCE = 64,       /* more than any turning circle, which could otherwise be flown for ever */
    LEAST_ROOM_TO_TAKE_OFF = 20, /* tiles */
};

burgh_point burgh_random_waypoint(const burgh_city *city, const agent_record *aircraft, int beyond,
                                  burgh_dice *dice)
{
    burgh_area sky = widened(in_pixels(district_area(city, aircraft->district)), beyond);
    int x = draw_between(dice, sky.left, sky.right - 1);
    return (burgh_point){x, draw_between(dice, sky.top, sky.bottom - 1)};
}

static void launch_plane(burgh_city *city, burgh_point airport)
{
    bool is_westward = airport.x + LEAST_ROOM_TO_TAKE_OFF > city->width && airport.x > city->width / 2;
    agent_record *plane = burgh_launch_vehicle(city, BURGH_AGENT_PLANE, airport, is_westward ? WEST : EAST);
    if (plane)
        plane->target_x += is_westward ? -RUNWAY_PIXELS : RUNWAY_PIXELS;
}

static void launch_helicopter(burgh_city *city, burgh_point airport, burgh_dice *dice)
{
    agent_record *helicopter = burgh_launch_vehicle(city, BURGH_AGENT_HELICOPTER, airport, SOUTH);
    if (helicopter)
        aim_at(helicopter, burgh_random_waypoint(city, helicopter, 0, dice));
}

void burgh_launch_aircraft(burgh_city *city, int x, int y)
{
    if (!is_launch_cycle(city, 1))
        return;
    int district = district_at(city, x, y);
    bool has_plane = vehicle_of(city, district, BURGH_AGENT_PLANE);
    bool has_helicopter = vehicle_of(city, district, BURGH_AGENT_HELICOPTER);
    if (has_plane && has_helicopter)
        return;
    burgh_dice dice = launch_dice(city, BURGH_AGENT_PLANE, place_of(x, y));
    if (one_in(&dice, PLANE_ODDS)) {
        if (!has_plane)
            launch_plane(city, (burgh_point){x, y});
    } else if (!has_helicopter && one_in(&dice, HELICOPTER_ODDS)) {
        launch_helicopter(city, (burgh_point){x, y}, &dice);
    }
}

/* The nearest of the eight headings. */
static int bearing(int dx, int dy)
{
    static const uint8_t headings[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, EAST, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    int across = (2 * dx > magnitude(dy)) - (-2 * dx > magnitude(dy));
    int down = (2 * dy > magnitude(dx)) - (-2 * dy > magnitude(dx));
    return headings[down + 1][across + 1];
}

/* Once a district's plane and helicopter have both planned the same leg, wakes the plane at the first move
 * that brings them together. */
static void foresee_collision(burgh_city *city, int district)
{
    agent_record *plane = vehicle_of(city, district, BURGH_AGENT_PLANE);
    const agent_record *helicopter = vehicle_of(city, district, BURGH_AGENT_HELICOPTER);
    if (!plane || !helicopter || plane->leg_end != helicopter->leg_end || plane->state == LANDING)
        return;
    burgh_point gap = {plane->x - helicopter->x, plane->y - helicopter->y};
    if (greater(magnitude(gap.x), magnitude(gap.y)) > 2 * LEG_REACH)
        return;
    for (int later = 0; later < LEG_MOVES; later++) {
        burgh_point fast = velocity_of(BURGH_AGENT_PLANE, (uint32_t)plane->route >> later * MOVE_BITS);
        burgh_point slow =
            velocity_of(BURGH_AGENT_HELICOPTER, (uint32_t)helicopter->route >> later * MOVE_BITS);
        gap.x -= (fast.x - slow.x) * MOVE_STEPS;
        gap.y -= (fast.y - slow.y) * MOVE_STEPS;
        /* The start of the leg is looked at a step late, since the plane has just acted. */
        if (magnitude(gap.x) + magnitude(gap.y) < COLLISION_DISTANCE)
            burgh_wake_agent(city, plane, greater(LEG_STEPS - (later + 1) * MOVE_STEPS, 1));
    }
}

static int bearing_to_target(const agent_record *aircraft)
{
    return bearing(aircraft->target_x - aircraft->x, aircraft->target_y - aircraft->y);
}

/* Takes one bearing for the whole leg, which is quick and near enough. */
static void cruise(burgh_city *city, agent_record *aircraft)
{
    int heading = heading_of(aircraft);
    int turn = turned(bearing_to_target(aircraft), 3 - heading) - 3; /* eighths, the shorter way round */
    for (int move = 1; move <= LEG_MOVES; move++)
        add_move(aircraft, UNDER_WAY | turned(heading, clamp(turn, -move, move)), MOVE_STEPS);
    end_leg(city, aircraft, LEG_STEPS);
}

/* Takes a bearing for each move, and lands at the first that ends near the target. */
static void approach(burgh_city *city, agent_record *aircraft)
{
    int landing = 0; /* steps */
    for (int move = 1; move <= LEG_MOVES; move++) {
        int heading = turn_towards(heading_of(aircraft), bearing_to_target(aircraft));
        add_move(aircraft, UNDER_WAY | heading, MOVE_STEPS);
        if (!landing && distance_to_target(aircraft) < LANDING_DISTANCE)
            landing = move * MOVE_STEPS;
    }
    end_leg(city, aircraft, LEG_STEPS);
    if (landing) {
        aircraft->state = LANDING;
        burgh_wake_agent(city, aircraft, landing);
    }
}

bool burgh_fly(burgh_city *city, agent_record *aircraft)
{
    if (aircraft->state == HOMING)
        approach(city, aircraft);
    else
        cruise(city, aircraft);
    if (city->disasters)
        foresee_collision(city, aircraft->district);
    /* Nearer than this, the next leg would overshoot by more than it gained. */
    int near = velocity_of(aircraft->kind, UNDER_WAY | SOUTH_EAST).x * LEG_STEPS;
    return aircraft->state == CRUISING && distance_to_target(aircraft) <= near;
}
