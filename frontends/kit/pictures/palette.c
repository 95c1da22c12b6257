/* Chooses palettes, and finds the nearest colour in them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/palette.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BIN_COUNT = 1 << 15, /* five bits of each channel */
    COMMON_TILES = 80,   /* terrain and roads, which cover most of any map */
    COMMON_WEIGHT = 16,
};

/* The eye is keenest for green. */
static int squared_distance(uint32_t one, uint32_t other)
{
    colour a = colour_of(one), b = colour_of(other);
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int nearest_index(const picture_palette *palette, uint32_t pixel)
{
    int best = INT32_MAX; /* a distance with an index below it, so that this is a plain minimum */
    for (int i = 0; i < palette->count; i++)
        best = lesser(best, squared_distance(palette->colours[i], pixel) << 8 | i);
    return best & 0xFF;
}

static uint32_t first_slot(uint32_t pixel)
{
    return pixel * 2654435761U >> (32 - MATCH_BITS);
}

/* A colour of the tiles, which stands for all those in its bin. */
typedef struct {
    uint32_t pixel;
    float weight;
    int error; /* its squared distance from the palette */
} candidate;

static void count_tile(const burgh_surface *tile, float weight, candidate *bins)
{
    for (int i = 0; i < tile->width * tile->height; i++) {
        colour each = colour_of(tile->pixels[i]);
        candidate *bin = &bins[each.red >> 3 << 10 | each.green >> 3 << 5 | each.blue >> 3];
        if (!bin->pixel)
            bin->pixel = each.pixel;
        bin->weight += weight;
    }
}

/* Fills the palette, each time with the colour whose absence shows most. */
static void add_worst_served(picture_palette *palette, candidate *candidates, int count)
{
    while (palette->count < MOST_COLOURS) {
        const candidate *worst = NULL;
        float worst_loss = 0;
        for (int i = 0; i < count; i++) {
            candidate *each = &candidates[i];
            each->error =
                lesser(each->error, squared_distance(each->pixel, palette->colours[palette->count - 1]));
            if (each->weight * (float)each->error > worst_loss) {
                worst_loss = each->weight * (float)each->error;
                worst = each;
            }
        }
        if (!worst)
            return;
        palette->colours[palette->count++] = worst->pixel;
    }
}

/* False, with none added, if they do not all fit. */
static bool add_every_colour(picture_palette *palette, tile_atlas *atlas)
{
    uint32_t recent[256] = {0}; /* colours known to be there, which spares most searches */
    int before = palette->count;
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++) {
        const uint32_t *pixels = burgh_atlas_tile(atlas, tile).pixels;
        for (int i = 0; i < atlas->scale * atlas->scale; i++) {
            uint32_t pixel = pixels[i], *known = &recent[first_slot(pixel) % 256];
            if (*known != pixel && palette->colours[nearest_index(palette, pixel)] != pixel) {
                if (palette->count == MOST_COLOURS) {
                    palette->count = before;
                    return false;
                }
                palette->colours[palette->count++] = pixel;
            }
            *known = pixel;
        }
    }
    return true;
}

static bool add_tile_colours(picture_palette *palette, tile_atlas *atlas, int scale)
{
    if (!burgh_set_atlas_scale(atlas, scale))
        return false;
    palette->exact = add_every_colour(palette, atlas);
    if (palette->exact)
        return true;
    candidate *bins = calloc(BIN_COUNT, sizeof *bins);
    if (!bins)
        return false;
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++) {
        burgh_surface image = burgh_atlas_tile(atlas, tile);
        count_tile(&image, tile < COMMON_TILES ? COMMON_WEIGHT : 1, bins);
    }
    int count = 0;
    for (int i = 0; i < BIN_COUNT; i++) {
        uint32_t pixel = bins[i].pixel;
        if (pixel)
            bins[count++] =
                (candidate){pixel, sqrtf(bins[i].weight),
                            squared_distance(pixel, palette->colours[nearest_index(palette, pixel)])};
    }
    add_worst_served(palette, bins, count);
    free(bins);
    return true;
}

static void add_overlay_colours(picture_palette *palette, burgh_layer layer)
{
    map_overlay overlay;
    burgh_prepare_overlay(&overlay, layer);
    for (int tint = 0; tint < OFF_MAP_TINT; tint++)
        for (int shade = 0; shade < SHADE_COUNT; shade++)
            palette->colours[palette->count++] = overlay.pixels[tint][shade];
}

picture_palette *burgh_choose_palette(const picture_painter *painter)
{
    const burgh_picture *picture = &painter->picture;
    picture_palette *palette = calloc(1, sizeof *palette);
    if (!palette)
        return NULL;
    palette->exact = true;
    /* Captions need the art's greys, and sprites all its colours. */
    int last = is_overlay(picture->layer) ? BURGH_ART_WHITE : BURGH_ART_COLOURS - 1;
    for (int index = BURGH_ART_BLACK; index <= last; index++)
        palette->colours[palette->count++] = art_pixel(index);
    bool only_art = !picture->tileset && picture->scale % BURGH_ART_TILE_SIZE == 0;
    if (is_overlay(picture->layer)) {
        add_overlay_colours(palette, picture->layer);
    } else if (!only_art && !add_tile_colours(palette, &painter->renderer->atlas, picture->scale)) {
        free(palette);
        return NULL;
    }
    return palette;
}

static uint8_t match_slowly(picture_palette *palette, uint32_t pixel)
{
    if (palette->match_count == MATCH_SLOTS / 2) {
        memset(palette->matched, 0, sizeof palette->matched);
        palette->match_count = 0;
    }
    uint32_t slot = first_slot(pixel);
    while (palette->matched[slot] && palette->matched[slot] != pixel)
        slot = (slot + 1) % MATCH_SLOTS;
    if (!palette->matched[slot]) {
        palette->matched[slot] = pixel;
        palette->matches[slot] = nearest_index(palette, pixel);
        palette->match_count++;
    }
    return palette->matches[slot];
}

void burgh_index_pixels(picture_palette *palette, const uint32_t *pixels, int count, uint8_t *indices)
{
    for (int i = 0; i < count; i++) {
        uint32_t slot = first_slot(pixels[i]);
        indices[i] =
            palette->matched[slot] == pixels[i] ? palette->matches[slot] : match_slowly(palette, pixels[i]);
    }
}
