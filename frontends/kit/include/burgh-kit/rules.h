/* Changes to a city's rules: presets, rule files and single settings. Safe on any thread.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_RULES_H
#define BURGH_KIT_RULES_H

#include "burgh-kit/error.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

enum { BURGH_MAX_RULES = 256 };

/* Plain data; all zeros changes nothing. Later changes beat earlier ones, and a preset sets every rule.
 * A call that fails leaves the set as it was. */
typedef struct {
    int32_t has_preset; /* 0 or 1 */
    int32_t preset;     /* burgh_preset */
    uint32_t count;
    burgh_rule_setting settings[BURGH_MAX_RULES]; /* applied after the preset; a rule appears once */
} burgh_rule_set;

/* Sets one rule, by its name and the text of its value. */
bool burgh_add_rule(burgh_rule_set *rules, const char *name, const char *value, burgh_error *error);
/* Adds the text of a rule file. `name` is for errors. */
bool burgh_parse_rules(burgh_rule_set *rules, const void *bytes, size_t size, const char *name,
                       burgh_error *error);
/* Adds a preset, by its name, or else the rule file at that path. */
bool burgh_open_rules(burgh_rule_set *rules, const char *preset_or_path, burgh_error *error);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
