/* The art at one scale. Each piece is scaled when it is first wanted, so zooming costs little.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_ATLAS_H
#define BURGH_PICTURES_ATLAS_H

#include "pictures/draw/pixels.h"

enum {
    OFF_MAP_TILE = BURGH_TILE_COUNT,
    ATLAS_TILES = BURGH_TILE_COUNT + 1,
    COPY_PIXELS = 4, /* rows are copied this many pixels at a time, and so may be overrun by one less */
    SPRITE_SLOTS = 256,
    MOST_EAGER_SCALE = 3, /* up to this all tiles are ready at once, as asking after each would cost more */
};

typedef struct {
    const burgh_art_sprite *art; /* NULL in a free slot */
    burgh_surface image;
} scaled_sprite;

/* Zero it and set `tileset` to begin. */
typedef struct {
    const burgh_tileset *tileset;
    int scale;
    uint32_t *pixels; /* tile after tile */
    uint8_t *shades;  /* how each of those pixels shows under an overlay */
    bool ready[ATLAS_TILES];
    scaled_sprite sprites[SPRITE_SLOTS];
} tile_atlas;

/* False if memory ran out. */
bool burgh_set_atlas_scale(tile_atlas *atlas, int scale);
void burgh_empty_atlas(tile_atlas *atlas);
burgh_surface burgh_atlas_tile(tile_atlas *atlas, int tile);
/* NULL if memory ran out. */
const burgh_surface *burgh_atlas_sprite(tile_atlas *atlas, const burgh_art_sprite *art);

#endif
