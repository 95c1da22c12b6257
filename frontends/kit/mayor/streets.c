/* Laying the planned streets and railways, and joining them up across gaps and water.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    MAX_RUNS = 4 * MAX_BLOCK_SIDE / 2,
    NEAR_LINK = 24, /* costs, in tiles of planned street */
    FAR_LINK = 130,
    LONGEST_ROAD_GAP = 24, /* tiles */
    LONGEST_RAIL_GAP = 48,
};

typedef struct {
    burgh_point ends[2];
    burgh_kind route;
    bool is_joined; /* to a road that is there already */
} street_piece;

bool burgh_has_access(const burgh_mayor *mayor, tile_area building)
{
    for (int along = 0; along < building.right - building.left; along++)
        if (carries_trips(kind_at(mayor, (burgh_point){building.left + along, building.top - 1})) ||
            carries_trips(kind_at(mayor, (burgh_point){building.left + along, building.bottom})) ||
            carries_trips(kind_at(mayor, (burgh_point){building.left - 1, building.top + along})) ||
            carries_trips(kind_at(mayor, (burgh_point){building.right, building.top + along})))
            return true;
    return false;
}

static bool is_planned_rail(const burgh_mayor *mayor, burgh_point at)
{
    return on_map(mayor, at) && (*marks_at(mayor, at) & PLANNED_RAIL);
}

/* A street stops short of a railway: only avenues cross them. */
static bool can_pave(const burgh_mayor *mayor, burgh_kind route, burgh_point at, int direction)
{
    return burgh_can_pass(mayor, route, at, direction) &&
           is_planned_rail(mayor, at) == (route == BURGH_KIND_RAIL);
}

static bool faces_lot(const town_block *block, const uint32_t *lots, burgh_point at, int inward)
{
    for (int depth = 1; depth <= LOT; depth++) {
        burgh_point in = moved(at, heading(inward), depth);
        int x = in.x - block->left, y = in.y - block->top;
        if (x >= 0 && x < block->width && y >= 0 && y < block->height && (lots[y] >> x & 1))
            return true;
    }
    return false;
}

/* Adds each stretch of one side that can be paved and would serve a lot. The sides run clockwise.
 * A frugal town paves only what lies in front of the lots. */
static int find_pieces(const burgh_mayor *mayor, const town_block *block, const uint32_t *lots, int side,
                       street_piece *pieces)
{
    int direction = side + 1, length = (side & 1 ? block->height : block->width) + 2, count = 0;
    burgh_point corner = {side == 1 || side == 2 ? block->left + block->width : block->left - 1,
                          side >= 2 ? block->top + block->height : block->top - 1};
    burgh_point step = heading(direction);
    burgh_kind route = is_planned_rail(mayor, moved(corner, step, 1)) ? BURGH_KIND_RAIL : BURGH_KIND_ROAD;
    for (int first = 0, end; first < length; first = end + 1) {
        int served = 0, built = 0, from = length, to = 0;
        for (end = first; end < length && can_pave(mayor, route, moved(corner, step, end), direction);
             end++) {
            if (faces_lot(block, lots, moved(corner, step, end), side + 2)) {
                served++;
                from = lesser(from, end);
                to = end;
            }
            built += burgh_tile_sides(cell_at(mayor, moved(corner, step, end)), route) != 0;
        }
        if (!is_frugal(mayor)) {
            from = first;
            to = end - 1;
        }
        if (served >= 2 && built < end - first)
            pieces[count++] = (street_piece){{moved(corner, step, from), moved(corner, step, to)},
                                             route,
                                             built > 0 || route == BURGH_KIND_RAIL};
    }
    return count;
}

static void join_to_roads(burgh_mayor *mayor, mayor_town *town, const street_piece *piece)
{
    route_link link = {.route = BURGH_KIND_ROAD};
    for (int reach = NEAR_LINK; link.point_count == 0; reach = FAR_LINK) {
        link.cost = reach;
        burgh_seek_link(mayor, &link, piece->ends[0], true);
        burgh_seek_link(mayor, &link, piece->ends[1], true);
        if (reach == FAR_LINK || link.cost == 0)
            break;
    }
    if (link.point_count > 0 && spendable(mayor) >= 3 * link.cost * price_of(mayor, BURGH_KIND_ROAD))
        burgh_order_route(mayor, town, BURGH_KIND_ROAD, link.points, link.point_count);
}

/* Pieces that meet at a corner are laid as one line, and one link joins that to the other roads. */
void burgh_pave_block(burgh_mayor *mayor, mayor_town *town, const town_block *block, unsigned sides,
                      const uint32_t *lots)
{
    street_piece pieces[MAX_RUNS];
    int count = 0;
    for (int side = 0; side < 4; side++)
        if (sides >> side & 1)
            count += find_pieces(mayor, block, lots, side, pieces + count);

    for (int first = 0, end; first < count; first = end) {
        street_piece line = pieces[first];
        burgh_point points[5] = {line.ends[0], line.ends[1]};
        int point_count = 2;
        for (end = first + 1; end < count && distance(pieces[end].ends[0], points[point_count - 1]) == 0;
             end++) {
            points[point_count++] = pieces[end].ends[1];
            line.is_joined |= pieces[end].is_joined;
        }
        line.ends[1] = points[point_count == 5 ? 2 : point_count - 1];
        if (!line.is_joined && !is_frugal(mayor) && (mayor->now.roads > 0 || town->has_streets))
            join_to_roads(mayor, town, &line);
        if (!burgh_order_route(mayor, town, line.route, points, point_count))
            for (int piece = first; piece < end; piece++)
                burgh_order_route(mayor, town, line.route, pieces[piece].ends, 2);
    }
}

/* Fills each short gap between two built stretches of a line. */
static void join_line(burgh_mayor *mayor, mayor_town *town, burgh_point start, int direction, int length)
{
    burgh_point step = heading(direction);
    bool is_rail = is_planned_rail(mayor, moved(start, step, 1));
    burgh_kind route = is_rail ? BURGH_KIND_RAIL : BURGH_KIND_ROAD;
    int longest = is_rail ? LONGEST_RAIL_GAP : LONGEST_ROAD_GAP, last_built = -1, cost = 0;
    for (int along = 0; along < length; along++) {
        burgh_point at = moved(start, step, along);
        if (!(*marks_at(mayor, at) & (is_rail ? HAD_RAIL : HAD_ROAD))) {
            cost += last_built >= 0 && is_wet(kind_at(mayor, at)) ? 5 : 1;
            continue;
        }
        if (last_built >= 0 && along - last_built > 1 && along - last_built <= longest) {
            const burgh_point ends[2] = {moved(start, step, last_built), at};
            if (spendable(mayor) >= cost * price_of(mayor, route))
                burgh_order_route(mayor, town, route, ends, 2);
        }
        last_built = along;
        cost = 0;
    }
}

void burgh_join_avenues(burgh_mayor *mayor, mayor_town *town)
{
    tile_area area = town->area;
    int right = lesser(area.right + 1, mayor->width), bottom = lesser(area.bottom + 1, mayor->height);
    for (int axis = 0; axis < 2; axis++)
        for (int number = 0; number < town->avenue_count[axis]; number++) {
            int at = town->avenues[axis][number];
            burgh_point start = axis ? (burgh_point){area.left, at} : (burgh_point){at, area.top};
            if (on_map(mayor, start))
                join_line(mayor, town, start, axis ? 1 : 2, axis ? right - area.left : bottom - area.top);
        }
}
