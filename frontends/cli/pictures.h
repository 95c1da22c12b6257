/* The options of pictures, and the pictures that a run makes. Like the rest, these exit on failure.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CLI_PICTURES_H
#define BURGH_CLI_PICTURES_H

#include "cli.h"

/* --layer, --scale, --crop, --tileset and --caption. */
extern const cli_option cli_picture_options[];
/* What those say. Call it once: it reads the tile set, which lasts until the program ends. */
burgh_picture cli_picture(const cli_arguments *arguments);
/* Writes a PNG of the city as it is now. */
bool cli_write_png(const burgh_city *city, const burgh_picture *picture, const char *path,
                   burgh_error *error);
/* Makes a folder for pictures, unless it is there. */
void cli_make_folder(const char *path);
/* Draws each operand into a folder, with an index page. Returns the exit status. */
int cli_write_gallery(const cli_arguments *arguments, const burgh_picture *picture, const char *folder);

/* --png, --frames, --gif and --report. */
extern const cli_option cli_picture_output_options[];

/* The calls below take NULL, and then do nothing. */
typedef struct cli_pictures cli_pictures;

/* Claims the outputs and checks their limits, for a run of `phases` with a frame after `every` phases.
 * Writes nothing yet. Returns NULL if no picture was asked for. */
cli_pictures *cli_plan_pictures(const cli_arguments *arguments, const burgh_city *city, uint64_t phases,
                                uint64_t every);
/* Takes what has fallen due, and returns the most phases that may pass before the next call. Call it
 * first before any step. */
uint64_t cli_take_pictures(cli_pictures *pictures, const burgh_city *city);
/* Whether the run must poll the city's events and pass each on. */
bool cli_pictures_want_events(const cli_pictures *pictures);
void cli_picture_event(cli_pictures *pictures, const burgh_event *event);
/* Takes the last frame, writes the outputs and frees `pictures`. If the program exits first, no GIF, PNG
 * or report is left half written. */
void cli_finish_pictures(cli_pictures *pictures, const burgh_city *city);

#endif
