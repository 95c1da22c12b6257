/* Small integer helpers.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_NUMBERS_H
#define BURGH_CORE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}
static inline int greater(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp(int value, int low, int high)
{
    return lesser(greater(value, low), high);
}
static inline int magnitude(int value)
{
    return value < 0 ? -value : value;
}
static inline int divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

static inline int64_t lesser64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}
static inline int64_t greater64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}
static inline int64_t clamp64(int64_t value, int64_t low, int64_t high)
{
    return lesser64(greater64(value, low), high);
}

static inline bool within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

/* Spelt out, because the built-in is a slow library call on a plain x86-64 target. */
static inline int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* Every bit of the input reaches every bit of the output (the SplitMix64 finaliser). */
static inline uint64_t scramble64(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

#endif
