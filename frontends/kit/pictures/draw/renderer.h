/* A renderer keeps the look of each tile on its surface, and paints only those whose look changes.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_RENDERER_H
#define BURGH_PICTURES_RENDERER_H

#include "pictures/draw/atlas.h"
#include "pictures/draw/overlay.h"

/* All that decides a tile's pixels: its number in the atlas, and above that its tint. */
typedef uint16_t tile_look;

enum {
    LOOK_TINT_SHIFT = 11,
    LOOK_TILE_MASK = (1 << LOOK_TINT_SHIFT) - 1,
    SHOWN_BITS = BURGH_ANIMATED | BURGH_TILE_MASK,
    STALE_LOOK = 0xFFFF, /* equals no real look */
    FARTHEST = 1 << 28,  /* pixels from the origin, so that no sum of places overflows */
};

struct burgh_renderer {
    tile_atlas atlas;
    tile_atlas icon_atlas; /* for tiles drawn at another scale than the viewport's */
    map_overlay overlay;

    /* The tile to draw for a cell, by its SHOWN_BITS, under these settings. */
    uint16_t shown[SHOWN_BITS + 1];
    uint32_t shown_frame, shown_flags;

    /* What was last drawn. */
    burgh_surface surface;
    burgh_viewport viewport;
    burgh_rect tiles; /* those that the surface shows, on the map or off it */
    tile_look *looks; /* of each of those */
    burgh_rect changed;

    /* Room for one row of tiles. It shares a block with `looks`. */
    uint32_t *line;
    tile_look *row_looks;
    uint8_t *row_tints;
    size_t block_bytes;
};

/* Each brings the renderer's surface up to date with its viewport. */
void burgh_paint_tiles(burgh_renderer *renderer, const burgh_view *view);
burgh_status burgh_paint_sprites(burgh_renderer *renderer, const burgh_view *view);

/* Blends an image over any surface. If that is the viewport's, the tiles beneath will be painted anew. */
void burgh_stamp(burgh_renderer *renderer, const burgh_surface *image, int opacity,
                 const burgh_surface *surface, int x, int y);

static inline bool is_sound_place(int scale, int x, int y)
{
    return scale >= 1 && scale <= BURGH_MAX_SCALE && lesser(x, y) >= -FARTHEST && greater(x, y) <= FARTHEST;
}

#endif
