/* Keeps each ward's cars in line with its traffic, a few wards a tick.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "realtime/streets.h"

enum {
    TRAFFIC_A_CAR = 160, /* on one road tile: a jammed road has three cars on two tiles */
    SHORTEST_TRIP = 12,  /* tiles */
    LONGEST_TRIP = 60,
    MOST_START_DELAY = 5, /* moves */
};

/* One ward's turn. */
typedef struct {
    burgh_cars *streets;
    const burgh_view *view;
    int left, top, right, bottom; /* tiles */
    uint16_t luck;
} ward_visit;

static ward_visit begin_visit(burgh_cars *streets, const burgh_view *view, int ward)
{
    int left = ward % streets->ward_columns * WARD_SIDE, top = ward / streets->ward_columns * WARD_SIDE;
    uint32_t mixed = (streets->tick * 0x9E3779B1U ^ (uint32_t)ward) * 0x85EBCA6BU;
    return (ward_visit){streets,
                        view,
                        left,
                        top,
                        left + WARD_SIDE < view->width ? left + WARD_SIDE : view->width,
                        top + WARD_SIDE < view->height ? top + WARD_SIDE : view->height,
                        (uint16_t)(mixed >> 16)};
}

/* 0 where there is no road. */
static inline uint32_t road_traffic(const ward_visit *visit, int x, int y)
{
    const burgh_view *view = visit->view;
    bool is_road = visit->streets->road_sides[view->cells[y * view->width + x] & BURGH_TILE_MASK];
    return is_road * (uint32_t)view->traffic[(y >> 1) * ((view->width + 1) >> 1) + (x >> 1)];
}

static bool row_is_quiet(const ward_visit *visit, int y)
{
    const uint8_t *row = visit->view->traffic + (y >> 1) * ((visit->view->width + 1) >> 1);
    uint8_t any = 0;
    for (int cell = visit->left >> 1; cell < (visit->right + 1) >> 1; cell++)
        any |= row[cell];
    return !any;
}

/* Sums the traffic on the ward's roads, and each row's share of it. */
static uint32_t survey(const ward_visit *visit, uint32_t rows[WARD_SIDE])
{
    uint32_t total = 0;
    for (int y = visit->top; y < visit->bottom; y++) {
        uint32_t row = 0;
        if (!row_is_quiet(visit, y))
            for (int x = visit->left; x < visit->right; x++)
                row += road_traffic(visit, x, y);
        rows[y - visit->top] = row;
        total += row;
    }
    return total;
}

bool burgh_add_car(burgh_cars *streets, street_car car)
{
    int slot = slot_of(streets, &car);
    bool is_parked = car.state == CAR_PARKED;
    /* A car that is pulling out or over may be on both the lane and the kerb. */
    bool has_room = !streets->slots[slot] && (is_parked || lane_is_clear(streets, slot));
    if (!has_room || streets->count == streets->capacity)
        return false;
    streets->slots[slot] |= is_parked ? SLOT_KERB_TAKEN : SLOT_TAKEN;
    ward_of(streets, &car)->population++;
    streets->cars[streets->count++] = car;
    return true;
}

/* At the kerb, from where it will pull out; on a bend or a junction, in the lane. */
static void start_trip(ward_visit *visit, int x, int y)
{
    unsigned sides = road_sides(visit->streets, visit->view, x, y);
    int heading = roll(&visit->luck, 4);
    while (!(sides >> heading & 1))
        heading = turned(heading, 1);
    street_car car = {.x = (uint16_t)x, .y = (uint16_t)y};
    car.heading = car.exit = (uint8_t)heading;
    car.corner = (uint8_t)turned(heading, roll(&visit->luck, 2));
    car.state = has_kerb(sides, heading) ? CAR_PARKED : CAR_DRIVING;
    car.wait = (uint8_t)(1 + roll(&visit->luck, TICKS_A_MOVE));
    car.timer = (uint8_t)roll(&visit->luck, MOST_START_DELAY);
    car.trip = (uint8_t)(SHORTEST_TRIP + roll(&visit->luck, LONGEST_TRIP - SHORTEST_TRIP));
    car.colour = (uint8_t)roll(&visit->luck, 256);
    car.luck = (uint16_t)(visit->luck ^ (x * 251 + y * 4093));
    burgh_add_car(visit->streets, car);
}

/* Spaces new cars evenly along the running sum of the traffic, so that busy roads get the most. */
static void start_trips(ward_visit *visit, const uint32_t rows[WARD_SIDE], uint32_t traffic, uint32_t count)
{
    uint32_t spacing = (traffic + count - 1) / count;
    uint32_t to_next = (uint32_t)roll(&visit->luck, 256) * spacing / 256;
    for (int y = visit->top; y < visit->bottom; y++) {
        if (rows[y - visit->top] <= to_next) {
            to_next -= rows[y - visit->top];
            continue;
        }
        for (int x = visit->left; x < visit->right; x++) {
            uint32_t here = road_traffic(visit, x, y);
            for (; to_next < here; to_next += spacing)
                start_trip(visit, x, y);
            to_next -= here;
        }
    }
}

/* Sends cars to park, spread evenly through the ward, until no more than `wanted` have a trip to make. */
static void end_trips(street_car *cars, uint32_t count, uint32_t wanted)
{
    uint32_t travelling = 0, share = 0;
    for (uint32_t i = 0; i < count; i++)
        travelling += cars[i].trip > 0;
    for (uint32_t i = 0; i < count && travelling > wanted; i++) {
        if (cars[i].trip == 0)
            continue;
        share += wanted;
        if (share >= travelling)
            share -= travelling;
        else
            cars[i].trip = 0;
    }
}

static void tend_ward(burgh_cars *streets, const burgh_view *view, int index)
{
    street_ward *ward = &streets->wards[index];
    ward_visit visit = begin_visit(streets, view, index);
    uint32_t rows[WARD_SIDE], traffic = survey(&visit, rows);
    streets->traffic = streets->traffic - ward->traffic + traffic;
    ward->traffic = traffic;

    /* A fraction of a car is rounded by the dice, or thinning would leave quiet wards empty for good. */
    bool is_thinned = streets->traffic > (uint64_t)streets->capacity * TRAFFIC_A_CAR;
    uint64_t in_256ths = is_thinned ? (uint64_t)traffic * streets->capacity * 256 / streets->traffic
                                    : traffic * 256 / TRAFFIC_A_CAR;
    uint32_t wanted = (uint32_t)(in_256ths + (uint32_t)roll(&visit.luck, 256)) / 256;
    if (wanted > ward->population)
        start_trips(&visit, rows, traffic, wanted - ward->population);
    else
        end_trips(streets->cars + ward->first, ward[1].first - ward->first, wanted);
}

void burgh_tend_wards(burgh_cars *streets, const burgh_view *view)
{
    int turn = (int)(streets->tick++ % UPKEEP_TICKS);
    int end = (turn + 1) * streets->ward_count / UPKEEP_TICKS;
    for (int ward = turn * streets->ward_count / UPKEEP_TICKS; ward < end; ward++)
        tend_ward(streets, view, ward);
}
