/* The tools, and the command that a drag with each one gives.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "hud/session.h"

const tool tools[] = {
    {NULL, BURGH_COMMAND_BULLDOZE, BURGH_KIND_RUBBLE, SDLK_b, "Clears trees, rubble, routes and buildings."},
    {"ZONES", BURGH_COMMAND_BUILD, BURGH_KIND_RESIDENTIAL, SDLK_r,
     "Homes. They need power, a road, and jobs to drive to."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_COMMERCIAL, SDLK_c,
     "Shops and offices. They do best near the centre."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_INDUSTRIAL, SDLK_i, "Jobs, and smoke. Keep it away from homes."},
    {"ROUTES", BURGH_COMMAND_BUILD, BURGH_KIND_ROAD, SDLK_t,
     "Drag a line. A zone needs a road along one side."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_RAIL, SDLK_y,
     "Serves zones as a road does, with no jams or fumes."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_WIRE, SDLK_e, "Carries power. So do buildings that touch."},
    {"POWER AND PORTS", BURGH_COMMAND_BUILD, BURGH_KIND_COAL, SDLK_k, "Cheap, dirty power for a town."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_NUCLEAR, SDLK_n, "Clean power for a city. It may melt down."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_SEAPORT, SDLK_h, "Lets industry grow on in a larger city."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_AIRPORT, SDLK_j, "Lets commerce grow on in a larger city."},
    {"SERVICES", BURGH_COMMAND_BUILD, BURGH_KIND_POLICE_STATION, SDLK_p,
     "Cuts crime nearby, for a yearly cost."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_FIRE_STATION, SDLK_f, "Puts out fires nearby, for a yearly cost."},
    {NULL, BURGH_COMMAND_BUILD, BURGH_KIND_STADIUM, SDLK_u, "Lets housing grow on in a larger city."},
    {"LANDSCAPE", BURGH_COMMAND_BUILD, BURGH_KIND_PARK, SDLK_g, "Raises the value of the land round it."},
    {NULL, BURGH_COMMAND_TERRAIN, BURGH_KIND_FOREST, SDLK_v, "Plants trees, which raise land value."},
    {NULL, BURGH_COMMAND_TERRAIN, BURGH_KIND_WATER, SDLK_x, "Digs a lake or a canal."},
    {NULL, BURGH_COMMAND_TERRAIN, BURGH_KIND_LAND, SDLK_l, "Fills in water to make new land."},
};
const int tool_count = COUNT_OF(tools);

const tool *tool_for(burgh_kind kind)
{
    for (const tool *each = tools; each < tools + tool_count; each++)
        if (each->kind == kind)
            return each;
    return NULL;
}

phrase tool_title(const tool *chosen)
{
    if (!chosen)
        return phrase_of("Inspect");
    return chosen->command == BURGH_COMMAND_BULLDOZE ? phrase_of("Bulldozer") : kind_title(chosen->kind);
}

void choose_tool(session *game, const tool *chosen)
{
    game->tool = game->is_replay ? NULL : chosen;
    game->disaster = -1;
    game->is_dragging = false;
    game->wishes.has_place &= !game->tool;
}

/* One bend, after the longer leg. */
static void plan_line(burgh_command *command, burgh_point from, burgh_point to)
{
    command->points[command->point_count++] = from;
    if (abs(to.y - from.y) > abs(to.x - from.x) && to.x != from.x)
        command->points[command->point_count++] = (burgh_point){from.x, to.y};
    if (to.x != from.x || to.y != from.y)
        command->points[command->point_count++] = to;
}

/* Whole buildings in step with the first, whichever way the drag goes. */
static void plan_area(burgh_command *command, burgh_point from, burgh_point to, int side)
{
    burgh_point last = {from.x + (to.x - from.x) / side * side, from.y + (to.y - from.y) / side * side};
    command->points[command->point_count++] = (burgh_point){SDL_min(from.x, last.x), SDL_min(from.y, last.y)};
    if (last.x == from.x && last.y == from.y)
        return;
    command->points[command->point_count++] =
        (burgh_point){SDL_max(from.x, last.x) + side - 1, SDL_max(from.y, last.y) + side - 1};
    command->skip_blocked = true;
}

burgh_command command_for_drag(const tool *chosen, burgh_point from, burgh_point to, bool skip_blocked)
{
    burgh_kind kind = chosen->kind;
    /* People drag wires from building to building, and buildings conduct. */
    burgh_command command = {.kind = chosen->command,
                             .skip_blocked = skip_blocked ||
                                             (kind == BURGH_KIND_WIRE && (from.x != to.x || from.y != to.y))};
    if (chosen->command != BURGH_COMMAND_BULLDOZE)
        command.subject = kind;
    if (kind == BURGH_KIND_ROAD || kind == BURGH_KIND_RAIL || kind == BURGH_KIND_WIRE)
        plan_line(&command, from, to);
    else
        plan_area(&command, from, to, burgh_kind_side(kind));
    return command;
}
