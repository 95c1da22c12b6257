/* Times each kind of command on a classic and on the largest map, and the terrain generator.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>

#include "bench/timing.h"
#include "burgh.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static const double SECONDS = 0.04; /* for each figure */

typedef struct {
    burgh_city *city;
    const char *text;
    burgh_command command;
} trial;

static void require(burgh_status status, const char *what)
{
    if (status == BURGH_OK)
        return;
    fprintf(stderr, "%s: %s\n", what, burgh_status_text(status));
    exit(EXIT_FAILURE);
}

static burgh_city *new_city(int width, int height, int terrain)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = terrain;
    burgh_city *city = NULL;
    require(burgh_create(&config, &city), "a new city");
    return city;
}

static void parse(void *context)
{
    trial *test = context;
    require(burgh_parse_command(test->text, &test->command, NULL), test->text);
}

static void preview(void *context)
{
    trial *test = context;
    require(burgh_preview(test->city, &test->command, NULL, NULL, 0), test->text);
}

/* The same site cannot be built on twice, so each edit is timed together with its undo. */
static void apply_and_undo(void *context)
{
    static const burgh_command undo = {.kind = BURGH_COMMAND_UNDO};
    trial *test = context;
    burgh_result result;
    require(burgh_apply(test->city, &test->command, &result), test->text);
    if (result.tiles)
        require(burgh_apply(test->city, &undo, NULL), "undo");
}

static void time_commands(int width, int height)
{
    static const char *const setup[] = {"funds unlimited", "build road 4,9 30,9", "build coal 4,5"};
    static const char *const commands[] = {"build road 10,10",
                                           "build wire 10,9",
                                           "build residential 10,10",
                                           "build airport 10,10",
                                           "build park 10,10",
                                           "build rail 10,12 100,90",
                                           "build commercial 10,10 39,39",
                                           "bulldoze 10,9",
                                           "bulldoze 7,8",
                                           "terrain water 10,20 19,29",
                                           "terrain forest 10,20 19,29",
                                           "tax 9",
                                           "funding police 80",
                                           "set zone-price 100",
                                           "disaster earthquake"};
    trial test = {.city = new_city(width, height, BURGH_TERRAIN_FLAT)};
    for (size_t i = 0; i < COUNT_OF(setup); i++)
        require(burgh_do(test.city, setup[i], NULL), setup[i]);
    printf("%4d x %-4d, nanoseconds %15s %9s %13s\n", width, height, "parse", "preview", "apply + undo");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        test.text = commands[i];
        printf("%-30s %9.0f", test.text, best_seconds(parse, &test, SECONDS) * 1e9);
        printf(" %9.0f", best_seconds(preview, &test, SECONDS) * 1e9);
        printf(" %13.0f\n", best_seconds(apply_and_undo, &test, SECONDS) * 1e9);
    }
    putchar('\n');
    burgh_destroy(test.city);
}

static void time_whole_map(void)
{
    static const char *const commands[] = {"build residential 0,0 4095,4095", "bulldoze 0,0 4095,4095"};
    burgh_city *city = new_city(BURGH_MAX_SIDE, BURGH_MAX_SIDE, BURGH_TERRAIN_FLAT);
    require(burgh_do(city, "funds unlimited", NULL), "funds");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        double start = seconds_now();
        require(burgh_do(city, commands[i], NULL), commands[i]);
        printf("%-32s %7.0f ms\n", commands[i], (seconds_now() - start) * 1e3);
    }
    burgh_destroy(city);
}

static void time_terrain(int width, int height, int rounds)
{
    printf("%4d x %-14d", width, height);
    for (int terrain = 0; terrain <= BURGH_TERRAIN_FLAT; terrain++) {
        double best = 1e30;
        for (int round = 0; round < rounds; round++) {
            double start = seconds_now();
            burgh_destroy(new_city(width, height, terrain));
            double taken = seconds_now() - start;
            best = taken < best ? taken : best;
        }
        printf(" %9.3f", best * 1e3);
    }
    putchar('\n');
}

int main(void)
{
    time_commands(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT);
    time_commands(BURGH_MAX_SIDE, BURGH_MAX_SIDE);
    time_whole_map();
    printf("\n%-21s %9s %9s %9s %9s\n", "new city, ms", "river", "island", "lakes", "flat");
    time_terrain(BURGH_MIN_SIDE, BURGH_MIN_SIDE, 50);
    time_terrain(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, 50);
    time_terrain(1024, 1024, 3);
    time_terrain(BURGH_MAX_SIDE, BURGH_MAX_SIDE, 1);
    return EXIT_SUCCESS;
}
