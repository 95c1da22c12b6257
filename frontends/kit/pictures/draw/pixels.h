/* Pixels and rectangles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_PICTURES_PIXELS_H
#define BURGH_PICTURES_PIXELS_H

#include "art.h"
#include "burgh-kit/render.h"
#include "common/numbers.h"

enum { OPAQUE = 255 };

/* A union, so that the bytes lie in the same order on every processor. */
typedef union {
    uint32_t pixel;
    struct {
        uint8_t red, green, blue, alpha;
    };
} colour;

static inline colour colour_of(uint32_t pixel)
{
    return (colour){.pixel = pixel};
}

static inline uint32_t pixel_of(int red, int green, int blue, int alpha)
{
    return (colour){.red = red, .green = green, .blue = blue, .alpha = alpha}.pixel;
}

static inline uint32_t art_pixel(int index)
{
    const uint8_t *rgb = burgh_art_palette[index];
    return pixel_of(rgb[0], rgb[1], rgb[2], OPAQUE);
}

/* `over`, taken as opaque, covers `alpha` 255ths of `under`. */
static inline uint32_t mix_pixels(uint32_t under, uint32_t over, int alpha)
{
    colour a = colour_of(under), b = colour_of(over);
    int shown = (OPAQUE - alpha) * a.alpha / OPAQUE, total = shown + alpha;
    if (total == OPAQUE) /* the usual case, and a constant divisor is far quicker */
        return pixel_of((a.red * shown + b.red * alpha) / OPAQUE,
                        (a.green * shown + b.green * alpha) / OPAQUE,
                        (a.blue * shown + b.blue * alpha) / OPAQUE, OPAQUE);
    if (total == 0)
        return under;
    return pixel_of((a.red * shown + b.red * alpha) / total, (a.green * shown + b.green * alpha) / total,
                    (a.blue * shown + b.blue * alpha) / total, total);
}

static inline int floor_divide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline bool is_empty(burgh_rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline burgh_rect overlap_of(burgh_rect a, burgh_rect b)
{
    int x = greater(a.x, b.x), y = greater(a.y, b.y);
    return (burgh_rect){x, y, lesser(a.x + a.width, b.x + b.width) - x,
                        lesser(a.y + a.height, b.y + b.height) - y};
}

static inline burgh_rect box_round(burgh_rect a, burgh_rect b)
{
    if (is_empty(a))
        return b;
    int x = lesser(a.x, b.x), y = lesser(a.y, b.y);
    return (burgh_rect){x, y, greater(a.x + a.width, b.x + b.width) - x,
                        greater(a.y + a.height, b.y + b.height) - y};
}

static inline burgh_rect bounds_of(const burgh_surface *surface)
{
    return (burgh_rect){0, 0, surface->width, surface->height};
}

static inline uint32_t *row_of(const burgh_surface *surface, int y)
{
    return surface->pixels + (size_t)y * (size_t)surface->stride;
}

static inline bool is_sound_surface(const burgh_surface *surface)
{
    return surface->pixels && !is_empty(bounds_of(surface)) && surface->stride >= surface->width &&
           greater(surface->width, surface->height) <= BURGH_MAX_SURFACE_SIDE;
}

/* Fills `to` with `from`, each pixel the mean of the light in the area that it covers. */
void burgh_resample(const burgh_surface *from, const burgh_surface *to);
/* Blends `image` over `surface` with its top left at x,y, and returns the part of the surface covered. */
burgh_rect burgh_blend(const burgh_surface *image, int opacity, const burgh_surface *surface, int x, int y);
void burgh_fill(const burgh_surface *surface, burgh_rect area, uint32_t pixel);

#endif
