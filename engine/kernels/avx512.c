/* The kernels for AVX-512. portable.c says what each primitive means.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"

#ifdef BURGH_AVX
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt"))),          \
                             apply_to = function)
#else
#pragma GCC target("avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")
#endif

#define WIDE(operation) _mm512_##operation
enum { LANES = 16 };
typedef __m512i wide;
typedef uint8_t cells __attribute__((vector_size(64)));
typedef uint64_t cell_totals __attribute__((vector_size(64)));
typedef uint32_t lanes __attribute__((vector_size(64)));
typedef uint16_t lane_mask;

#include "kernels/x86.h"

static inline cells if_above(cells values, uint8_t limit, cells chosen)
{
    return (cells)_mm512_maskz_mov_epi8(_mm512_cmpgt_epu8_mask((wide)values, _mm512_set1_epi8((char)limit)),
                                        (wide)chosen);
}

static inline unsigned where_below(lanes a, lanes b)
{
    return _mm512_cmplt_epu32_mask((wide)a, (wide)b);
}

static inline unsigned where_any(lanes values, uint32_t bits)
{
    return _mm512_test_epi32_mask((wide)values, _mm512_set1_epi32((int)bits));
}

static inline lanes keep_if_any(lanes values, lanes tested, uint32_t bits)
{
    return (lanes)_mm512_maskz_mov_epi32((__mmask16)where_any(tested, bits), (wide)values);
}

static inline lanes pick_of_four(const uint32_t table[4], lanes which)
{
    wide copies = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)table));
    return (lanes)_mm512_permutevar_ps((__m512)copies, (wide)which);
}

static inline lanes gather_bytes(const uint8_t *bytes, lanes offsets)
{
    return (lanes)_mm512_i32gather_epi32((wide)offsets, bytes, 1);
}

static inline lanes pack(lanes values, unsigned mask)
{
    return (lanes)_mm512_mask_compress_epi32((wide)values, (__mmask16)mask, (wide)values);
}

#include "kernels/layers.h"
#include "kernels/trips.h"

const burgh_kernels burgh_avx512_kernels = ALL_KERNELS;

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
