/* Resets and steps the cities of a batch.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>

#include "burgh-kit/statistics.h"
#include "game/common.h"
#include "training/batch.h"

/* SplitMix64, so that neighbouring seeds give unrelated episodes. */
static uint64_t draw(uint64_t *dice)
{
    uint64_t value = *dice += UINT64_C(0x9E3779B97F4A7C15);
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

static burgh_status renew_city(burgh_batch *batch, batch_member *member)
{
    burgh_config map = batch->map;
    map.map_seed = draw(&member->dice);
    map.seed = draw(&member->dice);
    burgh_status status;
    if (batch->start) {
        status =
            member->city ? burgh_copy(member->city, batch->start) : burgh_clone(batch->start, &member->city);
        if (status == BURGH_OK)
            burgh_set_seed(member->city, map.seed);
    } else {
        burgh_destroy(member->city);
        member->city = NULL;
        status = burgh_create(&map, &member->city);
    }
    return status != BURGH_OK || batch->snapshot ? status
                                                 : burgh_take_snapshot(member->city, &batch->snapshot);
}

static bool begin_episode(burgh_batch *batch, batch_member *member, burgh_error *error)
{
    member->is_ready = false;
    member->steps = 0;
    burgh_status status = renew_city(batch, member);
    if (status != BURGH_OK)
        return fail_with_status(error, NULL, status);
    for (uint32_t i = 0; i < batch->command_count; i++) {
        burgh_result result;
        status = burgh_apply(member->city, &batch->commands[i], &result);
        if (status != BURGH_OK)
            return burgh_explain_refusal(&batch->commands[i], status, &result, error);
    }
    return member->is_ready = true;
}

static bool has_ended(const burgh_batch *batch, const batch_member *member)
{
    return batch->steps && member->steps == batch->steps;
}

static burgh_status act(const burgh_batch *batch, burgh_city *city, uint32_t action)
{
    if (!action--)
        return BURGH_OK;
    uint32_t tiles = (uint32_t)batch->tiles, width = (uint32_t)batch->width, tile = action % tiles;
    burgh_command command = batch->tools[action / tiles].command;
    command.points[0] = (burgh_point){(int32_t)(tile % width), (int32_t)(tile / width)};
    return burgh_apply(city, &command, NULL);
}

static void report_on(burgh_batch *batch, size_t index, burgh_status status, const burgh_batch_report *report)
{
    batch_member *member = &batch->members[index];
    burgh_look_at_member(batch, member);
    const burgh_statistics *statistics = burgh_snapshot_view(batch->snapshot)->statistics;
    double worth = 0;
    for (int i = 0; i < batch->column_count; i++) {
        int64_t value = burgh_column_value(statistics, batch->columns[i]);
        worth += batch->weights[i] * (double)value;
        if (report->figures)
            report->figures[index * (size_t)batch->column_count + (size_t)i] = (float)value;
    }
    if (report->rewards)
        report->rewards[index] = member->steps ? worth - member->worth : 0;
    member->worth = worth;
    if (report->statuses)
        report->statuses[index] = (uint8_t)status;
    if (report->truncated)
        report->truncated[index] = has_ended(batch, member);
    if (report->maps)
        burgh_write_planes(batch, member, report->maps + index * BURGH_LAYER_COUNT * batch->tiles);
    if (report->masks)
        burgh_write_mask(batch, member, report->masks + index * batch->actions);
}

/* Those that are `chosen` are about to be reset. */
static bool check_ready(const burgh_batch *batch, const uint8_t *chosen, burgh_error *error)
{
    for (uint32_t i = 0; i < batch->count; i++)
        if (!batch->members[i].is_ready && !(chosen && chosen[i]))
            return burgh_fail(error, NULL, 0, "city %" PRIu32 " needs a reset first", i);
    return true;
}

static bool check_masks(const burgh_batch *batch, const uint8_t *masks, burgh_error *error)
{
    return !masks || batch->quotes || burgh_fail(error, NULL, 0, "action masks are turned off");
}

void burgh_seed_batch(burgh_batch *batch, uint32_t city, uint64_t seed)
{
    if (city < batch->count)
        batch->members[city].dice = seed;
}

bool burgh_reset_batch(burgh_batch *batch, const uint8_t *chosen, const burgh_batch_report *report,
                       burgh_error *error)
{
    if (!check_masks(batch, report->masks, error) || (chosen && !check_ready(batch, chosen, error)))
        return false;
    for (uint32_t i = 0; i < batch->count; i++) {
        if ((!chosen || chosen[i]) && !begin_episode(batch, &batch->members[i], error))
            return false;
        report_on(batch, i, BURGH_OK, report);
    }
    return true;
}

bool burgh_step_batch(burgh_batch *batch, const int64_t *actions, const burgh_batch_report *report,
                      burgh_error *error)
{
    if (!check_masks(batch, report->masks, error) || !check_ready(batch, NULL, error))
        return false;
    for (uint32_t i = 0; i < batch->count; i++)
        if ((uint64_t)actions[i] >= batch->actions)
            return burgh_fail(error, NULL, 0, "an action must be 0 to %zu, not %" PRId64, batch->actions - 1,
                              actions[i]);
    for (uint32_t i = 0; i < batch->count; i++) {
        batch_member *member = &batch->members[i];
        burgh_status status = BURGH_OK;
        if (!has_ended(batch, member)) {
            status = act(batch, member->city, (uint32_t)actions[i]);
            burgh_step(member->city, (uint64_t)batch->cycles * BURGH_PHASES_A_CYCLE);
            member->steps++;
        } else if (!begin_episode(batch, member, error)) {
            return false;
        }
        report_on(batch, i, status, report);
    }
    return true;
}

bool burgh_mask_batch(const burgh_batch *batch, uint8_t *masks, burgh_error *error)
{
    if (!check_masks(batch, masks, error) || !check_ready(batch, NULL, error))
        return false;
    for (uint32_t i = 0; i < batch->count; i++)
        burgh_write_mask(batch, &batch->members[i], masks + i * batch->actions);
    return true;
}

burgh_city *burgh_batch_city(const burgh_batch *batch, uint32_t city)
{
    return city < batch->count && batch->members[city].is_ready ? batch->members[city].city : NULL;
}
