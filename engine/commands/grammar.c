/* What each kind of command takes.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/grammar.h"

#include "core/rules.h"

#define KIND(name) (1U << BURGH_KIND_##name)

enum {
    BUILDABLE = KIND(PARK) | KIND(ROAD) | KIND(RAIL) | KIND(WIRE) | KIND(RESIDENTIAL) | KIND(COMMERCIAL) |
                KIND(INDUSTRIAL) | KIND(FIRE_STATION) | KIND(POLICE_STATION) | KIND(STADIUM) | KIND(SEAPORT) |
                KIND(AIRPORT) | KIND(COAL) | KIND(NUCLEAR),
    TERRAINS = KIND(LAND) | KIND(WATER) | KIND(FOREST),
};

const command_form burgh_command_forms[COMMAND_KIND_COUNT] = {
    [BURGH_COMMAND_BUILD] = {"something to build", BURGH_NAMES_KIND, ~(uint32_t)BUILDABLE, BURGH_KIND_COUNT,
                             .least_points = 1, .most_points = 2, .is_tool = true},
    [BURGH_COMMAND_BULLDOZE] = {.least_points = 1, .most_points = 2, .is_tool = true},
    [BURGH_COMMAND_TERRAIN] = {"a terrain", BURGH_NAMES_KIND, ~(uint32_t)TERRAINS, BURGH_KIND_COUNT,
                               .least_points = 1, .most_points = 2, .is_tool = true},
    [BURGH_COMMAND_UNDO] = {.amount = AMOUNT_NONE},
    [BURGH_COMMAND_TAX] = {.amount = AMOUNT_PERCENT},
    [BURGH_COMMAND_FUNDING] = {"a service", BURGH_NAMES_SERVICE, 0, BURGH_SERVICE_COUNT,
                               .amount = AMOUNT_PERCENT},
    [BURGH_COMMAND_FUNDS] = {.amount = AMOUNT_MONEY},
    [BURGH_COMMAND_DISASTERS] = {.amount = AMOUNT_SWITCH},
    [BURGH_COMMAND_AUTO_BULLDOZE] = {.amount = AMOUNT_SWITCH},
    [BURGH_COMMAND_DISASTER] = {"a disaster", BURGH_NAMES_DISASTER, 0, BURGH_DISASTER_BOMB + 1,
                                .most_points = 1},
    [BURGH_COMMAND_SET] = {"a rule", BURGH_NAMES_RULE, 0, RULE_COUNT, .amount = AMOUNT_NUMBER},
};

amount_range burgh_amount_range(const burgh_command *command)
{
    switch (command->kind) {
    case BURGH_COMMAND_TAX:
        return (amount_range){0, BURGH_MAX_TAX};
    case BURGH_COMMAND_FUNDING:
        return (amount_range){0, 100};
    case BURGH_COMMAND_FUNDS:
        return (amount_range){0, BURGH_MAX_FUNDS};
    case BURGH_COMMAND_SET: {
        const burgh_rule_info *rule = burgh_describe_rule(command->subject);
        return (amount_range){rule->minimum, rule->maximum};
    }
    default:
        return (amount_range){0, 1};
    }
}

burgh_status burgh_check_command(const burgh_command *command)
{
    if ((uint32_t)command->kind >= COMMAND_KIND_COUNT)
        return BURGH_BAD_ARGUMENT;
    const command_form *form = &burgh_command_forms[command->kind];
    if (form->subject_noun && !takes_subject(form, command->subject))
        return BURGH_BAD_ARGUMENT;
    if (command->point_count < form->least_points || command->point_count > most_points(command))
        return BURGH_BAD_ARGUMENT;
    if (form->amount == AMOUNT_NONE ||
        (form->amount == AMOUNT_MONEY && command->amount == BURGH_UNLIMITED_FUNDS))
        return BURGH_OK;
    amount_range range = burgh_amount_range(command);
    return command->amount < range.least || command->amount > range.most ? BURGH_OUT_OF_RANGE : BURGH_OK;
}
