/* Rule sets, for the scenario files that hold them and the games that use them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_RULES_H
#define BURGH_KIT_GAME_RULES_H

#include "burgh-kit/rules.h"

/* Takes a line of a [rules] section into a set that began empty. There, a rule may be set only once, and
 * the preset comes first wherever it stands. */
bool burgh_take_rule_line(burgh_rule_set *rules, const char *key, const char *value, burgh_error *error);
void burgh_merge_rules(burgh_rule_set *rules, const burgh_rule_set *later);

#endif
