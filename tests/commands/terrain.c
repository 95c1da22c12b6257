/* Generated terrain.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "commands/checks.h"
#include "map/terrain.h"

static const struct {
    int width, height, seeds;
} sizes[] = {{16, 16, 150}, {17, 33, 60},  {64, 48, 40}, {120, 100, 40},
             {16, 4096, 2}, {4096, 16, 2}, {700, 500, 1}};

static burgh_city *generate(int width, int height, int terrain, uint64_t map_seed)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = terrain;
    config.map_seed = map_seed;
    burgh_city *city;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_OK);
    return city;
}

static bool is_wet(burgh_kind kind)
{
    return kind == BURGH_KIND_WATER || kind == BURGH_KIND_SHORE;
}

/* The sides on which a tile's water or woods stop. */
static int open_sides(const burgh_city *city, int x, int y)
{
    burgh_kind kind = kind_of(tile_at(city, x, y));
    int sides = 0;
    for (int side = 0; side < 4; side++) {
        int next_x = x + burgh_directions[side].x, next_y = y + burgh_directions[side].y;
        burgh_kind next = kind_of(tile_at(city, next_x, next_y));
        if (on_map(city, next_x, next_y) && (is_wet(kind) ? !is_wet(next) : next != kind))
            sides |= 1 << side;
    }
    return sides;
}

static bool suits_its_neighbours(const burgh_city *city, int x, int y)
{
    static const int sides_by_picture[8] = {1, 3, 2, 6, 4, 12, 8, 9};
    int cell = tile_at(city, x, y), tile = tile_of((unsigned)cell), open = open_sides(city, x, y);
    if (tile_within((unsigned)cell, TILE_SHORE, TILE_WOODS_EDGE - 1))
        return cell == (tile | BURGH_BULLDOZABLE) && open == sides_by_picture[(tile - TILE_SHORE) / 2];
    if (tile_within((unsigned)cell, TILE_WOODS_EDGE, TILE_WOODS))
        return cell == (tile | BURGH_BULLDOZABLE | BURGH_FLAMMABLE) &&
               open == (tile == TILE_WOODS ? 0 : sides_by_picture[(tile - TILE_WOODS_EDGE) % 8]);
    return cell == TILE_GROUND || ((cell == TILE_WATER || cell == TILE_CHANNEL) && open == 0);
}

static bool is_on_edge(const burgh_city *city, int x, int y)
{
    return x == 0 || y == 0 || x == city->width - 1 || y == city->height - 1;
}

/* A channel has no dead end short of the map's edge. */
static bool leads_on(const burgh_city *city, int x, int y)
{
    int ways = -1;
    for (int i = 0; i < 9; i++)
        ways += tile_at(city, x + i % 3 - 1, y + i / 3 - 1) == TILE_CHANNEL;
    return ways >= (is_on_edge(city, x, y) ? 1 : 2);
}

static const char *fault_in_map(const burgh_city *city, int terrain)
{
    int dry = 0, wet = 0, mouths = 0;
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++) {
            bool is_channel = tile_at(city, x, y) == TILE_CHANNEL,
                 is_dry = !is_wet(kind_of(tile_at(city, x, y)));
            if (!suits_its_neighbours(city, x, y))
                return "a tile does not suit its neighbours";
            if (is_channel && !leads_on(city, x, y))
                return "a channel ends inland";
            if (terrain == BURGH_TERRAIN_ISLAND && is_dry && is_on_edge(city, x, y))
                return "the island touches the edge";
            mouths += is_channel && is_on_edge(city, x, y);
            dry += is_dry;
            wet += !is_dry;
        }
    if (terrain != BURGH_TERRAIN_LAKES && mouths < 2)
        return "ships cannot pass through";
    if (wet == 0)
        return "there is no water";
    int least_dry = lesser(city->width, city->height) < 48 ? 33 : terrain == BURGH_TERRAIN_ISLAND ? 50 : 66;
    return dry * 100 < least_dry * (dry + wet) ? "there is too little land" : NULL;
}

START_TEST(terrain_has_clean_edges_through_channels_and_room_to_build)
{
    for (int terrain = 0; terrain < BURGH_TERRAIN_FLAT; terrain++)
        for (int seed = 0; seed < sizes[_i].seeds; seed++) {
            burgh_city *city = generate(sizes[_i].width, sizes[_i].height, terrain, (uint64_t)seed);
            const char *fault = fault_in_map(city, terrain);
            burgh_destroy(city);
            if (fault)
                ck_abort_msg("%s %dx%d, seed %d: %s", burgh_name_of(BURGH_NAMES_TERRAIN, terrain),
                             sizes[_i].width, sizes[_i].height, seed, fault);
        }
}
END_TEST

START_TEST(the_map_seed_alone_picks_the_map)
{
    burgh_city *first = generate(120, 100, _i, 7), *other = generate(120, 100, _i, 7 + (UINT64_C(1) << 63));
    burgh_city *again = flat_city(120, 100);
    burgh_set_seed(again, 99);
    uint16_t *cells = copy_map(first);
    ck_assert(map_equals(again, cells) == (_i == BURGH_TERRAIN_FLAT));
    ck_assert_int_eq(burgh_generate_terrain(again, (burgh_terrain)_i, 7), BURGH_OK);
    ck_assert(map_equals(again, cells));
    ck_assert(map_equals(other, cells) == (_i == BURGH_TERRAIN_FLAT));
    free(cells);
    burgh_destroy(first);
    burgh_destroy(other);
    burgh_destroy(again);
}
END_TEST

START_TEST(terrain_survives_a_want_of_memory)
{
    test_heap heap = {0};
    burgh_config config = config_on_heap(&heap, 33, 17, BURGH_TERRAIN_RIVER);
    burgh_city *city;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_OK);
    heap.fails = true;
    ck_assert_int_eq(burgh_generate_terrain(city, BURGH_TERRAIN_ISLAND, 1), BURGH_NO_MEMORY);
    burgh_destroy(city);
    ck_assert_int_eq(heap.live, 0);
}
END_TEST

TESTS(terrain)
{
    tcase_add_loop_test(tests, terrain_has_clean_edges_through_channels_and_room_to_build, 0,
                        COUNT_OF(sizes));
    tcase_add_loop_test(tests, the_map_seed_alone_picks_the_map, 0, BURGH_TERRAIN_FLAT + 1);
    tcase_add_test(tests, terrain_survives_a_want_of_memory);
}
