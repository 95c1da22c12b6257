/* What the tests of snapshots share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "view/views.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/city.h"

burgh_snapshot *snapshot_of(const burgh_city *city)
{
    burgh_snapshot *snapshot = NULL;
    ck_assert_int_eq(burgh_take_snapshot(city, &snapshot), BURGH_OK);
    return snapshot;
}

static bool shows_tile(const burgh_view *view, const burgh_city *city, int x, int y)
{
    int cell = y / 2 * ((view->width + 1) / 2) + x / 2, block = y / 8 * ((view->width + 7) / 8) + x / 8;
    int their_cell = cell_index(city, x, y), their_block = block_index(city, x, y);
    return view->cells[y * view->width + x] == burgh_cell_at(city, x, y) &&
           view->traffic[cell] == city->traffic[their_cell] &&
           view->pollution[cell] == city->pollution[their_cell] &&
           view->land_value[cell] == city->land_value[their_cell] &&
           view->crime[cell] == city->crime[their_cell] &&
           view->population_density[cell] == city->density[their_cell] &&
           view->growth[block] == city->growth[their_block] &&
           view->police_cover[block] == city->police_cover[their_block] &&
           view->fire_cover[block] == city->fire_cover[their_block];
}

static void assert_shows_figures(const burgh_view *view, const burgh_city *city)
{
    burgh_statistics statistics = statistics_of(city);
    burgh_budget budget;
    burgh_get_budget(city, &budget, sizeof budget);
    ck_assert_mem_eq(view->statistics, &statistics, sizeof statistics);
    ck_assert_mem_eq(view->budget, &budget, sizeof budget);
    ck_assert_mem_eq(view->evaluation, &city->evaluation, sizeof city->evaluation);
    ck_assert_mem_eq(view->history, &city->history, sizeof city->history);
    ck_assert_str_eq(view->name, burgh_city_name(city));

    burgh_agent *agents = calloc(view->agent_count + 1, sizeof *agents);
    ck_assert_uint_eq(burgh_get_agents(city, agents, view->agent_count), view->agent_count);
    ck_assert_mem_eq(view->agents, agents, view->agent_count * sizeof *agents);
    free(agents);
}

void assert_shows(const burgh_snapshot *snapshot, const burgh_city *city)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++)
            if (!shows_tile(view, city, x, y))
                ck_abort_msg("tile %d,%d is stale in phase %d", x, y, (int)(city->step % 16));
    assert_shows_figures(view, city);
}

void meddle(burgh_city *city, uint64_t *dice)
{
    static const char *const commands[] = {
        "build road",       "build wire",           "build rail",          "build residential",
        "build industrial", "build coal",           "build airport",       "bulldoze",
        "terrain water",    "build police-station", "disaster bomb",       "disaster flood",
        "disaster fire",    "disaster monster",     "disaster earthquake", "disaster meltdown"};
    char text[BURGH_COMMAND_TEXT_BYTES];
    int x = random_below(dice, city->width), y = random_below(dice, city->height);
    int amount = 1 + random_below(dice, 40);
    switch (random_below(dice, 9)) {
    case 0:
    case 1:
        burgh_step(city, (uint64_t)amount);
        break;
    case 2:
        burgh_simulate(city);
        break;
    case 3:
    case 4:
        burgh_step_slice(city, UINT64_MAX, 1 + (uint32_t)amount % 3);
        break;
    case 5:
        burgh_do(city, amount % 2 ? "undo" : amount % 4 ? "funding police 30" : "tax 3", NULL);
        break;
    case 6:
        snprintf(text, sizeof text, "bulldoze %d,%d %d,%d skip-blocked", x, y, x + amount / 8, y + 2);
        burgh_do(city, text, NULL);
        break;
    default:
        snprintf(text, sizeof text, "%s %d,%d", commands[random_below(dice, COUNT_OF(commands))], x, y);
        burgh_do(city, text, NULL);
    }
}
