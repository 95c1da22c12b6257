/* What the agents cost a cycle, with a train, a ship, a plane and a helicopter in every district.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>

#include "agents/agents.h"
#include "bench/timing.h"
#include "map/write.h"

enum { SERVICES_PHASE = 6 };

/* A ladder of rails, so that the train meets forks, and a winding channel. */
static void lay_out(burgh_city *city, burgh_area area)
{
    for (int x = area.left; x < area.right; x++) {
        for (int y = 10; y <= 16; y++)
            if (y == 10 || y == 16 || x % 8 == 0)
                burgh_write_tile(city, x, area.top + y, TILE_RAIL | BURGH_FLAMMABLE | BURGH_BULLDOZABLE);
        burgh_write_tile(city, x, area.top + 70 + clamp(magnitude(x % 20 - 10), 3, 7), TILE_CHANNEL);
    }
    for (int x = area.left + 1; x < area.left + 30; x += 3)
        burgh_write_building(city, x, area.top + 30, 3, TILE_APARTMENTS + 27);
}

/* The calls that a cycle makes, without the rest of it. */
static void run_cycle(void *context)
{
    burgh_city *city = context;
    uint64_t end = city->step + BURGH_PHASES_A_CYCLE;
    city->age++;
    city->step += SERVICES_PHASE;
    burgh_launch_trains(city);
    for (int row = 0; row < city->district_rows; row++) {
        for (int column = 0; column < city->district_columns; column++) {
            burgh_launch_aircraft(city, column * BURGH_CLASSIC_WIDTH + 50, row * BURGH_CLASSIC_HEIGHT + 50);
            burgh_launch_ship(city, column * BURGH_CLASSIC_WIDTH + 60, row * BURGH_CLASSIC_HEIGHT + 50);
        }
    }
    while (city->agents.next_wake <= end) {
        city->step = city->agents.next_wake > city->step ? city->agents.next_wake : city->step + 1;
        burgh_move_agents(city);
    }
    city->step = end;
}

static void measure(int columns, int rows)
{
    enum { SAMPLES = 200 };
    burgh_city *city;
    if (burgh_allocate_city(columns * BURGH_CLASSIC_WIDTH, rows * BURGH_CLASSIC_HEIGHT, BURGH_PRESET_STANDARD,
                            NULL, &city) != BURGH_OK)
        exit(EXIT_FAILURE);
    city->disasters = 0;
    for (int district = 0; district < city->district_count; district++)
        lay_out(city, district_area(city, district));
    double agents = 0;
    for (int cycle = -SAMPLES; cycle < SAMPLES; cycle++) {
        run_cycle(city);
        agents += cycle >= 0 ? (double)city->agents.count / SAMPLES : 0;
    }
    double nanoseconds = best_seconds(run_cycle, city, 0.7) * 1e9;
    printf("%4dx%-4d %9d %9.1f %12.0f %12.1f\n", city->width, city->height, city->district_count, agents,
           nanoseconds, nanoseconds / agents);
    burgh_destroy(city);
}

int main(void)
{
    printf("%-9s %9s %9s %12s %12s\n", "map", "districts", "agents", "ns a cycle", "ns an agent");
    measure(1, 1);
    measure(8, 8);
    measure(34, 40);
    return 0;
}
