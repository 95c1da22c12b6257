/* Power: plants before they are needed, and a wire to every dark building.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    HEADROOM = 130, /* tiles: enough for a block */
    SHORT_WIRE = 5, /* costs, in tiles of wire on land */
    LONG_WIRE = 160,
    NUCLEAR_LOAD = 1200, /* tiles, from which a town can use a reactor's worth */
    SPARE_CHANGE = 200,  /* for clearing a plant's site, and for its wire */
};

static int capacity_of(const burgh_mayor *mayor, burgh_kind plant)
{
    return burgh_get_rule(mayor->city, plant == BURGH_KIND_COAL ? mayor->coal_rule : mayor->nuclear_rule);
}

/* Reactors are cheap and clean, but the mayor will not risk a meltdown while coal will do. */
burgh_kind burgh_choose_plant(const burgh_mayor *mayor, const mayor_town *town)
{
    bool is_safe = !mayor->now.disasters && town->power_load > NUCLEAR_LOAD;
    bool coal_will_do = capacity_of(mayor, BURGH_KIND_COAL) >= HEADROOM;
    bool is_better = capacity_of(mayor, BURGH_KIND_NUCLEAR) > capacity_of(mayor, BURGH_KIND_COAL);
    return is_better && (is_safe || !coal_will_do) ? BURGH_KIND_NUCLEAR : BURGH_KIND_COAL;
}

static bool can_add_plant(const burgh_mayor *mayor, const mayor_town *town)
{
    burgh_kind plant = burgh_choose_plant(mayor, town);
    return mayor->funds >= price_of(mayor, plant) + SPARE_CHANGE && !town->has_no_site[plant] &&
           capacity_of(mayor, plant) >= HEADROOM;
}

/* A plant near `near`, wired to a grid. Only a town's first buildings do without the wire. */
static bool add_plant(burgh_mayor *mayor, mayor_town *town, burgh_point near, int grid)
{
    burgh_kind plant = burgh_choose_plant(mayor, town);
    route_link link = {.route = BURGH_KIND_WIRE, .grid = grid, .cost = LONG_WIRE};
    burgh_point site;
    if (!burgh_find_site(mayor, town, plant, near, &site))
        return false;
    bool is_first = town->standing[BURGH_KIND_COAL] + town->standing[BURGH_KIND_NUCLEAR] == 0 && grid < 0;
    if (!is_first)
        burgh_seek_link_round(mayor, &link, square_at(site, burgh_kind_side(plant)));
    if ((!is_first && link.cost == LONG_WIRE) || !burgh_build_on_site(mayor, town, plant, site))
        return false;
    if (link.point_count > 0)
        burgh_order_route(mayor, town, BURGH_KIND_WIRE, link.points, link.point_count);
    return true;
}

/* Behind the factories if it can be wired from there, or else close to where it is needed. */
static bool add_plant_for(burgh_mayor *mayor, mayor_town *town, burgh_point need, int grid)
{
    if (!can_add_plant(mayor, town))
        return false;
    if (add_plant(mayor, town, town->power_load > 0 ? beyond_works(town) : town->works, grid) ||
        add_plant(mayor, town, need, grid))
        return true;
    town->has_no_site[burgh_choose_plant(mayor, town)] = true;
    return false;
}

bool burgh_has_spare_power(const burgh_mayor *mayor, const mayor_town *town, int tiles)
{
    int64_t supply = (int64_t)town->standing[BURGH_KIND_COAL] * capacity_of(mayor, BURGH_KIND_COAL) +
                     (int64_t)town->standing[BURGH_KIND_NUCLEAR] * capacity_of(mayor, BURGH_KIND_NUCLEAR);
    return town->power_load + tiles <= supply;
}

bool burgh_supply_power(burgh_mayor *mayor, mayor_town *town)
{
    return burgh_has_spare_power(mayor, town, HEADROOM) || add_plant_for(mayor, town, town->centre, -1);
}

/* Appends the dead tiles that conduct to `start` to the scratch list, and marks them visited. */
static int gather_dark_tiles(burgh_mayor *mayor, burgh_point start, int end)
{
    int next = end;
    mayor->scratch[end++] = start;
    *marks_at(mayor, start) |= VISITED;
    for (; next < end && end + 4 < SCRATCH_TILES; next++)
        for (int direction = 0; direction < 4; direction++) {
            burgh_point at = moved(mayor->scratch[next], heading(direction), 1);
            if (on_map(mayor, at) && !(*marks_at(mayor, at) & VISITED) &&
                (cell_at(mayor, at) & (BURGH_CONDUCTIVE | BURGH_POWERED)) == BURGH_CONDUCTIVE) {
                *marks_at(mayor, at) |= VISITED;
                mayor->scratch[end++] = at;
            }
        }
    return end;
}

static bool wire_up(burgh_mayor *mayor, mayor_town *town, int first, int end, int reach, bool may_bend)
{
    route_link link = {.route = BURGH_KIND_WIRE, .grid = -1, .cost = reach};
    for (int tile = first; tile < end && link.cost > 1; tile++)
        burgh_seek_link(mayor, &link, mayor->scratch[tile], may_bend);
    return link.point_count > 0 &&
           burgh_order_route(mayor, town, BURGH_KIND_WIRE, link.points, link.point_count);
}

static bool is_dark(const burgh_mayor *mayor, const ledger_entry *entry, burgh_point centre)
{
    return !entry->is_lost && !entry->is_hopeless && entry->kind != BURGH_KIND_COAL &&
           entry->kind != BURGH_KIND_NUCLEAR && !(cell_at(mayor, centre) & BURGH_POWERED);
}

static burgh_point centre_of(const ledger_entry *entry)
{
    return (burgh_point){entry->x + 1, entry->y + 1};
}

static void forget_visits(burgh_mayor *mayor, int count)
{
    for (int tile = 0; tile < count; tile++)
        *marks_at(mayor, mayor->scratch[tile]) &= ~VISITED;
}

/* For a dark building that no short wire will reach: another plant for its grid, or else a long wire. */
static void rescue(burgh_mayor *mayor, mayor_town *town, const ledger_entry *entry)
{
    burgh_point centre = centre_of(entry);
    burgh_site site;
    burgh_query(mayor->city, centre.x, centre.y, &site, sizeof site);
    if (site.grid >= 0 || town->standing[BURGH_KIND_COAL] + town->standing[BURGH_KIND_NUCLEAR] == 0) {
        if (add_plant_for(mayor, town, centre, site.grid) || site.grid >= 0 || mayor->now.power_supply == 0)
            return;
    }
    if (mayor->funds < SHORT_WIRE * price_of(mayor, BURGH_KIND_WIRE))
        return;
    int count = gather_dark_tiles(mayor, centre, 0);
    if (!wire_up(mayor, town, 0, count, 4 * SHORT_WIRE, false) &&
        !wire_up(mayor, town, 0, count, 4 * SHORT_WIRE, true) &&
        !wire_up(mayor, town, 0, count, LONG_WIRE, true)) {
        for (ledger_entry *other = town->ledger; other < town->ledger + town->ledger_count; other++)
            other->is_hopeless |= (*marks_at(mayor, centre_of(other)) & VISITED) != 0;
        mayor->settled_dark = -1;
    }
    forget_visits(mayor, count);
}

/* Short wires come first, since each may bring power within reach of more. */
void burgh_light_town(burgh_mayor *mayor, mayor_town *town)
{
    const ledger_entry *nearest = NULL;
    int count = 0;
    bool has_wired = false;
    for (const ledger_entry *entry = town->ledger; entry < town->ledger + town->ledger_count; entry++) {
        burgh_point centre = centre_of(entry);
        if (!is_dark(mayor, entry, centre) || (*marks_at(mayor, centre) & VISITED) ||
            count + 8 > SCRATCH_TILES)
            continue;
        int first = count;
        count = gather_dark_tiles(mayor, centre, first);
        has_wired |= wire_up(mayor, town, first, count, SHORT_WIRE, false);
        if (!nearest || distance(centre, town->works) < distance(centre_of(nearest), town->works))
            nearest = entry;
    }
    forget_visits(mayor, count);
    if (nearest && !has_wired)
        rescue(mayor, town, nearest);
}
