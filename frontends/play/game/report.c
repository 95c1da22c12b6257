/* Writes the simulation's reports, and passes them on with no news lost.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/report.h"

#include <string.h>

#include "common.h"

static int64_t rule_named(const burgh_city *city, const char *name)
{
    return burgh_get_rule(city, burgh_find_name(BURGH_NAMES_RULE, name, strlen(name)));
}

static void list_prices(int64_t prices[BURGH_KIND_COUNT], const burgh_city *city)
{
    for (int kind = 0; kind < BURGH_KIND_COUNT; kind++)
        prices[kind] = burgh_price(city, kind);
    prices[BURGH_KIND_LAND] = prices[BURGH_KIND_WATER] = rule_named(city, "terrain-price");
    prices[BURGH_KIND_FOREST] = rule_named(city, "forest-price");
    prices[BURGH_KIND_RUBBLE] = rule_named(city, "bulldoze-price");
}

void describe_game(simulation_report *report, burgh_game *game, const simulation_wishes *wishes)
{
    burgh_city *city = burgh_game_city(game);
    report->step = burgh_now(city);
    report->progress = *burgh_game_progress(game);
    list_prices(report->prices, city);
    gather_events(report, city);
    report->has_site = wishes->has_place && burgh_query(city, wishes->place.x, wishes->place.y, &report->site,
                                                        sizeof report->site) == BURGH_OK;
    report->has_preview = wishes->has_plan;
    command_outcome *preview = &report->preview;
    preview->command = wishes->plan;
    if (wishes->has_plan)
        preview->status =
            burgh_preview(city, &preview->command, &preview->result, report->edits, MOST_PREVIEW_EDITS);
}

uint32_t count_preview_edits(const simulation_report *report)
{
    uint32_t count =
        report->has_preview && report->preview.status == BURGH_OK ? report->preview.result.tiles : 0;
    return count < MOST_PREVIEW_EDITS ? count : MOST_PREVIEW_EDITS;
}

bool is_same_news(const burgh_event *event, const burgh_event *other)
{
    return event->kind == other->kind && (event->kind != BURGH_EVENT_ADVICE || event->value == other->value);
}

static void add_event(simulation_report *report, const burgh_event *event)
{
    int place = 0;
    while (place < report->event_count && !is_same_news(&report->events[place], event))
        place++;
    if (place == MOST_NEWS)
        return;
    report->events[place] = *event;
    report->event_count += place == report->event_count;
}

void gather_events(simulation_report *report, burgh_city *city)
{
    for (burgh_event event; burgh_poll_events(city, &event, 1);)
        add_event(report, &event);
}

void forget_news(simulation_report *report)
{
    report->has_outcome = report->has_trouble = false;
    report->event_count = 0;
}

void hand_on_report(simulation_report *to, simulation_report *from)
{
    memcpy(to, from, offsetof(simulation_report, edits) + count_preview_edits(from) * sizeof(burgh_edit));
    if (from->has_outcome) {
        to->has_outcome = true;
        to->outcome = from->outcome;
    }
    if (from->has_trouble) {
        to->has_trouble = true;
        to->trouble = from->trouble;
    }
    for (int i = 0; i < from->event_count; i++)
        add_event(to, &from->events[i]);
    forget_news(from);
}
