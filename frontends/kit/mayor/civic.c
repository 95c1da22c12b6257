/* Public works: stadiums, ports, stations and parks.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    SITE_WORKS = 300,        /* money for clearing a site and for its road */
    ZONES_FOR_A_VENUE = 200, /* in a town that the city's own venue serves well enough */
    LONGEST_DRIVE = 60,      /* the cost of a link to a venue */
    LONGEST_SAVING = 50,     /* years */
    FIRE_REACH = 28,         /* tiles */
    POLICE_REACH = 17,
    WORTH_A_STATION = 14, /* zones out of reach */
    EASY_SURPLUS = 1000,  /* a year */
    FIRE_INCOME = 300,    /* a year, below which a town does with one fire station */
    VISITS_A_YEAR = 48,   /* to a town's buildings, in turn */
    GARDEN = 3,           /* tiles of trees about a building */
    PARK_FUNDS = 1000,
    KEEN_DEMAND = 1000,
    FEW_PEOPLE = 40,
    POOR_LAND = 30, /* land value less pollution */
};

static const burgh_kind venues[BURGH_ZONE_KINDS] = {
    [HOMES] = BURGH_KIND_STADIUM, [SHOPS] = BURGH_KIND_AIRPORT, [FACTORIES] = BURGH_KIND_SEAPORT};

static bool build_venue(burgh_mayor *mayor, mayor_town *town, burgh_kind venue)
{
    burgh_point near = venue == BURGH_KIND_AIRPORT ? beyond_works(town) : town->works, site;
    if (venue == BURGH_KIND_STADIUM)
        near = (burgh_point){(town->centre.x + near.x) / 2, (town->centre.y + near.y) / 2};
    if (!burgh_find_site(mayor, town, venue, near, &site) || !burgh_build_on_site(mayor, town, venue, site)) {
        town->has_no_site[venue] = true;
        return false;
    }
    route_link link = {.route = BURGH_KIND_ROAD, .cost = LONGEST_DRIVE};
    burgh_seek_link_round(mayor, &link, square_at(site, burgh_kind_side(venue)));
    if (link.point_count > 0)
        burgh_order_route(mayor, town, BURGH_KIND_ROAD, link.points, link.point_count);
    return true;
}

static bool nears_cap(const burgh_mayor *mayor, int kind)
{
    const int64_t people[] = {mayor->now.residential, mayor->now.commercial, mayor->now.industrial};
    int64_t cap = (int64_t)burgh_get_rule(mayor->city, mayor->cap_rules[kind]) * mayor->founded_count;
    return mayor->now.buildings[venues[kind]] == 0 && people[kind] > cap - cap / 7;
}

/* One that growth is about to wait for is saved up for, at the cost of all else. */
void burgh_provide_venues(burgh_mayor *mayor)
{
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++) {
        burgh_kind venue = venues[kind];
        int64_t cost = price_of(mayor, venue) + SITE_WORKS;
        bool is_needed = nears_cap(mayor, kind);
        for (mayor_town *town = mayor->towns; town < mayor->towns + mayor->founded_count; town++) {
            bool is_earned = count_zones(town) > ZONES_FOR_A_VENUE && spendable(mayor) > 3 * cost;
            if (town->standing[venue] > 0 || town->has_no_site[venue] || !(is_needed || is_earned))
                continue;
            if (spendable(mayor) < cost) {
                if (spendable(mayor) + LONGEST_SAVING * mayor->surplus >= cost)
                    mayor->reserve += cost;
                return;
            }
            is_needed &= !build_venue(mayor, town, venue);
        }
    }
}

/* Of the zones beyond the reach of every station, if there are enough of them, one that lies well clear of
 * the stations but no farther from the centre than it must. */
static const ledger_entry *least_served(burgh_mayor *mayor, const mayor_town *town, burgh_kind station,
                                        int reach, int enough)
{
    const ledger_entry *end = town->ledger + town->ledger_count, *best = NULL;
    int stations = 0, unserved = 0, best_merit = INT32_MIN;
    for (const ledger_entry *entry = town->ledger; entry < end; entry++)
        if (entry->kind == station)
            mayor->scratch[stations++] = place_of(entry);
    for (const ledger_entry *entry = town->ledger; entry < end; entry++) {
        int gap = reach + reach / 3;
        for (int other = 0; other < stations && gap >= reach; other++)
            gap = lesser(gap, distance(place_of(entry), mayor->scratch[other]));
        if (gap < reach || !is_zone((burgh_kind)entry->kind) || entry->is_lost)
            continue;
        int merit = 8 * gap - distance(place_of(entry), town->centre);
        unserved++;
        if (merit > best_merit) {
            best_merit = merit;
            best = entry;
        }
    }
    return unserved >= enough ? best : NULL;
}

static void provide_station(burgh_mayor *mayor, mayor_town *town, burgh_kind station, int reach, int enough)
{
    if (town->has_no_site[station] || mayor->funds < price_of(mayor, station) + SITE_WORKS)
        return;
    const ledger_entry *zone = least_served(mayor, town, station, reach, enough);
    if (!zone || !burgh_build_on_site(mayor, town, station, place_of(zone)))
        town->has_no_site[station] = true;
}

/* Stations take the place of zones. The faintest cover tames a fire, and one fire can end a town, so
 * that much comes before the reserve. Police wait until the tax pays for them with ease. */
void burgh_provide_stations(burgh_mayor *mayor, mayor_town *town, const burgh_budget *budget)
{
    const int64_t *bills = budget->forecast.requested;
    int64_t upkeep = bills[BURGH_SERVICE_FIRE] + bills[BURGH_SERVICE_POLICE];
    bool is_rich = spendable(mayor) > (int64_t)WEALTH * mayor->founded_count ||
                   (spendable(mayor) > 0 && mayor->surplus > 3 * upkeep + EASY_SURPLUS);
    if ((mayor->now.disasters && budget->forecast.income > FIRE_INCOME) || is_rich)
        provide_station(mayor, town, BURGH_KIND_FIRE_STATION, FIRE_REACH,
                        town->standing[BURGH_KIND_FIRE_STATION] ? 2 * WORTH_A_STATION : WORTH_A_STATION);
    if (is_rich)
        provide_station(mayor, town, BURGH_KIND_POLICE_STATION, POLICE_REACH, WORTH_A_STATION);
}

static bool is_shunned(const burgh_mayor *mayor, const ledger_entry *entry)
{
    const unsigned hopeless = 1U << BURGH_OBSTACLE_POLLUTION | 1U << BURGH_OBSTACLE_LOW_LAND_VALUE;
    burgh_site site;
    return entry->kind == BURGH_KIND_RESIDENTIAL && mayor->mood[HOMES] > KEEN_DEMAND &&
           burgh_query(mayor->city, entry->x + 1, entry->y + 1, &site, sizeof site) == BURGH_OK &&
           site.kind == BURGH_KIND_RESIDENTIAL && site.people <= FEW_PEOPLE && (site.obstacles & hopeless) &&
           site.land_value - site.pollution < POOR_LAND;
}

/* Buildings get trees, and homes that nobody will live in make way for a park, which helps their neighbours.
 */
void burgh_renew_town(burgh_mayor *mayor, mayor_town *town)
{
    for (int visit = 0; visit < lesser(VISITS_A_YEAR, town->ledger_count); visit++) {
        const ledger_entry *entry =
            &town->ledger[(mayor->now.year * VISITS_A_YEAR + visit) % town->ledger_count];
        tile_area lot = square_at(place_of(entry), LOT);
        burgh_plant_trees(mayor, lot, GARDEN);
        if (mayor->funds >= PARK_FUNDS && is_shunned(mayor, entry) && burgh_raze_zones(mayor, town, lot)) {
            burgh_order_greenery(mayor, BURGH_KIND_PARK, lot);
            return;
        }
    }
}
