/* Bridges beside a channel open for ships, and now and then for none.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/agents.h"
#include "core/dice.h"
#include "map/write.h"
#include "systems/systems.h"

enum { OPENING_DISTANCE = 300, CLOSING_DISTANCE = 340, PARTS = 7 }; /* distances in pixels */

typedef struct {
    int16_t dx, dy, open, closed;
} bridge_part;

static const bridge_part east_west[PARTS] = {
    {-2, -1, TILE_LEAVES_EW + 1, TILE_WATER},   {2, -1, TILE_LEAVES_EW + 3, TILE_WATER},
    {-2, 0, TILE_LEAVES_EW, TILE_BRIDGE_EW},    {2, 0, TILE_LEAVES_EW + 2, TILE_BRIDGE_EW},
    {-1, 0, TILE_WATER, TILE_BRIDGE_EW},        {1, 0, TILE_WATER, TILE_BRIDGE_EW},
    {0, 0, TILE_OPEN_BRIDGE_EW, TILE_BRIDGE_EW}};
static const bridge_part north_south[PARTS] = {
    {1, -2, TILE_LEAVES_NS + 1, TILE_WATER},    {1, 2, TILE_LEAVES_NS + 3, TILE_WATER},
    {0, -2, TILE_LEAVES_NS, TILE_BRIDGE_NS},    {0, 2, TILE_LEAVES_NS + 2, TILE_BRIDGE_NS},
    {0, -1, TILE_WATER, TILE_BRIDGE_NS},        {0, 1, TILE_WATER, TILE_BRIDGE_NS},
    {0, 0, TILE_OPEN_BRIDGE_NS, TILE_BRIDGE_NS}};

/* Only the parts that are in place move, so a short bridge leaves its banks alone. */
static void swing(burgh_city *city, int x, int y, const bridge_part *parts, bool opening)
{
    for (const bridge_part *part = parts; part < parts + PARTS; part++) {
        int from = opening ? part->closed : part->open, to = opening ? part->open : part->closed;
        unsigned cell = tile_at(city, x + part->dx, y + part->dy);
        if (tile_of(cell) == from || (opening && cell == TILE_CHANNEL))
            burgh_write_tile(city, x + part->dx, y + part->dy,
                             to == TILE_WATER ? TILE_WATER : (unsigned)to | BURGH_BULLDOZABLE);
    }
}

void burgh_work_drawbridges(burgh_city *city, burgh_sector *sector)
{
    uint32_t key = dice_key(city, DICE_DRAWBRIDGES);
    for (int spot = -1; (spot = set_next(&sector->drawbridges, spot)) >= 0;) {
        int x = spot_x(sector, spot), y = spot_y(sector, spot), tile = tile_of(tile_at(city, x, y));
        uint32_t roll = roll_for(key, place_of(x, y));
        if (!is_open_bridge((unsigned)tile)) {
            if (roll % 8 == 0 || burgh_ship_distance(city, x, y) < OPENING_DISTANCE)
                swing(city, x, y, tile % 2 ? north_south : east_west, true);
        } else if (roll % 4 == 0 && burgh_ship_distance(city, x, y) > CLOSING_DISTANCE) {
            swing(city, x, y, tile == TILE_OPEN_BRIDGE_NS ? north_south : east_west, false);
        }
    }
}
