/* What there is to choose from: scenarios, terrains, levels and overlays.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "bridge.h"
#include "game/scenario.h"

static void put_names(const char *key, burgh_names names)
{
    open_list(key);
    for (int32_t i = 0; burgh_name_of(names, i); i++)
        put_text(NULL, burgh_name_of(names, i));
    close_last();
}

static void put_overlay(burgh_layer layer)
{
    burgh_legend legend;
    if (burgh_get_legend(layer, &legend) != BURGH_OK)
        return;
    open_object(NULL);
    put_text("name", burgh_name_of(BURGH_NAMES_LAYER, layer));
    put_text("title", legend.title);
    put_text("low", legend.low);
    put_text("high", legend.high);
    put_bytes("ramp", legend.colours, (size_t)legend.steps * sizeof *legend.colours);
    close_last();
}

static void put_scenario(int32_t index)
{
    burgh_error error;
    burgh_scenario *scenario = burgh_preview_built_in(index, &error);
    if (!scenario) {
        put_failure(error.text);
        return;
    }
    const burgh_scenario_info *info = burgh_describe_scenario(scenario);
    open_object(NULL);
    put_text("name", burgh_built_in_name(index));
    put_text("title", info->name);
    put_text("description", info->description);
    put_flag("hasGoal", info->condition_count > 0);
    put_text("needs", scenario->origin.kind == ORIGIN_MICROPOLIS ? scenario->origin.name : NULL);
    close_last();
    burgh_release_scenario(scenario);
}

EXPORT(catalogue, void)
{
    put_text("version", burgh_version());
    put_number("maxFileBytes", BURGH_MAX_CITY_BYTES);
    put_names("terrains", BURGH_NAMES_TERRAIN);
    put_names("levels", BURGH_NAMES_LEVEL);
    put_names("disasters", BURGH_NAMES_DISASTER);
    open_list("overlays");
    for (int32_t layer = 0; layer < BURGH_LAYER_COUNT; layer++)
        put_overlay((burgh_layer)layer);
    close_last();
    open_list("scenarios");
    for (int32_t i = 0; burgh_built_in_name(i); i++)
        put_scenario(i);
    close_last();
}
