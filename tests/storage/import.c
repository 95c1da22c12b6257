/* Classic files of every size, made up and real.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>

#include "core/bytes.h"
#include "helpers.h"

enum { FIGURES = 1440, MAP = 1560 }; /* words */

static file_bytes blank_file(size_t size)
{
    return (file_bytes){calloc(size, 1), size};
}

static void put(uint8_t *words, int index, int value)
{
    put_big_endian16(words + 2 * index, (uint16_t)value);
}

START_TEST(each_size_finds_its_figures_and_its_map)
{
    static const struct {
        int size, header, width, height;
    } kinds[] = {{27120, 0, 120, 100}, {27248, 128, 120, 100}, {27264, 128, 120, 100},
                 {51120, 0, 120, 100}, {99120, 0, 240, 200},   {219120, 0, 360, 300}};
    int width = kinds[_i].width, height = kinds[_i].height;
    file_bytes file = blank_file((size_t)kinds[_i].size);
    uint8_t *words = file.bytes + kinds[_i].header;
    static const int values[][2] = {{5, -300}, {8, 1},   {9, 3496},   {15, 2},
                                    {17, 640}, {50, 15}, {51, 16960}, {56, 11}};
    for (int i = 0; i < COUNT_OF(values); i++)
        put(words, FIGURES + values[i][0], values[i][1]);
    put(words, 240 + 121, 55);
    put(words, MAP + (width - 1) * height + height - 2, TILE_WATER);
    ck_assert_int_eq(burgh_detect_format(file.bytes, file.size), BURGH_FORMAT_CLASSIC);

    burgh_city *city = city_from(file);
    burgh_statistics now = statistics_of(city);
    ck_assert(burgh_width(city) == width && burgh_height(city) == height);
    ck_assert_int_eq(burgh_cell_at(city, width - 1, height - 2), TILE_WATER);
    ck_assert_int_eq(now.step, 69032 * 16);
    ck_assert(now.year == 3338 && now.month == 3 && now.funds == 1000000 && now.tax == 11 &&
              now.score == 640);
    ck_assert(now.level == BURGH_LEVEL_HARD && now.demand[HOMES] == -300 && !now.auto_bulldoze);
    ck_assert_int_eq(city->history.yearly[BURGH_SERIES_COMMERCIAL][1], 55);
    ck_assert_int_eq(burgh_get_rule(city, RULE_TRAFFIC_WRAPS), 1);
    burgh_destroy(city);
}
END_TEST

START_TEST(wide_words_are_little_endian)
{
    file_bytes file = blank_file(51360);
    static const int32_t values[][2] = {{121, 55},           {720 + 5, -300}, {720 + 8, 96},
                                        {720 + 50, 1000000}, {720 + 56, 11},  {840 + 203, TILE_WATER}};
    for (int i = 0; i < COUNT_OF(values); i++)
        copy_little_endian(file.bytes + 4 * values[i][0], &values[i][1], 4, 4);
    burgh_city *city = city_from(file);
    burgh_statistics now = statistics_of(city);
    ck_assert(now.year == 1902 && now.funds == 1000000 && now.tax == 11 && now.demand[HOMES] == -300);
    ck_assert_int_eq(city->history.monthly[BURGH_SERIES_COMMERCIAL][1], 55);
    ck_assert_int_eq(burgh_cell_at(city, 2, 3), TILE_WATER);
    burgh_destroy(city);
}
END_TEST

START_TEST(no_other_size_is_read)
{
    int32_t count = 0;
    for (size_t size = 0, last = 0; (size = burgh_classic_file_size(count)); last = size, count++) {
        ck_assert_uint_gt(size, last);
        ck_assert_int_eq(status_of_loading(blank_file(size - 1)), BURGH_UNKNOWN_FORMAT);
        ck_assert_int_eq(status_of_loading(blank_file(size + 1)), BURGH_UNKNOWN_FORMAT);
    }
    ck_assert_int_eq(count, 7);
    ck_assert_uint_eq(burgh_classic_file_size(-1), 0);
}
END_TEST

START_TEST(junk_figures_are_repaired)
{
    file_bytes file = blank_file(27120);
    memset(file.bytes, 0x90, 2 * MAP);
    burgh_city *city = city_from(file);
    burgh_statistics now = statistics_of(city);
    ck_assert(now.step == 0 && now.funds == 0 && now.tax == 7 && now.level == 0 && now.score == 500);
    ck_assert(now.demand[HOMES] == -2000 && now.demand[SHOPS] == -1500);
    ck_assert_int_eq(budget_of(city).funding[BURGH_SERVICE_FIRE], 100);
    ck_assert_int_eq(city->history.monthly[BURGH_SERIES_RESIDENTIAL][1], 0);
    ck_assert_int_eq(city->history.yearly[BURGH_SERIES_MONEY][9], 128);
    burgh_destroy(city);
}
END_TEST

START_TEST(random_bytes_make_a_city_that_steps_and_saves)
{
    uint64_t luck = (uint64_t)_i;
    file_bytes file = blank_file(burgh_classic_file_size(_i));
    for (size_t i = 0; i < file.size; i++)
        file.bytes[i] = (uint8_t)random_below(&luck, 256);
    burgh_city *city = city_from(file);
    step_cycles(city, 3);
    burgh_city *loaded = city_from(save_of(city));
    step_cycles(city, 3);
    step_cycles(loaded, 3);
    ck_assert_uint_eq(burgh_hash(loaded), burgh_hash(city));
    burgh_destroy(loaded);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_header_names_the_city_and_is_written_back)
{
    uint8_t header[128] = "\0\77Port Vale";
    memcpy(header + 65, "CITYMCRP", 9);
    header[127] = 9;
    file_bytes file = blank_file(_i ? 27264 : 27248);
    memcpy(file.bytes, header, sizeof header);
    burgh_city *city = city_from(file), *loaded = city_from(save_of(city));
    ck_assert_str_eq(burgh_city_name(loaded), "Port Vale");
    file_bytes exported = export_of(loaded, NULL);
    ck_assert_uint_eq(exported.size, file.size);
    ck_assert_mem_eq(exported.bytes, header, sizeof header);
    burgh_destroy(city);

    exported.bytes[3] = 0x9A;
    city = city_from(exported);
    ck_assert_str_eq(burgh_city_name(city), "");
    burgh_destroy(city);
    burgh_destroy(loaded);
}
END_TEST

static int stored_cell(const uint8_t *file, int x, int y)
{
    return big_endian16(file + 2 * (MAP + x * 100 + y));
}

/* Counted straight from the file's tile numbers. */
static int people_at(const uint8_t *file, int x, int y)
{
    int cell = stored_cell(file, x, y), tile = tile_of(cell), houses = 0;
    if (!(cell & BURGH_CENTRE))
        return 0;
    for (int i = 0; tile == 244 && i < 9; i++)
        houses += tile_within(stored_cell(file, x - 1 + i % 3, y - 1 + i / 3), 249, 260);
    if (tile_within(cell, 265, 404))
        return 20 * (16 + 8 * ((tile - 265) / 9 % 4));
    if (tile_within(cell, 436, 611))
        return 160 * ((tile - 436) / 9 % 5 + 1);
    return tile_within(cell, 625, 692) ? 160 * ((tile - 625) / 9 % 4 + 1) : 20 * houses;
}

START_TEST(a_stock_city_has_the_map_and_the_people_of_its_file)
{
    file_bytes file = {0};
    file.bytes = read_whole_file(stock_city_path(stock_city_name(_i)), &file.size);
    burgh_city *city = stock_city(stock_city_name(_i));
    int people = 0, changed = 0;
    for (int x = 0; x < 120; x++)
        for (int y = 0; y < 100; y++) {
            people += people_at(file.bytes, x, y);
            changed += (plain_road(stored_cell(file.bytes, x, y)) ^ plain_road(burgh_cell_at(city, x, y))) &
                               ~(BURGH_POWERED | BURGH_ANIMATED)
                           ? 1
                           : 0;
        }
    ck_assert_int_eq(statistics_of(city).population, people);
    ck_assert_int_eq(changed, 0);
    free(file.bytes);
    burgh_destroy(city);
}
END_TEST

static file_bytes sample(const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", getenv("BURGH_SAMPLE_CITIES"), name);
    file_bytes file = {0};
    file.bytes = read_whole_file(path, &file.size);
    ck_assert_msg(file.bytes, "cannot read %s", path);
    return file;
}

START_TEST(files_of_other_programs_load)
{
    static const struct {
        const char *name;
        int population;
    } samples[] = {{"pylis-smogtown.cty", 52380},
                   {"divercity-bruce-3fa93b.cty", 9160},
                   {"sugar-simcity4.cty", 21220},
                   {"sdlpp-snro-555.cty", 113100},
                   {"agent-nyc.cty", 0}};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        burgh_city *city = city_from(sample(samples[i].name));
        ck_assert_int_eq(statistics_of(city).population, samples[i].population);
        ck_assert_int_eq(status_of_loading(save_of(city)), BURGH_OK);
        burgh_destroy(city);
    }
    ck_assert_int_eq(status_of_loading(sample("unity-newcity.cty")), BURGH_UNKNOWN_FORMAT);
}
END_TEST

TESTS(import)
{
    tcase_add_loop_test(tests, each_size_finds_its_figures_and_its_map, 0, 6);
    tcase_add_test(tests, wide_words_are_little_endian);
    tcase_add_test(tests, no_other_size_is_read);
    tcase_add_test(tests, junk_figures_are_repaired);
    tcase_add_loop_test(tests, random_bytes_make_a_city_that_steps_and_saves, 0, 7);
    tcase_add_loop_test(tests, a_header_names_the_city_and_is_written_back, 0, 2);
    if (have_stock_cities())
        tcase_add_loop_test(tests, a_stock_city_has_the_map_and_the_people_of_its_file, 0, STOCK_CITY_COUNT);
    if (getenv("BURGH_SAMPLE_CITIES"))
        tcase_add_test(tests, files_of_other_programs_load);
}
