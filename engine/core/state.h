/* The table of the state's fields, from which the hash, saves and comparisons all come.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_STATE_H
#define BURGH_CORE_STATE_H

#include "core/city.h"

enum { MAX_FIELDS = 128 };

/* A value's size in bytes, with a flag if it has a sign. Saves hold these numbers. */
typedef enum {
    TYPE_BYTES = 0x0F,
    TYPE_SIGNED = 0x80,
    TYPE_U8 = 1,
    TYPE_U16 = 2,
    TYPE_U32 = 4,
    TYPE_U64 = 8,
    TYPE_I16 = TYPE_SIGNED | 2,
    TYPE_I32 = TYPE_SIGNED | 4,
    TYPE_I64 = TYPE_SIGNED | 8,
} value_type;

/* Where one city keeps one field: `runs` runs of `run_bytes`, which begin `stride` bytes apart. */
typedef struct {
    burgh_field_info info;
    value_type type;
    uint8_t *values; /* to be written only if the city may be */
    size_t runs, run_bytes, stride;
    /* Only for a list that grows and shrinks: its count of records, and the most that it has room for. */
    int32_t *length;
    int32_t capacity;
} state_field;

/* False past the last field. */
bool burgh_locate_field(const burgh_city *city, int field, state_field *found);
/* The field with exactly this name, or -1. */
int burgh_find_field(const char *name, size_t length);
int burgh_count_fields(void);

/* XXH3, 64 bits. */
uint64_t burgh_checksum(const void *bytes, size_t size);

#endif
