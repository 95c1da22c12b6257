/* The primitives that AVX2 and AVX-512 spell alike. portable.c says what each means.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KERNELS_X86_H
#define BURGH_KERNELS_X86_H

/* The includer defines cells, cell_totals, lanes, a register type `wide`, and WIDE to name an intrinsic. */

static inline cells least(cells a, cells b)
{
    return (cells)WIDE(min_epu8)((wide)a, (wide)b);
}

static inline cells add_capped(cells a, cells b)
{
    return (cells)WIDE(adds_epu8)((wide)a, (wide)b);
}

static inline cells subtract_floored(cells a, cells b)
{
    return (cells)WIDE(subs_epu8)((wide)a, (wide)b);
}

static inline cells halfway(cells a, cells b)
{
    return (cells)WIDE(avg_epu8)((wide)a, (wide)b);
}

static inline cell_totals widen(cells values)
{
    return (cell_totals)WIDE(sad_epu8)((wide)values, (wide){0});
}

static inline unsigned unpack_mask(unsigned bits, unsigned mask)
{
    return _pdep_u32(bits, mask);
}

static inline int count_lanes(unsigned mask)
{
    return __builtin_popcount(mask);
}

#endif
