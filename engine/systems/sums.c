/* Sums over the layers.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "kernels/kernels.h"
#include "systems/figures.h"

void burgh_sum_sector(const burgh_city *city, const burgh_sector *sector, layer_sums *sums)
{
    city->kernels->sum_layers(city, sector, sums);
}

void burgh_add_sums(layer_sums *total, const layer_sums *part)
{
    total->pollution += part->pollution;
    total->polluted_cells += part->polluted_cells;
    total->land_value += part->land_value;
    total->valued_cells += part->valued_cells;
    total->crime += part->crime;
    total->traffic += part->traffic;
    total->heavy_roads += part->heavy_roads;
}

layer_sums burgh_sum_layers(const burgh_city *city)
{
    layer_sums total = {0};
    for (int i = 0; i < city->live_count; i++) {
        layer_sums part;
        burgh_sum_sector(city, &city->sectors[city->live_sectors[i]], &part);
        burgh_add_sums(&total, &part);
    }
    return total;
}
