/* A town's street plan: avenues at uneven intervals, and a pattern of its own in each neighbourhood.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

/* The streets follow from the town's bounds and the map's coast alone, so a new mayor carries on with the
 * plan of the last. A span counts a block and one of its streets. */

enum {
    TIGHT_SPAN = 2 * LOT + 1,
    LONG_SPAN = 18,   /* the longest block, with its street */
    SMOKE_REACH = 30, /* tiles from the works, which industry will grow to fill */
    SMOKY_REACH = 16, /* tiles from a chimney */
    DOWNTOWN = 12,    /* tiles from the centre, kept for shops */
    BLOCKS_A_PARK = 12,
    STRAY_SHARE = 20, /* one building in so many may stand on a planned street */
};

typedef struct {
    burgh_mayor *mayor;
    mayor_town *town;
    uint32_t whims;
} planner;

/* 0 to count - 1. */
static int whim(planner *plan, int count)
{
    plan->whims = plan->whims * 1664525U + 1013904223U;
    uint32_t bits = (plan->whims ^ plan->whims >> 15) * 0x2C1B3C6DU;
    return (int)((bits >> 16) * (uint32_t)count >> 16);
}

static void mark_line(const planner *plan, tile_area line, unsigned mark)
{
    const burgh_mayor *mayor = plan->mayor;
    for (int y = greater(line.top, 0); y < lesser(line.bottom, mayor->height); y++)
        for (int x = greater(line.left, 0); x < lesser(line.right, mayor->width); x++)
            *marks_at(mayor, (burgh_point){x, y}) |= mark;
}

static burgh_point middle_of(const town_block *block)
{
    return (burgh_point){block->left + block->width / 2, block->top + block->height / 2};
}

void burgh_note_smoke(mayor_town *town, burgh_point source)
{
    for (town_block *block = town->blocks; block < town->blocks + town->block_count; block++)
        if (distance(middle_of(block), source) < SMOKY_REACH && !block->is_smoky) {
            block->is_smoky = true;
            block->drawback[HOMES] += 30;
            block->drawback[SHOPS] += 8;
            block->drawback[FACTORIES] -= 10;
        }
}

void burgh_note_buildings(mayor_town *town)
{
    for (town_block *block = town->blocks; block < town->blocks + town->block_count; block++) {
        for (const ledger_entry *entry = town->ledger; entry < town->ledger + town->ledger_count; entry++)
            if (is_zone((burgh_kind)entry->kind) && contains(area_of(block), place_of(entry))) {
                block->kind = (int8_t)(entry->kind - BURGH_KIND_RESIDENTIAL);
                block->is_park = false;
                break;
            }
        if (block->kind == FACTORIES)
            burgh_note_smoke(town, middle_of(block));
    }
    for (const ledger_entry *entry = town->ledger; entry < town->ledger + town->ledger_count; entry++)
        if (is_dirty((burgh_kind)entry->kind))
            burgh_note_smoke(town, (burgh_point){entry->x + 2, entry->y + 2});
}

bool burgh_follows_plan(const burgh_mayor *mayor, const mayor_town *town)
{
    int astray = 0;
    for (const ledger_entry *entry = town->ledger; entry < town->ledger + town->ledger_count; entry++)
        astray += (*marks_at(mayor, (burgh_point){entry->x + 1, entry->y + 1}) & PLANNED) != 0;
    return astray * STRAY_SHARE <= town->ledger_count;
}

static void weigh_block(planner *plan, town_block *block)
{
    const mayor_town *town = plan->town;
    burgh_point at = middle_of(block);
    int from_centre = distance(at, town->centre), from_works = distance(at, town->works);
    int from_high_street = lesser(abs(at.x - town->centre.x), abs(at.y - town->centre.y));
    int smoke = greater(0, SMOKE_REACH - from_works);
    block->drawback[HOMES] =
        (int16_t)(from_centre + 3 * smoke + 2 * greater(0, DOWNTOWN - from_centre) + whim(plan, 8));
    block->drawback[SHOPS] = (int16_t)(from_centre + smoke + from_high_street / 2 + whim(plan, 12));
    block->drawback[FACTORIES] = (int16_t)(2 * from_works - from_centre + whim(plan, 4));
    bool takes_park = whim(plan, BLOCKS_A_PARK) == 0;
    block->is_park = takes_park && smoke == 0 && from_centre > DOWNTOWN && block->width * block->height < 90;
}

/* The edges of `streets` are the lines of the four that bound the block. */
static void add_block(planner *plan, tile_area streets)
{
    mayor_town *town = plan->town;
    int width = streets.right - streets.left - 1, height = streets.bottom - streets.top - 1;
    if (town->block_count == town->block_capacity)
        return;
    town_block *block = &town->blocks[town->block_count++];
    *block = (town_block){.left = (int16_t)(streets.left + 1),
                          .top = (int16_t)(streets.top + 1),
                          .width = (int16_t)width,
                          .height = (int16_t)height,
                          .kind = UNZONED};
    weigh_block(plan, block);
    mark_line(plan, (tile_area){streets.left, streets.top, streets.right + 1, streets.top + 1},
              PLANNED_STREET);
    mark_line(plan, (tile_area){streets.left, streets.top, streets.left + 1, streets.bottom + 1},
              PLANNED_STREET);
}

/* Cuts the next piece off a length, such that both the piece and the rest can be built on. */
static int next_span(planner *plan, int length, const uint8_t *choices, int choice_count, int longest)
{
    if (length <= longest)
        return length;
    int span = choices[whim(plan, choice_count)];
    return length - span >= TIGHT_SPAN ? span : length - TIGHT_SPAN;
}

static tile_area turned(tile_area area, bool is_turned)
{
    return is_turned ? (tile_area){area.top, area.left, area.bottom, area.right} : area;
}

/* Parallel streets, one way or the other, with cross streets that seldom line up. A span of 7 is two rows of
 * lots back to back; 8 or 9 leaves a strip of green between them; and more makes a ring of lots round a
 * square. */
static void plan_neighbourhood(planner *plan, tile_area avenues)
{
    static const uint8_t depths[][4] = {{8, 8, 8, 8}, {8, 9, 8, 9}, {7, 8, 10, 10}, {9, 9, 10, 11}};
    static const uint8_t lengths[] = {10, 13, 13, 16};
    const uint8_t *style = depths[whim(plan, 4)];
    bool is_turned = whim(plan, 2);
    tile_area area = turned(avenues, is_turned);
    for (int top = area.top, bottom; top < area.bottom; top = bottom) {
        bottom = top + next_span(plan, area.bottom - top, style, 4, 2 * TIGHT_SPAN - 1);
        int longest = bottom - top > 11 ? 2 * TIGHT_SPAN - 1 : LONG_SPAN;
        for (int left = area.left, right; left < area.right; left = right) {
            right = left + next_span(plan, area.right - left, lengths, 4, longest);
            add_block(plan, turned((tile_area){left, top, right, bottom}, is_turned));
        }
    }
}

/* The first and last avenues are shared with the next towns, or lie just off the map. */
static void plan_avenues(planner *plan, int axis, int first, int last)
{
    static const uint8_t spans[] = {14, 17, 20, 21, 21, 24, 28};
    int *avenues = plan->town->avenues[axis], count = 0;
    avenues[count++] = first;
    while (avenues[count - 1] < last) {
        avenues[count] = avenues[count - 1] + next_span(plan, last - avenues[count - 1], spans, 7, 31);
        count++;
    }
    plan->town->avenue_count[axis] = count;
}

/* One avenue each way becomes a railway, in a town large enough to spare them. */
static void plan_railway(planner *plan, int axis)
{
    const mayor_town *town = plan->town;
    int count = town->avenue_count[axis];
    if (count < 5)
        return;
    int at = town->avenues[axis][whim(plan, 2) ? 1 : count - 2];
    tile_area line = turned(town->area, axis);
    mark_line(plan, turned((tile_area){at, line.top, at + 1, line.bottom}, axis), PLANNED_RAIL);
}

void burgh_plan_town(burgh_mayor *mayor, mayor_town *town)
{
    tile_area area = town->area;
    planner plan = {mayor, town, mayor->salt + (uint32_t)(area.top * BURGH_MAX_SIDE + area.left)};
    plan_avenues(&plan, 0, area.left > 0 ? area.left : -1, area.right);
    plan_avenues(&plan, 1, area.top > 0 ? area.top : -1, area.bottom);
    plan_railway(&plan, 0);
    plan_railway(&plan, 1);
    const int *xs = town->avenues[0], *ys = town->avenues[1];
    for (int row = 1; row < town->avenue_count[1]; row++)
        for (int column = 1; column < town->avenue_count[0]; column++)
            plan_neighbourhood(&plan, (tile_area){xs[column - 1], ys[row - 1], xs[column], ys[row]});
}
