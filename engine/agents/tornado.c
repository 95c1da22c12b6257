/* The tornado: it staggers southwards until it blows over or leaves its district.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/damage.h"

enum { YOUTH = 200, BLOW_OVER_ODDS = 501 }; /* it can blow over only while it is young */

void burgh_start_tornado(burgh_city *city, burgh_point at)
{
    if (burgh_add_agent(city, BURGH_AGENT_TORNADO, at, SOUTH))
        burgh_raise(city, BURGH_EVENT_TORNADO, at.x, at.y, 0);
}

bool burgh_rouse_tornado(burgh_city *city, int district)
{
    agent_record *tornado = burgh_agent_within(city, district, BURGH_AGENT_TORNADO);
    if (!tornado)
        return false;
    tornado->age = 0;
    burgh_announce(city, tornado, BURGH_EVENT_TORNADO, 0);
    return true;
}

bool burgh_run_tornado(burgh_city *city, agent_record *tornado, burgh_dice *dice)
{
    if (!burgh_rampage(city, tornado) || (tornado->age < YOUTH && one_in(dice, BLOW_OVER_ODDS)))
        return false;
    add_move(tornado, UNDER_WAY | draw_between(dice, NORTH_EAST, WEST), 1);
    end_leg(city, tornado, 1);
    return true;
}
