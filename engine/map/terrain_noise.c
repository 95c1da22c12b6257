/* Gradient noise in integers, a row at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "map/terrain_sketch.h"

enum { ONE = 1024 }; /* the distance between lattice points */

static int ease(int fraction)
{
    return fraction * fraction / ONE * (3 * ONE - 2 * fraction) / ONE;
}

static int blend(int from, int to, int fraction)
{
    return from + (to - from) * fraction / ONE;
}

/* The noise where a row crosses a column of the lattice, and its rise from there to the next column. */
typedef struct {
    int value, slope;
} crossing;

static burgh_point gradient_at(uint32_t key, int column, int row)
{
    /* Twelve even directions, none of them along an axis. */
    static const burgh_point quadrant[3] = {{989, 265}, {724, 724}, {265, 989}};
    uint32_t bits = roll_for(key, (uint32_t)row << 16 | (uint32_t)column);
    burgh_point gradient = quadrant[(bits >> 2) % 3];
    return (burgh_point){bits & 1 ? gradient.x : -gradient.x, bits & 2 ? gradient.y : -gradient.y};
}

static crossing cross_column(uint32_t key, int column, int row, int down)
{
    burgh_point above = gradient_at(key, column, row), below = gradient_at(key, column, row + 1);
    return (crossing){blend(above.y * down / ONE, below.y * (down - ONE) / ONE, ease(down)),
                      blend(above.x, below.x, ease(down))};
}

static void add_octave(terrain_sketch *sketch, uint32_t key, int shift, int strength, int y)
{
    /* Each octave's lattice is shifted, or all would be zero at the same points. */
    int period = 1 << shift, left = -(int)(key & (period - 1));
    y += (int)(key >> 16 & (period - 1));
    int row = y >> shift, down = (y & (period - 1)) * ONE >> shift;
    int32_t *values = sketch->row;
    crossing east = cross_column(key, 0, row, down);
    for (int column = 1; left < sketch->width; column++, left += period) {
        crossing west = east;
        east = cross_column(key, column, row, down);
        for (int x = greater(left, 0), end = lesser(left + period, sketch->width); x < end; x++) {
            int along = (x - left) * ONE >> shift;
            int value = blend(west.value + west.slope * along / ONE,
                              east.value + east.slope * (along - ONE) / ONE, ease(along));
            values[x] += value * strength / ONE;
        }
    }
}

void burgh_noise_row(terrain_sketch *sketch, const noise_field *noise, int y)
{
    memset(sketch->row, 0, (size_t)sketch->width * sizeof *sketch->row);
    int strength = NOISE_RANGE;
    for (int shift = noise->coarsest; shift >= noise->finest; shift--) {
        add_octave(sketch, roll_for(noise->key, (uint32_t)shift), shift, strength, y);
        strength = strength * noise->persistence / 100;
    }
}
