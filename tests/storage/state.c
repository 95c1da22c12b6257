/* The state table, and the hash that comes from it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"

/* Marks what has no field of its own: rules, pointers, and what follows from the size of the map. */
#define EXCUSE(member, next)                                                                                 \
    memset(covered + offsetof(burgh_city, member), 1,                                                        \
           offsetof(burgh_city, next) - offsetof(burgh_city, member))

START_TEST(no_member_of_the_state_is_left_out)
{
    burgh_city *city = flat_city(16, 16);
    uint8_t covered[offsetof(burgh_city, tile_stride)] = {0};
    state_field field;
    for (int number = 0; burgh_locate_field(city, number, &field); number++) {
        uintptr_t offset = (uintptr_t)field.values - (uintptr_t)city;
        if (offset < sizeof covered)
            memset(covered + offset, 1, field.run_bytes);
    }
    EXCUSE(rules, level);
    EXCUSE(districts, name);
    /* Padding may lie before a member of eight bytes. */
    for (size_t offset = 0; offset < sizeof covered; offset++) {
        size_t next = (offset | 7) + 1;
        bool padding = offset % 8 >= 4 &&
                       (next == offsetof(burgh_city, funds) || next == offsetof(burgh_city, accounts));
        ck_assert_msg(covered[offset] || padding, "byte %zu of the city is in no field", offset);
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(the_hash_sees_both_ends_of_every_hashed_field)
{
    burgh_city *city = busy_city(37, 21);
    uint64_t hash = burgh_hash(city);
    state_field field;
    for (int number = burgh_find_field("step", 4); burgh_locate_field(city, number, &field); number++) {
        ck_assert_msg(field.info.count > 0, "%s is empty", field.info.name);
        uint8_t *ends[] = {field.values,
                           field.values + (field.runs - 1) * field.stride + field.run_bytes - 1};
        for (int end = 0; end < 2; end++) {
            *ends[end] ^= 1;
            ck_assert_msg((burgh_hash(city) != hash) == field.info.hashed, "%s", field.info.name);
            *ends[end] ^= 1;
        }
    }
    burgh_destroy(city);
}
END_TEST

/* The definition in docs/formats.md, spelt out through the public API. */
START_TEST(the_hash_is_of_logical_values_in_a_fixed_order)
{
    burgh_city *city = busy_city(131, 45);
    must_do(city, "set trip-traffic %d", burgh_describe_rule(RULE_TRIP_TRAFFIC)->standard);
    static uint8_t bytes[100000];
    size_t size = 0;
    state_field field;
    for (int number = 0; burgh_locate_field(city, number, &field) && field.info.hashed; number++) {
        for (int byte = 0; field.length && byte < 4; byte++)
            bytes[size++] = (uint8_t)(*field.length >> 8 * byte);
        for (uint32_t i = 0; i < field.info.count; i++) {
            int64_t value = 0;
            burgh_read_field(city, number, i, 1, &value);
            for (int byte = 0; byte < (int)(field.type & TYPE_BYTES); byte++)
                bytes[size++] = (uint8_t)((uint64_t)value >> 8 * byte);
        }
    }
    ck_assert_uint_eq(burgh_hash(city), burgh_checksum(bytes, size + sizeof(uint64_t))); /* no changed rule */
    ck_assert_uint_eq(burgh_checksum("", 0), 0x2D06800538D394C2U); /* XXH3's own test vector */
    burgh_destroy(city);
}
END_TEST

START_TEST(the_hash_sees_every_rule)
{
    burgh_city *city = flat_city(16, 16);
    uint64_t hash = burgh_hash(city);
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        city->rules[rule]++;
        ck_assert_uint_ne(burgh_hash(city), hash);
        city->rules[rule]--;
    }
    ck_assert_uint_eq(burgh_hash(city), hash);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_layer_reads_without_its_margins)
{
    burgh_city *city = busy_city(37, 21);
    int growth = burgh_find_field("growth", 6);
    burgh_field_info info;
    ck_assert(burgh_describe_field(city, growth, &info));
    ck_assert(info.scale == 8 && info.columns == 5 && info.count == 15);
    city->growth[block_index(city, 0, 8)] = -7;
    int64_t values[15];
    ck_assert_int_eq(burgh_read_field(city, growth, 3, 12, values), BURGH_OK);
    ck_assert_int_eq(values[2], -7);
    ck_assert_int_eq(burgh_read_field(city, growth, 3, 13, values), BURGH_OUT_OF_RANGE);
    ck_assert_int_eq(burgh_read_field(city, growth, UINT32_MAX, 2, values), BURGH_OUT_OF_RANGE);
    ck_assert_int_eq(burgh_read_field(city, -1, 0, 0, values), BURGH_OUT_OF_RANGE);
    ck_assert(!burgh_describe_field(city, burgh_count_fields(), &info));
    burgh_destroy(city);
}
END_TEST

TESTS(state)
{
    tcase_add_test(tests, no_member_of_the_state_is_left_out);
    tcase_add_test(tests, the_hash_sees_both_ends_of_every_hashed_field);
    tcase_add_test(tests, the_hash_is_of_logical_values_in_a_fixed_order);
    tcase_add_test(tests, the_hash_sees_every_rule);
    tcase_add_test(tests, a_layer_reads_without_its_margins);
}
