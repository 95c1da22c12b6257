/* The slow twin of the derived data.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_VALIDATE_H
#define BURGH_CORE_VALIDATE_H

#include "core/city.h"

/* Works out plainly all that the tile-write path keeps, and names the first part that the city holds
 * otherwise; NULL if all agree. A build configured with --enable-validation calls it after every phase.
 * What the phases keep (worth, cover, density, grids) is checked in tests/systems. */
const char *burgh_find_stale_data(const burgh_city *city);

#endif
