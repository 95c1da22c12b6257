/* The ship: it enters by a channel, follows it through the drawbridges, and leaves at the edge.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/damage.h"

enum { SAILING, TURNING, LOST, ADRIFT };

enum {
    LEGS_BETWEEN_LAUNCHES = 4,
    TILE_MOVES = 2, /* to cross a tile, or to turn an eighth where it lies */
    LEG_TILES = LEG_MOVES / TILE_MOVES,
    HORN_ODDS = 25,         /* a leg */
    DRAWBRIDGE_RANGE = 340, /* pixels */
    LONGEST_VOYAGE = 10 * BURGH_PHASES_A_YEAR,
};

/* What a tile is to a ship. It passes over a cable or a tunnel only if that lies straight ahead. */
enum { FAIRWAY = 1, CROSSING = 2, OPEN_WATER = 4 };

static unsigned waters_at(const burgh_city *city, burgh_point tile, int heading)
{
    static const uint8_t waters[BURGH_TILE_COUNT] = {
        [TILE_CHANNEL] = FAIRWAY,    [TILE_OPEN_BRIDGE_EW] = FAIRWAY, [TILE_OPEN_BRIDGE_NS] = FAIRWAY,
        [TILE_CABLE_NS] = CROSSING,  [TILE_CABLE_EW] = CROSSING,      [TILE_TUNNEL_EW] = CROSSING,
        [TILE_TUNNEL_NS] = CROSSING, [TILE_WATER] = OPEN_WATER,
    };
    burgh_point offset = heading_offset(heading);
    return waters[tile_of(tile_at(city, tile.x + offset.x, tile.y + offset.y))];
}

static unsigned ways_from(const burgh_city *city, const agent_record *ship)
{
    burgh_point tile = tile_under(ship->x, ship->y);
    int ahead = heading_of(ship);
    unsigned ways = (unsigned)(waters_at(city, tile, ahead) == CROSSING) << ahead;
    for (int heading = 0; heading < HEADINGS; heading++)
        ways |= (waters_at(city, tile, heading) & FAIRWAY) << heading;
    return ship->state == ADRIFT ? ways : ways & ~(1U << turned(ahead, HEADINGS / 2));
}

/* Plans one tile's worth of a leg. */
static void sail(const burgh_city *city, agent_record *restrict ship, int luck)
{
    if (ship->state != TURNING && ship->state != LOST) {
        unsigned ways = ways_from(city, ship);
        ship->state = ways ? TURNING : LOST;
        if (ways)
            ship->course = first_heading(ways, luck);
    }
    int move = heading_of(ship);
    if (ship->state == TURNING) {
        move = turn_towards(move, ship->course);
        if (move == ship->course) {
            move |= UNDER_WAY;
            ship->state = SAILING;
        }
    }
    for (int part = 0; part < TILE_MOVES; part++)
        add_move(ship, move, MOVE_STEPS);
}

static bool is_at_edge(const burgh_city *city, burgh_point tile)
{
    return !is_inside((burgh_area){1, 1, city->width - 1, city->height - 1}, tile);
}

/* A ship that has lost the channel tries a heading at random. False if that runs it aground. */
static bool feel_the_way(const burgh_city *city, agent_record *ship, burgh_dice *dice)
{
    ship->course = draw_below(dice, HEADINGS);
    bool is_clear = waters_at(city, tile_under(ship->x, ship->y), ship->course);
    ship->state = is_clear ? TURNING : ADRIFT;
    return is_clear || !city->disasters;
}

bool burgh_run_ship(burgh_city *city, agent_record *ship, burgh_dice *dice)
{
    burgh_point tile = tile_under(ship->x, ship->y);
    if (!on_map(city, tile.x, tile.y) || ship->age >= LONGEST_VOYAGE)
        return false;
    if (ship->state == LOST) {
        if (is_at_edge(city, tile))
            return false;
        if (!feel_the_way(city, ship, dice)) {
            burgh_crash(city, ship);
            burgh_trample(city, tile);
            return true;
        }
    }
    if (one_in(dice, HORN_ODDS))
        burgh_announce(city, ship, BURGH_EVENT_SHIP_HORN, 0);
    int luck = draw_below(dice, 1 << 3 * LEG_TILES);
    for (int part = 0; part < LEG_TILES; part++, luck >>= 3)
        sail(city, ship, luck & (HEADINGS - 1));
    end_leg(city, ship, LEG_STEPS);
    return true;
}

/* The first channel along the side of an area from which `heading` leads into it. */
static bool find_way_in(const burgh_city *city, burgh_area area, int heading, burgh_point *way_in)
{
    burgh_point along = heading == NORTH || heading == SOUTH ? (burgh_point){1, 0} : (burgh_point){0, 1};
    burgh_point first = {heading == WEST ? area.right - 1 : area.left,
                         heading == NORTH ? area.bottom - 1 : area.top};
    int length = along.x ? area.right - area.left : area.bottom - area.top;
    for (int count = 1; count < length - 1; count++) {
        if (tile_at(city, first.x + along.x * count, first.y + along.y * count) == TILE_CHANNEL) {
            *way_in = (burgh_point){first.x + along.x * count, first.y + along.y * count};
            return true;
        }
    }
    return false;
}

void burgh_launch_ship(burgh_city *city, int x, int y)
{
    if (!is_launch_cycle(city, LEGS_BETWEEN_LAUNCHES))
        return;
    int district = district_at(city, x, y);
    agent_page *page = index_page(city, district);
    if (vehicle_of(city, district, BURGH_AGENT_SHIP) || page->channel_sought == city->step + 1)
        return;
    page->channel_sought = city->step + 1;
    burgh_dice dice = launch_dice(city, BURGH_AGENT_SHIP, (uint32_t)district);
    int heading = 2 * draw_below(&dice, 4);
    burgh_point way_in;
    if (find_way_in(city, district_area(city, district), heading, &way_in))
        burgh_launch_vehicle(city, BURGH_AGENT_SHIP, way_in, heading);
}

int burgh_ship_distance(const burgh_city *city, int x, int y)
{
    burgh_point middle = {middle_of(x), middle_of(y)};
    int nearest = DRAWBRIDGE_RANGE + 1;
    if (city->district_count == 1) {
        const agent_record *ship = vehicle_of(city, 0, BURGH_AGENT_SHIP);
        bool may_be_near =
            ship && distance_between(middle, (burgh_point){ship->x, ship->y}) < nearest + LEG_REACH / 2;
        return may_be_near ? distance_between(middle, position_of(city, ship)) : nearest;
    }
    agent_search search =
        burgh_search_agents(city, square_about(middle, DRAWBRIDGE_RANGE), 1U << BURGH_AGENT_SHIP);
    while (burgh_next_agent(city, &search))
        nearest = lesser(nearest, distance_between(middle, search.found_at));
    return nearest;
}
