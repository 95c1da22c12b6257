/* Paints shapes, text and icons into pixels of the kit's format, measured in points.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_UI_CANVAS_H
#define PLAY_UI_CANVAS_H

#include <SDL.h>

#include "common.h"
#include "ui/box.h"
#include "ui/icons.h"
#include "ui/theme.h"

typedef struct font_case font_case;

typedef struct {
    burgh_surface surface; /* the canvas owns its pixels */
    float zoom;            /* pixels a point */
    box bounds;
    bool is_covered; /* nothing is painted, for a frame that nobody will see */
    font_case *fonts;
    SDL_Surface *icons[ICON_COUNT]; /* masks, each at the size last drawn */
} canvas;

/* A canvas starts as all zeros. This sets its size in pixels, and a zoom to suit. */
bool resize_canvas(canvas *paper, int width, int height, float least_zoom, burgh_error *error);
void release_canvas(canvas *paper);

burgh_rect pixels_of(const canvas *paper, box area);
/* The part of the canvas under `area`, for the kit to draw on. */
burgh_surface surface_of(const canvas *paper, box area);
colour colour_of_pixel(uint32_t pixel);

/* ---- Shapes ---- */

void paint_box(canvas *paper, box area, float radius, colour fill);
/* A hairline of `edge` round an opaque `fill`. */
void paint_edged_box(canvas *paper, box area, float radius, colour fill, colour edge);
/* Only the edge, just inside `area`, and only what lies within `clip`. */
void paint_frame(canvas *paper, box area, box clip, float thickness, colour edge);
void paint_line(canvas *paper, spot from, spot to, float thickness, colour ink);
/* Copies pixels one for one. */
void paint_image(canvas *paper, const burgh_surface *image, spot corner);
/* A mask has a byte of coverage for each pixel. */
void paint_mask(canvas *paper, const SDL_Surface *mask, spot corner, colour ink);
float distance_to_segment(spot at, spot from, spot to);

/* In the middle of `area`. */
void paint_icon(canvas *paper, box area, float size, icon name, colour ink);

/* ---- Text ---- */

typedef enum { FONT_TINY, FONT_SMALL, FONT_BODY, FONT_BOLD, FONT_HEADING, FONT_LOGO, FONT_COUNT } font;
typedef enum { LEFT, MIDDLE, RIGHT } alignment;

/* Whether a byte of UTF-8 is not the first of its character. */
static inline bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

font_case *open_fonts(float zoom, burgh_error *error);
void close_fonts(font_case *fonts);

float text_width(canvas *paper, font face, const char *text);
/* The end of `text`: as much of it as fits. */
const char *end_that_fits(canvas *paper, font face, const char *text, float width);
/* One line, half way down `area`, and cut short with an ellipsis if it does not fit. */
void paint_text(canvas *paper, box area, alignment side, font face, colour ink, const char *text);

float paragraph_height(canvas *paper, float width, font face, const char *text);
/* Wraps text at the top of `rest`, and cuts it off with a gap. */
void paint_paragraph(canvas *paper, box *rest, font face, colour ink, const char *text);

#endif
