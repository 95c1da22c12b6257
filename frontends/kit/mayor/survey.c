/* A walk over a whole town, to list what others have built and to mend what is destroyed.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    CLEARING = 20,       /* money, for a lot */
    VITAL_ZONES = 30,    /* with fewer, even the reserve goes on rebuilding */
    OPEN_BRIDGE_EW = 79, /* tiles */
    OPEN_BRIDGE_NS = 95,
};

static bool is_passing_hazard(burgh_kind kind)
{
    return kind == BURGH_KIND_FIRE || kind == BURGH_KIND_FLOOD;
}

static bool is_building(burgh_kind kind)
{
    return kind >= BURGH_KIND_RESIDENTIAL && kind < BURGH_KIND_OTHER;
}

static unsigned routes_on(uint16_t cell, burgh_kind kind)
{
    if (kind < BURGH_KIND_ROAD || kind > BURGH_KIND_WIRE)
        return 0;
    unsigned routes = HAD_ROAD << (kind - BURGH_KIND_ROAD);
    if (cell & BURGH_CONDUCTIVE)
        routes |= HAD_WIRE;
    if (kind == BURGH_KIND_RAIL && burgh_tile_sides(cell, BURGH_KIND_ROAD))
        routes |= HAD_ROAD;
    return routes;
}

/* Work next to fire or flood would be undone. */
static bool is_threatened(const burgh_mayor *mayor, tile_area area)
{
    if (mayor->now.fires + mayor->now.floods == 0)
        return false;
    for (burgh_point at = {0, area.top - 1}; at.y <= area.bottom; at.y++)
        for (at.x = area.left - 1; at.x <= area.right; at.x++)
            if (is_passing_hazard(kind_at(mayor, at)))
                return true;
    return false;
}

/* Leaves the tiles that may need work in the scratch list, and returns how many. */
static int walk_town(burgh_mayor *mayor, mayor_town *town)
{
    int suspects = 0;
    town->power_load = 0;
    for (int kind = BURGH_KIND_RESIDENTIAL; kind < BURGH_KIND_OTHER; kind++) {
        int side = burgh_kind_side((burgh_kind)kind);
        town->power_load += town->standing[kind] * side * side;
    }
    for (burgh_point at = {0, town->area.top}; at.y < town->area.bottom; at.y++)
        for (at.x = town->area.left; at.x < town->area.right; at.x++) {
            uint16_t cell = cell_at(mayor, at);
            burgh_kind kind = kind_of(mayor, cell);
            uint8_t *marks = marks_at(mayor, at);
            if (is_building(kind)) {
                if (*marks & IN_LEDGER)
                    continue;
                *marks &= ~HAD_ROUTES;
                if (cell & BURGH_CENTRE)
                    burgh_list_building(mayor, town, kind, (burgh_point){at.x - 1, at.y - 1});
                else if (cell & BURGH_BULLDOZABLE)
                    mayor->scratch[suspects++] = at;
                continue;
            }
            unsigned routes = routes_on(cell, kind);
            if (kind == BURGH_KIND_RUBBLE || is_passing_hazard(kind) || (*marks & HAD_ROUTES & ~routes))
                mayor->scratch[suspects++] = at;
            *marks |= routes;
            town->power_load += (routes & HAD_WIRE) != 0;
        }
    return suspects;
}

/* Zones and stations go up again where they stood. Larger buildings are sited anew if they are needed. */
static bool rebuild(burgh_mayor *mayor, mayor_town *town, const ledger_entry *lost)
{
    burgh_kind kind = (burgh_kind)lost->kind;
    if (burgh_kind_side(kind) != LOT)
        return true;
    tile_area lot = square_at(place_of(lost), LOT);
    int64_t means = is_zone(kind) && count_zones(town) > VITAL_ZONES ? spendable(mayor) : mayor->funds;
    if (means < price_of(mayor, kind) + CLEARING || is_threatened(mayor, lot) ||
        !burgh_has_spare_power(mayor, town, LOT * LOT))
        return false;
    for (burgh_point at = {0, lot.top}; at.y < lot.bottom; at.y++)
        for (at.x = lot.left; at.x < lot.right; at.x++)
            if (!on_map(mayor, at) || (*marks_at(mayor, at) & (IN_LEDGER | HAD_ROAD | HAD_RAIL)))
                return true; /* someone has found another use for it */
    if (burgh_order_clearance(mayor, lot))
        burgh_order_buildings(mayor, town, kind, lot);
    return true;
}

static bool rebuild_lost(burgh_mayor *mayor, mayor_town *town)
{
    bool is_complete = true;
    for (int number = town->ledger_count - 1; number >= 0; number--) {
        ledger_entry entry = town->ledger[number];
        town->ledger[number].is_hopeless = false;
        if (entry.is_lost && rebuild(mayor, town, &entry))
            burgh_strike_building(mayor, town, &town->ledger[number]);
        else
            is_complete &= !entry.is_lost;
    }
    return is_complete;
}

static bool is_beside_open_bridge(const burgh_mayor *mayor, burgh_point at)
{
    for (int direction = 0; direction < 4; direction++) {
        int tile = cell_at(mayor, moved(at, heading(direction), 1)) & BURGH_TILE_MASK;
        if (tile == OPEN_BRIDGE_EW || tile == OPEN_BRIDGE_NS)
            return true;
    }
    return false;
}

static bool lacks_route(const burgh_mayor *mayor, burgh_point at, unsigned route_bit)
{
    if (!(*marks_at(mayor, at) & route_bit))
        return false;
    uint16_t cell = cell_at(mayor, at);
    return !(routes_on(cell, kind_of(mayor, cell)) & route_bit) && !is_beside_open_bridge(mayor, at);
}

/* What cannot be laid again for another reason than money is forgotten. */
static bool restore_route(burgh_mayor *mayor, mayor_town *town, burgh_kind route, burgh_point at)
{
    unsigned route_bit = HAD_ROAD << (route - BURGH_KIND_ROAD);
    if (!lacks_route(mayor, at, route_bit))
        return true;
    if (mayor->funds < 2 * price_of(mayor, route) || is_threatened(mayor, square_at(at, 1)))
        return false;
    if (!burgh_order_route(mayor, town, route, &at, 1))
        *marks_at(mayor, at) &= ~route_bit;
    return true;
}

static bool is_debris(const burgh_mayor *mayor, burgh_point at)
{
    burgh_kind kind = kind_at(mayor, at);
    return kind == BURGH_KIND_RUBBLE || (is_building(kind) && !(*marks_at(mayor, at) & IN_LEDGER));
}

/* A row of it at a time. Buildings mend themselves once their rubble is gone. */
static bool clear_debris(burgh_mayor *mayor, int suspects)
{
    bool is_complete = true;
    for (int number = 0; number < suspects; number++) {
        burgh_point at = mayor->scratch[number];
        is_complete &= !is_passing_hazard(kind_at(mayor, at));
        tile_area row = {at.x, at.y, at.x, at.y + 1};
        for (int next = number; next < suspects; next++, row.right++) {
            burgh_point tile = mayor->scratch[next];
            if (tile.x != row.right || tile.y != at.y || !is_debris(mayor, tile))
                break;
        }
        if (row.right > row.left) {
            is_complete &= burgh_order_clearance(mayor, row);
            number += row.right - row.left - 1;
        }
    }
    return is_complete;
}

void burgh_survey_town(burgh_mayor *mayor, mayor_town *town)
{
    burgh_check_ledger(mayor, town);
    int suspects = walk_town(mayor, town);
    bool is_complete = rebuild_lost(mayor, town);
    is_complete &= clear_debris(mayor, suspects);
    for (int route = BURGH_KIND_ROAD; route <= BURGH_KIND_WIRE; route++)
        for (int number = 0; number < suspects; number++)
            is_complete &= restore_route(mayor, town, (burgh_kind)route, mayor->scratch[number]);
    town->needs_survey = !is_complete;
    mayor->settled_dark = 0;
}
