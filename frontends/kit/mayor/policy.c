/* How much to keep in hand, how much to tax, and how much of each kind to zone.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    NEUTRAL_TAX = 7,    /* on easy; each level takes one off */
    CREDIT = 1000,      /* for one zone */
    BLOCK_LOTS = 12,    /* as many as most blocks have */
    FIRST_LOTS = 6,     /* of a kind, in a new town */
    FIRST_HOMES = 4,    /* zones, that need no demand */
    SETTLED = 3000,     /* people; until then a frugal town zones all that it can pay for */
    SMALL_STAKE = 5000, /* people, for whom nothing is kept in reserve */
    PETTY_CASH = 60,
    LEAN_YEARS = 8,
    SELF_SUPPORTING = 10000, /* people, with whom a town should pay its way */
    MOOD_TURNS = 4,          /* over which demand is smoothed */
    CHEER = 500,             /* the three moods together, above which tax is raised */
    GLOOM = -1000,           /* and below which it is cut */
    MOOD_SCALE = 4000,       /* the mood that would make any amount of a kind too little */
    JOBS_DOUBT = 300,        /* shops and factories swing about zero even when there are enough */
    NEW_TOWN_ZONES = 30,     /* that an empty town counts as, for credit */
    URGE_A_CREDIT = 120,
};

/* Enough for a new plant, once there is a town to lose; and a city that loses money lives on its savings. */
void burgh_set_reserve(burgh_mayor *mayor)
{
    int64_t plant = price_of(mayor, BURGH_KIND_COAL),
            stake = mayor->now.population > SMALL_STAKE ? (mayor->now.population - SMALL_STAKE) / 12 : 0;
    mayor->reserve = PETTY_CASH + (mayor->now.disasters ? (stake < plant ? stake : plant) : 0);
    if (mayor->surplus < 0 && mayor->now.population > SELF_SUPPORTING && !mayor->now.unlimited_funds)
        mayor->reserve -= LEAN_YEARS * mayor->surplus;
    if (is_blacked_out(mayor))
        mayor->reserve = plant;
}

static bool is_going_broke(const burgh_mayor *mayor)
{
    return mayor->surplus < 0 && spendable(mayor) < 0;
}

/* Two points above neutral on easy, and one on the other levels, is the most that leaves industry a market,
 * and so lets the city grow. */
static int choose_tax(const burgh_mayor *mayor)
{
    const burgh_statistics *now = &mayor->now;
    int neutral = NEUTRAL_TAX - (int)now->level, tax = (int)now->tax;
    int64_t ample = (int64_t)WEALTH * mayor->founded_count + 3 * (mayor->surplus > 0 ? mayor->surplus : 0);
    int most = spendable(mayor) > ample ? neutral : neutral + (now->level == BURGH_LEVEL_EASY ? 2 : 1);
    int64_t mood = mayor->mood[HOMES] + mayor->mood[SHOPS] + mayor->mood[FACTORIES];
    if (now->population == 0)
        return neutral;
    if (is_blacked_out(mayor)) /* dark zones empty whatever the tax */
        return BURGH_MAX_TAX;
    if (is_going_broke(mayor))
        return most;
    return clamp(tax + (mood > CHEER) - (mood < GLOOM), neutral - 1, most);
}

void burgh_set_budget(burgh_mayor *mayor, const burgh_budget *budget)
{
    int tax = choose_tax(mayor);
    if (tax != mayor->now.tax)
        burgh_order_setting(mayor, BURGH_COMMAND_TAX, 0, tax);

    /* Cuts fall on the police first, then on the fire service, and on the roads only while they do not decay.
     * A fifth of the income is kept for repairs. */
    static const int least[BURGH_SERVICE_COUNT] = {[BURGH_SERVICE_ROADS] = 95, [BURGH_SERVICE_FIRE] = 20};
    int64_t left = budget->forecast.income * 4 / 5;
    bool must_cut = spendable(mayor) < 0 && mayor->surplus < budget->forecast.income / 5;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++) {
        int64_t bill = budget->forecast.requested[service];
        int percent = must_cut && bill > 0 && left < bill ? (int)(left > 0 ? 10 * left / bill : 0) * 10 : 100;
        percent = greater(percent, least[service]);
        /* Even faint cover tames a fire. */
        if (is_frugal(mayor) && service == BURGH_SERVICE_FIRE && bill > 0)
            percent = clamp((int)(budget->forecast.income / bill) * 10, 10, 100);
        left -= bill * percent / 100;
        if (percent != budget->funding[service])
            burgh_order_setting(mayor, BURGH_COMMAND_FUNDING, service, percent);
    }
}

/* The people that a kind of zone will hold once its young zones have grown, taking half of the
 * room that is left for granted. */
static int64_t expected_people(const burgh_mayor *mayor, int kind)
{
    static const int64_t grown[BURGH_ZONE_KINDS] = {560, 560, 600};
    const int64_t people[] = {mayor->now.residential, mayor->now.commercial, mayor->now.industrial};
    return (people[kind] + mayor->standing[zone_kind(kind)] * grown[kind]) / 2;
}

/* The kind that lags farthest behind its share of a balanced city, counting demand; or -1 if none is due. */
static int choose_kind(const burgh_mayor *mayor, const bool *is_ruled_out)
{
    static const int shares[BURGH_ZONE_KINDS] = {55, 23, 22};
    static const int order[BURGH_ZONE_KINDS] = {FACTORIES, HOMES, SHOPS};
    bool is_settling = is_frugal(mayor) && mayor->now.population < SETTLED;
    int best = -1;
    int64_t least = INT64_MAX;
    for (int place = 0; place < BURGH_ZONE_KINDS; place++) {
        int kind = order[place];
        int64_t plenty = expected_people(mayor, kind) * (MOOD_SCALE - mayor->mood[kind]) / shares[kind];
        if (!is_ruled_out[kind] && (is_settling || mayor->zoning_credit[kind] > 0) && plenty < least) {
            least = plenty;
            best = kind;
        }
    }
    return best;
}

/* Demand earns the right to zone, in proportion to what there is. */
static void earn_credit(burgh_mayor *mayor)
{
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++) {
        int64_t zones = mayor->now.buildings[zone_kind(kind)], *credit = &mayor->zoning_credit[kind];
        mayor->mood[kind] += (int)(mayor->now.demand[kind] - mayor->mood[kind]) / MOOD_TURNS;
        int64_t urge = mayor->mood[kind] - (kind == HOMES ? 0 : JOBS_DOUBT);
        int64_t most = CREDIT * (BLOCK_LOTS + zones / 8);
        if (urge > 0)
            *credit += (zones + NEW_TOWN_ZONES * mayor->founded_count) * urge / URGE_A_CREDIT;
        if (zones < (kind == HOMES ? FIRST_HOMES : 1) && *credit <= 0)
            *credit = 1;
        *credit = *credit < most ? *credit : most;
    }
}

static int zone(burgh_mayor *mayor, mayor_town *town, int kind)
{
    if (is_frugal(mayor))
        return burgh_develop_lot(mayor, town, zone_kind(kind));
    return burgh_develop_block(mayor, town, kind,
                               town->standing[zone_kind(kind)] > 0 ? 2 * BLOCK_LOTS : FIRST_LOTS);
}

/* A block a month in each town at most, taking the towns in turn. */
void burgh_meet_demand(burgh_mayor *mayor)
{
    earn_credit(mayor);
    for (int visit = 0; visit < mayor->founded_count && spendable(mayor) > 0; visit++) {
        mayor_town *town = &mayor->towns[mayor->next_town % mayor->founded_count];
        int kind = choose_kind(mayor, town->has_no_room);
        if (kind >= 0) {
            uint32_t commands = mayor->commands;
            int zoned = burgh_supply_power(mayor, town) ? zone(mayor, town, kind) : 0;
            mayor->zoning_credit[kind] -= zoned * CREDIT;
            if (commands == mayor->commands && !town->has_no_room[kind] && spendable(mayor) < WEALTH / 2)
                return; /* it is saving up */
        }
        mayor->next_town = (mayor->next_town + 1) % mayor->founded_count;
    }
}
