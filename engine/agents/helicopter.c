/* The helicopter: it seeks out traffic jams, then follows any monster or tornado, and goes home.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/flight.h"

enum {
    PATROL = 1500, /* steps */
    JAM = 170,     /* traffic above this is reported */
    QUIET_AFTER_REPORT = 200,
    GLANCES = 8,
    CELL_PIXELS = 2 * BURGH_TILE_PIXELS,
    SIGHT = 2 * CELL_PIXELS,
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

/* Jams come and go within a flight, so it looks all round the one that it came for. */
static void report_jam(burgh_city *city, agent_record *helicopter)
{
    burgh_area view = square_about((burgh_point){helicopter->target_x, helicopter->target_y}, SIGHT);
    for (int y = view.top; y < view.bottom; y += CELL_PIXELS) {
        for (int x = view.left; x < view.right; x += CELL_PIXELS) {
            if (traffic_under(city, x, y) > JAM) {
                burgh_raise(city, BURGH_EVENT_TRAFFIC_JAM, tile_under(x, y).x, tile_under(x, y).y, 0);
                helicopter->quiet = QUIET_AFTER_REPORT;
                return;
            }
        }
    }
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
        if (!helicopter->quiet)
            report_jam(city, helicopter);
        seek_jam(city, helicopter, dice);
    }
    return true;
}
