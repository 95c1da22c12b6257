/* What a cycle costs: by size of map, repeated 8 x 8, on two threads, and over a thousand years.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "built_up.h"
#include "burgh-kit.h"
#include "timing.h"

enum { CYCLES_A_YEAR = BURGH_PHASES_A_YEAR / BURGH_PHASES_A_CYCLE, ROUNDS = 5, MOST_PARTS = 120 };

typedef struct {
    int months;
    uint32_t threads;
    const char *command; /* given first; may be NULL */
} trial;

/* Microseconds a cycle. Every round plays the same months, and each month counts at its quickest. */
static double cycle_time(const burgh_city *start, trial plan, burgh_statistics *end)
{
    double best[MOST_PARTS], total = 0;
    burgh_city *city = NULL;
    require(burgh_clone(start, &city));
    burgh_use_threads(city, plan.threads);
    for (int round = 0; round < ROUNDS; round++) {
        require(burgh_copy(city, start));
        if (plan.command)
            require(burgh_do(city, plan.command, NULL));
        for (int month = 0; month < plan.months; month++) {
            double began = seconds_now();
            burgh_step(city, BURGH_PHASES_A_MONTH);
            double took = seconds_now() - began;
            best[month] = round && best[month] < took ? best[month] : took;
        }
    }
    for (int month = 0; month < plan.months; month++)
        total += best[month];
    if (end)
        burgh_get_statistics(city, end, sizeof *end);
    burgh_destroy(city);
    return total * 1e6 / (plan.months * CYCLES_A_YEAR / 12.0);
}

static void *count_bytes(void *user, size_t bytes)
{
    *(size_t *)user += bytes;
    return malloc(bytes);
}

static void release(void *user, void *memory)
{
    (void)user;
    free(memory);
}

static burgh_city *empty_city(int side, void *bytes)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = config.height = side;
    config.terrain = BURGH_TERRAIN_FLAT;
    config.allocator = (burgh_allocator){count_bytes, release, bytes};
    burgh_city *city = NULL;
    require(burgh_create(&config, &city));
    return city;
}

static void by_size(void)
{
    puts("map          people   us a cycle  two threads    empty  bytes a tile");
    for (int side = BURGH_MIN_SIDE; side <= BURGH_MAX_SIDE; side *= 4) {
        int town = side < 128 ? side : 128, months = side > 1024 ? 3 : side > 256 ? 24 : MOST_PARTS;
        size_t bytes = 0;
        burgh_city *city = built_up_city(town, town, side / town), *empty = empty_city(side, &bytes);
        double bytes_a_tile = (double)bytes / side / side;
        burgh_statistics end;
        double alone = cycle_time(city, (trial){months, 1, NULL}, &end);
        printf("%4d x %-4d %9lld %10.2f %12.2f %8.2f %13.1f\n", side, side, (long long)end.population, alone,
               cycle_time(city, (trial){months, 2, NULL}, NULL),
               cycle_time(empty, (trial){12, 1, NULL}, NULL), bytes_a_tile);
        burgh_destroy(empty);
        burgh_destroy(city);
    }
}

static void repeated(const char *name, burgh_city *city)
{
    require(burgh_do(city, "funds 1000000", NULL));
    require(burgh_do(city, "disasters off", NULL));
    burgh_city *large = NULL;
    require(burgh_repeat(city, 8, 8, &large));
    burgh_statistics one, all;
    double single = cycle_time(city, (trial){MOST_PARTS, 1, NULL}, &one),
           whole = cycle_time(large, (trial){MOST_PARTS, 1, NULL}, &all);
    printf("%-14s %8.2f %8.0f %6.1fx %+9.1f%% %10.2fx %11.2fx\n", name, single, whole, whole / single,
           100 * ((double)all.population / 64 / (double)one.population - 1),
           cycle_time(large, (trial){12, 1, "disaster earthquake"}, NULL) /
               cycle_time(large, (trial){12, 1, NULL}, NULL),
           whole / cycle_time(large, (trial){MOST_PARTS, 2, NULL}, NULL));
    burgh_destroy(large);
}

static void over_the_centuries(burgh_city *city)
{
    puts("\nafter years   people  us a cycle");
    for (int years = 0; years <= 1000; years += 250) {
        burgh_statistics end;
        double microseconds = cycle_time(city, (trial){MOST_PARTS, 1, NULL}, &end);
        printf("%11d %8lld %11.2f\n", years, (long long)end.population, microseconds);
        burgh_step(city, UINT64_C(250) * BURGH_PHASES_A_YEAR);
    }
}

/* Name cities to repeat those instead of running the whole benchmark. */
int main(int count, char **arguments)
{
    if (count == 1)
        by_size();
    puts("\n10 years, us a cycle      8 x 8   cost  population  earthquake  two threads");
    if (count == 1) {
        burgh_city *city = built_up_city(BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, 1);
        repeated("the mayor's", city);
        over_the_centuries(city);
        burgh_destroy(city);
    }
    for (int i = 1; i < count; i++) {
        burgh_error error;
        burgh_game *game = burgh_open_game(arguments[i], NULL, &error);
        burgh_city *city = NULL;
        require(game ? burgh_clone(burgh_game_city(game), &city) : BURGH_UNKNOWN_FORMAT);
        repeated(burgh_city_name(city), city);
        burgh_destroy(city);
        burgh_destroy_game(game);
    }
    return EXIT_SUCCESS;
}
