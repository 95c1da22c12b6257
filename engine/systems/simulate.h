/* The dispatcher.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_SIMULATE_H
#define BURGH_SYSTEMS_SIMULATE_H

#include "core/city.h"

/* NULL past the sixteenth. */
const char *burgh_phase_name(int32_t phase);

/* Runs a system whole, outside the calendar. No phase may be half done. */
void burgh_run_system(burgh_city *city, bool (*system)(burgh_city *city));

#endif
