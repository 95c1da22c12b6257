/* Figures, buildings and events as JSON.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/export.h"
#include "burgh-kit/statistics.h"

/* Adds a member, or gives the whole object up. Either may be NULL already. */
static json_t *with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *with_number(json_t *object, const char *key, int64_t number)
{
    return with(object, key, json_integer(number));
}

json_t *burgh_text_json(const char *text)
{
    size_t size = 2 * strlen(text) + 1;
    char *clean = malloc(size);
    json_t *value = clean ? json_string(burgh_clean_text(text, clean, size)) : NULL;
    free(clean);
    return value;
}

json_t *burgh_statistics_json(burgh_city *city)
{
    uint64_t hash = burgh_hash(city);
    burgh_statistics statistics;
    burgh_get_statistics(city, &statistics, sizeof statistics);
    json_t *object = with(json_object(), "name", burgh_text_json(burgh_city_name(city)));
    object = with_number(object, "width", burgh_width(city));
    object = with_number(object, "height", burgh_height(city));
    const burgh_column *column;
    for (int32_t i = 0; (column = burgh_describe_column(i)); i++) {
        char text[BURGH_WORD_BYTES];
        object = column->is_number ? with_number(object, column->name, burgh_column_value(&statistics, i))
                                   : with(object, column->name,
                                          json_string(burgh_format_column(&statistics, hash, i, text)));
    }
    return object;
}

json_t *burgh_budget_json(const burgh_city *city)
{
    burgh_budget budget;
    burgh_get_budget(city, &budget, sizeof budget);
    json_t *object = with_number(json_object(), "last_income", budget.last_year.income);
    object = with_number(object, "forecast_income", budget.forecast.income);
    for (int32_t i = 0; i < BURGH_SERVICE_COUNT; i++) {
        json_t *service = with_number(json_object(), "funding", budget.funding[i]);
        service = with_number(service, "effect", budget.effect[i]);
        service = with_number(service, "last_requested", budget.last_year.requested[i]);
        service = with_number(service, "last_paid", budget.last_year.paid[i]);
        service = with_number(service, "forecast_requested", budget.forecast.requested[i]);
        service = with_number(service, "forecast_paid", budget.forecast.paid[i]);
        object = with(object, burgh_name_of(BURGH_NAMES_SERVICE, i), service);
    }
    return object;
}

json_t *burgh_evaluation_json(const burgh_city *city)
{
    burgh_evaluation evaluation;
    burgh_get_evaluation(city, &evaluation, sizeof evaluation);
    json_t *problems = json_object();
    for (int32_t i = 0; i < BURGH_PROBLEM_COUNT; i++)
        problems = with(problems, burgh_name_of(BURGH_NAMES_PROBLEM, i),
                        json_pack("{sIsI}", "severity", (json_int_t)evaluation.severity[i], "votes",
                                  (json_int_t)evaluation.votes[i]));
    json_t *object =
        json_pack("{ss}", "class", burgh_name_of(BURGH_NAMES_CLASS, (int32_t)evaluation.city_class));
    object = with_number(object, "population", evaluation.population);
    object = with_number(object, "population_change", evaluation.population_change);
    object = with_number(object, "assessed_value", evaluation.assessed_value);
    object = with_number(object, "score", evaluation.score);
    object = with_number(object, "score_change", evaluation.score_change);
    object = with_number(object, "approval", evaluation.approval);
    return with(object, "problems", problems);
}

json_t *burgh_site_json(const burgh_site *site)
{
    json_t *obstacles = json_array();
    for (int32_t i = 0; burgh_name_of(BURGH_NAMES_OBSTACLE, i); i++)
        if (site->obstacles >> i & 1)
            json_array_append_new(obstacles, json_string(burgh_name_of(BURGH_NAMES_OBSTACLE, i)));
    json_t *object = json_pack("{ss si si si sb sb sb}", "kind", burgh_name_of(BURGH_NAMES_KIND, site->kind),
                               "x", site->x, "y", site->y, "side", site->side, "is_building",
                               site->is_building, "powered", site->powered, "road_access", site->road_access);
    object = with_number(object, "level", site->level);
    object = with_number(object, "grade", site->grade);
    object = with_number(object, "people", site->people);
    object = with(object, "grid", site->grid < 0 ? json_null() : json_integer(site->grid));
    object = with(object, "obstacles", obstacles);
    object = with_number(object, "traffic", site->traffic);
    object = with_number(object, "pollution", site->pollution);
    object = with_number(object, "land_value", site->land_value);
    object = with_number(object, "crime", site->crime);
    object = with_number(object, "population_density", site->population_density);
    object = with_number(object, "growth", site->growth);
    object = with_number(object, "police_cover", site->police_cover);
    return with_number(object, "fire_cover", site->fire_cover);
}

json_t *burgh_event_json(const burgh_event *event)
{
    char date[BURGH_WORD_BYTES], text[BURGH_SENTENCE_BYTES];
    const char *subject = burgh_event_subject(event);
    json_t *object =
        json_pack("{ss sI ss}", "date", burgh_format_month(event->step, date), "step",
                  (json_int_t)event->step, "kind", burgh_name_of(BURGH_NAMES_EVENT, event->kind));
    if (event->at.x >= 0)
        object = with_number(with_number(object, "x", event->at.x), "y", event->at.y);
    object =
        subject ? with(object, "subject", json_string(subject)) : with_number(object, "value", event->value);
    return with(object, "text", json_string(burgh_describe_event(event, text)));
}
