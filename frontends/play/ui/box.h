/* Rectangles in points, and layout by cutting strips off them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_UI_BOX_H
#define PLAY_UI_BOX_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} spot;

typedef struct {
    float x, y, width, height;
} box;

static inline float clamp(float value, float least, float most)
{
    return value < least ? least : value > most ? most : value;
}

static inline bool contains(box area, spot at)
{
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y && at.y < area.y + area.height;
}

static inline spot middle_of(box area)
{
    return (spot){area.x + area.width / 2, area.y + area.height / 2};
}

static inline box inset(box area, float across, float down)
{
    return (box){area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

static inline box centred(box area, float width, float height)
{
    return inset(area, (area.width - width) / 2, (area.height - height) / 2);
}

/* The same box, moved as little as brings it within `bounds`. */
static inline box kept_within(box area, box bounds)
{
    area.x = clamp(area.x, bounds.x, bounds.x + bounds.width - area.width);
    area.y = clamp(area.y, bounds.y, bounds.y + bounds.height - area.height);
    return area;
}

/* Each of these returns a strip from one side of `rest`, which loses the strip and a gap after it. */

static inline box cut_left(box *rest, float width, float gap)
{
    box strip = {rest->x, rest->y, width, rest->height};
    rest->x += width + gap;
    rest->width -= width + gap;
    return strip;
}

static inline box cut_right(box *rest, float width, float gap)
{
    rest->width -= width + gap;
    return (box){rest->x + rest->width + gap, rest->y, width, rest->height};
}

static inline box cut_top(box *rest, float height, float gap)
{
    box strip = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height -= height + gap;
    return strip;
}

static inline box cut_bottom(box *rest, float height, float gap)
{
    rest->height -= height + gap;
    return (box){rest->x, rest->y + rest->height + gap, rest->width, height};
}

/* One of `count` equal columns. */
static inline box column_of(box area, int index, int count, float gap)
{
    float width = (area.width + gap) / (float)count - gap;
    return (box){area.x + (float)index * (width + gap), area.y, width, area.height};
}

#endif
