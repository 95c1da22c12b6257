/* Power grids: the pieces that are connected within each sector, joined across the borders.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_POWER_GRIDS_H
#define BURGH_SYSTEMS_POWER_GRIDS_H

#include "systems/passes.h"

/* The passes that find the grids and total their supply and load. They switch nothing. */
bool burgh_survey_grids(burgh_city *city);
/* The passes that mark as `reached` the tiles that keep their power in a shortage. */
bool burgh_share_shortage(burgh_city *city);

static inline uint32_t piece_id(const burgh_city *city, const burgh_sector *sector, int piece)
{
    return (uint32_t)(sector - city->sectors) * MAX_PIECES + (uint32_t)piece;
}

static inline grid_piece *piece_with_id(const burgh_city *city, uint32_t id)
{
    return &city->sectors[id / MAX_PIECES].wiring.pieces[id % MAX_PIECES];
}

/* The lowest bit of each run. */
static inline uint64_t run_starts(uint64_t word)
{
    return word & ~(word << 1);
}

static inline uint64_t lowest_run(uint64_t word)
{
    return word & ~(word + (word & -word));
}

/* For a spot that was labelled. */
static inline int run_at(const sector_wiring *wiring, int spot)
{
    return wiring->first_run[spot >> 6] +
           count_bits(run_starts(wiring->labelled[spot >> 6]) << (63 - (spot & 63))) - 1;
}

/* The root of the grid that a tile was a part of at the last survey; NULL if that had no plant. */
static inline grid_piece *grid_at(const burgh_city *city, int x, int y)
{
    const sector_wiring *wiring = &sector_at(city, x, y)->wiring;
    int spot = spot_of(x, y);
    if (!(wiring->labelled[spot >> 6] >> (spot & 63) & 1))
        return NULL;
    grid_piece *grid = piece_with_id(city, wiring->pieces[wiring->run_piece[run_at(wiring, spot)]].root);
    return grid->grid_plants ? grid : NULL;
}

/* For the root of a grid with plants. */
static inline bool is_short(const burgh_city *city, const grid_piece *grid)
{
    return city->rules[RULE_POWER_POOLED] ? city->power.missing > 0 : grid->grid_load > grid->grid_supply;
}

/* The words of a sector's bitmaps that hold its live rows. */
static inline int first_live_word(const burgh_sector *sector)
{
    return 4 * sector->first_row;
}

static inline int end_live_word(const burgh_sector *sector)
{
    return 4 * sector->end_row;
}

#endif
