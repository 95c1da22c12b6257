/* PNG pictures.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <unistd.h>

#include "pictures/images.h"

START_TEST(a_png_holds_what_the_renderer_draws)
{
    static const int scales[] = {16, 32, 1, 3, 4, 8, 21};
    int scale = scales[_i];
    burgh_snapshot *snapshot = lively_snapshot();
    burgh_surface image = png_of(snapshot, (burgh_picture){.scale = scale, .frame = 2});
    burgh_surface drawn =
        draw_afresh(snapshot, NULL, (burgh_viewport){.scale = scale, .frame = 2}, 70 * scale, 53 * scale);
    ck_assert_int_eq(image.width, drawn.width);
    ck_assert_int_eq(image.height, drawn.height);
    double error = 0;
    for (int i = 0; i < image.width * image.height; i++)
        error += distance_between(image.pixels[i], drawn.pixels[i]);
    /* Other scales blend more colours than a palette holds. */
    ck_assert_double_le(error / image.width / image.height, scale % 16 ? 5 : 0);
    free(image.pixels);
    free(drawn.pixels);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

START_TEST(a_crop_is_that_part_of_the_whole_cut_to_the_map)
{
    burgh_snapshot *snapshot = lively_snapshot();
    burgh_surface whole = png_of(snapshot, (burgh_picture){.scale = 5});
    burgh_surface part = png_of(snapshot, (burgh_picture){.scale = 5, .crop = {29, 19, INT32_MAX, 7}});
    assert_same_image(&part, &(burgh_surface){row_of(&whole, 19 * 5) + 29 * 5, 41 * 5, 7 * 5, whole.stride});
    free(whole.pixels);
    free(part.pixels);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

static burgh_surface captioned(burgh_city *city, const char *name, int scale)
{
    burgh_set_city_name(city, name);
    burgh_snapshot *snapshot = snapshot_of(city);
    burgh_surface image = png_of(snapshot, (burgh_picture){.scale = scale, .caption = BURGH_CAPTION_ALWAYS});
    burgh_destroy_snapshot(snapshot);
    return image;
}

START_TEST(a_caption_shows_the_name_and_date_under_the_map)
{
    static const int scales[] = {1, 8, 32};
    int scale = scales[_i];
    burgh_city *city = flat_city(32, 16);
    burgh_surface images[4] = {
        captioned(city, "Sao Jose's Lodz", scale), captioned(city, "São Jose\u0301’s Łódź", scale),
        captioned(city, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\xFF\x01東京",
                  scale)};
    burgh_step(city, BURGH_PHASES_A_MONTH);
    images[3] = captioned(city, "Sao Jose's Lodz", scale);
    assert_same_image(&images[0], &images[1]);
    burgh_rect map = {0, 0, images[0].width, 16 * scale};
    for (int i = 2; i < 4; i++) {
        ck_assert_int_eq(count_differences(&images[0], &images[i], map), 0);
        ck_assert_int_gt(count_differences(&images[0], &images[i], bounds_of(&images[0])), 20);
    }
    burgh_rect edge = {images[2].width - 3, map.height, 3, images[2].height - map.height};
    ck_assert_int_eq(count_pixels(&images[2], edge, art_pixel(BURGH_ART_BLACK)), edge.width * edge.height);
    for (int i = 0; i < 4; i++)
        free(images[i].pixels);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_file_holds_the_same_bytes_as_memory)
{
    burgh_snapshot *snapshot = lively_snapshot();
    size_t file_size = 0, size = 0;
    burgh_error error;
    ck_assert(burgh_write_png(snapshot, NULL, scratch_path("city.png"), &error));
    void *file = read_whole_file(scratch_path("city.png"), &file_size),
         *bytes = burgh_encode_png(snapshot, NULL, &size, NULL);
    ck_assert_uint_eq(file_size, size);
    ck_assert_mem_eq(file, bytes, size);
    unlink(scratch_path("city.png"));
    ck_assert(!burgh_write_png(snapshot, NULL, scratch_path("no/such.png"), &error));
    assert_contains(error.text, "no/such.png");
    if (access("/dev/full", W_OK) == 0) {
        ck_assert(!burgh_write_png(snapshot, NULL, "/dev/full", &error));
        assert_contains(error.text, "No space");
    }
    free(file);
    free(bytes);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

static void assert_refused(burgh_picture picture, int side, const char *why)
{
    burgh_error error;
    picture.size = sizeof picture;
    ck_assert(!burgh_check_picture(&picture, side, side, &error));
    assert_contains(error.text, why);
}

START_TEST(limits_are_checked_before_any_work)
{
    assert_refused((burgh_picture){.scale = 16}, 1001, "scale 15 fits");
    assert_refused((burgh_picture){.scale = 64}, 4096, "scale 3 fits");
    assert_refused((burgh_picture){.scale = 65}, 16, "from 1 to 64");
    assert_refused((burgh_picture){.layer = BURGH_LAYER_COUNT}, 16, "no layer");
    assert_refused((burgh_picture){.caption = -1}, 16, "no caption");
    assert_refused((burgh_picture){.crop = {16, 0, 1, 1}}, 16, "16x16 map");
    assert_refused((burgh_picture){.crop = {INT32_MIN, 0, 1, 1}}, 16, "16x16 map");
    assert_refused((burgh_picture){.crop = {1, 1, 0, 1}}, 16, "hold a tile");
    burgh_picture picture = {.size = sizeof picture, .scale = 16};
    ck_assert(burgh_check_picture(&picture, 1000, 1000, NULL));
    picture.crop = (burgh_rect){0, 0, 100, 100};
    ck_assert(burgh_check_picture(&picture, 4096, 4096, NULL));
    ck_assert_int_eq(burgh_fit_scale(&picture, 4096, 4096, 1 << 20), 8);
    ck_assert_int_eq(burgh_fit_scale(NULL, 4096, 4096, 1 << 20), 1);
}
END_TEST

START_TEST(pictures_never_change_a_city)
{
    burgh_city *watched = lively_city(), *unseen = lively_city();
    burgh_report *report = burgh_start_report(watched, NULL, NULL);
    for (int layer = 0; layer < BURGH_LAYER_COUNT; layer++) {
        burgh_snapshot *snapshot = snapshot_of(watched);
        free(png_of(snapshot, (burgh_picture){.scale = 2, .layer = layer, .frame = layer}).pixels);
        burgh_destroy_snapshot(snapshot);
        burgh_sample_report(report, watched);
        burgh_step(watched, 37);
        burgh_step(unseen, 37);
    }
    ck_assert(burgh_write_report(report, watched, "/dev/null", NULL));
    ck_assert_uint_eq(burgh_hash(watched), burgh_hash(unseen));
    burgh_destroy_report(report);
    burgh_destroy(watched);
    burgh_destroy(unseen);
}
END_TEST

START_TEST(no_tile_of_a_stock_city_lacks_a_picture)
{
    for (int number = 0; number < STOCK_CITY_COUNT; number++) {
        burgh_city *city = stock_city(stock_city_name(number));
        for (int i = 0; i < BURGH_CLASSIC_WIDTH * BURGH_CLASSIC_HEIGHT; i++) {
            int tile =
                burgh_cell_at(city, i % BURGH_CLASSIC_WIDTH, i / BURGH_CLASSIC_WIDTH) & BURGH_TILE_MASK;
            if (memcmp(burgh_art_tiles[tile], burgh_art_tiles[BURGH_ART_PLACEHOLDER],
                       sizeof *burgh_art_tiles) == 0)
                ck_abort_msg("tile %d of %s", tile, stock_city_name(number));
        }
        burgh_destroy(city);
    }
}
END_TEST

TESTS(pngs)
{
    tcase_add_loop_test(tests, a_png_holds_what_the_renderer_draws, 0, 7);
    tcase_add_test(tests, a_crop_is_that_part_of_the_whole_cut_to_the_map);
    tcase_add_loop_test(tests, a_caption_shows_the_name_and_date_under_the_map, 0, 3);
    tcase_add_test(tests, a_file_holds_the_same_bytes_as_memory);
    tcase_add_test(tests, limits_are_checked_before_any_work);
    tcase_add_test(tests, pictures_never_change_a_city);
    if (have_stock_cities())
        tcase_add_test(tests, no_tile_of_a_stock_city_lacks_a_picture);
}
