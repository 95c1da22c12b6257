/* Choosing a file to open, or a name to save under.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_SCREENS_BROWSER_H
#define PLAY_SCREENS_BROWSER_H

#include "game/folder.h"
#include "ui/ui.h"

struct application;

typedef struct {
    folder_listing listing;
    ui_list list;
    int place; /* the shortcut that led here, or -1 */
    char name[PATH_MAX];
} file_browser;

/* Goes back to the folder last seen, or at first to the saves, with `name` ready to be typed over. */
void begin_browsing(struct application *app, const char *name);
void show_browser(struct application *app, box rest, bool is_saving);
void show_open_dialog(struct application *app);
void show_save_dialog(struct application *app);

#endif
