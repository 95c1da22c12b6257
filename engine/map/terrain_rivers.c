/* Rivers: a round brush that swings from side to side about its course.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/terrain_sketch.h"

enum {
    UNIT = 256,             /* places and radii are in these parts of a tile */
    TURN = 1024,            /* a full circle, clockwise from east */
    NARROWEST_VALLEY = 100, /* tiles */
    WIDEST_VALLEY = 1100,
    BRANCH_GAP = 45,  /* tiles, at least, between side streams */
    LEAST_BROOK = 24, /* tiles long */
    LEAST_RADIUS = 2 * UNIT,
};

/* A figure that swings from side to side, each time by a new amount and for a new time. */
typedef struct {
    int most, mean_steps;
    int peak, steps, step;
} swing;

typedef struct {
    int x, y;
    int course, radius;
    int narrowing, steps_left; /* of a side stream */
    int reach;                 /* the mean length of its own side streams, in tiles */
    int until_branch, branch_side;
    swing bends, sweeps, swelling; /* short and long turns off the course; per cent of the radius */
} stream;

/* From -UNIT to UNIT. Two parabolas are near enough. */
static int sine(int angle)
{
    int within = angle & (TURN / 2 - 1);
    int height = within * (TURN / 2 - within) / (TURN * TURN / 16 / UNIT);
    return angle & TURN / 2 ? -height : height;
}

static int swing_on(swing *figure, burgh_dice *dice)
{
    if (figure->step >= figure->steps) {
        bool first = figure->steps == 0, was_positive = first ? one_in(dice, 2) : figure->peak > 0;
        figure->peak = draw_between(dice, figure->most / 3 + 1, figure->most) * (was_positive ? -1 : 1);
        figure->steps = draw_between(dice, figure->mean_steps * 2 / 3, figure->mean_steps * 4 / 3);
        figure->step = first ? draw_below(dice, figure->steps) : 0;
    }
    return figure->peak * sine(figure->step++ * (TURN / 2) / figure->steps) / UNIT;
}

static stream start_stream(terrain_sketch *sketch, int x, int y, int course, int radius, int reach)
{
    stream water = {x, y, course, greater(radius, LEAST_RADIUS), .reach = reach};
    int bend = 6 * water.radius / UNIT; /* wide rivers bend slowly */
    water.bends = (swing){.most = TURN / 6, .mean_steps = bend};
    water.sweeps = (swing){.most = TURN / 9, .mean_steps = 4 * bend + reach};
    water.swelling = (swing){.most = 30, .mean_steps = bend};
    water.until_branch = draw_between(&sketch->dice, BRANCH_GAP / 3, BRANCH_GAP + reach / 2);
    water.branch_side = one_in(&sketch->dice, 2) ? 1 : -1;
    return water;
}

static bool is_inside(const terrain_sketch *sketch, const stream *water)
{
    return water->x >= 0 && water->y >= 0 && in_sketch(sketch, water->x / UNIT, water->y / UNIT);
}

static void wet_disc(terrain_sketch *sketch, int middle_x, int middle_y, int radius)
{
    int left = greater((middle_x - radius) / UNIT, 0),
        right = lesser((middle_x + radius) / UNIT, sketch->width - 1);
    int top = greater((middle_y - radius) / UNIT, 0),
        bottom = lesser((middle_y + radius) / UNIT, sketch->height - 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            int dx = x * UNIT + UNIT / 2 - middle_x, dy = y * UNIT + UNIT / 2 - middle_y;
            if (dx * dx + dy * dy <= radius * radius)
                sketch->marks[y * sketch->stride + x] |= SKETCH_WATER;
        }
}

/* Wets the stream's place, and moves it by at most a tile along each axis. */
static void flow(terrain_sketch *sketch, stream *water, int steering)
{
    int radius = water->radius * (100 + swing_on(&water->swelling, &sketch->dice)) / 100;
    wet_disc(sketch, water->x, water->y, greater(radius, LEAST_RADIUS));
    int turn = steering + swing_on(&water->bends, &sketch->dice);
    turn += swing_on(&water->sweeps, &sketch->dice);
    /* It never flows quite sideways, so it must leave the map in the end. */
    int heading = water->course + clamp(turn, -TURN * 2 / 9, TURN * 2 / 9);
    water->x += sine(heading + TURN / 4);
    water->y += sine(heading);
    water->radius = greater(water->radius - water->narrowing, LEAST_RADIUS);
}

/* A side stream is drawn from its mouth, and narrows towards its source. */
static stream branch_off(terrain_sketch *sketch, stream *parent)
{
    parent->branch_side = -parent->branch_side;
    int course = parent->course + parent->branch_side * draw_between(&sketch->dice, TURN / 6, TURN / 4);
    int length = draw_between(&sketch->dice, parent->reach / 2, parent->reach * 3 / 2);
    stream branch = start_stream(sketch, parent->x, parent->y, course, parent->radius * 2 / 3, length / 4);
    branch.narrowing = divide_up(branch.radius - LEAST_RADIUS + 1, length);
    branch.steps_left = length;
    return branch;
}

static bool is_due_to_branch(terrain_sketch *sketch, stream *water)
{
    if (--water->until_branch > 0)
        return false;
    water->until_branch =
        draw_between(&sketch->dice, BRANCH_GAP + water->reach / 3, 2 * BRANCH_GAP + water->reach / 2);
    return true;
}

static void sketch_tributary(terrain_sketch *sketch, stream *river)
{
    for (stream tributary = branch_off(sketch, river); tributary.steps_left-- > 0;) {
        flow(sketch, &tributary, 0);
        if (is_due_to_branch(sketch, &tributary) && tributary.reach >= LEAST_BROOK)
            for (stream brook = branch_off(sketch, &tributary); brook.steps_left-- > 0;)
                flow(sketch, &brook, 0);
    }
}

/* With water all round it, so that it never meets a shore. */
static void dredge(terrain_sketch *sketch, burgh_point tile)
{
    uint8_t *mark = &sketch->marks[tile.y * sketch->stride + tile.x];
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            mark[dy * sketch->stride + dx] |= SKETCH_WATER;
    *mark |= SKETCH_CHANNEL;
}

/* A strip across the map, down which one river runs. In tiles. */
typedef struct {
    bool runs_south;
    int middle, breadth;
} valley;

static void sketch_river(terrain_sketch *sketch, valley strip, int radius)
{
    int length = strip.runs_south ? sketch->height : sketch->width;
    int slack = lesser(strip.breadth / 4, length / 2);
    int source = draw_between(&sketch->dice, -slack, slack), start = (strip.middle + source) * UNIT;
    stream river = start_stream(sketch, strip.runs_south ? start : 0, strip.runs_south ? 0 : start,
                                strip.runs_south ? TURN / 4 : 0, radius,
                                lesser(strip.breadth * 2 / 3, strip.breadth / 3 + 40));
    burgh_point dredged = {river.x / UNIT, river.y / UNIT}, last = dredged;
    dredge(sketch, dredged);

    while (is_inside(sketch, &river)) {
        /* The channel cuts each corner, which leaves a ship one way on. */
        burgh_point here = {river.x / UNIT, river.y / UNIT};
        if (magnitude(here.x - dredged.x) > 1 || magnitude(here.y - dredged.y) > 1)
            dredge(sketch, dredged = last);
        last = here;
        if (is_due_to_branch(sketch, &river))
            sketch_tributary(sketch, &river);
        /* It aims to leave as far to one side of the valley's middle as it came in to the other. */
        int along = strip.runs_south ? here.y : here.x, across = strip.runs_south ? here.x : here.y;
        int astray = across - (strip.middle + source - 2 * source * along / length);
        flow(sketch, &river, (strip.runs_south ? astray : -astray) * (TURN / 2) / strip.breadth);
    }
    dredge(sketch, last);
    /* A river that leaves at a slant still wets the edge for a while. */
    for (int step = 0; step < 2 * radius / UNIT; step++)
        flow(sketch, &river, 0);
}

void burgh_sketch_rivers(terrain_sketch *sketch)
{
    /* On a thin map, rivers take the short way, or they would leave no land. */
    bool is_thin = greater(sketch->width, sketch->height) > 2 * short_side(sketch);
    bool runs_south = is_thin ? sketch->width > sketch->height : one_in(&sketch->dice, 2);
    int across = runs_south ? sketch->width : sketch->height;
    int count = greater(across / clamp(3 * short_side(sketch), NARROWEST_VALLEY, WIDEST_VALLEY), 1);
    int breadth = across / count;
    int room = lesser(breadth, 2 * short_side(sketch));
    int radius = lesser(3 * UNIT / 2 + room * UNIT / 33, 4 * UNIT + room * UNIT / 110);
    for (int i = 0; i < count; i++)
        sketch_river(sketch, (valley){runs_south, i * breadth + breadth / 2, breadth}, radius);
}
