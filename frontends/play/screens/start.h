/* The start screen and its pages.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_SCREENS_START_H
#define PLAY_SCREENS_START_H

#include <limits.h>

#include "ui/thumbnail.h"
#include "ui/ui.h"

struct application;

typedef enum { PAGE_NEW_CITY, PAGE_SCENARIOS, PAGE_OPEN } start_page;

enum { MOST_SCENARIOS = 64 };

typedef struct {
    char name[BURGH_NAME_BYTES], seed[BURGH_WORD_BYTES];
    int size, terrain, level;
    burgh_snapshot *preview; /* NULL while the choices make no map */
    burgh_error error;       /* why not */
    thumbnail picture;
} new_city_page;

typedef struct {
    burgh_scenario *scenarios[MOST_SCENARIOS];
    int count;
    ui_list list;
    int previewed;
    burgh_snapshot *preview; /* NULL if its map is not installed */
    burgh_error error;
    thumbnail picture;
} scenarios_page;

/* It starts as all zeros. */
typedef struct {
    start_page page;
    new_city_page new_city;
    scenarios_page scenarios;
    char latest_autosave[PATH_MAX];
    burgh_snapshot *backdrop;
    burgh_renderer *renderer;
} start_screen;

/* Call it before the screen is first shown. */
void turn_to_page(struct application *app, start_page page);
void release_start_screen(start_screen *start);

void begin_new_city(ui_state *ui, new_city_page *page);
void show_new_city(struct application *app, box rest);
void begin_scenarios(scenarios_page *page);
void show_scenarios(struct application *app, box rest);

/* For the pages. A scenario's city as it starts, or as it ends; NULL if it cannot be played. */
burgh_snapshot *glimpse(int built_in, bool at_end, burgh_error *error);
/* A map in a well, or else why there is none. */
void show_preview(ui_state *ui, box area, thumbnail *picture, const burgh_snapshot *map,
                  const burgh_error *error);

#endif
