/* The kernels for AVX2. portable.c says what each primitive means.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"

#ifdef BURGH_AVX
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define WIDE(operation) _mm256_##operation
enum { LANES = 8 };
typedef __m256i wide;
typedef uint8_t cells __attribute__((vector_size(32)));
typedef uint64_t cell_totals __attribute__((vector_size(32)));
typedef uint32_t lanes __attribute__((vector_size(32)));
typedef uint8_t lane_mask;

#include "kernels/x86.h"

static inline cells if_above(cells values, uint8_t limit, cells chosen)
{
    return ~(cells)(least(values, (cells){0} + limit) == values) & chosen;
}

static inline unsigned where_below(lanes a, lanes b)
{
    return (unsigned)_mm256_movemask_ps((__m256)(a < b));
}

static inline unsigned where_any(lanes values, uint32_t bits)
{
    return (unsigned)_mm256_movemask_ps((__m256)((values & bits) == 0)) ^ 0xFF;
}

static inline lanes keep_if_any(lanes values, lanes tested, uint32_t bits)
{
    return values & ~(lanes)((tested & bits) == 0);
}

static inline lanes pick_of_four(const uint32_t table[4], lanes which)
{
    wide copies = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return (lanes)_mm256_permutevar_ps((__m256)copies, (wide)which);
}

static inline lanes gather_bytes(const uint8_t *bytes, lanes offsets)
{
    return (lanes)_mm256_i32gather_epi32((const void *)bytes, (wide)offsets, 1);
}

static inline lanes pack(lanes values, unsigned mask)
{
    uint64_t bytes_kept = _pdep_u64(mask, 0x0101010101010101) * 0xFF;
    uint64_t order = _pext_u64(0x0706050403020100, bytes_kept);
    return (lanes)_mm256_permutevar8x32_epi32((wide)values,
                                              _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)order)));
}

#include "kernels/layers.h"
#include "kernels/trips.h"

const burgh_kernels burgh_avx2_kernels = ALL_KERNELS;

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
