/* Overlays and their legends.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "pictures/draw/overlay.h"
#include "pictures/images.h"

static double light_of(int channel)
{
    return pow((channel / 255.0 + 0.055) / 1.055, 2.4);
}

/* CIE L*, which is not the scale that the ramps were made in. `red` is red's share of brightness, which is
 * far smaller to eyes that lack red cones. */
static double lightness_of(uint32_t pixel, double red)
{
    colour each = colour_of(pixel);
    return 116 * cbrt(red * light_of(each.red) + (0.928 - red) * light_of(each.green) +
                      0.072 * light_of(each.blue)) -
           16;
}

START_TEST(ramps_grow_evenly_lighter_from_zero)
{
    burgh_legend legend;
    ck_assert_int_eq(burgh_get_legend(_i, &legend), BURGH_OK);
    if (legend.steps == 2) {
        ck_assert_double_gt(lightness_of(legend.colours[0], 0.1) - lightness_of(legend.colours[1], 0.1), 15);
        return;
    }
    for (int step = 1; step < legend.steps; step++) {
        bool diverging = legend.least < 0;
        if (diverging && step == legend.steps / 2)
            continue;
        int way = diverging && step < legend.steps / 2 ? -1 : 1;
        uint32_t before = legend.colours[step - 1], after = legend.colours[step];
        double rise = way * (lightness_of(after, 0.213) - lightness_of(before, 0.213));
        ck_assert_double_gt(way * (lightness_of(after, 0.1) - lightness_of(before, 0.1)), 1);
        ck_assert_double_eq_tol(rise, diverging ? 4.6 : 2.9, 1);
    }
}
END_TEST

/* The tint whose shades hold a pixel. */
static int tint_showing(const map_overlay *overlay, uint32_t pixel)
{
    for (int tint = 0; tint < TINT_COUNT; tint++)
        for (int shade = 0; shade < SHADE_COUNT; shade++)
            if (overlay->pixels[tint][shade] == pixel)
                return tint;
    return -1;
}

static int tint_for(const burgh_legend *legend, int value)
{
    value = clamp(value, legend->least, legend->most);
    return 1 + (value - legend->least) * legend->steps / (legend->most - legend->least + 1);
}

START_TEST(each_tile_has_the_colour_of_its_value)
{
    burgh_snapshot *snapshot = lively_snapshot();
    const burgh_view *view = burgh_snapshot_view(snapshot);
    int side = burgh_layer_scale(_i), columns = (view->width + side - 1) / side, tinted = 0, wrong = 0;
    int16_t values[70 * 53];
    ck_assert_int_eq(burgh_read_layer(snapshot, _i, values, sizeof values / sizeof *values), BURGH_OK);
    burgh_legend legend;
    burgh_get_legend(_i, &legend);
    map_overlay overlay;
    burgh_prepare_overlay(&overlay, _i);
    burgh_surface image = png_of(snapshot, (burgh_picture){.scale = 3, .layer = _i});
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++) {
            int value = values[y / side * columns + x / side],
                tint = tint_showing(&overlay, pixel_at(&image, 3 * x + 1, 3 * y + 1));
            uint16_t cell = view->cells[y * view->width + x];
            bool shown = _i == BURGH_LAYER_POWER     ? cell & BURGH_CONDUCTIVE
                         : _i == BURGH_LAYER_TRAFFIC ? burgh_tile_sides(cell, BURGH_KIND_ROAD)
                                                     : value != 0;
            int expected = shown ? tint_for(&legend, value) : MUTED_TINT;
            tinted += tint != MUTED_TINT;
            if (side < 8)
                wrong += tint != expected;
            else if (x % 8 == 4 && y % 8 == 4 && shown &&
                     tint != MUTED_TINT) /* smoothed, so only near at the middle */
                wrong += abs(tint - expected) > 2;
        }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(tinted, 50);

    burgh_rect caption = {0, 3 * view->height, image.width, image.height - 3 * view->height};
    ck_assert_int_gt(count_pixels(&image, caption, art_pixel(BURGH_ART_WHITE)), 30);
    for (int step = 0; step < legend.steps; step++) {
        ck_assert_int_gt(count_pixels(&image, caption, legend.colours[step]), 0);
        ck_assert_int_eq(tint_showing(&overlay, legend.colours[step]), 1 + step);
    }
    free(image.pixels);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

START_TEST(an_overlay_does_not_depend_on_where_the_view_starts)
{
    burgh_snapshot *snapshot = lively_snapshot();
    burgh_surface whole = draw_map(snapshot, NULL, 2, _i);
    burgh_viewport viewport = {
        .scale = 2, .x = 27, .y = 13, .layer = _i, .flags = BURGH_DRAW_NO_AGENTS | BURGH_DRAW_NO_POWER_MARKS};
    burgh_surface part = draw_afresh(snapshot, NULL, viewport, whole.width - 27, whole.height - 13);
    assert_same_image(&part,
                      &(burgh_surface){row_of(&whole, 13) + 27, part.width, part.height, whole.stride});
    free(whole.pixels);
    free(part.pixels);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

START_TEST(tiles_have_no_legend)
{
    burgh_legend legend;
    ck_assert_int_eq(burgh_get_legend(BURGH_LAYER_TILES, &legend), BURGH_BAD_ARGUMENT);
    ck_assert_int_eq(burgh_get_legend(BURGH_LAYER_COUNT, &legend), BURGH_BAD_ARGUMENT);
}
END_TEST

TESTS(overlays)
{
    tcase_add_loop_test(tests, ramps_grow_evenly_lighter_from_zero, 1, BURGH_LAYER_COUNT);
    tcase_add_loop_test(tests, each_tile_has_the_colour_of_its_value, 1, BURGH_LAYER_COUNT);
    tcase_add_loop_test(tests, an_overlay_does_not_depend_on_where_the_view_starts, 1, BURGH_LAYER_COUNT);
    tcase_add_test(tests, tiles_have_no_legend);
}
