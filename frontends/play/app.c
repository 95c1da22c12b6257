/* One frame of the application, and the way from one game to the next.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "app.h"

#include <stdlib.h>
#include <string.h>

#include "game/archive.h"

void raise_alert(application *app, alert kind, const char *title, const char *text)
{
    app->alert = kind;
    app->alert_title = title;
    SDL_strlcpy(app->alert_text, text, sizeof app->alert_text);
}

void cancel_leaving(application *app)
{
    end_session(app->next_game);
    app->next_game = NULL;
    app->is_leaving = app->may_discard = false;
}

void quit(application *app)
{
    cancel_leaving(app);
    app->is_leaving = true;
    app->alert = ALERT_NONE;
    app->dialog = DIALOG_NONE;
}

/* Takes the scenario, or the reason that there is none. */
static bool leave_for(application *app, burgh_scenario *scenario, burgh_error *error)
{
    session *next = scenario ? start_session(scenario, error) : NULL;
    burgh_release_scenario(scenario);
    if (!next) {
        raise_alert(app, ALERT_ERROR, "Could not open the city", error->text);
        return false;
    }
    quit(app);
    app->next_game = next;
    return true;
}

bool play_new_city(application *app, const burgh_config *config, const char *name)
{
    burgh_error error;
    if (!leave_for(app, burgh_new_scenario(config, name, &error), &error))
        return false;
    set_speed(app->next_game, SPEED_NORMAL);
    return true;
}

bool play_built_in(application *app, int index)
{
    burgh_error error;
    return leave_for(app, open_built_in(index, &error), &error);
}

static bool is_autosave(const char *path)
{
    char folder[PATH_MAX];
    return find_shelf(SHELF_AUTOSAVES, folder, NULL) && SDL_strlcat(folder, "/", sizeof folder) &&
           SDL_strlcat(folder, burgh_base_name(path), sizeof folder) && burgh_same_file(folder, path);
}

bool open_city(application *app, const char *city)
{
    burgh_error error;
    burgh_scenario *scenario = open_saved_game(city, &error);
    /* Save writes only over the player's own native save: never a classic file, a scenario or an autosave. */
    const char *start = scenario ? burgh_start_file(scenario) : NULL;
    bool is_own_save =
        start && has_extension(city, ".burgh") && burgh_same_file(start, city) && !is_autosave(city);
    if (!leave_for(app, scenario, &error))
        return false;
    if (is_own_save && !realpath(city, app->next_game->path))
        *app->next_game->path = '\0';
    return true;
}

void show_start_page(application *app, start_page page)
{
    app->is_playing = false;
    app->dialog = DIALOG_NONE;
    turn_to_page(app, page);
}

static void leave_game(application *app)
{
    burgh_error error;
    if (app->game && !app->may_discard && !keep_simulation(app->game->simulation, &error)) {
        raise_alert(app, ALERT_UNSAVED, "Could not autosave", error.text);
        return;
    }
    end_session(app->game);
    app->game = app->next_game;
    app->next_game = NULL;
    app->is_leaving = app->may_discard = false;
    app->is_playing = app->game != NULL;
    app->has_quit = !app->is_playing;
    app->ui.focus = NULL;
}

static void take_over(application *app)
{
    burgh_error error;
    if (!leave_for(app, copy_simulation(app->game->simulation, &error), &error))
        return;
    app->next_game->map.centre = app->game->map.centre;
    app->next_game->map.scale = app->game->map.scale;
}

static void show_game(application *app)
{
    switch (show_session(&app->ui, app->game)) {
    case ASKS_FOR_MENU:
        app->dialog = DIALOG_MENU;
        break;
    case ASKS_TO_TAKE_OVER:
        take_over(app);
        break;
    case ASKS_FOR_SCENARIOS:
        show_start_page(app, PAGE_SCENARIOS);
        break;
    case ASKS_NOTHING:
        break;
    }
}

void run_frame(application *app)
{
    static void (*const dialogs[])(application *) = {[DIALOG_MENU] = show_menu,
                                                     [DIALOG_HELP] = show_help,
                                                     [DIALOG_OPEN] = show_open_dialog,
                                                     [DIALOG_SAVE] = show_save_dialog};
    if (app->has_quit)
        return;
    ui_begin_frame(&app->ui);
    if (app->game)
        hear_simulation(app->game);
    if (app->is_playing)
        show_game(app);
    else
        show_start_screen(app);
    take_menu_shortcuts(app);
    if (app->dialog)
        dialogs[app->dialog](app);
    else if (app->wants_screenshot && !app->ui.paper.is_covered)
        write_screenshot(app);
    if (app->alert)
        show_alert(app);
    ui_end_frame(&app->ui);

    bool is_asking = app->dialog || app->alert;
    if (app->game)
        tell_simulation(app->game, is_asking || !app->is_playing);
    if (app->is_leaving && !is_asking)
        leave_game(app);
}

void take_event(application *app, const SDL_Event *event, float pixels_a_unit)
{
    if (event->type == SDL_QUIT)
        quit(app);
    else if (event->type == SDL_DROPFILE)
        open_city(app, event->drop.file);
    else if (!ui_take_event(&app->ui, event, pixels_a_unit))
        return;
    /* One frame acts on the event, and another lays out what it led to, ready for the next. */
    app->ui.paper.is_covered = true;
    run_frame(app);
    run_frame(app);
    app->ui.paper.is_covered = false;
}

void release_application(application *app)
{
    end_session(app->next_game);
    end_session(app->game);
    release_start_screen(&app->start);
    release_folder(&app->browser.listing);
    release_canvas(&app->ui.paper);
    app->game = app->next_game = NULL;
}
