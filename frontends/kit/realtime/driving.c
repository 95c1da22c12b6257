/* The cars' state machine. In a tick, cars say where they want to go, queues advance, and cars move.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "art.h"
#include "realtime/streets.h"

enum {
    PATIENCE_TICKS = 5 * BURGH_CAR_TICKS_A_SECOND, /* in a queue; giving up is what ends a gridlock */
    PARKED_MOVES = 10,                             /* how long a car stays after its trip */
    KERB_OFFSET = 3,                               /* from the lane, in sixteenths of a tile */
};

burgh_point burgh_car_place(const street_car *car)
{
    /* By heading: a lane's first slot in a tile. Its second is half a tile on. */
    static const burgh_point first_slots[4] = {{BURGH_ART_NORTHBOUND_X, 12},
                                               {3, BURGH_ART_EASTBOUND_Y},
                                               {BURGH_ART_SOUTHBOUND_X, 3},
                                               {12, BURGH_ART_WESTBOUND_Y}};
    int heading = car->heading;
    int ahead = car->corner == heading ? BURGH_TILE_PIXELS / 2 : 0;
    int right = car->state == CAR_PARKED ? KERB_OFFSET : 0;
    return (burgh_point){car->x * BURGH_TILE_PIXELS + first_slots[heading].x + ahead * step_x(heading) -
                             right * step_y(heading),
                         car->y * BURGH_TILE_PIXELS + first_slots[heading].y + ahead * step_y(heading) +
                             right * step_x(heading)};
}

/* Starts the move from where the car was to where its record now says. */
static inline void glide(street_car *car, burgh_point from)
{
    burgh_point to = burgh_car_place(car);
    car->dx = (int8_t)(to.x - from.x);
    car->dy = (int8_t)(to.y - from.y);
    car->wait = TICKS_A_MOVE;
}

static void stand(street_car *car, int ticks)
{
    car->dx = car->dy = 0;
    car->wait = (uint8_t)ticks;
}

/* ---- The ways into and out of a slot ---- */

static inline int corner_beside(int slot, int quarters_clockwise)
{
    return (slot & ~3) | turned(slot, quarters_clockwise);
}
static inline int circling_from(int slot)
{
    return corner_beside(slot, 3);
}
static inline int leaving_from(const burgh_cars *streets, int slot)
{
    return corner_beside(slot, 1) + streets->steps[slot & 3];
}
static inline int circling_to(int slot)
{
    return corner_beside(slot, 1);
}
static inline int entering_to(const burgh_cars *streets, int slot)
{
    return corner_beside(slot, 3) - streets->steps[turned(slot, 3)];
}

/* ---- Deciding ---- */

static void vanish(burgh_cars *streets, street_car *car)
{
    streets->slots[slot_of(streets, car)] &= car->state == CAR_PARKED ? ~SLOT_KERB_TAKEN : ~SLOT_TAKEN;
    ward_of(streets, car)->population--;
    car->state = CAR_GONE;
}

static void park(street_car *car, uint8_t *slot)
{
    burgh_point from = burgh_car_place(car);
    *slot ^= SLOT_TAKEN | SLOT_KERB_TAKEN;
    car->state = CAR_PARKED;
    car->trip = 0;
    car->timer = PARKED_MOVES;
    glide(car, from);
}

/* Straight on half of the time, where there is a choice; back only where there is none. */
static int choose_exit(street_car *car, unsigned sides)
{
    static const uint8_t preferences[4][3] = {{0, 1, 3}, {0, 3, 1}, {1, 0, 3}, {3, 0, 1}};
    const uint8_t *turns = preferences[roll(&car->luck, 4)];
    int exit = turned(car->heading, 2);
    for (int rank = 2; rank >= 0; rank--)
        exit = sides >> turned(car->heading, turns[rank]) & 1 ? turned(car->heading, turns[rank]) : exit;
    return exit;
}

/* Marks in its slot where a car in a lane wants to go, unless its journey ends here. */
static void decide_in_lane(burgh_cars *streets, const burgh_view *view, street_car *car, unsigned sides)
{
    uint8_t *slot = &streets->slots[slot_of(streets, car)];
    bool gives_up = car->state == CAR_QUEUED && car->timer >= PATIENCE_TICKS;
    if (car->trip == 0 || gives_up) {
        if (has_kerb(sides, car->heading) && !(*slot & SLOT_KERB_TAKEN)) {
            park(car, slot);
            return;
        }
        /* Without a kerb, a car may look on for a while. */
        if (gives_up || roll(&car->luck, 16) == 0) {
            vanish(streets, car);
            return;
        }
    }
    int corner = car->corner;
    bool leaves = car->exit == corner;
    unsigned beyond = road_sides(streets, view, car->x + step_x(corner), car->y + step_y(corner));
    bool is_open = sides >> corner & beyond >> turned(corner, 2) & 1;
    if (leaves && !is_open)
        car->exit = (uint8_t)turned(corner, 3); /* a dead end: it will try the next side round */
    *slot |= leaves && is_open ? SLOT_WANTS_TO_LEAVE : SLOT_WANTS_TO_CIRCLE;
}

static void decide(burgh_cars *streets, const burgh_view *view, street_car *car)
{
    unsigned sides = road_sides(streets, view, car->x, car->y);
    if (!sides)
        vanish(streets, car);
    else if (car->state != CAR_PARKED)
        decide_in_lane(streets, view, car, sides);
}

/* ---- Queues ---- */

static inline void move_off(uint8_t *slot)
{
    *slot = (uint8_t)((*slot & ~(SLOT_TAKEN | SLOT_WANTS)) | SLOT_MOVED_OFF);
}

/* An empty slot draws in a car, whose slot draws in the next, and so on down the queue. Cars that are
 * circling go before those that enter, so the outcome is the same whichever gap is met first. */
static void fill_gap(burgh_cars *streets, int gap)
{
    uint8_t *slots = streets->slots;
    for (;;) {
        int next = circling_to(gap);
        if (!(slots[next] & SLOT_WANTS_TO_CIRCLE)) {
            next = entering_to(streets, gap);
            if (!(slots[next] & SLOT_WANTS_TO_LEAVE))
                return;
        }
        slots[gap] |= SLOT_TAKEN;
        move_off(&slots[next]);
        gap = next;
    }
}

/* Four cars that block each other at a crossing need no gap: they all go round together. */
static void turn_full_circle(uint8_t corners[4])
{
    if (!(corners[0] & corners[1] & corners[2] & corners[3] & SLOT_WANTS_TO_CIRCLE))
        return;
    for (int corner = 0; corner < 4; corner++) {
        move_off(&corners[corner]);
        corners[corner] |= SLOT_TAKEN;
    }
}

static void lead_queue(burgh_cars *streets, int slot)
{
    unsigned wants = streets->slots[slot] & SLOT_WANTS;
    if (!wants)
        return;
    int ahead = wants == SLOT_WANTS_TO_LEAVE ? leaving_from(streets, slot) : circling_from(slot);
    if (!(streets->slots[ahead] & SLOT_TAKEN))
        fill_gap(streets, ahead);
    else
        turn_full_circle(&streets->slots[slot & ~3]);
}

/* ---- Moving ---- */

static void move(burgh_cars *streets, const burgh_view *view, street_car *car)
{
    burgh_point from = burgh_car_place(car);
    bool leaves = car->exit == car->corner;
    int heading = leaves ? car->corner : turned(car->corner, 3);
    car->state = heading == car->heading ? CAR_DRIVING : CAR_TURNING;
    car->heading = (uint8_t)heading;
    car->corner = (uint8_t)turned(heading, leaves);
    if (leaves) {
        ward_of(streets, car)->population--;
        car->x = (uint16_t)(car->x + step_x(heading));
        car->y = (uint16_t)(car->y + step_y(heading));
        ward_of(streets, car)->population++;
        car->trip -= car->trip > 0;
        car->exit = (uint8_t)choose_exit(car, road_sides(streets, view, car->x, car->y));
    }
    glide(car, from);
}

static void act_in_lane(burgh_cars *streets, const burgh_view *view, street_car *car)
{
    uint8_t *slot = &streets->slots[slot_of(streets, car)];
    bool moves = *slot & SLOT_MOVED_OFF;
    *slot &= ~(SLOT_MOVED_OFF | SLOT_WANTS);
    if (moves) {
        move(streets, view, car);
        return;
    }
    car->timer = car->state == CAR_QUEUED ? car->timer + 1 : 0;
    car->state = CAR_QUEUED;
    stand(car, 1);
}

static void act_at_kerb(burgh_cars *streets, street_car *car)
{
    int slot = slot_of(streets, car);
    stand(car, TICKS_A_MOVE);
    if (car->timer > 0) {
        car->timer--;
    } else if (car->trip == 0) {
        vanish(streets, car);
    } else if (burgh_lane_is_clear(streets, slot)) {
        burgh_point from = burgh_car_place(car);
        streets->slots[slot] ^= SLOT_TAKEN | SLOT_KERB_TAKEN;
        car->state = CAR_TURNING;
        glide(car, from);
    }
}

/* A car that has just left a slot is still close to it, and holds one of the two ahead. */
bool burgh_lane_is_clear(const burgh_cars *streets, int slot)
{
    const uint8_t *slots = streets->slots;
    return !((slots[slot] | slots[circling_from(slot)] | slots[leaving_from(streets, slot)]) & SLOT_TAKEN);
}

void burgh_drive_cars(burgh_cars *streets, const burgh_view *view)
{
    street_car *cars = streets->cars;
    uint32_t *acting = streets->acting, acting_count = 0;
    for (uint32_t i = 0, count = streets->count; i < count; i++) {
        acting[acting_count] = i;
        acting_count += --cars[i].wait == 0;
    }
    for (uint32_t i = 0; i < acting_count; i++)
        decide(streets, view, &cars[acting[i]]);
    for (uint32_t i = 0; i < acting_count; i++)
        lead_queue(streets, slot_of(streets, &cars[acting[i]]));
    for (uint32_t i = 0; i < acting_count; i++) {
        street_car *car = &cars[acting[i]];
        if (car->state < CAR_PARKED)
            act_in_lane(streets, view, car);
        else if (car->state == CAR_PARKED && car->wait == 0) /* not if it has only now pulled over */
            act_at_kerb(streets, car);
    }
}
