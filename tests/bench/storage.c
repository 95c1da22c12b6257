/* Times hashing, copying, saving, loading, importing and repeating, on small and large maps.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>

#include "burgh.h"
#include "timing.h"

typedef struct {
    burgh_city *city, *spare;
    void *bytes;
    size_t size, capacity;
} bench_scene;

static void must(burgh_status status)
{
    if (status != BURGH_OK) {
        fprintf(stderr, "%s\n", burgh_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void hash(void *context)
{
    burgh_hash(((bench_scene *)context)->city);
}

static void copy(void *context)
{
    bench_scene *scene = context;
    must(burgh_copy(scene->spare, scene->city));
}

static void clone(void *context)
{
    burgh_city *city = NULL;
    must(burgh_clone(((bench_scene *)context)->city, &city));
    burgh_destroy(city);
}

static void save(void *context)
{
    bench_scene *scene = context;
    must(burgh_save(scene->city, scene->bytes, scene->capacity, &scene->size));
}

static void export(void *context)
{
    bench_scene *scene = context;
    must(burgh_export_classic(scene->city, scene->bytes, scene->capacity, &scene->size, NULL));
}

/* Whatever was written last. */
static void load(void *context)
{
    bench_scene *scene = context;
    burgh_city *city = NULL;
    must(burgh_load(scene->bytes, scene->size, NULL, &city));
    burgh_destroy(city);
}

/* Rows of zones between streets, grown for five years. */
static burgh_city *town(int width, int height)
{
    static const char *const zones[] = {"residential", "commercial", "residential", "industrial"};
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = BURGH_TERRAIN_FLAT;
    burgh_city *city = NULL;
    must(burgh_create(&config, &city));
    must(burgh_do(city, "funds unlimited", NULL));
    must(burgh_do(city, "disasters off", NULL));
    for (int y = 0; y + 4 <= height; y += 4) {
        char commands[3][BURGH_COMMAND_TEXT_BYTES];
        snprintf(commands[0], sizeof commands[0], "build coal 0,%d", y);
        snprintf(commands[1], sizeof commands[1], "build %s 4,%d %d,%d", zones[y / 4 % 4], y, width - 1,
                 y + 2);
        snprintf(commands[2], sizeof commands[2], "build road 4,%d %d,%d", y + 3, width - 1, y + 3);
        for (int i = 0; i < 3; i++)
            must(burgh_do(city, commands[i], NULL));
    }
    burgh_step(city, 5 * BURGH_PHASES_A_YEAR);
    return city;
}

static void time_city(burgh_city *city)
{
    static void (*const jobs[])(void *) = {hash, copy, clone, save, load, export, load};
    int width = burgh_width(city), height = burgh_height(city);
    bench_scene scene = {.city = city, .capacity = (size_t)width * (size_t)height * 4 + (1 << 20)};
    scene.bytes = malloc(scene.capacity);
    must(burgh_clone(city, &scene.spare));
    printf("%4d x %-4d", width, height);
    for (int job = 0; job < (width <= BURGH_CLASSIC_WIDTH ? 7 : 5); job++)
        printf("%10.1f", 1e6 * best_seconds(jobs[job], &scene, 0.15));
    printf("\n");
    free(scene.bytes);
    burgh_destroy(scene.spare);
}

int main(void)
{
    printf("%-11s%10s%10s%10s%10s%10s%10s%10s\n", "microsecs", "hash", "copy", "clone", "save", "load",
           "export", "import");
    burgh_city *small = town(16, 16), *classic = town(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT),
               *large = NULL;
    time_city(small);
    time_city(classic);
    double start = seconds_now();
    must(burgh_repeat(classic, 8, 8, &large));
    double repeat_seconds = seconds_now() - start;
    time_city(large);
    printf("repeat 8 x 8: %.1f ms\n", 1e3 * repeat_seconds);
    burgh_destroy(small);
    burgh_destroy(classic);
    burgh_destroy(large);
    return EXIT_SUCCESS;
}
