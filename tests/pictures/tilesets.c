/* Tile sets from sheets.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <png.h>
#include <unistd.h>

#include "pictures/images.h"

typedef struct {
    int width, height, side, columns, count;
} layout;

static const layout layouts[] = {
    {16, 15360, 16, 1, 960}, {4, 2880, 3, 1, 960},       {256, 960, 16, 16, 960}, {512, 512, 16, 32, 1024},
    {512, 480, 16, 32, 960}, {1024, 1024, 32, 32, 1024}, {256, 240, 8, 32, 960},
};

/* It tells the tile and the place in it, and gives far more colours than a palette holds. */
static uint32_t sheet_pixel(int tile, int x, int y)
{
    return pixel_of(tile & 0xFF, (tile >> 8) * 64 + x, y * 8, OPAQUE);
}

static burgh_surface new_sheet(layout shape)
{
    burgh_surface sheet = new_surface(shape.width, shape.height);
    for (int y = 0; y < shape.height; y++)
        for (int x = 0; x < shape.columns * shape.side; x++)
            row_of(&sheet, y)[x] =
                sheet_pixel(y / shape.side * shape.columns + x / shape.side, x % shape.side, y % shape.side);
    return sheet;
}

/* Through a PNG file, of which only `kept` bytes stay unless that is 0. Frees the sheet. */
static burgh_tileset *open_sheet(burgh_surface sheet, off_t kept, burgh_error *error)
{
    const char *path = scratch_path("sheet.png");
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = sheet.width,
                       .height = sheet.height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    ck_assert(png_image_write_to_file(&image, path, 0, sheet.pixels, 0, NULL));
    ck_assert(!kept || truncate(path, kept) == 0);
    burgh_tileset *tileset = burgh_open_tileset(path, error);
    unlink(path);
    free(sheet.pixels);
    return tileset;
}

static bool is_placeholder(const burgh_tileset *tileset, int tile)
{
    uint32_t pixels[16 * 16] = {0};
    burgh_renderer *renderer = NULL;
    burgh_create_renderer(tileset, &renderer);
    burgh_draw_tile(renderer, tile, 16, OPAQUE, &(burgh_surface){pixels, 16, 16, 16}, 0, 0);
    burgh_destroy_renderer(renderer);
    for (int i = 0; i < 16 * 16; i++)
        if (pixels[i] != art_pixel(burgh_art_tiles[BURGH_ART_PLACEHOLDER][i]))
            return false;
    return true;
}

START_TEST(every_layout_reaches_the_png_with_all_its_colours)
{
    layout shape = layouts[_i];
    burgh_error error = {0};
    burgh_tileset *tileset = open_sheet(new_sheet(shape), 0, &error);
    ck_assert_msg(tileset, "%s", error.text);
    burgh_city *city = planned_city(16, 16, 1);
    step_cycles(city, 50);
    burgh_snapshot *snapshot = snapshot_of(city);
    burgh_surface image = png_of(snapshot, (burgh_picture){.scale = shape.side, .tileset = tileset});
    int wrong = 0, side = shape.side;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            uint16_t cell = burgh_cell_at(city, x / side, y / side);
            int tile = (cell & BURGH_ANIMATED ? burgh_tile_frame(cell, 0) : cell) & BURGH_TILE_MASK;
            wrong += pixel_at(&image, x, y) != sheet_pixel(tile, x % side, y % side);
        }
    ck_assert_int_eq(wrong, 0);
    ck_assert(!is_placeholder(tileset, 959));
    ck_assert(is_placeholder(tileset, 960) == (shape.count == 960));
    free(image.pixels);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
    burgh_destroy_tileset(tileset);
}
END_TEST

START_TEST(a_sheet_of_few_colours_gives_an_exact_indexed_png)
{
    enum { COLOUR_TYPE_BYTE = 25 };
    burgh_surface sheet = new_surface(256, 960);
    for (int i = 0; i < 256 * 960; i++)
        sheet.pixels[i] = pixel_of(i % 101, 7, 9, OPAQUE); /* each barely differs from the next */
    burgh_picture picture = {.size = sizeof picture, .tileset = open_sheet(sheet, 0, NULL)};
    burgh_snapshot *snapshot = lively_snapshot();
    size_t size = 0;
    uint8_t *bytes = burgh_encode_png(snapshot, &picture, &size, NULL);
    ck_assert_int_eq(bytes[COLOUR_TYPE_BYTE], PNG_COLOR_TYPE_PALETTE);
    burgh_surface image = decode_png(bytes, size);
    burgh_surface drawn =
        draw_afresh(snapshot, picture.tileset, (burgh_viewport){.scale = 16}, image.width, image.height);
    assert_same_image(&image, &drawn);
    free(bytes);
    free(image.pixels);
    free(drawn.pixels);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy_tileset((burgh_tileset *)picture.tileset);
}
END_TEST

START_TEST(clear_pixels_show_the_ground_and_clear_tiles_the_placeholder)
{
    burgh_surface sheet = new_sheet(layouts[0]);
    memset(row_of(&sheet, 5 * 16), 0, sizeof(uint32_t) * 16 * 17); /* tile 5, and the top row of tile 6 */
    burgh_tileset *tileset = open_sheet(sheet, 0, NULL);
    ck_assert(is_placeholder(tileset, 5));
    burgh_renderer *renderer = NULL;
    burgh_create_renderer(tileset, &renderer);
    burgh_surface tile = new_surface(16, 16);
    burgh_draw_tile(renderer, 6, 16, OPAQUE, &tile, 0, 0);
    ck_assert_uint_eq(pixel_at(&tile, 3, 0), sheet_pixel(0, 3, 0));
    ck_assert_uint_eq(pixel_at(&tile, 3, 1), sheet_pixel(6, 3, 1));
    free(tile.pixels);
    burgh_destroy_renderer(renderer);
    burgh_destroy_tileset(tileset);
}
END_TEST

START_TEST(other_files_are_refused_with_the_cause)
{
    burgh_error error;
    ck_assert_ptr_null(open_sheet(new_surface(100, 37), 0, &error));
    assert_contains(error.text, "sheet.png: 100x37 pixels is no sheet");
    ck_assert_ptr_null(open_sheet(new_sheet(layouts[2]), 500, &error));
    assert_contains(error.text, "damaged");
    ck_assert_ptr_null(open_sheet(new_sheet(layouts[2]), 20, &error));
    assert_contains(error.text, "damaged");
    ck_assert_ptr_null(burgh_open_tileset("/dev/null", &error));
    assert_contains(error.text, "must be a PNG");
    ck_assert_ptr_null(burgh_open_tileset(scratch_path("missing.png"), &error));
    assert_contains(error.text, "missing.png");
}
END_TEST

TESTS(tilesets)
{
    tcase_add_loop_test(tests, every_layout_reaches_the_png_with_all_its_colours, 0,
                        sizeof layouts / sizeof *layouts);
    tcase_add_test(tests, a_sheet_of_few_colours_gives_an_exact_indexed_png);
    tcase_add_test(tests, clear_pixels_show_the_ground_and_clear_tiles_the_placeholder);
    tcase_add_test(tests, other_files_are_refused_with_the_cause);
}
