/* Turns layers into tints, and pictures of tiles into shades.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/overlay.h"

enum { FINE = 2, COARSE = 8 }; /* tiles along the side of a layer's value */

static bool may_show_water(burgh_kind kind)
{
    return kind == BURGH_KIND_WATER || kind == BURGH_KIND_SHORE || kind == BURGH_KIND_ROAD ||
           kind == BURGH_KIND_RAIL || kind == BURGH_KIND_WIRE;
}

void burgh_shade_tile(int tile, const uint32_t *pixels, int count, uint8_t *shades)
{
    burgh_kind kind = burgh_tile_kind(tile);
    for (int i = 0; i < count; i++) {
        colour each = colour_of(pixels[i]);
        int brightness = (2 * each.red + 5 * each.green + each.blue) / 8;
        bool water = kind == BURGH_KIND_WATER || (each.blue > each.red + 48 && may_show_water(kind));
        shades[i] = water ? WATER_SHADE : clamp((brightness - 16) / 30, 1, SHADE_COUNT - 1);
    }
}

static uint8_t tint_of(const map_overlay *overlay, int value)
{
    return overlay->tint_of_value[clamp(value, overlay->least, overlay->most) - overlay->least];
}

static void tint_power(const uint16_t *cells, int count, uint8_t *tints)
{
    for (int i = 0; i < count; i++)
        tints[i] =
            cells[i] & (BURGH_CONDUCTIVE | BURGH_CENTRE) ? 1 + !!(cells[i] & BURGH_POWERED) : MUTED_TINT;
}

static void tint_fine(const map_overlay *overlay, const burgh_view *view, const uint8_t *values, int x, int y,
                      int count, uint8_t *tints)
{
    values += (size_t)(y / FINE) * ((view->width + FINE - 1) / FINE);
    for (int i = 0; i < count; i++)
        tints[i] = tint_of(overlay, values[(unsigned)(x + i) / FINE]);
}

static void keep_to_roads(const map_overlay *overlay, const uint16_t *cells, int count, uint8_t *tints)
{
    for (int i = 0; i < count; i++)
        tints[i] *= overlay->is_road[cells[i] & BURGH_TILE_MASK];
}

/* The two coarse values whose middles lie either side of a tile's, and its way from one to the other. */
typedef struct {
    int before, after;
    int share; /* of 2 * COARSE */
} coarse_place;

static coarse_place place_among(int tile, int tiles)
{
    int shifted = tile + COARSE / 2, after = shifted / COARSE;
    return (coarse_place){greater(after - 1, 0), lesser(after, (tiles - 1) / COARSE),
                          shifted % COARSE * 2 + 1};
}

static int between(int before, int after, int share)
{
    return before * (2 * COARSE - share) + after * share;
}

/* Squares of 8 x 8 tiles would hide the city, so these layers run smoothly from one value to the next. */
static void tint_coarse(const map_overlay *overlay, const burgh_view *view, const int16_t *values, int x,
                        int y, int count, uint8_t *tints)
{
    int columns = (view->width + COARSE - 1) / COARSE;
    coarse_place down = place_among(y, view->height);
    const int16_t *north = values + down.before * columns, *south = values + down.after * columns;
    for (int i = 0; i < count;) {
        coarse_place across = place_among(x + i, view->width);
        int west = between(north[across.before], south[across.before], down.share);
        int east = between(north[across.after], south[across.after], down.share);
        for (int share = across.share; share < 2 * COARSE && i < count; share += 2)
            tints[i++] = tint_of(overlay, between(west, east, share) / (4 * COARSE * COARSE));
    }
}

void burgh_tint_row(const map_overlay *overlay, const burgh_view *view, int x, int y, int count,
                    uint8_t *tints)
{
    const uint8_t *fine[BURGH_LAYER_COUNT] = {[BURGH_LAYER_TRAFFIC] = view->traffic,
                                              [BURGH_LAYER_POLLUTION] = view->pollution,
                                              [BURGH_LAYER_LAND_VALUE] = view->land_value,
                                              [BURGH_LAYER_CRIME] = view->crime,
                                              [BURGH_LAYER_POPULATION_DENSITY] = view->population_density};
    const int16_t *coarse[BURGH_LAYER_COUNT] = {[BURGH_LAYER_GROWTH] = view->growth,
                                                [BURGH_LAYER_POLICE_COVER] = view->police_cover,
                                                [BURGH_LAYER_FIRE_COVER] = view->fire_cover};
    const uint16_t *cells = view->cells + (size_t)y * view->width + x;
    if (fine[overlay->layer])
        tint_fine(overlay, view, fine[overlay->layer], x, y, count, tints);
    else if (coarse[overlay->layer])
        tint_coarse(overlay, view, coarse[overlay->layer], x, y, count, tints);
    else
        tint_power(cells, count, tints);
    if (overlay->layer == BURGH_LAYER_TRAFFIC)
        keep_to_roads(overlay, cells, count, tints);
}
