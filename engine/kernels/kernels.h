/* The inner loops, which are written once and compiled for each instruction set.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KERNELS_KERNELS_H
#define BURGH_KERNELS_KERNELS_H

#include "core/city.h"

/* Every set gives the same results. Each kernel writes only within its sector, but for trips' marks. */
typedef struct burgh_kernels {
    /* Rolls all zones, walks the trips that they make, and marks the roads of those that succeed. */
    void (*make_trips)(burgh_city *city, const burgh_sector *sector, uint32_t key);
    /* Walks one of those trips again. */
    bool (*trip_succeeds)(const burgh_city *city, uint32_t walker, uint32_t roll);
    /* Lists the slots of the zones that might change, and returns how many. */
    int (*pick_zones)(const building_lists *lists, building_list list, uint32_t key, uint32_t *slots);

    void (*fade_traffic)(burgh_city *city, const burgh_sector *sector);
    void (*value_land)(burgh_city *city, const burgh_sector *sector);
    void (*gather_fumes)(burgh_city *city, const burgh_sector *sector);
    /* A quarter of each cell and its four neighbours, for the rows whose bits are set. */
    void (*spread)(const burgh_city *city, const burgh_sector *sector, uint64_t rows, const uint8_t *from,
                   uint8_t *to);
    /* Density's last spread, which is doubled. */
    void (*spread_density)(burgh_city *city, const burgh_sector *sector, uint64_t rows);
    void (*work_out_crime)(burgh_city *city, const burgh_sector *sector);
    void (*sum_layers)(const burgh_city *city, const burgh_sector *sector, layer_sums *sums);
} burgh_kernels;

extern const burgh_kernels burgh_portable_kernels, burgh_avx2_kernels, burgh_avx512_kernels,
    burgh_wasm_kernels;

/* The sets that this processor can run, fastest first; NULL past the last. */
const burgh_kernels *burgh_usable_kernels(int rank);
const burgh_kernels *burgh_choose_kernels(int map_width);

/* For the file of each set, after its primitives, layers.h and trips.h. */
#define ALL_KERNELS                                                                                          \
    {                                                                                                        \
        make_trips, trip_succeeds, pick_zones, fade_traffic, value_land, gather_fumes, spread,               \
            spread_density, work_out_crime, sum_layers                                                       \
    }

#endif
