/* Times PNG dumps against plain libpng, and viewports against a frame of 60 Hz.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <png.h>

#include "built_up.h"
#include "burgh-kit/picture.h"
#include "timing.h"

enum { SCREEN_WIDTH = 1920, SCREEN_HEIGHT = 1080 };

typedef struct {
    burgh_snapshot *snapshot;
    burgh_picture picture;
    burgh_renderer *renderer;
    burgh_viewport viewport;
    burgh_surface surface;
    size_t bytes;
} job;

static void *need(void *memory)
{
    require(memory ? BURGH_OK : BURGH_NO_MEMORY);
    return memory;
}

static job start_job(const burgh_city *city, int width, int height)
{
    job made = {.picture = {.size = sizeof made.picture},
                .viewport = {.size = sizeof made.viewport, .scale = BURGH_TILE_PIXELS},
                .surface = {need(malloc(sizeof(uint32_t) * width * height)), width, height, width}};
    require(burgh_take_snapshot(city, &made.snapshot));
    require(burgh_create_renderer(NULL, &made.renderer));
    return made;
}

static void end_job(job *done)
{
    burgh_destroy_snapshot(done->snapshot);
    burgh_destroy_renderer(done->renderer);
    free(done->surface.pixels);
}

static void dump(void *context)
{
    job *each = context;
    free(need(burgh_encode_png(each->snapshot, &each->picture, &each->bytes, NULL)));
}

static void draw(job *each)
{
    require(burgh_draw(each->renderer, each->snapshot, &each->viewport, &each->surface, NULL));
}

/* The pixels are drawn already, and libpng chooses the filters and the compression. */
static void write_plain_rgb(void *context)
{
    job *each = context;
    char *bytes = NULL;
    FILE *stream = need(open_memstream(&bytes, &each->bytes));
    png_structp png = need(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL));
    png_infop info = need(png_create_info_struct(png));
    png_init_io(png, stream);
    png_set_IHDR(png, info, each->surface.width, each->surface.height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < each->surface.height; y++)
        png_write_row(png, (png_const_bytep)(each->surface.pixels + (size_t)y * each->surface.stride));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    free(bytes);
}

static void race_libpng(const char *name, const burgh_city *city)
{
    job each = start_job(city, burgh_width(city) * BURGH_TILE_PIXELS, burgh_height(city) * BURGH_TILE_PIXELS);
    draw(&each);
    double theirs = best_seconds(write_plain_rgb, &each, 0.6);
    size_t their_bytes = each.bytes;
    double ours = best_seconds(dump, &each, 0.3);
    printf("%-20s %8.1f %8zu %10.1f %10zu %7.1fx\n", name, ours * 1e3, each.bytes / 1000, theirs * 1e3,
           their_bytes / 1000, theirs / ours);
    end_job(&each);
}

static void time_dump(const burgh_city *city, int scale, burgh_layer layer)
{
    job each = start_job(city, 1, 1);
    each.picture.scale = scale;
    each.picture.layer = layer;
    double seconds = best_seconds(dump, &each, 0.15);
    printf("%4d x %-4d %5d  %-12s %8.1f %8zu\n", burgh_width(city), burgh_height(city), scale,
           burgh_name_of(BURGH_NAMES_LAYER, layer), seconds * 1e3, each.bytes / 1000);
    end_job(&each);
}

static void animate(void *context)
{
    job *each = context;
    each->viewport.frame++;
    draw(each);
}

static void pan(void *context)
{
    job *each = context;
    each->viewport.x ^= 7;
    each->viewport.y ^= 3;
    animate(each);
}

static void time_viewport(job *each, int scale)
{
    const burgh_view *view = burgh_snapshot_view(each->snapshot);
    each->viewport = (burgh_viewport){.size = sizeof each->viewport,
                                      .scale = scale,
                                      .x = (view->width * scale - SCREEN_WIDTH) / 2,
                                      .y = (view->height * scale - SCREEN_HEIGHT) / 2};
    double start = seconds_now();
    draw(each);
    double first = seconds_now() - start;
    double still = best_seconds(animate, each, 0.06), panning = best_seconds(pan, each, 0.06);
    each->viewport.layer = BURGH_LAYER_POLICE_COVER;
    printf("%5d %12.2f %10.2f %8.2f %18.2f\n", scale, first * 1e3, still * 1e3, panning * 1e3,
           best_seconds(pan, each, 0.06) * 1e3);
}

static burgh_city *new_map(burgh_terrain terrain)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.terrain = terrain;
    burgh_city *city = NULL;
    require(burgh_create(&config, &city));
    return city;
}

int main(void)
{
    burgh_city *classic = built_up_city(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, 1);
    burgh_city *large = built_up_city(128, 128, 8);
    burgh_city *river = new_map(BURGH_TERRAIN_RIVER), *bare = new_map(BURGH_TERRAIN_FLAT);

    printf("1920 x 1600 PNG            ms       kB  libpng ms  libpng kB   faster\n");
    race_libpng("built-up city", classic);
    race_libpng("new river map", river);
    race_libpng("bare land", bare);

    printf("\nPNG of a map  scale  layer              ms       kB\n");
    time_dump(classic, 1, BURGH_LAYER_TILES);
    time_dump(classic, 4, BURGH_LAYER_TILES);
    time_dump(classic, 16, BURGH_LAYER_POLLUTION);
    time_dump(large, 1, BURGH_LAYER_TILES);
    time_dump(large, 4, BURGH_LAYER_TILES);

    printf("\n1920 x 1080 view of a built-up 1024 x 1024 map, ms\n");
    printf("scale  after a zoom  animating  panning  panning an overlay\n");
    static const int scales[] = {1, 2, 3, 4, 8, 16, 24, 32, 64};
    job screen = start_job(large, SCREEN_WIDTH, SCREEN_HEIGHT);
    draw(&screen); /* so that the first row does not pay for touching new memory */
    for (size_t i = 0; i < sizeof scales / sizeof *scales; i++)
        time_viewport(&screen, scales[i]);
    end_job(&screen);
    burgh_destroy(classic);
    burgh_destroy(large);
    burgh_destroy(river);
    burgh_destroy(bare);
    return 0;
}
