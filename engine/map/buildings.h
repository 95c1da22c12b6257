/* Each sector's lists of buildings, and what the map says about one building.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_BUILDINGS_H
#define BURGH_MAP_BUILDINGS_H

#include "core/city.h"

/* Finds the centre of the standing building that a tile is a part of. False for any other tile, such as
 * the remains of a building or a road built through one. */
bool burgh_find_centre(const burgh_city *city, int x, int y, burgh_point *centre);

/* The first road or rail round the 3 x 3 tiles about a centre. */
bool burgh_find_access(const burgh_city *city, int x, int y, burgh_point *access);

/* For the tile-write path, once the map holds the new cell. */
void burgh_centre_changed(burgh_city *city, int x, int y, unsigned before, unsigned after);
void burgh_houses_changed(burgh_city *city, int x, int y);
void burgh_access_changed(burgh_city *city, int x, int y);

#endif
