/* The explosion: it swells for twelve steps, and leaves fires.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/manager.h"
#include "map/write.h"
#include "systems/hazards.h"

void burgh_start_explosion(burgh_city *city, int x, int y)
{
    if (on_map(city, x, y) && burgh_add_agent(city, BURGH_AGENT_EXPLOSION, (burgh_point){x, y}, NORTH))
        burgh_raise(city, BURGH_EVENT_EXPLOSION, x, y, 0);
}

static void ignite(burgh_city *city, int x, int y, burgh_dice *dice)
{
    if (!on_map(city, x, y))
        return;
    unsigned cell = tile_at(city, x, y);
    if (!(cell & BURGH_CENTRE) && (cell & BURGH_FLAMMABLE || tile_of(cell) == TILE_GROUND))
        burgh_write_tile(city, x, y, random_fire(dice));
}

bool burgh_run_explosion(burgh_city *city, agent_record *explosion, burgh_dice *dice)
{
    burgh_point tile = tile_under(explosion->x, explosion->y);
    ignite(city, tile.x, tile.y, dice);
    for (int diagonal = NORTH_EAST; diagonal < HEADINGS; diagonal += 2)
        ignite(city, tile.x + heading_offset(diagonal).x, tile.y + heading_offset(diagonal).y, dice);
    return false;
}
