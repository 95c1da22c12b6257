/* The monthly census: the histories, and each district's need of hospitals and churches.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/economy/parts.h"

#include <string.h>

enum {
    CYCLES_A_MONTH = BURGH_PHASES_A_MONTH / BURGH_PHASES_A_CYCLE,
    RESIDENTS_A_HOSPITAL = 256, /* census units; and a church */
};

bool burgh_census_is_due(const burgh_city *city)
{
    return classic_time(city) % CYCLES_A_MONTH == 0;
}

int burgh_count_settled_districts(const burgh_city *city)
{
    int count = 0;
    for (int district = 0; district < city->district_count; district++)
        count += city->district_censuses[district].buildings > 0;
    return greater(count, 1);
}

/* One move shifts all the series: the oldest entry of each lands where the next one's newest then goes. */
static void record(int32_t (*half)[BURGH_SERIES_COUNT][BURGH_HISTORY_LENGTH], const int32_t *entries)
{
    memmove((char *)half + sizeof(int32_t), half, sizeof *half - sizeof(int32_t));
    for (int series = 0; series < BURGH_SERIES_COUNT; series++)
        (*half)[series][0] = entries[series];
}

/* As if every service had been paid in full. */
static int32_t money_entry(const burgh_accounts *accounts)
{
    int64_t cash_flow = accounts->income;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++)
        cash_flow -= accounts->requested[service];
    return (int32_t)clamp64(BALANCED_BOOKS + cash_flow / 20, 0, UINT8_MAX);
}

static void assess_civic_needs(burgh_city *city)
{
    for (int district = 0; district < city->district_count; district++) {
        const district_census *census = &city->district_censuses[district];
        int wanted = census->residents / RESIDENTS_A_HOSPITAL;
        city->districts[district].hospital_need = clamp(wanted - census->hospitals, -1, 1);
        city->districts[district].church_need = clamp(wanted - census->churches, -1, 1);
    }
}

void burgh_take_census(burgh_city *city, const layer_sums *sums)
{
    city->smoothed_crime += (mean_crime(sums) - city->smoothed_crime) / 4;
    city->smoothed_pollution += (mean_pollution(sums) - city->smoothed_pollution) / 4;
    const int32_t entries[BURGH_SERIES_COUNT] = {
        [BURGH_SERIES_RESIDENTIAL] = city->census.population[HOMES] / 8,
        [BURGH_SERIES_COMMERCIAL] = city->census.population[SHOPS],
        [BURGH_SERIES_INDUSTRIAL] = city->census.population[FACTORIES],
        [BURGH_SERIES_CRIME] = city->smoothed_crime,
        [BURGH_SERIES_POLLUTION] = city->smoothed_pollution,
        [BURGH_SERIES_MONEY] = money_entry(&city->accounts),
    };
    record(&city->history.monthly, entries);
    if (burgh_year_is_ending(city))
        record(&city->history.yearly, entries);
    assess_civic_needs(city);
}
