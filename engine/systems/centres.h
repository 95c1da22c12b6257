/* City centres, and how far a place is from the nearest.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_CENTRES_H
#define BURGH_SYSTEMS_CENTRES_H

#include "core/city.h"

enum { FARTHEST = 32 }; /* cells: any greater distance counts as this */

/* In cells. Districts are too large for more to be in reach of one chunk. */
typedef struct {
    int count;
    burgh_point cells[16];
} nearby_centres;

/* At least those that matter to the chunk that holds a tile. */
void burgh_find_centres(const burgh_city *city, int x, int y, nearby_centres *centres);

/* From a tile, in cells along both axes together. */
static inline int centre_distance(const nearby_centres *centres, int x, int y)
{
    int distance = FARTHEST;
    for (int i = 0; i < centres->count; i++)
        distance =
            lesser(distance, magnitude(x / 2 - centres->cells[i].x) + magnitude(y / 2 - centres->cells[i].y));
    return distance;
}

/* Moves each district's centre to the mean place of its buildings. */
void burgh_move_centres(burgh_city *city);

#endif
