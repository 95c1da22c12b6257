/* What can be asked of a city.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bridge.h"
#include "burgh-kit/statistics.h"
#include "game/game.h"

static void put_date(const char *key, uint64_t step)
{
    char date[BURGH_WORD_BYTES];
    put_text(key, burgh_format_month(step, date));
}

static burgh_statistics statistics_of(const web_city *self)
{
    burgh_statistics statistics;
    burgh_get_statistics(self->city, &statistics, sizeof statistics);
    return statistics;
}

EXPORT(statistics, const web_city *self)
{
    burgh_statistics now = statistics_of(self);
    put_date("date", (uint64_t)now.step);
    put_number("step", (double)now.step);
    put_number("year", (double)now.year);
    put_number("month", (double)now.month);
    put_flag("disasters", now.disasters);
    put_flag("unlimited_funds", now.unlimited_funds);
    put_flag("mayor", self->game->mayor_in_office);
    const burgh_column *column;
    for (int32_t i = 0; (column = burgh_describe_column(i)); i++)
        if (column->is_number)
            put_number(column->name, (double)burgh_column_value(&now, i));
}

EXPORT(hash, web_city *self)
{
    char text[BURGH_WORD_BYTES];
    burgh_settle_game(self->game);
    snprintf(text, sizeof text, "%016" PRIx64, burgh_hash(self->city));
    put_text("hash", text);
}

EXPORT(events, web_city *self)
{
    open_list("events");
    for (burgh_event event; burgh_poll_events(self->city, &event, 1);) {
        char text[BURGH_SENTENCE_BYTES];
        open_object(NULL);
        put_text("kind", burgh_name_of(BURGH_NAMES_EVENT, event.kind));
        put_date("date", event.step);
        put_text("text", burgh_describe_event(&event, text));
        put_place("at", event.at);
        close_last();
    }
    close_last();
}

EXPORT(query, const web_city *self, double x, double y)
{
    burgh_site site;
    bool fits = x >= 0 && y >= 0 && x < BURGH_MAX_SIDE && y < BURGH_MAX_SIDE;
    if (!succeeded(fits ? burgh_query(self->city, (int32_t)x, (int32_t)y, &site, sizeof site)
                        : BURGH_OFF_MAP))
        return;
    put_text("kind", burgh_name_of(BURGH_NAMES_KIND, site.kind));
    put_number("x", site.x);
    put_number("y", site.y);
    put_number("side", site.side);
    put_number("people", site.people);
    put_flag("powered", site.powered);
    open_list("obstacles");
    for (int32_t i = 0; burgh_name_of(BURGH_NAMES_OBSTACLE, i); i++)
        if (site.obstacles >> i & 1)
            put_text(NULL, burgh_name_of(BURGH_NAMES_OBSTACLE, i));
    close_last();
}

EXPORT(centre, const web_city *self)
{
    burgh_point centre = {burgh_width(self->city) / 2, burgh_height(self->city) / 2};
    uint32_t count = burgh_get_buildings(self->city, NULL, sizeof(burgh_site), 0);
    burgh_site *sites = count ? calloc(count, sizeof *sites) : NULL;
    if (sites) {
        burgh_get_buildings(self->city, sites, sizeof *sites, count);
        int64_t x = 0, y = 0;
        for (uint32_t i = 0; i < count; i++) {
            x += sites[i].x + sites[i].side / 2;
            y += sites[i].y + sites[i].side / 2;
        }
        centre = (burgh_point){(int32_t)(x / count), (int32_t)(y / count)};
    }
    free(sites);
    put_place("centre", centre);
}

EXPORT(price, const web_city *self, const char *name)
{
    burgh_error error;
    int32_t kind;
    if (!burgh_parse_name("kind", name, BURGH_NAMES_KIND, &kind, &error)) {
        put_failure(error.text);
        return;
    }
    put_number("price", (double)burgh_price(self->city, (burgh_kind)kind));
    put_number("side", burgh_kind_side((burgh_kind)kind));
}

static void put_goal(const web_city *self, const burgh_scenario_info *info, const burgh_progress *progress)
{
    static const char *const verdicts[] = {
        [BURGH_VERDICT_OPEN] = "open", [BURGH_VERDICT_WON] = "won", [BURGH_VERDICT_LOST] = "lost"};
    if (progress->verdict == BURGH_VERDICT_NO_GOAL) {
        put_text("goal", NULL);
        return;
    }
    burgh_statistics now = statistics_of(self);
    open_object("goal");
    put_text("verdict", verdicts[progress->verdict]);
    put_date("deadline", info->deadline);
    put_text("loss", progress->verdict == BURGH_VERDICT_LOST ? progress->loss.cause : NULL);
    open_list("conditions");
    for (uint32_t i = 0; i < info->condition_count; i++) {
        const burgh_condition *condition = &info->conditions[i];
        open_object(NULL);
        put_text("column", burgh_describe_column(condition->column)->name);
        put_flag("isMaximum", condition->is_maximum);
        put_number("bound", (double)condition->bound);
        put_number("value", (double)burgh_column_value(&now, condition->column));
        close_last();
    }
    close_last();
    close_last();
}

EXPORT(progress, const web_city *self)
{
    const burgh_scenario_info *info = burgh_describe_scenario(burgh_game_scenario(self->game));
    const burgh_progress *progress = burgh_game_progress(self->game);
    put_text("description", info->description);
    put_number("checkpoints", info->checkpoints);
    put_number("verified", progress->verified);
    put_number("refused", (double)progress->refused);
    put_flag("altered", progress->altered);
    put_text("divergence", progress->diverged ? progress->divergence.text : NULL);
    put_goal(self, info, progress);
}
