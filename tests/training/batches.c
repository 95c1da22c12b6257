/* Batches: their masks, observations, rewards and episodes, against the engine's plain calls.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/statistics.h"
#include "burgh-kit/training.h"
#include "support/testing.h"

enum { WIDTH = 21, HEIGHT = 17, TILES = WIDTH * HEIGHT, TOOLS = 15, ACTIONS = 1 + TOOLS * TILES };

static const int32_t tools[TOOLS] = {
    BURGH_KIND_LAND,         BURGH_KIND_ROAD,        BURGH_KIND_RAIL,           BURGH_KIND_WIRE,
    BURGH_KIND_PARK,         BURGH_KIND_RESIDENTIAL, BURGH_KIND_COMMERCIAL,     BURGH_KIND_INDUSTRIAL,
    BURGH_KIND_FIRE_STATION, BURGH_KIND_STADIUM,     BURGH_KIND_POLICE_STATION, BURGH_KIND_SEAPORT,
    BURGH_KIND_AIRPORT,      BURGH_KIND_COAL,        BURGH_KIND_NUCLEAR};

static uint8_t mask[1 + TOOLS * BURGH_CLASSIC_WIDTH * BURGH_CLASSIC_HEIGHT],
    maps[BURGH_LAYER_COUNT * 64 * 64];
static burgh_error error;

static burgh_batch_config plain_config(burgh_config *map)
{
    burgh_default_config(map, sizeof *map);
    map->width = WIDTH;
    map->height = HEIGHT;
    return (burgh_batch_config){.size = sizeof(burgh_batch_config),
                                .cities = 1,
                                .map = map,
                                .tools = tools,
                                .tool_count = TOOLS,
                                .cycles = 1,
                                .masks = 1};
}

static burgh_batch *started(const burgh_batch_config *config, const burgh_batch_report *report)
{
    burgh_batch *batch = burgh_create_batch(config, &error);
    ck_assert_msg(batch && burgh_reset_batch(batch, NULL, report, &error), "%s", error.text);
    return batch;
}

static void check_mask(const burgh_city *city)
{
    int width = burgh_width(city), tiles = width * burgh_height(city);
    ck_assert_int_eq(mask[0], 1);
    for (int action = 0; action < TOOLS * tiles; action++) {
        int32_t kind = tools[action / tiles];
        burgh_command command = {.kind = kind ? BURGH_COMMAND_BUILD : BURGH_COMMAND_BULLDOZE,
                                 .subject = kind,
                                 .point_count = 1,
                                 .points = {{action % width, action % tiles / width}}};
        burgh_result result;
        bool works = burgh_preview(city, &command, &result, NULL, 0) == BURGH_OK && result.tiles;
        if (mask[1 + action] != works)
            ck_abort_msg("the mask is %d for %s at %d,%d", mask[1 + action],
                         burgh_name_of(BURGH_NAMES_KIND, kind), command.points[0].x, command.points[0].y);
    }
}

static int64_t allowed_action(uint64_t *dice)
{
    int action;
    do
        action = random_below(dice, ACTIONS);
    while (!mask[action]);
    return action;
}

START_TEST(masks_equal_previews)
{
    static const char *const setups[][3] = {
        {"funds unlimited", "tax 7", "tax 7"},
        {"funds 4000", "tax 7", "tax 7"},
        {"funds unlimited", "auto-bulldoze off", "tax 7"},
        {"funds 30000", "set bulldoze-price 700", "set water-factor 300"},
        {"funds 900", "set bulldoze-price 0", "set zone-price 0"},
        {"funds unlimited", "disaster monster", "disaster tornado"},
    };
    burgh_config map;
    burgh_batch_config config = plain_config(&map);
    map.terrain = _i % 3;
    config.commands = setups[_i];
    config.command_count = 3;
    config.steps = 150;
    uint8_t status;
    burgh_batch_report report = {.masks = mask, .statuses = &status};
    burgh_batch *batch = started(&config, &report);
    uint64_t dice = (uint64_t)_i;
    for (int step = 0; step < 400; step++) {
        check_mask(burgh_batch_city(batch, 0));
        int64_t action = allowed_action(&dice);
        ck_assert(burgh_step_batch(batch, &action, &report, &error));
        ck_assert_int_eq(status, BURGH_OK);
    }
    burgh_destroy_batch(batch);
}
END_TEST

/* These have bridges, crossings, ruins and stray flags of every kind. */
START_TEST(masks_equal_previews_in_stock_cities)
{
    burgh_config map;
    burgh_batch_config config = plain_config(&map);
    burgh_city *city = stock_city(stock_city_name(_i));
    config.start = city;
    config.commands = (const char *[]){"funds 20000", "disaster earthquake",
                                       _i % 4 ? "auto-bulldoze on" : "auto-bulldoze off"};
    config.command_count = 3;
    burgh_batch_report report = {.masks = mask};
    burgh_batch *batch = started(&config, &report);
    for (int step = 0; step < 30; step++) {
        if (step % 29 == 0)
            check_mask(burgh_batch_city(batch, 0));
        ck_assert(burgh_step_batch(batch, &(int64_t){0}, &report, &error));
    }
    burgh_destroy_batch(batch);
    burgh_destroy(city);
}
END_TEST

static void check_planes(const burgh_city *city)
{
    static int16_t values[sizeof maps];
    int width = burgh_width(city), tiles = width * burgh_height(city);
    burgh_snapshot *snapshot;
    ck_assert_int_eq(burgh_take_snapshot(city, &snapshot), BURGH_OK);
    for (burgh_layer layer = 0; layer < BURGH_LAYER_COUNT; layer++) {
        int scale = burgh_layer_scale(layer);
        burgh_read_layer(snapshot, layer, values, sizeof maps);
        for (int at = 0; at < tiles; at++) {
            int value = values[at / width / scale * ((width + scale - 1) / scale) + at % width / scale];
            value = layer == BURGH_LAYER_TILES    ? (int)burgh_tile_kind((uint16_t)value)
                    : layer == BURGH_LAYER_GROWTH ? 128 + value / 2
                    : scale == 8                  ? value / 4
                                                  : value;
            if (maps[layer * tiles + at] != (value > 255 ? 255 : value))
                ck_abort_msg("layer %d differs at tile %d", layer, at);
        }
    }
    burgh_destroy_snapshot(snapshot);
}

START_TEST(observations_and_rewards_follow_the_city)
{
    burgh_config map;
    burgh_batch_config config = plain_config(&map);
    burgh_city *town = planned_city(63, 51, 1);
    double weights[64] = {0}, reward, total = 0;
    int32_t population;
    ck_assert(burgh_parse_column("population", &population, NULL));
    weights[population] = 0.5;
    config.start = town;
    config.weights = weights;
    config.cycles = 4;
    float figures[64];
    burgh_batch_report report = {.maps = maps, .figures = figures, .rewards = &reward};
    burgh_batch *batch = started(&config, &report);
    for (int step = 0; step < 60; step++) {
        ck_assert(burgh_step_batch(batch, &(int64_t){0}, &report, &error));
        check_planes(burgh_batch_city(batch, 0));
        total += reward;
    }
    burgh_statistics now = statistics_of(burgh_batch_city(batch, 0));
    ck_assert_int_gt(now.population, 1000);
    ck_assert_double_eq(total, 0.5 * (double)(now.population - statistics_of(town).population));
    ck_assert_float_eq(figures[0], 240);
    ck_assert_float_eq(figures[1], (float)now.population);
    burgh_destroy_batch(batch);
    burgh_destroy(town);
}
END_TEST

START_TEST(episodes_end_and_follow_their_seed)
{
    burgh_config map;
    burgh_batch_config config = plain_config(&map);
    config.cities = 3;
    config.steps = 2;
    uint8_t truncated[3];
    burgh_batch_report report = {.truncated = truncated};
    burgh_batch *batch = started(&config, &report);
    burgh_seed_batch(batch, 0, 9);
    burgh_seed_batch(batch, 1, 9);
    ck_assert(burgh_reset_batch(batch, NULL, &report, &error));
    uint64_t first = burgh_hash(burgh_batch_city(batch, 0));
    for (int step = 1; step <= 3; step++) {
        ck_assert(burgh_step_batch(batch, (int64_t[3]){0}, &report, &error));
        ck_assert_int_eq(truncated[2], step == 2);
        ck_assert_uint_eq(burgh_now(burgh_batch_city(batch, 0)), step % 3 * BURGH_PHASES_A_CYCLE);
        uint64_t hash = burgh_hash(burgh_batch_city(batch, 0));
        ck_assert_uint_eq(hash, burgh_hash(burgh_batch_city(batch, 1)));
        ck_assert_uint_ne(hash, burgh_hash(burgh_batch_city(batch, 2)));
        ck_assert_uint_ne(hash, first);
    }
    burgh_destroy_batch(batch);
}
END_TEST

START_TEST(bad_steps_change_nothing)
{
    burgh_config map;
    burgh_batch_config config = plain_config(&map);
    config.cities = 2;
    config.masks = 0;
    burgh_batch_report nothing = {0};
    burgh_batch *batch = burgh_create_batch(&config, &error);
    ck_assert(!burgh_step_batch(batch, (int64_t[2]){0}, &nothing, &error));
    ck_assert(!burgh_reset_batch(batch, (uint8_t[]){1, 0}, &nothing, &error));
    ck_assert_str_eq(error.text, "city 1 needs a reset first");
    ck_assert_ptr_null(burgh_batch_city(batch, 0));
    ck_assert(burgh_reset_batch(batch, NULL, &nothing, &error));
    ck_assert(!burgh_step_batch(batch, (int64_t[]){0, ACTIONS}, &nothing, &error));
    ck_assert(!burgh_step_batch(batch, (int64_t[]){0, -1}, &nothing, &error));
    ck_assert(!burgh_mask_batch(batch, mask, &error));
    ck_assert_uint_eq(burgh_now(burgh_batch_city(batch, 0)), 0);
    ck_assert_ptr_null(burgh_batch_city(batch, 2));
    burgh_destroy_batch(batch);
}
END_TEST

static void check_refused(burgh_batch_config config, const char *words)
{
    ck_assert_ptr_null(burgh_create_batch(&config, &error));
    ck_assert_msg(strstr(error.text, words), "%s", error.text);
}

START_TEST(bad_batches_are_refused)
{
    burgh_config map;
    burgh_batch_config config = plain_config(&map);
    config.tools = (int32_t[]){BURGH_KIND_ROAD, BURGH_KIND_ROAD, BURGH_KIND_CHURCH};
    config.tool_count = 2;
    check_refused(config, "road is listed twice");
    config.tools++;
    check_refused(config, "no tool builds church");
    config.commands = (const char *[]){"tax 99"};
    config.command_count = 1;
    check_refused(config, "99");
    map.width = map.height = BURGH_MAX_SIDE;
    config.cities = 5;
    check_refused(config, "the tiles of all cities");
}
END_TEST

TESTS(batches)
{
    tcase_add_loop_test(tests, masks_equal_previews, 0, 6);
    if (have_stock_cities())
        tcase_add_loop_test(tests, masks_equal_previews_in_stock_cities, 0, STOCK_CITY_COUNT);
    tcase_add_test(tests, observations_and_rewards_follow_the_city);
    tcase_add_test(tests, episodes_end_and_follow_their_seed);
    tcase_add_test(tests, bad_steps_change_nothing);
    tcase_add_test(tests, bad_batches_are_refused);
}
