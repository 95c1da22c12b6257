/* The colours and words of each overlay.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/overlay.h"

#include <math.h>

/* A colour in OKLCh, in which equal steps look equal. The hue is in degrees. */
typedef struct {
    float lightness, chroma, hue;
} tone;

/* Lightness alone orders a sequential ramp, so it reads the same to any eye and in grey. The two arms of a
 * diverging ramp are orange and blue, which people with any common colour blindness tell apart. */
typedef struct {
    tone low, middle, high;
} ramp;

static const ramp heat = {{0.36F, 0.10F, 300}, {0.645F, 0.19F, 385}, {0.93F, 0.14F, 460}};
static const ramp wealth = {{0.36F, 0.09F, 285}, {0.645F, 0.11F, 190}, {0.93F, 0.17F, 105}};
static const ramp crowd = {{0.36F, 0.10F, 275}, {0.645F, 0.18F, 335}, {0.93F, 0.05F, 420}};
static const ramp ice = {{0.36F, 0.08F, 275}, {0.645F, 0.13F, 240}, {0.93F, 0.08F, 190}};
static const ramp diverging = {{0.78F, 0.165F, 66}, {0.31F, 0, 0}, {0.78F, 0.13F, 230}};
static const ramp on_off = {{0.80F, 0.16F, 68}, {0, 0, 0}, {0.54F, 0.11F, 240}};

typedef struct {
    const char *title, *low, *high;
    int least, most;
    const ramp *colours;
} overlay_style;

static const overlay_style styles[BURGH_LAYER_COUNT] = {
    [BURGH_LAYER_POWER] = {"Power", "unpowered", "powered", 0, 1, &on_off},
    [BURGH_LAYER_TRAFFIC] = {"Traffic", "light", "jammed", 0, 240, &heat},
    [BURGH_LAYER_POLLUTION] = {"Pollution", "clean", "foul", 0, 255, &heat},
    [BURGH_LAYER_LAND_VALUE] = {"Land value", "cheap", "dear", 0, 250, &wealth},
    [BURGH_LAYER_CRIME] = {"Crime", "safe", "lawless", 0, 250, &heat},
    [BURGH_LAYER_POPULATION_DENSITY] = {"Population density", "sparse", "packed", 0, 255, &crowd},
    [BURGH_LAYER_GROWTH] = {"Growth", "shrinking", "growing", -200, 200, &diverging},
    [BURGH_LAYER_POLICE_COVER] = {"Police cover", "weak", "strong", 0, 300, &ice},
    [BURGH_LAYER_FIRE_COVER] = {"Fire cover", "weak", "strong", 0, 300, &wealth},
};

static int steps_of(const overlay_style *style)
{
    return lesser(BURGH_MAX_RAMP_STEPS, style->most - style->least + 1);
}

static int encode_light(float light)
{
    float encoded = light <= 0.0031308F ? 12.92F * light : 1.055F * powf(light, 1 / 2.4F) - 0.055F;
    return clamp((int)lrintf(encoded * 255), 0, 255);
}

static float cube(float value)
{
    return value * value * value;
}

/* The matrices are those that define Oklab. */
static uint32_t pixel_of_tone(tone each)
{
    float angle = each.hue * 0.017453293F, a = each.chroma * cosf(angle), b = each.chroma * sinf(angle);
    float l = cube(each.lightness + 0.3963378F * a + 0.2158038F * b);
    float m = cube(each.lightness - 0.1055613F * a - 0.0638542F * b);
    float s = cube(each.lightness - 0.0894842F * a - 1.2914855F * b);
    return pixel_of(encode_light(4.0767417F * l - 3.3077116F * m + 0.2309699F * s),
                    encode_light(-1.268438F * l + 2.6097574F * m - 0.3413194F * s),
                    encode_light(-0.0041961F * l - 0.7034186F * m + 1.7076147F * s), OPAQUE);
}

/* `along` is 0..1. Towards a grey middle, each arm keeps its own hue. */
static tone tone_along(const ramp *colours, float along)
{
    tone middle = colours->middle, end = along < 0.5F ? colours->low : colours->high;
    float out = fabsf(2 * along - 1);
    return (tone){middle.lightness + out * (end.lightness - middle.lightness),
                  middle.chroma + out * (end.chroma - middle.chroma),
                  middle.chroma > 0 ? middle.hue + out * (end.hue - middle.hue) : end.hue};
}

static void spread_shades(tone middle, float contrast, uint32_t pixels[SHADE_COUNT])
{
    for (int shade = 0; shade < SHADE_COUNT; shade++) {
        tone shaded = middle;
        shaded.lightness += contrast * (float)(shade - MIDDLE_SHADE);
        pixels[shade] = pixel_of_tone(shaded);
    }
}

void burgh_prepare_overlay(map_overlay *overlay, burgh_layer layer)
{
    const overlay_style *style = &styles[layer];
    int steps = steps_of(style), values = style->most - style->least + 1;
    *overlay = (map_overlay){.layer = layer, .least = style->least, .most = style->most};
    for (int value = 0; value < values; value++)
        overlay->tint_of_value[value] = 1 + value * steps / values;
    /* Zero is most of the map, and shows the map alone. Power and traffic choose their own tiles. */
    if (layer != BURGH_LAYER_POWER && layer != BURGH_LAYER_TRAFFIC)
        overlay->tint_of_value[-style->least] = MUTED_TINT;
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++)
        overlay->is_road[tile] = burgh_tile_sides(tile, BURGH_KIND_ROAD) != 0;

    spread_shades((tone){0.31F, 0.008F, 260}, 0.03F, overlay->pixels[MUTED_TINT]);
    uint32_t water = overlay->pixels[MUTED_TINT][WATER_SHADE] = pixel_of_tone((tone){0.215F, 0.03F, 250});
    for (int step = 0; step < BURGH_MAX_RAMP_STEPS; step++) {
        uint32_t *shades = overlay->pixels[1 + step];
        tone middle = tone_along(style->colours, fminf(1, (float)step / (float)(steps - 1)));
        spread_shades(middle, 0.028F, shades);
        /* Water stays blue under a tint that is nearly grey. */
        shades[WATER_SHADE] =
            mix_pixels(water, shades[WATER_SHADE], lesser(OPAQUE, (int)(middle.chroma * 2000)));
    }
    for (int shade = 0; shade < SHADE_COUNT; shade++)
        overlay->pixels[OFF_MAP_TINT][shade] = art_pixel(BURGH_ART_BLACK);
}

burgh_status burgh_get_legend(burgh_layer layer, burgh_legend *legend)
{
    if (!is_overlay(layer))
        return BURGH_BAD_ARGUMENT;
    const overlay_style *style = &styles[layer];
    *legend = (burgh_legend){style->title, style->low,      style->high, style->least,
                             style->most,  steps_of(style), {0}};
    for (int step = 0; step < legend->steps; step++)
        legend->colours[step] =
            pixel_of_tone(tone_along(style->colours, (float)step / (float)(legend->steps - 1)));
    return BURGH_OK;
}
