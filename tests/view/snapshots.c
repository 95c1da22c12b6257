/* Snapshots show their city, however they came by it, and say what changed.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "core/numbers.h"
#include "view/views.h"

static const burgh_point sizes[] = {{16, 16}, {17, 35}, {120, 100}, {141, 131}, {16, 300}, {263, 18}};

START_TEST(a_refresh_always_catches_up)
{
    uint64_t dice = (uint64_t)_i;
    burgh_city *city = planned_city(sizes[_i].x, sizes[_i].y, dice);
    step_cycles(city, 40);
    burgh_snapshot *eager = snapshot_of(city), *lazy = snapshot_of(city);
    for (int turn = 0; turn < 300; turn++) {
        meddle(city, &dice);
        ck_assert_int_eq(burgh_refresh_snapshot(eager, city), BURGH_OK);
        assert_shows(eager, city);
        if (random_below(&dice, 10) == 0) {
            burgh_snapshot *fresh = snapshot_of(city);
            burgh_refresh_snapshot(lazy, city);
            assert_shows(fresh, city);
            assert_shows(lazy, city);
            burgh_destroy_snapshot(fresh);
        }
    }
    burgh_destroy_snapshot(eager);
    burgh_destroy_snapshot(lazy);
    burgh_destroy(city);
}
END_TEST

/* Near twins are the hard case: the same step and map, but another seed or one more command. */
START_TEST(one_snapshot_follows_any_city_of_its_size)
{
    enum { CITIES = 4 };
    uint64_t dice = (uint64_t)_i;
    burgh_point size = sizes[_i];
    burgh_city *cities[CITIES] = {planned_city(size.x, size.y, 1), planned_city(size.x, size.y, 2),
                                  flat_city(size.x, size.y), flat_city(size.x, size.y)};
    burgh_snapshot *snapshot = snapshot_of(cities[0]);
    for (int turn = 0; turn < 60; turn++) {
        burgh_city *one = cities[random_below(&dice, CITIES)], *other = cities[random_below(&dice, CITIES)];
        if (turn > 20 && turn % 8 == 0 && one != other) {
            burgh_copy(one, other);
            burgh_set_seed(one, (uint64_t)turn);
        } else if (turn > 20) {
            meddle(one, &dice);
        }
        for (int i = 0; i < CITIES; i++) {
            burgh_step(cities[i], 23);
            burgh_refresh_snapshot(snapshot, cities[i]);
            assert_shows(snapshot, cities[i]);
        }
    }
    burgh_destroy_snapshot(snapshot);
    for (int i = 0; i < CITIES; i++)
        burgh_destroy(cities[i]);
}
END_TEST

START_TEST(a_snapshot_outlives_its_city_and_never_moves_it)
{
    burgh_city *city = planned_city(64, 48, 1), *twin = planned_city(64, 48, 1);
    burgh_snapshot *snapshot = snapshot_of(city);
    while (burgh_now(city) < 400) {
        burgh_step_slice(city, 400 - burgh_now(city), 1);
        burgh_refresh_snapshot(snapshot, city);
    }
    burgh_step(twin, 400);
    ck_assert_uint_eq(burgh_hash(city), burgh_hash(twin));
    burgh_destroy(city);
    assert_shows(snapshot, twin);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy_snapshot(NULL);
    burgh_destroy(twin);
}
END_TEST

START_TEST(a_refresh_sees_what_is_no_command)
{
    burgh_city *city = flat_city(32, 32);
    burgh_snapshot *snapshot = snapshot_of(city);
    burgh_set_city_name(city, "Ember Falls");
    burgh_set_now(city, 50 * BURGH_PHASES_A_YEAR);
    burgh_refresh_snapshot(snapshot, city);
    ck_assert_str_eq(burgh_snapshot_view(snapshot)->name, "Ember Falls");
    ck_assert_int_eq(burgh_snapshot_view(snapshot)->statistics->year, 1950);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
}
END_TEST

START_TEST(another_size_is_refused)
{
    burgh_city *city = planned_city(32, 48, 1), *other = flat_city(48, 32);
    burgh_snapshot *snapshot = snapshot_of(city);
    ck_assert_int_eq(burgh_refresh_snapshot(snapshot, other), BURGH_SIZES_DIFFER);
    ck_assert_uint_eq(burgh_snapshot_view(snapshot)->generation, 1);
    assert_shows(snapshot, city);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
    burgh_destroy(other);
}
END_TEST

START_TEST(changed_chunks_are_counted_from_any_generation)
{
    burgh_city *city = flat_city(200, 40);
    burgh_snapshot *snapshot = snapshot_of(city);
    ck_assert_uint_eq(burgh_changed_chunks(snapshot, 0, NULL, 0), 13 * 3);
    must_do(city, "build road 197,37");
    burgh_refresh_snapshot(snapshot, city);
    must_do(city, "build residential 15,2");
    burgh_refresh_snapshot(snapshot, city);
    burgh_refresh_snapshot(snapshot, city);
    ck_assert_uint_eq(burgh_snapshot_view(snapshot)->generation, 4);

    burgh_point chunks[3] = {{-1, -1}, {-1, -1}, {-1, -1}};
    ck_assert_uint_eq(burgh_changed_chunks(snapshot, 1, chunks, 2), 3);
    ck_assert_mem_eq(chunks, ((burgh_point[]){{0, 0}, {16, 0}, {-1, -1}}), sizeof chunks);
    burgh_changed_chunks(snapshot, 1, chunks, 3);
    ck_assert(chunks[2].x == 192 && chunks[2].y == 32);
    ck_assert_uint_eq(burgh_changed_chunks(snapshot, 2, NULL, 0), 2);
    ck_assert_uint_eq(burgh_changed_chunks(snapshot, 3, NULL, 0), 0);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
}
END_TEST

static int value_in_view(const burgh_view *view, burgh_layer layer, int i)
{
    const uint8_t *by_cell[] = {view->traffic, view->pollution, view->land_value, view->crime,
                                view->population_density};
    const int16_t *by_block[] = {view->growth, view->police_cover, view->fire_cover};
    if (layer == BURGH_LAYER_TILES)
        return view->cells[i] & BURGH_TILE_MASK;
    if (layer == BURGH_LAYER_POWER)
        return view->cells[i] >> 15;
    return layer < BURGH_LAYER_GROWTH ? by_cell[layer - BURGH_LAYER_TRAFFIC][i]
                                      : by_block[layer - BURGH_LAYER_GROWTH][i];
}

START_TEST(every_layer_reads_at_its_own_scale)
{
    static const int counts[BURGH_LAYER_COUNT] = {1155, 1155, 306, 306, 306, 306, 306, 25, 25, 25};
    burgh_city *city = planned_city(35, 33, 1);
    step_cycles(city, 60);
    burgh_snapshot *snapshot = snapshot_of(city);
    for (burgh_layer layer = 0; layer < BURGH_LAYER_COUNT; layer++) {
        int count = counts[layer], scale = burgh_layer_scale(layer), filled = 0;
        ck_assert_int_eq(divide_up(35, scale) * divide_up(33, scale), count);
        int16_t *values = calloc((size_t)count, sizeof *values);
        ck_assert_int_eq(burgh_read_layer(snapshot, layer, values, (size_t)count - 1),
                         BURGH_BUFFER_TOO_SMALL);
        ck_assert_int_eq(burgh_read_layer(snapshot, layer, values, (size_t)count), BURGH_OK);
        for (int i = 0; i < count; i++) {
            ck_assert_int_eq(values[i], value_in_view(burgh_snapshot_view(snapshot), layer, i));
            filled += values[i] != 0;
        }
        ck_assert_msg(filled, "%s is empty", burgh_name_of(BURGH_NAMES_LAYER, (int32_t)layer));
        free(values);
    }
    ck_assert_int_eq(burgh_layer_scale(BURGH_LAYER_COUNT), 0);
    ck_assert_int_eq(burgh_read_layer(snapshot, (burgh_layer)-1, NULL, 0), BURGH_BAD_ARGUMENT);
    burgh_destroy_snapshot(snapshot);
    burgh_destroy(city);
}
END_TEST

START_TEST(busy_roads_show_cars_and_nothing_lies_off_the_map)
{
    burgh_city *city = planned_city(48, 48, 1);
    step_cycles(city, 150);
    int busy = 0;
    for (int tile = 0; tile < 48 * 48; tile++) {
        uint16_t cell = burgh_cell_at(city, tile % 48, tile / 48);
        busy += burgh_tile_kind(cell) == BURGH_KIND_ROAD && (cell & BURGH_ANIMATED);
    }
    ck_assert_int_gt(busy, 0);
    ck_assert_uint_eq(burgh_cell_at(city, -1, 3), 0);
    ck_assert_uint_eq(burgh_cell_at(city, 3, 48), 0);
    ck_assert_uint_eq(burgh_cell_at(city, INT32_MAX, INT32_MIN), 0);
    burgh_destroy(city);
}
END_TEST

TESTS(snapshots)
{
    tcase_add_loop_test(tests, a_refresh_always_catches_up, 0, COUNT_OF(sizes));
    tcase_add_loop_test(tests, one_snapshot_follows_any_city_of_its_size, 0, COUNT_OF(sizes));
    tcase_add_test(tests, a_snapshot_outlives_its_city_and_never_moves_it);
    tcase_add_test(tests, a_refresh_sees_what_is_no_command);
    tcase_add_test(tests, another_size_is_refused);
    tcase_add_test(tests, changed_chunks_are_counted_from_any_generation);
    tcase_add_test(tests, every_layer_reads_at_its_own_scale);
    tcase_add_test(tests, busy_roads_show_cars_and_nothing_lies_off_the_map);
}
