/* Exports to classic files.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"
#include "map/write.h"

/* One that a classic file holds whole. */
static burgh_city *classic_city(void)
{
    return city_from((file_bytes){calloc(27120, 1), 27120});
}

static uint32_t losses_of(burgh_city *city)
{
    uint32_t lost = 0;
    free(export_of(city, &lost).bytes);
    burgh_destroy(city);
    return lost;
}

START_TEST(an_export_imports_as_the_same_city)
{
    burgh_city *city = busy_city(120, 100), *imported = city_from(export_of(city, NULL));
    burgh_statistics before = statistics_of(city), after = statistics_of(imported);
    ck_assert_int_gt(before.population, 0);
    ck_assert(after.population == before.population && after.step == before.step &&
              after.score == before.score);
    ck_assert(after.funds == before.funds && after.tax == before.tax && after.auto_bulldoze);
    ck_assert_mem_eq(after.demand, before.demand, sizeof before.demand);
    ck_assert(memcmp(&imported->history, &city->history, sizeof city->history) == 0);
    int changed = 0;
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 120; x++)
            changed += ((burgh_cell_at(city, x, y) ^ burgh_cell_at(imported, x, y)) & ~BURGH_POWERED) != 0;
    ck_assert_int_eq(changed, 0);
    burgh_destroy(imported);
    burgh_destroy(city);
}
END_TEST

START_TEST(figures_lie_where_other_programs_read_them)
{
    burgh_city *city = classic_city();
    must_do(city, "funds 5000000000");
    must_do(city, "tax 9");
    must_do(city, "funding fire 50");
    ck_assert_int_eq(burgh_set_now(city, 4839 * 16), BURGH_OK);
    file_bytes file = export_of(city, NULL);
    ck_assert_uint_eq(file.size, 27120);
    ck_assert_mem_eq(file.bytes + 2896, "\0\0\x12\xE7", 4);
    ck_assert_mem_eq(file.bytes + 2980, "\x7F\xFF\xFF\xFF", 4);
    ck_assert_mem_eq(file.bytes + 2992, "\0\x09\0\3\0\1\0\0\0\0\x80\0\0\1\0\0", 16);
    free(file.bytes);
    burgh_destroy(city);
}
END_TEST

START_TEST(each_loss_is_reported_alone)
{
    static const struct {
        const char *command;
        uint32_t lost;
    } cases[] = {{"funds 2147483647", 0},
                 {"funds 2147483648", BURGH_LOST_FUNDS},
                 {"funds unlimited", BURGH_LOST_FUNDS},
                 {"set road-price 1", BURGH_LOST_RULES},
                 {"disaster tornado 9,9", BURGH_LOST_AGENTS},
                 {"funding roads 99", BURGH_LOST_FUNDING},
                 {"disasters off", BURGH_LOST_DISASTERS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        burgh_city *city = classic_city();
        must_do(city, "%s", cases[i].command);
        ck_assert_uint_eq(losses_of(city), cases[i].lost);
    }
    for (int late = 0; late < 2; late++) {
        burgh_city *city = classic_city();
        ck_assert_int_eq(burgh_set_now(city, late ? UINT64_C(16) << 31 : 5), BURGH_OK);
        ck_assert_uint_eq(losses_of(city), BURGH_LOST_DATE);
    }
    burgh_city *city = classic_city();
    city->history.yearly[0][7] = 40000;
    ck_assert_uint_eq(losses_of(city), BURGH_LOST_HISTORY);
    ck_assert(losses_of(flat_city(120, 99)) & BURGH_LOST_MAP_SIZE);
}
END_TEST

START_TEST(foreign_tiles_survive_a_save_but_not_an_export)
{
    burgh_city *city = classic_city();
    unsigned foreign = 964 | BURGH_CENTRE | BUILDING_FLAGS;
    burgh_write_tile(city, 9, 9, foreign);
    step_cycles(city, 8);
    burgh_city *loaded = city_from(save_of(city)), *imported = city_from(export_of(city, NULL));
    ck_assert_int_eq(burgh_cell_at(loaded, 9, 9), foreign);
    ck_assert_int_eq(burgh_cell_at(imported, 9, 9), TILE_RUBBLE | BURGH_BULLDOZABLE);
    ck_assert_uint_eq(losses_of(city), BURGH_LOST_TILES);
    burgh_destroy(loaded);
    burgh_destroy(imported);
}
END_TEST

START_TEST(a_larger_map_is_refused)
{
    burgh_city *city = _i ? flat_city(121, 16) : flat_city(16, 101);
    size_t size = 0;
    ck_assert_int_eq(burgh_export_classic(city, NULL, 0, &size, NULL), BURGH_DOES_NOT_FIT);
    burgh_destroy(city);
}
END_TEST

TESTS(export)
{
    tcase_add_test(tests, an_export_imports_as_the_same_city);
    tcase_add_test(tests, figures_lie_where_other_programs_read_them);
    tcase_add_test(tests, each_loss_is_reported_alone);
    tcase_add_test(tests, foreign_tiles_survive_a_save_but_not_an_export);
    tcase_add_loop_test(tests, a_larger_map_is_refused, 0, 2);
}
