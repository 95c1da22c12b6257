/* A sketch of new terrain, a byte a tile, and what draws on it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_TERRAIN_SKETCH_H
#define BURGH_MAP_TERRAIN_SKETCH_H

#include "core/dice.h"

/* What a tile of a sketch has. A channel is water too. */
enum { SKETCH_WATER = 1, SKETCH_CHANNEL = 2, SKETCH_WOODS = 4 };

enum { SKETCH_MARGIN = 2 }; /* tiles round each plane that may be read and written */

typedef struct {
    int width, height, stride;
    uint8_t *marks;
    uint8_t *scratch; /* a second plane, for heights and the like */
    int32_t *row;     /* scratch for one row of noise */
    burgh_dice dice;
} terrain_sketch;

static inline int short_side(const terrain_sketch *sketch)
{
    return lesser(sketch->width, sketch->height);
}

static inline bool in_sketch(const terrain_sketch *sketch, int x, int y)
{
    return x >= 0 && x < sketch->width && y >= 0 && y < sketch->height;
}

/* Smooth noise: octaves with features 2^coarsest down to 2^finest tiles across, each `persistence`
 * per cent as strong as the last. `finest` is at most 3. */
typedef struct {
    uint32_t key;
    int coarsest, finest, persistence;
} noise_field;

enum { NOISE_RANGE = 4096 }; /* the first octave stays within this of 0, and mostly within a third of it */

/* Fills sketch->row. */
void burgh_noise_row(terrain_sketch *sketch, const noise_field *noise, int y);

/* Rivers from edge to edge, each with a channel down its middle and side streams. */
void burgh_sketch_rivers(terrain_sketch *sketch);

#endif
