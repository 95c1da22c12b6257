/* Gradient noise in integers, a row at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "map/terrain_sketch.h"

enum {
    ONE = 1024,        /* the distance between lattice points */
    SAMPLES_SHIFT = 3, /* log2 of the samples in that distance */
};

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

static int weigh(crossing noise, crossing weights)
{
    return noise.value * weights.value + noise.slope * weights.slope;
}

static burgh_point gradient_at(uint32_t key, int column, int row)
{
    /* Twelve even directions, none of them along an axis. */
    static const burgh_point quadrant[3] = {{989, 265}, {724, 724}, {265, 989}};
    uint32_t bits = roll_for(key, (uint32_t)row << 16 | (uint32_t)column);
    burgh_point gradient = quadrant[(bits >> 2) % 3];
    return (burgh_point){bits & 1 ? gradient.x : -gradient.x, bits & 2 ? gradient.y : -gradient.y};
}

static inline crossing cross_column(uint32_t key, int column, int row, int down)
{
    burgh_point above = gradient_at(key, column, row), below = gradient_at(key, column, row + 1);
    return (crossing){blend(above.y * down / ONE, below.y * (down - ONE) / ONE, ease(down)),
                      blend(above.x, below.x, ease(down))};
}

/* An octave needs few samples between lattice points, so a row starts coarse and is refined as it goes.
 * Returns log2 of the tiles between samples. */
static int spacing_for(int shift)
{
    return greater(shift - SAMPLES_SHIFT, 0);
}

/* The last sample lies at or beyond the map's last tile. */
static int sample_count(const terrain_sketch *sketch, int spacing)
{
    return ((sketch->width - 2) >> spacing) + 2;
}

static void double_samples(int32_t *values, int new_count)
{
    for (int i = new_count - 1; i > 0; i--)
        values[i] = (values[i >> 1] + values[(i + 1) >> 1]) / 2;
}

static void add_octave(terrain_sketch *sketch, uint32_t key, int shift, int strength, int y)
{
    /* Each octave's lattice is shifted, or all would be zero at the same points. */
    int period = 1 << shift, spacing = spacing_for(shift), samples = period >> spacing;
    int left = -((int)(key & (period - 1)) >> spacing);
    y += (int)(key >> 16 & (period - 1));
    int row = y >> shift, down = (y & (period - 1)) * ONE >> shift;

    /* How much each sample takes of the value and the slope at the columns west and east of it. */
    struct {
        crossing west, east;
    } weights[1 << SAMPLES_SHIFT];
    for (int i = 0; i < samples; i++) {
        int along = i * ONE / samples, east = strength * ease(along) / ONE, west = strength - east;
        weights[i].west = (crossing){west, west * along / ONE};
        weights[i].east = (crossing){east, east * (along - ONE) / ONE};
    }

    int32_t *values = sketch->row;
    crossing east = cross_column(key, 0, row, down);
    for (int column = 1, count = sample_count(sketch, spacing); left < count; column++, left += samples) {
        crossing west = east;
        east = cross_column(key, column, row, down);
        for (int i = greater(-left, 0); i < samples && left + i < count; i++)
            values[left + i] += (weigh(west, weights[i].west) + weigh(east, weights[i].east)) / ONE;
    }
}

void burgh_noise_row(terrain_sketch *sketch, const noise_field *noise, int y)
{
    memset(sketch->row, 0, (size_t)sketch->width * sizeof *sketch->row);
    int strength = NOISE_RANGE;
    for (int shift = noise->coarsest; shift >= noise->finest; shift--) {
        add_octave(sketch, roll_for(noise->key, (uint32_t)shift), shift, strength, y);
        if (spacing_for(shift) > 0)
            double_samples(sketch->row, sample_count(sketch, spacing_for(shift) - 1));
        strength = strength * noise->persistence / 100;
    }
}
