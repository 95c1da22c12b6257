/* Finding a short line, with one bend at most, from a tile to the roads or to the power grid.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum { BLOCKED = 1 << 20 };

static unsigned axis_sides(int direction)
{
    return direction & 1 ? BURGH_EAST | BURGH_WEST : BURGH_NORTH | BURGH_SOUTH;
}

static bool can_pass(const burgh_mayor *mayor, burgh_kind route, uint16_t cell, int direction)
{
    burgh_kind kind = kind_of(mayor, cell);
    if (kind < BURGH_KIND_ROAD || kind > BURGH_KIND_WIRE)
        return is_open(kind) || kind == BURGH_KIND_PARK;
    if (!(cell & BURGH_FLAMMABLE))
        return false; /* it stands in water */
    unsigned ours = burgh_tile_sides(cell, route), others = 0;
    for (int other = BURGH_KIND_ROAD; other <= BURGH_KIND_WIRE; other++)
        others |= other == (int)route ? 0 : burgh_tile_sides(cell, (burgh_kind)other);
    return others ? others == axis_sides(direction + 1) : ours != 0;
}

bool burgh_can_pass(const burgh_mayor *mayor, burgh_kind route, burgh_point at, int direction)
{
    return on_map(mayor, at) && !(*marks_at(mayor, at) & IN_LEDGER) &&
           can_pass(mayor, route, cell_at(mayor, at), direction);
}

static bool is_planned(const burgh_mayor *mayor, burgh_point at)
{
    return on_map(mayor, at) && (*marks_at(mayor, at) & PLANNED);
}

/* Roads keep to the street plan if they can. Wires only cross it, since no street can be laid along one. */
static int step_cost(const burgh_mayor *mayor, burgh_kind route, burgh_point at, int direction)
{
    uint16_t cell = cell_at(mayor, at);
    burgh_kind kind = kind_of(mayor, cell);
    unsigned marks = *marks_at(mayor, at);
    if (is_wet(kind))
        return route == BURGH_KIND_ROAD && !(marks & PLANNED) ? 8 : 4;
    if ((marks & IN_LEDGER) || !can_pass(mayor, route, cell, direction))
        return BLOCKED;
    bool follows_plan = (marks & PLANNED) && is_planned(mayor, moved(at, heading(direction), 1));
    if (route == BURGH_KIND_ROAD)
        return (marks & PLANNED) == PLANNED_STREET ? 1 : 5;
    return follows_plan && !carries_trips(kind) ? 12 : 1;
}

static bool is_goal(const burgh_mayor *mayor, const route_link *link, burgh_point at, int direction)
{
    uint16_t cell = cell_at(mayor, at);
    if (link->route == BURGH_KIND_ROAD)
        return kind_of(mayor, cell) == BURGH_KIND_ROAD && can_pass(mayor, BURGH_KIND_ROAD, cell, direction);
    if (link->grid == ANY_CONDUCTOR)
        return cell & BURGH_CONDUCTIVE;
    if (link->grid < 0 || !(cell & BURGH_CONDUCTIVE))
        return cell & BURGH_POWERED;
    burgh_site site;
    return burgh_query(mayor->city, at.x, at.y, &site, sizeof site) == BURGH_OK && site.grid == link->grid;
}

/* A line so far. */
typedef struct {
    burgh_point start, bend, at;
    int cost;
} trail;

/* Moves on by a tile, unless the line is blocked, too dear, or there already. */
static bool extend(const burgh_mayor *mayor, route_link *link, trail *line, int direction)
{
    burgh_point next = moved(line->at, heading(direction), 1);
    if (!on_map(mayor, next) || (*marks_at(mayor, next) & VISITED))
        return false;
    if (is_goal(mayor, link, next, direction)) {
        bool is_empty = line->cost == 0;
        link->cost = line->cost;
        link->point_count = is_empty ? 0 : 3;
        link->points[0] = line->start;
        link->points[1] = line->bend;
        link->points[2] = line->at;
        return false;
    }
    line->at = next;
    line->cost += step_cost(mayor, link->route, next, direction);
    return line->cost < link->cost;
}

static void cast(const burgh_mayor *mayor, route_link *link, burgh_point from, int direction, bool may_bend)
{
    burgh_point start = moved(from, heading(direction), 1);
    trail line = {start, start, from, 0};
    while (extend(mayor, link, &line, direction)) {
        if (!may_bend || !is_open(kind_at(mayor, line.at)))
            continue;
        for (int turn = 1; turn < 4; turn += 2) {
            trail branch = {start, line.at, line.at, line.cost + 1};
            while (branch.cost < link->cost && extend(mayor, link, &branch, direction + turn))
                ;
        }
    }
}

void burgh_seek_link(const burgh_mayor *mayor, route_link *link, burgh_point from, bool may_bend)
{
    for (int direction = 0; direction < 4 && link->cost > 0; direction++)
        cast(mayor, link, from, direction, may_bend);
}

void burgh_seek_link_round(const burgh_mayor *mayor, route_link *link, tile_area building)
{
    for (int may_bend = 0; may_bend < 2 && link->point_count == 0; may_bend++)
        for (int along = 0; along < building.right - building.left; along++) {
            const burgh_point edges[4] = {{building.left + along, building.top},
                                          {building.right - 1, building.top + along},
                                          {building.left + along, building.bottom - 1},
                                          {building.left, building.top + along}};
            for (int direction = 0; direction < 4 && link->cost > 0; direction++)
                cast(mayor, link, edges[direction], direction, may_bend);
        }
}
