/* Finding the grids. Only a sector whose wiring changed is labelled again, a run of tiles at a time.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/power/grids.h"

#include <string.h>

/* ---- Within a sector ---- */

/* While runs are being joined, run_piece holds each one's parent, which is never a later run. */
static int find_run(uint16_t *parent, int run)
{
    while (parent[run] != run)
        run = parent[run] = parent[parent[run]];
    return run;
}

static void join_runs(uint16_t *parent, int one, int other)
{
    one = find_run(parent, one);
    other = find_run(parent, other);
    parent[greater(one, other)] = (uint16_t)lesser(one, other);
}

/* A row is two words. Returns the number of runs, each of which then points at the first of its piece. */
static int connect_runs(burgh_sector *sector)
{
    sector_wiring *wiring = &sector->wiring;
    uint16_t *parent = wiring->run_piece;
    int runs = 0;
    for (int word = first_live_word(sector); word < end_live_word(sector); word++) {
        uint64_t bits = wiring->labelled[word] = wiring->conducts[word];
        wiring->first_run[word] = (uint16_t)runs;
        for (int end = runs + count_bits(run_starts(bits)); runs < end; runs++)
            parent[runs] = (uint16_t)runs;
        if (word % 2 && (bits & wiring->labelled[word - 1] >> 63))
            join_runs(parent, wiring->first_run[word] - 1, wiring->first_run[word]);
        for (uint64_t links = word < 2 ? 0 : run_starts(bits & wiring->labelled[word - 2]); links;
             links &= links - 1) {
            int spot = word * 64 + __builtin_ctzll(links);
            join_runs(parent, run_at(wiring, spot), run_at(wiring, spot - SECTOR_SIDE));
        }
    }
    wiring->first_run[end_live_word(sector)] = (uint16_t)runs;
    for (int run = 0; run < runs; run++)
        parent[run] = parent[parent[run]];
    return runs;
}

/* Gives the tile's piece a number, if it has none. Plants so crowded that they overlap may share the last. */
static grid_piece *claim_piece(sector_wiring *wiring, uint16_t *numbers, int spot)
{
    uint16_t *number = &numbers[wiring->run_piece[run_at(wiring, spot)]];
    if (!*number && wiring->piece_count < MAX_PIECES)
        wiring->pieces[wiring->piece_count++] = (grid_piece){.spot = (uint16_t)spot};
    if (!*number)
        *number = (uint16_t)(wiring->piece_count - 1);
    return &wiring->pieces[*number];
}

static void claim_border(burgh_sector *sector, uint16_t *numbers)
{
    for (int word = first_live_word(sector); word < end_live_word(sector); word++) {
        uint64_t bits = sector->wiring.labelled[word];
        bool is_edge_row = word < 2 || word >= SET_WORDS - 2;
        for (bits = is_edge_row ? run_starts(bits) : bits & UINT64_C(1) << word % 2 * 63; bits;
             bits &= bits - 1)
            claim_piece(&sector->wiring, numbers, word * 64 + __builtin_ctzll(bits));
    }
}

static void label(const burgh_city *city, burgh_sector *sector)
{
    sector_wiring *wiring = &sector->wiring;
    const building_lists *lists = &sector->buildings;
    uint16_t numbers[MAX_RUNS]; /* of the piece that each run is the first of */
    memset(numbers, 0, (size_t)connect_runs(sector) * sizeof *numbers);
    wiring->pieces[0] = (grid_piece){0};
    wiring->piece_count = 1;
    if (city->sector_count > 1)
        claim_border(sector, numbers);
    for (int slot = lists->first[LIST_PLANTS]; slot < lists->first[LIST_PLANTS + 1]; slot++) {
        int x = place_x(lists->place[slot]), y = place_y(lists->place[slot]);
        grid_piece *piece = claim_piece(wiring, numbers, spot_of(x, y));
        ++*(tile_of(tile_at(city, x, y)) == TILE_COAL ? &piece->coal_plants : &piece->nuclear_plants);
    }
    uint16_t *run = wiring->run_piece;
    for (int word = first_live_word(sector); word < end_live_word(sector); word++) {
        uint64_t bits = wiring->labelled[word], ends = bits & ~(bits >> 1);
        for (uint64_t starts = run_starts(bits); starts; starts &= starts - 1, ends &= ends - 1, run++) {
            *run = numbers[*run];
            wiring->pieces[*run].load += __builtin_ctzll(ends) - __builtin_ctzll(starts) + 1;
        }
    }
    wiring->stale_labels = false;
    wiring->stale_feed = true;
}

static int64_t supply_of(const burgh_city *city, const grid_piece *piece)
{
    return (int64_t)piece->coal_plants * city->rules[RULE_COAL_CAPACITY] +
           (int64_t)piece->nuclear_plants * city->rules[RULE_NUCLEAR_CAPACITY];
}

static void find_pieces(burgh_city *city, burgh_sector *sector)
{
    if (sector->wiring.stale_labels)
        label(city, sector);
    for (int number = 0; number < sector->wiring.piece_count; number++) {
        grid_piece *piece = &sector->wiring.pieces[number];
        piece->root = piece_id(city, sector, number);
        piece->grid_load = piece->load;
        piece->grid_supply = supply_of(city, piece);
        piece->grid_plants = piece->coal_plants + piece->nuclear_plants;
    }
}

/* ---- Across sectors ---- */

static uint32_t find_root(const burgh_city *city, uint32_t id)
{
    for (grid_piece *piece = piece_with_id(city, id); piece->root != id; piece = piece_with_id(city, id))
        id = piece->root = piece_with_id(city, piece->root)->root;
    return id;
}

/* The earlier piece becomes the root, so a grid's id does not depend on the order of joining. */
static void join_pieces(burgh_city *city, const burgh_sector *sector, int run, const burgh_sector *next,
                        int next_run)
{
    uint32_t one = find_root(city, piece_id(city, sector, sector->wiring.run_piece[run]));
    uint32_t other = find_root(city, piece_id(city, next, next->wiring.run_piece[next_run]));
    if (one == other)
        return;
    grid_piece *root = piece_with_id(city, one < other ? one : other),
               *joining = piece_with_id(city, one < other ? other : one);
    joining->root = root->root;
    root->grid_load += joining->grid_load;
    root->grid_supply += joining->grid_supply;
    root->grid_plants += joining->grid_plants;
}

static void join_borders(burgh_city *city, burgh_sector *sector)
{
    const sector_wiring *own = &sector->wiring;
    if (sector->x + SECTOR_SIDE < city->width) {
        const burgh_sector *east = sector + 1;
        uint64_t before = 0; /* the row above was linked too, and so joins the same two pieces */
        for (int word = first_live_word(sector); word < end_live_word(sector); word += 2) {
            uint64_t linked = own->labelled[word + 1] >> 63 & east->wiring.labelled[word];
            if (linked & ~before)
                join_pieces(city, sector, own->first_run[word + 2] - 1, east, east->wiring.first_run[word]);
            before = linked;
        }
    }
    const burgh_sector *south = sector + city->sector_columns;
    for (int word = 0; word < 2 && sector->y + SECTOR_SIDE < city->height; word++) {
        uint64_t links = run_starts(own->labelled[SET_WORDS - 2 + word] & south->wiring.labelled[word]);
        for (; links; links &= links - 1) {
            int spot = word * 64 + __builtin_ctzll(links);
            join_pieces(city, sector, run_at(own, SECTOR_TILES - SECTOR_SIDE + spot), south,
                        run_at(&south->wiring, spot));
        }
    }
}

static void clear_totals(burgh_city *city)
{
    power_summary *power = &city->power;
    power->surveyed_supply = power->surveyed_load = power->short_load = power->missing = 0;
}

/* Leaves every piece pointing straight at its root. */
static void total_grids(burgh_city *city, burgh_sector *sector)
{
    power_summary *power = &city->power;
    for (int number = 0; number < sector->wiring.piece_count; number++) {
        grid_piece *piece = &sector->wiring.pieces[number];
        piece->root = find_root(city, piece->root);
        if (piece->root != piece_id(city, sector, number) || !piece->grid_plants)
            continue;
        power->surveyed_supply += piece->grid_supply;
        power->surveyed_load += piece->grid_load;
        if (piece->grid_load > piece->grid_supply) {
            power->short_load += piece->grid_load;
            power->missing += piece->grid_load - piece->grid_supply;
        }
    }
}

static void pool_totals(burgh_city *city)
{
    power_summary *power = &city->power;
    if (city->rules[RULE_POWER_POOLED]) {
        power->missing = greater64(power->surveyed_load - power->surveyed_supply, 0);
        power->short_load = power->missing ? power->surveyed_load : 0;
    }
}

bool burgh_survey_grids(burgh_city *city)
{
    return each_sector(city, find_pieces, IN_ANY_ORDER) && each_sector(city, join_borders, IN_MAP_ORDER) &&
           once(city, clear_totals) && each_sector(city, total_grids, IN_MAP_ORDER) &&
           once(city, pool_totals);
}
