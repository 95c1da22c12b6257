/* The kernels for any processor, and what each primitive means.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"

/* ---- A stretch of one row of a layer ---- */

typedef uint8_t cells __attribute__((vector_size(16)));
typedef uint16_t cell_totals __attribute__((vector_size(16)));

static inline cells least(cells a, cells b)
{
#ifdef __clang__ /* each compiler makes one instruction of its own form only */
    return b ^ ((a ^ b) & (cells)(a < b));
#else
    cells lower;
    for (unsigned lane = 0; lane < sizeof lower; lane++)
        lower[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
    return lower;
#endif
}

/* Stops at 255. */
static inline cells add_capped(cells a, cells b)
{
    return a + least(b, ~a);
}

/* Stops at 0. */
static inline cells subtract_floored(cells a, cells b)
{
    return a - least(a, b);
}

/* Rounds up. */
static inline cells halfway(cells a, cells b)
{
    return (a | b) - ((a ^ b) >> 1);
}

/* `chosen` where a value is above the limit, and 0 elsewhere. */
static inline cells if_above(cells values, uint8_t limit, cells chosen)
{
    return (cells)(values > limit) & chosen;
}

/* Fewer, wider lanes with the same sum, which have room to add up a sector's rows. */
static inline cell_totals widen(cells values)
{
    return ((cell_totals)values & 0xFF) + ((cell_totals)values >> 8);
}

/* ---- Zones or walkers, a lane each; a mask has a bit for each lane ---- */

enum { LANES = 1 };
typedef uint32_t lanes;
typedef uint8_t lane_mask;

static inline unsigned where_below(lanes a, lanes b)
{
    return a < b;
}

static inline unsigned where_any(lanes values, uint32_t bits)
{
    return (values & bits) != 0;
}

/* Zero in the lanes where `tested` has none of `bits`. */
static inline lanes keep_if_any(lanes values, lanes tested, uint32_t bits)
{
    return values & -where_any(tested, bits);
}

/* By the lowest two bits. */
static inline lanes pick_of_four(const uint32_t table[4], lanes which)
{
    return table[which & 3];
}

/* The bits above each lane's lowest byte may hold anything. May read three bytes too far. */
static inline lanes gather_bytes(const uint8_t *bytes, lanes offsets)
{
    return bytes[offsets];
}

/* The lanes in the mask, moved to the front in order. The others may hold anything. */
static inline lanes pack(lanes values, unsigned mask)
{
    (void)mask;
    return values;
}

/* Undoes that for a mask: hands the low `bits` out to the lanes in `mask`. */
static inline unsigned unpack_mask(unsigned bits, unsigned mask)
{
    return bits & mask;
}

static inline int count_lanes(unsigned mask)
{
    return (int)mask;
}

#include "kernels/layers.h"
#include "kernels/trips.h"

const burgh_kernels burgh_portable_kernels = ALL_KERNELS;
