/* What the tests of pictures share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/images.h"

#include <png.h>
#include <unistd.h>

burgh_surface new_surface(int width, int height)
{
    return (burgh_surface){calloc((size_t)width * height, sizeof(uint32_t)), width, height, width};
}

burgh_surface draw_afresh(const burgh_snapshot *snapshot, const burgh_tileset *tileset,
                          burgh_viewport viewport, int width, int height)
{
    burgh_surface surface = new_surface(width, height);
    burgh_renderer *renderer = NULL;
    viewport.size = sizeof viewport;
    ck_assert_int_eq(burgh_create_renderer(tileset, &renderer), BURGH_OK);
    ck_assert_int_eq(burgh_draw(renderer, snapshot, &viewport, &surface, NULL), BURGH_OK);
    burgh_destroy_renderer(renderer);
    return surface;
}

burgh_surface draw_map(const burgh_snapshot *snapshot, const burgh_tileset *tileset, int scale, int layer)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    burgh_viewport viewport = {
        .scale = scale, .layer = layer, .flags = BURGH_DRAW_NO_AGENTS | BURGH_DRAW_NO_POWER_MARKS};
    return draw_afresh(snapshot, tileset, viewport, view->width * scale, view->height * scale);
}

burgh_surface decode_png(const void *bytes, size_t size)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_memory(&image, bytes, size), "%s", image.message);
    image.format = PNG_FORMAT_RGBA;
    burgh_surface surface = new_surface((int)image.width, (int)image.height);
    ck_assert_msg(png_image_finish_read(&image, NULL, surface.pixels, 0, NULL), "%s", image.message);
    return surface;
}

burgh_surface png_of(const burgh_snapshot *snapshot, burgh_picture picture)
{
    burgh_error error = {0};
    size_t size = 0;
    picture.size = sizeof picture;
    void *bytes = burgh_encode_png(snapshot, &picture, &size, &error);
    ck_assert_msg(bytes, "%s", error.text);
    burgh_surface surface = decode_png(bytes, size);
    free(bytes);
    return surface;
}

burgh_snapshot *snapshot_of(const burgh_city *city)
{
    burgh_snapshot *snapshot = NULL;
    ck_assert_int_eq(burgh_take_snapshot(city, &snapshot), BURGH_OK);
    return snapshot;
}

burgh_city *lively_city(void)
{
    burgh_city *city = planned_city(70, 53, 1);
    step_cycles(city, 300);
    must_do(city, "build commercial 66,2");
    must_do(city, "terrain water 0,50 69,52");
    must_do(city, "disaster monster 30,20");
    step_cycles(city, 1);
    return city;
}

burgh_snapshot *lively_snapshot(void)
{
    burgh_city *city = lively_city();
    burgh_snapshot *snapshot = snapshot_of(city);
    burgh_destroy(city);
    return snapshot;
}

static char folder[1024];

static void remove_folder(void)
{
    rmdir(folder);
}

const char *scratch_path(const char *name)
{
    static char path[2 * sizeof folder];
    if (!*folder) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/burgh-pictures-XXXXXX", parent ? parent : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(folder));
        atexit(remove_folder);
    }
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

uint32_t pixel_at(const burgh_surface *surface, int x, int y)
{
    return row_of(surface, y)[x];
}

int distance_between(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = greater(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

int count_differences(const burgh_surface *a, const burgh_surface *b, burgh_rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += pixel_at(a, x, y) != pixel_at(b, x, y);
    return count;
}

int count_pixels(const burgh_surface *surface, burgh_rect area, uint32_t pixel)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += pixel_at(surface, x, y) == pixel;
    return count;
}

void assert_same_image(const burgh_surface *a, const burgh_surface *b)
{
    ck_assert_int_eq(a->width, b->width);
    ck_assert_int_eq(a->height, b->height);
    ck_assert_int_eq(count_differences(a, b, bounds_of(a)), 0);
}

void assert_contains(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no \"%s\" in \"%.300s\"", part, text);
}
