/* The embedded palette, tiles, sprites and font, which the Python package beside this file draws.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_ART_H
#define BURGH_ART_H

#include <stdint.h>

/* The art uses only the first BURGH_ART_COLOURS entries of the palette. The rest are black, and
 * free for overlays. */
enum { BURGH_ART_COLOURS = 128 };

/* Palette indices for text and panels. */
enum {
    BURGH_ART_TRANSPARENT = 0, /* Only in sprites; tiles are opaque. */
    BURGH_ART_BLACK = 1,
    BURGH_ART_DARK_GREY = 2,
    BURGH_ART_GREY = 3,
    BURGH_ART_LIGHT_GREY = 4,
    BURGH_ART_WHITE = 5
};

/* Red, green, blue. */
extern const uint8_t burgh_art_palette[256][3];

enum {
    BURGH_ART_TILE_SIZE = 16,
    BURGH_ART_TILE_COUNT = 1024,
    BURGH_ART_PLACEHOLDER = 1023 /* Stands in for a tile that has no picture. */
};

/* Palette indices, row by row, in the order of the classic tile numbers. */
extern const uint8_t burgh_art_tiles[1024][256];

/* Palette indices, row by row. To draw a sprite at (x, y), put its top-left pixel at
 * (x - width / 2, y - height / 2). Shadows are part of the picture. */
typedef struct {
    uint8_t width, height;
    const uint8_t *pixels;
} burgh_art_sprite;

/* Where there are eight headings, they run clockwise from north. */
extern const burgh_art_sprite burgh_art_train[8];
extern const burgh_art_sprite burgh_art_ship[8];
extern const burgh_art_sprite burgh_art_plane[8];
extern const burgh_art_sprite burgh_art_helicopter[8][2]; /* [heading][rotor frame] */
extern const burgh_art_sprite burgh_art_monster[8][3];    /* [heading][stride]: 0, 1, 2, 1 */
extern const burgh_art_sprite burgh_art_tornado[3];       /* Its foot is at the centre. */
extern const burgh_art_sprite burgh_art_explosion[6];
extern const burgh_art_sprite burgh_art_car[6][4]; /* [colour][north, east, south, west] */
extern const burgh_art_sprite burgh_art_no_power;  /* Goes over an unpowered zone's centre. */

/* The pixel of a road tile, counted from its north-west corner, on which a car is centred.
 * Traffic keeps right. */
enum {
    BURGH_ART_NORTHBOUND_X = 10,
    BURGH_ART_EASTBOUND_Y = 10,
    BURGH_ART_SOUTHBOUND_X = 5,
    BURGH_ART_WESTBOUND_Y = 5
};

enum {
    BURGH_ART_FONT_FIRST = 32, /* The glyphs are ASCII 32..126. */
    BURGH_ART_FONT_COUNT = 95,
    BURGH_ART_FONT_WIDTH = 5,
    BURGH_ART_FONT_HEIGHT = 9,
    BURGH_ART_FONT_ASCENT = 7, /* Rows above the baseline; the others are for descenders. */
    BURGH_ART_FONT_ADVANCE = 6
};

/* One byte a row, top first. Column x, from the left, is inked if (row & (0x80 >> x)). */
extern const uint8_t burgh_art_font[95][9];

#endif
