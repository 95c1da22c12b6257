/* The canvas's pixels, and smooth-edged shapes.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas.h"

#include <stdlib.h>
#include <string.h>

/* The window grows to this many points before points themselves grow, a quarter of a pixel at a time. */
enum { ROOMY_WIDTH = 1400, ROOMY_HEIGHT = 800, ZOOM_STEPS = 4 };

enum { FULL = 256 }; /* coverage */

bool resize_canvas(canvas *paper, int width, int height, float least_zoom, burgh_error *error)
{
    float room = fminf((float)width / ROOMY_WIDTH, (float)height / ROOMY_HEIGHT);
    float zoom = fmaxf(least_zoom, floorf(room * ZOOM_STEPS) / ZOOM_STEPS);
    free(paper->surface.pixels);
    paper->surface = (burgh_surface){calloc((size_t)width * height, sizeof(uint32_t)), width, height, width};
    if (!paper->surface.pixels)
        return fail_for_memory(error);
    if (zoom != paper->zoom) {
        close_fonts(paper->fonts);
        paper->fonts = open_fonts(zoom, error);
    }
    paper->zoom = zoom;
    paper->bounds = (box){0, 0, (float)width / zoom, (float)height / zoom};
    return paper->fonts != NULL;
}

void release_canvas(canvas *paper)
{
    for (int i = 0; i < ICON_COUNT; i++)
        SDL_FreeSurface(paper->icons[i]);
    close_fonts(paper->fonts);
    free(paper->surface.pixels);
}

burgh_rect pixels_of(const canvas *paper, box area)
{
    int x = (int)lroundf(area.x * paper->zoom), y = (int)lroundf(area.y * paper->zoom);
    return (burgh_rect){x, y, (int)lroundf((area.x + area.width) * paper->zoom) - x,
                        (int)lroundf((area.y + area.height) * paper->zoom) - y};
}

static burgh_rect on_canvas(const canvas *paper, burgh_rect area)
{
    if (paper->is_covered)
        return (burgh_rect){0};
    int x = SDL_clamp(area.x, 0, paper->surface.width), y = SDL_clamp(area.y, 0, paper->surface.height);
    return (burgh_rect){x, y, SDL_clamp(area.x + area.width, x, paper->surface.width) - x,
                        SDL_clamp(area.y + area.height, y, paper->surface.height) - y};
}

static uint32_t *row_of(const burgh_surface *surface, int y)
{
    return surface->pixels + (size_t)y * surface->stride;
}

burgh_surface surface_of(const canvas *paper, box area)
{
    burgh_rect part = on_canvas(paper, pixels_of(paper, area));
    return (burgh_surface){row_of(&paper->surface, part.y) + part.x, part.width, part.height,
                           paper->surface.stride};
}

static uint32_t pixel_of(colour ink)
{
    return SDL_SwapBE32(ink << 8 | 0xFF);
}

colour colour_of_pixel(uint32_t pixel)
{
    return SDL_SwapBE32(pixel) >> 8;
}

static uint32_t opacity_of(colour ink)
{
    return FULL - (ink >> 24);
}

/* Two channels at a time. */
static uint32_t mix(uint32_t under, uint32_t over, uint32_t coverage)
{
    const uint32_t pair = 0x00FF00FF;
    uint32_t even = (over & pair) * coverage + (under & pair) * (FULL - coverage);
    uint32_t odd = (over >> 8 & pair) * coverage + (under >> 8 & pair) * (FULL - coverage);
    return (even >> 8 & pair) | (odd & ~pair);
}

static void paint_span(uint32_t *row, int from, int to, colour fill)
{
    uint32_t pixel = pixel_of(fill), opacity = opacity_of(fill);
    if (opacity == FULL)
        for (int x = from; x < to; x++)
            row[x] = pixel;
    else
        for (int x = from; x < to; x++)
            row[x] = mix(row[x], pixel, opacity);
}

/* `depth` is how far the pixel's middle lies inside the shape. */
static void paint_edge_pixel(uint32_t *pixel, float depth, colour ink)
{
    *pixel = mix(*pixel, pixel_of(ink), (uint32_t)(clamp(depth + 0.5F, 0, 1) * (float)opacity_of(ink)));
}

static void paint_rounded(canvas *paper, burgh_rect whole, int radius, colour fill)
{
    burgh_rect part = on_canvas(paper, whole);
    radius = SDL_min(radius, SDL_min(whole.width, whole.height) / 2);
    for (int y = part.y; y < part.y + part.height; y++) {
        uint32_t *row = row_of(&paper->surface, y);
        int down = radius - SDL_min(y - whole.y, whole.y + whole.height - 1 - y);
        int left = part.x, right = part.x + part.width;
        for (int across = radius; down > 0 && across > 0; across--) {
            float depth = (float)radius - hypotf((float)across - 0.5F, (float)down - 0.5F);
            if (left < right && left == whole.x + radius - across)
                paint_edge_pixel(&row[left++], depth, fill);
            if (left < right && right == whole.x + whole.width - radius + across)
                paint_edge_pixel(&row[--right], depth, fill);
        }
        paint_span(row, left, right, fill);
    }
}

void paint_box(canvas *paper, box area, float radius, colour fill)
{
    paint_rounded(paper, pixels_of(paper, area), (int)(radius * paper->zoom), fill);
}

void paint_edged_box(canvas *paper, box area, float radius, colour fill, colour edge)
{
    burgh_rect outer = pixels_of(paper, area);
    int hair = (int)paper->zoom;
    paint_box(paper, area, radius, edge);
    paint_rounded(
        paper, (burgh_rect){outer.x + hair, outer.y + hair, outer.width - 2 * hair, outer.height - 2 * hair},
        (int)(radius * paper->zoom) - hair, fill);
}

void paint_frame(canvas *paper, box area, box clip, float thickness, colour edge)
{
    box sides[4];
    sides[0] = cut_top(&area, thickness, 0);
    sides[1] = cut_bottom(&area, thickness, 0);
    sides[2] = cut_left(&area, thickness, 0);
    sides[3] = cut_right(&area, thickness, 0);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        float x = fmaxf(sides[i].x, clip.x), y = fmaxf(sides[i].y, clip.y);
        float right = fminf(sides[i].x + sides[i].width, clip.x + clip.width);
        float bottom = fminf(sides[i].y + sides[i].height, clip.y + clip.height);
        paint_box(paper, (box){x, y, right - x, bottom - y}, 0, edge);
    }
}

float distance_to_segment(spot at, spot from, spot to)
{
    float dx = to.x - from.x, dy = to.y - from.y, x = at.x - from.x, y = at.y - from.y;
    float along = clamp((x * dx + y * dy) / fmaxf(dx * dx + dy * dy, 1e-6F), 0, 1);
    x -= along * dx;
    y -= along * dy;
    return sqrtf(x * x + y * y);
}

void paint_line(canvas *paper, spot from, spot to, float thickness, colour ink)
{
    box ends = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y)};
    burgh_rect part = on_canvas(paper, pixels_of(paper, inset(ends, -thickness, -thickness)));
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++) {
            spot at = {((float)x + 0.5F) / paper->zoom, ((float)y + 0.5F) / paper->zoom};
            float depth = thickness / 2 - distance_to_segment(at, from, to);
            paint_edge_pixel(&row_of(&paper->surface, y)[x], depth * paper->zoom, ink);
        }
}

static burgh_rect placed_at(const canvas *paper, spot corner, int width, int height)
{
    burgh_rect place = pixels_of(paper, (box){corner.x, corner.y, 0, 0});
    return (burgh_rect){place.x, place.y, width, height};
}

void paint_image(canvas *paper, const burgh_surface *image, spot corner)
{
    burgh_rect whole = placed_at(paper, corner, image->width, image->height), part = on_canvas(paper, whole);
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        memcpy(row_of(&paper->surface, y) + part.x, row_of(image, y - whole.y) + (part.x - whole.x),
               part.width * sizeof(uint32_t));
}

void paint_mask(canvas *paper, const SDL_Surface *mask, spot corner, colour ink)
{
    burgh_rect whole = placed_at(paper, corner, mask->w, mask->h), part = on_canvas(paper, whole);
    uint32_t pixel = pixel_of(ink), opacity = opacity_of(ink);
    for (int y = part.y; y < part.y + part.height; y++) {
        const uint8_t *coverage = (const uint8_t *)mask->pixels + (size_t)(y - whole.y) * mask->pitch;
        uint32_t *row = row_of(&paper->surface, y);
        for (int x = part.x; x < part.x + part.width; x++)
            row[x] = mix(row[x], pixel, coverage[x - whole.x] * opacity / UINT8_MAX);
    }
}
