/* A whole map in a small picture, for the minimap and previews.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_UI_THUMBNAIL_H
#define PLAY_UI_THUMBNAIL_H

#include "ui/canvas.h"

/* It starts as all zeros. */
typedef struct {
    burgh_renderer *renderer;
    burgh_surface image;
    int layer, next_row;
} thumbnail;

/* The largest box of the map's shape in the middle of `room`. */
box fit_map(const burgh_view *view, box room);
/* Paints the map over `area`, after redrawing this share of its rows in turn, or all if its size is new. */
void paint_thumbnail(canvas *paper, box area, thumbnail *small, const burgh_snapshot *snapshot, int layer,
                     float share);
void release_thumbnail(thumbnail *small);

#endif
