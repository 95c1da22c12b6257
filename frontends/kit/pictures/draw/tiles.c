/* Paints the tiles of a viewport, a row of them at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/renderer.h"

#include <string.h>

/* Looks are compared in groups this many pixels wide: repainting a few tiles too many costs less than
 * finding exactly which have changed. */
enum { GROUP_PIXELS = 32 };

static void fill_looks(tile_look *looks, int count, tile_look look)
{
    for (int i = 0; i < count; i++)
        looks[i] = look;
}

static void find_looks(burgh_renderer *renderer, const burgh_view *view, int y)
{
    burgh_rect tiles = renderer->tiles;
    burgh_rect on_map =
        overlap_of((burgh_rect){tiles.x, y, tiles.width, 1}, (burgh_rect){0, 0, view->width, view->height});
    if (on_map.width < tiles.width || is_empty(on_map))
        fill_looks(renderer->row_looks, tiles.width, OFF_MAP_TILE | OFF_MAP_TINT << LOOK_TINT_SHIFT);
    if (is_empty(on_map))
        return;
    tile_look *restrict looks = renderer->row_looks + (on_map.x - tiles.x);
    const uint16_t *cells = view->cells + (size_t)y * view->width + on_map.x;
    for (int i = 0; i < on_map.width; i++)
        looks[i] = renderer->shown[cells[i] & SHOWN_BITS];
    if (!is_overlay(renderer->viewport.layer))
        return;
    burgh_tint_row(&renderer->overlay, view, on_map.x, y, on_map.width, renderer->row_tints);
    for (int i = 0; i < on_map.width; i++)
        looks[i] |= renderer->row_tints[i] << LOOK_TINT_SHIFT;
}

/* Each copy may run past its tile, and the next covers the excess. */
static inline void compose_plain(const tile_atlas *atlas, int scale, const tile_look *looks, int count,
                                 int row, uint32_t *restrict line)
{
    const uint32_t *pixels = atlas->pixels + row * scale;
    for (int i = 0; i < count; i++, line += scale) {
        const uint32_t *from = pixels + (looks[i] & LOOK_TILE_MASK) * scale * scale;
        for (int x = 0; x < scale; x += COPY_PIXELS)
            memcpy(line + x, from + x, (scale > 2 ? COPY_PIXELS : scale) * sizeof *line);
    }
}

static inline void compose_tinted(const burgh_renderer *renderer, int scale, const tile_look *looks,
                                  int count, int row, uint32_t *restrict line)
{
    const uint8_t *shades = renderer->atlas.shades + row * scale;
    for (int i = 0; i < count; i++, line += scale) {
        const uint8_t *from = shades + (looks[i] & LOOK_TILE_MASK) * scale * scale;
        const uint32_t *pixels = renderer->overlay.pixels[looks[i] >> LOOK_TINT_SHIFT];
        for (int x = 0; x < scale; x++)
            line[x] = pixels[from[x]];
    }
}

static inline void compose_at(burgh_renderer *renderer, int scale, const tile_look *looks, int count, int row)
{
    if (is_overlay(renderer->viewport.layer))
        compose_tinted(renderer, scale, looks, count, row, renderer->line);
    else
        compose_plain(&renderer->atlas, scale, looks, count, row, renderer->line);
}

/* One row of pixels of whole tiles, into the renderer's line. The smallest scales get loops of their own,
 * since there the loop over a tile's pixels would cost more than its work. */
static void compose(burgh_renderer *renderer, const tile_look *looks, int count, int row)
{
    int scale = renderer->atlas.scale;
    if (scale > 2)
        compose_at(renderer, scale, looks, count, row);
    else if (scale == 2)
        compose_at(renderer, 2, looks, count, row);
    else
        compose_at(renderer, 1, looks, count, row);
}

static void paint_run(burgh_renderer *renderer, const tile_look *looks, int count, int x, int y)
{
    for (int i = 0; renderer->atlas.scale > MOST_EAGER_SCALE && i < count; i++)
        if (!renderer->atlas.ready[looks[i] & LOOK_TILE_MASK])
            burgh_atlas_tile(&renderer->atlas, looks[i] & LOOK_TILE_MASK);
    int scale = renderer->atlas.scale;
    burgh_rect run = {x * scale - renderer->viewport.x, y * scale - renderer->viewport.y, count * scale,
                      scale};
    burgh_rect seen = overlap_of(run, bounds_of(&renderer->surface));
    for (int row = seen.y; row < seen.y + seen.height; row++) {
        compose(renderer, looks, count, row - run.y);
        memcpy(row_of(&renderer->surface, row) + seen.x, renderer->line + (seen.x - run.x),
               sizeof(uint32_t) * seen.width);
    }
    renderer->changed = box_round(renderer->changed, seen);
}

static bool differ(const tile_look *a, const tile_look *b, int count)
{
    return a[0] != b[0] || memcmp(a, b, sizeof *a * count) != 0;
}

void burgh_paint_tiles(burgh_renderer *renderer, const burgh_view *view)
{
    burgh_rect tiles = renderer->tiles;
    int group = greater(1, GROUP_PIXELS / renderer->atlas.scale);
    const tile_look *wanted = renderer->row_looks;
    for (int row = 0; row < tiles.height; row++) {
        tile_look *painted = renderer->looks + (size_t)row * tiles.width;
        find_looks(renderer, view, tiles.y + row);
        for (int start = 0, end = 0; start < tiles.width; start = end += group) {
            while (end < tiles.width && differ(painted + end, wanted + end, lesser(group, tiles.width - end)))
                end = lesser(end + group, tiles.width);
            if (end > start)
                paint_run(renderer, wanted + start, end - start, tiles.x + start, tiles.y + row);
        }
        memcpy(painted, wanted, sizeof *painted * tiles.width);
    }
}
