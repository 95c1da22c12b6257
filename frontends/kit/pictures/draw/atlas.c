/* The art at one scale.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/atlas.h"

#include <stdlib.h>

#include "pictures/draw/overlay.h"
#include "pictures/draw/tileset.h"

void burgh_empty_atlas(tile_atlas *atlas)
{
    for (int slot = 0; slot < SPRITE_SLOTS; slot++)
        free(atlas->sprites[slot].image.pixels);
    free(atlas->pixels);
    *atlas = (tile_atlas){.tileset = atlas->tileset};
}

bool burgh_set_atlas_scale(tile_atlas *atlas, int scale)
{
    if (atlas->scale == scale)
        return true;
    size_t count = (size_t)ATLAS_TILES * scale * scale + COPY_PIXELS;
    uint32_t *pixels = calloc(count, sizeof *atlas->pixels + sizeof *atlas->shades);
    if (!pixels)
        return false;
    burgh_empty_atlas(atlas);
    atlas->scale = scale;
    atlas->pixels = pixels;
    atlas->shades = (uint8_t *)(pixels + count);
    for (int tile = 0; scale <= MOST_EAGER_SCALE && tile < ATLAS_TILES; tile++)
        burgh_atlas_tile(atlas, tile);
    return true;
}

burgh_surface burgh_atlas_tile(tile_atlas *atlas, int tile)
{
    int scale = atlas->scale, first = tile * scale * scale;
    burgh_surface image = {atlas->pixels + first, scale, scale, scale};
    if (atlas->ready[tile])
        return image;
    if (tile == OFF_MAP_TILE) {
        burgh_fill(&image, bounds_of(&image), art_pixel(BURGH_ART_BLACK));
    } else {
        burgh_scale_tile(atlas->tileset, tile, &image);
        burgh_shade_tile(tile, image.pixels, scale * scale, atlas->shades + first);
    }
    atlas->ready[tile] = true;
    return image;
}

static int scaled_length(int length, int scale)
{
    return greater(1, (length * scale + BURGH_ART_TILE_SIZE / 2) / BURGH_ART_TILE_SIZE);
}

static bool scale_sprite(const burgh_art_sprite *art, int scale, burgh_surface *image)
{
    int width = scaled_length(art->width, scale), height = scaled_length(art->height, scale);
    /* The picture at its own size goes after the scaled one, in the same block. */
    uint32_t *pixels = malloc(sizeof *pixels * (width * height + art->width * art->height));
    if (!pixels)
        return false;
    burgh_surface source = {pixels + width * height, art->width, art->height, art->width};
    for (int i = 0; i < art->width * art->height; i++)
        source.pixels[i] = art->pixels[i] == BURGH_ART_TRANSPARENT ? 0 : art_pixel(art->pixels[i]);
    *image = (burgh_surface){pixels, width, height, width};
    burgh_resample(&source, image);
    return true;
}

const burgh_surface *burgh_atlas_sprite(tile_atlas *atlas, const burgh_art_sprite *art)
{
    /* There are far fewer sprites than slots, so the search ends. */
    size_t slot = (uintptr_t)art / sizeof *art % SPRITE_SLOTS;
    while (atlas->sprites[slot].art && atlas->sprites[slot].art != art)
        slot = (slot + 1) % SPRITE_SLOTS;
    scaled_sprite *sprite = &atlas->sprites[slot];
    if (!sprite->art && !scale_sprite(art, atlas->scale, &sprite->image))
        return NULL;
    sprite->art = art;
    return &sprite->image;
}
