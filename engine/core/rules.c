/* The table of rules, the presets, and the checks on a rule's value.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules.h"

#include <string.h>

#include "core/city.h"

static const burgh_rule_info rule_table[RULE_COUNT] = {
#define RULE(identifier, name, standard, classic, minimum, maximum, help)                                    \
    {name, help, standard, classic, minimum, maximum},
#include "core/rules.def"
#undef RULE
};

const burgh_rule_info *burgh_describe_rule(int32_t rule)
{
    return rule >= 0 && rule < RULE_COUNT ? &rule_table[rule] : NULL;
}

int32_t burgh_get_rule(const burgh_city *city, int32_t rule)
{
    return burgh_describe_rule(rule) ? city->rules[rule] : 0;
}

burgh_status burgh_check_rule(int32_t rule, int64_t value)
{
    const burgh_rule_info *info = burgh_describe_rule(rule);
    if (!info)
        return BURGH_BAD_ARGUMENT;
    return value >= info->minimum && value <= info->maximum ? BURGH_OK : BURGH_OUT_OF_RANGE;
}

void burgh_preset_rules(int32_t rules[RULE_COUNT], burgh_preset preset)
{
    for (int rule = 0; rule < RULE_COUNT; rule++)
        rules[rule] = preset == BURGH_PRESET_CLASSIC ? rule_table[rule].classic : rule_table[rule].standard;
}

burgh_status burgh_configure_rules(int32_t rules[RULE_COUNT], const burgh_config *config)
{
    if (!config)
        return BURGH_OK;
    if (config->rule_count && !config->rules)
        return BURGH_BAD_ARGUMENT;

    int32_t configured[RULE_COUNT];
    if (config->preset == -1)
        memcpy(configured, rules, sizeof configured);
    else if (burgh_name_of(BURGH_NAMES_PRESET, config->preset))
        burgh_preset_rules(configured, (burgh_preset)config->preset);
    else
        return BURGH_BAD_ARGUMENT;

    for (uint32_t i = 0; i < config->rule_count; i++) {
        burgh_rule_setting setting = config->rules[i];
        burgh_status status = burgh_check_rule(setting.rule, setting.value);
        if (status != BURGH_OK)
            return status;
        configured[setting.rule] = setting.value;
    }
    memcpy(rules, configured, sizeof configured);
    return BURGH_OK;
}
