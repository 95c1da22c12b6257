/* The game's colours and measures.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_UI_THEME_H
#define PLAY_UI_THEME_H

#include <stdint.h>

/* 0xTTRRGGBB, where TT is transparency, so that a plain 0xRRGGBB is opaque. */
typedef uint32_t colour;

enum {
    BLACK = 0x000000,
    WHITE = 0xFFFFFF,
    WELL = 0x141922, /* sunken things: fields, lists and charts */
    PANEL = 0x1E2530,
    RAISED = 0x2B3443,
    HOVERED = 0x3A4659,
    EDGE = 0x3A4556,
    INK = 0xEAEEF3,
    MUTED = 0x9DA9BA,
    FAINT = 0x626E80,
    ACCENT = 0xF4B942,
    ACCENT_HOVERED = 0xFFCE6B,
    GOOD = 0x74D492,
    BAD = 0xFF7F73,
    HOMES = 0x6BC96F,
    SHOPS = 0x5CACF2,
    FACTORIES = 0xF0C24B,
};

/* Points. */
enum { GAP = 8, MARGIN = 16, RADIUS = 6, LINE_HEIGHT = 22, CONTROL_HEIGHT = 32 };

enum { ANIMATION_FRAMES_A_SECOND = 8 };

static inline colour faded(colour solid, float opacity)
{
    return solid | (colour)((1 - opacity) * 255) << 24;
}

#endif
