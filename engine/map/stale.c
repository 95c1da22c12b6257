/* Marking what must be worked out again.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/stale.h"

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
    burgh_area chunks = squares_near(city, x, y, reach, 4);
    for (int row = chunks.top; row < chunks.bottom; row++)
        for (int column = chunks.left; column < chunks.right; column++)
            sector_at(city, column << 4, row << 4)->stale_worth |= UINT64_C(1) << (row % 8 * 8 + column % 8);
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
    city->stale_centres = city->power.stale = true;
    for (int i = 0; i < city->live_count; i++) {
        burgh_sector *sector = &city->sectors[city->live_sectors[i]];
        sector->stale_worth = sector->stale_density = ~UINT64_C(0);
        sector->stale_cover[BURGH_SERVICE_POLICE] = sector->stale_cover[BURGH_SERVICE_FIRE] = true;
    }
}
