/* The mayor's commands: each is previewed, handed to the caller to apply, and noted.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

/* Only commands that will work, and that will change something, reach the caller and its recording. */
static bool carry_out(burgh_mayor *mayor, const burgh_command *command)
{
    burgh_result result;
    if (burgh_preview(mayor->city, command, &result, NULL, 0) != BURGH_OK)
        return false;
    if (command->point_count > 0 && result.tiles == 0)
        return true;
    if (mayor->apply(mayor->user, command) != BURGH_OK)
        return false;
    mayor->funds -= result.cost;
    mayor->commands++;
    return true;
}

bool burgh_order_setting(burgh_mayor *mayor, burgh_command_kind kind, int subject, int amount)
{
    return carry_out(mayor, &(burgh_command){.kind = kind, .subject = subject, .amount = amount});
}

static burgh_command command_over(burgh_command_kind kind, burgh_kind subject, tile_area area)
{
    bool is_single = area.right - area.left == burgh_kind_side(subject) &&
                     area.bottom - area.top == burgh_kind_side(subject);
    burgh_command command = {.kind = kind, .subject = subject, .point_count = 1};
    command.points[0] = (burgh_point){area.left, area.top};
    if (!is_single)
        command.points[command.point_count++] = (burgh_point){area.right - 1, area.bottom - 1};
    return command;
}

bool burgh_order_buildings(burgh_mayor *mayor, mayor_town *town, burgh_kind kind, tile_area area)
{
    burgh_command command = command_over(BURGH_COMMAND_BUILD, kind, area);
    if (!carry_out(mayor, &command))
        return false;
    int side = burgh_kind_side(kind);
    for (int y = area.top; y < area.bottom; y += side)
        for (int x = area.left; x < area.right; x += side) {
            burgh_list_building(mayor, town, kind, (burgh_point){x, y});
            mayor->expected_buildings++;
        }
    return true;
}

bool burgh_order_greenery(burgh_mayor *mayor, burgh_kind kind, tile_area area)
{
    burgh_command command =
        command_over(kind == BURGH_KIND_PARK ? BURGH_COMMAND_BUILD : BURGH_COMMAND_TERRAIN, kind, area);
    command.skip_blocked = 1;
    return carry_out(mayor, &command);
}

bool burgh_order_clearance(burgh_mayor *mayor, tile_area area)
{
    burgh_command command = command_over(BURGH_COMMAND_BULLDOZE, BURGH_KIND_LAND, area);
    return carry_out(mayor, &command);
}

static int sign(int value)
{
    return (value > 0) - (value < 0);
}

bool burgh_order_route(burgh_mayor *mayor, mayor_town *town, burgh_kind route, const burgh_point *points,
                       int count)
{
    burgh_command command = {.kind = BURGH_COMMAND_BUILD, .subject = route, .point_count = 1};
    command.points[0] = points[0];
    for (int point = 1; point < count; point++)
        if (distance(points[point], points[point - 1]) > 0)
            command.points[command.point_count++] = points[point];
    if (!carry_out(mayor, &command))
        return false;

    burgh_point at = points[0];
    for (int point = 0; point < count;) {
        *marks_at(mayor, at) |= HAD_ROAD << (route - BURGH_KIND_ROAD);
        town->power_load += route == BURGH_KIND_WIRE;
        while (point < count && distance(at, points[point]) == 0)
            point++;
        if (point < count)
            at = (burgh_point){at.x + sign(points[point].x - at.x), at.y + sign(points[point].y - at.y)};
    }
    return true;
}
