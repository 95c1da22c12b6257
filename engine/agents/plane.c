/* The plane: it flies from one random point to the next until it leaves the map or goes home.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/damage.h"
#include "agents/flight.h"

enum {
    BEYOND_DISTRICT = 50,
    ENDURANCE = 3000, /* steps */
};

bool burgh_down_plane(burgh_city *city, int district)
{
    agent_record *plane = burgh_agent_within(city, district, BURGH_AGENT_PLANE);
    if (plane)
        burgh_crash(city, plane);
    return plane;
}

static bool hits_helicopter(burgh_city *city, agent_record *plane)
{
    agent_record *helicopter = vehicle_of(city, plane->district, BURGH_AGENT_HELICOPTER);
    if (!city->disasters || !helicopter ||
        distance_between(position_of(city, plane), position_of(city, helicopter)) >= COLLISION_DISTANCE)
        return false;
    burgh_crash(city, plane);
    burgh_crash(city, helicopter);
    return true;
}

bool burgh_run_plane(burgh_city *city, agent_record *plane, burgh_dice *dice)
{
    if (plane->state == LANDING)
        return false;
    if (plane->wake != plane->leg_end) {
        if (!hits_helicopter(city, plane))
            plane->wake = plane->leg_end;
        return true;
    }
    if (!near_map(city, plane->x, plane->y, 0))
        return false;
    if (plane->age >= ENDURANCE) {
        plane->state = HOMING;
        aim_home(plane);
    }
    if (burgh_fly(city, plane))
        aim_at(plane, burgh_random_waypoint(city, plane, BEYOND_DISTRICT, dice));
    return true;
}
