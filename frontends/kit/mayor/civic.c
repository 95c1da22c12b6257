/* Stadiums, ports, and police and fire stations.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    RETRY_TURNS = 60,
    SITE_WORKS = 300,        /* money for clearing a site and for its road */
    ZONES_FOR_A_VENUE = 200, /* in a town that the city's own venue serves well enough */
    STATION_REACH = 20,      /* tiles, beyond which a station does no good */
    STATION_SPACING = 13,
    ZONES_A_STATION = 30,
    LONGEST_DRIVE = 60,
};

static const burgh_kind venues[BURGH_ZONE_KINDS] = {
    [HOMES] = BURGH_KIND_STADIUM, [SHOPS] = BURGH_KIND_AIRPORT, [FACTORIES] = BURGH_KIND_SEAPORT};

static bool build_venue(burgh_mayor *mayor, mayor_town *town, burgh_kind venue)
{
    /* An airport goes beyond the factories, for its fumes. */
    burgh_point outwards = {(town->works.x - town->centre.x) / 2, (town->works.y - town->centre.y) / 2};
    burgh_point near = moved(town->works, outwards, venue == BURGH_KIND_AIRPORT), site;
    if (venue == BURGH_KIND_STADIUM)
        near = moved(town->centre, outwards, 1);
    if (!burgh_find_site(mayor, town, venue, near, &site) || !burgh_build_on_site(mayor, town, venue, site)) {
        town->no_site_until[venue] = mayor->turn + RETRY_TURNS;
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
    return mayor->now.buildings[venues[kind]] == 0 && people[kind] > cap - cap / 8;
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
            if (town->standing[venue] > 0 || mayor->turn < town->no_site_until[venue] ||
                !(is_needed || is_earned))
                continue;
            if (spendable(mayor) < cost) {
                mayor->reserve += cost;
                return;
            }
            is_needed &= !build_venue(mayor, town, venue);
        }
    }
}

/* The zone that is farthest from a station, up to their reach, and then the nearest to the centre. */
static const ledger_entry *least_served(burgh_mayor *mayor, const mayor_town *town, burgh_kind station)
{
    const ledger_entry *end = town->ledger + town->ledger_count, *best = NULL;
    int count = 0, best_merit = INT32_MIN;
    for (const ledger_entry *entry = town->ledger; entry < end; entry++)
        if (entry->kind == station)
            mayor->scratch[count++] = place_of(entry);
    for (const ledger_entry *entry = town->ledger; entry < end; entry++) {
        if (!is_zone((burgh_kind)entry->kind) || entry->is_lost)
            continue;
        int gap = STATION_REACH;
        for (int other = 0; other < count; other++)
            gap = lesser(gap, distance(place_of(entry), mayor->scratch[other]));
        int merit = 8 * gap - distance(place_of(entry), town->centre);
        if (gap >= STATION_SPACING && merit > best_merit) {
            best_merit = merit;
            best = entry;
        }
    }
    return best;
}

/* Stations take the place of zones, as the town grows and for as long as a third of its tax pays for them. */
void burgh_provide_stations(burgh_mayor *mayor, mayor_town *town, const burgh_budget *budget)
{
    const burgh_accounts *forecast = &budget->forecast;
    int64_t upkeep = forecast->requested[BURGH_SERVICE_FIRE] + forecast->requested[BURGH_SERVICE_POLICE];
    if (!mayor->now.unlimited_funds &&
        3 * upkeep >= forecast->income - forecast->requested[BURGH_SERVICE_ROADS])
        return;
    for (burgh_kind station = BURGH_KIND_FIRE_STATION; station <= BURGH_KIND_POLICE_STATION; station++) {
        if (town->standing[station] >= count_zones(town) / ZONES_A_STATION ||
            mayor->turn < town->no_site_until[station] ||
            spendable(mayor) < price_of(mayor, station) + LOT * LOT * 2)
            continue;
        const ledger_entry *zone = least_served(mayor, town, station);
        if (!zone || !burgh_build_on_site(mayor, town, station, place_of(zone)))
            town->no_site_until[station] = mayor->turn + RETRY_TURNS;
    }
}
