/* The window: it feeds SDL's events to the application, and shows its canvas.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_WINDOW_H
#define PLAY_WINDOW_H

#include "app.h"

enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 640, MOST_SIDE = 8192 };

/* It starts as all zeros. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    bool is_full_screen;
    double titled_at, stirred_at; /* when the title was last set; when the last event came */
} game_window;

/* With a size of 0, one that suits the screen. */
bool open_window(game_window *window, int width, int height, burgh_error *error);
/* Waits until a frame is due, runs it and shows it. */
bool run_window(game_window *window, application *app, burgh_error *error);
void close_window(game_window *window);

#endif
