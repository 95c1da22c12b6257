/* City centres: one for each district that has buildings.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/centres.h"

#include "map/stale.h"

void burgh_find_centres(const burgh_city *city, int x, int y, nearby_centres *centres)
{
    burgh_area near = squares_near(city, x, y, CENTRE_REACH + BURGH_CHUNK_SIDE, 0);
    int first = district_at(city, near.left, near.top),
        last = district_at(city, near.right - 1, near.bottom - 1);
    int across = district_at(city, near.right - 1, near.top) - first;
    centres->count = 0;
    for (int row = first; row <= last; row += city->district_columns)
        for (const burgh_district *district = &city->districts[row];
             district <= &city->districts[row + across]; district++)
            if (district->centre_x >= 0)
                centres->cells[centres->count++] =
                    (burgh_point){district->centre_x / 2, district->centre_y / 2};
}

static void revalue_round(burgh_city *city, const burgh_district *district)
{
    if (district->centre_x >= 0)
        burgh_stale_worth(city, district->centre_x, district->centre_y, CENTRE_REACH);
}

void burgh_move_centres(burgh_city *city)
{
    city->stale_centres = false;
    for (int i = 0; i < city->district_count; i++) {
        const district_census *census = &city->district_censuses[i];
        burgh_district *district = &city->districts[i], before = *district;
        district->centre_x = census->buildings ? census->sum_x / census->buildings : -1;
        district->centre_y = census->buildings ? census->sum_y / census->buildings : -1;
        if ((before.centre_x ^ district->centre_x) & ~1 || (before.centre_y ^ district->centre_y) & ~1) {
            revalue_round(city, &before);
            revalue_round(city, district);
        }
    }
}
