/* Scaling, blending and filling.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/pixels.h"

#include <math.h>

/* Along one axis both images are from_size x to_size units long, so all overlaps are whole numbers. */
typedef struct {
    int start, end;  /* units */
    int unit;        /* units in a source pixel */
    int first, last; /* source pixels */
} span;

static span span_under(int position, int from_size, int to_size)
{
    int start = position * from_size, end = start + from_size;
    return (span){start, end, to_size, start / to_size, (end - 1) / to_size};
}

static int share_of(span under, int source)
{
    return lesser(under.end, (source + 1) * under.unit) - greater(under.start, source * under.unit);
}

/* Of a number that is not negative. lrintf would be a call into libm for each channel. */
static int nearest(float value)
{
    return (int)(2 * value + 1) / 2;
}

/* Squares stand in for light: averaging the bytes themselves would turn small pictures muddy. */
static uint32_t mean_pixel(const burgh_surface *from, span across, span down)
{
    if (across.first == across.last && down.first == down.last)
        return row_of(from, down.first)[across.first];
    float red = 0, green = 0, blue = 0, cover = 0;
    for (int y = down.first; y <= down.last; y++)
        for (int x = across.first; x <= across.last; x++) {
            colour each = colour_of(row_of(from, y)[x]);
            float weight = (float)(share_of(across, x) * share_of(down, y) * each.alpha);
            red += weight * (float)(each.red * each.red);
            green += weight * (float)(each.green * each.green);
            blue += weight * (float)(each.blue * each.blue);
            cover += weight;
        }
    if (cover == 0)
        return 0;
    return pixel_of(nearest(sqrtf(red / cover)), nearest(sqrtf(green / cover)), nearest(sqrtf(blue / cover)),
                    nearest(cover / (float)(from->width * from->height)));
}

void burgh_resample(const burgh_surface *from, const burgh_surface *to)
{
    enum { BATCH = BURGH_MAX_SCALE }; /* columns whose spans, which cost divisions, are worked out once */
    for (int left = 0; left < to->width; left += BATCH) {
        span across[BATCH];
        int count = lesser(BATCH, to->width - left);
        for (int x = 0; x < count; x++)
            across[x] = span_under(left + x, from->width, to->width);
        for (int y = 0; y < to->height; y++) {
            span down = span_under(y, from->height, to->height);
            for (int x = 0; x < count; x++)
                row_of(to, y)[left + x] = mean_pixel(from, across[x], down);
        }
    }
}

burgh_rect burgh_blend(const burgh_surface *image, int opacity, const burgh_surface *surface, int x, int y)
{
    burgh_rect area = overlap_of((burgh_rect){x, y, image->width, image->height}, bounds_of(surface));
    if (is_empty(area))
        return area;
    for (int row = area.y; row < area.y + area.height; row++) {
        const uint32_t *over = row_of(image, row - y) + (area.x - x);
        uint32_t *under = row_of(surface, row) + area.x;
        for (int i = 0; i < area.width; i++) {
            int alpha = colour_of(over[i]).alpha * opacity / OPAQUE;
            if (alpha)
                under[i] = alpha == OPAQUE ? over[i] : mix_pixels(under[i], over[i], alpha);
        }
    }
    return area;
}

void burgh_fill(const burgh_surface *surface, burgh_rect area, uint32_t pixel)
{
    area = overlap_of(area, bounds_of(surface));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            row_of(surface, y)[x] = pixel;
}
