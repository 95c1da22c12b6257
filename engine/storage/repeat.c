/* Tiles a city into a larger one.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "map/buildings.h"
#include "map/write.h"
#include "systems/economy/parts.h"

static void repeat_series(int32_t *to, const int32_t *from, int series, int copies)
{
    for (int slot = 0; slot < BURGH_HISTORY_LENGTH; slot++)
        if (series <= BURGH_SERIES_INDUSTRIAL)
            to[slot] = (int32_t)clamp64((int64_t)from[slot] * copies, 0, INT32_MAX);
        else if (series == BURGH_SERIES_MONEY)
            to[slot] = (int32_t)clamp64(BALANCED_BOOKS + ((int64_t)from[slot] - BALANCED_BOOKS) * copies, 0,
                                        UINT8_MAX);
        else
            to[slot] = from[slot];
}

/* Totals are multiplied; rates, averages and options stay as they are. */
static void repeat_figures(burgh_city *to, const burgh_city *from, int copies)
{
    to->step = from->step;
    to->seed = from->seed;
    to->age = from->age;
    to->level = from->level;
    to->disasters = from->disasters;
    to->auto_bulldoze = from->auto_bulldoze;
    to->unlimited_funds = from->unlimited_funds;
    to->funds = from->funds > BURGH_MAX_FUNDS / copies ? BURGH_MAX_FUNDS : from->funds * copies;
    to->tax = from->tax;
    to->smoothed_crime = from->smoothed_crime;
    to->smoothed_pollution = from->smoothed_pollution;
    to->evaluation.score = from->evaluation.score;
    memcpy(to->funding, from->funding, sizeof to->funding);
    memcpy(to->effect, from->effect, sizeof to->effect);
    memcpy(to->demand, from->demand, sizeof to->demand);
    memcpy(to->demand_capped, from->demand_capped, sizeof to->demand_capped);
    memcpy(to->name, from->name, sizeof to->name);
    for (int series = 0; series < BURGH_SERIES_COUNT; series++) {
        repeat_series(to->history.monthly[series], from->history.monthly[series], series, copies);
        repeat_series(to->history.yearly[series], from->history.yearly[series], series, copies);
    }
}

/* Whether a tile is part of a building that would reach into the next copy, which it would write over
 * as it grew or was mended. `corner` is where this copy begins. */
static bool crosses_a_seam(const burgh_city *to, const burgh_city *from, burgh_point corner, int x, int y)
{
    bool near_edge =
        lesser(lesser(x, from->width - 1 - x), lesser(y, from->height - 1 - y)) < WIDEST_BUILDING;
    burgh_point centre;
    if (!near_edge || !burgh_find_centre(from, x, y, &centre))
        return false;
    int side = burgh_kind_side(burgh_building_kind(tile_at(from, centre.x, centre.y)));
    int left = centre.x - 1, top = centre.y - 1;
    return side > 1 && ((left < 0 && corner.x > 0) || (top < 0 && corner.y > 0) ||
                        (left + side > from->width && corner.x + from->width < to->width) ||
                        (top + side > from->height && corner.y + from->height < to->height));
}

static void repeat_row(burgh_city *to, const burgh_city *from, burgh_point corner, int y)
{
    for (int x = 0; x < from->width; x++) {
        uint16_t cell = burgh_cell_at(from, x, y);
        if (cell == TILE_GROUND)
            continue;
        if (crosses_a_seam(to, from, corner, x, y))
            cell = TILE_RUBBLE | BURGH_BULLDOZABLE;
        burgh_place_tile(to, corner.x + x, corner.y + y, cell);
    }
}

burgh_status burgh_repeat(const burgh_city *city, int32_t columns, int32_t rows, burgh_city **repeated)
{
    if (columns < 1 || rows < 1 || columns > BURGH_MAX_SIDE / city->width ||
        rows > BURGH_MAX_SIDE / city->height)
        return BURGH_BAD_MAP_SIZE;
    burgh_rule_setting rules[RULE_COUNT];
    for (int rule = 0; rule < RULE_COUNT; rule++)
        rules[rule] = (burgh_rule_setting){rule, city->rules[rule]};
    burgh_config config = {.size = sizeof config,
                           .preset = -1,
                           .rule_count = RULE_COUNT,
                           .rules = rules,
                           .allocator = city->allocator};
    burgh_city *larger = NULL;
    burgh_status status = burgh_allocate_city(city->width * columns, city->height * rows,
                                              BURGH_PRESET_STANDARD, &config, &larger);
    if (status != BURGH_OK)
        return status;

    repeat_figures(larger, city, columns * rows);
    for (int top = 0; top < larger->height; top += city->height)
        for (int y = 0; y < city->height; y++)
            for (int left = 0; left < larger->width; left += city->width)
                repeat_row(larger, city, (burgh_point){left, top}, y);
    burgh_settle(larger);
    *repeated = larger;
    return BURGH_OK;
}
