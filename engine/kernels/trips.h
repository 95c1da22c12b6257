/* The kernels over zones: rolling them all, and walking their trips side by side.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KERNELS_TRIPS_H
#define BURGH_KERNELS_TRIPS_H

#include <string.h>

#include "core/dice.h"
#include "kernels/kernels.h"
#include "map/moves.h"
#include "map/zones.h"

/* Trips advance together, two moves a round, and those still walking are packed to the front. Only a
 * success leaves marks, so each round is logged, and the log is then read backwards.
 *
 * Marks can wrap, so their order is part of the model: from the last batch to the first, likewise by
 * round, and within a round in the order of the lists. No width of lanes changes it. */
enum {
    BATCH = 512, /* trips */
    MOST_ROUNDS = 15,
    ALL_LANES = (1 << LANES) - 1,
};

static inline lanes load_lanes(const uint32_t *from)
{
    lanes values;
    memcpy(&values, from, sizeof values);
    return values;
}

static inline void store_lanes(uint32_t *to, lanes values)
{
    memcpy(to, &values, sizeof values);
}

static inline unsigned lanes_before(int end, int first)
{
    return ALL_LANES >> greater(0, first + LANES - end);
}

/* ---- Rolling ---- */

static inline lanes roll_zones(const building_lists *lists, int slot, uint32_t key)
{
    lanes bits = load_lanes(lists->place + slot);
    ROLL(bits, key);
    return bits;
}

static inline unsigned where_trip(lanes rolls, lanes odds)
{
    return where_below(rolls & TRIP_ROLL, odds & TRIP_ODDS);
}

static inline unsigned where_road(const building_lists *lists, int slot)
{
    return where_any(load_lanes(lists->access + slot), MOVE_ON_ROAD);
}

static int pick_zones(const building_lists *lists, building_list list, uint32_t key, uint32_t *slots)
{
    static const uint32_t lane_offsets[MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    int count = 0, end = lists->first[list + 1];
    for (int slot = lists->first[list]; slot < end; slot += LANES) {
        lanes rolls = roll_zones(lists, slot, key), odds = load_lanes(lists->odds + slot);
        unsigned stranded = where_trip(rolls, odds) & ~where_road(lists, slot);
        unsigned picked =
            (where_below(rolls >> CHANGE_SHIFT, odds >> CHANGE_SHIFT) | stranded) & lanes_before(end, slot);
        store_lanes(slots + count, pack(load_lanes(lane_offsets) + (uint32_t)slot, picked));
        count += count_lanes(picked);
    }
    return count;
}

/* ---- Walking ---- */

typedef struct {
    const uint8_t *moves;
    uint32_t stride, steps[4]; /* what a move north, east, south or west adds to an offset */
} street_map;

static inline street_map streets_of(const burgh_city *city)
{
    uint32_t stride = (uint32_t)city->tile_stride;
    return (street_map){city->moves, stride, {-stride, 1, stride, UINT32_MAX}};
}

static inline lanes walker_x(lanes walkers)
{
    return walkers >> WALKER_PLACE_SHIFT & 0xFFF;
}

static inline lanes walker_y(lanes walkers)
{
    return walkers >> (WALKER_PLACE_SHIFT + 12);
}

/* A vector of trips. Each move waits for the one before, so all that it needs is kept ready. */
typedef struct {
    lanes walkers, luck;
    lanes offsets; /* in the plane of moves */
    lanes ways;    /* that each walker can take, and no other bits */
    lanes found;   /* by the last move, in the lowest byte */
} party;

/* For walkers whose ways are only those that they can take. */
static inline party party_of(const street_map *map, lanes walkers, lanes luck)
{
    return (party){walkers, luck, walker_y(walkers) * map->stride + walker_x(walkers), walkers & MOVE_WAYS,
                   walkers};
}

static inline lanes with_open_ways(const street_map *map, lanes walkers)
{
    return walkers &
           (gather_bytes(map->moves, party_of(map, walkers, walkers).offsets) | ~(uint32_t)MOVE_WAYS);
}

/* Takes the first open way clockwise from the one that `luck` names, and returns where that reaches a
 * destination. A walker with no way becomes 0, and so finds nothing and stays 0. */
static inline unsigned move(const street_map *map, party *some, lanes luck)
{
    /* For each first choice, two bits for each set of open ways: the way taken. */
    static const uint32_t ways_taken[4] = {0x12131210, 0x5A5F5A50, 0xAAFFAA10, 0xFFFF1210};
    /* What a move adds to a walker with every way open: a step, less the way back. */
    enum { EAST = 1 << WALKER_PLACE_SHIFT, SOUTH = EAST << 12, WAY = 1 << MOVE_WAY_SHIFT };
    static const uint32_t steps[4] = {(uint32_t)(-SOUTH - WAY * BURGH_SOUTH), EAST - WAY * BURGH_WEST,
                                      SOUTH - WAY * BURGH_NORTH, (uint32_t)(-EAST - WAY * BURGH_EAST)};
    lanes way = pick_of_four(ways_taken, luck) >> some->ways;
    some->offsets = keep_if_any(some->offsets + pick_of_four(map->steps, way), some->ways, MOVE_WAYS);
    some->walkers =
        keep_if_any((some->walkers | MOVE_WAYS) + pick_of_four(steps, way), some->ways, MOVE_WAYS);
    lanes seen = gather_bytes(map->moves, some->offsets);
    some->ways = seen & (some->walkers & MOVE_WAYS);
    some->found = seen & some->walkers;
    return where_any(some->found, MOVE_GOALS);
}

/* A round's luck gives two bits for each move, and sixteen for its mark. */
static inline lanes next_luck(lanes luck)
{
    return luck * 747796405U + 2891336453U;
}

static inline lanes luck_of_move(lanes luck, int move_in_round)
{
    return luck >> (30 - 2 * move_in_round);
}

static bool trip_succeeds(const burgh_city *city, uint32_t walker, uint32_t roll)
{
    street_map map = streets_of(city);
    party one = party_of(&map, with_open_ways(&map, (lanes){0} + walker), (lanes){0} + roll);
    for (int moves = 0; moves < city->rules[RULE_TRIP_LENGTH] && where_any(one.ways, MOVE_WAYS); moves++) {
        one.luck = moves % 2 ? one.luck : next_luck(one.luck);
        if (move(&map, &one, luck_of_move(one.luck, moves % 2)))
            return true;
    }
    return false;
}

typedef struct {
    lane_mask arrived, walking;
    lane_mask marking; /* its second move was needed, and ended on a road */
} round_outcome;

/* An entry is a vector of trips in one round. A mark is a cell_index above one bit of luck. */
typedef struct {
    int rounds, first_entry[MOST_ROUNDS + 1];
    round_outcome outcomes[MOST_ROUNDS * BATCH / LANES];
    uint32_t marks[MOST_ROUNDS * BATCH];
} trip_log;

static inline lanes marks_of(party some, uint32_t cell_stride)
{
    lanes one_in_six = ((some.luck >> 12 & 0xFFFF) - 65536 / 6) >> 31;
    return ((walker_y(some.walkers) >> 1) * cell_stride + (walker_x(some.walkers) >> 1)) << 1 | one_in_six;
}

static inline void first_move(const street_map *map, party *some, round_outcome *outcome)
{
    some->luck = next_luck(some->luck);
    *outcome = (round_outcome){.arrived = (lane_mask)move(map, some, luck_of_move(some->luck, 0))};
}

static inline void second_move(const street_map *map, party *some, round_outcome *outcome)
{
    unsigned early = outcome->arrived, arrived = early | move(map, some, luck_of_move(some->luck, 1));
    *outcome = (round_outcome){(lane_mask)arrived, (lane_mask)(where_any(some->ways, MOVE_WAYS) & ~arrived),
                               (lane_mask)(where_any(some->found, MOVE_ON_ROAD) & ~early)};
}

/* Each step is a loop of its own, so that the processor can overlap the slow gathers of several vectors. */
static inline void walk_batch(const burgh_city *city, uint32_t *walkers, uint32_t *lucks, int count,
                              trip_log *log)
{
    street_map map = streets_of(city);
    uint32_t cell_stride = (uint32_t)city->cell_stride;
    for (int i = 0; i < count; i += LANES)
        store_lanes(walkers + i, with_open_ways(&map, load_lanes(walkers + i)));
    party parties[BATCH / LANES];
    int entry = 0, round = 0, moves_left = city->rules[RULE_TRIP_LENGTH];
    for (; moves_left > 0 && count > LANES; moves_left -= 2) {
        log->first_entry[round++] = entry;
        round_outcome *outcomes = log->outcomes + entry;
        int vectors = divide_up(count, LANES);
        for (int i = 0; i < vectors; i++) {
            parties[i] = party_of(&map, load_lanes(walkers + i * LANES), load_lanes(lucks + i * LANES));
            first_move(&map, &parties[i], &outcomes[i]);
        }
        for (int i = 0; i < vectors && moves_left > 1; i++)
            second_move(&map, &parties[i], &outcomes[i]);
        count = 0;
        for (int i = 0; i < vectors; i++, entry++) {
            party some = parties[i];
            unsigned walking = outcomes[i].walking;
            store_lanes(log->marks + entry * LANES, marks_of(some, cell_stride));
            store_lanes(walkers + count, pack((some.walkers & ~(uint32_t)MOVE_WAYS) | some.ways, walking));
            store_lanes(lucks + count, pack(some.luck, walking));
            count += count_lanes(walking);
        }
        store_lanes(walkers + count, (lanes){0});
    }
    /* The last vector is not worth packing: its trips keep their lanes, and those that are over are ignored.
     */
    party last = party_of(&map, load_lanes(walkers), load_lanes(lucks));
    for (unsigned walking = lanes_before(count, 0); moves_left > 0 && walking; moves_left -= 2, entry++) {
        log->first_entry[round++] = entry;
        round_outcome outcome;
        first_move(&map, &last, &outcome);
        if (moves_left > 1)
            second_move(&map, &last, &outcome);
        store_lanes(log->marks + entry * LANES, marks_of(last, cell_stride));
        log->outcomes[entry] =
            (round_outcome){(lane_mask)(outcome.arrived & walking), ALL_LANES, outcome.marking};
        walking &= outcome.walking;
    }
    log->rounds = round;
    log->first_entry[round] = entry;
}

/* Lists the marks of the trips that arrived in the end, and returns how many. */
static inline int trace_back(const trip_log *log, uint32_t *marks)
{
    /* A bit for each trip of a round, set if it succeeded then or later; and the same for the next round. */
    uint64_t succeeded[2][BATCH / 64 + 2] = {0};
    int count = 0;
    for (int round = log->rounds - 1; round >= 0; round--) {
        uint64_t *now = succeeded[round & 1];
        const uint64_t *later = succeeded[~round & 1];
        uint64_t word = 0;
        unsigned trip = 0, survivor = 0;
        for (int entry = log->first_entry[round]; entry < log->first_entry[round + 1];
             entry++, trip += LANES) {
            round_outcome outcome = log->outcomes[entry];
            uint64_t fates = later[survivor / 64] >> survivor % 64 | later[survivor / 64 + 1]
                                                                         << 1 << (63 - survivor % 64);
            unsigned succeeding = outcome.arrived | unpack_mask((unsigned)fates, outcome.walking);
            survivor += (unsigned)count_lanes(outcome.walking);
            now[trip / 64] = word = (trip % 64 ? word : 0) | (uint64_t)succeeding << trip % 64;
            store_lanes(marks + count,
                        pack(load_lanes(log->marks + entry * LANES), succeeding & outcome.marking));
            count += count_lanes(succeeding & outcome.marking);
        }
    }
    return count;
}

static void make_trips(burgh_city *city, const burgh_sector *sector, uint32_t key)
{
    const building_lists *lists = &sector->buildings;
    uint32_t walkers[MAX_BUILDINGS + MAX_LANES], lucks[MAX_BUILDINGS + MAX_LANES];
    int count = 0, end = lists->first[BURGH_ZONE_KINDS];
    for (int slot = 0; slot < end; slot += LANES) {
        lanes rolls = roll_zones(lists, slot, key);
        unsigned leaving = where_trip(rolls, load_lanes(lists->odds + slot)) & where_road(lists, slot) &
                           lanes_before(end, slot);
        store_lanes(walkers + count, pack(load_lanes(lists->access + slot), leaving));
        store_lanes(lucks + count, pack(rolls, leaving));
        count += count_lanes(leaving);
    }
    store_lanes(walkers + count, (lanes){0});

    uint8_t *traffic = city->traffic;
    for (int first = (divide_up(count, BATCH) - 1) * BATCH; first >= 0; first -= BATCH) {
        trip_log log;
        uint32_t marks[MOST_ROUNDS * BATCH + MAX_LANES];
        walk_batch(city, walkers + first, lucks + first, lesser(count - first, BATCH), &log);
        for (int i = 0, marked = trace_back(&log, marks); i < marked; i++)
            traffic[marks[i] >> 1] = city->marked_traffic[marks[i] & 1][traffic[marks[i] >> 1]];
    }
}

#endif
