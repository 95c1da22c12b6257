/* Renderers, and what they remember from one drawing to the next.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/renderer.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROAD = 64, FIRST_BUSY_ROAD = 80, LAST_BUSY_ROAD = 207, ROAD_SHAPES = 16 };

static void choose_shown_tiles(burgh_renderer *renderer, uint32_t frame, uint32_t flags)
{
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++) {
        bool emptied = flags & BURGH_DRAW_EMPTY_ROADS && tile >= FIRST_BUSY_ROAD && tile <= LAST_BUSY_ROAD;
        int still = emptied ? FIRST_ROAD + tile % ROAD_SHAPES : tile;
        renderer->shown[tile] = still;
        renderer->shown[BURGH_ANIMATED | tile] = burgh_tile_frame(still, frame) & BURGH_TILE_MASK;
    }
    renderer->shown_frame = frame;
    renderer->shown_flags = flags;
}

burgh_status burgh_create_renderer(const burgh_tileset *tileset, burgh_renderer **renderer)
{
    burgh_renderer *made = calloc(1, sizeof *made);
    if (!made)
        return BURGH_NO_MEMORY;
    made->atlas.tileset = made->icon_atlas.tileset = tileset;
    choose_shown_tiles(made, 0, 0);
    *renderer = made;
    return BURGH_OK;
}

void burgh_destroy_renderer(burgh_renderer *renderer)
{
    if (!renderer)
        return;
    burgh_empty_atlas(&renderer->atlas);
    burgh_empty_atlas(&renderer->icon_atlas);
    free(renderer->line);
    free(renderer);
}

/* The tiles that an area of the viewport's surface touches. */
static burgh_rect tiles_under(const burgh_viewport *viewport, burgh_rect area)
{
    int left = viewport->x + area.x, top = viewport->y + area.y;
    int x = floor_divide(left, viewport->scale), y = floor_divide(top, viewport->scale);
    return (burgh_rect){x, y, floor_divide(left + area.width - 1, viewport->scale) - x + 1,
                        floor_divide(top + area.height - 1, viewport->scale) - y + 1};
}

static bool is_last_surface(const burgh_renderer *renderer, const burgh_surface *surface)
{
    const burgh_surface *last = &renderer->surface;
    return last->pixels == surface->pixels && last->width == surface->width &&
           last->height == surface->height && last->stride == surface->stride;
}

static bool can_continue(const burgh_renderer *renderer, const burgh_viewport *next,
                         const burgh_surface *surface)
{
    const burgh_viewport *last = &renderer->viewport;
    return is_last_surface(renderer, surface) && !(next->flags & BURGH_DRAW_EVERYTHING) &&
           last->scale == next->scale && last->x == next->x && last->y == next->y &&
           last->layer == next->layer;
}

static bool start_afresh(burgh_renderer *renderer, const burgh_viewport *viewport,
                         const burgh_surface *surface)
{
    renderer->surface.pixels = NULL;
    burgh_rect tiles = tiles_under(viewport, bounds_of(surface));
    size_t line_pixels = (size_t)tiles.width * viewport->scale + COPY_PIXELS;
    size_t look_count = (size_t)tiles.width * tiles.height;
    size_t bytes =
        line_pixels * sizeof(uint32_t) + (look_count + tiles.width) * sizeof(tile_look) + tiles.width;
    if (bytes > renderer->block_bytes) {
        free(renderer->line);
        renderer->line = malloc(bytes);
        renderer->block_bytes = renderer->line ? bytes : 0;
    }
    if (!renderer->line || !burgh_set_atlas_scale(&renderer->atlas, viewport->scale))
        return false;
    renderer->looks = (tile_look *)(renderer->line + line_pixels);
    renderer->row_looks = renderer->looks + look_count;
    renderer->row_tints = (uint8_t *)(renderer->row_looks + tiles.width);
    memset(renderer->looks, STALE_LOOK & 0xFF, look_count * sizeof(tile_look));
    if (is_overlay(viewport->layer) && viewport->layer != (int32_t)renderer->overlay.layer)
        burgh_prepare_overlay(&renderer->overlay, viewport->layer);
    renderer->tiles = tiles;
    renderer->surface = *surface;
    return true;
}

burgh_status burgh_draw(burgh_renderer *renderer, const burgh_snapshot *snapshot,
                        const burgh_viewport *viewport, const burgh_surface *surface, burgh_rect *changed)
{
    if (viewport->size < sizeof *viewport || !is_sound_place(viewport->scale, viewport->x, viewport->y) ||
        !is_sound_surface(surface) || !(viewport->layer == BURGH_LAYER_TILES || is_overlay(viewport->layer)))
        return BURGH_BAD_ARGUMENT;
    if (!can_continue(renderer, viewport, surface) && !start_afresh(renderer, viewport, surface))
        return BURGH_NO_MEMORY;
    if (viewport->frame != renderer->shown_frame || viewport->flags != renderer->shown_flags)
        choose_shown_tiles(renderer, viewport->frame, viewport->flags);
    renderer->viewport = *viewport;
    renderer->changed = (burgh_rect){0};

    const burgh_view *view = burgh_snapshot_view(snapshot);
    burgh_paint_tiles(renderer, view);
    burgh_status status = burgh_paint_sprites(renderer, view);
    if (changed)
        *changed = renderer->changed;
    return status;
}

void burgh_stamp(burgh_renderer *renderer, const burgh_surface *image, int opacity,
                 const burgh_surface *surface, int x, int y)
{
    burgh_rect area = burgh_blend(image, opacity, surface, x, y);
    if (is_empty(area) || !is_last_surface(renderer, surface))
        return;
    renderer->changed = box_round(renderer->changed, area);
    burgh_rect all = renderer->tiles, covered = tiles_under(&renderer->viewport, area);
    for (int row = covered.y - all.y; row < covered.y - all.y + covered.height; row++)
        for (int column = covered.x - all.x; column < covered.x - all.x + covered.width; column++)
            renderer->looks[(size_t)row * all.width + column] = STALE_LOOK;
}
