/* Errors, and the questions that stand between the player and a loss.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "app.h"

enum { WIDTH = 480, BUTTON_WIDTH = 140 };

static bool answer(application *app, box *buttons, button_look look, const char *label, SDL_Keycode key)
{
    bool given = ui_button(&app->ui, cut_right(buttons, BUTTON_WIDTH, GAP), look, ICON_NONE, label) ||
                 (!app->ui.input.repeated && ui_key(&app->ui, key, 0));
    if (given)
        app->alert = ALERT_NONE;
    return given;
}

void show_alert(application *app)
{
    ui_state *ui = &app->ui;
    alert kind = app->alert;
    float height = ui_point_height(ui, WIDTH - 2 * MARGIN, app->alert_text) + 116;
    box rest = ui_dialog(ui, "alert", WIDTH, height), buttons = cut_bottom(&rest, CONTROL_HEIGHT + 2, 0);
    bool cancelled = ui_title(ui, &rest, app->alert_title);
    ui_point(ui, &rest, ICON_WARNING, BAD, app->alert_text);
    if (kind == ALERT_ERROR) {
        answer(app, &buttons, CHOSEN, "OK", SDLK_RETURN);
    } else if (kind == ALERT_REPLACE) {
        answer(app, &buttons, CHOSEN, "Keep it", SDLK_RETURN);
        if (answer(app, &buttons, PLAIN, "Replace", 0))
            save_over(app, app->save_target);
    } else {
        if (answer(app, &buttons, CHOSEN, "Save as…", SDLK_RETURN))
            ask_to_save(app);
        cancelled |= answer(app, &buttons, PLAIN, "Keep playing", 0);
        app->may_discard = answer(app, &buttons, PLAIN, "Leave unsaved", 0);
    }
    if (cancelled)
        app->alert = ALERT_NONE;
    if (cancelled && kind == ALERT_UNSAVED)
        cancel_leaving(app);
}
