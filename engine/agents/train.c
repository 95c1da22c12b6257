/* The train: it follows the rails, choosing by chance at each fork, and turns round at the end.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/manager.h"
#include "systems/figures.h"

enum { HALTED, RUNNING };

enum {
    LEGS_BETWEEN_LAUNCHES = 4,
    LEAST_SIZE_INDEX = 21,
    RAILS_FOR_EVEN_ODDS = 3,
    WORKING_LIFE = 2 * BURGH_PHASES_A_YEAR, /* it then stops at a terminus, to give other lines a turn */
};

static unsigned is_track(unsigned cell)
{
    return tile_within(cell, TILE_RAIL_EW_UNDER_WIRE, TILE_RAIL_NS_OVER_ROAD);
}

/* The headings that lead onto track. Its shape does not matter. */
static unsigned ways_from(const burgh_city *city, burgh_point tile)
{
    const uint16_t *here = &city->tiles[tile_index(city, tile.x, tile.y)];
    return is_track(here[-city->tile_stride]) << NORTH | is_track(here[1]) << EAST |
           is_track(here[city->tile_stride]) << SOUTH | is_track(here[-1]) << WEST;
}

/* `luck` has two bits for each move. */
static void plan_route(const burgh_city *city, agent_record *restrict train, bool is_retiring, int luck)
{
    for (int move = 0; move < LEG_MOVES; move++, luck >>= 2) {
        int heading = heading_of(train);
        unsigned ways = ways_from(city, tile_under(train->x, train->y));
        if (train->state == RUNNING || is_retiring)
            ways &= ~(1U << turned(heading, HEADINGS / 2));
        /* Plain track is the usual case, and lets the processor run ahead. */
        if (ways && ways != 1U << heading)
            heading = first_heading(ways, (luck & 3) * 2);
        train->state = ways ? RUNNING : HALTED;
        add_move(train, ways ? UNDER_WAY | heading : heading, MOVE_STEPS);
    }
}

bool burgh_run_train(burgh_city *city, agent_record *train, burgh_dice *dice)
{
    burgh_point start = tile_under(train->x, train->y);
    if (!on_map(city, start.x, start.y) || !is_track(tile_at(city, start.x, start.y)))
        return false;
    bool is_retiring = train->age >= WORKING_LIFE;
    if (train->state != RUNNING && (is_retiring || !ways_from(city, start)))
        return false;

    plan_route(city, train, is_retiring, draw_below(dice, 1 << 2 * LEG_MOVES));
    end_leg(city, train, LEG_STEPS);
    return true;
}

/* The first of a sector's rails that lies within an area, going round from a spot. */
static bool find_rail(const burgh_sector *sector, burgh_area area, int spot, burgh_point *rail)
{
    for (int left = sector->rails.count; left > 0; left--) {
        spot = set_next(&sector->rails, spot);
        if (spot < 0)
            spot = set_next(&sector->rails, -1);
        *rail = (burgh_point){spot_x(sector, spot), spot_y(sector, spot)};
        if (is_inside(area, *rail))
            return true;
    }
    return false;
}

static void launch_train(burgh_city *city, int district, burgh_dice *dice)
{
    burgh_area area = district_area(city, district);
    int x = draw_between(dice, area.left, area.right - 1);
    int y = draw_between(dice, area.top, area.bottom - 1);
    burgh_point rail;
    if (!find_rail(sector_at(city, x, y), area, spot_of(x, y), &rail))
        return;
    unsigned ways = ways_from(city, rail);
    if (ways && is_track(tile_at(city, rail.x, rail.y)))
        burgh_launch_vehicle(city, BURGH_AGENT_TRAIN, rail, first_heading(ways, NORTH));
}

void burgh_launch_trains(burgh_city *city)
{
    if (!is_launch_cycle(city, LEGS_BETWEEN_LAUNCHES) || !city->census.rails ||
        present_size_index(city) < LEAST_SIZE_INDEX)
        return;
    for (int district = 0; district < city->district_count; district++) {
        int rails = city->district_censuses[district].rails;
        if (!rails || vehicle_of(city, district, BURGH_AGENT_TRAIN))
            continue;
        burgh_dice dice = launch_dice(city, BURGH_AGENT_TRAIN, (uint32_t)district);
        if (draw_below(&dice, rails + RAILS_FOR_EVEN_ODDS) < rails)
            launch_train(city, district, &dice);
    }
}
