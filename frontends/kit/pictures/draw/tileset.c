/* Tile sets: the built-in one, and those cut from a sheet.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/tileset.h"

#include <stdlib.h>

enum { CLASSIC_TILE_COUNT = 960, MOST_FADED_SCALE = 3 };

struct burgh_tileset {
    int side;
    bool present[BURGH_TILE_COUNT];
    uint32_t pixels[]; /* tile after tile */
};

typedef struct {
    int side, columns, count;
} sheet_layout;

static bool fits(const burgh_surface *sheet, int side, sheet_layout *layout)
{
    /* A single column may be padded, as the classic overview's 3 x 3 tiles are to 4 wide. */
    if (sheet->height % side || (sheet->width % side && sheet->width != side + 1))
        return false;
    int columns = sheet->width / side;
    int64_t count = (int64_t)columns * (sheet->height / side);
    *layout = (sheet_layout){side, columns, count < BURGH_TILE_COUNT ? (int)count : BURGH_TILE_COUNT};
    return count >= CLASSIC_TILE_COUNT && count - columns < BURGH_TILE_COUNT;
}

static bool find_layout(const burgh_surface *sheet, sheet_layout *layout)
{
    if (fits(sheet, BURGH_TILE_PIXELS, layout))
        return true;
    for (int side = BURGH_MAX_SCALE; side > 1; side--)
        if (fits(sheet, side, layout))
            return true;
    return false;
}

/* Transparent parts show the sheet's bare ground. A wholly transparent tile is one that the sheet lacks. */
static void cut_tile(burgh_tileset *tileset, const burgh_surface *sheet, int columns, int tile)
{
    int side = tileset->side;
    uint32_t *to = tileset->pixels + tile * side * side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            uint32_t pixel = row_of(sheet, tile / columns * side + y)[tile % columns * side + x];
            uint32_t ground = tile ? tileset->pixels[y * side + x] : art_pixel(BURGH_ART_GREY);
            *to++ = mix_pixels(ground, pixel, colour_of(pixel).alpha);
            tileset->present[tile] |= colour_of(pixel).alpha > 0;
        }
}

burgh_status burgh_create_tileset(const burgh_surface *sheet, burgh_tileset **tileset)
{
    sheet_layout layout;
    if (!is_sound_surface(sheet) || !find_layout(sheet, &layout))
        return BURGH_UNKNOWN_FORMAT;
    burgh_tileset *made =
        calloc(1, sizeof *made + sizeof(uint32_t) * layout.count * layout.side * layout.side);
    if (!made)
        return BURGH_NO_MEMORY;
    made->side = layout.side;
    for (int tile = 0; tile < layout.count; tile++)
        cut_tile(made, sheet, layout.columns, tile);
    *tileset = made;
    return BURGH_OK;
}

void burgh_destroy_tileset(burgh_tileset *tileset)
{
    free(tileset);
}

/* In a pixel or two, roofs and roads fade into the ground round them, and all districts look alike. This
 * gives buildings their colour back and routes their darkness. */
static void restore_contrast(burgh_kind kind, const burgh_surface *image)
{
    int shrink = MOST_FADED_SCALE + 1 - image->width; /* in what follows, 100 leaves a pixel as it is */
    bool is_route = kind == BURGH_KIND_ROAD || kind == BURGH_KIND_RAIL,
         is_building = burgh_kind_side(kind) > 1;
    int saturation = is_building ? 100 + 28 * shrink : 100, brightness = 100 - (is_route      ? 8
                                                                                : is_building ? 2
                                                                                              : 0) *
                                                                                   shrink;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            colour each = colour_of(row_of(image, y)[x]);
            int channels[] = {each.red, each.green, each.blue},
                grey = (each.red + each.green + each.blue) / 3;
            for (int i = 0; i < 3; i++)
                channels[i] = clamp((grey * brightness + (channels[i] - grey) * saturation) / 100, 0, 255);
            row_of(image, y)[x] = pixel_of(channels[0], channels[1], channels[2], OPAQUE);
        }
}

void burgh_scale_tile(const burgh_tileset *tileset, int tile, const burgh_surface *to)
{
    if (tileset && tileset->present[tile]) {
        int side = tileset->side;
        burgh_resample(&(burgh_surface){(uint32_t *)tileset->pixels + tile * side * side, side, side, side},
                       to);
        return;
    }
    enum { SIDE = BURGH_ART_TILE_SIZE };
    uint32_t pixels[SIDE * SIDE];
    const uint8_t *indices = burgh_art_tiles[tileset ? BURGH_ART_PLACEHOLDER : tile];
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = art_pixel(indices[i]);
    burgh_resample(&(burgh_surface){pixels, SIDE, SIDE, SIDE}, to);
    if (to->width <= MOST_FADED_SCALE)
        restore_contrast(burgh_tile_kind(tile), to);
}
