/* The strip under a picture: what it shows, and the legend of an overlay.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_CAPTION_H
#define BURGH_PICTURES_CAPTION_H

#include "burgh-kit/text.h"
#include "pictures/draw/pixels.h"

enum { LEAST_CAPTION_WIDTH = 120 }; /* pixels */

/* Always even, as video encoders want. */
int burgh_caption_height(int width);
/* Across a black surface, from row `top`, which may lie outside it. */
void burgh_draw_caption(const burgh_view *view, burgh_layer layer, const burgh_surface *surface, int top);
/* "March 1923". Returns `text`. */
char *burgh_spell_month(uint64_t step, char text[BURGH_WORD_BYTES]);
/* Its name, or words to use if it has none. */
const char *burgh_title_of(const char *city_name);

#endif
