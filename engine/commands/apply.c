/* The one door for commands: plan on a const city, then commit all of it or none.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/grammar.h"
#include "commands/tools.h"
#include "map/write.h"
#include "systems/disasters.h"
#include "systems/figures.h"

static const burgh_result blank_result = {.at = {-1, -1}};

/* ---- Planning ---- */

/* Every tile that a tool may read: those it writes, those that join them, and their neighbours in turn. */
static burgh_area tool_window(const tool_plan *plan)
{
    enum { JOIN_REACH = 2, SHORE_REACH = 2, DEMOLITION_REACH = 5 };
    const burgh_command *command = plan->command;
    int margin = JOIN_REACH, overhang = 0;
    if (command->kind == BURGH_COMMAND_BUILD)
        overhang = burgh_kind_side((burgh_kind)command->subject) - 1;
    else
        margin += command->kind == BURGH_COMMAND_TERRAIN ? SHORE_REACH : DEMOLITION_REACH;
    burgh_area area = plan->area;
    return (burgh_area){area.left - margin, area.top - margin, area.right + margin + overhang,
                        area.bottom + margin + overhang};
}

static burgh_status draft_tool(tool_plan *plan)
{
    const burgh_command *command = plan->command;
    if (command->kind == BURGH_COMMAND_BULLDOZE)
        return burgh_draft_area(plan, burgh_bulldoze_tile);
    if (command->kind == BURGH_COMMAND_TERRAIN)
        return burgh_draft_terrain(plan);
    if (command->subject == BURGH_KIND_PARK)
        return burgh_draft_area(plan, burgh_draft_park);
    return is_route(command->subject) ? burgh_draft_line(plan) : burgh_draft_buildings(plan);
}

static burgh_status plan_tool(tool_plan *plan, burgh_edit *edits, uint32_t capacity)
{
    const burgh_city *city = plan->city;
    tile_draft *draft = &plan->draft;
    if (!burgh_open_draft(draft, city, tool_window(plan)))
        return BURGH_NO_MEMORY;
    burgh_status status = draft_tool(plan);
    if (status != BURGH_OK) {
        plan->result.cost = 0;
        return status;
    }
    burgh_join_draft(draft);

    uint32_t count = 0;
    burgh_edit edit;
    for (draft_walk walk = start_walk(draft, draft->written); next_edit(draft, &walk, &edit); count++)
        if (count < capacity)
            edits[count] = edit;
    plan->result.tiles = count;
    return city->unlimited_funds || plan->result.cost <= greater64(city->funds, 0) ? BURGH_OK
                                                                                   : BURGH_NO_FUNDS;
}

static burgh_status locate(tool_plan *plan)
{
    burgh_area area = {BURGH_MAX_SIDE, BURGH_MAX_SIDE, 0, 0};
    for (int i = 0; i < plan->command->point_count; i++) {
        burgh_point point = plan->command->points[i];
        if (!on_map(plan->city, point.x, point.y)) {
            plan->result.at = point;
            return BURGH_OFF_MAP;
        }
        area = (burgh_area){lesser(area.left, point.x), lesser(area.top, point.y),
                            greater(area.right, point.x + 1), greater(area.bottom, point.y + 1)};
    }
    plan->area = area;
    return BURGH_OK;
}

static const burgh_point *target_of(const burgh_command *command)
{
    return command->point_count ? command->points : NULL;
}

static burgh_status plan_disaster(tool_plan *plan)
{
    const burgh_point *target = target_of(plan->command);
    burgh_status status = burgh_plan_disaster(plan->city, (burgh_disaster)plan->command->subject, target);
    if (status != BURGH_OK && target)
        plan->result.at = *target;
    return status;
}

/* Whatever it returns, the plan must then be finished. */
static burgh_status make_plan(tool_plan *plan, const burgh_city *city, const burgh_command *command,
                              burgh_edit *edits, uint32_t capacity)
{
    plan->city = city;
    plan->command = command;
    plan->result = blank_result;
    plan->draft.memory = NULL;
    burgh_status status = burgh_check_command(command);
    if (status == BURGH_OK)
        status = locate(plan);
    if (status != BURGH_OK)
        return status;
    if (burgh_command_forms[command->kind].is_tool)
        return plan_tool(plan, edits, capacity);
    if (command->kind == BURGH_COMMAND_UNDO)
        return burgh_plan_undo(city, &plan->result, edits, capacity);
    return command->kind == BURGH_COMMAND_DISASTER ? plan_disaster(plan) : BURGH_OK;
}

static void finish_plan(tool_plan *plan, burgh_result *result)
{
    burgh_close_draft(&plan->draft);
    if (result)
        *result = plan->result;
}

/* ---- Committing ---- */

static void commit_draft(burgh_city *city, const tool_plan *plan)
{
    if (plan->result.tiles == 0)
        return;
    /* Undo refunds what was paid, which with unlimited funds is nothing. */
    int64_t paid = city->unlimited_funds ? 0 : plan->result.cost;
    city->funds -= paid;
    undo_edit *record = burgh_push_undo(&city->undo, paid, plan->result.tiles);
    const tile_draft *draft = &plan->draft;
    burgh_edit edit;
    for (draft_walk walk = start_walk(draft, draft->written); next_edit(draft, &walk, &edit);) {
        if (record)
            *record++ = (undo_edit){(uint16_t)edit.x, (uint16_t)edit.y, edit.before, edit.after};
        burgh_write_tile(city, edit.x, edit.y, edit.after);
    }
}

static void commit(burgh_city *city, const tool_plan *plan)
{
    const burgh_command *command = plan->command;
    switch (command->kind) {
    case BURGH_COMMAND_UNDO:
        burgh_pop_undo(city);
        city->funds = lesser64(city->funds - plan->result.cost, BURGH_MAX_FUNDS);
        break;
    case BURGH_COMMAND_TAX:
        city->tax = (int32_t)command->amount;
        break;
    case BURGH_COMMAND_FUNDING:
        burgh_set_funding(city, (burgh_service)command->subject, (int)command->amount);
        break;
    case BURGH_COMMAND_FUNDS:
        city->unlimited_funds = command->amount == BURGH_UNLIMITED_FUNDS;
        if (!city->unlimited_funds)
            city->funds = command->amount;
        break;
    case BURGH_COMMAND_DISASTERS:
        city->disasters = (int32_t)command->amount;
        break;
    case BURGH_COMMAND_AUTO_BULLDOZE:
        city->auto_bulldoze = (int32_t)command->amount;
        break;
    case BURGH_COMMAND_DISASTER:
        burgh_start_disaster(city, (burgh_disaster)command->subject, target_of(command));
        break;
    case BURGH_COMMAND_SET:
        burgh_change_rule(city, (burgh_rule)command->subject, (int32_t)command->amount);
        break;
    default:
        commit_draft(city, plan);
    }
}

static uint64_t print_of(const burgh_command *command)
{
    uint64_t print = (uint64_t)(uint32_t)command->subject << 32 | (uint64_t)command->kind << 16 |
                     (uint64_t)command->point_count << 8 | (command->skip_blocked ? 3 : 1);
    print = scramble64(scramble64(print) + (uint64_t)command->amount);
    for (int i = 0; i < command->point_count; i++)
        print = scramble64(print + place_of(command->points[i].x, command->points[i].y));
    return print;
}

/* ---- The public calls ---- */

burgh_status burgh_preview(const burgh_city *city, const burgh_command *command, burgh_result *result,
                           burgh_edit *edits, uint32_t capacity)
{
    tool_plan plan;
    burgh_status status = make_plan(&plan, city, command, edits, capacity);
    finish_plan(&plan, result);
    return status;
}

burgh_status burgh_apply(burgh_city *city, const burgh_command *command, burgh_result *result)
{
    burgh_finish_phase(city);
    tool_plan plan;
    burgh_status status = make_plan(&plan, city, command, NULL, 0);
    if (status == BURGH_OK) {
        commit(city, &plan);
        city->power_is_awaited = city->sector_count > 1;
        bool touches_layers = command->kind == BURGH_COMMAND_DISASTER || command->kind == BURGH_COMMAND_SET;
        burgh_note_change(city, print_of(command), touches_layers);
    }
    finish_plan(&plan, result);
    return status;
}

burgh_status burgh_do(burgh_city *city, const char *text, burgh_result *result)
{
    burgh_command command;
    burgh_status status = burgh_parse_command(text, &command, NULL);
    if (status == BURGH_OK)
        return burgh_apply(city, &command, result);
    if (result)
        *result = blank_result;
    return status;
}
