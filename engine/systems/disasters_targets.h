/* Where disasters strike. Nothing here changes the city, so a plan and a start agree.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_DISASTERS_TARGETS_H
#define BURGH_SYSTEMS_DISASTERS_TARGETS_H

#include "core/dice.h"

typedef struct {
    burgh_disaster disaster;
    burgh_point at; /* a tile, whose district is the disaster's reach */
    bool is_placed; /* by an order, and not by chance */
} disaster_target;

/* These fill in `target->at` for `target->disaster`, and return false if it finds nothing to strike. */
bool burgh_aim_random_disaster(const burgh_city *city, int district, burgh_dice *dice,
                               disaster_target *target);
bool burgh_aim_ordered_disaster(const burgh_city *city, const burgh_point *at, burgh_dice *dice,
                                disaster_target *target);

typedef struct {
    int mean;         /* over polluted cells */
    burgh_point peak; /* a tile; the district's middle if the air is clean */
} pollution_survey;

pollution_survey burgh_survey_pollution(const burgh_city *city, int district, burgh_dice *dice);

static inline burgh_point random_tile(burgh_area area, burgh_dice *dice)
{
    int x = draw_between(dice, area.left, area.right - 1);
    return (burgh_point){x, draw_between(dice, area.top, area.bottom - 1)};
}

/* The centre of a sector's `index`th building, if that is a nuclear plant. */
static inline bool find_reactor(const burgh_city *city, const burgh_sector *sector, int index,
                                burgh_point *centre)
{
    uint32_t place = sector->buildings.place[index];
    *centre = (burgh_point){place_x(place), place_y(place)};
    return tile_of(tile_at(city, centre->x, centre->y)) == TILE_NUCLEAR;
}

#endif
