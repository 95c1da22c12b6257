/* Starting disasters, by chance or by order.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_DISASTERS_H
#define BURGH_SYSTEMS_DISASTERS_H

#include "core/city.h"

/* Once a cycle, in the last phase: the flood timers, random disasters and random meltdowns. */
void burgh_roll_disasters(burgh_city *city);

/* OK, or NO_TARGET exactly when burgh_start_disaster would find nothing to strike. `at` is a tile on the
 * map, or NULL to leave the place to chance. */
burgh_status burgh_plan_disaster(const burgh_city *city, burgh_disaster disaster, const burgh_point *at);
void burgh_start_disaster(burgh_city *city, burgh_disaster disaster, const burgh_point *at);

#endif
