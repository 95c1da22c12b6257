/* The pictures of the tiles, at the size that they were drawn.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_TILESET_H
#define BURGH_PICTURES_TILESET_H

#include "pictures/draw/pixels.h"

/* Fills a square surface with one tile's picture. */
void burgh_scale_tile(const burgh_tileset *tileset, int tile, const burgh_surface *to);

#endif
