/* How agents move: in legs that are planned whole, so that the steps between cost nothing.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_MOTION_H
#define BURGH_AGENTS_MOTION_H

#include "core/city.h"

/* A leg is up to eight moves of four steps. A route has four bits for each, the last move lowest: a heading
 * and whether the agent is under way. A record holds the place where the leg ends, and a reader works back
 * from there. */
enum {
    MOVE_STEPS = 4,
    LEG_MOVES = 8,
    LEG_STEPS = LEG_MOVES * MOVE_STEPS,
    MOVE_BITS = 4,
    UNDER_WAY = 8,
    LEG_REACH = 8 * LEG_STEPS, /* pixels along one axis, for the fastest agent */
    MAX_STRAY = 2 * LEG_REACH, /* no leg ends further off the map */
    COLLISION_DISTANCE = 30,   /* pixels; anything nearer collides */
};

enum { NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST, HEADINGS };

static inline burgh_point heading_offset(int heading)
{
    static const burgh_point offsets[HEADINGS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return offsets[heading];
}

/* From a speed along an axis, and a speed along each axis of a diagonal. */
#define VELOCITIES(straight, diagonal)                                                                       \
    {                                                                                                        \
        [UNDER_WAY] = {0, -(straight)}, {diagonal, -(diagonal)}, {straight, 0}, {diagonal, diagonal},        \
        {0, straight}, {-(diagonal), diagonal}, {-(straight), 0},                                            \
        {                                                                                                    \
            -(diagonal), -(diagonal)                                                                         \
        }                                                                                                    \
    }

/* Pixels a step, during the lowest move of a route. */
static inline burgh_point velocity_of(int kind, uint32_t route)
{
    static const burgh_point velocities[BURGH_AGENT_KIND_COUNT][1 << MOVE_BITS] = {
        [BURGH_AGENT_TRAIN] = VELOCITIES(4, 4),   [BURGH_AGENT_SHIP] = VELOCITIES(2, 2),
        [BURGH_AGENT_PLANE] = VELOCITIES(8, 6),   [BURGH_AGENT_HELICOPTER] = VELOCITIES(5, 3),
        [BURGH_AGENT_MONSTER] = VELOCITIES(2, 2), [BURGH_AGENT_TORNADO] = VELOCITIES(3, 2),
    };
    return velocities[kind][route % (1 << MOVE_BITS)];
}

/* ---- Headings ---- */

static inline int turned(int heading, int eighths)
{
    return (heading + eighths) & (HEADINGS - 1);
}

/* One eighth, the shorter way round. */
static inline int turn_towards(int heading, int wanted)
{
    static const int turns[HEADINGS] = {0, 1, 1, 1, 1, -1, -1, -1};
    return turned(heading, turns[turned(wanted, -heading)]);
}

/* The first heading in a non-empty set, clockwise from `start`. */
static inline int first_heading(unsigned headings, int start)
{
    return turned(start, __builtin_ctz((headings << HEADINGS | headings) >> start));
}

/* ---- Places and times ---- */

static inline int middle_of(int tile)
{
    return tile * BURGH_TILE_PIXELS + BURGH_TILE_PIXELS / 2;
}

/* Rounds down, off the map too. */
static inline burgh_point tile_under(int x, int y)
{
    return (burgh_point){x >> 4, y >> 4};
}

static inline bool is_inside(burgh_area area, burgh_point point)
{
    return point.x >= area.left && point.x < area.right && point.y >= area.top && point.y < area.bottom;
}

static inline burgh_area widened(burgh_area area, int by)
{
    return (burgh_area){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

static inline burgh_area in_pixels(burgh_area tiles)
{
    return (burgh_area){tiles.left * BURGH_TILE_PIXELS, tiles.top * BURGH_TILE_PIXELS,
                        tiles.right * BURGH_TILE_PIXELS, tiles.bottom * BURGH_TILE_PIXELS};
}

/* Whether a pixel is on the map, or at most `stray` pixels off it. */
static inline bool near_map(const burgh_city *city, int x, int y, int stray)
{
    burgh_area map = in_pixels((burgh_area){0, 0, city->width, city->height});
    return is_inside(widened(map, stray), (burgh_point){x, y});
}

static inline int distance_between(burgh_point a, burgh_point b)
{
    return magnitude(a.x - b.x) + magnitude(a.y - b.y);
}

static inline int32_t time_in(const burgh_city *city, int steps)
{
    return (int32_t)((uint32_t)city->step + (uint32_t)steps);
}

static inline int steps_until(const burgh_city *city, int32_t time)
{
    return (int32_t)((uint32_t)time - (uint32_t)city->step);
}

/* ---- Planning and reading a leg ---- */

/* At the end of the leg. */
static inline int heading_of(const agent_record *agent)
{
    return agent->route & (HEADINGS - 1);
}

/* Only a leg's first move may last less than MOVE_STEPS. */
static inline void add_move(agent_record *agent, int move, int steps)
{
    burgh_point velocity = velocity_of(agent->kind, (uint32_t)move);
    agent->route = (int32_t)((uint32_t)agent->route << MOVE_BITS | (uint32_t)move);
    agent->x += velocity.x * steps;
    agent->y += velocity.y * steps;
}

enum { GREAT_AGE = 1 << 20 }; /* where ages stop */

/* Closes the plan of a leg whose moves take `steps` in all. */
static inline void end_leg(const burgh_city *city, agent_record *agent, int steps)
{
    agent->leg_end = agent->wake = time_in(city, steps);
    agent->age = lesser(agent->age + steps, GREAT_AGE);
    agent->quiet = greater(agent->quiet - steps, 0);
}

static inline burgh_point position_of(const burgh_city *city, const agent_record *agent)
{
    burgh_point at = {agent->x, agent->y};
    uint32_t route = (uint32_t)agent->route;
    for (int left = steps_until(city, agent->leg_end); left > 0; left -= MOVE_STEPS, route >>= MOVE_BITS) {
        burgh_point velocity = velocity_of(agent->kind, route);
        at.x -= velocity.x * lesser(left, MOVE_STEPS);
        at.y -= velocity.y * lesser(left, MOVE_STEPS);
    }
    return at;
}

#endif
