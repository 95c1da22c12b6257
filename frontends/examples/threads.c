/* A simulation thread and a render thread, neither of which ever waits for the other.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <burgh-kit.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

enum {
    YEARS = 10,
    PHASES_A_SECOND = 8 * BURGH_PHASES_A_YEAR,
    BUDGET_NANOSECONDS = 2000000,
    WIDTH = 960,
    HEIGHT = 800,
    SCALE = 8,
    MOST_CARS = 10000,
};

typedef struct {
    burgh_game *game; /* the simulation thread's alone */
    burgh_exchange *exchange;
    atomic_bool is_over;
} shared_state;

/* Stands in for the wait for a display. Returns the nanoseconds since the last frame. */
static uint64_t next_frame(uint64_t *last)
{
    nanosleep(&(struct timespec){.tv_nsec = 8000000}, NULL);
    uint64_t before = *last;
    *last = burgh_nanoseconds();
    return *last - before;
}

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static void *simulate(void *argument)
{
    shared_state *shared = argument;
    burgh_city *city = burgh_game_city(shared->game);
    uint64_t end = burgh_now(city) + YEARS * BURGH_PHASES_A_YEAR, last = burgh_nanoseconds();
    burgh_pacer pacer = {0};
    burgh_clock clock;
    burgh_start_clock(&clock, PHASES_A_SECOND, PHASES_A_SECOND / 10);
    burgh_error error;
    for (bool ok = true; ok && burgh_now(city) < end;) {
        /* Phases that do not fit in a frame are dropped: the game slows down, and its outcome is the same. */
        uint64_t due = least(burgh_advance_clock(&clock, next_frame(&last)), end - burgh_now(city));
        burgh_step_within(&pacer, city, least(due, burgh_game_leeway(shared->game)), BUDGET_NANOSECONDS);
        ok = burgh_catch_up(shared->game, &error);
        burgh_publish(shared->exchange, city);
    }
    atomic_store(&shared->is_over, true);
    return NULL;
}

static void draw_until_over(shared_state *shared, burgh_renderer *renderer, burgh_cars *cars)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    static burgh_car_sprite sprites[MOST_CARS];
    burgh_surface screen = {pixels, WIDTH, HEIGHT, WIDTH};
    burgh_rect in_sight = {0, 0, WIDTH / SCALE, HEIGHT / SCALE};
    burgh_viewport viewport = {
        .size = sizeof viewport, .scale = SCALE, .flags = BURGH_DRAW_EMPTY_ROADS, .cars = sprites};
    burgh_clock clock;
    burgh_start_clock(&clock, BURGH_CAR_TICKS_A_SECOND, 2);
    for (uint64_t last = burgh_nanoseconds(); !atomic_load(&shared->is_over);) {
        uint32_t ticks = burgh_advance_clock(&clock, next_frame(&last));
        const burgh_snapshot *snapshot = burgh_latest(shared->exchange);
        while (ticks--)
            burgh_tick_cars(cars, burgh_snapshot_view(snapshot));
        viewport.car_count = burgh_cars_in(cars, in_sight, burgh_clock_fraction(&clock), sprites, MOST_CARS);
        burgh_draw(renderer, snapshot, &viewport, &screen, NULL); /* a game would now show `pixels` */
    }
}

int main(int argc, char **argv)
{
    burgh_error error;
    shared_state shared = {.game = burgh_open_game(argc > 1 ? argv[1] : "demo", NULL, &error)};
    if (!shared.game) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    burgh_city *city = burgh_game_city(shared.game);
    burgh_renderer *renderer = NULL;
    burgh_cars *cars = NULL;
    pthread_t simulation;
    bool started = burgh_create_exchange(city, &shared.exchange) == BURGH_OK &&
                   burgh_create_renderer(NULL, &renderer) == BURGH_OK &&
                   burgh_create_cars(burgh_width(city), burgh_height(city), MOST_CARS, &cars) == BURGH_OK &&
                   pthread_create(&simulation, NULL, simulate, &shared) == 0;
    if (started) {
        draw_until_over(&shared, renderer, cars);
        pthread_join(simulation, NULL);
        const burgh_statistics *shown = burgh_snapshot_view(burgh_latest(shared.exchange))->statistics;
        printf("%" PRId64 " people in %" PRId64 ", %" PRIu32 " cars, hash %016" PRIx64 "\n",
               shown->population, shown->year, burgh_count_cars(cars), burgh_hash(city));
    }
    burgh_destroy_cars(cars);
    burgh_destroy_renderer(renderer);
    burgh_destroy_exchange(shared.exchange);
    burgh_destroy_game(shared.game);
    return !started;
}
