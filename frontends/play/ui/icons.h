/* The names of the game's icons.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_UI_ICONS_H
#define PLAY_UI_ICONS_H

typedef enum {
    ICON_NONE,
    ICON_MENU,
    ICON_CLOSE,
    ICON_CHECK,
    ICON_RING,
    ICON_PLUS,
    ICON_MINUS,
    ICON_UP,
    ICON_PAUSE,
    ICON_SLOW,
    ICON_PLAY,
    ICON_FAST,
    ICON_FLAT_OUT,
    ICON_BUDGET,
    ICON_GRAPHS,
    ICON_STAR,
    ICON_LAYERS,
    ICON_WARNING,
    ICON_ADVICE,
    ICON_INFO,
    ICON_SEARCH,
    ICON_BULLDOZER,
    ICON_UNDO,
    ICON_TARGET,
    ICON_FLAG,
    ICON_FOLDER,
    ICON_FILE,
    ICON_SAVE,
    ICON_CAMERA,
    ICON_MAP,
    ICON_DICE,
    ICON_CITY,
    ICON_EXIT,
    ICON_KEYS,
    ICON_FULL_SCREEN,
    ICON_COUNT,
} icon;

#endif
