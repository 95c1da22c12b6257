/* Reads the text of a scenario file.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/statistics.h"
#include "game/common.h"
#include "game/ini_text.h"
#include "game/rules.h"
#include "game/scenario.h"

enum { SECTION_CITY, SECTION_RULES, SECTION_TIMELINE, SECTION_GOAL };
static const char *const sections[] = {"city", "rules", "timeline", "goal"};

/* The first four describe a new map, and the next three name an old one in the order of origin_kind. */
enum {
    KEY_TERRAIN,
    KEY_SIZE,
    KEY_MAP_SEED,
    KEY_LEVEL,
    KEY_FILE,
    KEY_MICROPOLIS,
    KEY_BUILT_IN,
    KEY_FILE_HASH,
    KEY_NAME,
    KEY_DESCRIPTION,
    KEY_SEED,
    KEY_DATE,
    KEY_FUNDS,
    KEY_MODEL,
    KEY_COUNT,
};
static const char *const city_keys[KEY_COUNT] = {
    "terrain",   "size", "map-seed",    "level", "file", "micropolis", "built-in",
    "file-hash", "name", "description", "seed",  "date", "funds",      "model"};

typedef struct {
    burgh_scenario *scenario;
    size_t timeline_room;
    bool has_city;
    int32_t city_lines[KEY_COUNT], goal_line, at_once_line; /* 0 until seen */
} scenario_reader;

static bool note_first_use(int32_t *first, const ini_line *line, burgh_error *error)
{
    if (*first)
        return burgh_fail(error, NULL, 0, "'%s' is already set on line %d", line->key, (int)*first);
    *first = line->number;
    return true;
}

static bool check_one_origin(const scenario_reader *reader, int32_t key, burgh_error *error)
{
    for (int32_t other = 0; key <= KEY_BUILT_IN && other <= KEY_BUILT_IN; other++)
        if (other != key && reader->city_lines[other] && (key >= KEY_FILE || other >= KEY_FILE))
            return burgh_fail(error, NULL, 0, "'%s' cannot go with '%s' on line %d: a city has one map",
                              city_keys[key], city_keys[other], (int)reader->city_lines[other]);
    return true;
}

/* Money may have its $, and the tax its %, as in a command. */
static bool parse_amount(const char *column, const ini_line *line, int64_t least, int64_t *amount,
                         burgh_error *error)
{
    char text[BURGH_MAX_LINE_BYTES + 1];
    bool has_dollar = strcmp(column, "funds") == 0 && line->value[0] == '$';
    int length = snprintf(text, sizeof text, "%s", line->value + has_dollar);
    if (strcmp(column, "tax") == 0 && length > 0 && text[length - 1] == '%')
        text[length - 1] = '\0';
    return burgh_parse_number(line->key, text, least, BURGH_MAX_FUNDS, amount, error);
}

static bool take_city_value(burgh_scenario *scenario, int32_t key, const ini_line *line, burgh_error *error)
{
    scenario_origin *origin = &scenario->origin;
    const char *what = city_keys[key], *value = line->value;
    int64_t model = 0;
    switch (key) {
    case KEY_TERRAIN:
        return burgh_parse_name(what, value, BURGH_NAMES_TERRAIN, &origin->terrain.terrain, error);
    case KEY_SIZE:
        return burgh_parse_size(what, value, BURGH_MIN_SIDE, BURGH_MAX_SIDE, &origin->terrain.width,
                                &origin->terrain.height, error);
    case KEY_MAP_SEED:
        return burgh_parse_seed(what, value, &origin->terrain.map_seed, error);
    case KEY_LEVEL:
        return burgh_parse_name(what, value, BURGH_NAMES_LEVEL, &origin->terrain.level, error);
    case KEY_FILE_HASH:
        origin->is_pinned = true;
        return burgh_parse_hash(value, &origin->pinned_hash, error);
    case KEY_NAME:
        burgh_clean_text(value, scenario->name, sizeof scenario->name);
        return true;
    case KEY_DESCRIPTION:
        burgh_clean_text(value, scenario->description, sizeof scenario->description);
        return true;
    case KEY_SEED:
        scenario->has_seed = true;
        return burgh_parse_seed(what, value, &scenario->seed, error);
    case KEY_DATE:
        scenario->has_date = true;
        return burgh_parse_date(value, &scenario->date, error);
    case KEY_FUNDS:
        scenario->has_funds = true;
        scenario->funds = BURGH_UNLIMITED_FUNDS;
        return burgh_same_word(value, "unlimited") || parse_amount(what, line, 0, &scenario->funds, error);
    case KEY_MODEL:
        if (!burgh_parse_number(what, value, 0, UINT32_MAX, &model, error))
            return false;
        scenario->info.model_version = (uint32_t)model;
        return true;
    default:
        origin->kind = ORIGIN_FILE + (key - KEY_FILE);
        origin->line = line->number;
        snprintf(origin->name, sizeof origin->name, "%s", value);
        return *value || burgh_fail(error, NULL, 0, "'%s' needs a name", what);
    }
}

static bool take_city_line(scenario_reader *reader, const ini_line *line, burgh_error *error)
{
    int32_t key;
    return burgh_parse_word("key", line->key, city_keys, KEY_COUNT, &key, error) &&
           note_first_use(&reader->city_lines[key], line, error) && check_one_origin(reader, key, error) &&
           take_city_value(reader->scenario, key, line, error);
}

/* A timeline has three words of its own, besides the commands. */
static bool parse_action(const char *text, timeline_entry *entry, burgh_error *error)
{
    static const char *const words[] = {"check", "mayor", "end"};
    burgh_command command;
    burgh_message why;
    if (burgh_parse_command(text, &command, &why) == BURGH_OK) {
        entry->command = strdup(text);
        return entry->command || fail_with_status(error, NULL, BURGH_NO_MEMORY);
    }
    char word[BURGH_WORD_BYTES];
    size_t length = strcspn(text, " ");
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    const char *rest = text + length + (text[length] == ' ');
    int32_t index;
    bool on = false;
    if (!burgh_parse_word("command", word, words, COUNT_OF(words), &index, error)) {
        bool meant_command = burgh_nearest_name(BURGH_NAMES_COMMAND, text, length) ||
                             burgh_nearest_word(words, COUNT_OF(words), text, length) < 0;
        return meant_command && burgh_fail(error, NULL, 0, "%s", why.text);
    }
    entry->kind = ENTRY_CHECK + index;
    if (entry->kind == ENTRY_CHECK)
        return burgh_parse_hash(rest, &entry->value, error);
    if (entry->kind == ENTRY_END)
        return !*rest || burgh_fail(error, NULL, 0, "expected nothing after 'end', not '%.60s'", rest);
    bool read = burgh_parse_switch("mayor", rest, &on, error);
    entry->value = on;
    return read;
}

static bool take_timeline_line(scenario_reader *reader, const ini_line *line, burgh_error *error)
{
    burgh_scenario *scenario = reader->scenario;
    if (scenario->entry_count == reader->timeline_room) {
        size_t room = 2 * reader->timeline_room + 64;
        timeline_entry *larger = realloc(scenario->timeline, room * sizeof *larger);
        if (!larger)
            return fail_with_status(error, NULL, BURGH_NO_MEMORY);
        scenario->timeline = larger;
        reader->timeline_room = room;
    }
    timeline_entry *entry = &scenario->timeline[scenario->entry_count++];
    *entry = (timeline_entry){.line = line->number};
    return burgh_parse_date(line->key, &entry->step, error) && parse_action(line->value, entry, error);
}

static bool take_condition(burgh_scenario *scenario, bool is_maximum, const char *column,
                           const ini_line *line, burgh_error *error)
{
    burgh_condition condition = {.is_maximum = is_maximum};
    if (!burgh_parse_column(column, &condition.column, error) ||
        !parse_amount(burgh_describe_column(condition.column)->name, line, -BURGH_MAX_FUNDS, &condition.bound,
                      error))
        return false;
    uint32_t place = 0;
    while (place < scenario->info.condition_count &&
           (scenario->conditions[place].column != condition.column ||
            scenario->conditions[place].is_maximum != is_maximum))
        place++;
    if (!note_first_use(&scenario->condition_lines[place], line, error))
        return false;
    scenario->conditions[scenario->info.condition_count++] = condition;
    return true;
}

static bool take_goal_line(scenario_reader *reader, const ini_line *line, burgh_error *error)
{
    static const char *const keys[] = {"by", "at-once", "min-STATISTIC", "max-STATISTIC"};
    burgh_scenario *scenario = reader->scenario;
    char prefix[sizeof "min-"];
    snprintf(prefix, sizeof prefix, "%.4s", line->key);
    if (burgh_same_word(prefix, "min-") || burgh_same_word(prefix, "max-"))
        return take_condition(scenario, burgh_same_word(prefix, "max-"), line->key + strlen(prefix), line,
                              error);
    int32_t key;
    if (!burgh_parse_word("key", line->key, keys, COUNT_OF(keys), &key, error))
        return false;
    if (key == 0)
        return note_first_use(&scenario->deadline_line, line, error) &&
               burgh_parse_date(line->value, &scenario->info.deadline, error);
    bool at_once = false;
    bool read = note_first_use(&reader->at_once_line, line, error) &&
                burgh_parse_switch(keys[key], line->value, &at_once, error);
    scenario->info.at_once = at_once;
    return read;
}

static bool take_line(void *user, const ini_line *line, burgh_error *error)
{
    scenario_reader *reader = user;
    reader->has_city |= line->section == SECTION_CITY;
    if (!line->key)
        return true;
    switch (line->section) {
    case SECTION_CITY:
        return take_city_line(reader, line, error);
    case SECTION_RULES:
        return burgh_take_rule_line(&reader->scenario->rules, line->key, line->value, error);
    case SECTION_TIMELINE:
        return take_timeline_line(reader, line, error);
    case SECTION_GOAL:
        reader->goal_line = line->number;
        return take_goal_line(reader, line, error);
    default:
        return burgh_fail(error, NULL, 0, "expected a section such as [city] before '%.60s'", line->key);
    }
}

static int compare_entries(const void *first, const void *second)
{
    const timeline_entry *a = first, *b = second;
    return a->step != b->step ? (a->step < b->step ? -1 : 1) : a->line - b->line;
}

static bool order_timeline(burgh_scenario *scenario, burgh_error *error)
{
    burgh_scenario_info *info = &scenario->info;
    info->is_plain_city = !scenario->entry_count && !info->condition_count;
    info->end = info->deadline;
    if (!scenario->entry_count)
        return true;
    qsort(scenario->timeline, scenario->entry_count, sizeof *scenario->timeline, compare_entries);
    const timeline_entry *last = &scenario->timeline[scenario->entry_count - 1];
    for (const timeline_entry *entry = scenario->timeline; entry <= last; entry++) {
        info->checkpoints += entry->kind == ENTRY_CHECK;
        if (entry->kind == ENTRY_END && entry->step < last->step)
            return burgh_fail(error, scenario->path, last->line, "this comes after the 'end' on line %d",
                              (int)entry->line);
        if (entry->kind == ENTRY_END || entry->step > info->end)
            info->end = entry->step;
    }
    return true;
}

bool burgh_parse_scenario(burgh_scenario *scenario, const char *text, size_t size, burgh_error *error)
{
    scenario_reader reader = {.scenario = scenario};
    ini_grammar grammar = {sections, COUNT_OF(sections), take_line, &reader};
    const char *path = scenario->path;
    scenario->is_text = true;
    if (!burgh_read_ini(text, size, path, &grammar, error))
        return false;
    if (!reader.has_city)
        return burgh_fail(error, path, 0, "a scenario needs a [city] section");
    if (scenario->origin.is_pinned && scenario->origin.kind == ORIGIN_TERRAIN)
        return burgh_fail(error, path, reader.city_lines[KEY_FILE_HASH], "'file-hash' needs a 'file'");
    if (reader.goal_line && !scenario->deadline_line)
        return burgh_fail(error, path, reader.goal_line, "the goal needs a date, such as 'by = 1930-01'");
    if (reader.goal_line && !scenario->info.condition_count)
        return burgh_fail(error, path, reader.goal_line,
                          "the goal needs a condition, such as 'min-population = 50000'");
    return order_timeline(scenario, error);
}
