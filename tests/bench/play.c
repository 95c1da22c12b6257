/* Times the game's whole frame at 1920x1080, and how soon it answers while the city runs flat out.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "app.h"
#include "game/archive.h"
#include "timing.h"

enum { WIDTH = 1920, HEIGHT = 1080, TOWN_SIDE = 128, FRAMES = 60, ORDERS = 40, FRAME_MILLISECONDS = 16 };

static application app;

static void check(bool succeeded, const burgh_error *error)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", error->text);
    exit(EXIT_FAILURE);
}

/* The mayor's town after 80 years, repeated. It is dropped before its first autosave. */
static void start_city(int copies)
{
    burgh_error error = {"out of memory", "", "", 0};
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = config.height = TOWN_SIDE;
    config.terrain = BURGH_TERRAIN_FLAT;
    burgh_scenario *scenario = burgh_new_scenario(&config, "Benchmark", &error);
    burgh_game *town =
        scenario ? burgh_start_game(scenario, &(burgh_game_options){.mayor = true}, &error) : NULL;
    burgh_city *city = NULL;
    check(town && burgh_game_do(town, "disasters off", NULL, &error) == BURGH_OK &&
              burgh_play(town, 80 * BURGH_PHASES_A_YEAR, &error) &&
              burgh_repeat(burgh_game_city(town), copies, copies, &city) == BURGH_OK,
          &error);
    burgh_step(city, BURGH_PHASES_A_MONTH);
    burgh_scenario *start = scenario_of_city(city, &error);
    end_session(app.game);
    app.game = start ? start_session(start, &error) : NULL;
    check(app.game, &error);
    app.is_playing = true;
    run_frame(&app);
    burgh_release_scenario(start);
    burgh_destroy(city);
    burgh_destroy_game(town);
    burgh_release_scenario(scenario);
    printf("\n%dx%d, %s people\n", copies * TOWN_SIDE, copies * TOWN_SIDE,
           in_figures(app.game->view->statistics->population).text);
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

static void print_times(const char *name, double *seconds, int count)
{
    qsort(seconds, count, sizeof *seconds, compare);
    printf("  %-44s %7.2f %7.2f\n", name, seconds[count / 2] * 1e3, seconds[count * 95 / 100] * 1e3);
}

/* Frames come at 60 Hz, since cars and the minimap work by the clock, and the view pans all the while. */
static void time_frames(const char *name, int scale, burgh_layer layer, panel shown, game_speed speed)
{
    double seconds[FRAMES];
    session *game = app.game;
    game->map.scale = scale;
    game->map.layer = layer;
    game->panel = shown;
    set_speed(game, speed);
    run_frame(&app);
    for (int frame = 0; frame < FRAMES; frame++) {
        game->map.centre.x += frame < FRAMES / 2 ? 0.3F : -0.3F;
        double start = processor_seconds();
        run_frame(&app);
        seconds[frame] = processor_seconds() - start;
        SDL_Delay((uint32_t)fmax(FRAME_MILLISECONDS - seconds[frame] * 1e3, 0));
    }
    print_times(name, seconds, FRAMES);
}

/* By the wall's clock, from giving an order until a frame has been painted that shows it. */
static void time_orders(void)
{
    double seconds[ORDERS];
    for (int order = 0; order < ORDERS; order++) {
        int tax = 5 + order % 2;
        double start = seconds_now();
        order_setting(app.game, BURGH_COMMAND_TAX, 0, tax);
        do
            run_frame(&app);
        while (app.game->view->statistics->tax != tax);
        seconds[order] = seconds_now() - start;
        SDL_Delay(3);
    }
    print_times("flat out: from an order to its frame (wall)", seconds, ORDERS);
}

int main(void)
{
    burgh_error error;
    check(resize_canvas(&app.ui.paper, WIDTH, HEIGHT, 1, &error), &error);
    printf("A frame of map, cars and interface, before SDL shows it. Half of a 60 Hz frame is 8.33 ms.\n");
    printf("  %-44s %7s %7s\n", "milliseconds of the window's thread", "median", "95%");
    for (int copies = 1; copies <= 8; copies *= 8) {
        start_city(copies);
        time_frames("16 pixels a tile", 16, BURGH_LAYER_TILES, PANEL_NONE, SPEED_NORMAL);
        time_frames("8 pixels a tile", 8, BURGH_LAYER_TILES, PANEL_NONE, SPEED_NORMAL);
        time_frames("1 pixel a tile", 1, BURGH_LAYER_TILES, PANEL_NONE, SPEED_NORMAL);
        time_frames("16 pixels, with an overlay and the graphs", 16, BURGH_LAYER_CRIME, PANEL_GRAPHS,
                    SPEED_NORMAL);
        time_frames("16 pixels, flat out", 16, BURGH_LAYER_TILES, PANEL_NONE, SPEED_FLAT_OUT);
        time_orders();
    }
    release_application(&app);
    return 0;
}
