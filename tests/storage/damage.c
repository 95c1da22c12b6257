/* Saves that are cut, corrupted, forged or from a later version.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"
#include "reseal.h"

static file_bytes intact;

static void save_a_city(void)
{
    burgh_city *city = busy_city(16, 16);
    intact = save_of(city);
    burgh_destroy(city);
}

static void free_the_save(void)
{
    free(intact.bytes);
}

/* In an allocation of just that size, so that a sanitizer sees any read past the end. */
static file_bytes first_bytes(size_t size)
{
    return (file_bytes){memcpy(malloc(size), intact.bytes, size), size};
}

static burgh_status status_resealed(file_bytes file)
{
    reseal(file.bytes, file.size);
    return status_of_loading(file);
}

/* Where a record's values begin. Before them are its count and, before that, its type. */
static size_t values_of(const char *name)
{
    size_t length = strlen(name), at = SAVE_HEADER_BYTES;
    for (;;) {
        size_t values = at + 1 + intact.bytes[at] + 5;
        if (intact.bytes[at] == length && memcmp(intact.bytes + at + 1, name, length) == 0)
            return values;
        at = values + little_endian32(intact.bytes + values - 4) * (intact.bytes[values - 5] & TYPE_BYTES);
    }
}

static burgh_status status_with(size_t at, const char *bytes, size_t count)
{
    file_bytes file = first_bytes(intact.size);
    memcpy(file.bytes + at, bytes, count);
    return status_resealed(file);
}

/* Puts `count` zeros in the place of `dropped` bytes. */
static file_bytes spliced(size_t at, size_t dropped, size_t count)
{
    file_bytes file = {calloc(intact.size - dropped + count, 1), intact.size - dropped + count};
    memcpy(file.bytes, intact.bytes, at);
    memcpy(file.bytes + at + count, intact.bytes + at + dropped, intact.size - at - dropped);
    return file;
}

START_TEST(any_cut_or_flipped_bit_is_refused)
{
    for (size_t at = 1; at < intact.size; at++) {
        burgh_status expected = at < SAVE_SIGNATURE_BYTES ? BURGH_UNKNOWN_FORMAT : BURGH_DAMAGED_SAVE;
        ck_assert_int_eq(status_of_loading(first_bytes(at)), expected);
        file_bytes file = first_bytes(intact.size);
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
        ck_assert_int_eq(status_of_loading(file), expected);
    }
    ck_assert_int_eq(burgh_detect_format(NULL, 0), BURGH_FORMAT_UNKNOWN);
}
END_TEST

START_TEST(a_cut_with_a_right_checksum_is_refused)
{
    for (size_t size = SAVE_HEADER_BYTES; size < values_of("classic-header"); size += size < 1000 ? 1 : 37)
        ck_assert_int_eq(status_resealed(first_bytes(size)), BURGH_DAMAGED_SAVE);
}
END_TEST

START_TEST(a_later_version_is_named_as_such)
{
    ck_assert_int_eq(status_with(SAVE_SIGNATURE_BYTES, "\2", 1), BURGH_SAVE_TOO_NEW);
    ck_assert_int_eq(status_with(values_of("tax") - 6, "z", 1), BURGH_SAVE_TOO_NEW);
    ck_assert_int_eq(status_with(values_of("rule:road-price") - 6, "z", 1), BURGH_SAVE_TOO_NEW);
    ck_assert_int_eq(status_with(SAVE_SIGNATURE_BYTES + 4, "\77", 1), BURGH_OK); /* only the model differs */
}
END_TEST

START_TEST(a_rule_that_the_save_lacks_is_standard)
{
    size_t name_length = strlen("rule:trip-traffic");
    file_bytes file = spliced(values_of("rule:trip-traffic") - 6 - name_length, name_length + 10, 0);
    reseal(file.bytes, file.size);
    burgh_city *city = city_from(file);
    ck_assert_int_eq(burgh_get_rule(city, RULE_TRIP_TRAFFIC),
                     burgh_describe_rule(RULE_TRIP_TRAFFIC)->standard);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_forged_record_is_refused)
{
    static const struct {
        const char *name;
        int offset;
        const char *bytes;
    } forgeries[] = {
        {"width", 0, "\17"},
        {"width", 0, "\22"},
        {"height", 3, "\200"},
        {"tax", 0, "\25"},
        {"tax", -5, "\4"},     /* the type */
        {"tax", -8, "age"},    /* a field twice */
        {"tiles", -1, "\177"}, /* the count */
        {"rule:road-price", 3, "\200"},
        {"rule:road-price", -15, "rail"},
        {"classic-file-size", 0, "\1"},
    };
    for (int i = 0; i < COUNT_OF(forgeries); i++) {
        const char *bytes = forgeries[i].bytes;
        burgh_status status =
            status_with(values_of(forgeries[i].name) + forgeries[i].offset, bytes, strlen(bytes));
        ck_assert_msg(status == BURGH_DAMAGED_SAVE, "forgery %d: %s", i, burgh_status_text(status));
    }
    char endless[BURGH_NAME_BYTES];
    memset(endless, 'x', sizeof endless);
    ck_assert_int_eq(status_with(values_of("name"), endless, sizeof endless), BURGH_DAMAGED_SAVE);
    ck_assert_int_eq(status_with(SAVE_SIGNATURE_BYTES, "", 1), BURGH_DAMAGED_SAVE);
}
END_TEST

START_TEST(a_list_longer_than_its_room_is_refused)
{
    size_t at = values_of("undo-commands") - 4, values = 2 * (MAX_UNDO_COMMANDS + 1);
    file_bytes file = spliced(at, 4 + 8 * little_endian32(intact.bytes + at), 4 + 8 * values);
    file.bytes[at] = (uint8_t)values;
    ck_assert_int_eq(status_resealed(file), BURGH_DAMAGED_SAVE);
}
END_TEST

static void *refuse_memory(void *user, size_t bytes)
{
    *(size_t *)user += bytes;
    return NULL;
}

static void release_nothing(void *user, void *memory)
{
    (void)user, (void)memory;
}

START_TEST(a_small_save_cannot_ask_for_a_large_map)
{
    file_bytes file = first_bytes(intact.size);
    static const uint8_t longest[] = {0, BURGH_MAX_SIDE >> 8};
    memcpy(file.bytes + values_of("width"), longest, 2);
    memcpy(file.bytes + values_of("height"), longest, 2);
    reseal(file.bytes, file.size);
    size_t asked = 0;
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.allocator = (burgh_allocator){refuse_memory, release_nothing, &asked};
    burgh_city *city = NULL;
    ck_assert_int_eq(burgh_load(file.bytes, file.size, &config, &city), BURGH_DAMAGED_SAVE);
    ck_assert_uint_eq(asked, 0);
    free(file.bytes);
}
END_TEST

START_TEST(whatever_loads_steps_and_loads_again)
{
    uint64_t luck = 1;
    size_t histories = values_of("monthly-history"), history_bytes = sizeof(burgh_history);
    int loaded = 0;
    for (int round = 0; round < 1500; round++) {
        file_bytes file = first_bytes(intact.size);
        size_t at = (size_t)random_below(&luck, (int)(file.size - history_bytes));
        file.bytes[at < histories ? at : at + history_bytes] = (uint8_t)random_below(&luck, 256);
        reseal(file.bytes, file.size);
        burgh_city *city = NULL;
        if (burgh_load(file.bytes, file.size, NULL, &city) == BURGH_OK) {
            loaded++;
            step_cycles(city, 5);
            ck_assert_msg(status_of_loading(save_of(city)) == BURGH_OK, "round %d", round);
            burgh_destroy(city);
        }
        free(file.bytes);
    }
    ck_assert_int_gt(loaded, 100);
}
END_TEST

TESTS(damage)
{
    tcase_add_checked_fixture(tests, save_a_city, free_the_save);
    tcase_add_test(tests, any_cut_or_flipped_bit_is_refused);
    tcase_add_test(tests, a_cut_with_a_right_checksum_is_refused);
    tcase_add_test(tests, a_later_version_is_named_as_such);
    tcase_add_test(tests, a_rule_that_the_save_lacks_is_standard);
    tcase_add_test(tests, a_forged_record_is_refused);
    tcase_add_test(tests, a_list_longer_than_its_room_is_refused);
    tcase_add_test(tests, a_small_save_cannot_ask_for_a_large_map);
    tcase_add_test(tests, whatever_loads_steps_and_loads_again);
}
