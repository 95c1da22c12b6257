/* What the tools share: prices, obstructions and rectangles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

#include "commands/grammar.h"
#include "map/buildings.h"

int64_t burgh_price(const burgh_city *city, burgh_kind kind)
{
    bool buildable = takes_subject(&burgh_command_forms[BURGH_COMMAND_BUILD], (int32_t)kind);
    return buildable ? city->rules[burgh_kinds[kind].price] : 0;
}

burgh_status burgh_obstruction(const burgh_city *city, int x, int y, unsigned cell)
{
    burgh_point centre;
    switch (kind_of(cell)) {
    case BURGH_KIND_WATER:
        return BURGH_WATER_IN_THE_WAY;
    case BURGH_KIND_SHORE:
    case BURGH_KIND_FOREST:
    case BURGH_KIND_PARK:
    case BURGH_KIND_RUBBLE:
    case BURGH_KIND_BLAST:
        return city->auto_bulldoze ? BURGH_OK : BURGH_NEEDS_CLEARING;
    case BURGH_KIND_FLOOD:
    case BURGH_KIND_RADIATION:
    case BURGH_KIND_FIRE:
        return BURGH_HAZARD_IN_THE_WAY;
    case BURGH_KIND_ROAD:
    case BURGH_KIND_RAIL:
    case BURGH_KIND_WIRE:
        return BURGH_ROUTE_IN_THE_WAY;
    default:
        return burgh_find_centre(city, x, y, &centre) ? BURGH_BUILDING_IN_THE_WAY : BURGH_NEEDS_CLEARING;
    }
}

burgh_status burgh_draft_area(tool_plan *plan, tile_tool *tool)
{
    burgh_area area = plan->area;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) {
            burgh_status status = tool(plan, x, y);
            if (status != BURGH_OK && skip_or_refuse(plan, status, x, y) != BURGH_OK)
                return status;
        }
    return BURGH_OK;
}
