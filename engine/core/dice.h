/* Dice that are a hash of seed, step, purpose, place and draw, so no roll depends on another.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_DICE_H
#define BURGH_CORE_DICE_H

#include "core/city.h"

/* Add new purposes at the end: the values are part of the model. */
typedef enum {
    DICE_ZONES,
    DICE_BUILDING,
    DICE_SERVICES,
    DICE_WEAR,
    DICE_DRAWBRIDGES,
    DICE_POLL,
    DICE_HAZARDS,
    DICE_DISASTER_ODDS,
    DICE_DISASTER,
    DICE_AGENTS,
    DICE_LAUNCHES,
    DICE_COMMANDS,
} dice_purpose;

/* What the rolls for one purpose in one step have in common. */
static inline uint32_t dice_key_at(uint64_t seed, uint64_t step, dice_purpose purpose)
{
    return (uint32_t)scramble64(seed * 0xD1342543DE82EF95U + (step << 5 | purpose) * 0x9E3779B97F4A7C15U);
}

static inline uint32_t dice_key(const burgh_city *city, dice_purpose purpose)
{
    return dice_key_at(city->seed, city->step, purpose);
}

/* Turns places or actors into their rolls. A macro, so that it serves a vector of them too. */
#define ROLL(bits, key)                                                                                      \
    do {                                                                                                     \
        (bits) = (bits)*0x9E3779B1U + (key);                                                                 \
        (bits) = ((bits) ^ (bits) >> 16) * 0x21F0AAADU;                                                      \
        (bits) = ((bits) ^ (bits) >> 15) * 0x735A2D97U;                                                      \
        (bits) ^= (bits) >> 15;                                                                              \
    } while (0)

/* 32 even bits for a place or an actor. */
static inline uint32_t roll_for(uint32_t key, uint32_t who)
{
    ROLL(who, key);
    return who;
}

/* The draws of one place or actor. C leaves the order of operands open: draw once in a statement. */
typedef struct {
    uint32_t key, draws;
} burgh_dice;

static inline burgh_dice dice_for(uint32_t key, uint32_t who)
{
    return (burgh_dice){roll_for(key, who), 0};
}

/* 0 to count - 1. */
static inline int draw_below(burgh_dice *dice, int count)
{
    return (int)((uint64_t)roll_for(dice->key, dice->draws++) * (uint32_t)count >> 32);
}

static inline int draw_between(burgh_dice *dice, int first, int last)
{
    return first + draw_below(dice, last - first + 1);
}
static inline bool one_in(burgh_dice *dice, int count)
{
    return draw_below(dice, count) == 0;
}

#endif
