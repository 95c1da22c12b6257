/* Reads a native save and checks its form. Whether its values make sense is for burgh_restore to say.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bytes.h"
#include "storage/classic.h"
#include "storage/native.h"

typedef struct {
    const uint8_t *next, *end;
} save_reader;

typedef struct {
    const char *name; /* not terminated */
    size_t name_length;
    int type;
    const uint8_t *values;
    size_t bytes;
} save_record;

/* False if the record runs past the end. */
static bool take_record(save_reader *reader, save_record *record)
{
    enum { FIXED_BYTES = 1 + 1 + 4 }; /* the name's length, the type and the count */
    const uint8_t *start = reader->next;
    size_t left = (size_t)(reader->end - start);
    if (left < FIXED_BYTES || left - FIXED_BYTES < start[0])
        return false;
    size_t name_length = start[0];
    int type = start[1 + name_length];
    uint64_t bytes = (uint64_t)little_endian32(start + 2 + name_length) * (type & TYPE_BYTES);
    if (bytes > left - FIXED_BYTES - name_length)
        return false;
    *record = (save_record){(const char *)start + 1, name_length, type, start + FIXED_BYTES + name_length,
                            (size_t)bytes};
    reader->next = record->values + record->bytes;
    return true;
}

static bool read_number(const save_record *record, int32_t *number)
{
    if (record->type != TYPE_I32 || record->bytes != sizeof *number)
        return false;
    *number = (int32_t)little_endian32(record->values);
    return true;
}

static bool take_side(save_reader *reader, int32_t *side)
{
    save_record record;
    return take_record(reader, &record) && read_number(&record, side) && *side >= BURGH_MIN_SIDE &&
           *side <= BURGH_MAX_SIDE;
}

/* The first two records give the size of the map. A save must be long enough to hold that many tiles,
 * so that a few bytes cannot ask for much memory. */
static bool peek_map_size(save_reader reader, int32_t *width, int32_t *height)
{
    return take_side(&reader, width) && take_side(&reader, height) &&
           (size_t)(reader.end - reader.next) / sizeof(uint16_t) >= (size_t)*width * (size_t)*height;
}

static bool read_field(burgh_city *city, int number, const save_record *record)
{
    state_field field;
    if (!burgh_locate_field(city, number, &field) || record->type != (int)field.type)
        return false;
    size_t width = field.type & TYPE_BYTES;
    if (field.length) {
        size_t length = record->bytes / (field.info.columns * width);
        if (length > (size_t)field.capacity)
            return false;
        *field.length = (int32_t)length;
        field.run_bytes = length * field.info.columns * width;
    }
    if (record->bytes != field.runs * field.run_bytes)
        return false;
    for (size_t run = 0; run < field.runs; run++)
        copy_little_endian(field.values + run * field.stride, record->values + run * field.run_bytes,
                           field.run_bytes, width);
    return true;
}

static bool read_rule(burgh_city *city, int rule, const save_record *record)
{
    return read_number(record, &city->rules[rule]) && burgh_check_rule(rule, city->rules[rule]) == BURGH_OK;
}

static bool is_rule(const save_record *record)
{
    return record->name_length > SAVE_RULE_PREFIX_BYTES &&
           memcmp(record->name, SAVE_RULE_PREFIX, SAVE_RULE_PREFIX_BYTES) == 0;
}

/* Every field must come once. A rule may be missing, as one newer than the save is, and is then standard.
 * An unknown name is refused: to skip it would change the city's future without a word. */
static burgh_status read_records(burgh_city *city, save_reader reader)
{
    const int32_t width = city->width, height = city->height;
    bool seen_field[MAX_FIELDS] = {false}, seen_rule[RULE_COUNT] = {false};
    int fields_read = 0;
    while (reader.next < reader.end) {
        save_record record;
        if (!take_record(&reader, &record))
            return BURGH_DAMAGED_SAVE;
        bool rule = is_rule(&record);
        int number = rule ? burgh_find_name(BURGH_NAMES_RULE, record.name + SAVE_RULE_PREFIX_BYTES,
                                            record.name_length - SAVE_RULE_PREFIX_BYTES)
                          : burgh_find_field(record.name, record.name_length);
        if (number < 0)
            return BURGH_SAVE_TOO_NEW;
        bool *seen = rule ? &seen_rule[number] : &seen_field[number];
        if (*seen || !(rule ? read_rule : read_field)(city, number, &record))
            return BURGH_DAMAGED_SAVE;
        /* The planes that follow have room for no other size. */
        if (city->width != width || city->height != height)
            return BURGH_DAMAGED_SAVE;
        *seen = true;
        fields_read += !rule;
    }
    return fields_read == burgh_count_fields() ? BURGH_OK : BURGH_DAMAGED_SAVE;
}

static bool origin_is_known(const burgh_city *city)
{
    return city->classic_file_size == 0 || burgh_classic_layout((size_t)city->classic_file_size);
}

static burgh_status fill_city(burgh_city *city, save_reader reader, const burgh_config *config)
{
    burgh_preset_rules(city->rules, BURGH_PRESET_STANDARD);
    burgh_status status = read_records(city, reader);
    if (status == BURGH_OK)
        status = burgh_configure_rules(city->rules, config);
    if (status == BURGH_OK && !(origin_is_known(city) && burgh_restore(city)))
        status = BURGH_DAMAGED_SAVE;
    return status;
}

static bool checksum_holds(const uint8_t *bytes, size_t size)
{
    uint64_t stored = 0;
    copy_little_endian(&stored, bytes + size - SAVE_CHECKSUM_BYTES, sizeof stored, sizeof stored);
    return stored == burgh_checksum(bytes, size - SAVE_CHECKSUM_BYTES);
}

burgh_status burgh_read_save(const uint8_t *bytes, size_t size, const burgh_config *config,
                             burgh_city **loaded)
{
    if (size < SAVE_HEADER_BYTES + SAVE_CHECKSUM_BYTES || !checksum_holds(bytes, size))
        return BURGH_DAMAGED_SAVE;
    uint32_t format_version = little_endian32(bytes + SAVE_SIGNATURE_BYTES);
    if (format_version > SAVE_FORMAT_VERSION)
        return BURGH_SAVE_TOO_NEW;
    save_reader reader = {bytes + SAVE_HEADER_BYTES, bytes + size - SAVE_CHECKSUM_BYTES};
    int32_t width = 0, height = 0;
    if (format_version == 0 || !peek_map_size(reader, &width, &height))
        return BURGH_DAMAGED_SAVE;

    burgh_city *city = NULL;
    burgh_status status = burgh_allocate_city(width, height, BURGH_PRESET_STANDARD, config, &city);
    if (status == BURGH_OK)
        status = fill_city(city, reader, config);
    if (status == BURGH_OK)
        *loaded = city;
    else
        burgh_destroy(city);
    return status;
}
