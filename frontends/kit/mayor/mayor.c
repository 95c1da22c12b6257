/* The mayor's month, and the founding of towns.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

#include <stddef.h>
#include <string.h>

enum {
    UNLIMITED = 1000000000,   /* to spend in a turn */
    OUTGROWN_TOWN = 110,      /* zones */
    YOUNG_TOWN = 60,          /* zones */
    SURVEY_MONTHS = 3,        /* between repairs; the last are made in December */
    ROADWORKS_YEARS = 4,      /* between rounds of them in a town */
    ROADWORKS_SURPLUS = 3000, /* a year */
    LOST_ROUTES = 8,          /* tiles: more than drawbridges explain */
};

static int rule_named(const char *name)
{
    return burgh_find_name(BURGH_NAMES_RULE, name, strlen(name));
}

/* Bridges count, so that building one does not change the street plan. */
static bool is_open_water(const burgh_mayor *mayor, burgh_point at)
{
    burgh_kind kind = kind_at(mayor, at);
    bool is_route = carries_trips(kind) || kind == BURGH_KIND_WIRE;
    return kind == BURGH_KIND_WATER || (is_route && !(cell_at(mayor, at) & BURGH_FLAMMABLE));
}

static uint32_t hash_coast(const burgh_mayor *mayor)
{
    uint32_t hash = 2166136261U;
    for (int x = 0; x < mayor->width; x += 4)
        for (int y = 0; y < mayor->height; y += mayor->height - 1)
            hash = (hash ^ is_open_water(mayor, (burgh_point){x, y})) * 16777619U;
    return hash;
}

/* As the engine cuts a map into districts. */
static int count_districts(int length, int classic_length)
{
    return greater(1, (length + classic_length / 2) / classic_length);
}

static int district_edge(int number, int count, int length)
{
    return (number * length + count - 1) / count;
}

static tile_area district_area(const burgh_mayor *mayor, int number)
{
    int columns = count_districts(mayor->width, BURGH_CLASSIC_WIDTH), rows = mayor->town_count / columns;
    int column = number % columns, row = number / columns;
    return (tile_area){district_edge(column, columns, mayor->width), district_edge(row, rows, mayor->height),
                       district_edge(column + 1, columns, mayor->width),
                       district_edge(row + 1, rows, mayor->height)};
}

/* Large enough for any district, since the towns change places. */
static bool open_books(const burgh_mayor *mayor, mayor_town *town)
{
    tile_area first = district_area(mayor, 0);
    int tiles = (first.right + LOT) * (first.bottom + LOT);
    town->block_capacity = tiles / 40;
    town->ledger_capacity = tiles / (LOT * LOT);
    town->blocks = calloc((size_t)town->block_capacity, sizeof *town->blocks);
    town->ledger = calloc((size_t)town->ledger_capacity, sizeof *town->ledger);
    return town->blocks && town->ledger;
}

burgh_status burgh_create_mayor(const burgh_city *city, burgh_mayor **mayor)
{
    int width = burgh_width(city), height = burgh_height(city);
    int districts =
        count_districts(width, BURGH_CLASSIC_WIDTH) * count_districts(height, BURGH_CLASSIC_HEIGHT);
    burgh_mayor *new_mayor = malloc(sizeof *new_mayor);
    if (!new_mayor)
        return BURGH_NO_MEMORY;
    *new_mayor = (burgh_mayor){
        .city = city,
        .width = width,
        .height = height,
        .marks = calloc((size_t)width, (size_t)height),
        .scratch = malloc(SCRATCH_TILES * sizeof(burgh_point)),
        .fires = calloc(MAX_FIRES, sizeof(burgh_point)),
        .towns = calloc((size_t)districts, sizeof(mayor_town)),
        .cap_rules = {rule_named("stadium-cap"), rule_named("airport-cap"), rule_named("seaport-cap")},
        .coal_rule = rule_named("coal-capacity"),
        .nuclear_rule = rule_named("nuclear-capacity"),
    };
    bool has_memory = new_mayor->marks && new_mayor->scratch && new_mayor->fires && new_mayor->towns;
    new_mayor->town_count = has_memory ? districts : 0;
    for (int number = 0; number < districts && has_memory; number++)
        has_memory = open_books(new_mayor, &new_mayor->towns[number]);
    if (!has_memory) {
        burgh_destroy_mayor(new_mayor);
        return BURGH_NO_MEMORY;
    }
    for (int tile = 0; tile < BURGH_TILE_COUNT; tile++)
        new_mayor->kind_of_tile[tile] = (uint8_t)burgh_tile_kind((uint16_t)tile);
    *mayor = new_mayor;
    return BURGH_OK;
}

void burgh_destroy_mayor(burgh_mayor *mayor)
{
    if (!mayor)
        return;
    for (int town = 0; town < mayor->town_count; town++) {
        free(mayor->towns[town].blocks);
        free(mayor->towns[town].ledger);
    }
    free(mayor->towns);
    free(mayor->fires);
    free(mayor->scratch);
    free(mayor->marks);
    free(mayor);
}

static void found_town(burgh_mayor *mayor, int number)
{
    mayor_town chosen = mayor->towns[number], *town = &mayor->towns[mayor->founded_count++];
    mayor->towns[number] = *town;
    *town = chosen;
    burgh_site_town(mayor, town);
    burgh_plan_town(mayor, town);
    burgh_note_buildings(town);
}

/* The city spreads from the middle of the map. */
static int next_to_found(const burgh_mayor *mayor)
{
    int best = mayor->founded_count, least = INT32_MAX;
    for (int number = mayor->founded_count; number < mayor->town_count; number++) {
        tile_area area = mayor->towns[number].area;
        int x = area.left + area.right - mayor->width, y = area.top + area.bottom - mayor->height;
        if (x * x + y * y < least) {
            least = x * x + y * y;
            best = number;
        }
    }
    return best;
}

static void found_towns(burgh_mayor *mayor)
{
    if (mayor->founded_count == mayor->town_count)
        return;
    int young = 0, with_room = 0, zones = 0;
    for (const mayor_town *town = mayor->towns; town < mayor->towns + mayor->founded_count; town++) {
        bool has_room = !town->has_no_room[HOMES] && !town->has_no_room[FACTORIES];
        with_room += has_room;
        young += has_room && count_zones(town) < YOUNG_TOWN;
        zones += has_room ? count_zones(town) : 0;
    }
    /* Land is worth most at a centre, so a new town pays better than the outskirts of an old one. */
    for (int most = 1 + mayor->founded_count / 8; most > 0 && mayor->founded_count < mayor->town_count;
         most--) {
        bool is_outgrown = zones >= OUTGROWN_TOWN * with_room++;
        if (!is_outgrown && spendable(mayor) < (int64_t)WEALTH * (++young + 1))
            return;
        found_town(mayor, next_to_found(mayor));
    }
}

/* The turn then finds buildings that it does not know of, and so surveys the map. */
static void forget_all(burgh_mayor *mayor)
{
    memset(mayor->marks, 0, (size_t)mayor->width * (size_t)mayor->height);
    memset(&mayor->founded_count, 0, sizeof *mayor - offsetof(burgh_mayor, founded_count));
    for (int number = 0; number < mayor->town_count; number++) {
        mayor_town *town = &mayor->towns[number];
        *town = (mayor_town){.area = district_area(mayor, number),
                             .blocks = town->blocks,
                             .block_capacity = town->block_capacity,
                             .ledger = town->ledger,
                             .ledger_capacity = town->ledger_capacity};
    }
    mayor->salt = hash_coast(mayor);
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        mayor->mood[kind] = (int)mayor->now.demand[kind];
}

/* The statistics show whether anything has been built or destroyed; only then is the map read. */
static void watch_for_changes(burgh_mayor *mayor)
{
    const burgh_statistics *now = &mayor->now;
    int64_t routes = now->roads + now->rails, surplus = now->powered_zones + now->unpowered_zones;
    surplus -= mayor->expected_buildings;
    mayor->expected_buildings += surplus;
    bool is_harmed =
        now->fires > mayor->fire_count || now->floods > 0 || routes + LOST_ROUTES <= mayor->most_routes;
    if (is_harmed || routes > mayor->most_routes)
        mayor->most_routes = routes;

    bool count_is_off = surplus != 0;
    for (mayor_town *town = mayor->towns; town < mayor->towns + mayor->founded_count; town++) {
        int lost = count_is_off ? burgh_check_ledger(mayor, town) : 0;
        surplus += lost;
        town->needs_survey |= lost > 0 || (is_harmed && mayor->founded_count == 1);
    }
    /* Someone else has built, or had before the mayor came. */
    for (int number = 0; number < mayor->town_count && surplus > 0; number++) {
        surplus += mayor->towns[number].ledger_count;
        burgh_survey_town(mayor, &mayor->towns[number]);
        surplus -= mayor->towns[number].ledger_count;
        if (number >= mayor->founded_count && mayor->towns[number].ledger_count > 0)
            found_town(mayor, number);
    }
}

static void look_after_towns(burgh_mayor *mayor, bool is_review)
{
    int64_t dark = mayor->now.unpowered_zones;
    bool needs_light = dark > 0 && (dark != mayor->settled_dark || is_review);
    uint32_t commands = mayor->commands;
    mayor->settled_dark = dark;
    for (mayor_town *town = mayor->towns; town < mayor->towns + mayor->founded_count; town++) {
        uint32_t before = mayor->commands;
        if (town->needs_survey && mayor->now.month % SURVEY_MONTHS == 0)
            burgh_survey_town(mayor, town);
        if (needs_light && mayor->commands == before) /* repairs may bring the power back */
            burgh_light_town(mayor, town);
    }
    if (mayor->commands != commands)
        mayor->settled_dark = 0;
}

/* Streets that a frugal town left out, or a disaster took, wait until they can be kept up with ease. */
static void do_roadworks(burgh_mayor *mayor, mayor_town *town)
{
    bool is_due = (mayor->now.year + (town - mayor->towns)) % ROADWORKS_YEARS == 0;
    bool has_means = spendable(mayor) > WEALTH || mayor->surplus > ROADWORKS_SURPLUS;
    if (is_due && has_means && !is_frugal(mayor) && burgh_follows_plan(mayor, town)) {
        burgh_finish_streets(mayor, town);
        burgh_join_avenues(mayor, town);
    }
}

static void review_city(burgh_mayor *mayor, bool is_new_year)
{
    burgh_budget budget;
    burgh_get_budget(mayor->city, &budget, sizeof budget);
    mayor->surplus = budget.forecast.income;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++)
        mayor->surplus -= budget.forecast.requested[service];
    burgh_set_reserve(mayor);
    if (is_new_year || is_blacked_out(mayor))
        burgh_set_budget(mayor, &budget);
    for (mayor_town *town = mayor->towns; town < mayor->towns + mayor->founded_count; town++) {
        burgh_provide_stations(mayor, town, &budget);
        if (is_new_year) {
            burgh_renew_town(mayor, town);
            do_roadworks(mayor, town);
        }
    }
}

uint32_t burgh_take_mayor_turn(burgh_mayor *mayor, burgh_mayor_apply apply, void *user)
{
    burgh_get_statistics(mayor->city, &mayor->now, sizeof mayor->now);
    bool is_new_year = mayor->now.month == 1 || !mayor->has_taken_stock;
    bool is_review = is_new_year || mayor->now.month == 7;
    if (is_new_year)
        forget_all(mayor);
    mayor->has_taken_stock = true;
    mayor->apply = apply;
    mayor->user = user;
    mayor->commands = 0;
    mayor->funds = mayor->now.unlimited_funds ? UNLIMITED : mayor->now.funds;
    burgh_set_reserve(mayor);
    if (!mayor->now.auto_bulldoze)
        burgh_order_setting(mayor, BURGH_COMMAND_AUTO_BULLDOZE, 0, 1);

    watch_for_changes(mayor);
    burgh_fight_fires(mayor);
    look_after_towns(mayor, is_review);
    if (is_review || (mayor->now.month == 12 && is_blacked_out(mayor)))
        review_city(mayor, is_new_year);
    burgh_guard_village(mayor);
    burgh_provide_venues(mayor);
    found_towns(mayor);
    burgh_meet_demand(mayor);
    return mayor->commands;
}
