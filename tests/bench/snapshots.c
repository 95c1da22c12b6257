/* What refreshing a snapshot, and copying a city, costs.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "built_up.h"
#include "timing.h"

/* Refreshing from each of two cities in turn times one change over and over, and nothing else. */
typedef struct {
    burgh_city *cities[2];
    burgh_snapshot *snapshot;
    burgh_exchange *exchange;
    unsigned turn;
} city_pair;

static void refresh(void *context)
{
    city_pair *pair = context;
    burgh_refresh_snapshot(pair->snapshot, pair->cities[pair->turn++ % 2]);
}

static void publish(void *context)
{
    city_pair *pair = context;
    burgh_publish(pair->exchange, pair->cities[pair->turn++ / 3 % 2]);
    burgh_latest(pair->exchange);
}

static void take(void *context)
{
    burgh_snapshot *snapshot = NULL;
    require(burgh_take_snapshot(((city_pair *)context)->cities[0], &snapshot));
    burgh_destroy_snapshot(snapshot);
}

static void copy(void *context)
{
    city_pair *pair = context;
    burgh_copy(pair->cities[1], pair->cities[0]);
}

static double microseconds(void (*work)(void *context), city_pair *pair)
{
    return best_seconds(work, pair, 0.12) * 1e6;
}

static void bulldoze_a_building(burgh_city *city)
{
    burgh_site site;
    if (burgh_get_buildings(city, &site, sizeof site, 1) == 0)
        require(BURGH_NO_TARGET);
    burgh_command command = {.kind = BURGH_COMMAND_BULLDOZE, .point_count = 1, .points = {{site.x, site.y}}};
    require(burgh_apply(city, &command, NULL));
}

static void measure(int width, int height, int copies)
{
    city_pair pair = {.cities = {built_up_city(width, height, copies)}};
    require(burgh_clone(pair.cities[0], &pair.cities[1]));
    require(burgh_take_snapshot(pair.cities[0], &pair.snapshot));
    require(burgh_create_exchange(pair.cities[0], &pair.exchange));
    double full = microseconds(take, &pair), city_copy = microseconds(copy, &pair);
    double unchanged = microseconds(refresh, &pair);
    bulldoze_a_building(pair.cities[1]);
    double command = microseconds(refresh, &pair);
    burgh_step(pair.cities[1], BURGH_PHASES_A_CYCLE);
    double cycle = microseconds(refresh, &pair);
    printf("%4dx%-4d %10.2f %10.2f %10.2f %13.0f %10.2f %10.2f %10.2f\n", width * copies, height * copies,
           full, unchanged, command, full / command, cycle, microseconds(publish, &pair), city_copy);
    burgh_destroy_exchange(pair.exchange);
    burgh_destroy_snapshot(pair.snapshot);
    burgh_destroy(pair.cities[0]);
    burgh_destroy(pair.cities[1]);
}

int main(void)
{
    printf("Microseconds to take a snapshot; to refresh it after no change, a command or a cycle;\n"
           "to publish after a cycle; and to copy the whole city\n");
    printf("%9s %10s %10s %10s %13s %10s %10s %10s\n", "", "take", "no change", "command", "take/command",
           "cycle", "publish", "copy");
    measure(16, 16, 1);
    measure(120, 100, 1);
    measure(128, 128, 8);
    return 0;
}
