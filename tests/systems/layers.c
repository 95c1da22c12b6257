/* Every set of kernels against the model's formulas, written plainly.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "kernels/kernels.h"
#include "map/buildings.h"
#include "systems/figures.h"
#include "systems/support.h"

enum { MOST_CELLS = 160 };

/* With a margin of one. */
typedef struct {
    int at[MOST_CELLS + 2][MOST_CELLS + 2];
} plain_layer;

static plain_layer work, before;

typedef enum { SPREAD, BLEND } smoothing;

static void smooth(const burgh_city *city, int scale, smoothing kind, int passes)
{
    while (passes--) {
        before = work;
        for (int j = 1; j <= divide_up(city->height, scale); j++)
            for (int i = 1; i <= divide_up(city->width, scale); i++) {
                int around =
                    before.at[j - 1][i] + before.at[j + 1][i] + before.at[j][i - 1] + before.at[j][i + 1];
                work.at[j][i] = kind == SPREAD ? lesser(255, (before.at[j][i] + around) / 4)
                                               : (before.at[j][i] + around / 4) / 2;
            }
    }
}

static int *value_at(int x, int y, int scale)
{
    return &work.at[y / scale + 1][x / scale + 1];
}

static void add_up_tiles(const burgh_city *city, int scale, int most,
                         int (*amount)(const burgh_city *city, int x, int y))
{
    memset(&work, 0, sizeof work);
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++)
            *value_at(x, y, scale) = lesser(most, *value_at(x, y, scale) + amount(city, x, y));
}

static void expect(const char *layer, int x, int y, int found, int wanted)
{
    if (found != wanted)
        ck_abort_msg("%s at %d,%d is %d, not %d", layer, x, y, found, wanted);
}

static int shown_emission(const burgh_city *city, int x, int y)
{
    return (int)((traits_of(burgh_cell_at(city, x, y)) & TRAIT_EMISSION) >> TRAIT_EMISSION_SHIFT);
}

static int nature(const burgh_city *city, int x, int y)
{
    return tile_within(tile_at(city, x, y), 1, 43) ? 15 : 0;
}

static int plain_land_value(const burgh_city *city, int x, int y)
{
    bool developed = false;
    for (int corner = 0; corner < 4; corner++)
        developed |= tile_number(city, x + corner % 2, y + corner / 2) >= 64;
    int distance = 32, cell = cell_index(city, x, y);
    for (const burgh_district *district = city->districts; district < city->districts + city->district_count;
         district++)
        if (district->centre_x >= 0)
            distance =
                lesser(distance, abs(x / 2 - district->centre_x / 2) + abs(y / 2 - district->centre_y / 2));
    int terrain = *value_at(x, y, 4) % (city->rules[RULE_TERRAIN_WRAPS] ? 128 : 256);
    int harm = city->pollution[cell] + (city->crime[cell] > 190 ? city->rules[RULE_CRIME_BLIGHT] : 0);
    return developed ? clamp(4 * (34 - distance) + terrain - harm, 1, 250) : 0;
}

static void check_land(const burgh_city *old, const burgh_city *city)
{
    add_up_tiles(old, 4, 255, nature);
    smooth(old, 4, BLEND, 1);
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2)
            expect("land value", x, y, city->land_value[cell_index(city, x, y)], plain_land_value(old, x, y));
    add_up_tiles(old, 2, 255, shown_emission);
    smooth(old, 2, SPREAD, 2);
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2)
            expect("pollution", x, y, city->pollution[cell_index(city, x, y)], *value_at(x, y, 2));
}

static void check_cover(const burgh_city *old, int station, int strength, const int16_t *cover)
{
    memset(&work, 0, sizeof work);
    for (int y = 0; y < old->height; y++)
        for (int x = 0; x < old->width; x++) {
            if ((tile_at(old, x, y) & (BURGH_CENTRE | BURGH_TILE_MASK)) != (BURGH_CENTRE | station))
                continue;
            int own = has_power(tile_at(old, x, y)) ? strength : strength / 2;
            burgh_point road;
            if (burgh_find_access(old, x, y, &road))
                *value_at(road.x, road.y, 8) += own;
            else
                *value_at(x, y, 8) += own / 2;
        }
    smooth(old, 8, BLEND, 3);
    for (int y = 0; y < old->height; y += 8)
        for (int x = 0; x < old->width; x += 8)
            expect("cover", x, y, cover[block_index(old, x, y)], *value_at(x, y, 8));
}

static void check_crime(const burgh_city *old, const burgh_city *city)
{
    check_cover(old, TILE_POLICE_STATION,
                old->rules[RULE_POLICE_STRENGTH] * old->effect[BURGH_SERVICE_POLICE] / 1000,
                city->police_cover);
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2) {
            int cell = cell_index(city, x, y), value = city->land_value[cell];
            int crime =
                lesser(300, city->rules[RULE_CRIME_BASE] - value + city->density[cell]) - *value_at(x, y, 8);
            expect("crime", x, y, city->crime[cell], value ? clamp(crime, 0, 250) : 0);
        }
}

static void check_density(const burgh_city *old, const burgh_city *city)
{
    add_up_tiles(old, 2, 255, burgh_density_seed);
    smooth(old, 2, SPREAD, 3);
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2) {
            int doubled = 2 * *value_at(x, y, 2);
            expect("density", x, y, city->density[cell_index(city, x, y)],
                   city->rules[RULE_DENSITY_WRAPS] ? doubled % 256 : lesser(doubled, 255));
        }
}

static void check_fade(const burgh_city *old, const burgh_city *city)
{
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2) {
            int cell = cell_index(city, x, y), traffic = old->traffic[cell];
            int faded = greater(0, traffic - city->rules[RULE_TRAFFIC_FADE] - (traffic > 200 ? 10 : 0));
            int seen = (x / 2 + y / 2) % 2 ? traffic : faded;
            expect("traffic", x, y, city->traffic[cell], faded);
            expect("road picture", x, y, city->road_picture[cell],
                   seen < 64    ? PICTURE_EMPTY
                   : seen < 192 ? PICTURE_LIGHT
                                : PICTURE_HEAVY);
        }
}

static void check_sums(const burgh_city *city)
{
    layer_sums plain = {0}, sums = burgh_sum_layers(city);
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++) {
            plain.heavy_roads += tile_within(burgh_cell_at(city, x, y), TILE_HEAVY_TRAFFIC, 207) &&
                                 tile_number(city, x, y) < 79;
            if (x % 2 || y % 2)
                continue;
            int cell = cell_index(city, x, y), valued = city->land_value[cell] > 0;
            plain.pollution += city->pollution[cell];
            plain.polluted_cells += city->pollution[cell] > 0;
            plain.land_value += city->land_value[cell];
            plain.valued_cells += valued;
            plain.crime += valued * city->crime[cell];
            plain.traffic += valued * city->traffic[cell];
        }
    ck_assert_mem_eq(&sums, &plain, sizeof sums);
}

/* Fills the layers that the next phase reads with noise, so that every byte value meets the kernels. */
static void add_noise(burgh_city *city, uint64_t *random)
{
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2) {
            int cell = cell_index(city, x, y);
            if (!city->developed[cell])
                continue;
            city->traffic[cell] = (uint8_t)random_below(random, 256);
            city->pollution[cell] = (uint8_t)random_below(random, 256);
            city->land_value[cell] = (uint8_t)random_below(random, 251);
            city->crime[cell] = (uint8_t)random_below(random, 251);
        }
}

static void check_phase(burgh_city *city, burgh_city *old, int phase)
{
    burgh_copy(old, city);
    burgh_simulate(city);
    if (phase == PHASE_TRAFFIC && is_due(old, RULE_TRAFFIC_PERIOD))
        check_fade(old, city);
    if (phase == PHASE_LAND && is_due(old, RULE_LAND_PERIOD))
        check_land(old, city);
    if (phase == PHASE_CRIME && is_due(old, RULE_CRIME_PERIOD))
        check_crime(old, city);
    if (phase == PHASE_DENSITY && is_due(old, RULE_DENSITY_PERIOD))
        check_density(old, city);
    if (phase == PHASE_HAZARDS && is_due(old, RULE_FIRE_COVER_PERIOD))
        check_cover(old, TILE_FIRE_STATION,
                    old->rules[RULE_FIRE_STRENGTH] * old->effect[BURGH_SERVICE_FIRE] / 1000,
                    city->fire_cover);
    check_sums(city);
}

static const burgh_point sizes[] = {{16, 16}, {120, 100}, {128, 37}, {189, 163}, {17, 300}};

START_TEST(layers_follow_the_formulas)
{
    for (int rank = 0; burgh_usable_kernels(rank); rank++) {
        uint64_t random = 100 * (uint64_t)_i + (uint64_t)rank;
        burgh_city *city = planned_city(sizes[_i].x, sizes[_i].y, random), *old = NULL;
        ck_assert_int_eq(burgh_clone(city, &old), BURGH_OK);
        city->kernels = burgh_usable_kernels(rank);
        step_cycles(city, 150);
        for (int round = 0; round < 25; round++) {
            for (int mishap = 0; mishap < 6; mishap++)
                meddle(city, &random);
            static const int phases[] = {PHASE_TRAFFIC, PHASE_LAND, PHASE_CRIME, PHASE_DENSITY,
                                         PHASE_HAZARDS};
            for (int i = 0; i < COUNT_OF(phases); i++) {
                step_to(city, phases[i]);
                if (round % 2)
                    add_noise(city, &random);
                check_phase(city, old, phases[i]);
            }
        }
        burgh_destroy(old);
        burgh_destroy(city);
    }
}

START_TEST(a_lone_station_gives_218)
{
    burgh_city *city = flat_city(120, 100);
    must_do(city, "build coal 54,50");
    must_do(city, "build police-station 58,50");
    must_do(city, "build road 59,49");
    step_cycles(city, 1);
    ck_assert_int_eq(site_at(city, 59, 51).police_cover, 218);
    ck_assert_int_eq(site_at(city, 59, 51).fire_cover, 0);
    burgh_destroy(city);
}

START_TEST(each_district_has_its_own_centre)
{
    burgh_city *city = flat_city(360, 100);
    must_do(city, "build residential 20,20");
    must_do(city, "build residential 300,70");
    must_do(city, "build road 180,50");
    step_cycles(city, 2);
    ck_assert_int_eq(site_at(city, 21, 21).land_value, 136);
    ck_assert_int_eq(site_at(city, 301, 71).land_value, 136);
    ck_assert_int_eq(site_at(city, 180, 50).land_value, 8);
    burgh_destroy(city);
}

TESTS(layers)
{
    tcase_add_loop_test(tests, layers_follow_the_formulas, 0, COUNT_OF(sizes));
    tcase_add_test(tests, a_lone_station_gives_218);
    tcase_add_test(tests, each_district_has_its_own_centre);
}
