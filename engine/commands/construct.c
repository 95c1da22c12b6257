/* Zones, buildings and parks.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/tools.h"

typedef struct {
    burgh_kind kind;
    int side, first_tile;
    int64_t price;
} blueprint;

/* Sites never overlap, so they are judged on the city itself. Leaves `at` on the tile that blocks one. */
static burgh_status survey_site(const burgh_city *city, int side, burgh_point *at, int64_t *cost)
{
    int left = at->x, top = at->y;
    if (!on_map(city, left + side - 1, top + side - 1)) {
        *at = left + side > city->width ? (burgh_point){city->width, top} : (burgh_point){left, city->height};
        return BURGH_OFF_MAP;
    }
    for (int y = top; y < top + side; y++)
        for (int x = left; x < left + side; x++) {
            unsigned cell = tile_at(city, x, y);
            /* A building conducts, so it can take the place of a wire. */
            if (city->auto_bulldoze && is_flexible(cell, BURGH_KIND_WIRE))
                cell = TILE_RUBBLE;
            burgh_status status = make_room(city, x, y, cell, cost);
            /* A stray centre flag, from a malformed file, could displace the new centre. */
            if (status == BURGH_OK && (cell & BURGH_CENTRE))
                status = BURGH_NEEDS_CLEARING;
            if (status != BURGH_OK) {
                *at = (burgh_point){x, y};
                return status;
            }
        }
    return BURGH_OK;
}

static void draft_building(tile_draft *draft, const blueprint *building, int left, int top)
{
    unsigned cell = (unsigned)building->first_tile | BUILDING_FLAGS;
    for (int y = top; y < top + building->side; y++)
        for (int x = left; x < left + building->side; x++)
            draft_put(draft, x, y, cell++);
    draft->cells[draft_index(draft, left + 1, top + 1)] |= BURGH_CENTRE;
    if (building->kind == BURGH_KIND_NUCLEAR) /* its sign spins */
        draft->cells[draft_index(draft, left + 1, top + 2)] |= BURGH_ANIMATED;
}

static burgh_status draft_site(tool_plan *plan, const blueprint *building, int left, int top)
{
    unsigned centre = tile_at(plan->city, left + 1, top + 1);
    if ((centre & BURGH_CENTRE) && burgh_building_kind(centre) == building->kind)
        return BURGH_OK;
    burgh_point at = {left, top};
    int64_t cost = building->price;
    burgh_status status = survey_site(plan->city, building->side, &at, &cost);
    if (status != BURGH_OK)
        return skip_or_refuse(plan, status, at.x, at.y);
    draft_building(&plan->draft, building, left, top);
    plan->result.cost += cost;
    return BURGH_OK;
}

burgh_status burgh_draft_buildings(tool_plan *plan)
{
    burgh_kind kind = (burgh_kind)plan->command->subject;
    int side = burgh_kind_side(kind);
    blueprint building = {kind, side, burgh_centre_tile(kind) - side - 1, burgh_price(plan->city, kind)};

    /* As many as fit, but always a first row and column. */
    burgh_area area = plan->area;
    for (int y = area.top; y == area.top || y + side <= area.bottom; y += side)
        for (int x = area.left; x == area.left || x + side <= area.right; x += side) {
            burgh_status status = draft_site(plan, &building, x, y);
            if (status != BURGH_OK)
                return status;
        }
    return BURGH_OK;
}

burgh_status burgh_draft_park(tool_plan *plan, int x, int y)
{
    enum { LAWNS = 4 };
    if (kind_of(tile_at(plan->city, x, y)) == BURGH_KIND_PARK)
        return BURGH_OK;
    unsigned variant = variant_at(plan->city, x, y, LAWNS + 1);
    unsigned park = variant < LAWNS ? TILE_PARK + variant : TILE_FOUNTAIN | BURGH_ANIMATED;
    return draft_on_ground(plan, x, y, park | BURGH_FLAMMABLE | BURGH_BULLDOZABLE,
                           plan->city->rules[RULE_PARK_PRICE]);
}
