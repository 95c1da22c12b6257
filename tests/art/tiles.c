/* The embedded tiles are complete, join their neighbours, move, and show a zone's kind from afar.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "art.h"
#include "support/testing.h"

enum { SIZE = BURGH_ART_TILE_SIZE, AREA = SIZE * SIZE, FIRST_UNUSED = 1019 };
enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

static bool same_picture(int tile, int other)
{
    return memcmp(burgh_art_tiles[tile], burgh_art_tiles[other], AREA) == 0;
}

START_TEST(every_tile_is_drawn_in_opaque_colours)
{
    for (int tile = 0; tile < BURGH_ART_TILE_COUNT; tile++) {
        int strays = 0;
        for (int place = 0; place < AREA; place++) {
            int colour = burgh_art_tiles[tile][place];
            strays += colour == BURGH_ART_TRANSPARENT || colour >= BURGH_ART_COLOURS;
        }
        ck_assert_msg(strays == 0, "tile %d", tile);
        ck_assert_msg(same_picture(tile, BURGH_ART_PLACEHOLDER) == (tile >= FIRST_UNUSED), "tile %d", tile);
    }
}
END_TEST

/* How many pixels along one side of a tile are not the colour of bare ground. */
static int width_at(int tile, int side)
{
    int first = side == EAST ? SIZE - 1 : side == SOUTH ? AREA - SIZE : 0;
    int stride = side & (NORTH | SOUTH) ? 1 : SIZE;
    int width = 0;
    for (int step = 0; step < SIZE; step++)
        width += burgh_art_tiles[tile][first + step * stride] != burgh_art_tiles[0][0];
    return width;
}

static const int first_of_network[] = {66, 210, 226}; /* road, wire, rail */

START_TEST(networks_meet_the_sides_that_they_join_at_one_width)
{
    static const int joined_sides[] = {10, 5, 3, 6, 12, 9, 11, 7, 14, 13, 15};
    int first = first_of_network[_i];
    int width = width_at(first, EAST);
    ck_assert_int_gt(width, 0);
    for (int shape = 0; shape < 11; shape++)
        for (int side = NORTH; side <= WEST; side *= 2)
            ck_assert_msg(width_at(first + shape, side) == (joined_sides[shape] & side ? width : 0),
                          "tile %d, side %d", first + shape, side);
}
END_TEST

START_TEST(every_frame_differs_from_the_next)
{
    static const struct {
        int first, last, stride;
    } runs[] = {{56, 63, 1},   {82, 130, 16}, {146, 194, 16}, {832, 839, 1}, {840, 843, 1},
                {852, 859, 1}, {860, 867, 1}, {884, 931, 1},  {932, 947, 1}, {952, 955, 1}};
    for (size_t run = 0; run < sizeof runs / sizeof *runs; run++)
        for (int tile = runs[run].first; tile < runs[run].last; tile += runs[run].stride)
            ck_assert_msg(!same_picture(tile, tile + runs[run].stride), "tile %d", tile);
}
END_TEST

/* The sum of red (0), green (1) or blue (2) over a 3x3 building. */
static int total(int first, int channel)
{
    int sum = 0;
    for (int place = 0; place < 9 * AREA; place++)
        sum += burgh_art_palette[burgh_art_tiles[first + place / AREA][place % AREA]][channel];
    return sum;
}

/* Whether a warm colour's hue is below 40 degrees. */
static bool nearer_red_than_ochre(int first)
{
    return 3 * (total(first, 1) - total(first, 2)) < 2 * (total(first, 0) - total(first, 2));
}

START_TEST(apartments_are_red_commerce_blue_and_industry_yellow)
{
    for (int first = 261; first < 405; first += 9)
        ck_assert_msg(total(first, 0) > total(first, 2) && nearer_red_than_ochre(first), "tile %d", first);
    for (int first = 432; first < 612; first += 9)
        ck_assert_msg(total(first, 2) > total(first, 1) && total(first, 1) > total(first, 0), "tile %d",
                      first);
    for (int first = 621; first < 693; first += 9)
        ck_assert_msg(total(first, 0) > total(first, 2) && !nearer_red_than_ochre(first), "tile %d", first);
}
END_TEST

TESTS(art)
{
    tcase_add_test(tests, every_tile_is_drawn_in_opaque_colours);
    tcase_add_loop_test(tests, networks_meet_the_sides_that_they_join_at_one_width, 0, 3);
    tcase_add_test(tests, every_frame_differs_from_the_next);
    tcase_add_test(tests, apartments_are_red_commerce_blue_and_industry_yellow);
}
