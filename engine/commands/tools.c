/* What the tools share: prices, obstructions and rectangles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

#include "commands/grammar.h"
#include "map/buildings.h"

int64_t burgh_price(const burgh_city *city, burgh_kind kind)
{
    static const uint8_t price_rules[BURGH_KIND_COUNT] = {
        [BURGH_KIND_PARK] = RULE_PARK_PRICE,
        [BURGH_KIND_ROAD] = RULE_ROAD_PRICE,
        [BURGH_KIND_RAIL] = RULE_RAIL_PRICE,
        [BURGH_KIND_WIRE] = RULE_WIRE_PRICE,
        [BURGH_KIND_RESIDENTIAL] = RULE_ZONE_PRICE,
        [BURGH_KIND_COMMERCIAL] = RULE_ZONE_PRICE,
        [BURGH_KIND_INDUSTRIAL] = RULE_ZONE_PRICE,
        [BURGH_KIND_FIRE_STATION] = RULE_STATION_PRICE,
        [BURGH_KIND_POLICE_STATION] = RULE_STATION_PRICE,
        [BURGH_KIND_STADIUM] = RULE_STADIUM_PRICE,
        [BURGH_KIND_SEAPORT] = RULE_SEAPORT_PRICE,
        [BURGH_KIND_AIRPORT] = RULE_AIRPORT_PRICE,
        [BURGH_KIND_COAL] = RULE_COAL_PRICE,
        [BURGH_KIND_NUCLEAR] = RULE_NUCLEAR_PRICE,
    };
    bool buildable = takes_subject(&burgh_command_forms[BURGH_COMMAND_BUILD], (int32_t)kind);
    return buildable ? city->rules[price_rules[kind]] : 0;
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
