/* The table of the state's fields. A member of the city that is listed here is saved, hashed and compared.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/state.h"

#include <string.h>

typedef enum {
    HASHED,   /* a member of the city itself */
    UNHASHED, /* likewise, but it has no bearing on the future */
    PLANE,    /* the rest point to their values */
    DISTRICTS,
    AGENTS,
    UNDO_COMMANDS,
    UNDO_EDITS,
} field_shape;

typedef struct {
    const char *name;
    value_type type;
    field_shape shape;
    size_t offset, bytes; /* of the member */
    size_t row_bytes;     /* of a record, or a row of a table; else 0 */
    int scale;            /* tiles along the side of a plane's value */
} field_entry;

#define MEMBER(member) .offset = offsetof(burgh_city, member), .bytes = sizeof(((burgh_city *)0)->member)
#define POINTER(member) .offset = offsetof(burgh_city, member)

/* The order is part of the hash, and the names are part of the save format. */
static const field_entry fields[] = {
    {"width", TYPE_I32, HASHED, MEMBER(width)},
    {"height", TYPE_I32, HASHED, MEMBER(height)},
    {"step", TYPE_U64, HASHED, MEMBER(step)},
    {"seed", TYPE_U64, HASHED, MEMBER(seed)},
    {"age", TYPE_U32, HASHED, MEMBER(age)},
    {"disasters-begun", TYPE_U32, HASHED, MEMBER(disasters_begun)},
    {"level", TYPE_I32, HASHED, MEMBER(level)},
    {"disasters", TYPE_I32, HASHED, MEMBER(disasters)},
    {"auto-bulldoze", TYPE_I32, HASHED, MEMBER(auto_bulldoze)},
    {"unlimited-funds", TYPE_I32, HASHED, MEMBER(unlimited_funds)},
    {"funds", TYPE_I64, HASHED, MEMBER(funds)},
    {"tax", TYPE_I32, HASHED, MEMBER(tax)},
    {"funding", TYPE_I32, HASHED, MEMBER(funding)},
    {"effect", TYPE_I32, HASHED, MEMBER(effect)},
    {"demand", TYPE_I32, HASHED, MEMBER(demand)},
    {"demand-capped", TYPE_I32, HASHED, MEMBER(demand_capped)},
    {"size-index", TYPE_I32, HASHED, MEMBER(size_index)},
    {"smoothed-crime", TYPE_I32, HASHED, MEMBER(smoothed_crime)},
    {"smoothed-pollution", TYPE_I32, HASHED, MEMBER(smoothed_pollution)},
    {"milestones", TYPE_I32, HASHED, MEMBER(milestones)},
    {"power-is-awaited", TYPE_I32, HASHED, MEMBER(power_is_awaited)},
    {"power-is-short", TYPE_I32, HASHED, MEMBER(power_is_short)},
    {"power-supply", TYPE_I64, HASHED, MEMBER(power.supply)},
    {"power-load", TYPE_I64, HASHED, MEMBER(power.load)},
    {"rush-hour-traffic", TYPE_I32, HASHED, MEMBER(rush_hour_traffic)},

    {"income", TYPE_I64, HASHED, MEMBER(accounts.income)},
    {"requested", TYPE_I64, HASHED, MEMBER(accounts.requested)},
    {"paid", TYPE_I64, HASHED, MEMBER(accounts.paid)},
    {"evaluated-population", TYPE_I64, HASHED, MEMBER(evaluation.population)},
    {"population-change", TYPE_I64, HASHED, MEMBER(evaluation.population_change)},
    {"assessed-value", TYPE_I64, HASHED, MEMBER(evaluation.assessed_value)},
    {"city-class", TYPE_I64, HASHED, MEMBER(evaluation.city_class)},
    {"score", TYPE_I64, HASHED, MEMBER(evaluation.score)},
    {"score-change", TYPE_I64, HASHED, MEMBER(evaluation.score_change)},
    {"approval", TYPE_I64, HASHED, MEMBER(evaluation.approval)},
    {"severity", TYPE_I64, HASHED, MEMBER(evaluation.severity)},
    {"votes", TYPE_I64, HASHED, MEMBER(evaluation.votes)},
    {"monthly-history", TYPE_I32, HASHED, MEMBER(history.monthly), sizeof(int32_t[BURGH_HISTORY_LENGTH])},
    {"yearly-history", TYPE_I32, HASHED, MEMBER(history.yearly), sizeof(int32_t[BURGH_HISTORY_LENGTH])},

    {"districts", TYPE_I32, DISTRICTS, .row_bytes = sizeof(burgh_district)},
    {"next-agent-id", TYPE_U32, HASHED, MEMBER(agents.next_id)},
    {"agents", TYPE_I32, AGENTS, .row_bytes = sizeof(agent_record)},
    {"undo-commands", TYPE_I64, UNDO_COMMANDS, .row_bytes = sizeof(undo_command)},
    {"undo-edits", TYPE_U16, UNDO_EDITS, .row_bytes = sizeof(undo_edit)},

    {"tiles", TYPE_U16, PLANE, POINTER(tiles), .scale = 1},
    {"traffic", TYPE_U8, PLANE, POINTER(traffic), .scale = 2},
    {"road-picture", TYPE_U8, PLANE, POINTER(road_picture), .scale = 2},
    {"pollution", TYPE_U8, PLANE, POINTER(pollution), .scale = 2},
    {"land-value", TYPE_U8, PLANE, POINTER(land_value), .scale = 2},
    {"crime", TYPE_U8, PLANE, POINTER(crime), .scale = 2},
    {"population-density", TYPE_U8, PLANE, POINTER(density), .scale = 2},
    {"growth", TYPE_I16, PLANE, POINTER(growth), .scale = 8},
    {"police-cover", TYPE_I16, PLANE, POINTER(police_cover), .scale = 8},
    {"fire-cover", TYPE_I16, PLANE, POINTER(fire_cover), .scale = 8},

    {"name", TYPE_U8, UNHASHED, MEMBER(name)},
    {"classic-file-size", TYPE_I32, UNHASHED, MEMBER(classic_file_size)},
    {"classic-header", TYPE_U8, UNHASHED, MEMBER(classic_header)},
};
_Static_assert(COUNT_OF(fields) <= MAX_FIELDS, "raise MAX_FIELDS");

int burgh_count_fields(void)
{
    return COUNT_OF(fields);
}

int burgh_find_field(const char *name, size_t length)
{
    for (int field = 0; length && field < COUNT_OF(fields); field++) {
        const char *known = fields[field].name;
        if (known[0] == name[0] && strlen(known) == length && memcmp(known, name, length) == 0)
            return field;
    }
    return -1;
}

/* A plane is a run for each row, which leaves its margins out. */
static void locate_plane(const burgh_city *city, const field_entry *entry, state_field *found)
{
    int scale = entry->scale;
    int stride = scale == 1 ? city->tile_stride : scale == 2 ? city->cell_stride : city->block_stride;
    size_t width = entry->type & TYPE_BYTES;
    memcpy(&found->values, (const uint8_t *)city + entry->offset, sizeof found->values);
    found->info.columns = (uint32_t)divide_up(city->width, scale);
    found->runs = (size_t)divide_up(city->height, scale);
    found->run_bytes = found->info.columns * width;
    found->stride = (size_t)stride * width;
}

static void locate_list(const field_entry *entry, void *records, int32_t *length, int32_t capacity,
                        state_field *found)
{
    found->values = records;
    found->run_bytes = (size_t)*length * entry->row_bytes;
    found->length = length;
    found->capacity = capacity;
}

bool burgh_locate_field(const burgh_city *city, int field, state_field *found)
{
    if (field < 0 || field >= COUNT_OF(fields))
        return false;
    const field_entry *entry = &fields[field];
    burgh_city *owner = (burgh_city *)city;
    undo_stack *undo = &owner->undo;
    int width_shift = __builtin_ctz(entry->type);
    *found = (state_field){.info = {.name = entry->name,
                                    .columns = (uint32_t)(entry->row_bytes >> width_shift),
                                    .scale = entry->scale,
                                    .hashed = entry->shape != UNHASHED},
                           .type = entry->type,
                           .runs = 1};
    switch (entry->shape) {
    case HASHED:
    case UNHASHED:
        found->values = (uint8_t *)owner + entry->offset;
        found->run_bytes = entry->bytes;
        break;
    case PLANE:
        locate_plane(city, entry, found);
        break;
    case DISTRICTS:
        found->values = (uint8_t *)city->districts;
        found->run_bytes = (size_t)city->district_count * entry->row_bytes;
        break;
    case AGENTS:
        locate_list(entry, owner->agents.records, &owner->agents.count, city->agents.capacity, found);
        break;
    case UNDO_COMMANDS:
        locate_list(entry, undo->commands, &undo->command_count, MAX_UNDO_COMMANDS, found);
        break;
    case UNDO_EDITS:
        locate_list(entry, undo->edits, &undo->edit_count, undo->edit_capacity, found);
        break;
    }
    found->info.count = (uint32_t)(found->runs * found->run_bytes >> width_shift);
    return true;
}

bool burgh_describe_field(const burgh_city *city, int32_t field, burgh_field_info *info)
{
    state_field found;
    if (!burgh_locate_field(city, field, &found))
        return false;
    *info = found.info;
    return true;
}

static int64_t value_at(const void *run, value_type type, size_t index)
{
    switch (type) {
    case TYPE_U8:
        return ((const uint8_t *)run)[index];
    case TYPE_U16:
        return ((const uint16_t *)run)[index];
    case TYPE_I16:
        return ((const int16_t *)run)[index];
    case TYPE_U32:
        return ((const uint32_t *)run)[index];
    case TYPE_I32:
        return ((const int32_t *)run)[index];
    default: /* a seed of 2^63 or more comes out negative */
        return ((const int64_t *)run)[index];
    }
}

burgh_status burgh_read_field(const burgh_city *city, int32_t field, uint32_t first, uint32_t count,
                              int64_t *values)
{
    state_field found;
    if (!burgh_locate_field(city, field, &found) || (uint64_t)first + count > found.info.count)
        return BURGH_OUT_OF_RANGE;
    size_t run_length = found.info.count / found.runs;
    for (size_t done = 0; done < count;) {
        const uint8_t *run = found.values + (first + done) / run_length * found.stride;
        for (size_t index = (first + done) % run_length; index < run_length && done < count; index++)
            values[done++] = value_at(run, found.type, index);
    }
    return BURGH_OK;
}
