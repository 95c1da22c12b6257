/* Writes a classic city file, and says what it could not hold.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bytes.h"
#include "storage/classic.h"

enum {
    FIRST_FIGURE = BURGH_SERIES_COUNT * 2 * BURGH_HISTORY_LENGTH, /* words */
    FIRST_CELL = FIRST_FIGURE + CLASSIC_FIGURES,
    NEW_CITY_MARKET = 6,
    FASTEST_SPEED = 3,
};

/* False if the value had to be cut to fit. */
static bool put_word(uint8_t *words, int index, int64_t value)
{
    int64_t kept = clamp64(value, INT16_MIN, INT16_MAX);
    put_big_endian16(words + 2 * index, (uint16_t)kept);
    return kept == value;
}

/* Likewise, for a figure of two words. */
static bool put_long(uint8_t *words, int index, int64_t value)
{
    int64_t kept = clamp64(value, 0, INT32_MAX);
    put_big_endian16(words + 2 * index, (uint16_t)(kept >> 16));
    put_big_endian16(words + 2 * index + 2, (uint16_t)kept);
    return kept == value;
}

/* Each of these writers returns the BURGH_LOST_ bits of its part. */

static uint32_t write_history(const burgh_history *history, uint8_t *words)
{
    bool fits = true;
    for (int series = 0; series < BURGH_SERIES_COUNT; series++)
        for (int slot = 0; slot < BURGH_HISTORY_LENGTH; slot++) {
            int index = series * 2 * BURGH_HISTORY_LENGTH + slot;
            fits &= put_word(words, index, history->monthly[series][slot]);
            fits &= put_word(words, index + BURGH_HISTORY_LENGTH, history->yearly[series][slot]);
        }
    return fits ? 0 : BURGH_LOST_HISTORY;
}

static void write_census(const burgh_city *city, uint8_t *figures)
{
    burgh_statistics now;
    burgh_get_statistics(city, &now, sizeof now);
    put_word(figures, FIGURE_MARKET, NEW_CITY_MARKET);
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++) {
        put_word(figures, FIGURE_POPULATION + kind, city->census.population[kind]);
        put_word(figures, FIGURE_DEMAND + kind, city->demand[kind]);
    }
    put_word(figures, FIGURE_SMOOTHED_CRIME, city->smoothed_crime);
    put_word(figures, FIGURE_SMOOTHED_POLLUTION, city->smoothed_pollution);
    put_word(figures, FIGURE_LAND_VALUE, now.land_value);
    put_word(figures, FIGURE_CRIME, now.crime);
    put_word(figures, FIGURE_POLLUTION, now.pollution);
    put_word(figures, FIGURE_CLASS, city->evaluation.city_class);
    put_word(figures, FIGURE_SCORE, city->evaluation.score);
}

static uint32_t write_settings(const burgh_city *city, uint8_t *figures)
{
    static const classic_figure funding_figures[BURGH_SERVICE_COUNT] = {
        [BURGH_SERVICE_ROADS] = FIGURE_ROAD_FUNDING,
        [BURGH_SERVICE_FIRE] = FIGURE_FIRE_FUNDING,
        [BURGH_SERVICE_POLICE] = FIGURE_POLICE_FUNDING,
    };
    uint32_t lost = 0;
    if (!put_long(figures, FIGURE_TIME, (int64_t)(city->step / BURGH_PHASES_A_CYCLE)) ||
        city->step % BURGH_PHASES_A_CYCLE || city->progress.begun)
        lost |= BURGH_LOST_DATE;
    if (!put_long(figures, FIGURE_FUNDS, city->funds) || city->unlimited_funds)
        lost |= BURGH_LOST_FUNDS;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++) {
        put_long(figures, funding_figures[service], city->funding[service] * CLASSIC_FULL_FUNDING / 100);
        if (city->funding[service] != 100)
            lost |= BURGH_LOST_FUNDING;
    }
    put_word(figures, FIGURE_LEVEL, city->level);
    put_word(figures, FIGURE_TAX, city->tax);
    put_word(figures, FIGURE_AUTO_BULLDOZE, city->auto_bulldoze);
    /* The original's own options, as a new game of it sets them. */
    put_word(figures, FIGURE_AUTO_BUDGET, 1);
    put_word(figures, FIGURE_JUMP_TO_EVENTS, 1);
    put_word(figures, FIGURE_SOUND, 1);
    put_word(figures, FIGURE_SPEED, FASTEST_SPEED);
    return lost;
}

static uint32_t write_map(const burgh_city *city, uint8_t *cells)
{
    bool padded = city->width < BURGH_CLASSIC_WIDTH || city->height < BURGH_CLASSIC_HEIGHT;
    uint32_t lost = padded ? BURGH_LOST_MAP_SIZE : 0;
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++) {
            uint16_t cell = burgh_cell_at(city, x, y);
            if (tile_of(cell) > TILE_LAST_CLASSIC) {
                cell = TILE_RUBBLE | BURGH_BULLDOZABLE;
                lost |= BURGH_LOST_TILES;
            }
            put_big_endian16(cells + 2 * (x * BURGH_CLASSIC_HEIGHT + y), cell);
        }
    return lost;
}

static uint32_t never_written(const burgh_city *city)
{
    int32_t classic[RULE_COUNT];
    burgh_preset_rules(classic, BURGH_PRESET_CLASSIC);
    return (memcmp(classic, city->rules, sizeof classic) != 0 ? BURGH_LOST_RULES : 0) |
           (burgh_get_agents(city, NULL, 0) ? BURGH_LOST_AGENTS : 0) |
           (city->disasters ? 0 : BURGH_LOST_DISASTERS);
}

burgh_status burgh_export_classic(const burgh_city *city, void *bytes, size_t capacity, size_t *size,
                                  uint32_t *lost)
{
    if (city->width > BURGH_CLASSIC_WIDTH || city->height > BURGH_CLASSIC_HEIGHT)
        return BURGH_DOES_NOT_FIT;
    /* Editions that write a header need it back. All other files get the size that every reader opens. */
    const classic_layout *layout = burgh_classic_layout((size_t)city->classic_file_size);
    if (!layout || !layout->header_bytes)
        layout = burgh_classic_layout(CLASSIC_FILE_BYTES);
    *size = layout->size;
    if (capacity < layout->size)
        return BURGH_BUFFER_TOO_SMALL;

    memset(bytes, 0, layout->size);
    memcpy(bytes, city->classic_header, layout->header_bytes);
    uint8_t *words = (uint8_t *)bytes + layout->header_bytes;
    write_census(city, words + 2 * FIRST_FIGURE);
    uint32_t losses = never_written(city) | write_history(&city->history, words) |
                      write_settings(city, words + 2 * FIRST_FIGURE) |
                      write_map(city, words + 2 * FIRST_CELL);
    if (lost)
        *lost = losses;
    return BURGH_OK;
}
