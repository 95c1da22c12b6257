/* The kernels for WebAssembly's SIMD. portable.c says what each primitive means.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

enum { LANES = 4 };
typedef uint8_t cells __attribute__((vector_size(16)));
typedef uint16_t cell_totals __attribute__((vector_size(16)));
typedef uint32_t lanes __attribute__((vector_size(16)));
typedef uint8_t lane_mask;

/* A swizzle's indices for the four bytes of a lane. */
#define LANE(number) (0x03020100 + 0x04040404 * (number))

static inline cells least(cells a, cells b)
{
    return (cells)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

static inline cells add_capped(cells a, cells b)
{
    return (cells)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
}

static inline cells subtract_floored(cells a, cells b)
{
    return (cells)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
}

static inline cells halfway(cells a, cells b)
{
    return (cells)wasm_u8x16_avgr((v128_t)a, (v128_t)b);
}

static inline cells if_above(cells values, uint8_t limit, cells chosen)
{
    return (cells)(values > limit) & chosen;
}

static inline cell_totals widen(cells values)
{
    return (cell_totals)wasm_u16x8_extadd_pairwise_u8x16((v128_t)values);
}

static inline unsigned where_below(lanes a, lanes b)
{
    return wasm_i32x4_bitmask((v128_t)(a < b));
}

static inline unsigned where_any(lanes values, uint32_t bits)
{
    return wasm_i32x4_bitmask((v128_t)((values & bits) == 0)) ^ 0xF;
}

static inline lanes keep_if_any(lanes values, lanes tested, uint32_t bits)
{
    return values & ~(lanes)((tested & bits) == 0);
}

static inline lanes pick_of_four(const uint32_t table[4], lanes which)
{
    v128_t first = (v128_t)((which & 3) << 2);
    v128_t copies = wasm_i8x16_shuffle(first, first, 0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12);
    return (lanes)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)((lanes)copies | LANE(0)));
}

static inline lanes gather_bytes(const uint8_t *bytes, lanes offsets)
{
    return (lanes){bytes[offsets[0]], bytes[offsets[1]], bytes[offsets[2]], bytes[offsets[3]]};
}

static inline lanes pack(lanes values, unsigned mask)
{
    static const lanes orders[1 << LANES] = {
        {LANE(0)},
        {LANE(0)},
        {LANE(1)},
        {LANE(0), LANE(1)},
        {LANE(2)},
        {LANE(0), LANE(2)},
        {LANE(1), LANE(2)},
        {LANE(0), LANE(1), LANE(2)},
        {LANE(3)},
        {LANE(0), LANE(3)},
        {LANE(1), LANE(3)},
        {LANE(0), LANE(1), LANE(3)},
        {LANE(2), LANE(3)},
        {LANE(0), LANE(2), LANE(3)},
        {LANE(1), LANE(2), LANE(3)},
        {LANE(0), LANE(1), LANE(2), LANE(3)},
    };
    return (lanes)wasm_i8x16_swizzle((v128_t)values, (v128_t)orders[mask]);
}

static inline unsigned unpack_mask(unsigned bits, unsigned mask)
{
    /* For each mask, a hexadecimal digit for each value of the bits. */
    static const uint64_t answers[1 << LANES] = {
        0x0000000000000000, 0x1010101010101010, 0x2020202020202020, 0x3210321032103210,
        0x4040404040404040, 0x5410541054105410, 0x6420642064206420, 0x7654321076543210,
        0x8080808080808080, 0x9810981098109810, 0xA820A820A820A820, 0xBA983210BA983210,
        0xC840C840C840C840, 0xDC985410DC985410, 0xECA86420ECA86420, 0xFEDCBA9876543210,
    };
    return answers[mask] >> (bits & 0xF) * 4 & 0xF;
}

static inline int count_lanes(unsigned mask)
{
    return __builtin_popcount(mask);
}

#include "kernels/layers.h"
#include "kernels/trips.h"

const burgh_kernels burgh_wasm_kernels = ALL_KERNELS;
#endif
