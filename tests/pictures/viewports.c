/* Drawing into a surface.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "pictures/images.h"

static burgh_renderer *new_renderer(void)
{
    burgh_renderer *renderer = NULL;
    ck_assert_int_eq(burgh_create_renderer(NULL, &renderer), BURGH_OK);
    return renderer;
}

static int tile_shown(uint16_t cell, uint32_t frame)
{
    return (cell & BURGH_ANIMATED ? burgh_tile_frame(cell, frame) : cell) & BURGH_TILE_MASK;
}

START_TEST(whole_multiples_show_the_art_pixel_for_pixel)
{
    int zoom = _i, scale = 16 * zoom, wrong = 0, moved = 0;
    burgh_snapshot *snapshot = lively_snapshot();
    const burgh_view *view = burgh_snapshot_view(snapshot);
    burgh_viewport viewport = {.scale = scale,
                               .x = -37,
                               .y = 5,
                               .frame = 3,
                               .flags = BURGH_DRAW_NO_AGENTS | BURGH_DRAW_NO_POWER_MARKS};
    burgh_surface drawn = draw_afresh(snapshot, NULL, viewport, 1201, 900);
    for (int y = viewport.y; y < viewport.y + drawn.height; y++)
        for (int x = viewport.x; x < viewport.x + drawn.width; x++) {
            int index = BURGH_ART_BLACK;
            if (x >= 0 && x / scale < view->width && y / scale < view->height) {
                uint16_t cell = view->cells[y / scale * view->width + x / scale];
                index = burgh_art_tiles[tile_shown(cell, 3)][y % scale / zoom * 16 + x % scale / zoom];
                moved += tile_shown(cell, 3) != tile_shown(cell, 0);
            }
            wrong += pixel_at(&drawn, x - viewport.x, y - viewport.y) != art_pixel(index);
        }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(moved, 0);
    free(drawn.pixels);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

static double green_light(const burgh_surface *surface)
{
    double sum = 0;
    for (int i = 0; i < surface->width * surface->height; i++)
        sum += pow(colour_of(surface->pixels[i]).green, 2);
    return sqrt(sum / surface->width / surface->height);
}

START_TEST(scaling_keeps_the_light_of_each_tile)
{
    burgh_renderer *renderer = new_renderer();
    burgh_surface full = new_surface(16, 16);
    for (int scale = 4; scale <= BURGH_MAX_SCALE; scale++) {
        burgh_surface scaled = new_surface(scale, scale);
        for (int tile = scale; tile < BURGH_TILE_COUNT; tile += 97) {
            for (int i = 0; i < 16 * 16; i++)
                full.pixels[i] = art_pixel(burgh_art_tiles[tile][i]);
            ck_assert_int_eq(burgh_draw_tile(renderer, tile, scale, OPAQUE, &scaled, 0, 0), BURGH_OK);
            ck_assert_double_eq_tol(green_light(&scaled), green_light(&full), 0.51);
        }
        free(scaled.pixels);
    }
    free(full.pixels);
    burgh_destroy_renderer(renderer);
}
END_TEST

static colour mean_of_building(burgh_renderer *renderer, int first_tile, int scale)
{
    burgh_surface strip = new_surface(9 * scale, scale);
    for (int i = 0; i < 9; i++)
        burgh_draw_tile(renderer, first_tile + i, scale, OPAQUE, &strip, i * scale, 0);
    int red = 0, green = 0, blue = 0, count = strip.width * strip.height;
    for (int i = 0; i < count; i++) {
        red += colour_of(strip.pixels[i]).red;
        green += colour_of(strip.pixels[i]).green;
        blue += colour_of(strip.pixels[i]).blue;
    }
    free(strip.pixels);
    return colour_of(pixel_of(red / count, green / count, blue / count, OPAQUE));
}

START_TEST(the_smallest_scales_tell_districts_apart)
{
    enum { APARTMENTS = 261 + 9 * 7, OFFICES = 432 + 9 * 9, FACTORY = 621 + 9 * 3 };
    burgh_renderer *renderer = new_renderer();
    uint32_t means[] = {mean_of_building(renderer, APARTMENTS, _i).pixel,
                        mean_of_building(renderer, OFFICES, _i).pixel,
                        mean_of_building(renderer, FACTORY, _i).pixel, art_pixel(burgh_art_tiles[0][0])};
    for (int one = 0; one < 4; one++)
        for (int other = 0; other < one; other++)
            ck_assert_int_gt(distance_between(means[one], means[other]), 20);
    burgh_destroy_renderer(renderer);
}
END_TEST

static void change_something(uint64_t *random, burgh_city *city, burgh_viewport *viewport)
{
    static const char *const commands[] = {"bulldoze", "build road", "build residential", "disaster fire",
                                           "disaster tornado"};
    char text[BURGH_COMMAND_TEXT_BYTES];
    int x = random_below(random, 70), y = random_below(random, 53);
    switch (random_below(random, 12)) {
    case 0:
        viewport->scale = 1 + random_below(random, random_below(random, 2) ? 6 : 40);
        viewport->x = x * viewport->scale - 150;
        viewport->y = y * viewport->scale - 100;
        break;
    case 1:
        viewport->x += random_below(random, 9) - 4;
        viewport->y += random_below(random, 9) - 4;
        break;
    case 2:
        viewport->layer =
            random_below(random, 2) ? BURGH_LAYER_TILES : random_below(random, BURGH_LAYER_COUNT);
        break;
    case 3:
        viewport->flags = random_below(random, BURGH_DRAW_EVERYTHING);
        break;
    case 4:
        viewport->frame++;
        break;
    case 5:
    case 6:
        snprintf(text, sizeof text, "%s %d,%d", commands[random_below(random, 5)], x, y);
        burgh_do(city, text, NULL);
        break;
    default:
        viewport->fraction = (float)random_below(random, 8) / 8;
        burgh_step(city, random_below(random, 24));
    }
}

START_TEST(drawing_what_changed_equals_drawing_afresh)
{
    enum { WIDTH = 301, HEIGHT = 203, CARS = 5 };
    uint64_t random = _i;
    burgh_city *city = lively_city();
    burgh_snapshot *snapshot = snapshot_of(city);
    burgh_renderer *renderer = new_renderer();
    burgh_surface whole = new_surface(WIDTH + 2, HEIGHT + 2), before = new_surface(WIDTH + 2, HEIGHT + 2);
    burgh_surface surface = {row_of(&whole, 1) + 1, WIDTH, HEIGHT, whole.stride};
    burgh_car_sprite cars[CARS];
    burgh_viewport viewport = {.size = sizeof viewport, .scale = 5, .cars = cars};
    for (int round = 0; round < 150; round++) {
        change_something(&random, city, &viewport);
        viewport.car_count = random_below(&random, CARS + 1);
        for (int i = 0; i < CARS; i++)
            cars[i] = (burgh_car_sprite){(float)random_below(&random, 1100),
                                         (float)random_below(&random, 800), round, i};
        if (round % 7 == 0)
            burgh_draw_kind(renderer, BURGH_KIND_COAL, 1 + round % 16, 128, &surface, 2 * round - 20, round);
        memcpy(before.pixels, whole.pixels, sizeof(uint32_t) * whole.width * whole.height);
        burgh_refresh_snapshot(snapshot, city);
        burgh_rect changed;
        ck_assert_int_eq(burgh_draw(renderer, snapshot, &viewport, &surface, &changed), BURGH_OK);

        burgh_surface fresh = draw_afresh(snapshot, NULL, viewport, WIDTH, HEIGHT);
        assert_same_image(&surface, &fresh);
        free(fresh.pixels);
        changed = overlap_of(changed, bounds_of(&surface));
        changed.x++;
        changed.y++;
        ck_assert_int_eq(count_differences(&whole, &before, changed),
                         count_differences(&whole, &before, bounds_of(&whole)));
    }
    free(whole.pixels);
    free(before.pixels);
    burgh_destroy_renderer(renderer);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
}
END_TEST

/* The box round what the second drawing touches, after the first and a command. */
static burgh_rect touched_by(const char *command, burgh_viewport first, burgh_viewport second)
{
    burgh_city *city = flat_city(32, 32);
    burgh_snapshot *snapshot = snapshot_of(city);
    burgh_renderer *renderer = new_renderer();
    burgh_surface surface = new_surface(512, 512);
    burgh_rect changed;
    first.size = second.size = sizeof first;
    first.scale = second.scale = 16;
    burgh_draw(renderer, snapshot, &first, &surface, NULL);
    must_do(city, "%s", command);
    burgh_refresh_snapshot(snapshot, city);
    ck_assert_int_eq(burgh_draw(renderer, snapshot, &second, &surface, &changed), BURGH_OK);
    free(surface.pixels);
    burgh_destroy_renderer(renderer);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
    return changed;
}

START_TEST(only_what_changed_is_touched)
{
    burgh_viewport plain = {0};
    ck_assert(is_empty(touched_by("tax 9", plain, plain)));
    burgh_rect road = touched_by("build road 10,20 13,20", plain, plain);
    ck_assert_mem_eq(&road, (&(burgh_rect){160, 320, 64, 16}), sizeof road);
    ck_assert_int_eq(touched_by("tax 9", plain, (burgh_viewport){.flags = BURGH_DRAW_EVERYTHING}).width, 512);

    burgh_car_sprite cars[] = {{100, 200, 1, 200}, {NAN, 0, 0, 0}, {1e30F, -1e30F, 0, 0}};
    burgh_rect car = touched_by("tax 9", plain, (burgh_viewport){.cars = cars, .car_count = 3});
    ck_assert_int_eq(car.x + car.width / 2, 100);
    ck_assert_int_eq(car.y + car.height / 2, 200);
    ck_assert_int_lt(car.width, 16);
}
END_TEST

static int pixels_changed(const burgh_snapshot *snapshot, burgh_viewport one, burgh_viewport other,
                          burgh_point middle)
{
    enum { SIDE = 96 };
    one.scale = other.scale = 16;
    one.x = other.x = middle.x - SIDE / 2;
    one.y = other.y = middle.y - SIDE / 2;
    burgh_surface a = draw_afresh(snapshot, NULL, one, SIDE, SIDE),
                  b = draw_afresh(snapshot, NULL, other, SIDE, SIDE);
    int count = count_differences(&a, &b, bounds_of(&a));
    free(a.pixels);
    free(b.pixels);
    return count;
}

START_TEST(agents_marks_and_traffic_show_unless_left_out)
{
    burgh_snapshot *snapshot = lively_snapshot();
    const burgh_view *view = burgh_snapshot_view(snapshot);
    const burgh_agent *monster = view->agents;
    while (monster->kind != BURGH_AGENT_MONSTER)
        monster++;
    burgh_viewport plain = {0}, no_marks = {.flags = BURGH_DRAW_NO_POWER_MARKS};
    burgh_point at_monster = {monster->x, monster->y};
    ck_assert_int_gt(
        pixels_changed(snapshot, plain, (burgh_viewport){.flags = BURGH_DRAW_NO_AGENTS}, at_monster), 200);
    ck_assert_int_gt(pixels_changed(snapshot, plain, (burgh_viewport){.fraction = 1}, at_monster), 20);
    ck_assert_int_gt(pixels_changed(snapshot, plain, no_marks, (burgh_point){67 * 16, 3 * 16}), 20);
    ck_assert_int_eq(pixels_changed(snapshot, plain, no_marks, (burgh_point){32, 32}), 0);
    int busy = 0; /* a road with cars in its picture */
    while (busy < view->width * view->height &&
           !(view->cells[busy] & BURGH_ANIMATED && burgh_tile_kind(view->cells[busy]) == BURGH_KIND_ROAD))
        busy++;
    burgh_point at_traffic = {busy % view->width * 16, busy / view->width * 16};
    ck_assert_int_gt(
        pixels_changed(snapshot, plain, (burgh_viewport){.flags = BURGH_DRAW_EMPTY_ROADS}, at_traffic), 0);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

START_TEST(a_kind_looks_as_it_does_when_built)
{
    static const burgh_kind kinds[] = {
        BURGH_KIND_RESIDENTIAL,  BURGH_KIND_COMMERCIAL,     BURGH_KIND_INDUSTRIAL,
        BURGH_KIND_FIRE_STATION, BURGH_KIND_POLICE_STATION, BURGH_KIND_STADIUM,
        BURGH_KIND_SEAPORT,      BURGH_KIND_AIRPORT,        BURGH_KIND_COAL,
        BURGH_KIND_NUCLEAR,      BURGH_KIND_ROAD,           BURGH_KIND_RAIL,
        BURGH_KIND_WIRE};
    burgh_renderer *renderer = new_renderer();
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        burgh_city *city = flat_city(16, 16);
        burgh_snapshot *snapshot = snapshot_of(city);
        burgh_surface stamped = draw_map(snapshot, NULL, 7, BURGH_LAYER_TILES);
        ck_assert_int_eq(burgh_draw_kind(renderer, kinds[i], 7, OPAQUE, &stamped, 14, 21), BURGH_OK);
        must_do(city, "build %s 2,3", burgh_name_of(BURGH_NAMES_KIND, kinds[i]));
        burgh_refresh_snapshot(snapshot, city);
        burgh_surface built = draw_map(snapshot, NULL, 7, BURGH_LAYER_TILES);
        assert_same_image(&stamped, &built);
        free(stamped.pixels);
        free(built.pixels);
        burgh_destroy_snapshot(snapshot);
        burgh_destroy(city);
    }
    burgh_destroy_renderer(renderer);
}
END_TEST

START_TEST(a_faint_tile_keeps_its_colour_on_a_clear_surface)
{
    burgh_renderer *renderer = new_renderer();
    burgh_surface surface = new_surface(16, 16);
    burgh_draw_tile(renderer, 2, 16, 100, &surface, 0, 0);
    colour water = colour_of(art_pixel(burgh_art_tiles[2][0]));
    ck_assert_uint_eq(surface.pixels[0], pixel_of(water.red, water.green, water.blue, 100));
    free(surface.pixels);
    burgh_destroy_renderer(renderer);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    enum { SIZE = sizeof(burgh_viewport) };
    const burgh_viewport bad[] = {{.scale = 16},
                                  {.size = SIZE},
                                  {.size = SIZE, .scale = BURGH_MAX_SCALE + 1},
                                  {.size = SIZE, .scale = 1, .x = INT32_MAX},
                                  {.size = SIZE, .scale = 1, .y = INT32_MIN},
                                  {.size = SIZE, .scale = 1, .layer = BURGH_LAYER_COUNT}};
    burgh_snapshot *snapshot = lively_snapshot();
    burgh_renderer *renderer = new_renderer();
    burgh_surface surface = new_surface(8, 8), narrow = {surface.pixels, 8, 8, 7};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_int_eq(burgh_draw(renderer, snapshot, &bad[i], &surface, NULL), BURGH_BAD_ARGUMENT);
    ck_assert_int_eq(
        burgh_draw(renderer, snapshot, &(burgh_viewport){.size = SIZE, .scale = 1}, &narrow, NULL),
        BURGH_BAD_ARGUMENT);
    ck_assert_int_eq(burgh_draw_kind(renderer, BURGH_KIND_COUNT, 8, OPAQUE, &surface, 0, 0),
                     BURGH_BAD_ARGUMENT);
    ck_assert_int_eq(burgh_draw_tile(renderer, 0, 8, OPAQUE + 1, &surface, 0, 0), BURGH_BAD_ARGUMENT);
    ck_assert_int_eq(count_pixels(&surface, bounds_of(&surface), 0), 64);
    free(surface.pixels);
    burgh_destroy_renderer(renderer);
    burgh_destroy_snapshot(snapshot);
}
END_TEST

TESTS(viewports)
{
    tcase_add_loop_test(tests, whole_multiples_show_the_art_pixel_for_pixel, 1, 3);
    tcase_add_test(tests, scaling_keeps_the_light_of_each_tile);
    tcase_add_loop_test(tests, the_smallest_scales_tell_districts_apart, 1, 4);
    tcase_add_loop_test(tests, drawing_what_changed_equals_drawing_afresh, 0, 6);
    tcase_add_test(tests, only_what_changed_is_touched);
    tcase_add_test(tests, agents_marks_and_traffic_show_unless_left_out);
    tcase_add_test(tests, a_kind_looks_as_it_does_when_built);
    tcase_add_test(tests, a_faint_tile_keeps_its_colour_on_a_clear_surface);
    tcase_add_test(tests, bad_arguments_are_refused);
}
