/* Choosing among the sets of kernels.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"

const burgh_kernels *burgh_usable_kernels(int rank)
{
#ifdef BURGH_AVX
    __builtin_cpu_init(); /* in case a host makes a city before its constructors have all run */
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    /* VBMI2 is not used. It marks the processors that keep their clock speed under AVX-512. */
    if (has_avx2 && __builtin_cpu_supports("avx512vbmi2") && rank-- == 0)
        return &burgh_avx512_kernels;
    if (has_avx2 && rank-- == 0)
        return &burgh_avx2_kernels;
#endif
#ifdef __wasm_simd128__
    if (rank-- == 0)
        return &burgh_wasm_kernels;
#endif
    return rank == 0 ? &burgh_portable_kernels : NULL;
}

const burgh_kernels *burgh_choose_kernels(int map_width)
{
    /* A narrow map makes few trips, and AVX2's shorter gathers finish sooner. */
    bool has_all_three = burgh_usable_kernels(2);
    return burgh_usable_kernels(has_all_three && map_width <= 32);
}
