/* The helicopter: it seeks out traffic jams, then follows any monster or tornado, and goes home.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/flight.h"

enum {
    PATROL = 1500, /* steps */
    JAM = 170,     /* traffic above this is reported */
    QUIET_AFTER_REPORT = 200,
    GLANCES = 12,
};

/* 0 off the map. */
static int traffic_under(const burgh_city *city, int x, int y)
{
    burgh_point tile = tile_under(x, y);
    return on_map(city, tile.x, tile.y) ? city->traffic[cell_index(city, tile.x, tile.y)] : 0;
}

static void seek_jam(const burgh_city *city, agent_record *helicopter, burgh_dice *dice)
{
    for (int glance = 0; glance < GLANCES; glance++) {
        aim_at(helicopter, burgh_random_waypoint(city, helicopter, 0, dice));
        if (traffic_under(city, helicopter->target_x, helicopter->target_y) > JAM)
            return;
    }
}

static void report_jam(burgh_city *city, agent_record *helicopter)
{
    if (helicopter->quiet || traffic_under(city, helicopter->target_x, helicopter->target_y) <= JAM)
        return;
    burgh_point jam = tile_under(helicopter->target_x, helicopter->target_y);
    burgh_raise(city, BURGH_EVENT_TRAFFIC_JAM, jam.x, jam.y, 0);
    helicopter->quiet = QUIET_AFTER_REPORT;
}

static void end_patrol(const burgh_city *city, agent_record *helicopter)
{
    const agent_record *menace = burgh_agent_within(city, helicopter->district, BURGH_AGENT_MONSTER);
    if (!menace)
        menace = burgh_agent_within(city, helicopter->district, BURGH_AGENT_TORNADO);
    helicopter->state = menace ? CRUISING : HOMING;
    if (menace)
        aim_at(helicopter, position_of(city, menace));
    else
        aim_home(helicopter);
}

bool burgh_run_helicopter(burgh_city *city, agent_record *helicopter, burgh_dice *dice)
{
    if (helicopter->state == LANDING || !near_map(city, helicopter->x, helicopter->y, LEG_REACH))
        return false;
    if (helicopter->age >= PATROL)
        end_patrol(city, helicopter);
    if (burgh_fly(city, helicopter)) {
        report_jam(city, helicopter);
        seek_jam(city, helicopter, dice);
    }
    return true;
}
