/* Action masks. To preview every action would take a hundred times as long as a step, so previews are
 * remembered: on land, what a tool does to one tile depends only on its cell, and on the rules and
 * options, which are the same throughout a batch. A building is judged by the tiles under it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "training/batch.h"

/* ---- Quotes ---- */

static bool would_pass(burgh_status status)
{
    return status == BURGH_OK || status == BURGH_NO_FUNDS;
}

static uint8_t bit_for_cost(batch_tool *tool, int32_t cost)
{
    int bit = 0;
    while (bit < tool->cost_count && tool->costs[bit] != cost)
        bit++;
    if (bit == tool->cost_count && bit < MAX_COSTS)
        tool->costs[tool->cost_count++] = cost;
    return (uint8_t)(1U << bit);
}

static void quote_costs(burgh_batch *batch, const burgh_city *city, burgh_point at, tile_quote *quote)
{
    for (batch_tool *tool = batch->tools; tool < batch->tools + batch->tool_count; tool++) {
        if (tool->side > 1)
            continue;
        burgh_command command = tool->command;
        burgh_result result;
        command.points[0] = at;
        bool works = would_pass(burgh_preview(city, &command, &result, NULL, 0)) && result.tiles;
        quote->costs[tool->slot] = works ? bit_for_cost(tool, (int32_t)result.cost) : 0;
    }
}

/* Unlike a cable. */
static bool leaves_land(const burgh_city *city, burgh_point at)
{
    enum { WITH_NEIGHBOURS = 5 };
    burgh_command bulldoze = {.kind = BURGH_COMMAND_BULLDOZE, .point_count = 1, .points = {at}};
    burgh_edit edits[WITH_NEIGHBOURS];
    burgh_result result;
    burgh_preview(city, &bulldoze, &result, edits, WITH_NEIGHBOURS);
    for (uint32_t i = 0; i < result.tiles && i < WITH_NEIGHBOURS; i++)
        if (edits[i].x == at.x && edits[i].y == at.y)
            return burgh_tile_kind(edits[i].after) == BURGH_KIND_LAND;
    return false;
}

/* A building clears whatever a park would, and plain wire. */
static uint8_t quote_clearing(const burgh_batch *batch, const batch_member *member, uint16_t cell,
                              burgh_point at)
{
    burgh_command park = {
        .kind = BURGH_COMMAND_BUILD, .subject = BURGH_KIND_PARK, .point_count = 1, .points = {at}};
    burgh_kind kind = burgh_tile_kind(cell);
    if (cell & BURGH_CENTRE)
        return BLOCKED;
    if (kind == BURGH_KIND_LAND)
        return 0;
    if (!burgh_snapshot_view(batch->snapshot)->statistics->auto_bulldoze)
        return BLOCKED;
    bool clears = kind == BURGH_KIND_WIRE ? leaves_land(member->city, at)
                                          : would_pass(burgh_preview(member->city, &park, NULL, NULL, 0));
    return clears ? 1 : BLOCKED;
}

static void update_tile(burgh_batch *batch, batch_member *member, int x, int y)
{
    size_t at = (size_t)y * batch->width + x;
    uint16_t cell = member->cells[at];
    tile_quote *quote = &batch->quotes[cell & ~BURGH_POWERED];
    if (!quote->is_known || member->kinds[at] == BURGH_KIND_WATER)
        quote_costs(batch, member->city, (burgh_point){x, y}, quote);
    if (!quote->is_known)
        quote->clearing = quote_clearing(batch, member, cell, (burgh_point){x, y});
    quote->is_known = true;
    member->clearing[at] = quote->clearing;
    for (int slot = 0; slot < batch->slot_count; slot++)
        member->costs[slot * batch->tiles + at] = quote->costs[slot];
}

void burgh_quote_tile(burgh_batch *batch, batch_member *member, int x, int y)
{
    static const burgh_point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const uint16_t *cells = burgh_snapshot_view(batch->snapshot)->cells;
    update_tile(batch, member, x, y);
    for (int side = 0; side < 4; side++) {
        int next_x = x + sides[side].x, next_y = y + sides[side].y;
        if ((unsigned)next_x >= (unsigned)batch->width || (unsigned)next_y >= (unsigned)batch->height)
            continue;
        /* One that has changed too has its own turn to come. */
        size_t at = (size_t)next_y * batch->width + next_x;
        if (member->cells[at] == cells[at] && member->kinds[at] == BURGH_KIND_WATER)
            update_tile(batch, member, next_x, next_y);
    }
}

/* ---- Masks ---- */

/* These loops run over whole planes, so that they vectorise: the planes that they read are padded. */

static inline void sum_across(uint8_t *restrict sums, const uint8_t *restrict clearing, size_t tiles,
                              int side)
{
    for (size_t at = 0; at < tiles; at++) {
        uint8_t sum = 0;
        for (int i = 0; i < side; i++)
            sum += clearing[at + i];
        sums[at] = sum < BLOCKED ? sum : BLOCKED;
    }
}

static inline void sum_down(uint8_t *restrict sums, const uint8_t *restrict across, size_t tiles,
                            size_t width, int side)
{
    for (size_t at = 0; at < tiles; at++) {
        uint8_t sum = 0;
        for (int i = 0; i < side; i++)
            sum += across[at + i * width];
        sums[at] = sum;
    }
}

static void mark_sites(uint8_t *restrict mask, const uint8_t *restrict sums, size_t tiles, uint8_t too_many)
{
    for (size_t at = 0; at < tiles; at++)
        mask[at] = sums[at] < too_many;
}

static void mark_tiles(uint8_t *restrict mask, const uint8_t *restrict costs, size_t tiles,
                       const batch_tool *tool, int64_t funds)
{
    uint8_t affordable = 0;
    for (int bit = 0; bit < tool->cost_count; bit++)
        affordable |= (tool->costs[bit] <= funds) << bit;
    for (size_t at = 0; at < tiles; at++)
        mask[at] = (costs[at] & affordable) != 0;
}

/* The fewest tiles that the money left after a building's price would not clear. */
static uint8_t too_many_to_clear(int64_t spare, int64_t price)
{
    return spare < 0 ? 0 : spare >= price * (BLOCKED - 1) ? BLOCKED : (uint8_t)(spare / price + 1);
}

/* Inlined for each side, whose loops then unroll. */
__attribute__((always_inline)) static inline void
mask_buildings(const burgh_batch *batch, const batch_member *member, uint8_t *planes, int side)
{
    size_t tiles = batch->tiles, width = (size_t)batch->width;
    int64_t clearing_price = burgh_get_rule(member->city, batch->bulldoze_rule);
    bool is_summed = false;
    for (int i = 0; i < batch->tool_count; i++) {
        if (batch->tools[i].side != side)
            continue;
        int64_t spare =
            member->funds - burgh_price(member->city, (burgh_kind)batch->tools[i].command.subject);
        if (spare >= 0 && !is_summed) {
            sum_across(batch->across, member->clearing, tiles, side);
            for (size_t end = width; end <= tiles; end += width) /* off the east edge */
                memset(batch->across + end - (side - 1), BLOCKED, (size_t)side - 1);
            sum_down(batch->sites, batch->across, tiles, width, side);
            is_summed = true;
        }
        mark_sites(planes + i * tiles, batch->sites, tiles, too_many_to_clear(spare, clearing_price));
    }
}

void burgh_write_mask(const burgh_batch *batch, const batch_member *member, uint8_t *mask)
{
    *mask++ = 1;
    for (int i = 0; i < batch->tool_count; i++)
        if (batch->tools[i].side == 1)
            mark_tiles(mask + i * batch->tiles, member->costs + batch->tools[i].slot * batch->tiles,
                       batch->tiles, &batch->tools[i], member->funds);
    mask_buildings(batch, member, mask, 3);
    mask_buildings(batch, member, mask, 4);
    mask_buildings(batch, member, mask, MAX_BUILDING_SIDE);
}
