/* The city-wide systems: demand, census, money, opinion and advice.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_ECONOMY_ECONOMY_H
#define BURGH_SYSTEMS_ECONOMY_ECONOMY_H

#include "core/city.h"

/* Summing the layers is the costly part of these systems, so the dispatcher asks first whether one is due,
 * and only then gathers the sums. */

/* Phase 0, when its period is due, after city->age has risen. */
void burgh_update_demand(burgh_city *city);

/* Phase 8: the histories, and each district's need of hospitals and churches. */
bool burgh_census_is_due(const burgh_city *city);
void burgh_take_census(burgh_city *city, const layer_sums *sums);

/* Phase 9: tax, the budget and the evaluation. */
bool burgh_year_is_ending(const burgh_city *city);
void burgh_end_year(burgh_city *city, const layer_sums *sums);

/* Phase 10: advice, caps on demand and milestones. `sums` is read only if it is needed. */
bool burgh_advice_needs_sums(const burgh_city *city);
void burgh_advise(burgh_city *city, const layer_sums *sums);

/* For a city that has just been allocated: funds, tax, funding, history and evaluation as at a new start. */
void burgh_start_economy(burgh_city *city);
/* Last in burgh_settle: the figures that follow from an imported map. */
void burgh_settle_economy(burgh_city *city, const layer_sums *sums);
/* For a restored state: whether every figure that these systems read is within safe bounds. */
bool burgh_economy_is_sound(const burgh_city *city);

#endif
