/* The numbers of the rules, which index city->rules.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_RULES_H
#define BURGH_CORE_RULES_H

#include "burgh.h"

typedef enum {
#define RULE(identifier, ...) RULE_##identifier,
#include "core/rules.def"
#undef RULE
    RULE_COUNT
} burgh_rule;

/* OK, OUT_OF_RANGE, or BAD_ARGUMENT for a number that is no rule's. */
burgh_status burgh_check_rule(int32_t rule, int64_t value);
void burgh_preset_rules(int32_t rules[RULE_COUNT], burgh_preset preset);
/* Applies a config's preset, if it has one, and then its settings. */
burgh_status burgh_configure_rules(int32_t rules[RULE_COUNT], const burgh_config *config);
/* Changes a running city's rule to a value that has been checked. */
void burgh_change_rule(burgh_city *city, burgh_rule rule, int32_t value);

#endif
