/* What a tick of the street cars costs, from a town's to a million.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <string.h>

#include "built_up.h"
#include "burgh-kit/realtime.h"
#include "timing.h"

enum { SIDE = 128, RUSH_HOUR = 200, SETTLING_SECONDS = 5, MEASURED_SECONDS = 5, SCREEN_CARS = 20000 };

typedef struct {
    burgh_cars *cars;
    burgh_view view;
} scene;

/* The mean of a whole second's ticks, so that every ward's upkeep counts. They last too long to escape
 * other programs on the machine, so this is processor time. */
static double seconds_a_tick(scene *streets)
{
    clock_t start = clock();
    for (int tick = 0; tick < BURGH_CAR_TICKS_A_SECOND; tick++)
        burgh_tick_cars(streets->cars, &streets->view);
    return (double)(clock() - start) / CLOCKS_PER_SEC / BURGH_CAR_TICKS_A_SECOND;
}

static void find_cars_on_screen(void *context)
{
    static burgh_car_sprite sprites[SCREEN_CARS];
    burgh_cars_in(((scene *)context)->cars, (burgh_rect){5, 30, 120, 68}, 0.5, sprites, SCREEN_CARS);
}

/* The town at rush hour, repeated until it has the roads for that many cars. */
static void measure(const burgh_view *town, uint32_t count)
{
    int copies = 1;
    while (copies * copies * town->statistics->roads < count && copies * SIDE < BURGH_MAX_SIDE)
        copies++;
    int side = copies * SIDE;
    size_t tiles = (size_t)side * (size_t)side;
    uint16_t *cells = malloc(tiles * sizeof *cells);
    uint8_t *traffic = malloc(tiles / 4);
    require(cells && traffic ? BURGH_OK : BURGH_NO_MEMORY);
    memset(traffic, RUSH_HOUR, tiles / 4);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x += SIDE)
            memcpy(cells + y * side + x, town->cells + y % SIDE * SIDE, SIDE * sizeof *cells);

    scene streets = {.view = {.width = side, .height = side, .cells = cells, .traffic = traffic}};
    require(burgh_create_cars(side, side, count, &streets.cars));
    for (int second = 0; second < SETTLING_SECONDS; second++)
        seconds_a_tick(&streets);
    double tick = seconds_a_tick(&streets);
    for (int second = 1; second < MEASURED_SECONDS; second++)
        tick = fmin(tick, seconds_a_tick(&streets));
    count = burgh_count_cars(streets.cars);
    printf("%4dx%-4d %9u %12.3f %11.2f %17.1f\n", side, side, count, tick * 1e3, tick * 1e9 / count,
           best_seconds(find_cars_on_screen, &streets, 0.05) * 1e6);
    burgh_destroy_cars(streets.cars);
    free(cells);
    free(traffic);
}

int main(void)
{
    burgh_city *city = built_up_city(SIDE, SIDE, 1);
    burgh_snapshot *snapshot = NULL;
    require(burgh_take_snapshot(city, &snapshot));
    printf("%9s %9s %12s %11s %17s\n", "", "cars", "ms a tick", "ns a car", "us for a screen");
    for (uint32_t count = 10000; count <= 1000000; count *= 10)
        measure(burgh_snapshot_view(snapshot), count + count / 20);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
    return 0;
}
