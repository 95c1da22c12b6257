/* The engine's words: its versions, the text of each status, and the name of each value of an enum.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh.h"
#include "core/numbers.h"
#include "systems/simulate.h"

enum { MODEL_VERSION = 1 };

const char *burgh_version(void)
{
    return BURGH_VERSION;
}

uint32_t burgh_model_version(void)
{
    return MODEL_VERSION;
}

static const char *const status_texts[] = {
    [BURGH_OK] = "done",
    [BURGH_NO_MEMORY] = "out of memory",
    [BURGH_BAD_ARGUMENT] = "invalid argument",
    [BURGH_BAD_MAP_SIZE] = "each side of a map must be 16 to 4096 tiles",
    [BURGH_SIZES_DIFFER] = "the maps differ in size",
    [BURGH_BUFFER_TOO_SMALL] = "the buffer is too small",
    [BURGH_UNKNOWN_FORMAT] = "neither a save nor a classic city file",
    [BURGH_DAMAGED_SAVE] = "the save is damaged or cut short",
    [BURGH_SAVE_TOO_NEW] = "the save needs a newer version of Burgh",
    [BURGH_DOES_NOT_FIT] = "a classic file holds at most 120 x 100 tiles",
    [BURGH_OUT_OF_RANGE] = "a value is out of range",
    [BURGH_BAD_SYNTAX] = "not a valid command",
    [BURGH_OFF_MAP] = "off the map",
    [BURGH_NO_FUNDS] = "not enough funds",
    [BURGH_WATER_IN_THE_WAY] = "water is in the way",
    [BURGH_BUILDING_IN_THE_WAY] = "a building is in the way",
    [BURGH_ROUTE_IN_THE_WAY] = "a road, rail or wire is in the way",
    [BURGH_HAZARD_IN_THE_WAY] = "fire, flood or radiation is in the way",
    [BURGH_NEEDS_CLEARING] = "the land must be bulldozed first",
    [BURGH_CANNOT_CROSS] = "cannot cross a bend, junction, bridge or crossing",
    [BURGH_NEEDS_BANK] = "a piece on water must extend a straight line from the bank",
    [BURGH_NOTHING_TO_UNDO] = "nothing to undo",
    [BURGH_CHANGED_SINCE] = "the tiles have changed since",
    [BURGH_NO_TARGET] = "nothing there for the disaster to strike",
};

const char *burgh_status_text(burgh_status status)
{
    bool known = (unsigned)status < (unsigned)COUNT_OF(status_texts) && status_texts[status];
    return known ? status_texts[status] : "unknown status";
}

/* Each list is in the order of its enum in burgh.h. */
static const char *const kinds[] = {
    "land",       "water",      "shore",    "forest",  "park",         "rubble",         "flood",
    "radiation",  "fire",       "blast",    "road",    "rail",         "wire",           "residential",
    "commercial", "industrial", "hospital", "church",  "fire-station", "police-station", "stadium",
    "seaport",    "airport",    "coal",     "nuclear", "other"};
static const char *const terrains[] = {"river", "island", "lakes", "flat"};
static const char *const levels[] = {"easy", "medium", "hard"};
static const char *const presets[] = {"standard", "classic"};
static const char *const layers[] = {
    "tiles",  "power",        "traffic",   "pollution", "land-value", "crime", "population-density",
    "growth", "police-cover", "fire-cover"};
static const char *const services[] = {"roads", "fire", "police"};
static const char *const agents[] = {"train",   "ship",    "plane",    "helicopter",
                                     "monster", "tornado", "explosion"};
static const char *const events[] = {
    "fire",      "flood",       "earthquake", "tornado",          "monster",
    "meltdown",  "crash",       "bomb",       "explosion",        "building-lost",
    "advice",    "milestone",   "tax-day",    "budget-shortfall", "power-shortage",
    "departure", "traffic-jam", "ship-horn",  "monster-roar"};
static const char *const advice[] = {
    "want-housing",      "want-shops",          "want-industry", "want-roads",
    "want-rail",         "want-plant",          "want-stadium",  "want-seaport",
    "want-airport",      "dark-zones",          "pollution",     "crime",
    "want-fire-station", "want-police-station", "taxes",         "roads-underfunded",
    "fire-underfunded",  "police-underfunded",  "congestion"};
static const char *const problems[] = {"crime",   "pollution",    "housing-cost", "taxes",
                                       "traffic", "unemployment", "fire"};
static const char *const classes[] = {"village", "town", "city", "capital", "metropolis", "megalopolis"};
static const char *const obstacles[] = {"hazard",        "no-power",       "no-road",       "fully-grown",
                                        "needs-stadium", "needs-airport",  "needs-seaport", "pollution",
                                        "no-demand",     "low-land-value", "low-density"};
static const char *const series[] = {"residential", "commercial", "industrial",
                                     "crime",       "pollution",  "money"};
static const char *const commands[] = {"build", "bulldoze",  "terrain",       "undo",     "tax", "funding",
                                       "funds", "disasters", "auto-bulldoze", "disaster", "set"};

static const struct {
    const char *const *words;
    int count;
} lists[] = {
    [BURGH_NAMES_KIND] = {kinds, COUNT_OF(kinds)},
    [BURGH_NAMES_TERRAIN] = {terrains, COUNT_OF(terrains)},
    [BURGH_NAMES_LEVEL] = {levels, COUNT_OF(levels)},
    [BURGH_NAMES_PRESET] = {presets, COUNT_OF(presets)},
    [BURGH_NAMES_LAYER] = {layers, COUNT_OF(layers)},
    [BURGH_NAMES_SERVICE] = {services, COUNT_OF(services)},
    [BURGH_NAMES_DISASTER] = {events, BURGH_DISASTER_BOMB + 1}, /* the first events are the disasters */
    [BURGH_NAMES_AGENT] = {agents, COUNT_OF(agents)},
    [BURGH_NAMES_EVENT] = {events, COUNT_OF(events)},
    [BURGH_NAMES_ADVICE] = {advice, COUNT_OF(advice)},
    [BURGH_NAMES_PROBLEM] = {problems, COUNT_OF(problems)},
    [BURGH_NAMES_CLASS] = {classes, COUNT_OF(classes)},
    [BURGH_NAMES_OBSTACLE] = {obstacles, COUNT_OF(obstacles)},
    [BURGH_NAMES_SERIES] = {series, COUNT_OF(series)},
    [BURGH_NAMES_COMMAND] = {commands, COUNT_OF(commands)},
};

const char *burgh_name_of(burgh_names names, int32_t value)
{
    if ((unsigned)names >= (unsigned)COUNT_OF(lists) || value < 0)
        return NULL;
    if (names == BURGH_NAMES_PHASE)
        return burgh_phase_name(value);
    if (names == BURGH_NAMES_RULE) {
        const burgh_rule_info *rule = burgh_describe_rule(value);
        return rule ? rule->name : NULL;
    }
    return value < lists[names].count ? lists[names].words[value] : NULL;
}
