/* Tax, the services' bills, and what the share paid does for each service.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/economy/parts.h"

enum { CYCLES_A_YEAR = BURGH_PHASES_A_YEAR / BURGH_PHASES_A_CYCLE };

/* In tenths, by level. */
static const int8_t tax_yield[LEVEL_COUNT] = {14, 12, 8};
static const int8_t road_upkeep[LEVEL_COUNT] = {7, 9, 12};

bool burgh_year_is_ending(const burgh_city *city)
{
    return classic_time(city) % CYCLES_A_YEAR == 0;
}

void burgh_set_funding(burgh_city *city, burgh_service service, int percent)
{
    city->funding[service] = percent;
    city->effect[service] = percent * (FULL_EFFECT / 100);
}

static int64_t owed(const burgh_city *city, const burgh_accounts *accounts, int service)
{
    return accounts->requested[service] * city->funding[service] / 100;
}

/* A town of nobody has no income and no bills. Services are paid in their order while the money lasts. */
static burgh_accounts draw_up_accounts(const burgh_city *city, const layer_sums *sums, int64_t size_index)
{
    burgh_accounts accounts = {0};
    if (size_index == 0)
        return accounts;

    const int32_t *rules = city->rules, *buildings = city->census.buildings;
    int64_t tax_base = size_index * mean_land_value(sums) / 120;
    int64_t routes = billed_roads(city, sums) + 2 * (int64_t)city->census.rails;
    int64_t station = rules[RULE_STATION_UPKEEP];
    accounts.income = tax_base * city->tax * tax_yield[city->level] * rules[RULE_TAX_YIELD] / 1000;
    accounts.requested[BURGH_SERVICE_ROADS] =
        routes * road_upkeep[city->level] * rules[RULE_ROAD_UPKEEP] / 1000;
    accounts.requested[BURGH_SERVICE_FIRE] = station * buildings[BURGH_KIND_FIRE_STATION];
    accounts.requested[BURGH_SERVICE_POLICE] = station * buildings[BURGH_KIND_POLICE_STATION];

    int64_t left = city->unlimited_funds ? INT64_MAX : city->funds + accounts.income;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++) {
        accounts.paid[service] = lesser64(left, owed(city, &accounts, service));
        left -= accounts.paid[service];
    }
    return accounts;
}

void burgh_fill_budget(const burgh_city *city, const layer_sums *sums, burgh_budget *budget)
{
    budget->last_year = city->accounts;
    budget->forecast = draw_up_accounts(city, sums, present_size_index(city));
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++) {
        budget->funding[service] = city->funding[service];
        budget->effect[service] = city->effect[service];
    }
}

static void settle_accounts(burgh_city *city, const layer_sums *sums)
{
    const burgh_accounts accounts = draw_up_accounts(city, sums, city->size_index);
    int64_t before = city->funds, balance = accounts.income, unpaid = 0;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++) {
        int64_t paid = accounts.paid[service], requested = accounts.requested[service];
        balance -= paid;
        unpaid += owed(city, &accounts, service) - paid;
        city->effect[service] = requested ? (int32_t)(paid * FULL_EFFECT / requested) : FULL_EFFECT;
    }
    city->accounts = accounts;
    if (!city->unlimited_funds)
        city->funds = lesser64(before + balance, BURGH_MAX_FUNDS);
    burgh_raise(city, BURGH_EVENT_TAX_DAY, -1, -1, city->funds - before);
    if (unpaid > 0)
        burgh_raise(city, BURGH_EVENT_BUDGET_SHORTFALL, -1, -1, unpaid);
}

void burgh_end_year(burgh_city *city, const layer_sums *sums)
{
    settle_accounts(city, sums);
    empty_undo_stack(&city->undo); /* or a building could earn a year's tax and then be refunded */
    burgh_evaluate(city, sums);
}
