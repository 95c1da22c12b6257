/* What all Check suites share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/testing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 300 }; /* against a hang only: sanitizers and emulators are slow */

static Suite *suite;

void register_tests(const char *name, void (*add)(TCase *tests))
{
    if (!suite)
        suite = suite_create("burgh");
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add(tests);
    suite_add_tcase(suite, tests);
}

int main(void)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

void must_do(burgh_city *city, const char *format, ...)
{
    char text[BURGH_COMMAND_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    burgh_status status = burgh_do(city, text, NULL);
    if (status != BURGH_OK)
        ck_abort_msg("%s: %s", text, burgh_status_text(status));
}

burgh_city *flat_city(int width, int height)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = BURGH_TERRAIN_FLAT;
    burgh_city *city = NULL;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_OK);
    must_do(city, "funds 1000000");
    must_do(city, "disasters off");
    return city;
}

/* 16 x 16 tiles: two streets between rows of zones, a plant, and one other building. */
static void plan_quarter(burgh_city *city, int x, int y, int number)
{
    static const char *const extras[] = {"police-station", "fire-station", "stadium", "seaport"};
    must_do(city, "build road %d,%d %d,%d", x, y + 3, x + 15, y + 3);
    must_do(city, "build road %d,%d %d,%d", x, y + 10, x + 15, y + 10);
    must_do(city, "build road %d,%d %d,%d", x + 15, y, x + 15, y + 15);
    must_do(city, "build residential %d,%d %d,%d", x, y, x + 14, y + 2);
    must_do(city, "build residential %d,%d %d,%d", x, y + 4, x + 14, y + 6);
    must_do(city, "build commercial %d,%d %d,%d", x + 6, y + 7, x + 14, y + 9);
    must_do(city, "build industrial %d,%d %d,%d", x, y + 7, x + 5, y + 9);
    must_do(city, "build coal %d,%d", x, y + 11);
    must_do(city, "build industrial %d,%d %d,%d", x + 4, y + 11, x + 9, y + 13);
    must_do(city, "build %s %d,%d", extras[number % 4], x + 10, y + 11);
    must_do(city, "build wire %d,%d", x + 1, y + 3);
    must_do(city, "build wire %d,%d", x + 1, y + 10);
    must_do(city, "build wire %d,%d", x + 15, y + 5);
}

burgh_city *planned_city(int width, int height, uint64_t seed)
{
    burgh_city *city = flat_city(width, height);
    burgh_set_seed(city, seed);
    must_do(city, "funds unlimited");
    int number = 0;
    for (int y = 0; y + 16 <= height; y += 16)
        for (int x = 0; x + 16 <= width; x += 16)
            plan_quarter(city, x, y, number++);
    must_do(city, "funds 1000000");
    return city;
}

burgh_statistics statistics_of(const burgh_city *city)
{
    burgh_statistics statistics;
    burgh_get_statistics(city, &statistics, sizeof statistics);
    return statistics;
}

void step_cycles(burgh_city *city, int cycles)
{
    burgh_step(city, (uint64_t)cycles * BURGH_PHASES_A_CYCLE);
}

int count_events(burgh_city *city, burgh_event_kind kind)
{
    int count = 0;
    for (burgh_event event; burgh_poll_events(city, &event, 1);)
        count += event.kind == (int32_t)kind;
    return count;
}

void *read_whole_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(length + 1, 1);
    *size = fread(bytes, 1, length, file);
    fclose(file);
    return bytes;
}

const char *stock_city_name(int number)
{
    static const char *const names[STOCK_CITY_COUNT] = {
        "about.cty",   "badnews.cty", "bluebird.cty", "bruce.cty",    "deadwood.cty", "finnigan.cty",
        "freds.cty",   "haight.cty",  "happisle.cty", "joffburg.cty", "kamakura.cty", "kobe.cty",
        "kowloon.cty", "kyoto.cty",   "linecity.cty", "med_isle.cty", "ndulls.cty",   "neatmap.cty",
        "radial.cty",  "senri.cty",   "southpac.cty", "splats.cty",   "wetcity.cty",  "yokohama.cty",
        "snro.111",    "snro.222",    "snro.333",     "snro.444",     "snro.555",     "snro.666",
        "snro.777",    "snro.888"};
    return names[number];
}

const char *stock_city_path(const char *name)
{
    static char path[128];
    snprintf(path, sizeof path, "/usr/share/games/micropolis/%s/%s", strstr(name, ".cty") ? "cities" : "res",
             name);
    return path;
}

bool have_stock_cities(void)
{
    return access(stock_city_path(stock_city_name(0)), R_OK) == 0;
}

burgh_city *stock_city(const char *name)
{
    size_t size = 0;
    void *bytes = read_whole_file(stock_city_path(name), &size);
    ck_assert_msg(bytes, "cannot read %s", name);
    burgh_city *city = NULL;
    ck_assert_int_eq(burgh_load(bytes, size, NULL, &city), BURGH_OK);
    free(bytes);
    return city;
}

int random_below(uint64_t *state, int count)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 32) * (uint32_t)count >> 32);
}
