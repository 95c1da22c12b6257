/* What is always in view: date, funds, population, demand, speeds and the panels' buttons.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { BUTTON_WIDTH = 34, MOST_DEMAND = 2000 };

static void show_figure(ui_state *ui, box area, const char *caption, colour ink, const char *value)
{
    paint_text(&ui->paper, cut_top(&area, 14, 0), LEFT, FONT_SMALL, MUTED, caption);
    bool fits = text_width(&ui->paper, FONT_HEADING, value) <= area.width;
    paint_text(&ui->paper, area, LEFT, fits ? FONT_HEADING : FONT_BOLD, ink, value);
}

static void show_demand(ui_state *ui, box area, const burgh_statistics *now)
{
    static const char *const letters[BURGH_ZONE_KINDS] = {"R", "C", "I"};
    static const colour inks[BURGH_ZONE_KINDS] = {HOMES, SHOPS, FACTORIES};
    ui_tip(ui, area,
           "Demand for residential, commercial and industrial zones. A bar to the right asks for more.");
    for (int zone = 0; zone < BURGH_ZONE_KINDS; zone++) {
        box line = cut_top(&area, 12, 0);
        paint_text(&ui->paper, cut_left(&line, 10, 4), MIDDLE, FONT_TINY, inks[zone], letters[zone]);
        box track = inset(line, 0, 2), bar = track;
        float length = clamp((float)now->demand[zone] / MOST_DEMAND, -1, 1) * track.width / 2;
        bar.x = middle_of(track).x + fminf(length, 0);
        bar.width = fabsf(length);
        paint_box(&ui->paper, track, 2, WELL);
        paint_box(&ui->paper, bar, 2, length < 0 ? faded(inks[zone], 0.55F) : inks[zone]);
        paint_box(&ui->paper, centred(line, 1, line.height), 0, MUTED);
    }
}

static void show_speeds(ui_state *ui, session *game, box area)
{
    static const struct {
        icon picture;
        const char *tip;
    } speeds[SPEED_COUNT] = {{ICON_PAUSE, "Pause (Space)"},
                             {ICON_SLOW, "Slow (1)"},
                             {ICON_PLAY, "Normal (2)"},
                             {ICON_FAST, "Fast (3)"},
                             {ICON_FLAT_OUT, "Flat out (4)"}};
    paint_box(&ui->paper, area, RADIUS, WELL);
    for (game_speed speed = SPEED_PAUSED; speed < SPEED_COUNT; speed++) {
        box place = inset(column_of(area, speed, SPEED_COUNT, 0), 2, 2);
        ui_tip(ui, place, "%s", speeds[speed].tip);
        if (ui_button(ui, place, speed == game->wishes.speed ? CHOSEN : QUIET, speeds[speed].picture, NULL) ||
            ui_key(ui, SDLK_0 + speed, 0))
            set_speed(game, speed);
    }
    if (!ui->input.repeated && ui_key(ui, SDLK_SPACE, 0))
        set_speed(game, game->wishes.speed == SPEED_PAUSED ? game->unpaused_speed : SPEED_PAUSED);
}

static void show_panel_buttons(ui_state *ui, session *game, box *rest)
{
    static const struct {
        icon picture;
        const char *name;
    } panels[] = {[PANEL_BUDGET] = {ICON_BUDGET, "Budget"},
                  [PANEL_GRAPHS] = {ICON_GRAPHS, "History"},
                  [PANEL_EVALUATION] = {ICON_STAR, "Evaluation"},
                  [PANEL_OVERLAYS] = {ICON_LAYERS, "Overlays"},
                  [PANEL_DISASTERS] = {ICON_WARNING, "Disasters"}};
    bool has_words = rest->width > 1300;
    for (panel each = game->is_replay ? PANEL_OVERLAYS : PANEL_DISASTERS; each > PANEL_NONE; each--) {
        const char *name = panels[each].name;
        box place = cut_right(
            rest, BUTTON_WIDTH + (has_words ? text_width(&ui->paper, FONT_BOLD, name) + GAP : 0), 4);
        ui_tip(ui, place, "%s (F%d)", name, 1 + each);
        if (ui_button(ui, place, game->panel == each ? CHOSEN : PLAIN, panels[each].picture,
                      has_words ? name : NULL) ||
            ui_key(ui, SDLK_F1 + each, 0))
            game->panel = game->panel == each ? PANEL_NONE : each;
    }
}

bool show_top_bar(ui_state *ui, session *game, box area)
{
    const burgh_statistics *now = game->view->statistics;
    ui_begin_layer(ui, "top bar", area, false);
    paint_box(&ui->paper, cut_bottom(&area, 1, 0), 0, EDGE);
    paint_box(&ui->paper, area, 0, PANEL);
    box rest = centred(area, area.width - 2 * GAP, 36);
    show_panel_buttons(ui, game, &rest);
    cut_right(&rest, GAP, 0);
    show_speeds(ui, game, cut_right(&rest, SPEED_COUNT * BUTTON_WIDTH, MARGIN));

    box menu = cut_left(&rest, BUTTON_WIDTH, GAP + 4);
    ui_tip(ui, menu, "Menu (Esc)");
    show_figure(ui, cut_left(&rest, PALETTE_WIDTH - rest.x, GAP + 2), city_name(game), INK,
                as_month(now->step).text);
    show_figure(ui, cut_left(&rest, 130, GAP), "Funds", now->funds > 0 || now->unlimited_funds ? INK : BAD,
                now->unlimited_funds ? "Unlimited" : as_money(now->funds).text);
    show_figure(ui, cut_left(&rest, 110, GAP), "Population", INK, in_figures(now->population).text);
    show_demand(ui, cut_left(&rest, 120, 0), now);
    return ui_button(ui, menu, QUIET, ICON_MENU, NULL);
}
