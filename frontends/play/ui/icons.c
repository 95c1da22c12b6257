/* Icons, drawn with a round pen so that they are sharp at any size.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "ui/canvas.h"

enum { GRID = 24, PEN_RADIUS = 1, MOST_CORNERS = 12 };

/* L is a line through corners, F a filled polygon, O a ring and D a disc (x, y, radius), on the grid. */
static const char *const drawings[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_MENU] = "L4 6 20 6 L4 12 20 12 L4 18 20 18",
    [ICON_CLOSE] = "L6 6 18 18 L18 6 6 18",
    [ICON_CHECK] = "L5 13 10 18 19 7",
    [ICON_RING] = "O12 12 7",
    [ICON_PLUS] = "L12 5 12 19 L5 12 19 12",
    [ICON_MINUS] = "L5 12 19 12",
    [ICON_UP] = "L12 20 12 5 L6 11 12 5 18 11",
    [ICON_PAUSE] = "F7 6 9 6 9 18 7 18 F15 6 17 6 17 18 15 18",
    [ICON_SLOW] = "L8 6 17 12 8 18 8 6",
    [ICON_PLAY] = "F8 6 17 12 8 18",
    [ICON_FAST] = "F4 7 11 12 4 17 F14 7 21 12 14 17",
    [ICON_FLAT_OUT] = "F13 3 6 13 12 13 11 21 18 11 12 11",
    [ICON_BUDGET] = "L2 6 22 6 22 18 2 18 2 6 O12 12 2.5 D6 12 0.3 D18 12 0.3",
    [ICON_GRAPHS] = "L3 4 3 20 21 20 L7 15 11 10 15 13 20 6",
    [ICON_STAR] = "L12 3 14.7 9 21 9.7 16.3 14 17.6 20.3 12 17.1 6.4 20.3 7.7 14 3 9.7 9.3 9 12 3",
    [ICON_LAYERS] = "L12 3 21 8 12 13 3 8 12 3 L3 12.5 12 17.5 21 12.5 L3 17 12 22 21 17",
    [ICON_WARNING] = "L12 3 22 20 2 20 12 3 L12 10 12 13.5 D12 16.8 0.2",
    [ICON_ADVICE] = "L3 4 21 4 21 16 11 16 6 21 6 16 3 16 3 4 L8 10 16 10",
    [ICON_INFO] = "O12 12 9 L12 11.5 12 16.5 D12 8 0.2",
    [ICON_SEARCH] = "O10 10 6.5 L15 15 21 21",
    [ICON_BULLDOZER] = "L3 14 3 6 10 6 12 11 16 11 16 14 L4 17 15 17 16 21 3 21 4 17 L21 10 20 15 22 21",
    [ICON_UNDO] = "L8 4 3 9 8 14 L3 9 14 9 17.5 10 19.5 12.5 20 15 19 17.7 17 19.4 14 20 10 20",
    [ICON_TARGET] = "O12 12 6.5 L12 2 12 7 L12 17 12 22 L2 12 7 12 L17 12 22 12",
    [ICON_FLAG] = "L5 21 5 3 L5 4 19 4 16 8.5 19 13 5 13",
    [ICON_FOLDER] = "L3 5 9 5 11 8 21 8 21 19 3 19 3 5",
    [ICON_FILE] = "L6 3 14 3 19 8 19 21 6 21 6 3 L13 3 13 9 19 9",
    [ICON_SAVE] = "L12 3 12 15 L7 10 12 15 17 10 L4 16 4 20 20 20 20 16",
    [ICON_CAMERA] = "L2 8 7 8 9 5 15 5 17 8 22 8 22 20 2 20 2 8 O12 13.5 3.3",
    [ICON_MAP] = "L3 6 9 4 15 6 21 4 21 18 15 20 9 18 3 20 3 6 L9 4 9 18 L15 6 15 20",
    [ICON_DICE] = "L4 4 20 4 20 20 4 20 4 4 D8.5 8.5 0.5 D12 12 0.5 D15.5 15.5 0.5",
    [ICON_CITY] = "L3 21 3 11 8 11 L8 21 8 3 16 3 16 21 L16 14 21 14 21 21 3 21 D12 8 0.2 D12 13 0.2",
    [ICON_EXIT] = "L10 4 4 4 4 20 10 20 L10 12 21 12 L17 8 21 12 17 16",
    [ICON_KEYS] = "L2 6 22 6 22 18 2 18 2 6 L8 14.5 16 14.5 D7 10 0.2 D12 10 0.2 D17 10 0.2",
    [ICON_FULL_SCREEN] = "L4 9 4 4 9 4 L15 4 20 4 20 9 L20 15 20 20 15 20 L9 20 4 20 4 15",
};

typedef struct {
    char kind;
    int count;
    spot corners[MOST_CORNERS]; /* a circle's radius is the x of its second */
} stroke;

static const char *read_stroke(const char *drawing, stroke *next)
{
    char *rest = (char *)drawing + 1;
    *next = (stroke){.kind = *drawing};
    while (next->count < MOST_CORNERS && SDL_isdigit(*rest)) {
        spot *corner = &next->corners[next->count++];
        corner->x = (float)SDL_strtod(rest, &rest);
        corner->y = (float)SDL_strtod(rest, &rest);
        rest += *rest == ' ';
    }
    return rest;
}

static float distance_to_stroke(const stroke *shape, spot at)
{
    const spot *corners = shape->corners;
    if (shape->kind == 'O' || shape->kind == 'D') {
        float outside = hypotf(at.x - corners[0].x, at.y - corners[0].y) - corners[1].x;
        return shape->kind == 'O' ? fabsf(outside) : outside;
    }
    float nearest = GRID;
    bool inside = false;
    for (int i = shape->kind == 'L'; i < shape->count; i++) {
        spot from = corners[(i + shape->count - 1) % shape->count], to = corners[i];
        nearest = fminf(nearest, distance_to_segment(at, from, to));
        if ((from.y > at.y) != (to.y > at.y))
            inside ^= at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    return inside && shape->kind == 'F' ? 0 : nearest;
}

static void draw_icon(SDL_Surface *mask, const char *drawing)
{
    float pixel = (float)GRID / (float)mask->w;
    for (stroke shape; *drawing;) {
        drawing = read_stroke(drawing, &shape);
        for (int y = 0; y < mask->h; y++)
            for (int x = 0; x < mask->w; x++) {
                spot at = {((float)x + 0.5F) * pixel, ((float)y + 0.5F) * pixel};
                float depth = (PEN_RADIUS - distance_to_stroke(&shape, at)) / pixel;
                uint8_t *coverage = (uint8_t *)mask->pixels + y * mask->pitch + x;
                *coverage = (uint8_t)clamp((depth + 0.5F) * UINT8_MAX, *coverage, UINT8_MAX);
            }
    }
}

void paint_icon(canvas *paper, box area, float size, icon name, colour ink)
{
    int side = (int)lroundf(size * paper->zoom);
    SDL_Surface **mask = &paper->icons[name];
    if (!*mask || (*mask)->w != side) {
        SDL_FreeSurface(*mask);
        *mask = SDL_CreateRGBSurfaceWithFormat(0, side, side, 8, SDL_PIXELFORMAT_INDEX8);
        if (!*mask)
            return;
        draw_icon(*mask, drawings[name]);
    }
    box place = centred(area, size, size);
    paint_mask(paper, *mask, (spot){place.x, place.y}, ink);
}
