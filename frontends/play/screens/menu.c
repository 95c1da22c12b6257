/* The game's menu, and the shortcuts to its items.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "app.h"

enum { WIDTH = 340, ITEM_HEIGHT = 32 };

static void start_new_city(application *app)
{
    show_start_page(app, PAGE_NEW_CITY);
}

static void choose_scenario(application *app)
{
    show_start_page(app, PAGE_SCENARIOS);
}

static void open_file(application *app)
{
    if (app->is_playing)
        ask_to_open(app);
    else
        show_start_page(app, PAGE_OPEN);
}

static void ask_for_screenshot(application *app)
{
    app->wants_screenshot = true;
}

static void switch_full_screen(application *app)
{
    app->is_full_screen = !app->is_full_screen;
}

static void ask_for_help(application *app)
{
    app->dialog = DIALOG_HELP;
}

static const struct {
    const char *name;
    void (*act)(application *app);
    icon picture;
    SDL_Keycode key;
    int modifiers;
    bool needs_game;
} items[] = {
    {"Save", save, ICON_SAVE, SDLK_s, KMOD_CTRL, true},
    {"Save as…", ask_to_save, ICON_FILE, SDLK_s, KMOD_CTRL | KMOD_SHIFT, true},
    {"Open or watch a replay…", open_file, ICON_FOLDER, SDLK_o, KMOD_CTRL, false},
    {"New city…", start_new_city, ICON_CITY, SDLK_n, KMOD_CTRL, false},
    {"Scenarios…", choose_scenario, ICON_FLAG, 0, 0, false},
    {"Screenshot", ask_for_screenshot, ICON_CAMERA, SDLK_F12, 0, true},
    {"Picture of the whole city", write_city_picture, ICON_MAP, SDLK_F12, KMOD_SHIFT, true},
    {"Full screen", switch_full_screen, ICON_FULL_SCREEN, SDLK_F11, 0, false},
    {"Controls", ask_for_help, ICON_KEYS, SDLK_F1, 0, false},
    {"Quit", quit, ICON_EXIT, SDLK_q, KMOD_CTRL, false},
};

static void act(application *app, int item)
{
    app->dialog = DIALOG_NONE;
    items[item].act(app);
}

void take_menu_shortcuts(application *app)
{
    for (int i = 0; i < COUNT_OF(items); i++)
        if ((app->is_playing || !items[i].needs_game) && ui_key(&app->ui, items[i].key, items[i].modifiers))
            act(app, i);
}

static void show_options(ui_state *ui, session *game, box *rest)
{
    bool clears = game->view->statistics->auto_bulldoze;
    box line = cut_top(rest, ITEM_HEIGHT, 0);
    ui_tip(ui, line, "Tools clear trees and rubble from their own way.");
    if (ui_switch(ui, line, "Auto-bulldoze", clears))
        order_setting(game, BURGH_COMMAND_AUTO_BULLDOZE, 0, !clears);
    line = cut_top(rest, ITEM_HEIGHT, GAP);
    ui_tip(ui, line, "A bot builds and looks after the city, with your funds.");
    if (ui_switch(ui, line, "Let the computer build", game->wishes.mayor))
        game->wishes.mayor = !game->wishes.mayor;
}

void show_menu(application *app)
{
    ui_state *ui = &app->ui;
    bool has_options = !app->game->is_replay;
    box rest =
        ui_dialog(ui, "menu", WIDTH, (float)(COUNT_OF(items) * ITEM_HEIGHT + (has_options ? 176 : 72)));
    if (ui_title(ui, &rest, city_name(app->game)))
        app->dialog = DIALOG_NONE;
    for (int i = 0; i < COUNT_OF(items); i++) {
        phrase keys =
            phrase_of("%s%s%s", items[i].modifiers & KMOD_CTRL ? "Ctrl+" : "",
                      items[i].modifiers & KMOD_SHIFT ? "Shift+" : "", SDL_GetKeyName(items[i].key));
        if (ui_item(ui, cut_top(&rest, ITEM_HEIGHT, 0), false, items[i].picture, items[i].name, keys.text))
            act(app, i);
    }
    take_menu_shortcuts(app);
    if (!has_options)
        return;
    paint_box(&ui->paper, centred(cut_top(&rest, MARGIN, 0), rest.width, 1), 0, EDGE);
    show_options(ui, app->game, &rest);
    paint_text(&ui->paper, rest, MIDDLE, FONT_SMALL, MUTED, "Autosaved every minute, and when you leave.");
}
