/* Builds the city that a scenario starts with, and saves one for another to start with.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/scenario.h"

/* A city with no name of its own takes its file's. */
static void name_city(burgh_city *city, const burgh_scenario *scenario)
{
    char name[BURGH_NAME_BYTES];
    if (*scenario->name) {
        burgh_set_city_name(city, scenario->name);
    } else if (!*burgh_city_name(city) && strcmp(scenario->path, "-") != 0) {
        burgh_clean_text(burgh_base_name(scenario->path), name, sizeof name);
        name[burgh_stem_length(name)] = '\0';
        burgh_set_city_name(city, name);
    }
}

burgh_city *burgh_build_start(const burgh_scenario *scenario, const burgh_rule_set *rules, burgh_error *error)
{
    const scenario_origin *origin = &scenario->origin;
    burgh_config config = origin->terrain;
    config.preset = rules->has_preset ? rules->preset : -1;
    config.rules = rules->settings;
    config.rule_count = rules->count;
    burgh_city *city = NULL;
    burgh_status status = origin->kind == ORIGIN_TERRAIN ? burgh_create(&config, &city)
                          : origin->bytes ? burgh_load(origin->bytes, origin->size, &config, &city)
                                          : BURGH_BAD_ARGUMENT; /* a preview */
    if (status == BURGH_OK && scenario->has_date)
        status = burgh_set_now(city, scenario->date);
    if (status == BURGH_OK && scenario->has_funds)
        status =
            burgh_apply(city, &(burgh_command){.kind = BURGH_COMMAND_FUNDS, .amount = scenario->funds}, NULL);
    if (status != BURGH_OK) {
        burgh_destroy(city);
        fail_with_status(error, origin->path ? origin->path : scenario->path, status);
        return NULL;
    }
    if (scenario->has_seed)
        burgh_set_seed(city, scenario->seed);
    name_city(city, scenario);
    return city;
}

void *burgh_save_to_memory(burgh_city *city, size_t *size)
{
    burgh_save(city, NULL, 0, size);
    void *bytes = malloc(*size);
    if (bytes)
        burgh_save(city, bytes, *size, size);
    return bytes;
}
