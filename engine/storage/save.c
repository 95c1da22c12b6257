/* Writes a native save: a record for each field of the state and for each rule.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bytes.h"
#include "storage/native.h"

/* Without `bytes`, it only measures. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} save_writer;

static void put(save_writer *writer, const void *values, size_t bytes, size_t width)
{
    if (writer->bytes)
        copy_little_endian(writer->bytes + writer->size, values, bytes, width);
    writer->size += bytes;
}

static void put8(save_writer *writer, uint8_t value)
{
    put(writer, &value, 1, 1);
}

static void put32(save_writer *writer, uint32_t value)
{
    put(writer, &value, sizeof value, sizeof value);
}

static void begin_record(save_writer *writer, const char *prefix, const char *name, value_type type,
                         uint32_t count)
{
    size_t prefix_length = strlen(prefix), name_length = strlen(name);
    put8(writer, (uint8_t)(prefix_length + name_length));
    put(writer, prefix, prefix_length, 1);
    put(writer, name, name_length, 1);
    put8(writer, (uint8_t)type);
    put32(writer, count);
}

static void put_city(save_writer *writer, const burgh_city *city)
{
    put(writer, SAVE_SIGNATURE, SAVE_SIGNATURE_BYTES, 1);
    put32(writer, SAVE_FORMAT_VERSION);
    put32(writer, burgh_model_version());

    state_field field;
    for (int number = 0; burgh_locate_field(city, number, &field); number++) {
        begin_record(writer, "", field.info.name, field.type, field.info.count);
        for (size_t run = 0; run < field.runs; run++)
            put(writer, field.values + run * field.stride, field.run_bytes, field.type & TYPE_BYTES);
    }
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        begin_record(writer, SAVE_RULE_PREFIX, burgh_describe_rule(rule)->name, TYPE_I32, 1);
        put32(writer, (uint32_t)city->rules[rule]);
    }
}

burgh_status burgh_save(burgh_city *city, void *bytes, size_t capacity, size_t *size)
{
    burgh_finish_phase(city);
    save_writer measure = {NULL, 0};
    put_city(&measure, city);
    *size = measure.size + SAVE_CHECKSUM_BYTES;
    if (capacity < *size)
        return BURGH_BUFFER_TOO_SMALL;

    save_writer writer = {bytes, 0};
    put_city(&writer, city);
    uint64_t checksum = burgh_checksum(bytes, writer.size);
    put(&writer, &checksum, sizeof checksum, sizeof checksum);
    return BURGH_OK;
}
