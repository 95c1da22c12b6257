/* Single tiles and buildings, for previews and icons.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/renderer.h"

/* The north-west tile of each kind. A building's others follow it, row by row. */
static const uint16_t typical_tiles[BURGH_KIND_COUNT] = {
    [BURGH_KIND_LAND] = 0,           [BURGH_KIND_WATER] = 2,
    [BURGH_KIND_SHORE] = 5,          [BURGH_KIND_FOREST] = 37,
    [BURGH_KIND_PARK] = 840,         [BURGH_KIND_RUBBLE] = 44,
    [BURGH_KIND_FLOOD] = 48,         [BURGH_KIND_RADIATION] = 52,
    [BURGH_KIND_FIRE] = 56,          [BURGH_KIND_BLAST] = 863,
    [BURGH_KIND_ROAD] = 66,          [BURGH_KIND_RAIL] = 226,
    [BURGH_KIND_WIRE] = 210,         [BURGH_KIND_RESIDENTIAL] = 240,
    [BURGH_KIND_COMMERCIAL] = 423,   [BURGH_KIND_INDUSTRIAL] = 612,
    [BURGH_KIND_HOSPITAL] = 405,     [BURGH_KIND_CHURCH] = 414,
    [BURGH_KIND_FIRE_STATION] = 761, [BURGH_KIND_POLICE_STATION] = 770,
    [BURGH_KIND_STADIUM] = 779,      [BURGH_KIND_SEAPORT] = 693,
    [BURGH_KIND_AIRPORT] = 709,      [BURGH_KIND_COAL] = 745,
    [BURGH_KIND_NUCLEAR] = 811,      [BURGH_KIND_OTHER] = BURGH_ART_PLACEHOLDER,
};

static burgh_status draw_square(burgh_renderer *renderer, int first_tile, int side, int scale, int opacity,
                                const burgh_surface *surface, int x, int y)
{
    if (!is_sound_place(scale, x, y) || !is_sound_surface(surface) || opacity < 0 || opacity > OPAQUE)
        return BURGH_BAD_ARGUMENT;
    tile_atlas *atlas = scale == renderer->atlas.scale ? &renderer->atlas : &renderer->icon_atlas;
    if (!burgh_set_atlas_scale(atlas, scale))
        return BURGH_NO_MEMORY;
    for (int i = 0; i < side * side; i++) {
        burgh_surface image = burgh_atlas_tile(atlas, first_tile + i);
        burgh_stamp(renderer, &image, opacity, surface, x + i % side * scale, y + i / side * scale);
    }
    return BURGH_OK;
}

burgh_status burgh_draw_tile(burgh_renderer *renderer, uint16_t cell, int32_t scale, int32_t opacity,
                             const burgh_surface *surface, int32_t x, int32_t y)
{
    return draw_square(renderer, cell & BURGH_TILE_MASK, 1, scale, opacity, surface, x, y);
}

burgh_status burgh_draw_kind(burgh_renderer *renderer, burgh_kind kind, int32_t scale, int32_t opacity,
                             const burgh_surface *surface, int32_t x, int32_t y)
{
    if ((unsigned)kind >= BURGH_KIND_COUNT)
        return BURGH_BAD_ARGUMENT;
    return draw_square(renderer, typical_tiles[kind], burgh_kind_side(kind), scale, opacity, surface, x, y);
}
