/* Every tool on every terrain, at the corners and off the map.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>

#include "commands/checks.h"
#include "map/write.h"

enum {
    SIDE = 20,
    B = BURGH_BULLDOZABLE,
    FB = BURGH_FLAMMABLE | B,
    CFB = BURGH_CONDUCTIVE | FB,
    /* In the table, a figure from 0 up is what is charged beyond the tool's price. */
    SAME = -1,
    WATER = -BURGH_WATER_IN_THE_WAY,
    ROUTE = -BURGH_ROUTE_IN_THE_WAY,
    HAZARD = -BURGH_HAZARD_IN_THE_WAY,
    CLEAR = -BURGH_NEEDS_CLEARING,
    CROSS = -BURGH_CANNOT_CROSS,
    BANK = -BURGH_NEEDS_BANK,
};

enum { BUILDING, PARK, ROAD, RAIL, WIRE, BULLDOZER, LAND, DIG, FOREST, COLUMNS };

static const struct {
    const char *text;
    int column, price, side;
    burgh_kind kind;
    int first_tile; /* 0 if it varies */
} tools[] = {
    {"build residential", BUILDING, 100, 3, BURGH_KIND_RESIDENTIAL, 240},
    {"build commercial", BUILDING, 100, 3, BURGH_KIND_COMMERCIAL, 423},
    {"build industrial", BUILDING, 100, 3, BURGH_KIND_INDUSTRIAL, 612},
    {"build fire-station", BUILDING, 500, 3, BURGH_KIND_FIRE_STATION, 761},
    {"build police-station", BUILDING, 500, 3, BURGH_KIND_POLICE_STATION, 770},
    {"build seaport", BUILDING, 3000, 4, BURGH_KIND_SEAPORT, 693},
    {"build coal", BUILDING, 3000, 4, BURGH_KIND_COAL, 745},
    {"build stadium", BUILDING, 5000, 4, BURGH_KIND_STADIUM, 779},
    {"build nuclear", BUILDING, 5000, 4, BURGH_KIND_NUCLEAR, 811},
    {"build airport", BUILDING, 10000, 6, BURGH_KIND_AIRPORT, 709},
    {"build park", PARK, 10, 1, BURGH_KIND_PARK, 0},
    {"build road", ROAD, 10, 1, BURGH_KIND_ROAD, 66},
    {"build rail", RAIL, 20, 1, BURGH_KIND_RAIL, 226},
    {"build wire", WIRE, 5, 1, BURGH_KIND_WIRE, 210},
    {"bulldoze", BULLDOZER, 1, 1, BURGH_KIND_LAND, 0},
    {"terrain land", LAND, 1, 1, BURGH_KIND_LAND, 0},
    {"terrain water", DIG, 25, 1, BURGH_KIND_WATER, 2},
    {"terrain forest", FOREST, 3, 1, BURGH_KIND_FOREST, 0},
};

static const struct {
    unsigned cell;
    int outcomes[COLUMNS];
} terrains[] = {
    {0, {0, 0, 0, 0, 0, SAME, SAME, 0, 0}},
    {1 | BURGH_ANIMATED, {0, 0, 0, 0, 0, SAME, SAME, 0, 0}},
    {2, {WATER, WATER, BANK, BANK, BANK, SAME, 24, SAME, WATER}},
    {4, {WATER, WATER, BANK, BANK, BANK, SAME, 24, SAME, WATER}},
    {9 | B, {1, 1, 1, 1, 1, 0, 24, 0, 1}},
    {37 | FB, {1, 1, 1, 1, 1, 0, 0, 1, SAME}},
    {41 | FB, {1, SAME, 1, 1, 1, 0, 0, 1, 1}},
    {840 | FB | BURGH_ANIMATED, {1, SAME, 1, 1, 1, 0, 0, 1, 1}},
    {45 | B, {1, 1, 1, 1, 1, 0, 0, 1, 1}},
    {861 | B | BURGH_ANIMATED, {1, 1, 1, 1, 1, 0, 0, 1, 1}},
    {48, {HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD}},
    {52, {HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD}},
    {58 | BURGH_ANIMATED, {HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD, HAZARD}},
    {66 | FB, {ROUTE, ROUTE, SAME, 0, 0, 0, ROUTE, ROUTE, ROUTE}},
    {68 | FB, {ROUTE, ROUTE, SAME, CROSS, CROSS, 0, ROUTE, ROUTE, ROUTE}},
    {227 | FB, {ROUTE, ROUTE, 0, SAME, 0, 0, ROUTE, ROUTE, ROUTE}},
    {210 | CFB, {1, ROUTE, 0, 0, SAME, 0, ROUTE, ROUTE, ROUTE}},
    {220 | CFB, {1, ROUTE, CROSS, CROSS, SAME, 0, ROUTE, ROUTE, ROUTE}},
    {77 | CFB, {ROUTE, ROUTE, SAME, CROSS, SAME, 0, ROUTE, ROUTE, ROUTE}},
    {222 | CFB, {ROUTE, ROUTE, CROSS, SAME, SAME, 0, ROUTE, ROUTE, ROUTE}},
    {237 | FB, {ROUTE, ROUTE, SAME, SAME, CROSS, 0, ROUTE, ROUTE, ROUTE}},
    {64 | B, {ROUTE, ROUTE, SAME, CROSS, CROSS, 0, ROUTE, SAME, ROUTE}},
    {79, {ROUTE, ROUTE, SAME, CROSS, CROSS, 0, ROUTE, SAME, ROUTE}},
    {225 | B, {ROUTE, ROUTE, CROSS, SAME, CROSS, 0, ROUTE, SAME, ROUTE}},
    {209 | B | BURGH_CONDUCTIVE, {ROUTE, ROUTE, CROSS, CROSS, SAME, 0, ROUTE, SAME, ROUTE}},
    {709 | BUILDING_FLAGS, {CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, 0, CLEAR, CLEAR, CLEAR}}, /* remains */
    {1023, {CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, 0, CLEAR, CLEAR, CLEAR}},
};

static bool left_its_tile(const burgh_city *city, int tool, unsigned before, int x, int y)
{
    uint16_t cell = tile_at(city, x, y);
    burgh_kind kind = tools[tool].kind;
    if (tools[tool].column == BULLDOZER) {
        int tile = tile_of(before);
        return cell == (tile == 64 || tile == 79 || tile == 209 || tile == 225 ? TILE_WATER : TILE_GROUND);
    }
    if (tools[tool].side == 1 &&
        burgh_tile_sides((uint16_t)before, kind_of(before))) /* a crossing has both */
        return burgh_tile_sides(cell, kind) &&
               burgh_tile_sides(cell, kind_of(before)) == burgh_tile_sides((uint16_t)before, kind_of(before));
    return kind_of(cell) == kind && (!tools[tool].first_tile || tile_of(cell) == tools[tool].first_tile);
}

static void try_on_terrain(burgh_city *city, int tool, int terrain, int x, int y)
{
    unsigned cell = terrains[terrain].cell;
    int expected = terrains[terrain].outcomes[tools[tool].column];
    if (expected == 1 && !city->auto_bulldoze)
        expected = kind_of(cell) == BURGH_KIND_WIRE ? ROUTE : CLEAR;
    burgh_write_tile(city, x, y, cell);
    outcome done = checked_do(city, "%s %d,%d", tools[tool].text, x, y);
    bool right;
    if (expected >= 0)
        right = done.status == BURGH_OK && done.result.cost == tools[tool].price + expected &&
                left_its_tile(city, tool, cell, x, y);
    else if (expected == SAME)
        right = done.status == BURGH_OK && done.result.cost == 0 && done.result.tiles == 0;
    else
        right = (int)done.status == -expected && done.result.at.x == x && done.result.at.y == y;
    if (!right)
        ck_abort_msg("%s %d,%d on tile %d: %s, cost %d, tile %d", tools[tool].text, x, y, tile_of(cell),
                     burgh_status_text(done.status), (int)done.result.cost, tile_number(city, x, y));
}

START_TEST(a_tool_gives_the_right_tile_cost_or_refusal_on_every_terrain)
{
    int last = SIDE - tools[_i].side;
    const burgh_point places[] = {{0, 0}, {last, 0}, {0, last}, {last, last}, {7, 8}};
    burgh_city *bare = flat_city(SIDE, SIDE), *city = flat_city(SIDE, SIDE);
    for (int automatic = 0; automatic < 2; automatic++) {
        must_do(bare, "auto-bulldoze %s", automatic ? "on" : "off");
        for (int terrain = 0; terrain < COUNT_OF(terrains); terrain++)
            for (int place = 0; place < COUNT_OF(places); place++) {
                burgh_copy(city, bare);
                try_on_terrain(city, _i, terrain, places[place].x, places[place].y);
            }
    }
    burgh_destroy(city);
    burgh_destroy(bare);
}
END_TEST

START_TEST(a_tool_is_refused_off_the_map)
{
    int over = SIDE - tools[_i].side + 1;
    const burgh_point places[] = {{-1, 0}, {0, -1}, {over, 0}, {0, over}, {INT32_MAX, INT32_MIN}};
    const burgh_point blamed[] = {{-1, 0}, {0, -1}, {SIDE, 0}, {0, SIDE}, {INT32_MAX, INT32_MIN}};
    burgh_city *city = flat_city(SIDE, SIDE);
    char text[BURGH_COMMAND_TEXT_BYTES];
    snprintf(text, sizeof text, "%s 0,0", tools[_i].text);
    burgh_command command;
    ck_assert_int_eq(burgh_parse_command(text, &command, NULL), BURGH_OK);
    for (int i = 0; i < COUNT_OF(places); i++) {
        command.points[0] = places[i];
        outcome done = checked_apply(city, &command);
        ck_assert_int_eq(done.status, BURGH_OFF_MAP);
        ck_assert(done.result.at.x == blamed[i].x && done.result.at.y == blamed[i].y);
    }
    burgh_destroy(city);
}
END_TEST

START_TEST(a_tool_needs_its_whole_price_and_no_more)
{
    burgh_city *city = flat_city(SIDE, SIDE);
    burgh_write_tile(city, 5, 5, TILE_RUBBLE | B);
    bool only_clears = tools[_i].kind == BURGH_KIND_LAND;
    int cost = tools[_i].price + !only_clears;
    if (tools[_i].column <= WIRE)
        ck_assert_int_eq(burgh_price(city, tools[_i].kind), tools[_i].price);
    else
        ck_assert_int_eq(burgh_price(city, tools[_i].kind), 0);

    must_do(city, "funds %d", cost - 1);
    outcome short_of_money = checked_do(city, "%s 5,5", tools[_i].text);
    ck_assert_int_eq(short_of_money.status, BURGH_NO_FUNDS);
    ck_assert_int_eq(short_of_money.result.cost, cost);
    must_do(city, "funds %d", cost);
    ck_assert_int_eq(checked_do(city, "%s 5,5", tools[_i].text).status, BURGH_OK);
    ck_assert_int_eq(city->funds, 0);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_building_blocks_every_tool_but_the_bulldozer)
{
    burgh_city *city = flat_city(SIDE, SIDE);
    must_do(city, "build airport 4,4");
    burgh_status expected = tools[_i].column == BULLDOZER ? BURGH_OK : BURGH_BUILDING_IN_THE_WAY;
    ck_assert_int_eq(checked_do(city, "%s 9,9", tools[_i].text).status, expected);
    burgh_destroy(city);
}
END_TEST

static void expect_demolished_from_any_tile(const burgh_city *built, int corner, int side)
{
    burgh_city *city = flat_city(SIDE, SIDE);
    for (int tile = 0; tile < side * side; tile++) {
        burgh_copy(city, built);
        outcome done = checked_do(city, "bulldoze %d,%d", corner + tile % side, corner + tile / side);
        ck_assert(done.status == BURGH_OK && done.result.cost == 1);
        for (int i = 0; i < side * side; i++)
            if (kind_of(tile_at(city, corner + i % side, corner + i / side)) != BURGH_KIND_BLAST)
                ck_abort_msg("bulldozing part %d left part %d", tile, i);
    }
    burgh_destroy(city);
}

START_TEST(the_bulldozer_demolishes_a_building_from_any_tile)
{
    int side = tools[_i].side;
    for (int corner = 0; corner < SIDE; corner += SIDE - side) {
        burgh_city *city = flat_city(SIDE, SIDE);
        must_do(city, "%s %d,%d", tools[_i].text, corner, corner);
        expect_demolished_from_any_tile(city, corner, side);
        /* With power come smoke, radar and matches, which have tiles of their own. */
        must_do(city, "build coal %d,%d", corner ? corner - 4 : side, corner ? SIDE - 4 : 0);
        for (int cycles = 0; cycles < 36; cycles += 6) {
            step_cycles(city, 6);
            expect_demolished_from_any_tile(city, corner, side);
        }
        burgh_destroy(city);
    }
}
END_TEST

TESTS(every_tool)
{
    enum { BUILDINGS = 10 };
    tcase_add_loop_test(tests, a_tool_gives_the_right_tile_cost_or_refusal_on_every_terrain, 0,
                        COUNT_OF(tools));
    tcase_add_loop_test(tests, a_tool_is_refused_off_the_map, 0, COUNT_OF(tools));
    tcase_add_loop_test(tests, a_tool_needs_its_whole_price_and_no_more, 0, COUNT_OF(tools));
    tcase_add_loop_test(tests, a_building_blocks_every_tool_but_the_bulldozer, 0, COUNT_OF(tools));
    tcase_add_loop_test(tests, the_bulldozer_demolishes_a_building_from_any_tile, 0, BUILDINGS);
}
