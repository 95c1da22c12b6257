/* What the tests of pictures share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_IMAGES_H
#define BURGH_TESTS_IMAGES_H

#include <stdlib.h>
#include <string.h>

#include "burgh-kit.h"
#include "pictures/draw/pixels.h"
#include "support/testing.h"

/* The caller frees the pixels of each surface that these return. */
burgh_surface new_surface(int width, int height);
/* By a new renderer. */
burgh_surface draw_afresh(const burgh_snapshot *snapshot, const burgh_tileset *tileset,
                          burgh_viewport viewport, int width, int height);
burgh_surface draw_map(const burgh_snapshot *snapshot, const burgh_tileset *tileset, int scale, int layer);
burgh_surface decode_png(const void *bytes, size_t size);
/* Encodes and decodes. */
burgh_surface png_of(const burgh_snapshot *snapshot, burgh_picture picture);

burgh_snapshot *snapshot_of(const burgh_city *city);
/* A grown town of 70 x 53 tiles, with a monster in it and a zone that has no power. */
burgh_city *lively_city(void);
/* Its snapshot. */
burgh_snapshot *lively_snapshot(void);

/* A path in a temporary folder, valid until the next call. Remove the file; the folder goes at exit. */
const char *scratch_path(const char *name);

uint32_t pixel_at(const burgh_surface *surface, int x, int y);
/* The largest difference in any channel. */
int distance_between(uint32_t a, uint32_t b);
/* The pixels of an area of `a` that differ from those at the same places in `b`. */
int count_differences(const burgh_surface *a, const burgh_surface *b, burgh_rect area);
int count_pixels(const burgh_surface *surface, burgh_rect area, uint32_t pixel);
void assert_same_image(const burgh_surface *a, const burgh_surface *b);
void assert_contains(const char *text, const char *part);

#endif
