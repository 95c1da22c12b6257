/* Terrain for new cities.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_TERRAIN_H
#define BURGH_MAP_TERRAIN_H

#include "core/city.h"

/* Fills a map of bare ground. Fails with NO_MEMORY. */
burgh_status burgh_generate_terrain(burgh_city *city, burgh_terrain terrain, uint64_t map_seed);

#endif
