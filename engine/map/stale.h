/* Marking what must be worked out again, so that everything else can be skipped.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_STALE_H
#define BURGH_MAP_STALE_H

#include "core/city.h"

/* How far an effect carries, in tiles along each axis. */
enum {
    SPREAD_REACH = 6,  /* three spreads of a cell */
    COVER_REACH = 34,  /* an access tile, its block, and three blends */
    NATURE_REACH = 4,  /* one blend of a plot */
    CENTRE_REACH = 64, /* beyond which land is worth the least */
};

/* The tiles within reach of one, as squares of 1 << shift tiles. */
static inline burgh_area squares_near(const burgh_city *city, int x, int y, int reach, int shift)
{
    return (burgh_area){greater(x - reach, 0) >> shift, greater(y - reach, 0) >> shift,
                        (lesser(x + reach, city->width - 1) >> shift) + 1,
                        (lesser(y + reach, city->height - 1) >> shift) + 1};
}

/* Makes the rows within reach live, so that the layers' kernels visit them from now on. */
void burgh_wake(burgh_city *city, int x, int y, int reach);

/* The same, but quick where they are live already, as they are in all of a settled city. */
static inline void wake(burgh_city *city, int x, int y, int reach)
{
    const burgh_sector *sector = sector_at(city, x, y);
    burgh_area cells = squares_near(city, x, y, reach, 1);
    int left = sector->x / 2, top = sector->y / 2;
    if (cells.top < top + sector->first_row || cells.bottom > top + sector->end_row || cells.left < left ||
        cells.right > left + SECTOR_CELLS)
        burgh_wake(city, x, y, reach);
}

void burgh_stale_worth(burgh_city *city, int x, int y, int reach);
void burgh_stale_density(burgh_city *city, int x, int y);
/* For a station whose power, road or existence changed. */
void burgh_stale_cover(burgh_city *city, int x, int y, burgh_kind station);
/* For a change of rules. */
void burgh_stale_everything(burgh_city *city);

#endif
