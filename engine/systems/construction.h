/* What growth and decline do to a zone's tiles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_CONSTRUCTION_H
#define BURGH_SYSTEMS_CONSTRUCTION_H

#include "core/dice.h"

/* All take the place of a centre. */

/* Whether fire, flood or radiation is on a building's land. */
bool burgh_has_hazard(const burgh_city *city, int x, int y, int side);
/* Draws the 3 x 3 building with this centre tile, unless a hazard prevents it. */
void burgh_rebuild_zone(burgh_city *city, int x, int y, int centre);

/* A house or a level up (`change` is 1) or down (-1). */
void burgh_resize_zone(burgh_city *city, int zone, int x, int y, int change, burgh_dice *dice);
/* A hospital or a church, if the district still needs one. */
void burgh_found_civic_building(burgh_city *city, int x, int y);

#endif
