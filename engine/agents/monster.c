/* The monster: it zigzags to the worst pollution and back, trampling all the way.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/damage.h"

enum { WADING, HUNTING, RETURNING };

enum {
    YOUTH = 1000,    /* steps in which open water drowns it, once it has come ashore */
    FIRST_FURY = 64, /* steps in which it arrives nowhere, so that one that starts on its goal does harm */
    ARRIVAL_DISTANCE = 60,
    PAUSE_ODDS = 11,
    WALK_ON_ODDS = 4,
};

static int diagonal_to_target(const agent_record *monster)
{
    int dx = monster->target_x - monster->x, dy = monster->target_y - monster->y;
    bool is_upright = 2 * magnitude(dx) < magnitude(dy);
    if (dy < 0)
        return dx >= 0 || is_upright ? NORTH_EAST : NORTH_WEST;
    return dx < 0 || is_upright ? SOUTH_WEST : SOUTH_EAST;
}

static void hunt(agent_record *monster, burgh_point goal)
{
    aim_at(monster, (burgh_point){middle_of(goal.x), middle_of(goal.y)});
}

void burgh_start_monster(burgh_city *city, burgh_point at, burgh_point goal)
{
    agent_record *monster = burgh_add_agent(city, BURGH_AGENT_MONSTER, at, NORTH);
    if (!monster)
        return;
    /* It sets off towards the middle, so as not to walk straight out of its district. */
    burgh_area area = district_area(city, monster->district);
    hunt(monster, (burgh_point){(area.left + area.right) / 2, (area.top + area.bottom) / 2});
    monster->route = diagonal_to_target(monster);
    hunt(monster, goal);
    burgh_raise(city, BURGH_EVENT_MONSTER, at.x, at.y, 0);
}

bool burgh_rouse_monster(burgh_city *city, int district, burgh_point goal)
{
    agent_record *monster = burgh_agent_within(city, district, BURGH_AGENT_MONSTER);
    if (!monster)
        return false;
    monster->age = 0;
    hunt(monster, goal);
    burgh_announce(city, monster, BURGH_EVENT_MONSTER, 0);
    return true;
}

static int veered(int heading, burgh_dice *dice)
{
    return turned(heading, one_in(dice, 2) ? 1 : -1);
}

/* It walks only on diagonals, and stands facing a point of the compass between one and the next. */
static int next_move(burgh_city *city, agent_record *monster, burgh_dice *dice)
{
    int heading = heading_of(monster);
    bool is_standing = heading % 2 == 0;
    if (is_standing)
        return one_in(dice, WALK_ON_ODDS) ? UNDER_WAY | veered(heading, dice) : heading;
    if (heading == diagonal_to_target(monster) || !one_in(dice, PAUSE_ODDS))
        return UNDER_WAY | heading;
    if (!monster->quiet) {
        burgh_announce(city, monster, BURGH_EVENT_MONSTER_ROAR, 0);
        monster->quiet = draw_between(dice, 50, 150);
    }
    return veered(heading, dice);
}

bool burgh_run_monster(burgh_city *city, agent_record *monster, burgh_dice *dice)
{
    if (!burgh_rampage(city, monster))
        return false;
    burgh_point tile = tile_under(monster->x, monster->y);
    unsigned cell = tile_at(city, tile.x, tile.y);
    if (monster->state == WADING) {
        if (kind_of(cell) != BURGH_KIND_WATER && kind_of(cell) != BURGH_KIND_SHORE)
            monster->state = HUNTING;
    } else if (monster->age < YOUTH && tile_of(cell) == TILE_WATER) {
        return false;
    }
    if (monster->age > FIRST_FURY && distance_to_target(monster) < ARRIVAL_DISTANCE) {
        if (monster->state == RETURNING)
            return false;
        monster->state = RETURNING;
        aim_home(monster);
    }
    add_move(monster, next_move(city, monster, dice), 1);
    end_leg(city, monster, 1);
    return true;
}
