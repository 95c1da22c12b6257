/* Burgh: a city simulation engine. This header is its whole public API.
 * SPDX-License-Identifier: GPL-3.0-or-later
 *
 *     burgh_config config;
 *     burgh_default_config(&config, sizeof config);
 *     burgh_city *city;
 *     if (burgh_create(&config, &city) != BURGH_OK)
 *         return 1;
 *     burgh_do(city, "build coal 10,10 skip-blocked", NULL);
 *     burgh_step(city, BURGH_PHASES_A_YEAR);
 *     burgh_statistics now;
 *     burgh_get_statistics(city, &now, sizeof now);
 *     burgh_destroy(city);
 *
 * One outcome. A city, a seed and a list of commands give one state hash, on any compiler, processor and
 * number of threads, however the steps are sliced, and across a save and a load.
 *
 * Left to the host: files, clocks, threads, drawing and sound. The kit (burgh-kit.h) has all but sound.
 *
 * Threads. There is no global state. Any number of threads may make calls that take one object as const,
 * so long as no thread is in a call that takes it as mutable. To draw while a city steps, use an exchange.
 * Any thread that steps a city, a worker too, should have 256 KB of stack.
 *
 * Errors. A call that can fail returns a burgh_status and, unless it is BURGH_OK, has changed nothing.
 * Pointers may be NULL only where a comment says so.
 *
 * Ownership. Text that the engine returns is static unless a comment says otherwise. The engine keeps no
 * pointer that it is given, apart from those inside burgh_allocator and burgh_workers.
 *
 * Growth. Structs that may gain members at their end travel with their size: pass sizeof. Members that
 * hold an enum are int32_t, and the enums' values never change.
 *
 * Places. x runs east and y south from 0,0. A building's place is its north-west tile. */
#ifndef BURGH_H
#define BURGH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* ---- Versions, limits and statuses ---- */

#define BURGH_VERSION "1.0.0"

enum {
    BURGH_MIN_SIDE = 16, /* tiles */
    BURGH_MAX_SIDE = 4096,
    BURGH_CLASSIC_WIDTH = 120,
    BURGH_CLASSIC_HEIGHT = 100,
    BURGH_PHASES_A_CYCLE = 16,
    BURGH_PHASES_A_MONTH = 64,
    BURGH_PHASES_A_YEAR = 768,
    BURGH_FIRST_YEAR = 1900, /* step 0 is the start of its January */
    BURGH_MAX_YEAR = 1000000000,
    BURGH_MAX_TAX = 20,     /* per cent */
    BURGH_NAME_BYTES = 128, /* with the terminator */
    BURGH_TILE_PIXELS = 16, /* agents' positions are in sixteenths of a tile */
};

/* Funds stop here rather than wrap; a double holds every amount exactly. */
#define BURGH_MAX_FUNDS INT64_C(999999999999999)

typedef enum {
    BURGH_OK = 0,
    BURGH_NO_MEMORY = 1,
    BURGH_BAD_ARGUMENT = 2,
    BURGH_BAD_MAP_SIZE = 3,
    BURGH_SIZES_DIFFER = 4,
    BURGH_BUFFER_TOO_SMALL = 5,
    BURGH_UNKNOWN_FORMAT = 6,
    BURGH_DAMAGED_SAVE = 7,
    BURGH_SAVE_TOO_NEW = 8,
    BURGH_DOES_NOT_FIT = 9,
    BURGH_OUT_OF_RANGE = 10,
    BURGH_BAD_SYNTAX = 11,
    /* Why a command is refused. */
    BURGH_OFF_MAP = 32,
    BURGH_NO_FUNDS = 33,
    BURGH_WATER_IN_THE_WAY = 34,
    BURGH_BUILDING_IN_THE_WAY = 35,
    BURGH_ROUTE_IN_THE_WAY = 36,  /* a road, rail or wire */
    BURGH_HAZARD_IN_THE_WAY = 37, /* fire, flood or radiation */
    BURGH_NEEDS_CLEARING = 38,    /* the bulldozer would help */
    BURGH_CANNOT_CROSS = 39,      /* a bend, junction, bridge or crossing */
    BURGH_NEEDS_BANK = 40,        /* a piece on water must extend its line */
    BURGH_NOTHING_TO_UNDO = 41,
    BURGH_CHANGED_SINCE = 42, /* the tiles that undo would restore */
    BURGH_NO_TARGET = 43,     /* nothing there that the disaster could strike */
} burgh_status;

/* The library's BURGH_VERSION. */
const char *burgh_version(void);
/* Rises whenever the same city, seed and commands would give another hash. */
uint32_t burgh_model_version(void);
/* A short English phrase, without a capital or a full stop. */
const char *burgh_status_text(burgh_status status);

/* The enums that have names. Each counts from 0 with no gaps. */
typedef enum {
    BURGH_NAMES_KIND = 0,
    BURGH_NAMES_TERRAIN = 1,
    BURGH_NAMES_LEVEL = 2,
    BURGH_NAMES_PRESET = 3,
    BURGH_NAMES_RULE = 4,
    BURGH_NAMES_LAYER = 5,
    BURGH_NAMES_SERVICE = 6,
    BURGH_NAMES_DISASTER = 7,
    BURGH_NAMES_AGENT = 8,
    BURGH_NAMES_EVENT = 9,
    BURGH_NAMES_ADVICE = 10,
    BURGH_NAMES_PROBLEM = 11,
    BURGH_NAMES_CLASS = 12,
    BURGH_NAMES_OBSTACLE = 13,
    BURGH_NAMES_SERIES = 14,
    BURGH_NAMES_PHASE = 15,
    BURGH_NAMES_COMMAND = 16,
} burgh_names;

/* The word that users type for a value, such as "fire-station"; NULL past the last value. */
const char *burgh_name_of(burgh_names names, int32_t value);
/* The value that a word names, in any letter case and with _ for -; -1 if none. */
int32_t burgh_find_name(burgh_names names, const char *word, size_t length);
/* The name that a misspelt word most likely meant; NULL if none is close. */
const char *burgh_nearest_name(burgh_names names, const char *word, size_t length);
/* The same over the caller's own words: the index of the nearest, or -1. */
int32_t burgh_nearest_word(const char *const *words, int32_t count, const char *word, size_t length);

/* ---- Tiles ---- */

/* A cell of the map is a tile number, as in classic files and tile sheets, and these flags. */
enum {
    BURGH_TILE_COUNT = 1024,
    BURGH_TILE_MASK = 0x03FF,
    BURGH_CENTRE = 0x0400, /* the cell at 1,1 of a building, which stands for all of it */
    BURGH_ANIMATED = 0x0800,
    BURGH_BULLDOZABLE = 0x1000,
    BURGH_FLAMMABLE = 0x2000,
    BURGH_CONDUCTIVE = 0x4000,
    BURGH_POWERED = 0x8000,
};

typedef enum {
    BURGH_KIND_LAND = 0,
    BURGH_KIND_WATER = 1,
    BURGH_KIND_SHORE = 2,
    BURGH_KIND_FOREST = 3,
    BURGH_KIND_PARK = 4,
    BURGH_KIND_RUBBLE = 5,
    BURGH_KIND_FLOOD = 6,
    BURGH_KIND_RADIATION = 7,
    BURGH_KIND_FIRE = 8,
    BURGH_KIND_BLAST = 9,
    BURGH_KIND_ROAD = 10, /* with bridges, drawbridges and road under wire */
    BURGH_KIND_RAIL = 11, /* with tunnels, level crossings and rail under wire */
    BURGH_KIND_WIRE = 12,
    BURGH_KIND_RESIDENTIAL = 13,
    BURGH_KIND_COMMERCIAL = 14,
    BURGH_KIND_INDUSTRIAL = 15,
    BURGH_KIND_HOSPITAL = 16,
    BURGH_KIND_CHURCH = 17,
    BURGH_KIND_FIRE_STATION = 18,
    BURGH_KIND_POLICE_STATION = 19,
    BURGH_KIND_STADIUM = 20,
    BURGH_KIND_SEAPORT = 21,
    BURGH_KIND_AIRPORT = 22,
    BURGH_KIND_COAL = 23,
    BURGH_KIND_NUCLEAR = 24,
    BURGH_KIND_OTHER = 25, /* tiles that do nothing, such as another program's own buildings */
    BURGH_KIND_COUNT = 26,
} burgh_kind;

enum { BURGH_NORTH = 1, BURGH_EAST = 2, BURGH_SOUTH = 4, BURGH_WEST = 8 };

/* These take a cell, and ignore its flags. */
burgh_kind burgh_tile_kind(uint16_t cell);
/* The sides on which the tile's picture carries a road, a rail or a wire (`route`); 0 if it has none. */
uint32_t burgh_tile_sides(uint16_t cell, burgh_kind route);
/* The tile to draw `frame` frames later. The engine never animates the map: renderers do, with this,
 * for cells that have BURGH_ANIMATED. */
uint16_t burgh_tile_frame(uint16_t cell, uint32_t frame);
/* Tiles along one side: 3, 4 or 6 for a building, otherwise 1. */
int32_t burgh_kind_side(burgh_kind kind);

/* ---- Rules ---- */

typedef enum { BURGH_PRESET_STANDARD = 0, BURGH_PRESET_CLASSIC = 1 } burgh_preset;

typedef struct {
    const char *name;
    const char *help;
    int32_t standard, classic; /* its value in each preset */
    int32_t minimum, maximum;
} burgh_rule_info;

/* Rules are numbered from 0, but only their names stay the same between versions: look a number up with
 * burgh_find_name(BURGH_NAMES_RULE, ...). Returns NULL past the last. */
const burgh_rule_info *burgh_describe_rule(int32_t rule);

typedef struct {
    int32_t rule, value;
} burgh_rule_setting;

/* ---- Cities ---- */

typedef struct burgh_city burgh_city;

/* Leave both functions NULL for malloc and free. `allocate` returns NULL on failure; any alignment will
 * do. Previews allocate, so the pair must be thread-safe if several threads read one city. */
typedef struct {
    void *(*allocate)(void *user, size_t bytes);
    void (*release)(void *user, void *memory);
    void *user;
} burgh_allocator;

typedef enum {
    BURGH_TERRAIN_RIVER = 0,
    BURGH_TERRAIN_ISLAND = 1,
    BURGH_TERRAIN_LAKES = 2,
    BURGH_TERRAIN_FLAT = 3,
} burgh_terrain;

typedef enum { BURGH_LEVEL_EASY = 0, BURGH_LEVEL_MEDIUM = 1, BURGH_LEVEL_HARD = 2 } burgh_level;

typedef struct {
    uint32_t size; /* set by burgh_default_config */
    /* For a new city only. */
    int32_t width, height;
    int32_t terrain; /* burgh_terrain */
    int32_t level;   /* burgh_level: 20,000, 10,000 or 5,000 in funds, and harsher rules */
    uint64_t map_seed;
    uint64_t seed; /* luck, never terrain */
    /* For a new or a loaded city. */
    int32_t preset;      /* burgh_preset; or -1: standard if new, classic if imported, else as saved */
    uint32_t rule_count; /* settings to apply after the preset, in order */
    const burgh_rule_setting *rules; /* may be NULL if there are none */
    burgh_allocator allocator;
} burgh_config;

/* An easy 120 x 100 river map; both seeds 1. */
void burgh_default_config(burgh_config *config, size_t size);

/* A city takes all its memory at once: 0.2 MB at the least, 0.4 MB for a classic map, and under 20 bytes a
 * tile for the largest. Stepping never allocates and cannot fail.
 * The caller owns `*city`. Fails with NO_MEMORY, BAD_MAP_SIZE, OUT_OF_RANGE or BAD_ARGUMENT. */
burgh_status burgh_create(const burgh_config *config, burgh_city **city);
/* `city` may be NULL. */
void burgh_destroy(burgh_city *city);
/* A second city with the same future, allocator and waiting events, but no workers. */
burgh_status burgh_clone(const burgh_city *city, burgh_city **clone);
/* Makes `into` a clone of `from` without allocating, for resets, search and rollback. It keeps its own
 * allocator and workers. Fails with SIZES_DIFFER. */
burgh_status burgh_copy(burgh_city *into, const burgh_city *from);
/* A new city whose map is `columns` x `rows` copies of this one's, with funds and histories to match. */
burgh_status burgh_repeat(const burgh_city *city, int32_t columns, int32_t rows, burgh_city **repeated);

int32_t burgh_width(const burgh_city *city);
int32_t burgh_height(const burgh_city *city);
/* Whole phases since the start of 1900. */
uint64_t burgh_now(const burgh_city *city);
uint64_t burgh_seed(const burgh_city *city);
/* 0 for a number that is no rule's. */
int32_t burgh_get_rule(const burgh_city *city, int32_t rule);
/* The bytes that were given, meant as UTF-8 but not checked; perhaps empty. They stay valid until the city
 * next changes. The name is saved, but not hashed. */
const char *burgh_city_name(const burgh_city *city);

/* For setting a game up. These are not commands, so a recording does not hold them. */
void burgh_set_city_name(burgh_city *city, const char *name); /* cut to fit, between characters */
void burgh_set_seed(burgh_city *city, uint64_t seed);
/* Moves the calendar without simulating. Fails with OUT_OF_RANGE past BURGH_MAX_YEAR. */
burgh_status burgh_set_now(burgh_city *city, uint64_t step);

/* Covers everything that decides the city's future. First finishes a phase left half done by a slice. */
uint64_t burgh_hash(burgh_city *city);

/* ---- Stepping ---- */

/* Runs the next of the sixteen phases, then moves the agents. */
void burgh_simulate(burgh_city *city);
/* Does that `phases` times. */
void burgh_step(burgh_city *city, uint64_t phases);
/* Steps until `phases` are complete or about `work` units are spent, and returns how many it completed.
 * A unit is one pass over 128 x 128 tiles: a microsecond as a rule, and some tens at worst. It always
 * makes progress. Whatever steps next resumes the phase; a command, a save or a hash first finishes it.
 * Until then, readers may see some of that phase's changes and not others. */
uint64_t burgh_step_slice(burgh_city *city, uint64_t phases, uint32_t work);
/* Finishes a half-done phase, if there is one, so that burgh_now is the time of the next command. */
void burgh_finish_phase(burgh_city *city);

/* The host's threads. `run` calls task(context, i) once for every i below `count`, in any order and on
 * any threads, and returns when all have returned. */
typedef void (*burgh_task)(void *context, uint32_t index);
typedef struct {
    void (*run)(void *user, burgh_task task, void *context, uint32_t count);
    void *user;
    uint32_t threads; /* `count` is never more */
} burgh_workers;

/* Lends threads, which the city uses where its map is large enough to gain. NULL takes them back. */
void burgh_set_workers(burgh_city *city, const burgh_workers *workers);

/* ---- Commands ---- */

typedef enum {
    BURGH_COMMAND_BUILD = 0,    /* subject: burgh_kind; points */
    BURGH_COMMAND_BULLDOZE = 1, /* one point, or two corners */
    BURGH_COMMAND_TERRAIN = 2,  /* subject: LAND, WATER or FOREST; one point, or two corners */
    BURGH_COMMAND_UNDO = 3,
    BURGH_COMMAND_TAX = 4,           /* amount: per cent */
    BURGH_COMMAND_FUNDING = 5,       /* subject: burgh_service; amount: per cent */
    BURGH_COMMAND_FUNDS = 6,         /* amount, or BURGH_UNLIMITED_FUNDS */
    BURGH_COMMAND_DISASTERS = 7,     /* amount: 1 on, 0 off */
    BURGH_COMMAND_AUTO_BULLDOZE = 8, /* amount: 1 on, 0 off */
    BURGH_COMMAND_DISASTER = 9,      /* subject: burgh_disaster; no point, or one */
    BURGH_COMMAND_SET = 10,          /* subject: a rule; amount: its value */
} burgh_command_kind;

typedef enum {
    BURGH_SERVICE_ROADS = 0,
    BURGH_SERVICE_FIRE = 1,
    BURGH_SERVICE_POLICE = 2,
    BURGH_SERVICE_COUNT = 3,
} burgh_service;

typedef enum {
    BURGH_DISASTER_FIRE = 0,
    BURGH_DISASTER_FLOOD = 1,
    BURGH_DISASTER_EARTHQUAKE = 2,
    BURGH_DISASTER_TORNADO = 3,
    BURGH_DISASTER_MONSTER = 4,
    BURGH_DISASTER_MELTDOWN = 5,
    BURGH_DISASTER_CRASH = 6,
    BURGH_DISASTER_BOMB = 7,
} burgh_disaster;

enum {
    BURGH_MAX_POINTS = 14,          /* so that any command fits on a scenario file's line */
    BURGH_COMMAND_TEXT_BYTES = 176, /* holds any command's text and its terminator */
    BURGH_UNLIMITED_FUNDS = -1,
};

typedef struct {
    int32_t x, y;
} burgh_point;

/* Plain data: zero what a kind does not use. */
typedef struct {
    int32_t kind; /* burgh_command_kind */
    int32_t subject;
    int64_t amount;
    int32_t skip_blocked; /* non-zero: leave blocked tiles out instead of refusing */
    int32_t point_count;
    burgh_point points[BURGH_MAX_POINTS];
} burgh_command;

typedef struct {
    int64_t cost;     /* negative for a refund; with NO_FUNDS, what it would have cost */
    uint32_t tiles;   /* that change, with neighbours that only join up */
    uint32_t skipped; /* blocked tiles or building sites that were left out */
    burgh_point at;   /* the tile that caused a refusal, or -1,-1 */
} burgh_result;

typedef struct {
    int32_t x, y;
    uint16_t before, after; /* cells, without BURGH_POWERED or traffic */
} burgh_edit;

/* What burgh_apply would do, if no phase is half done: the same status and result. Writes the first
 * `capacity` of its edits. `result` may be NULL, and so may `edits` if `capacity` is 0. */
burgh_status burgh_preview(const burgh_city *city, const burgh_command *command, burgh_result *result,
                           burgh_edit *edits, uint32_t capacity);
/* Does all of a command or none of it. `result` may be NULL. */
burgh_status burgh_apply(burgh_city *city, const burgh_command *command, burgh_result *result);
/* Parses and applies. */
burgh_status burgh_do(burgh_city *city, const char *text, burgh_result *result);
/* What one building, or one tile of a route on land, costs; 0 for a kind that cannot be built. */
int64_t burgh_price(const burgh_city *city, burgh_kind kind);

typedef struct {
    char text[200]; /* one line that names the word at fault and what was expected */
} burgh_message;

/* Fails with BAD_SYNTAX or OUT_OF_RANGE, and then fills `why`, which may be NULL. */
burgh_status burgh_parse_command(const char *text, burgh_command *command, burgh_message *why);
/* The text that parses back to a command. Fails with BAD_ARGUMENT or OUT_OF_RANGE if there is none. */
burgh_status burgh_format_command(const burgh_command *command, char text[BURGH_COMMAND_TEXT_BYTES]);

/* ---- Events ---- */

typedef enum {
    /* These eight equal the burgh_disaster that struck. A crash's value is a burgh_agent_kind. */
    BURGH_EVENT_FIRE = 0,
    BURGH_EVENT_FLOOD = 1,
    BURGH_EVENT_EARTHQUAKE = 2,
    BURGH_EVENT_TORNADO = 3,
    BURGH_EVENT_MONSTER = 4,
    BURGH_EVENT_MELTDOWN = 5,
    BURGH_EVENT_CRASH = 6,
    BURGH_EVENT_BOMB = 7,
    BURGH_EVENT_EXPLOSION = 8,
    BURGH_EVENT_BUILDING_LOST = 9,     /* value: burgh_kind */
    BURGH_EVENT_ADVICE = 10,           /* value: burgh_advice */
    BURGH_EVENT_MILESTONE = 11,        /* value: the population reached; each is announced once */
    BURGH_EVENT_TAX_DAY = 12,          /* value: the change in funds */
    BURGH_EVENT_BUDGET_SHORTFALL = 13, /* value: what went unpaid */
    BURGH_EVENT_POWER_SHORTAGE = 14,   /* when one begins; value: tiles too many */
    BURGH_EVENT_DEPARTURE = 15,        /* value: the burgh_agent_kind of a vehicle that set off */
    BURGH_EVENT_TRAFFIC_JAM = 16,      /* seen from the helicopter */
    BURGH_EVENT_SHIP_HORN = 17,
    BURGH_EVENT_MONSTER_ROAR = 18,
} burgh_event_kind;

typedef enum {
    BURGH_ADVICE_WANT_HOUSING = 0,
    BURGH_ADVICE_WANT_SHOPS = 1,
    BURGH_ADVICE_WANT_INDUSTRY = 2,
    BURGH_ADVICE_WANT_ROADS = 3,
    BURGH_ADVICE_WANT_RAIL = 4,
    BURGH_ADVICE_WANT_PLANT = 5,
    BURGH_ADVICE_WANT_STADIUM = 6,
    BURGH_ADVICE_WANT_SEAPORT = 7,
    BURGH_ADVICE_WANT_AIRPORT = 8,
    BURGH_ADVICE_DARK_ZONES = 9,
    BURGH_ADVICE_POLLUTION = 10,
    BURGH_ADVICE_CRIME = 11,
    BURGH_ADVICE_WANT_FIRE_STATION = 12,
    BURGH_ADVICE_WANT_POLICE_STATION = 13,
    BURGH_ADVICE_TAXES = 14,
    BURGH_ADVICE_ROADS_UNDERFUNDED = 15,
    BURGH_ADVICE_FIRE_UNDERFUNDED = 16,
    BURGH_ADVICE_POLICE_UNDERFUNDED = 17,
    BURGH_ADVICE_CONGESTION = 18,
} burgh_advice;

typedef struct {
    uint64_t step; /* the phase in or before which it happened */
    int64_t value;
    int32_t kind;   /* burgh_event_kind */
    burgh_point at; /* a tile, or -1,-1 for the whole city */
} burgh_event;

/* Takes up to `capacity` waiting events, oldest first, and returns how many. The queue holds 256 for
 * each district of 120 x 100 tiles and then drops its oldest. It is neither saved nor hashed. */
uint32_t burgh_poll_events(burgh_city *city, burgh_event *events, uint32_t capacity);
/* How many events the city has dropped since it was made or loaded. */
uint64_t burgh_dropped_events(const burgh_city *city);

/* ---- Queries ---- */

/* Residential, commercial and industrial, in arrays of three. */
enum { BURGH_ZONE_KINDS = 3 };

/* The city at this moment. The score alone is from the last yearly evaluation. */
typedef struct {
    int64_t step, cycle;
    int64_t year, month;                                     /* January is 1 */
    int64_t population, residential, commercial, industrial; /* people */
    int64_t funds;
    int64_t score;                                     /* 0..1000 */
    int64_t crime, pollution, land_value, traffic;     /* averages */
    int64_t powered_zones, unpowered_zones;            /* buildings of every kind */
    int64_t roads;                                     /* tiles */
    int64_t fires;                                     /* burning tiles */
    int64_t rails;                                     /* tiles */
    int64_t floods;                                    /* flooded tiles */
    int64_t tax;                                       /* per cent */
    int64_t demand[BURGH_ZONE_KINDS];                  /* -2000..2000 */
    int64_t power_supply, power_load;                  /* tiles, as of the last power phase */
    int64_t level;                                     /* burgh_level */
    int64_t disasters, auto_bulldoze, unlimited_funds; /* 0 or 1 */
    int64_t buildings[BURGH_KIND_COUNT];               /* by burgh_kind */
} burgh_statistics;

typedef struct {
    int64_t income;
    int64_t requested[BURGH_SERVICE_COUNT], paid[BURGH_SERVICE_COUNT];
} burgh_accounts;

typedef struct {
    burgh_accounts last_year;
    burgh_accounts forecast;              /* if tax day were today */
    int32_t funding[BURGH_SERVICE_COUNT]; /* per cent, as set */
    int32_t effect[BURGH_SERVICE_COUNT];  /* per mille: lower than funding after a shortfall */
} burgh_budget;

typedef enum {
    BURGH_PROBLEM_CRIME = 0,
    BURGH_PROBLEM_POLLUTION = 1,
    BURGH_PROBLEM_HOUSING_COST = 2,
    BURGH_PROBLEM_TAXES = 3,
    BURGH_PROBLEM_TRAFFIC = 4,
    BURGH_PROBLEM_UNEMPLOYMENT = 5,
    BURGH_PROBLEM_FIRE = 6,
    BURGH_PROBLEM_COUNT = 7,
} burgh_problem;

/* What the citizens said at the last new year. */
typedef struct {
    int64_t population, population_change;
    int64_t assessed_value;
    int64_t city_class; /* 0 village .. 5 megalopolis */
    int64_t score, score_change;
    int64_t approval; /* per cent */
    int64_t severity[BURGH_PROBLEM_COUNT];
    int64_t votes[BURGH_PROBLEM_COUNT]; /* per cent who name it the worst */
} burgh_evaluation;

typedef enum {
    BURGH_SERIES_RESIDENTIAL = 0, /* these three in units of 160 people */
    BURGH_SERIES_COMMERCIAL = 1,
    BURGH_SERIES_INDUSTRIAL = 2,
    BURGH_SERIES_CRIME = 3,
    BURGH_SERIES_POLLUTION = 4,
    BURGH_SERIES_MONEY = 5, /* 128 + cash flow / 20, within 0..255 */
    BURGH_SERIES_COUNT = 6,
} burgh_series;

enum { BURGH_HISTORY_LENGTH = 120 };

/* Newest first. */
typedef struct {
    int32_t monthly[BURGH_SERIES_COUNT][BURGH_HISTORY_LENGTH];
    int32_t yearly[BURGH_SERIES_COUNT][BURGH_HISTORY_LENGTH];
} burgh_history;

void burgh_get_statistics(const burgh_city *city, burgh_statistics *statistics, size_t size);
void burgh_get_budget(const burgh_city *city, burgh_budget *budget, size_t size);
void burgh_get_evaluation(const burgh_city *city, burgh_evaluation *evaluation, size_t size);
void burgh_get_history(const burgh_city *city, burgh_history *history, size_t size);

/* The cell at a place as a snapshot would show it; 0 off the map. */
uint16_t burgh_cell_at(const burgh_city *city, int32_t x, int32_t y);

/* What keeps a zone from growing or a building from working, the most pressing first. */
typedef enum {
    BURGH_OBSTACLE_HAZARD = 0, /* fire, flood or radiation on its land */
    BURGH_OBSTACLE_NO_POWER = 1,
    BURGH_OBSTACLE_NO_ROAD = 2,
    BURGH_OBSTACLE_FULLY_GROWN = 3,
    BURGH_OBSTACLE_NEEDS_STADIUM = 4,
    BURGH_OBSTACLE_NEEDS_AIRPORT = 5,
    BURGH_OBSTACLE_NEEDS_SEAPORT = 6,
    BURGH_OBSTACLE_POLLUTION = 7,
    BURGH_OBSTACLE_NO_DEMAND = 8,
    BURGH_OBSTACLE_LOW_LAND_VALUE = 9,
    BURGH_OBSTACLE_LOW_DENSITY = 10, /* too few neighbours for houses to become apartments */
} burgh_obstacle;

/* A building, or a lone tile of any other kind. Layers are read at a building's centre. */
typedef struct {
    int32_t kind; /* burgh_kind */
    int32_t x, y, side;
    int32_t is_building;  /* 0 for the remains of one whose centre is gone */
    int32_t level, grade; /* of a zone: 0 (vacant, or houses) to 4 or 5; wealth 0..3 */
    int32_t people;
    int32_t powered, road_access; /* 0 or 1 */
    int32_t grid;                 /* the id of its power grid, or -1 */
    uint32_t obstacles;           /* bit n stands for burgh_obstacle n */
    int32_t traffic, pollution, land_value, crime, population_density, growth, police_cover, fire_cover;
} burgh_site;

/* What stands on a tile. Fails with OFF_MAP. */
burgh_status burgh_query(const burgh_city *city, int32_t x, int32_t y, burgh_site *site, size_t size);

/* Tiles that conduct to at least one plant, as of the last power phase or of loading. */
typedef struct {
    int32_t id;           /* until the city next changes */
    burgh_point at;       /* one of its tiles */
    int64_t supply, load; /* tiles that its own plants can feed; tiles that it has */
} burgh_grid;

typedef enum {
    BURGH_AGENT_TRAIN = 0,
    BURGH_AGENT_SHIP = 1,
    BURGH_AGENT_PLANE = 2,
    BURGH_AGENT_HELICOPTER = 3,
    BURGH_AGENT_MONSTER = 4,
    BURGH_AGENT_TORNADO = 5,
    BURGH_AGENT_EXPLOSION = 6,
    BURGH_AGENT_KIND_COUNT = 7,
} burgh_agent_kind;

typedef struct {
    uint32_t id;     /* the same for all its life, and no other living agent's */
    int32_t kind;    /* burgh_agent_kind */
    int32_t x, y;    /* its middle, in sixteenths of a tile; aircraft may be off the map */
    int32_t dx, dy;  /* what the next phase will add, for drawing between phases */
    int32_t heading; /* 0..7, clockwise from north */
    int32_t frame;   /* from 0: a stride or twist (3), a rotor position (2), a stage of an explosion (6) */
    int32_t hidden;  /* 1 in a tunnel */
} burgh_agent;

/* These write the first `capacity` items, and return how many there are. With 0, the array may be NULL. */
uint32_t burgh_get_buildings(const burgh_city *city, burgh_site *sites, size_t size, uint32_t capacity);
uint32_t burgh_get_grids(const burgh_city *city, burgh_grid *grids, uint32_t capacity);
uint32_t burgh_get_agents(const burgh_city *city, burgh_agent *agents, uint32_t capacity);
/* Those within `radius` tiles of a tile, along each axis. */
uint32_t burgh_agents_near(const burgh_city *city, int32_t x, int32_t y, int32_t radius, burgh_agent *agents,
                           uint32_t capacity);

/* ---- Snapshots ---- */

/* A copy of all that a frontend shows. It holds no pointer into the city, which may step or go. */
typedef struct burgh_snapshot burgh_snapshot;

typedef enum {
    BURGH_LAYER_TILES = 0, /* tile numbers without flags */
    BURGH_LAYER_POWER = 1, /* 1 on a live tile, else 0 */
    BURGH_LAYER_TRAFFIC = 2,
    BURGH_LAYER_POLLUTION = 3,
    BURGH_LAYER_LAND_VALUE = 4,
    BURGH_LAYER_CRIME = 5,
    BURGH_LAYER_POPULATION_DENSITY = 6,
    BURGH_LAYER_GROWTH = 7,
    BURGH_LAYER_POLICE_COVER = 8,
    BURGH_LAYER_FIRE_COVER = 9,
    BURGH_LAYER_COUNT = 10,
} burgh_layer;

enum { BURGH_CHUNK_SIDE = 16 }; /* tiles: changes are tracked in squares of this side */

/* A snapshot's contents. Grids are row after row from the north, with no gaps. */
typedef struct {
    uint64_t generation; /* from 1; rises with each refresh, or each publication of an exchange */
    int32_t width, height;
    const uint16_t *cells; /* width x height, with BURGH_POWERED and roads that show their traffic */
    /* A value for each 2 x 2 tiles: (width + 1) / 2 in a row. */
    const uint8_t *traffic, *pollution, *land_value, *crime, *population_density;
    /* A value for each 8 x 8 tiles: (width + 7) / 8 in a row. */
    const int16_t *growth, *police_cover, *fire_cover;
    const burgh_agent *agents;
    uint32_t agent_count;
    const char *name;
    const burgh_statistics *statistics;
    const burgh_budget *budget;
    const burgh_evaluation *evaluation;
    const burgh_history *history;
} burgh_view;

/* The caller owns `*snapshot`, which uses the city's allocator. Fails with NO_MEMORY. */
burgh_status burgh_take_snapshot(const burgh_city *city, burgh_snapshot **snapshot);
/* Copies what has changed, from any city of the same size. Never allocates. Fails with SIZES_DIFFER. */
burgh_status burgh_refresh_snapshot(burgh_snapshot *snapshot, const burgh_city *city);
/* `snapshot` may be NULL. */
void burgh_destroy_snapshot(burgh_snapshot *snapshot);
/* Owned by the snapshot; its pointers stay the same for the snapshot's life. */
const burgh_view *burgh_snapshot_view(const burgh_snapshot *snapshot);
/* The north-west tiles of the chunks whose cells changed after generation `since` of this snapshot, or of
 * its exchange; 0 gives them all. Writes the first `capacity`, and returns how many there are. */
uint32_t burgh_changed_chunks(const burgh_snapshot *snapshot, uint64_t since, burgh_point *chunks,
                              uint32_t capacity);

/* Tiles along the side of one of a layer's values: 1, 2 or 8; 0 for no layer. */
int32_t burgh_layer_scale(burgh_layer layer);
/* Any layer in one form: ceil(width / scale) x ceil(height / scale) values, which `capacity` must hold. */
burgh_status burgh_read_layer(const burgh_snapshot *snapshot, burgh_layer layer, int16_t *values,
                              size_t capacity);

/* Three snapshots that pass from one stepping thread to one drawing thread. Neither ever waits. */
typedef struct burgh_exchange burgh_exchange;

/* The caller owns `*exchange`, which starts with the city published. Fails with NO_MEMORY. */
burgh_status burgh_create_exchange(const burgh_city *city, burgh_exchange **exchange);
/* For the stepping thread. Fails with SIZES_DIFFER. */
burgh_status burgh_publish(burgh_exchange *exchange, const burgh_city *city);
/* For the drawing thread: the newest snapshot published, which stays as it is until the next call. */
const burgh_snapshot *burgh_latest(burgh_exchange *exchange);
/* Once both threads are done with it. `exchange` may be NULL. */
void burgh_destroy_exchange(burgh_exchange *exchange);

/* ---- The fixed-step clock ---- */

/* Turns the host's elapsed time into whole ticks, with no drift. Keep one for each rate: they are plain
 * values, to be changed only through these calls. */
typedef struct {
    uint64_t remainder;
    uint32_t ticks_a_second, most_ticks;
} burgh_clock;

/* One advance gives at most `most_ticks`: time beyond that is dropped, so a stall is not chased. */
void burgh_start_clock(burgh_clock *clock, uint32_t ticks_a_second, uint32_t most_ticks);
/* Keeps the fraction of a tick. 0 pauses. */
void burgh_set_clock_rate(burgh_clock *clock, uint32_t ticks_a_second, uint32_t most_ticks);
/* Returns the ticks that have fallen due. */
uint32_t burgh_advance_clock(burgh_clock *clock, uint64_t elapsed_nanoseconds);
/* How far the next tick has come, from 0 to just under 1. */
double burgh_clock_fraction(const burgh_clock *clock);

/* ---- Saves and classic files: bytes in, bytes out ---- */

typedef enum {
    BURGH_FORMAT_UNKNOWN = 0,
    BURGH_FORMAT_NATIVE = 1,
    BURGH_FORMAT_CLASSIC = 2,
} burgh_format;

/* A native save is known by its first bytes, and a classic file by its size alone. */
burgh_format burgh_detect_format(const void *bytes, size_t size);
/* The sizes of classic file that are read, in rising order; 0 past the last. */
size_t burgh_classic_file_size(int32_t index);

/* Opens either format. `config` may be NULL; only its preset, rules and allocator count. The caller owns
 * `*city`. Fails with UNKNOWN_FORMAT, DAMAGED_SAVE, SAVE_TOO_NEW, NO_MEMORY, or a bad config's status. */
burgh_status burgh_load(const void *bytes, size_t size, const burgh_config *config, burgh_city **city);

/* The writers set `*size` to the bytes needed, and fail with BUFFER_TOO_SMALL if `capacity` is less. To
 * ask the size, pass NULL and 0. */

/* The whole state, uncompressed. First finishes a phase left half done by a slice. */
burgh_status burgh_save(burgh_city *city, void *bytes, size_t capacity, size_t *size);

/* What a classic file could not hold. It never holds the seed or the layers. */
enum {
    BURGH_LOST_RULES = 1, /* they are not the classic preset */
    BURGH_LOST_AGENTS = 2,
    BURGH_LOST_FUNDS = 4,       /* unlimited, or cut to 32 bits */
    BURGH_LOST_DATE = 8,        /* in mid-cycle, or cut to 32 bits */
    BURGH_LOST_TILES = 16,      /* tiles above 955 became rubble */
    BURGH_LOST_HISTORY = 32,    /* figures were cut to 16 bits */
    BURGH_LOST_FUNDING = 64,    /* written, but every reader resets it to 100% */
    BURGH_LOST_DISASTERS = 128, /* the option is off */
    BURGH_LOST_MAP_SIZE = 256,  /* a smaller map was padded with land */
};

/* A .cty file, with the header that the city was imported with, if any. `lost` may be NULL. Fails with
 * DOES_NOT_FIT for a map wider than 120 or higher than 100. */
burgh_status burgh_export_classic(const burgh_city *city, void *bytes, size_t capacity, size_t *size,
                                  uint32_t *lost);

/* The state as named arrays of integers: what a save holds, for exports and comparisons. */
typedef struct {
    const char *name;
    uint32_t count;   /* of values */
    uint32_t columns; /* in a row of a layer or a list of records; else 0 */
    int32_t scale;    /* tiles along the side of a layer's value; else 0 */
    int32_t hashed;   /* 0 or 1 */
} burgh_field_info;

/* Fields are numbered from 0; returns false past the last. Rules are not fields: see burgh_get_rule. */
bool burgh_describe_field(const burgh_city *city, int32_t field, burgh_field_info *info);
/* Reads `count` values, starting at `first`. Fails with OUT_OF_RANGE. */
burgh_status burgh_read_field(const burgh_city *city, int32_t field, uint32_t first, uint32_t count,
                              int64_t *values);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
