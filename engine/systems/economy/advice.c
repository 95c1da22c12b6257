/* Advice to the mayor, the caps on demand that go with some of it, and milestones.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/economy/parts.h"

enum { AGENDA_CYCLES = 64, NO_ADVICE = -1 };

/* The one matter that is looked into in the present cycle. */
static int matter_due(const burgh_city *city)
{
#define AT(cycle, advice) [cycle] = (BURGH_ADVICE_##advice + 1)
    static const int8_t agenda[AGENDA_CYCLES] = {
        AT(1, WANT_HOUSING),       AT(5, WANT_SHOPS),           AT(10, WANT_INDUSTRY),
        AT(14, WANT_ROADS),        AT(18, WANT_RAIL),           AT(22, WANT_PLANT),
        AT(26, WANT_STADIUM),      AT(28, WANT_SEAPORT),        AT(30, WANT_AIRPORT),
        AT(32, DARK_ZONES),        AT(35, POLLUTION),           AT(42, CRIME),
        AT(45, WANT_FIRE_STATION), AT(48, WANT_POLICE_STATION), AT(51, TAXES),
        AT(54, ROADS_UNDERFUNDED), AT(57, FIRE_UNDERFUNDED),    AT(60, POLICE_UNDERFUNDED),
        AT(63, CONGESTION),
    };
#undef AT
    return agenda[classic_time(city) % AGENDA_CYCLES] - 1;
}

static int count_zones(const burgh_city *city)
{
    const int32_t *buildings = city->census.buildings;
    return buildings[BURGH_KIND_RESIDENTIAL] + buildings[BURGH_KIND_COMMERCIAL] +
           buildings[BURGH_KIND_INDUSTRIAL];
}

static bool lacks_roads(const burgh_city *city, const layer_sums *sums)
{
    int zones = count_zones(city);
    return zones > 10 && billed_roads(city, sums) < 2 * zones;
}

static bool roads_are_neglected(const burgh_city *city)
{
    return classic_road_effect(city) < 20;
}

/* Heavy traffic only adds to the count of roads, so it need not be summed if there are enough without. */
static const layer_sums no_traffic;

bool burgh_advice_needs_sums(const burgh_city *city)
{
    switch (matter_due(city)) {
    case BURGH_ADVICE_POLLUTION:
    case BURGH_ADVICE_CRIME:
        return true;
    case BURGH_ADVICE_WANT_ROADS:
        return lacks_roads(city, &no_traffic);
    case BURGH_ADVICE_ROADS_UNDERFUNDED:
        return roads_are_neglected(city);
    default:
        return false;
    }
}

/* Imposes or lifts the cap on a kind of zone that has outgrown a city without `venue`. */
static bool review_cap(burgh_city *city, int zone_kind, burgh_rule threshold, burgh_kind venue)
{
    bool capped =
        city->census.buildings[venue] == 0 &&
        people_in(city, zone_kind) > (int64_t)city->rules[threshold] * burgh_count_settled_districts(city);
    city->demand_capped[zone_kind] = capped;
    return capped;
}

static bool many_are_dark(const burgh_city *city)
{
    int64_t unpowered = burgh_count_unpowered(city);
    return unpowered > 0 && 10 * unpowered >= 3 * burgh_count_buildings(city);
}

static bool look_into(burgh_city *city, burgh_advice matter, const layer_sums *sums)
{
    const int32_t *buildings = city->census.buildings;
    int zones = count_zones(city);
    switch (matter) {
    case BURGH_ADVICE_WANT_HOUSING:
        return buildings[BURGH_KIND_RESIDENTIAL] <= zones / 4;
    case BURGH_ADVICE_WANT_SHOPS:
        return buildings[BURGH_KIND_COMMERCIAL] <= zones / 8;
    case BURGH_ADVICE_WANT_INDUSTRY:
        return buildings[BURGH_KIND_INDUSTRIAL] <= zones / 8;
    case BURGH_ADVICE_WANT_ROADS:
        return lacks_roads(city, &no_traffic) && lacks_roads(city, sums);
    case BURGH_ADVICE_WANT_RAIL:
        return zones > 50 && city->census.rails < zones;
    case BURGH_ADVICE_WANT_PLANT:
        return zones > 10 && buildings[BURGH_KIND_COAL] + buildings[BURGH_KIND_NUCLEAR] == 0;
    case BURGH_ADVICE_WANT_STADIUM:
        return review_cap(city, HOMES, RULE_STADIUM_CAP, BURGH_KIND_STADIUM);
    case BURGH_ADVICE_WANT_SEAPORT:
        return review_cap(city, FACTORIES, RULE_SEAPORT_CAP, BURGH_KIND_SEAPORT);
    case BURGH_ADVICE_WANT_AIRPORT:
        return review_cap(city, SHOPS, RULE_AIRPORT_CAP, BURGH_KIND_AIRPORT);
    case BURGH_ADVICE_DARK_ZONES:
        return many_are_dark(city);
    case BURGH_ADVICE_POLLUTION:
        return mean_pollution(sums) > 60;
    case BURGH_ADVICE_CRIME:
        return mean_crime(sums) > 100;
    case BURGH_ADVICE_WANT_FIRE_STATION:
        return city->size_index > 60 && buildings[BURGH_KIND_FIRE_STATION] == 0;
    case BURGH_ADVICE_WANT_POLICE_STATION:
        return city->size_index > 60 && buildings[BURGH_KIND_POLICE_STATION] == 0;
    case BURGH_ADVICE_TAXES:
        return city->tax > 12;
    case BURGH_ADVICE_ROADS_UNDERFUNDED:
        return roads_are_neglected(city) && billed_roads(city, sums) > 30;
    case BURGH_ADVICE_FIRE_UNDERFUNDED:
        return city->size_index > 20 && city->effect[BURGH_SERVICE_FIRE] < 700;
    case BURGH_ADVICE_POLICE_UNDERFUNDED:
        return city->size_index > 20 && city->effect[BURGH_SERVICE_POLICE] < 700;
    default:
        return city->evaluation.severity[BURGH_PROBLEM_TRAFFIC] > 60;
    }
}

static void announce_milestone(burgh_city *city)
{
    int passed = class_steps_within(people(city));
    if (passed > city->milestones) {
        city->milestones = passed;
        burgh_raise(city, BURGH_EVENT_MILESTONE, -1, -1, burgh_class_steps[passed - 1]);
    }
}

void burgh_advise(burgh_city *city, const layer_sums *sums)
{
    if (burgh_census_is_due(city))
        announce_milestone(city);
    int matter = matter_due(city);
    if (matter != NO_ADVICE && look_into(city, (burgh_advice)matter, sums))
        burgh_raise(city, BURGH_EVENT_ADVICE, -1, -1, matter);
}
