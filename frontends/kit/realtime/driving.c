/* The cars' state machine. Cars with a clear way move at once; the rest when the queues are settled.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "art.h"
#include "realtime/streets.h"

enum {
    PATIENCE_TICKS = 5 * BURGH_CAR_TICKS_A_SECOND, /* in a queue; giving up is what ends a gridlock */
    PARKED_MOVES = 10,                             /* how long a car stays after its trip */
    KERB_OFFSET = 3,                               /* from the lane, in sixteenths of a tile */
    LOOK_AHEAD = 16,                               /* cars */
};

/* Where in its tile a car in a lane is, by its heading and by whether it is in the lane's second slot. */
static const burgh_point lane_places[4][2] = {
    {{BURGH_ART_NORTHBOUND_X, 12}, {BURGH_ART_NORTHBOUND_X, 4}},
    {{3, BURGH_ART_EASTBOUND_Y}, {11, BURGH_ART_EASTBOUND_Y}},
    {{BURGH_ART_SOUTHBOUND_X, 3}, {BURGH_ART_SOUTHBOUND_X, 11}},
    {{12, BURGH_ART_WESTBOUND_Y}, {4, BURGH_ART_WESTBOUND_Y}},
};

static inline burgh_point lane_place(const street_car *car)
{
    return lane_places[car->heading][car->corner == car->heading];
}

static burgh_point towards_kerb(const street_car *car)
{
    int right = turned(car->heading, 1);
    return (burgh_point){KERB_OFFSET * step_x(right), KERB_OFFSET * step_y(right)};
}

burgh_point burgh_car_place(const street_car *car)
{
    burgh_point lane = lane_place(car),
                aside = car->state == CAR_PARKED ? towards_kerb(car) : (burgh_point){0};
    return (burgh_point){car->x * BURGH_TILE_PIXELS + lane.x + aside.x,
                         car->y * BURGH_TILE_PIXELS + lane.y + aside.y};
}

/* Straight on half of the time, where there is a choice; back only where there is none. */
void burgh_plan_exits(burgh_cars *streets)
{
    static const uint8_t turns[4][4] = {{0, 1, 3, 2}, {0, 3, 1, 2}, {1, 0, 3, 2}, {3, 0, 1, 2}};
    for (int sides = 0; sides < 16; sides++) {
        for (int heading = 0; heading < 4; heading++) {
            for (int luck = 0; luck < 4; luck++) {
                int rank = 0;
                while (rank < 3 && !(sides >> turned(heading, turns[luck][rank]) & 1))
                    rank++;
                streets->exits[sides][heading][luck] = (uint8_t)turned(heading, turns[luck][rank]);
            }
        }
    }
}

/* ---- What a car can do ---- */

static inline void begin(street_car *car, car_state state, int dx, int dy)
{
    car->state = (uint8_t)state;
    car->dx = (int8_t)dx;
    car->dy = (int8_t)dy;
    car->wait = state == CAR_QUEUED ? 1 : TICKS_A_MOVE;
}

/* On to the next slot, which it has been given. Every other move leaves a tile, which no processor could
 * predict from car to car, so this is arithmetic without branches. */
static inline void move(burgh_cars *streets, street_car *car, unsigned sides_beyond)
{
    street_car before = *car;
    int leaves = before.exit == before.corner, heading = turned(before.corner, leaves + 3);
    int across = leaves * step_x(heading), down = leaves * step_y(heading);
    int exit_beyond = streets->exits[sides_beyond][heading][roll(&car->luck, 4)];
    car->x = (uint16_t)(before.x + across);
    car->y = (uint16_t)(before.y + down);
    car->heading = (uint8_t)heading;
    car->corner = (uint8_t)turned(heading, leaves);
    car->exit = (uint8_t)(before.exit + leaves * (exit_beyond - before.exit));
    car->trip = (uint8_t)(before.trip - (leaves & (before.trip > 0)));
    /* A car that turns swings into its new lane at once, and glides only along it. */
    burgh_point from = lane_place(&before), to = lane_place(car);
    int is_level = heading & 1;
    begin(car, heading == before.heading ? CAR_DRIVING : CAR_TURNING,
          is_level * (across * BURGH_TILE_PIXELS + to.x - from.x),
          !is_level * (down * BURGH_TILE_PIXELS + to.y - from.y));
    if (((car->x ^ before.x) | (car->y ^ before.y)) >> WARD_SHIFT) {
        ward_of(streets, &before)->population--;
        ward_of(streets, car)->population++;
    }
}

static void queue(street_car *car)
{
    car->timer = car->state == CAR_QUEUED ? car->timer + 1 : 0;
    begin(car, CAR_QUEUED, 0, 0);
}

/* It holds the lane as well until it has reached the kerb. */
static void park(burgh_cars *streets, street_car *car)
{
    streets->slots[slot_of(streets, car)] |= SLOT_KERB_TAKEN;
    car->trip = 0;
    car->timer = PARKED_MOVES;
    begin(car, CAR_PARKED, towards_kerb(car).x, towards_kerb(car).y);
}

static void pull_out(burgh_cars *streets, street_car *car)
{
    streets->slots[slot_of(streets, car)] ^= SLOT_TAKEN | SLOT_KERB_TAKEN;
    begin(car, CAR_TURNING, -towards_kerb(car).x, -towards_kerb(car).y);
}

static void vanish(burgh_cars *streets, street_car *car)
{
    streets->slots[slot_of(streets, car)] &= car->state == CAR_PARKED ? ~SLOT_KERB_TAKEN : ~SLOT_TAKEN;
    ward_of(streets, car)->population--;
    car->state = CAR_GONE;
}

/* ---- Deciding. Each of these returns whether the car must wait to hear how the queues are settled. ---- */

/* Of the tile that its next move is in. */
static inline unsigned sides_beyond(const burgh_cars *streets, const burgh_view *view, const street_car *car)
{
    int leaves = car->exit == car->corner;
    return road_sides(streets, view, car->x + leaves * step_x(car->corner),
                      car->y + leaves * step_y(car->corner));
}

static inline bool decide_to_drive(burgh_cars *streets, const burgh_view *view, street_car *car,
                                   unsigned sides)
{
    uint8_t *slots = streets->slots;
    int slot = slot_of(streets, car), corner = car->corner;
    unsigned beyond = sides_beyond(streets, view, car);
    unsigned is_open = sides >> corner & beyond >> turned(corner, 2) & 1;
    if ((car->exit == corner) > is_open)
        car->exit = (uint8_t)turned(corner, 3); /* a dead end: it will try the next side round */
    int leaves = car->exit == corner;
    int ahead = circling_from(slot) + leaves * (leaving_from(streets, slot) - circling_from(slot));
    int rival = leaves * slots[circling_to(ahead)];
    if ((slots[ahead] | rival) & SLOT_TAKEN) {
        slots[slot] |= leaves ? SLOT_WANTS_TO_LEAVE : SLOT_WANTS_TO_CIRCLE;
        return true;
    }
    slots[ahead] |= SLOT_TAKEN;
    slots[slot] &= ~SLOT_TAKEN;
    move(streets, car, beyond);
    return false;
}

static bool decide_at_kerb(burgh_cars *streets, street_car *car, unsigned sides)
{
    if (car->dx || car->dy)
        streets->slots[slot_of(streets, car)] &= ~SLOT_TAKEN;
    begin(car, CAR_PARKED, 0, 0);
    if (!sides || (car->timer == 0 && car->trip == 0))
        vanish(streets, car);
    else if (car->timer == 0)
        return true;
    else
        car->timer--;
    return false;
}

static inline bool decide(burgh_cars *streets, const burgh_view *view, street_car *car)
{
    unsigned sides = road_sides(streets, view, car->x, car->y);
    if (car->state == CAR_PARKED)
        return decide_at_kerb(streets, car, sides);
    if (!sides) {
        vanish(streets, car);
        return false;
    }
    bool gives_up = car->state == CAR_QUEUED && car->timer >= PATIENCE_TICKS;
    if (car->trip == 0 || gives_up) {
        if (has_kerb(sides, car->heading) && !(streets->slots[slot_of(streets, car)] & SLOT_KERB_TAKEN)) {
            park(streets, car);
            return false;
        }
        /* It looks for a kerb further on, but not for ever. */
        if (gives_up || roll(&car->luck, 16) == 0) {
            vanish(streets, car);
            return false;
        }
    }
    return decide_to_drive(streets, view, car, sides);
}

static void act_after_waiting(burgh_cars *streets, const burgh_view *view, street_car *car)
{
    int slot = slot_of(streets, car);
    if (car->state == CAR_PARKED) {
        if (lane_is_clear(streets, slot))
            pull_out(streets, car);
        return;
    }
    if (streets->slots[slot] & SLOT_MOVED_OFF)
        move(streets, car, sides_beyond(streets, view, car));
    else
        queue(car);
    streets->slots[slot] &= ~(SLOT_MOVED_OFF | SLOT_WANTS);
}

/* ---- A tick ---- */

/* The car at a place in the list. On a large map, cars and streets are in main memory, so this also sends
 * for what later cars will need: first their records, and then the streets that those point to. */
static inline street_car *listed_car(const burgh_cars *streets, const burgh_view *view, uint32_t place,
                                     uint32_t count)
{
    const uint32_t *list = streets->list + place;
    if (place + 2 * LOOK_AHEAD < count) {
        __builtin_prefetch(&streets->cars[list[2 * LOOK_AHEAD]]);
        const street_car *soon = &streets->cars[list[LOOK_AHEAD]];
        const uint8_t *slot = &streets->slots[slot_of(streets, soon)];
        const uint16_t *cell = &view->cells[soon->y * streets->width + soon->x];
        int rows = (soon->exit == soon->corner) * step_y(soon->corner);
        __builtin_prefetch(slot);
        __builtin_prefetch(cell);
        __builtin_prefetch(slot + rows * streets->steps[2]);
        __builtin_prefetch(cell +
                           ((unsigned)(soon->y + rows) < (unsigned)streets->height) * rows * streets->width);
    }
    return &streets->cars[*list];
}

void burgh_drive_cars(burgh_cars *streets, const burgh_view *view)
{
    street_car *cars = streets->cars;
    uint32_t *list = streets->list, acting = 0, waiting = 0;
    for (uint32_t i = 0, count = streets->count; i < count; i++) {
        list[acting] = i;
        acting += --cars[i].wait == 0;
    }
    for (uint32_t i = 0; i < acting; i++)
        if (decide(streets, view, listed_car(streets, view, i, acting)))
            list[waiting++] = list[i];
    for (uint32_t i = 0; i < waiting; i++)
        burgh_lead_queue(streets, slot_of(streets, listed_car(streets, view, i, waiting)));
    for (uint32_t i = 0; i < waiting; i++)
        act_after_waiting(streets, view, listed_car(streets, view, i, waiting));
}
