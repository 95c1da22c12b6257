/* A real city's roads, under traffic that a test sets, and the cars on them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_REALTIME_TOWN_H
#define BURGH_TESTS_REALTIME_TOWN_H

#include "realtime/streets.h"
#include "support/testing.h"

enum { TOWN_SIDE = 70, TOWN_CELLS = TOWN_SIDE / 2, TOWN_CARS = 4000 };

typedef struct {
    burgh_city *city;
    burgh_snapshot *snapshot;
    burgh_view view; /* the snapshot's, but for its traffic */
    uint8_t traffic[TOWN_CELLS * TOWN_CELLS];
    burgh_cars *cars;
} test_town;

static inline void open_town(test_town *town, uint32_t most_cars)
{
    *town = (test_town){.city = flat_city(TOWN_SIDE, TOWN_SIDE)};
    ck_assert_int_eq(burgh_take_snapshot(town->city, &town->snapshot), BURGH_OK);
    town->view = *burgh_snapshot_view(town->snapshot);
    town->view.traffic = town->traffic;
    ck_assert_int_eq(burgh_create_cars(TOWN_SIDE, TOWN_SIDE, most_cars, &town->cars), BURGH_OK);
}

static inline void close_town(test_town *town)
{
    burgh_destroy_cars(town->cars);
    burgh_destroy_snapshot(town->snapshot);
    burgh_destroy(town->city);
}

static inline void build_road(test_town *town, int x, int y, int end_x, int end_y)
{
    must_do(town->city, "build road %d,%d %d,%d", x, y, end_x, end_y);
    burgh_refresh_snapshot(town->snapshot, town->city);
}

#endif
