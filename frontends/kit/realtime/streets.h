/* The streets as cars see them, and the cars' own records.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_REALTIME_STREETS_H
#define BURGH_KIT_REALTIME_STREETS_H

#include "burgh-kit/realtime.h"

/* Every road tile is a tiny roundabout of four slots, one in each corner, and a slot holds one car. From a
 * slot, a car either leaves the tile or circles on, anticlockwise:
 *
 *              |     ^
 *              v     |
 *         <--  3 <-- 0  <--
 *              |     ^
 *              v     |
 *         -->  2 --> 1  -->
 *              |     ^
 *              v     |
 *
 * So a right turn uses one slot, straight on two, a left turn three and a U-turn four. Corners are numbered
 * for the side that they leave by, and sides and headings run clockwise from north. No rule names a
 * direction, so traffic is alike in all four. */

enum {
    TICKS_A_MOVE = 4, /* from slot to slot: two and a half tiles a second */
    WARD_SHIFT = 5,   /* a ward is 32 x 32 tiles: cars are sorted, counted and spawned by ward */
    WARD_SIDE = 1 << WARD_SHIFT,
    UPKEEP_TICKS = BURGH_CAR_TICKS_A_SECOND, /* from one visit to a ward to the next */
};

/* The bits of a slot. All but the first two last only within a tick. */
enum {
    SLOT_TAKEN = 1, /* by a car that is there, or on its way there */
    SLOT_KERB_TAKEN = 2,
    SLOT_WANTS_TO_CIRCLE = 4,
    SLOT_WANTS_TO_LEAVE = 8,
    SLOT_MOVED_OFF = 16,
    SLOT_WANTS = SLOT_WANTS_TO_CIRCLE | SLOT_WANTS_TO_LEAVE,
};

typedef enum { CAR_DRIVING, CAR_TURNING, CAR_QUEUED, CAR_PARKED, CAR_GONE } car_state;

typedef struct {
    uint16_t x, y; /* the tile of its slot */
    uint8_t corner, heading;
    uint8_t exit;  /* the side by which it means to leave this tile */
    uint8_t state; /* car_state */
    uint8_t wait;  /* ticks until it next acts, and until it has reached its slot */
    uint8_t timer; /* times that it has acted while queued, or that it will act before it is done parking */
    uint8_t trip;  /* tiles to go: at 0 it looks for a kerb, and after parking it is gone */
    uint8_t colour;
    int8_t dx, dy; /* of the move that it is making, in sixteenths of a tile */
    uint16_t luck; /* its own dice */
} street_car;

typedef struct {
    uint32_t first;      /* of its cars, as they were last sorted */
    uint32_t population; /* now */
    uint32_t traffic;    /* summed over its road tiles, at the last visit */
} street_ward;

struct burgh_cars {
    int32_t width, height;
    uint32_t count, capacity;
    street_car *cars, *spare; /* by ward, so that neighbours on the map are neighbours in memory */
    uint32_t *list;           /* within a tick: the cars that act, and then those that must wait */

    uint8_t *slots;   /* four for each tile, within a border of one tile */
    int32_t steps[4]; /* from a slot to its like in the next tile on each side */

    street_ward *wards; /* and one more, where the last one's cars end */
    int32_t ward_columns, ward_count;
    uint64_t traffic; /* of all wards */
    uint32_t tick;

    uint8_t road_sides[BURGH_TILE_COUNT];
    uint8_t exits[16][4][4]; /* by a tile's sides, the heading into it and a roll */
};

static inline int turned(int side, int quarters_clockwise)
{
    return (side + quarters_clockwise) & 3;
}
static inline int step_x(int side)
{
    return (side & 1) * (2 - side);
}
static inline int step_y(int side)
{
    return step_x(turned(side, 3));
}

static inline int slot_at(const burgh_cars *streets, int x, int y, int corner)
{
    return (y + 1) * streets->steps[2] + (x + 1) * 4 + corner;
}
static inline int slot_of(const burgh_cars *streets, const street_car *car)
{
    return slot_at(streets, car->x, car->y, car->corner);
}
static inline street_ward *ward_of(const burgh_cars *streets, const street_car *car)
{
    return &streets->wards[(car->y >> WARD_SHIFT) * streets->ward_columns + (car->x >> WARD_SHIFT)];
}

/* The two ways out of a slot, and the two ways in. */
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

/* A car that has just left a slot is still close to it, and holds one of the two ahead. */
static inline bool lane_is_clear(const burgh_cars *streets, int slot)
{
    const uint8_t *slots = streets->slots;
    return !((slots[slot] | slots[circling_from(slot)] | slots[leaving_from(streets, slot)]) & SLOT_TAKEN);
}

/* A bit for each side on which a tile carries a road; 0 off the map. */
static inline unsigned road_sides(const burgh_cars *streets, const burgh_view *view, int x, int y)
{
    if ((unsigned)x >= (unsigned)streets->width || (unsigned)y >= (unsigned)streets->height)
        return 0;
    return streets->road_sides[view->cells[y * streets->width + x] & BURGH_TILE_MASK];
}

/* Whether a road with these sides has a kerb for a car with this heading: it must run straight. */
static inline bool has_kerb(unsigned sides, int heading)
{
    return sides == (unsigned)(BURGH_NORTH | BURGH_SOUTH) << (heading & 1);
}

/* 0 to count - 1. */
static inline int roll(uint16_t *luck, int count)
{
    *luck = (uint16_t)(*luck * 25173U + 13849U);
    return *luck * count >> 16;
}

/* Fills `exits`. */
void burgh_plan_exits(burgh_cars *streets);
/* Where a car is once its move is over, in sixteenths of a tile. */
burgh_point burgh_car_place(const street_car *car);

/* If the car in a slot wants to move and can, marks it, and the whole queue behind it, as moved off. */
void burgh_lead_queue(burgh_cars *streets, int slot);
/* One tick of every car's state machine. */
void burgh_drive_cars(burgh_cars *streets, const burgh_view *view);
/* Puts a car at the kerb if it is parked, and otherwise in the lane. False if there is no room. */
bool burgh_add_car(burgh_cars *streets, street_car car);
/* Sorts the cars by ward again, and drops those that are gone. */
void burgh_sort_cars(burgh_cars *streets);
/* Adds and retires cars in this tick's share of the wards. The cars must not have moved since the sort. */
void burgh_tend_wards(burgh_cars *streets, const burgh_view *view);

#endif
