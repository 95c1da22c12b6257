/* Building up one block: its lots, its streets, and trees on what is left.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

#include <string.h>

/* A set of a block's tiles is a word for each row, with the west in the lowest bit. */
typedef uint32_t block_tiles[MAX_BLOCK_SIDE];

enum {
    LOT_BITS = (1 << LOT) - 1,
    ALL_SIDES = BURGH_NORTH | BURGH_EAST | BURGH_SOUTH | BURGH_WEST,
    LOTS_A_GROVE = 8,  /* one lot in so many is left to trees */
    GREEN_BELT = 4,    /* tiles */
    TREE_FUNDS = 3500, /* above which trees are worth even the savings of a city that loses money */
    LEAST_LOTS = 3,    /* that are worth starting on; twice that in a grown town */
    GROWN_TOWN = 30,   /* zones */
    HAMLET_BLOCKS = 8,
    HAMLET_LOTS = 2,
};

static burgh_point tile_of_block(const town_block *block, int x, int y)
{
    return (burgh_point){block->left + x, block->top + y};
}

static void find_tiles(const burgh_mayor *mayor, const town_block *block, uint32_t kinds, block_tiles found)
{
    for (int y = 0; y < block->height; y++) {
        found[y] = 0;
        for (int x = 0; x < block->width; x++) {
            burgh_point at = tile_of_block(block, x, y);
            if (!(*marks_at(mayor, at) & IN_LEDGER))
                found[y] |= (kinds >> kind_of(mayor, cell_at(mayor, at)) & 1U) << x;
        }
    }
}

static bool holds_lot(const block_tiles tiles, int x, int y)
{
    return ((tiles[y] & tiles[y + 1] & tiles[y + 2]) >> x & LOT_BITS) == LOT_BITS;
}

static void flip_lot(block_tiles tiles, int x, int y)
{
    for (int row = y; row < y + LOT; row++)
        tiles[row] ^= (uint32_t)LOT_BITS << x;
}

/* Where the last row must face its street, the spare tiles go before it; otherwise they come last. */
static int lot_offset(int number, int length, bool faces_street)
{
    return faces_street && number > 0 && number == length / LOT - 1 ? length - LOT : number * LOT;
}

/* Which of a block's sides get a street: a bit for each, clockwise from the north. Two rows of lots do
 * without the short sides, whose upkeep and fumes would cost more than they are worth. */
static unsigned street_sides(const burgh_mayor *mayor, const town_block *block)
{
    unsigned sides = ALL_SIDES;
    if (lesser(block->width, block->height) < 3 * LOT)
        sides = block->width > block->height ? BURGH_NORTH | BURGH_SOUTH : BURGH_EAST | BURGH_WEST;
    unsigned off_map = (block->top == 0 ? BURGH_NORTH : 0) | (block->left == 0 ? BURGH_WEST : 0) |
                       (block->left + block->width == mayor->width ? BURGH_EAST : 0) |
                       (block->top + block->height == mayor->height ? BURGH_SOUTH : 0);
    return sides & ~off_map ? sides & ~off_map : ~off_map & ALL_SIDES;
}

/* Lots along the block's streets that are free to build on. Returns how many, up to one more than `most`. */
static int choose_lots(const burgh_mayor *mayor, const town_block *block, int most, block_tiles lots)
{
    block_tiles open = {0};
    find_tiles(mayor, block,
               1U << BURGH_KIND_LAND | 1U << BURGH_KIND_FOREST | 1U << BURGH_KIND_RUBBLE |
                   1U << BURGH_KIND_WIRE,
               open);
    int columns = block->width / LOT, rows = block->height / LOT, count = 0;
    unsigned streets = street_sides(mayor, block);
    /* Across the block first, since houses become apartments only in a cluster. */
    for (int lot = 0; lot < rows * columns; lot++) {
        int row = columns > rows ? lot % rows : lot / columns,
            column = columns > rows ? lot / rows : lot % columns;
        int x = lot_offset(column, block->width, streets & BURGH_EAST);
        int y = lot_offset(row, block->height, streets & BURGH_SOUTH);
        unsigned sides = (row == 0 ? BURGH_NORTH : 0) | (column == columns - 1 ? BURGH_EAST : 0) |
                         (row == rows - 1 ? BURGH_SOUTH : 0) | (column == 0 ? BURGH_WEST : 0);
        bool is_grove = (block->left + block->top + row * columns + column) % LOTS_A_GROVE == 0;
        if (!(sides & streets) || is_grove || !holds_lot(open, x, y))
            continue;
        if (++count > most)
            return count;
        flip_lot(lots, x, y);
    }
    return count;
}

/* Takes the first lot out of a set, and gives its place in the block. */
static bool take_lot(const town_block *block, block_tiles lots, burgh_point *at)
{
    for (int y = 0; y < block->height; y++)
        if (lots[y]) {
            *at = (burgh_point){__builtin_ctz(lots[y]), y};
            flip_lot(lots, at->x, y);
            return true;
        }
    return false;
}

static void drop_roadless_lots(const burgh_mayor *mayor, const town_block *block, block_tiles lots)
{
    block_tiles unseen;
    memcpy(unseen, lots, sizeof unseen);
    for (burgh_point at; take_lot(block, unseen, &at);)
        if (!burgh_has_access(mayor, square_at(tile_of_block(block, at.x, at.y), LOT)))
            flip_lot(lots, at.x, at.y);
}

/* Takes the first rectangle out of a set, so that few commands cover it. */
static bool take_rectangle(const town_block *block, block_tiles tiles, tile_area *area)
{
    int top = 0;
    while (top < block->height && !tiles[top])
        top++;
    if (top == block->height)
        return false;
    int left = __builtin_ctz(tiles[top]), width = __builtin_ctz(~(tiles[top] >> left)), bottom = top;
    uint32_t row = ((1U << width) - 1) << left;
    for (; bottom < block->height && (tiles[bottom] & row) == row; bottom++)
        tiles[bottom] &= ~row;
    *area =
        (tile_area){block->left + left, block->top + top, block->left + left + width, block->top + bottom};
    return true;
}

/* Trees are the cheapest way to raise land value, and so the tax. They go on all that is bare in and
 * about a block or a building; those outside are felled as the town spreads. */
void burgh_plant_trees(burgh_mayor *mayor, tile_area about, int reach)
{
    town_block belt = {.left = (int16_t)greater(0, about.left - reach),
                       .top = (int16_t)greater(0, about.top - reach)};
    belt.width = (int16_t)(lesser(mayor->width, about.right + reach) - belt.left);
    belt.height = (int16_t)(lesser(mayor->height, about.bottom + reach) - belt.top);
    block_tiles bare;
    find_tiles(mayor, &belt, 1U << BURGH_KIND_LAND, bare);
    for (tile_area area;
         take_rectangle(&belt, bare, &area) && (spendable(mayor) > 0 || mayor->funds > TREE_FUNDS);)
        if ((area.right - area.left) * (area.bottom - area.top) > 2)
            burgh_order_greenery(mayor, BURGH_KIND_FOREST, area);
}

void burgh_finish_streets(burgh_mayor *mayor, mayor_town *town)
{
    for (const town_block *block = town->blocks; block < town->blocks + town->block_count; block++) {
        if (block->kind == UNZONED ||
            spendable(mayor) < 2 * (block->width + block->height) * price_of(mayor, BURGH_KIND_ROAD))
            continue;
        block_tiles built;
        find_tiles(mayor, block, UINT32_MAX, built);
        for (int y = 0; y < block->height; y++)
            built[y] = ~built[y];
        burgh_pave_block(mayor, town, block, street_sides(mayor, block), built);
    }
}

/* A city that cannot spare the money makes do with woods. */
static void lay_out_park(burgh_mayor *mayor, const town_block *block)
{
    if (spendable(mayor) > 2 * block->width * block->height * price_of(mayor, BURGH_KIND_PARK))
        burgh_order_greenery(mayor, BURGH_KIND_PARK,
                             (tile_area){block->left + 1, block->top + 1, block->left + block->width - 1,
                                         block->top + block->height - 1});
}

/* It has too few blocks to give each kind of zone its own. */
static bool is_hamlet(const mayor_town *town)
{
    return town->block_count <= HAMLET_BLOCKS;
}

static town_block *choose_block(const mayor_town *town, int kind)
{
    town_block *best = NULL;
    for (town_block *block = town->blocks; block < town->blocks + town->block_count; block++) {
        if (block->is_done || (block->is_park && kind != HOMES))
            continue;
        if (block->kind == kind)
            return block;
        if ((block->kind == UNZONED || is_hamlet(town)) &&
            (!best || block->drawback[kind] < best->drawback[kind]))
            best = block;
    }
    return best;
}

/* How many lots the money will run to, after the streets. */
static int affordable_lots(const burgh_mayor *mayor, const town_block *block, int kind, int most)
{
    int64_t streets = (block->width + block->height) * 3 / 2 * price_of(mayor, BURGH_KIND_ROAD);
    int64_t lots = (spendable(mayor) - streets) / (price_of(mayor, zone_kind(kind)) + LOT * LOT);
    return lots < most ? (int)lots : most;
}

static int zone_block(burgh_mayor *mayor, mayor_town *town, const town_block *block, block_tiles lots)
{
    burgh_pave_block(mayor, town, block, street_sides(mayor, block), lots);
    drop_roadless_lots(mayor, block, lots);
    int zones = count_zones(town);
    for (tile_area area; take_rectangle(block, lots, &area);)
        burgh_order_buildings(mayor, town, zone_kind(block->kind), area);
    town->has_streets = true;
    if (block->kind == FACTORIES)
        burgh_note_smoke(town, tile_of_block(block, block->width / 2, block->height / 2));
    return count_zones(town) - zones;
}

int burgh_list_lots(const burgh_mayor *mayor, const town_block *block, burgh_point *places)
{
    block_tiles lots = {0};
    int count = 0;
    choose_lots(mayor, block, INT32_MAX, lots);
    for (burgh_point at; take_lot(block, lots, &at);)
        places[count++] = tile_of_block(block, at.x, at.y);
    return count;
}

bool burgh_build_on_lot(burgh_mayor *mayor, mayor_town *town, const town_block *block, burgh_kind kind,
                        burgh_point at)
{
    block_tiles lot = {0};
    flip_lot(lot, at.x - block->left, at.y - block->top);
    tile_area area = square_at(at, LOT);
    for (unsigned side = BURGH_NORTH; side <= BURGH_WEST && !burgh_has_access(mayor, area); side <<= 1)
        burgh_pave_block(mayor, town, block, street_sides(mayor, block) & side, lot);
    return burgh_has_access(mayor, area) && burgh_order_buildings(mayor, town, kind, area);
}

int burgh_develop_block(burgh_mayor *mayor, mayor_town *town, int kind, int most)
{
    most = is_hamlet(town) ? HAMLET_LOTS : most;
    for (town_block *block; (block = choose_block(town, kind));) {
        int allowed = affordable_lots(mayor, block, kind, most);
        if (allowed < lesser(most, count_zones(town) < GROWN_TOWN ? LEAST_LOTS : 2 * LEAST_LOTS))
            return 0;
        block_tiles lots = {0};
        int count = choose_lots(mayor, block, allowed, lots), zoned = 0;
        if (count > 0 && !block->is_park) {
            block->kind = (int8_t)kind;
            zoned = zone_block(mayor, town, block, lots);
        }
        if (count > 0 && block->is_park)
            lay_out_park(mayor, block);
        block->is_done = count <= allowed || zoned == 0;
        if (block->is_done && (zoned > 0 || block->is_park))
            burgh_plant_trees(mayor, area_of(block), GREEN_BELT);
        if (zoned > 0)
            return zoned;
    }
    town->has_no_room[kind] = true;
    return 0;
}
