/* The street cars' manager: their memory, their order, a tick, and where to draw them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "realtime/streets.h"

static bool is_map_side(int side)
{
    return side >= BURGH_MIN_SIDE && side <= BURGH_MAX_SIDE;
}

static int wards_along(int tiles)
{
    return (tiles + WARD_SIDE - 1) / WARD_SIDE;
}

burgh_status burgh_create_cars(int32_t width, int32_t height, uint32_t most_cars, burgh_cars **cars)
{
    if (!is_map_side(width) || !is_map_side(height))
        return BURGH_BAD_MAP_SIZE;
    burgh_cars *streets = calloc(1, sizeof *streets);
    if (!streets)
        return BURGH_NO_MEMORY;
    streets->width = width;
    streets->height = height;
    uint32_t room = (uint32_t)(width * height) * 2; /* more than any traffic calls for */
    streets->capacity = most_cars < room ? most_cars : room;
    for (int side = 0; side < 4; side++)
        streets->steps[side] = 4 * (step_x(side) + step_y(side) * (width + 2));
    streets->ward_columns = wards_along(width);
    streets->ward_count = streets->ward_columns * wards_along(height);
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++)
        streets->road_sides[tile] = (uint8_t)burgh_tile_sides((uint16_t)tile, BURGH_KIND_ROAD);

    burgh_plan_exits(streets);

    size_t records = (size_t)streets->capacity + 1; /* calloc may refuse 0 */
    streets->cars = calloc(records, sizeof *streets->cars);
    streets->spare = calloc(records, sizeof *streets->spare);
    streets->list = calloc(records, sizeof *streets->list);
    streets->slots = calloc((size_t)(width + 2) * (size_t)(height + 2), 4);
    streets->wards = calloc((size_t)streets->ward_count + 1, sizeof *streets->wards);
    if (!streets->cars || !streets->spare || !streets->list || !streets->slots || !streets->wards) {
        burgh_destroy_cars(streets);
        return BURGH_NO_MEMORY;
    }
    *cars = streets;
    return BURGH_OK;
}

void burgh_destroy_cars(burgh_cars *cars)
{
    if (!cars)
        return;
    free(cars->cars);
    free(cars->spare);
    free(cars->list);
    free(cars->slots);
    free(cars->wards);
    free(cars);
}

/* A counting sort. Few cars change wards in a tick, so it runs through memory almost in order. */
void burgh_sort_cars(burgh_cars *streets)
{
    uint32_t total = 0;
    for (int ward = 0; ward <= streets->ward_count; ward++) {
        total += streets->wards[ward].population;
        streets->wards[ward].first = total;
    }
    street_car *unsorted = streets->cars, *sorted = streets->spare;
    for (uint32_t i = streets->count; i-- > 0;)
        if (unsorted[i].state != CAR_GONE)
            sorted[--ward_of(streets, &unsorted[i])->first] = unsorted[i];
    streets->cars = sorted;
    streets->spare = unsorted;
    streets->count = total;
}

burgh_status burgh_tick_cars(burgh_cars *cars, const burgh_view *view)
{
    if (view->width != cars->width || view->height != cars->height)
        return BURGH_SIZES_DIFFER;
    burgh_tend_wards(cars, view);
    burgh_drive_cars(cars, view);
    burgh_sort_cars(cars);
    return BURGH_OK;
}

uint32_t burgh_count_cars(const burgh_cars *cars)
{
    return cars->count;
}

static burgh_car_sprite sprite_of(const street_car *car, float fraction)
{
    burgh_point end = burgh_car_place(car);
    float to_go = ((float)car->wait - fraction) / TICKS_A_MOVE;
    return (burgh_car_sprite){(float)end.x - (float)car->dx * to_go, (float)end.y - (float)car->dy * to_go,
                              car->heading, car->colour};
}

static int within(int64_t tile, int side)
{
    return tile < 0 ? 0 : tile > side ? side : (int)tile;
}

uint32_t burgh_cars_in(const burgh_cars *cars, burgh_rect tiles, double fraction, burgh_car_sprite *sprites,
                       uint32_t capacity)
{
    if (tiles.width <= 0 || tiles.height <= 0)
        return 0;
    int left = within((int64_t)tiles.x - 1, cars->width), top = within((int64_t)tiles.y - 1, cars->height);
    int right = within((int64_t)tiles.x + tiles.width + 1, cars->width);
    int bottom = within((int64_t)tiles.y + tiles.height + 1, cars->height);
    uint32_t count = 0;
    for (int row = top / WARD_SIDE; row < wards_along(bottom); row++) {
        const street_ward *wards = cars->wards + row * cars->ward_columns;
        for (uint32_t i = wards[left / WARD_SIDE].first; i < wards[wards_along(right)].first; i++) {
            const street_car *car = &cars->cars[i];
            if (car->x < left || car->x >= right || car->y < top || car->y >= bottom)
                continue;
            if (count < capacity)
                sprites[count] = sprite_of(car, (float)fraction);
            count++;
        }
    }
    return count;
}
