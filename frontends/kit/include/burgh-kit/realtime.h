/* For frontends that draw frames: stepping within a time budget, and cars for the streets.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_REALTIME_H
#define BURGH_KIT_REALTIME_H

#include "burgh-kit/render.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* The system's monotonic clock, from an arbitrary start. */
uint64_t burgh_nanoseconds(void);

/* ---- The frame budget ---- */

/* Learns what a city's work costs on this machine, and cuts its slices to fit. It is a plain value that
 * starts as all zeros. Keep one for each city. */
typedef struct {
    uint64_t (*now)(void *user); /* nanoseconds; NULL for burgh_nanoseconds */
    void *user;
    uint64_t unit_nanoseconds; /* what it has learnt: the cost of the dearest recent unit of work */
} burgh_pacer;

/* Steps until `phases` are complete or the budget is spent, and returns how many it completed. If that is
 * all of them, no further phase has begun, so a command that is due then can be applied at once. It makes
 * some progress with any budget, and overruns by about one unit of work (see burgh_step_slice). */
uint64_t burgh_step_within(burgh_pacer *pacer, burgh_city *city, uint64_t phases,
                           uint64_t budget_nanoseconds);

/* ---- Street cars ---- */

/* Scenery: cars that drive, queue, turn and park, as many as the traffic layer calls for. They read only
 * snapshots, so they never change a city. Draw the roads under them with BURGH_DRAW_EMPTY_ROADS. The same
 * views give the same cars. While one thread ticks them, no other may use them. */
typedef struct burgh_cars burgh_cars;

enum { BURGH_CAR_TICKS_A_SECOND = 20 };

/* Empty streets for a map of this size. They take all their memory at once: 4 bytes a tile, and 36 for each
 * of `most_cars`. If the traffic calls for more, all streets are thinned alike. The caller owns `*cars`.
 * Fails with BAD_MAP_SIZE or NO_MEMORY. */
burgh_status burgh_create_cars(int32_t width, int32_t height, uint32_t most_cars, burgh_cars **cars);
/* `cars` may be NULL. */
void burgh_destroy_cars(burgh_cars *cars);

/* Moves every car, and brings the number of cars on a twentieth of the map in line with its traffic. The
 * view may be of any city, and is not kept. Fails with SIZES_DIFFER. */
burgh_status burgh_tick_cars(burgh_cars *cars, const burgh_view *view);

/* Parked ones too. */
uint32_t burgh_count_cars(const burgh_cars *cars);
/* The cars on an area of tiles or on the tiles round it, which may reach into it, where they are `fraction`
 * (0..1) of the way to the next tick. Writes the first `capacity`, and returns how many there are. With 0,
 * the array may be NULL. */
uint32_t burgh_cars_in(const burgh_cars *cars, burgh_rect tiles, double fraction, burgh_car_sprite *sprites,
                       uint32_t capacity);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
