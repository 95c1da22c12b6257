/* The layout of classic city files (docs/formats.md), which the importer and the exporter share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_STORAGE_CLASSIC_H
#define BURGH_STORAGE_CLASSIC_H

#include "core/city.h"

/* A file is a row of words: the histories, the figures, then the map column by column. */
enum {
    CLASSIC_FIGURES = 120,
    CLASSIC_FILE_BYTES = 27120,
    CLASSIC_FULL_FUNDING = 65536,
};

/* Where each figure is among the 120. Time, funds and funding take two words each, the high one first. */
typedef enum {
    FIGURE_MARKET = 1,
    FIGURE_POPULATION = 2, /* of each kind of zone */
    FIGURE_DEMAND = 5,     /* likewise */
    FIGURE_TIME = 8,       /* in cycles */
    FIGURE_SMOOTHED_CRIME = 10,
    FIGURE_SMOOTHED_POLLUTION = 11,
    FIGURE_LAND_VALUE = 12,
    FIGURE_CRIME = 13,
    FIGURE_POLLUTION = 14,
    FIGURE_LEVEL = 15,
    FIGURE_CLASS = 16,
    FIGURE_SCORE = 17,
    FIGURE_FUNDS = 50,
    FIGURE_AUTO_BULLDOZE = 52,
    FIGURE_AUTO_BUDGET = 53,
    FIGURE_JUMP_TO_EVENTS = 54,
    FIGURE_SOUND = 55,
    FIGURE_TAX = 56,
    FIGURE_SPEED = 57,
    FIGURE_POLICE_FUNDING = 58,
    FIGURE_FIRE_FUNDING = 60,
    FIGURE_ROAD_FUNDING = 62,
} classic_figure;

/* One kind of classic file, which its size alone identifies. */
typedef struct {
    size_t size, header_bytes;
    int width, height;
    bool wide_words; /* 32 bits and little-endian, with no yearly history; else 16 bits and big-endian */
} classic_layout;

/* NULL if no classic file has this size. */
const classic_layout *burgh_classic_layout(size_t size);

/* `bytes` holds layout->size bytes. Junk is repaired, so only `config` or memory can fail. */
burgh_status burgh_import_classic(const uint8_t *bytes, const classic_layout *layout,
                                  const burgh_config *config, burgh_city **imported);

#endif
