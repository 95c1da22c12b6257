/* Each sector's lists of buildings, and what the map says about one building.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_BUILDINGS_H
#define BURGH_MAP_BUILDINGS_H

#include "core/city.h"
#include "map/kinds.h"

/* Finds the centre of the standing building that a tile is a part of. False for any other tile, such as
 * the remains of a building or a road built through one. */
bool burgh_find_centre(const burgh_city *city, int x, int y, burgh_point *centre);

/* The first road or rail round the 3 x 3 tiles about a centre. */
bool burgh_find_access(const burgh_city *city, int x, int y, burgh_point *access);

/* What a centre at x,y adds to population density before it spreads. */
int burgh_density_seed(const burgh_city *city, int x, int y);

/* Adds what a sector has held back to the city's census, and stops holding. */
void burgh_release_census(burgh_city *city, burgh_sector *sector);

/* For the tile-write path, once the map holds the new cell. */
void burgh_centre_changed(burgh_city *city, int x, int y, unsigned before, unsigned after);
void burgh_centre_switched(burgh_city *city, int x, int y);
void burgh_houses_changed(burgh_city *city, int x, int y);
void burgh_access_changed(burgh_city *city, int x, int y);
void burgh_chimney_changed(burgh_city *city, int x, int y);
void burgh_maintained_tile_changed(burgh_city *city, int x, int y);

#endif
