/* A set of one sector's tiles that is quick to walk in map order, however few they are.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_TILE_SET_H
#define BURGH_MAP_TILE_SET_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SECTOR_SHIFT = 7,
    SECTOR_SIDE = 1 << SECTOR_SHIFT, /* tiles */
    SECTOR_TILES = SECTOR_SIDE * SECTOR_SIDE,
    SET_WORDS = SECTOR_TILES / 64,
};

/* Members are spots: a tile's number within its sector, row by row. */
typedef struct {
    int32_t count;
    uint64_t used_words[SET_WORDS / 64];
    uint64_t words[SET_WORDS];
} tile_set;

static inline int spot_of(int x, int y)
{
    return (y & (SECTOR_SIDE - 1)) << SECTOR_SHIFT | (x & (SECTOR_SIDE - 1));
}

static inline bool set_has(const tile_set *set, int spot)
{
    return set->words[spot >> 6] >> (spot & 63) & 1;
}

static inline void set_put(tile_set *set, int spot, bool member)
{
    if (set_has(set, spot) == member)
        return;
    int word = spot >> 6;
    uint64_t word_bit = UINT64_C(1) << (word & 63);
    set->count += member ? 1 : -1;
    set->words[word] ^= UINT64_C(1) << (spot & 63);
    set->used_words[word >> 6] = (set->used_words[word >> 6] & ~word_bit) | (set->words[word] ? word_bit : 0);
}

/* Costs only the words that either set uses. */
static inline void set_copy(tile_set *to, const tile_set *from)
{
    to->count = from->count;
    for (int group = 0; group < SET_WORDS / 64; group++) {
        for (uint64_t used = to->used_words[group] | from->used_words[group]; used; used &= used - 1)
            to->words[group * 64 + __builtin_ctzll(used)] = from->words[group * 64 + __builtin_ctzll(used)];
        to->used_words[group] = from->used_words[group];
    }
}

/* The first member after `spot`, or -1. Start from -1. */
static inline int set_next(const tile_set *set, int spot)
{
    if (spot >= 0) {
        uint64_t later = set->words[spot >> 6] & ~UINT64_C(1) << (spot & 63);
        if (later)
            return (spot & ~63) + __builtin_ctzll(later);
    }
    for (int word = (spot + 64) >> 6; word < SET_WORDS; word = (word | 63) + 1) {
        uint64_t used = set->used_words[word >> 6] >> (word & 63);
        if (used) {
            word += __builtin_ctzll(used);
            return word * 64 + __builtin_ctzll(set->words[word]);
        }
    }
    return -1;
}

#endif
