/* Draws cities and icons into pixels that a canvas can take as they are.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "bridge.h"
#include "burgh-kit/picture.h"
#include "burgh-kit/text.h"

enum { OPAQUE = 255, PREVIEW_OPACITY = 190, MOST_PREVIEW_TILES = 1 << 16 };

typedef struct {
    burgh_renderer *renderer;
    burgh_surface surface;
    bool is_drawn; /* the surface holds the renderer's last picture */
} web_view;

EXPORT(open_view, void)
{
    web_view *view = calloc(1, sizeof *view);
    if (succeeded(view ? burgh_create_renderer(NULL, &view->renderer) : BURGH_NO_MEMORY))
        put_address("handle", view);
    else
        free(view);
}

EXPORT(close_view, web_view *view)
{
    burgh_destroy_renderer(view->renderer);
    free(view->surface.pixels);
    free(view);
}

/* Leaves it transparent. */
static burgh_status replace_surface(web_view *view, int32_t width, int32_t height)
{
    if (width < 1 || height < 1 || (int64_t)width * height > BURGH_MAX_PICTURE_PIXELS)
        return BURGH_OUT_OF_RANGE;
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels)
        return BURGH_NO_MEMORY;
    free(view->surface.pixels);
    view->surface = (burgh_surface){pixels, width, height, width};
    view->is_drawn = false;
    return BURGH_OK;
}

static void put_surface(const burgh_surface *surface)
{
    put_address("pixels", surface->pixels);
    put_number("width", surface->width);
    put_number("height", surface->height);
}

/* What a command would leave. Returns whether it can be done. */
static bool draw_preview(web_view *view, const burgh_city *city, const burgh_viewport *viewport,
                         const char *text)
{
    burgh_command command;
    burgh_result result;
    burgh_edit *edits = malloc(MOST_PREVIEW_TILES * sizeof *edits);
    bool possible = edits && burgh_parse_command(text, &command, NULL) == BURGH_OK &&
                    burgh_preview(city, &command, &result, edits, MOST_PREVIEW_TILES) == BURGH_OK;
    for (uint32_t i = 0; possible && i < result.tiles && i < MOST_PREVIEW_TILES; i++)
        burgh_draw_tile(view->renderer, edits[i].after, viewport->scale, PREVIEW_OPACITY, &view->surface,
                        edits[i].x * viewport->scale - viewport->x,
                        edits[i].y * viewport->scale - viewport->y);
    free(edits);
    return possible;
}

EXPORT(draw, web_view *view, web_city *self, int32_t width, int32_t height, int32_t scale, int32_t x,
       int32_t y, const char *layer, uint32_t frame, const char *preview)
{
    burgh_viewport viewport = {.size = sizeof viewport, .scale = scale, .x = x, .y = y, .frame = frame};
    viewport.fraction = (float)burgh_clock_fraction(&self->clock);
    burgh_error error;
    if (layer && !burgh_parse_name("layer", layer, BURGH_NAMES_LAYER, &viewport.layer, &error)) {
        put_failure(error.text);
        return;
    }
    bool fits = width == view->surface.width && height == view->surface.height;
    if (!fits && !succeeded(replace_surface(view, width, height)))
        return;
    viewport.flags = view->is_drawn ? 0 : BURGH_DRAW_EVERYTHING;
    burgh_rect changed;
    if (!succeeded(self->snapshot ? burgh_refresh_snapshot(self->snapshot, self->city)
                                  : burgh_take_snapshot(self->city, &self->snapshot)) ||
        !succeeded(burgh_draw(view->renderer, self->snapshot, &viewport, &view->surface, &changed)))
        return;
    view->is_drawn = true;
    if (preview && draw_preview(view, self->city, &viewport, preview))
        changed = (burgh_rect){0, 0, width, height};
    put_surface(&view->surface);
    open_object("changed");
    put_number("x", changed.x);
    put_number("y", changed.y);
    put_number("width", changed.width);
    put_number("height", changed.height);
    close_last();
}

/* For a view that draws nothing else. */
EXPORT(draw_icon, web_view *view, const char *name)
{
    burgh_error error;
    int32_t kind;
    if (!burgh_parse_name("kind", name, BURGH_NAMES_KIND, &kind, &error)) {
        put_failure(error.text);
        return;
    }
    int32_t side = burgh_kind_side((burgh_kind)kind) * BURGH_TILE_PIXELS;
    if (succeeded(replace_surface(view, side, side)) &&
        succeeded(burgh_draw_kind(view->renderer, (burgh_kind)kind, BURGH_TILE_PIXELS, OPAQUE, &view->surface,
                                  0, 0)))
        put_surface(&view->surface);
}
