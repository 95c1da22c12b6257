/* The size of a picture, its limits, and its rows.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/painter.h"

#include <stdlib.h>

#include "pictures/caption.h"

enum {
    BAND_ROWS = 32,           /* few enough to stay in the cache until they are encoded */
    DEFAULT_PIXELS = 1 << 26, /* the most that a picture has when no scale is given */
};

static burgh_rect crop_of(const burgh_picture *picture, int map_width, int map_height)
{
    burgh_rect crop = picture ? picture->crop : (burgh_rect){0};
    if (!crop.x && !crop.y && !crop.width && !crop.height)
        return (burgh_rect){0, 0, map_width, map_height};
    if (crop.x < 0 || crop.y < 0 || is_empty(crop))
        return (burgh_rect){0};
    return (burgh_rect){crop.x, crop.y, lesser(crop.width, map_width - crop.x),
                        lesser(crop.height, map_height - crop.y)};
}

static int64_t pixels_at(burgh_rect crop, int scale)
{
    return is_empty(crop) ? 0 : (int64_t)crop.width * crop.height * scale * scale;
}

int32_t burgh_fit_scale(const burgh_picture *picture, int32_t map_width, int32_t map_height, int64_t pixels)
{
    int scale = BURGH_TILE_PIXELS;
    while (scale > 1 && pixels_at(crop_of(picture, map_width, map_height), scale) > pixels)
        scale /= 2;
    return scale;
}

static bool check_options(const burgh_picture *picture, burgh_error *error)
{
    if (picture->size < sizeof *picture)
        return burgh_fail(error, NULL, 0, "a picture's size member must be set to its sizeof");
    if (picture->scale < 0 || picture->scale > BURGH_MAX_SCALE)
        return burgh_fail(error, NULL, 0, "the scale must be from 1 to %d, not %d", BURGH_MAX_SCALE,
                          picture->scale);
    if (picture->layer != BURGH_LAYER_TILES && !is_overlay(picture->layer))
        return burgh_fail(error, NULL, 0, "there is no layer %d", picture->layer);
    if (picture->caption < 0 || picture->caption > BURGH_CAPTION_NEVER)
        return burgh_fail(error, NULL, 0, "there is no caption setting %d", picture->caption);
    return true;
}

bool burgh_check_picture(const burgh_picture *picture, int32_t map_width, int32_t map_height,
                         burgh_error *error)
{
    if (lesser(map_width, map_height) < BURGH_MIN_SIDE || greater(map_width, map_height) > BURGH_MAX_SIDE)
        return fail_with_status(error, NULL, BURGH_BAD_MAP_SIZE);
    if (!picture)
        return true;
    if (!check_options(picture, error))
        return false;
    burgh_rect crop = crop_of(picture, map_width, map_height);
    if (is_empty(crop))
        return burgh_fail(error, NULL, 0, "the crop %d,%d,%d,%d must start on the %dx%d map and hold a tile",
                          picture->crop.x, picture->crop.y, picture->crop.width, picture->crop.height,
                          map_width, map_height);
    int fitting = picture->scale;
    while (pixels_at(crop, fitting) > BURGH_MAX_PICTURE_PIXELS)
        fitting--;
    if (fitting < picture->scale)
        return burgh_fail(error, NULL, 0,
                          "a picture of %dx%d pixels is over the limit of %d megapixels; scale %d fits",
                          crop.width * picture->scale, crop.height * picture->scale,
                          BURGH_MAX_PICTURE_PIXELS / 1000000, fitting);
    return true;
}

static void lay_out(picture_painter *painter, int map_width, int map_height)
{
    burgh_picture *picture = &painter->picture;
    picture->crop = crop_of(picture, map_width, map_height);
    if (!picture->scale)
        picture->scale = burgh_fit_scale(picture, map_width, map_height, DEFAULT_PIXELS);
    painter->width = painter->map.width = picture->crop.width * picture->scale;
    painter->height = painter->map.height = picture->crop.height * picture->scale;
    if (picture->caption == BURGH_CAPTION_ALWAYS ||
        (picture->caption == BURGH_CAPTION_OVERLAYS && is_overlay(picture->layer))) {
        painter->width = greater(painter->width, LEAST_CAPTION_WIDTH);
        painter->height += burgh_caption_height(painter->width);
        painter->map.x = (painter->width - painter->map.width) / 2;
    }
}

bool burgh_start_painter(picture_painter *painter, const burgh_picture *picture, int map_width,
                         int map_height, burgh_error *error)
{
    *painter = (picture_painter){0};
    if (!burgh_check_picture(picture, map_width, map_height, error))
        return false;
    if (picture)
        painter->picture = *picture;
    lay_out(painter, map_width, map_height);
    int width = greater(painter->width, 1);
    painter->band = (burgh_surface){malloc(sizeof(uint32_t) * width * BAND_ROWS), width, BAND_ROWS, width};
    if (!painter->band.pixels ||
        burgh_create_renderer(painter->picture.tileset, &painter->renderer) != BURGH_OK)
        return lack_memory(error);
    return true;
}

void burgh_stop_painter(picture_painter *painter)
{
    burgh_destroy_renderer(painter->renderer);
    free(painter->band.pixels);
}

static bool paint_band(picture_painter *painter, const burgh_snapshot *snapshot, int top)
{
    const burgh_picture *picture = &painter->picture;
    const burgh_surface *band = &painter->band;
    burgh_rect map = painter->map;
    int map_rows = lesser(BAND_ROWS, map.height - top);
    if (map.width < band->width || map_rows < BAND_ROWS)
        burgh_fill(band, bounds_of(band), art_pixel(BURGH_ART_BLACK));
    if (painter->height > map.height && map_rows < BAND_ROWS)
        burgh_draw_caption(burgh_snapshot_view(snapshot), picture->layer, band, map.height - top);
    if (map_rows <= 0)
        return true;
    /* Sprites would only hide an overlay's values. */
    uint32_t bare = is_overlay(picture->layer)
                        ? BURGH_DRAW_NO_AGENTS | BURGH_DRAW_NO_POWER_MARKS | BURGH_DRAW_EMPTY_ROADS
                        : 0;
    burgh_viewport viewport = {.size = sizeof viewport,
                               .scale = picture->scale,
                               .x = picture->crop.x * picture->scale,
                               .y = picture->crop.y * picture->scale + top,
                               .layer = picture->layer,
                               .flags = BURGH_DRAW_EVERYTHING | bare,
                               .frame = picture->frame};
    burgh_surface part = {band->pixels + map.x, map.width, map_rows, band->stride};
    return burgh_draw(painter->renderer, snapshot, &viewport, &part, NULL) == BURGH_OK;
}

const uint32_t *burgh_paint_row(picture_painter *painter, const burgh_snapshot *snapshot, int y)
{
    if (y % BAND_ROWS == 0 && !paint_band(painter, snapshot, y))
        return NULL;
    return row_of(&painter->band, y % BAND_ROWS);
}
