/* The scenarios that are built into the kit.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/scenario.h"

static const built_in_scenario *built_in_at(int32_t index)
{
    const built_in_scenario *scenario = burgh_built_ins;
    for (; scenario->name && index != 0; index--)
        scenario++;
    return scenario;
}

const char *burgh_built_in_name(int32_t index)
{
    return built_in_at(index)->name;
}

const char *burgh_built_in_text(int32_t index)
{
    return (const char *)built_in_at(index)->text;
}

bool burgh_find_built_in(const char *name, int32_t *index, burgh_error *error)
{
    const char *names[64];
    int32_t count = 0;
    for (; count < COUNT_OF(names) && burgh_built_ins[count].name; count++)
        names[count] = burgh_built_ins[count].name;
    return burgh_parse_word("built-in scenario", name, names, count, index, error);
}
