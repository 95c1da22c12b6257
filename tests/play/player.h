/* Plays the application with no window: events in, frames out, and files in a temporary folder.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_PLAY_PLAYER_H
#define BURGH_TESTS_PLAY_PLAYER_H

#include "app.h"
#include "game/archive.h"
#include "support/testing.h"

extern application app;

/* Gives each test a fresh application on its start screen. The current folder is the temporary one. */
void use_player(TCase *tests);
/* As after quitting and starting again. */
void restart(void);

/* Runs frames until the condition holds. Check's time limit ends a wait in vain. */
#define AWAIT(condition)                                                                                     \
    for (run_frame(&app); !(condition); run_frame(&app))                                                     \
    SDL_Delay(2)

void press(SDL_Keycode key, int modifiers);
void type(const char *text);
void point_at(spot at);
void set_button(int button, bool is_down);
void click(spot at);
void drop(const char *path);
void close_the_window(void);

/* The middle of a tile, on the screen. */
spot tile_spot(int x, int y);
void drag_tiles(int from_x, int from_y, int to_x, int to_y);
/* Where a layer was in the last frame. Its width is 0 if it was not there. */
box layer_area(const char *name);

/* Opens a paused, flat 40 x 30 map that fits the window, with these further lines in its scenario. */
void start_flat(const char *more);
const burgh_statistics *figures(void);
burgh_kind kind_at(int x, int y);
bool has_notice(const char *words);

void write_text(const char *path, const char *text);
int count_files(shelf which);
/* Of the newest file. Valid until the next call. */
const char *newest_file(shelf which);
/* The hash at the end of a save or a recording, whose checkpoints must hold. */
uint64_t final_hash(const char *path);

#endif
