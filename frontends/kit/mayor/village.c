/* A poor town grows a lot at a time, so that no money lies idle and no street lies empty.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

/* Drawbacks, in tiles of distance. */
enum {
    NEW_STREET = 10,
    NEW_WIRE = 5,
    NEIGHBOUR = -3,    /* houses become apartments only in a cluster */
    WORKS_REACH = 10,  /* tiles that homes and shops leave to industry */
    WORTH_SAVING = 14, /* zones */
};

static burgh_point aim_of(const mayor_town *town, bool is_for_works)
{
    return is_for_works ? town->works : town->centre;
}

static int lot_drawback(const burgh_mayor *mayor, const mayor_town *town, bool is_for_works, burgh_point at)
{
    burgh_point middle = {at.x + 1, at.y + 1};
    int neighbours = 0;
    bool is_wired = false;
    for (int direction = 0; direction < 4; direction++) {
        burgh_point next = moved(middle, heading(direction), 2);
        neighbours += is_zone(kind_at(mayor, next));
        is_wired |= (cell_at(mayor, next) & BURGH_CONDUCTIVE) != 0;
    }
    burgh_site site;
    burgh_query(mayor->city, middle.x, middle.y, &site, sizeof site);
    int drawback = distance(middle, aim_of(town, is_for_works)) + (is_wired ? 0 : NEW_WIRE) +
                   (burgh_has_access(mayor, square_at(at, LOT)) ? 0 : NEW_STREET);
    /* Factories keep apart: thick smoke draws the monster, which makes for the only plant. */
    if (is_for_works)
        return drawback + site.pollution * 3 / 2;
    return drawback + site.pollution / 4 + NEIGHBOUR * neighbours +
           2 * greater(0, WORKS_REACH - distance(middle, town->works));
}

bool burgh_develop_lot(burgh_mayor *mayor, mayor_town *town, burgh_kind building)
{
    if (spendable(mayor) < price_of(mayor, building) + (LOT + 1) * price_of(mayor, BURGH_KIND_ROAD))
        return false;
    bool is_for_works = building >= BURGH_KIND_INDUSTRIAL;
    town_block *best = NULL;
    burgh_point place = {0};
    int least = INT32_MAX;
    for (town_block *block = town->blocks; block < town->blocks + town->block_count; block++) {
        int gap = distance((burgh_point){block->left, block->top}, aim_of(town, is_for_works));
        if (block->is_done || block->is_park || gap - MAX_BLOCK_SIDE > least)
            continue;
        int count = burgh_list_lots(mayor, block, mayor->scratch);
        for (const burgh_point *lot = mayor->scratch; lot < mayor->scratch + count; lot++) {
            int drawback = lot_drawback(mayor, town, is_for_works, *lot);
            if (drawback < least) {
                least = drawback;
                best = block;
                place = *lot;
            }
        }
    }
    if (!best)
        return false;
    best->is_done = !burgh_build_on_lot(mayor, town, best, building, place);
    return !best->is_done;
}

/* The town could not replace its plant, so it saves up for a fire station by the works. */
void burgh_guard_village(burgh_mayor *mayor)
{
    if (is_frugal(mayor) && mayor->now.disasters && mayor->standing[BURGH_KIND_FIRE_STATION] == 0 &&
        count_zones(mayor->towns) >= WORTH_SAVING &&
        !burgh_develop_lot(mayor, mayor->towns, BURGH_KIND_FIRE_STATION))
        mayor->reserve += price_of(mayor, BURGH_KIND_FIRE_STATION);
}
