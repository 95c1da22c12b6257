/* Rule sets and rule files.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/rules.h"

#include <string.h>

#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/ini_text.h"

static bool parse_setting(const char *name, const char *text, burgh_rule_setting *setting, burgh_error *error)
{
    if (!burgh_parse_name("rule", name, BURGH_NAMES_RULE, &setting->rule, error))
        return false;
    const burgh_rule_info *rule = burgh_describe_rule(setting->rule);
    int64_t value = 0;
    bool on = false;
    bool read = rule->minimum == 0 && rule->maximum == 1
                    ? burgh_parse_switch(rule->name, text, &on, error)
                    : burgh_parse_number(rule->name, text, rule->minimum, rule->maximum, &value, error);
    setting->value = on ? 1 : (int32_t)value;
    return read;
}

/* Returns whether the rule is new to the set. */
static bool put_setting(burgh_rule_set *rules, burgh_rule_setting setting)
{
    uint32_t place = 0;
    while (place < rules->count && rules->settings[place].rule != setting.rule)
        place++;
    bool is_new = place == rules->count;
    rules->settings[place] = setting;
    rules->count += is_new;
    return is_new;
}

bool burgh_add_rule(burgh_rule_set *rules, const char *name, const char *value, burgh_error *error)
{
    burgh_rule_setting setting;
    if (!parse_setting(name, value, &setting, error))
        return false;
    put_setting(rules, setting);
    return true;
}

void burgh_merge_rules(burgh_rule_set *rules, const burgh_rule_set *later)
{
    if (later->has_preset)
        *rules = *later;
    else
        for (uint32_t i = 0; i < later->count; i++)
            put_setting(rules, later->settings[i]);
}

bool burgh_take_rule_line(burgh_rule_set *rules, const char *key, const char *value, burgh_error *error)
{
    static const char *const preset[] = {"preset"};
    burgh_rule_setting setting;
    int32_t unused;
    if (burgh_same_word(key, *preset)) {
        if (rules->has_preset)
            return burgh_fail(error, NULL, 0, "'preset' is set twice");
        rules->has_preset = 1;
        return burgh_parse_name("preset", value, BURGH_NAMES_PRESET, &rules->preset, error);
    }
    if (burgh_nearest_word(preset, 1, key, strlen(key)) == 0)
        return burgh_parse_word("rule", key, preset, 1, &unused, error);
    if (!parse_setting(key, value, &setting, error))
        return false;
    return put_setting(rules, setting) || burgh_fail(error, NULL, 0, "'%s' is set twice", key);
}

static bool take_line(void *rules, const ini_line *line, burgh_error *error)
{
    return !line->key || burgh_take_rule_line(rules, line->key, line->value, error);
}

bool burgh_parse_rules(burgh_rule_set *rules, const void *bytes, size_t size, const char *name,
                       burgh_error *error)
{
    static const char *const sections[] = {"rules"};
    burgh_rule_set read = {0};
    ini_grammar grammar = {sections, COUNT_OF(sections), take_line, &read};
    if (!burgh_read_ini(bytes, size, name, &grammar, error))
        return false;
    burgh_merge_rules(rules, &read);
    return true;
}
