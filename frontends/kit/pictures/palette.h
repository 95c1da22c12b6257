/* The palette of a picture. Indexed pixels compress several times faster than RGB, and smaller.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_PALETTE_H
#define BURGH_PICTURES_PALETTE_H

#include "pictures/painter.h"

enum {
    MOST_COLOURS = 255, /* a GIF keeps the last index for what has not changed */
    MATCH_BITS = 15,
    MATCH_SLOTS = 1 << MATCH_BITS,
};

typedef struct {
    uint32_t colours[MOST_COLOURS];
    int count;
    bool exact; /* it has every colour of the tiles */
    /* A hash table of the pixels met so far, with the nearest colour to each. */
    uint32_t matched[MATCH_SLOTS];
    uint8_t matches[MATCH_SLOTS];
    int match_count;
} picture_palette;

/* It suits whatever city the painter paints. The caller frees it; NULL if memory ran out. */
picture_palette *burgh_choose_palette(const picture_painter *painter);
/* The pixels must be opaque. */
void burgh_index_pixels(picture_palette *palette, const uint32_t *pixels, int count, uint8_t *indices);

#endif
