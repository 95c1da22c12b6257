/* The application: which screen and dialog are up, and how one game gives way to the next.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_APP_H
#define PLAY_APP_H

#include "hud/session.h"
#include "screens/browser.h"
#include "screens/start.h"

typedef enum { DIALOG_NONE, DIALOG_MENU, DIALOG_HELP, DIALOG_OPEN, DIALOG_SAVE } dialog;

/* An alert lies over any dialog. */
typedef enum { ALERT_NONE, ALERT_ERROR, ALERT_REPLACE, ALERT_UNSAVED } alert;

/* It starts as all zeros, and needs its canvas sized before the first frame. */
typedef struct application {
    ui_state ui;
    session *game;   /* NULL before the first */
    bool is_playing; /* or else on the start screen, while any game waits */
    start_screen start;
    dialog dialog;
    file_browser browser;
    alert alert;
    const char *alert_title;
    char alert_text[sizeof(burgh_error){0}.text];
    char save_target[PATH_MAX]; /* that the player is asked about replacing */

    /* The game is left at the end of a frame, once it is safe on disk. */
    bool is_leaving, may_discard;
    session *next_game; /* NULL to quit */
    bool has_quit, wants_screenshot, is_full_screen;
} application;

/* ---- app.c ---- */

/* Acts on one of SDL's events, or keeps it for the next frame. */
void take_event(application *app, const SDL_Event *event, float pixels_a_unit);
/* Paints the canvas. */
void run_frame(application *app);
void release_application(application *app);

/* If these fail they raise an alert, and leave the current game alone. */
bool play_new_city(application *app, const burgh_config *config, const char *name);
bool play_built_in(application *app, int index);
bool open_city(application *app, const char *city);
void quit(application *app);
void cancel_leaving(application *app);
void show_start_page(application *app, start_page page);
void raise_alert(application *app, alert kind, const char *title, const char *text);

/* ---- saving.c ---- */

void ask_to_open(application *app);
void ask_to_save(application *app);
/* To the game's own file, or else it asks. */
void save(application *app);
/* Asks first if that would replace another file. */
void save_as(application *app, const char *path);
void save_over(application *app, const char *path);
void write_screenshot(application *app);
void write_city_picture(application *app);

/* ---- screens/ ---- */

void show_start_screen(application *app);
void show_menu(application *app);
void take_menu_shortcuts(application *app);
void show_help(application *app);
void show_alert(application *app);

#endif
