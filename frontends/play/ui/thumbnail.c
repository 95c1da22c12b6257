/* Shrinks the renderer's picture a row at a time, so the cost hardly grows with the map.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/thumbnail.h"

#include <stdlib.h>

enum { SAMPLES = 2 }; /* of the larger picture, along the side of a pixel */

box fit_map(const burgh_view *view, box room)
{
    float scale = fminf(room.width / (float)view->width, room.height / (float)view->height);
    return centred(room, fmaxf((float)view->width * scale, 1), fmaxf((float)view->height * scale, 1));
}

static SDL_Surface *wrap(const burgh_surface *surface)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(surface->pixels, surface->width, surface->height, 32,
                                              surface->stride * (int)sizeof(uint32_t),
                                              SDL_PIXELFORMAT_RGBA32);
}

static void redraw_rows(thumbnail *small, const burgh_snapshot *snapshot, int count)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    int scale = SDL_clamp(SAMPLES * small->image.width / view->width, 1, BURGH_MAX_SCALE);
    int width = view->width * scale, height = view->height * scale;
    burgh_surface strip = {malloc((size_t)width * SAMPLES * sizeof(uint32_t)), width, SAMPLES, width};
    SDL_Surface *from = wrap(&strip), *to = wrap(&small->image);
    burgh_viewport viewport = {
        .size = sizeof viewport,
        .scale = scale,
        .layer = small->layer,
        .flags = BURGH_DRAW_NO_AGENTS | BURGH_DRAW_NO_POWER_MARKS | BURGH_DRAW_EVERYTHING,
    };
    for (; strip.pixels && from && to && count > 0; count--) {
        int row = small->next_row++ % small->image.height;
        viewport.y = SDL_min(row * height / small->image.height, height - SAMPLES);
        burgh_draw(small->renderer, snapshot, &viewport, &strip, NULL);
        SDL_SoftStretchLinear(from, NULL, to, &(SDL_Rect){0, row, small->image.width, 1});
    }
    small->next_row %= small->image.height;
    SDL_FreeSurface(from);
    SDL_FreeSurface(to);
    free(strip.pixels);
}

void paint_thumbnail(canvas *paper, box area, thumbnail *small, const burgh_snapshot *snapshot, int layer,
                     float share)
{
    burgh_rect size = pixels_of(paper, area);
    if (size.width != small->image.width || size.height != small->image.height || layer != small->layer) {
        release_thumbnail(small);
        small->image = (burgh_surface){calloc((size_t)size.width * size.height, sizeof(uint32_t)), size.width,
                                       size.height, size.width};
        small->layer = layer;
        burgh_create_renderer(NULL, &small->renderer);
        share = 1;
    }
    if (!small->image.pixels || !small->renderer)
        return;
    redraw_rows(small, snapshot, (int)ceilf(fminf(share, 1) * (float)size.height));
    paint_image(paper, &small->image, (spot){area.x, area.y});
}

void release_thumbnail(thumbnail *small)
{
    burgh_destroy_renderer(small->renderer);
    free(small->image.pixels);
    *small = (thumbnail){0};
}
