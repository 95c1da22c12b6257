/* Reads classic city files. Many hold stray memory, so a figure that no city could have is replaced.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bytes.h"
#include "map/write.h"
#include "storage/classic.h"

static const classic_layout layouts[] = {
    {CLASSIC_FILE_BYTES, 0, BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, false},
    {27248, CLASSIC_HEADER_BYTES, BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, false},
    {27264, CLASSIC_HEADER_BYTES, BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, false}, /* padded at the end */
    {51120, 0, BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, false}, /* with a second map, which is ignored */
    {51360, 0, BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT, true},
    {99120, 0, 240, 200, false},
    {219120, 0, 360, 300, false},
};

size_t burgh_classic_file_size(int32_t index)
{
    return index >= 0 && index < COUNT_OF(layouts) ? layouts[index].size : 0;
}

const classic_layout *burgh_classic_layout(size_t size)
{
    for (int i = 0; i < COUNT_OF(layouts); i++)
        if (layouts[i].size == size)
            return &layouts[i];
    return NULL;
}

typedef struct {
    const uint8_t *words;
    bool wide;
    int series_length; /* words */
} classic_file;

static int32_t word_at(const classic_file *file, int index)
{
    return file->wide ? (int32_t)little_endian32(file->words + 4 * index)
                      : (int16_t)big_endian16(file->words + 2 * index);
}

static int32_t figure(const classic_file *file, int which)
{
    return word_at(file, BURGH_SERIES_COUNT * file->series_length + which);
}

static int32_t long_figure(const classic_file *file, int which)
{
    if (file->wide)
        return figure(file, which);
    return (int32_t)((uint32_t)figure(file, which) << 16 | (uint16_t)figure(file, which + 1));
}

static int32_t within_or(int32_t value, int32_t low, int32_t high, int64_t fallback)
{
    return value >= low && value <= high ? value : (int32_t)fallback;
}

/* What a new city has stands in for junk, and settling brings demand within its limits. The stored funding
 * is never used: its junk can look legal. */
static void read_figures(burgh_city *city, const classic_file *file)
{
    city->step = (uint64_t)greater(long_figure(file, FIGURE_TIME), 0) * BURGH_PHASES_A_CYCLE;
    city->funds = greater(long_figure(file, FIGURE_FUNDS), 0);
    city->tax = within_or(figure(file, FIGURE_TAX), 0, BURGH_MAX_TAX, city->tax);
    city->level = within_or(figure(file, FIGURE_LEVEL), BURGH_LEVEL_EASY, BURGH_LEVEL_HARD, BURGH_LEVEL_EASY);
    city->auto_bulldoze = figure(file, FIGURE_AUTO_BULLDOZE) != 0;
    for (int kind = 0; kind < BURGH_ZONE_KINDS; kind++)
        city->demand[kind] = figure(file, FIGURE_DEMAND + kind);
    city->smoothed_crime = within_or(figure(file, FIGURE_SMOOTHED_CRIME), 0, UINT8_MAX, 0);
    city->smoothed_pollution = within_or(figure(file, FIGURE_SMOOTHED_POLLUTION), 0, UINT8_MAX, 0);
    city->evaluation.score = within_or(figure(file, FIGURE_SCORE), 1, 1000, city->evaluation.score);
}

static void read_history(burgh_city *city, const classic_file *file)
{
    for (int series = 0; series < BURGH_SERIES_COUNT; series++) {
        /* No map holds a unit of population, 160 people, on every tile. */
        int32_t most = series <= BURGH_SERIES_INDUSTRIAL ? city->width * city->height : UINT8_MAX;
        for (int slot = 0; slot < file->series_length; slot++) {
            int32_t *half =
                slot < BURGH_HISTORY_LENGTH ? city->history.monthly[series] : city->history.yearly[series];
            int32_t *entry = &half[slot % BURGH_HISTORY_LENGTH];
            *entry = within_or(word_at(file, series * file->series_length + slot), 0, most, *entry);
        }
    }
}

static void read_map(burgh_city *city, const classic_file *file)
{
    int first = BURGH_SERIES_COUNT * file->series_length + CLASSIC_FIGURES;
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++) {
            uint16_t cell = (uint16_t)word_at(file, first + x * city->height + y);
            if (cell != TILE_GROUND)
                burgh_place_tile(city, x, y, cell);
        }
}

/* The header is MacBinary's. Its name ends at a zero byte, since the stored length is often wrong. The
 * name's character set is not known, so one that is not plain ASCII is left out. */
static void read_header(burgh_city *city, const uint8_t *header)
{
    enum { NAME_START = 2, NAME_ROOM = 63, SIGNATURE_START = 65 };
    memcpy(city->classic_header, header, CLASSIC_HEADER_BYTES);
    if (memcmp(header + SIGNATURE_START, "CITYMCRP", 8) != 0)
        return;
    const uint8_t *name = header + NAME_START;
    size_t length = 0;
    for (; length < NAME_ROOM && name[length]; length++)
        if (name[length] < ' ' || name[length] > '~')
            return;
    memcpy(city->name, name, length);
}

burgh_status burgh_import_classic(const uint8_t *bytes, const classic_layout *layout,
                                  const burgh_config *config, burgh_city **imported)
{
    burgh_city *city = NULL;
    burgh_status status =
        burgh_allocate_city(layout->width, layout->height, BURGH_PRESET_CLASSIC, config, &city);
    if (status != BURGH_OK)
        return status;

    classic_file file = {.words = bytes + layout->header_bytes,
                         .wide = layout->wide_words,
                         .series_length = (layout->wide_words ? 1 : 2) * BURGH_HISTORY_LENGTH};
    city->classic_file_size = (int32_t)layout->size;
    if (layout->header_bytes)
        read_header(city, bytes);
    read_figures(city, &file);
    read_history(city, &file);
    read_map(city, &file);
    burgh_settle(city);
    *imported = city;
    return BURGH_OK;
}
