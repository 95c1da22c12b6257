/* Draws snapshots into a caller's pixels. It needs no files and no library but libc and libm.
 * SPDX-License-Identifier: GPL-3.0-or-later
 *
 *     burgh_renderer *renderer;
 *     burgh_create_renderer(NULL, &renderer);
 *     burgh_surface screen = {pixels, 1920, 1080, 1920};
 *     burgh_viewport viewport = {.size = sizeof viewport, .scale = 16};
 *     burgh_draw(renderer, snapshot, &viewport, &screen, NULL);
 *
 * Threads. A renderer belongs to one thread at a time. A tile set may be shared by any number. */
#ifndef BURGH_KIT_RENDER_H
#define BURGH_KIT_RENDER_H

#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

enum {
    BURGH_MAX_SCALE = 64,            /* pixels along a tile's side; the least is 1 */
    BURGH_MAX_SURFACE_SIDE = 262144, /* pixels */
};

typedef struct {
    int32_t x, y, width, height;
} burgh_rect;

/* The caller's pixels. Each is the bytes red, green, blue, alpha in memory order: SDL_PIXELFORMAT_RGBA32,
 * or a canvas's ImageData. */
typedef struct {
    uint32_t *pixels;
    int32_t width, height;
    int32_t stride; /* pixels from one row to the next */
} burgh_surface;

/* ---- Tile sets ---- */

/* Wherever a tile set is asked for, NULL is the built-in one. */
typedef struct burgh_tileset burgh_tileset;

/* Copies a sheet of 960 to 1024 square tiles in tile-number order, in any number of columns. Tiles that it
 * lacks get a placeholder. The caller owns `*tileset`. Fails with UNKNOWN_FORMAT or NO_MEMORY. */
burgh_status burgh_create_tileset(const burgh_surface *sheet, burgh_tileset **tileset);
/* `tileset` may be NULL. */
void burgh_destroy_tileset(burgh_tileset *tileset);

/* ---- Viewports ---- */

/* Holds the art at the scale last used, and remembers what it last drew. Keep one for each surface. */
typedef struct burgh_renderer burgh_renderer;

/* The tile set must outlive the renderer, which the caller owns. Fails with NO_MEMORY. */
burgh_status burgh_create_renderer(const burgh_tileset *tileset, burgh_renderer **renderer);
/* `renderer` may be NULL. */
void burgh_destroy_renderer(burgh_renderer *renderer);

enum {
    BURGH_DRAW_NO_AGENTS = 1,
    BURGH_DRAW_NO_POWER_MARKS = 2, /* leave them out; set it half the time to make them blink */
    BURGH_DRAW_EMPTY_ROADS = 4,    /* without the cars that are part of their tiles */
    BURGH_DRAW_EVERYTHING = 8,     /* the surface no longer holds what this renderer last drew */
};

/* A street car to draw. */
typedef struct {
    float x, y;      /* its middle, in sixteenths of a tile */
    uint8_t heading; /* 0..3, clockwise from north */
    uint8_t colour;  /* any number */
} burgh_car_sprite;

/* Zero is the default for all but `size` and `scale`. */
typedef struct {
    uint32_t size;  /* sizeof */
    int32_t scale;  /* pixels along a tile's side */
    int32_t x, y;   /* the map's pixel, at this scale, at the surface's top left; it may be off the map */
    int32_t layer;  /* burgh_layer: any but TILES is an overlay on a muted map */
    uint32_t flags; /* BURGH_DRAW_ */
    uint32_t frame; /* of the tiles' animation; about eight a second look right */
    float fraction; /* 0..1: how far agents have come towards the next phase */
    uint32_t car_count;
    const burgh_car_sprite *cars; /* may be NULL if there are none */
} burgh_viewport;

/* Fills the surface with opaque pixels. If the surface, scale, place and layer are those of the last call,
 * it touches only tiles that look different now or lie under a sprite. Any snapshot may follow any other.
 * `changed`, which may be NULL, receives a box round all that was touched.
 * Fails with BAD_ARGUMENT or NO_MEMORY. */
burgh_status burgh_draw(burgh_renderer *renderer, const burgh_snapshot *snapshot,
                        const burgh_viewport *viewport, const burgh_surface *surface, burgh_rect *changed);

/* These two blend over a surface, with their top left at pixel x,y, for previews and icons. `opacity` is
 * 0..255. What they draw over a viewport, its renderer's next burgh_draw takes away again.
 * They fail with BAD_ARGUMENT or NO_MEMORY. */

/* One cell, such as a burgh_edit's. */
burgh_status burgh_draw_tile(burgh_renderer *renderer, uint16_t cell, int32_t scale, int32_t opacity,
                             const burgh_surface *surface, int32_t x, int32_t y);
/* A typical sight of a kind, burgh_kind_side tiles along each side: a whole building, or one tile. */
burgh_status burgh_draw_kind(burgh_renderer *renderer, burgh_kind kind, int32_t scale, int32_t opacity,
                             const burgh_surface *surface, int32_t x, int32_t y);

/* ---- Legends ---- */

enum { BURGH_MAX_RAMP_STEPS = 24 };

/* How to read an overlay. Its text is static. */
typedef struct {
    const char *title;      /* "Land value" */
    const char *low, *high; /* words for the two ends */
    int32_t least, most;    /* the layer's values there; those beyond take the end's colour */
    int32_t steps;
    uint32_t colours[BURGH_MAX_RAMP_STEPS]; /* pixels, for equal shares of the range, lowest first */
} burgh_legend;

/* Fails with BAD_ARGUMENT for a layer that is no overlay. */
burgh_status burgh_get_legend(burgh_layer layer, burgh_legend *legend);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
