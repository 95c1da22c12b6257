/* The mayor, through its public interface.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/mayor.h"
#include "support/testing.h"

/* A mayor and its city. Every command must succeed, and be one that a fair player could give. */
typedef struct {
    burgh_city *city;
    burgh_mayor *mayor;
    burgh_city *follower; /* if not NULL, gets the same commands by way of their text */
    uint32_t commands;
} term;

static burgh_status apply(void *user, const burgh_command *command)
{
    term *office = user;
    if (command->kind == BURGH_COMMAND_FUNDS || command->kind == BURGH_COMMAND_SET ||
        command->kind == BURGH_COMMAND_DISASTERS || burgh_apply(office->city, command, NULL) != BURGH_OK)
        ck_abort_msg("a bad command of kind %d", command->kind);
    if (office->follower) {
        char text[BURGH_COMMAND_TEXT_BYTES];
        ck_assert_int_eq(burgh_format_command(command, text), BURGH_OK);
        must_do(office->follower, "%s", text);
    }
    office->commands++;
    return BURGH_OK;
}

static term appoint(burgh_city *city)
{
    term office = {.city = city};
    ck_assert_int_eq(burgh_create_mayor(city, &office.mayor), BURGH_OK);
    return office;
}

static burgh_city *city_on_level(int level, int width, int height, int terrain, uint64_t seed)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    config.terrain = terrain;
    config.level = level;
    config.map_seed = config.seed = seed;
    burgh_city *city = NULL;
    ck_assert_int_eq(burgh_create(&config, &city), BURGH_OK);
    return city;
}

static burgh_city *new_city(int width, int height, int terrain, uint64_t seed)
{
    return city_on_level(BURGH_LEVEL_EASY, width, height, terrain, seed);
}

static burgh_statistics govern(term *office, int years)
{
    uint32_t reported = office->commands;
    for (int month = 0; month < 12 * years; month++) {
        reported += burgh_take_mayor_turn(office->mayor, apply, office);
        burgh_step(office->city, BURGH_PHASES_A_MONTH);
        if (office->follower)
            burgh_step(office->follower, BURGH_PHASES_A_MONTH);
    }
    ck_assert_uint_eq(reported, office->commands);
    return statistics_of(office->city);
}

static void retire(term *office)
{
    burgh_destroy_mayor(office->mayor);
    burgh_destroy(office->city);
    burgh_destroy(office->follower);
}

static int count_tiles(const burgh_city *city, burgh_kind kind)
{
    int count = 0;
    for (int y = 0; y < burgh_height(city); y++)
        for (int x = 0; x < burgh_width(city); x++)
            count += burgh_tile_kind(burgh_cell_at(city, x, y)) == kind;
    return count;
}

/* On every terrain, with disasters on. The second run of seeds played no part in tuning. */
START_TEST(reaches_50000_people_in_60_years)
{
    static const uint64_t first_seeds[] = {1, 7001};
    int successes = 0;
    for (int map = 0; map < 20; map++) {
        term office = appoint(new_city(120, 100, map % 4, first_seeds[_i] + (uint64_t)map));
        successes += govern(&office, 60).population >= 50000;
        retire(&office);
    }
    ck_assert_int_ge(successes, 18);
}
END_TEST

/* With each level's own funds and disasters, on seeds that played no part in tuning. */
START_TEST(grows_a_city_on_medium_and_a_town_on_hard)
{
    static const struct {
        int people, maps;
    } goals[] = {[BURGH_LEVEL_MEDIUM] = {50000, 18}, [BURGH_LEVEL_HARD] = {10000, 12}};
    int successes = 0;
    for (int map = 0; map < 20; map++) {
        term office = appoint(city_on_level(_i, 120, 100, map % 4, 9001 + (uint64_t)map));
        successes += govern(&office, 60).population >= goals[_i].people;
        retire(&office);
    }
    ck_assert_int_ge(successes, goals[_i].maps);
}
END_TEST

static burgh_city *saved_and_loaded(burgh_city *city)
{
    static uint8_t bytes[1 << 20];
    size_t size = 0;
    burgh_city *loaded = NULL;
    ck_assert_int_eq(burgh_save(city, bytes, sizeof bytes, &size), BURGH_OK);
    ck_assert_int_eq(burgh_load(bytes, size, NULL, &loaded), BURGH_OK);
    return loaded;
}

/* On each level, and on a map of several towns. */
START_TEST(resumes_exactly_from_a_save_at_any_new_year)
{
    bool is_wide = _i > BURGH_LEVEL_HARD;
    term unbroken = appoint(city_on_level(_i % 3, is_wide ? 330 : 120, 100, _i, 21));
    if (is_wide)
        must_do(unbroken.city, "funds 150000");
    must_do(unbroken.city, "set disaster-rate 300");
    for (int year = 0; year < 40; year++) {
        term resumed = appoint(saved_and_loaded(unbroken.city));
        govern(&unbroken, 1);
        govern(&resumed, 1);
        ck_assert_uint_eq(burgh_hash(resumed.city), burgh_hash(unbroken.city));
        retire(&resumed);
    }
    ck_assert_uint_gt(unbroken.commands, 50);
    retire(&unbroken);
}
END_TEST

START_TEST(raises_the_price_of_a_lost_plant)
{
    term office = appoint(flat_city(120, 100));
    must_do(office.city, "disasters off");
    must_do(office.city, "set coal-capacity 2000");
    must_do(office.city, "funds 10000");
    int64_t people = govern(&office, 10).population;
    static burgh_site sites[400];
    uint32_t count = burgh_get_buildings(office.city, sites, sizeof *sites, 400);
    must_do(office.city, "funds 100");
    for (const burgh_site *site = sites; site < sites + count; site++)
        if (site->kind == BURGH_KIND_COAL)
            must_do(office.city, "bulldoze %d,%d", site->x + 1, site->y + 1);
    ck_assert_int_eq(statistics_of(office.city).buildings[BURGH_KIND_COAL], 0);
    burgh_statistics after = govern(&office, 10);
    ck_assert_int_gt(after.population, people / 2);
    ck_assert_int_lt(after.tax, 10);
    retire(&office);
}
END_TEST

START_TEST(builds_a_whole_city)
{
    term office = appoint(new_city(120, 100, BURGH_TERRAIN_RIVER, 11));
    must_do(office.city, "disasters off");
    must_do(office.city, "auto-bulldoze off");
    must_do(office.city, "funds 100000");
    burgh_statistics now = govern(&office, 60);
    for (int kind = BURGH_KIND_RESIDENTIAL; kind < BURGH_KIND_OTHER; kind++)
        ck_assert_msg(now.buildings[kind] > 0, "no %s", burgh_name_of(BURGH_NAMES_KIND, kind));
    ck_assert_int_gt(now.rails, 50);
    ck_assert_int_gt(count_tiles(office.city, BURGH_KIND_PARK), 20);
    ck_assert_int_lt(now.unpowered_zones, now.powered_zones / 20);

    static burgh_site sites[1400];
    uint32_t count = burgh_get_buildings(office.city, sites, sizeof *sites, 1400);
    int64_t smoke[2] = {0};
    for (const burgh_site *site = sites; site < sites + count; site++) {
        if (site->kind <= BURGH_KIND_INDUSTRIAL)
            ck_assert_msg(site->road_access, "no road at %d,%d", site->x, site->y);
        smoke[0] += site->kind == BURGH_KIND_RESIDENTIAL ? site->pollution : 0;
        smoke[1] += site->kind == BURGH_KIND_INDUSTRIAL ? site->pollution : 0;
    }
    ck_assert_int_lt(2 * smoke[0] / now.buildings[BURGH_KIND_RESIDENTIAL],
                     smoke[1] / now.buildings[BURGH_KIND_INDUSTRIAL]);
    retire(&office);
}
END_TEST

START_TEST(two_mayors_and_a_recording_give_one_city)
{
    term first = appoint(new_city(120, 100, BURGH_TERRAIN_LAKES, 3));
    term second = appoint(new_city(120, 100, BURGH_TERRAIN_LAKES, 3));
    ck_assert_int_eq(burgh_clone(first.city, &first.follower), BURGH_OK);
    govern(&first, 30);
    govern(&second, 30);
    ck_assert_uint_gt(first.commands, 100);
    ck_assert_uint_eq(burgh_hash(first.city), burgh_hash(second.city));
    ck_assert_uint_eq(burgh_hash(first.city), burgh_hash(first.follower));
    retire(&first);
    retire(&second);
}
END_TEST

START_TEST(settles_a_map_of_any_shape)
{
    static const struct {
        int width, height, least;
    } maps[] = {{16, 16, 500},    {33, 47, 8000},     {16, 500, 50000},
                {700, 17, 50000}, {179, 149, 150000}, {360, 300, 700000}};
    term office = appoint(new_city(maps[_i].width, maps[_i].height, BURGH_TERRAIN_FLAT, 1));
    must_do(office.city, "funds unlimited");
    must_do(office.city, "disasters off");
    ck_assert_int_ge(govern(&office, 30).population, maps[_i].least);
    retire(&office);
}
END_TEST

START_TEST(mends_what_disasters_destroy)
{
    static const char *const disasters[] = {"earthquake", "fire", "flood", "tornado", "monster"};
    term office = appoint(new_city(80, 60, BURGH_TERRAIN_RIVER, 5));
    must_do(office.city, "funds unlimited");
    must_do(office.city, "disasters off");
    burgh_statistics before = govern(&office, 40);
    for (int blow = 0; blow < 3; blow++)
        must_do(office.city, "disaster %s", disasters[_i]);
    burgh_statistics after = govern(&office, 20);
    ck_assert_int_eq(after.fires + after.floods, 0);
    ck_assert_int_le(count_tiles(office.city, BURGH_KIND_RUBBLE), 10);
    ck_assert_int_le(after.unpowered_zones, 2);
    ck_assert_int_ge(after.roads, before.roads * 9 / 10);
    ck_assert_int_ge(after.population, before.population * 3 / 4);
    retire(&office);
}
END_TEST

START_TEST(stops_a_wildfire_without_a_fire_station)
{
    term office = appoint(flat_city(60, 60));
    must_do(office.city, "terrain forest 0,0 59,59");
    must_do(office.city, "disaster fire 30,30");
    must_do(office.city, "funds 200");
    ck_assert_int_eq(govern(&office, 10).fires, 0);
    ck_assert_int_gt(count_tiles(office.city, BURGH_KIND_FOREST), 3500);
    retire(&office);
}
END_TEST

START_TEST(takes_over_a_town_and_powers_what_others_build)
{
    burgh_city *city = flat_city(120, 100);
    must_do(city, "build road 10,13 40,13");
    must_do(city, "build residential 10,10 39,12");
    term office = appoint(city);
    govern(&office, 2);
    must_do(city, "build commercial 60,90 skip-blocked");
    govern(&office, 1);
    burgh_site home, shop;
    burgh_query(city, 38, 11, &home, sizeof home);
    burgh_query(city, 61, 91, &shop, sizeof shop);
    ck_assert(home.powered && shop.powered);
    retire(&office);
}
END_TEST

START_TEST(cuts_services_that_it_cannot_pay_for)
{
    term office = appoint(planned_city(64, 64, 1));
    burgh_step(office.city, 10 * BURGH_PHASES_A_YEAR);
    must_do(office.city, "set station-upkeep 2000");
    must_do(office.city, "funds 0");
    govern(&office, 2);
    burgh_budget budget;
    burgh_get_budget(office.city, &budget, sizeof budget);
    ck_assert_int_eq(budget.funding[BURGH_SERVICE_POLICE], 0);
    must_do(office.city, "funds 1000000");
    govern(&office, 1);
    burgh_get_budget(office.city, &budget, sizeof budget);
    ck_assert_int_eq(budget.funding[BURGH_SERVICE_POLICE], 100);
    retire(&office);
}
END_TEST

START_TEST(copes_with_every_rule_at_either_end)
{
    for (int rule = 0; burgh_describe_rule(rule); rule++) {
        const burgh_rule_info *info = burgh_describe_rule(rule);
        term office = appoint(new_city(40, 32, BURGH_TERRAIN_RIVER, (uint64_t)rule));
        must_do(office.city, "set %s %d", info->name, _i ? info->maximum : info->minimum);
        ck_assert_int_ge(govern(&office, 8).funds, 0);
        retire(&office);
    }
}
END_TEST

static burgh_status refuse(void *user, const burgh_command *command)
{
    (void)user;
    (void)command;
    return BURGH_NO_MEMORY;
}

START_TEST(carries_on_after_its_commands_were_refused)
{
    term office = appoint(flat_city(120, 100));
    for (int month = 0; month < 12; month++)
        ck_assert_uint_eq(burgh_take_mayor_turn(office.mayor, refuse, NULL), 0);
    ck_assert_int_gt(govern(&office, 15).population, 10000);
    retire(&office);
    burgh_destroy_mayor(NULL);
}
END_TEST

START_TEST(leaves_the_stock_cities_better_off_than_neglect_does)
{
    int64_t governed = 0, neglected = 0;
    for (int number = 0; number < STOCK_CITY_COUNT; number++) {
        term office = appoint(stock_city(stock_city_name(number)));
        burgh_city *twin = NULL;
        ck_assert_int_eq(burgh_clone(office.city, &twin), BURGH_OK);
        governed += govern(&office, 15).population;
        burgh_step(twin, 15 * BURGH_PHASES_A_YEAR);
        neglected += statistics_of(twin).population;
        burgh_destroy(twin);
        retire(&office);
    }
    ck_assert_int_gt(governed, neglected * 11 / 10);
}
END_TEST

TESTS(mayor)
{
    tcase_add_loop_test(tests, reaches_50000_people_in_60_years, 0, 2);
    tcase_add_loop_test(tests, grows_a_city_on_medium_and_a_town_on_hard, BURGH_LEVEL_MEDIUM,
                        BURGH_LEVEL_HARD + 1);
    tcase_add_loop_test(tests, resumes_exactly_from_a_save_at_any_new_year, 0, 4);
    tcase_add_test(tests, raises_the_price_of_a_lost_plant);
    tcase_add_test(tests, builds_a_whole_city);
    tcase_add_test(tests, two_mayors_and_a_recording_give_one_city);
    tcase_add_loop_test(tests, settles_a_map_of_any_shape, 0, 6);
    tcase_add_loop_test(tests, mends_what_disasters_destroy, 0, 5);
    tcase_add_test(tests, stops_a_wildfire_without_a_fire_station);
    tcase_add_test(tests, takes_over_a_town_and_powers_what_others_build);
    tcase_add_test(tests, cuts_services_that_it_cannot_pay_for);
    tcase_add_loop_test(tests, copes_with_every_rule_at_either_end, 0, 2);
    tcase_add_test(tests, carries_on_after_its_commands_were_refused);
    if (have_stock_cities())
        tcase_add_test(tests, leaves_the_stock_cities_better_off_than_neglect_does);
}
