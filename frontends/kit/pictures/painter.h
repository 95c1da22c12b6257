/* Paints a whole picture, map and caption, a band of rows at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_PAINTER_H
#define BURGH_PICTURES_PAINTER_H

#include "burgh-kit/picture.h"
#include "game/common.h"
#include "pictures/draw/renderer.h"

typedef struct {
    burgh_picture picture; /* with its defaults filled in */
    burgh_rect map;        /* where the map lies in the picture; any caption is below it */
    int width, height;
    burgh_renderer *renderer;
    burgh_surface band;
} picture_painter;

/* Stop the painter afterwards, whether or not this succeeds. */
bool burgh_start_painter(picture_painter *painter, const burgh_picture *picture, int map_width,
                         int map_height, burgh_error *error);
void burgh_stop_painter(picture_painter *painter);
/* Ask for the rows in order, from 0. Each is valid until the next call; NULL if memory ran out. */
const uint32_t *burgh_paint_row(picture_painter *painter, const burgh_snapshot *snapshot, int y);

static inline bool lack_memory(burgh_error *error)
{
    return fail_with_status(error, NULL, BURGH_NO_MEMORY);
}

#endif
