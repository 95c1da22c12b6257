/* The state hash: XXH3 of the fields' values, little-endian and without gaps, and of the changed rules.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#define XXH_INLINE_ALL
#define XXH_NO_STDLIB
#include <xxhash.h>

#include "core/bytes.h"
#include "core/state.h"

/* XXH3 is fast only on long input, so short rows are gathered first. The batch's size changes no hash. */
typedef struct {
    XXH3_state_t state;
    size_t used;
    uint8_t batch[4096];
} hasher;

static void flush(hasher *hash)
{
    XXH3_64bits_update(&hash->state, hash->batch, hash->used);
    hash->used = 0;
}

static void add_values(hasher *hash, const void *values, size_t bytes, size_t width)
{
    const uint8_t *next = values;
    while (bytes > sizeof hash->batch - hash->used) {
        size_t part = (sizeof hash->batch - hash->used) & ~(width - 1);
        copy_little_endian(hash->batch + hash->used, next, part, width);
        hash->used += part;
        flush(hash);
        next += part;
        bytes -= part;
    }
    copy_little_endian(hash->batch + hash->used, next, bytes, width);
    hash->used += bytes;
}

static void add_field(hasher *hash, const state_field *field)
{
    if (field->length)
        add_values(hash, field->length, sizeof *field->length, sizeof *field->length);
    for (size_t run = 0; run < field->runs; run++)
        add_values(hash, field->values + run * field->stride, field->run_bytes, field->type & TYPE_BYTES);
}

/* A sum over the rules that differ from the standard, so that neither a new rule nor a new order of the
 * rules changes a hash. */
static uint64_t hash_rules(const burgh_city *city)
{
    int32_t standard[RULE_COUNT];
    burgh_preset_rules(standard, BURGH_PRESET_STANDARD);
    uint64_t sum = 0;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (city->rules[rule] != standard[rule]) {
            const char *name = burgh_describe_rule(rule)->name;
            sum += scramble64(burgh_checksum(name, strlen(name)) + (uint32_t)city->rules[rule]);
        }
    return sum;
}

uint64_t burgh_hash(burgh_city *city)
{
    burgh_finish_phase(city);
    hasher hash;
    hash.used = 0;
    XXH3_INITSTATE(&hash.state);
    XXH3_64bits_reset(&hash.state);

    state_field field;
    for (int number = 0; burgh_locate_field(city, number, &field); number++)
        if (field.info.hashed)
            add_field(&hash, &field);
    uint64_t rules = hash_rules(city);
    add_values(&hash, &rules, sizeof rules, sizeof rules);
    flush(&hash);
    return XXH3_64bits_digest(&hash.state);
}

uint64_t burgh_checksum(const void *bytes, size_t size)
{
    return XXH3_64bits(bytes, size);
}
