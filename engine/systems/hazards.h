/* Fire, flood, radiation and blasts once they are on the map, and the damage that they share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_HAZARDS_H
#define BURGH_SYSTEMS_HAZARDS_H

#include "core/dice.h"

/* For a centre that is about to be overwritten: lets the bulldozer at the remains, and raises the event. */
void burgh_wreck_building(burgh_city *city, int x, int y);

static inline unsigned random_rubble(burgh_dice *dice)
{
    return (unsigned)(TILE_RUBBLE + draw_below(dice, 4)) | BURGH_BULLDOZABLE;
}

/* Any of the eight frames: the first pollutes most, and a fire keeps the one that it is lit with. */
static inline unsigned random_fire(burgh_dice *dice)
{
    return (unsigned)(TILE_FIRE + draw_below(dice, 8)) | BURGH_ANIMATED;
}

#endif
