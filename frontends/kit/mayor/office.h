/* What the mayor knows, and the jobs that its files do for each other. It forgets all at each new year and
 * reads the city afresh, so that a save needs to hold nothing of it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_MAYOR_OFFICE_H
#define BURGH_KIT_MAYOR_OFFICE_H

#include "burgh-kit/mayor.h"

#include <stdlib.h>

#include "common/numbers.h"

enum { HOMES, SHOPS, FACTORIES };

enum {
    WEALTH = 15000, /* funds for each town, at which the mayor wants no more */
    FRUGAL_FUNDS = 7000,
    FRUGAL_PEOPLE = 40000,
    LOT = 3,              /* tiles along the side of a zone */
    MAX_BLOCK_SIDE = 32,  /* so that a row of a block fits in a word */
    MAX_FIRES = 4096,     /* burning tiles that are fought at once */
    MAX_AVENUES = 16,     /* along one axis of a town */
    SCRATCH_TILES = 32768 /* more than a town has */
};

typedef struct {
    int left, top, right, bottom; /* the last two lie just outside */
} tile_area;

/* The mayor's own map: bits for each tile. */
enum {
    HAD_ROAD = 1, /* these three in the order of their kinds */
    HAD_RAIL = 2,
    HAD_WIRE = 4,
    HAD_ROUTES = HAD_ROAD | HAD_RAIL | HAD_WIRE,
    PLANNED_STREET = 8,
    PLANNED_RAIL = 16,
    PLANNED = PLANNED_STREET | PLANNED_RAIL,
    IN_LEDGER = 32, /* under a building that a ledger lists */
    VISITED = 64,   /* within one job only */
};

/* The land between four planned streets. */
typedef struct {
    int16_t left, top, width, height;
    int16_t drawback[BURGH_ZONE_KINDS]; /* the lower, the sooner it is chosen for that kind */
    int8_t kind;                        /* of zone, once it has any; else UNZONED */
    bool is_done, is_park, is_smoky;
} town_block;

enum { UNZONED = -1 };

typedef struct {
    int16_t x, y;
    uint8_t kind;     /* hospitals and churches count as the homes that they were */
    bool is_lost;     /* its centre is gone */
    bool is_hopeless; /* no way to power it was found */
} ledger_entry;

/* The mayor builds a town in each district, since each has its own centre and so its own land values. */
typedef struct {
    tile_area area;
    burgh_point centre, works; /* of the town, and of its industry */

    town_block *blocks;
    int block_count, block_capacity;
    int avenues[2][MAX_AVENUES], avenue_count[2]; /* their x, then their y, with those that bound the town */
    bool has_no_room[BURGH_ZONE_KINDS];
    bool has_streets; /* laid this year, which the statistics may not show yet */

    ledger_entry *ledger;
    int ledger_count, ledger_capacity;
    int standing[BURGH_KIND_COUNT];
    int power_load; /* tiles, roughly */

    bool needs_survey; /* repairs may be due */
    bool has_no_site[BURGH_KIND_COUNT];
} mayor_town;

struct burgh_mayor {
    const burgh_city *city;
    int width, height;
    uint8_t kind_of_tile[BURGH_TILE_COUNT];
    uint8_t *marks;
    burgh_point *scratch;
    mayor_town *towns; /* the founded ones first */
    int town_count;
    int cap_rules[BURGH_ZONE_KINDS], coal_rule, nuclear_rule;
    burgh_point *fires;
    burgh_statistics now; /* as the present turn began */

    /* From here on, all is zeroed at each new year. */
    int founded_count, next_town;
    int standing[BURGH_KIND_COUNT]; /* in all ledgers */
    uint32_t salt;                  /* makes street plans differ from map to map */
    bool has_taken_stock;
    int mood[BURGH_ZONE_KINDS];              /* demand, smoothed over its swings */
    int64_t zoning_credit[BURGH_ZONE_KINDS]; /* in thousandths of a zone */
    int64_t expected_buildings, most_routes;
    int64_t surplus;      /* that the next tax day should leave */
    int64_t settled_dark; /* unpowered buildings about which nothing could be done */

    int fire_count, searches_left, next_search;
    int64_t unseen_fires; /* as many may burn outside the towns before they are searched again */

    /* For the present turn. */
    burgh_mayor_apply apply;
    void *user;
    int64_t funds, reserve;
    uint32_t commands;
};

static inline int distance(burgh_point a, burgh_point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}
static inline burgh_point moved(burgh_point at, burgh_point step, int times)
{
    return (burgh_point){at.x + step.x * times, at.y + step.y * times};
}
static inline bool contains(tile_area area, burgh_point at)
{
    return at.x >= area.left && at.x < area.right && at.y >= area.top && at.y < area.bottom;
}
static inline tile_area square_at(burgh_point at, int side)
{
    return (tile_area){at.x, at.y, at.x + side, at.y + side};
}
static inline tile_area area_of(const town_block *block)
{
    return (tile_area){block->left, block->top, block->left + block->width, block->top + block->height};
}
static inline burgh_point place_of(const ledger_entry *entry)
{
    return (burgh_point){entry->x, entry->y};
}

/* North, east, south, west. */
static inline burgh_point heading(int direction)
{
    static const burgh_point steps[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return steps[direction & 3];
}

static inline bool on_map(const burgh_mayor *mayor, burgh_point at)
{
    return (unsigned)at.x < (unsigned)mayor->width && (unsigned)at.y < (unsigned)mayor->height;
}
static inline uint8_t *marks_at(const burgh_mayor *mayor, burgh_point at)
{
    return &mayor->marks[at.y * mayor->width + at.x];
}
static inline uint16_t cell_at(const burgh_mayor *mayor, burgh_point at)
{
    return burgh_cell_at(mayor->city, at.x, at.y);
}
static inline burgh_kind kind_of(const burgh_mayor *mayor, uint16_t cell)
{
    return (burgh_kind)mayor->kind_of_tile[cell & BURGH_TILE_MASK];
}
/* OTHER off the map. */
static inline burgh_kind kind_at(const burgh_mayor *mayor, burgh_point at)
{
    return on_map(mayor, at) ? kind_of(mayor, cell_at(mayor, at)) : BURGH_KIND_OTHER;
}

static inline bool is_wet(burgh_kind kind)
{
    return kind == BURGH_KIND_WATER || kind == BURGH_KIND_SHORE;
}
/* Ground to build on. Parks and shores could be cleared too, but are worth more as they are. */
static inline bool is_open(burgh_kind kind)
{
    return kind == BURGH_KIND_LAND || kind == BURGH_KIND_FOREST || kind == BURGH_KIND_RUBBLE;
}
static inline bool is_zone(burgh_kind kind)
{
    return kind >= BURGH_KIND_RESIDENTIAL && kind <= BURGH_KIND_INDUSTRIAL;
}
static inline bool is_dirty(burgh_kind kind)
{
    return kind == BURGH_KIND_COAL || kind == BURGH_KIND_AIRPORT || kind == BURGH_KIND_SEAPORT;
}
static inline bool carries_trips(burgh_kind kind)
{
    return kind == BURGH_KIND_ROAD || kind == BURGH_KIND_RAIL;
}
static inline burgh_kind zone_kind(int kind)
{
    return (burgh_kind)(BURGH_KIND_RESIDENTIAL + kind);
}

static inline int count_zones(const mayor_town *town)
{
    return town->standing[zone_kind(HOMES)] + town->standing[zone_kind(SHOPS)] +
           town->standing[zone_kind(FACTORIES)];
}
/* Farther out than the factories: the place for what is dirtier still. */
static inline burgh_point beyond_works(const mayor_town *town)
{
    return (burgh_point){(7 * town->works.x - 3 * town->centre.x) / 4,
                         (7 * town->works.y - 3 * town->centre.y) / 4};
}
static inline int64_t price_of(const burgh_mayor *mayor, burgh_kind kind)
{
    return burgh_price(mayor->city, kind);
}
/* What may go on growth. The reserve is for repairs and power. */
static inline int64_t spendable(const burgh_mayor *mayor)
{
    return mayor->funds - mayor->reserve;
}

/* It has lost its last plant, and cannot pay for another. */
static inline bool is_blacked_out(const burgh_mayor *mayor)
{
    return mayor->now.population > 0 &&
           mayor->now.buildings[BURGH_KIND_COAL] + mayor->now.buildings[BURGH_KIND_NUCLEAR] == 0 &&
           mayor->funds < price_of(mayor, BURGH_KIND_COAL);
}
/* Too small and too poor to spend on anything that brings in no tax. */
static inline bool is_frugal(const burgh_mayor *mayor)
{
    return mayor->funds < FRUGAL_FUNDS && mayor->now.population < FRUGAL_PEOPLE;
}

/* orders.c. Each returns whether its command was carried out, and notes what it built. */
bool burgh_order_setting(burgh_mayor *mayor, burgh_command_kind kind, int subject, int amount);
bool burgh_order_buildings(burgh_mayor *mayor, mayor_town *town, burgh_kind kind, tile_area area);
bool burgh_order_greenery(burgh_mayor *mayor, burgh_kind kind, tile_area area); /* park or forest */
bool burgh_order_clearance(burgh_mayor *mayor, tile_area area);
/* Each point must lie in line with the one before. */
bool burgh_order_route(burgh_mayor *mayor, mayor_town *town, burgh_kind route, const burgh_point *points,
                       int count);

/* ledger.c */
void burgh_list_building(burgh_mayor *mayor, mayor_town *town, burgh_kind kind, burgh_point at);
void burgh_strike_building(burgh_mayor *mayor, mayor_town *town, ledger_entry *entry);
/* Returns how many buildings have newly been lost. */
int burgh_check_ledger(burgh_mayor *mayor, mayor_town *town);
bool burgh_raze_zones(burgh_mayor *mayor, mayor_town *town, tile_area area);

/* survey.c: lists what others have built, and mends what has been destroyed. */
void burgh_survey_town(burgh_mayor *mayor, mayor_town *town);

/* fires.c */
void burgh_fight_fires(burgh_mayor *mayor);

/* siting.c, then plan.c */
void burgh_site_town(burgh_mayor *mayor, mayor_town *town);
void burgh_plan_town(burgh_mayor *mayor, mayor_town *town);
/* Whether a town stands on the mayor's street plan, or was laid out by others. */
bool burgh_follows_plan(const burgh_mayor *mayor, const mayor_town *town);
/* Gives the blocks the uses of the buildings that stand in and about them. */
void burgh_note_buildings(mayor_town *town);
/* Turns the blocks about a source of pollution from homes to industry. */
void burgh_note_smoke(mayor_town *town, burgh_point source);

/* blocks.c: zones up to `most` lots in one block, with its streets and trees, and returns how many. */
int burgh_develop_block(burgh_mayor *mayor, mayor_town *town, int kind, int most);

/* Gives the corners of a block's free lots, and returns how many. */
int burgh_list_lots(const burgh_mayor *mayor, const town_block *block, burgh_point *places);
/* With no more street than it needs. */
bool burgh_build_on_lot(burgh_mayor *mayor, mayor_town *town, const town_block *block, burgh_kind kind,
                        burgh_point at);
/* Lays what is missing of the streets about the built-up blocks. */
void burgh_finish_streets(burgh_mayor *mayor, mayor_town *town);
void burgh_plant_trees(burgh_mayor *mayor, tile_area about, int reach);

/* village.c: one zone or station, on the lot that suits it best. */
bool burgh_develop_lot(burgh_mayor *mayor, mayor_town *town, burgh_kind building);
void burgh_guard_village(burgh_mayor *mayor);

/* links.c */
typedef struct {
    burgh_kind route;
    int grid;              /* that a wire must reach; -1 for any live tile, or ANY_CONDUCTOR */
    int cost;              /* that a link must stay below; then that of the best link */
    burgh_point points[3]; /* its ends, and a bend */
    int point_count;       /* 0 until one is found */
} route_link;

enum { ANY_CONDUCTOR = -2 };

/* Looks for a better line from next to `from` to the network: straight, or with one bend if `may_bend`. */
void burgh_seek_link(const burgh_mayor *mayor, route_link *link, burgh_point from, bool may_bend);
/* The same from any of the tiles along a building's edge. */
void burgh_seek_link_round(const burgh_mayor *mayor, route_link *link, tile_area building);
/* Whether a route could run over a tile of dry land in that direction. */
bool burgh_can_pass(const burgh_mayor *mayor, burgh_kind route, burgh_point at, int direction);

/* streets.c */
/* Lays the streets on some `sides` of a block, where they serve `lots`: a bit for each tile, a word a row. */
void burgh_pave_block(burgh_mayor *mayor, mayor_town *town, const town_block *block, unsigned sides,
                      const uint32_t *lots);
void burgh_join_avenues(burgh_mayor *mayor, mayor_town *town);
bool burgh_has_access(const burgh_mayor *mayor, tile_area building);

/* sites.c: where a large building could go, as near to `near` as may be. */
bool burgh_find_site(const burgh_mayor *mayor, const mayor_town *town, burgh_kind kind, burgh_point near,
                     burgh_point *site);
bool burgh_build_on_site(burgh_mayor *mayor, mayor_town *town, burgh_kind kind, burgh_point site);

/* power.c */
burgh_kind burgh_choose_plant(const burgh_mayor *mayor, const mayor_town *town);
bool burgh_has_spare_power(const burgh_mayor *mayor, const mayor_town *town, int tiles);
/* Builds a plant if need be, and returns whether the town can then feed another block. */
bool burgh_supply_power(burgh_mayor *mayor, mayor_town *town);
void burgh_light_town(burgh_mayor *mayor, mayor_town *town);

/* civic.c */
void burgh_provide_venues(burgh_mayor *mayor);
void burgh_renew_town(burgh_mayor *mayor, mayor_town *town);
void burgh_provide_stations(burgh_mayor *mayor, mayor_town *town, const burgh_budget *budget);

/* policy.c */
void burgh_set_reserve(burgh_mayor *mayor);
void burgh_set_budget(burgh_mayor *mayor, const burgh_budget *budget);
void burgh_meet_demand(burgh_mayor *mayor);

#endif
