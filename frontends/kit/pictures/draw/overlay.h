/* Overlays: a tile gets a tint from its value, and each of its pixels a shade from its picture.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_OVERLAY_H
#define BURGH_PICTURES_OVERLAY_H

#include "pictures/draw/pixels.h"

/* Few enough tints and shades that a whole overlay fits one palette. */
enum {
    MUTED_TINT = 0, /* nothing to show; the steps of the ramp follow */
    OFF_MAP_TINT = BURGH_MAX_RAMP_STEPS + 1,
    TINT_COUNT,
    WATER_SHADE = 0, /* the others run from dark to light */
    MIDDLE_SHADE = 4,
    SHADE_COUNT = 8,
    MOST_OVERLAY_VALUES = 512,
};

typedef struct {
    burgh_layer layer;
    int least, most;
    uint8_t tint_of_value[MOST_OVERLAY_VALUES]; /* from `least` */
    bool is_road[BURGH_TILE_COUNT];
    uint32_t pixels[TINT_COUNT][SHADE_COUNT];
} map_overlay;

static inline bool is_overlay(int32_t layer)
{
    return layer > BURGH_LAYER_TILES && layer < BURGH_LAYER_COUNT;
}

void burgh_prepare_overlay(map_overlay *overlay, burgh_layer layer);
void burgh_shade_tile(int tile, const uint32_t *pixels, int count, uint8_t *shades);
/* The tints of `count` tiles of row `y`, from column `x`. All must be on the map. */
void burgh_tint_row(const map_overlay *overlay, const burgh_view *view, int x, int y, int count,
                    uint8_t *tints);

#endif
