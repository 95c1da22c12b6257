/* Marking what must be worked out again.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/stale.h"

#include <string.h>

static void add_live_sector(burgh_city *city, int number)
{
    int slot = city->live_count++;
    for (; slot > 0 && city->live_sectors[slot - 1] > number; slot--)
        city->live_sectors[slot] = city->live_sectors[slot - 1];
    city->live_sectors[slot] = (uint16_t)number;
}

void burgh_wake(burgh_city *city, int x, int y, int reach)
{
    burgh_area sectors = squares_near(city, x, y, reach, SECTOR_SHIFT),
               cells = squares_near(city, x, y, reach, 1);
    for (int row = sectors.top; row < sectors.bottom; row++) {
        int first = greater(cells.top - row * SECTOR_CELLS, 0);
        int end = lesser(cells.bottom - row * SECTOR_CELLS, SECTOR_CELLS);
        for (int column = sectors.left; column < sectors.right; column++) {
            int number = row * city->sector_columns + column;
            burgh_sector *sector = &city->sectors[number];
            if (sector->end_row == 0) {
                add_live_sector(city, number);
                sector->first_row = first;
                sector->stale_cover[BURGH_SERVICE_POLICE] = sector->stale_cover[BURGH_SERVICE_FIRE] =
                    sector->wiring.stale_labels = true;
            }
            sector->first_row = lesser(sector->first_row, first);
            sector->end_row = greater(sector->end_row, end);
        }
    }
}

void burgh_stale_worth(burgh_city *city, int x, int y, int reach)
{
    burgh_area plots = squares_near(city, x, y, reach, 2);
    for (int row = plots.top; row < plots.bottom; row++)
        for (int column = plots.left; column < plots.right; column++) {
            burgh_sector *sector = sector_at(city, column << 2, row << 2);
            int chunk = (row & 28) << 1 | (column & 28) >> 2;
            sector->stale_worth |= UINT64_C(1) << chunk;
            sector->stale_plots[chunk] |= 1U << ((row & 3) << 2 | (column & 3));
        }
}

void burgh_stale_density(burgh_city *city, int x, int y)
{
    burgh_area sectors = squares_near(city, x, y, SPREAD_REACH, SECTOR_SHIFT);
    for (int row = sectors.top; row < sectors.bottom; row++) {
        int middle = y / 2 - row * SECTOR_CELLS;
        for (int column = sectors.left; column < sectors.right; column++)
            city->sectors[row * city->sector_columns + column].stale_density |=
                row_bits(middle - SPREAD_REACH / 2, middle + SPREAD_REACH / 2 + 1);
    }
}

void burgh_stale_cover(burgh_city *city, int x, int y, burgh_kind station)
{
    burgh_wake(city, x, y, COVER_REACH);
    city->stale_fire_cover |= station == BURGH_KIND_FIRE_STATION;
    burgh_area sectors = squares_near(city, x, y, COVER_REACH, SECTOR_SHIFT);
    for (int row = sectors.top; row < sectors.bottom; row++)
        for (int column = sectors.left; column < sectors.right; column++) {
            burgh_sector *sector = &city->sectors[row * city->sector_columns + column];
            sector->stale_cover[station == BURGH_KIND_POLICE_STATION ? BURGH_SERVICE_POLICE
                                                                     : BURGH_SERVICE_FIRE] = true;
        }
}

void burgh_stale_everything(burgh_city *city)
{
    city->stale_centres = city->stale_fire_cover = city->power.stale = true;
    for (int i = 0; i < city->live_count; i++) {
        burgh_sector *sector = &city->sectors[city->live_sectors[i]];
        sector->stale_worth = sector->stale_density = ~UINT64_C(0);
        memset(sector->stale_plots, 0xFF, sizeof sector->stale_plots);
        sector->stale_cover[BURGH_SERVICE_POLICE] = sector->stale_cover[BURGH_SERVICE_FIRE] = true;
    }
}
