/* Starts a game, keeps in touch with its simulation, and lays out its screen.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

#include <stdlib.h>

bool is_to_be_watched(const burgh_scenario_info *info)
{
    return info->checkpoints > 0;
}

session *start_session(burgh_scenario *scenario, burgh_error *error)
{
    const burgh_scenario_info *info = burgh_describe_scenario(scenario);
    bool is_replay = is_to_be_watched(info);
    /* A player may well build where the timeline meant to. */
    burgh_game_options options = {.keep_going = true, .record = !is_replay};
    session *game = calloc(1, sizeof *game);
    burgh_game *played = game ? burgh_start_game(scenario, &options, error) : fail_for_memory(error);
    if (!played || !(game->simulation = start_simulation(played, is_replay, error))) {
        free(game);
        return NULL;
    }
    game->scenario = info;
    game->is_replay = is_replay;
    game->disaster = -1;
    game->unpaused_speed = SPEED_NORMAL;
    game->wishes.speed = is_replay ? SPEED_FAST : SPEED_PAUSED;
    hear_simulation(game);
    game->hides_guide = is_replay || info->condition_count || game->view->statistics->population;
    if (open_map(&game->map, game->view))
        return game;
    end_session(game);
    return fail_for_memory(error);
}

void end_session(session *game)
{
    if (!game)
        return;
    destroy_simulation(game->simulation);
    close_map(&game->map);
    release_thumbnail(&game->minimap);
    for (int side = 0; side <= WIDEST_BUILDING; side++)
        burgh_destroy_renderer(game->icon_renderers[side]);
    free(game);
}

const char *city_name(const session *game)
{
    return *game->view->name ? game->view->name : "Unnamed city";
}

static void post_outcome(session *game, const command_outcome *outcome)
{
    if (outcome->status != BURGH_OK)
        post_message(game, ICON_WARNING, BAD,
                     phrase_of("%s.", capitalised(burgh_status_text(outcome->status)).text).text);
    else if (outcome->command.kind == BURGH_COMMAND_UNDO)
        post_message(game, ICON_UNDO, MUTED,
                     phrase_of("Undone: %s refunded.", as_money(-outcome->result.cost).text).text);
}

void hear_simulation(session *game)
{
    simulation_report *report = &game->report;
    bool was_open = report->progress.verdict == BURGH_VERDICT_OPEN;
    game->snapshot = receive_report(game->simulation, report);
    game->view = burgh_snapshot_view(game->snapshot);
    for (int i = 0; i < report->event_count; i++)
        post_event(game, &report->events[i]);
    if (report->has_outcome)
        post_outcome(game, &report->outcome);
    if (report->has_trouble)
        post_message(game, ICON_WARNING, BAD, report->trouble.text);
    if (report->is_waiting)
        set_speed(game, SPEED_PAUSED);
    game->shows_verdict |= was_open && report->progress.verdict != BURGH_VERDICT_OPEN && !game->is_replay;
}

void tell_simulation(session *game, bool is_held)
{
    simulation_wishes wishes = game->wishes;
    if (is_held || game->shows_verdict)
        wishes.speed = SPEED_PAUSED;
    send_wishes(game->simulation, &wishes);
}

void set_speed(session *game, game_speed speed)
{
    if (game->wishes.speed != SPEED_PAUSED)
        game->unpaused_speed = game->wishes.speed;
    game->wishes.speed = speed;
}

void order_setting(session *game, burgh_command_kind kind, int subject, int64_t amount)
{
    if (!game->is_replay)
        send_order(game->simulation, &(burgh_command){.kind = kind, .subject = subject, .amount = amount});
}

box begin_panel(ui_state *ui, session *game, box room, const char *title, float width, float height)
{
    box rest = ui_card(ui, "panel", centred(room, width, height));
    if (ui_title(ui, &rest, title))
        game->panel = PANEL_NONE;
    return rest;
}

box begin_menu(ui_state *ui, session *game, box room, const char *title, float height)
{
    box column = cut_right(&room, SIDE_CARD_WIDTH, 0);
    return begin_panel(ui, game, cut_top(&column, height, 0), title, SIDE_CARD_WIDTH, height);
}

static void show_pause_sign(ui_state *ui, box room)
{
    box sign = centred(cut_top(&room, CONTROL_HEIGHT, 0), 196, CONTROL_HEIGHT);
    paint_box(&ui->paper, sign, CONTROL_HEIGHT, faded(WELL, 0.88F));
    paint_text(&ui->paper, sign, MIDDLE, FONT_BODY, ACCENT, "Paused · press Space");
}

static void show_cards(ui_state *ui, session *game, box room)
{
    static void (*const panels[])(ui_state *, session *, box) = {[PANEL_BUDGET] = show_budget,
                                                                 [PANEL_GRAPHS] = show_graphs,
                                                                 [PANEL_EVALUATION] = show_evaluation,
                                                                 [PANEL_OVERLAYS] = show_overlays,
                                                                 [PANEL_DISASTERS] = show_disasters};
    box rest = room, side = cut_right(&rest, SIDE_CARD_WIDTH, GAP);
    if (game->wishes.speed == SPEED_PAUSED && !is_replay_over(game))
        show_pause_sign(ui, room);
    show_minimap(ui, game, &side);
    if (game->wishes.has_place) {
        show_inspector(ui, game, &side);
    } else {
        show_goal(ui, game, &side);
        show_guide(ui, game, &side);
    }
    show_legend(ui, game, &rest);
    show_notices(ui, game, rest);
    if (game->panel)
        panels[game->panel](ui, game, room);
}

session_request show_session(ui_state *ui, session *game)
{
    box rest = ui->paper.bounds, top = cut_top(&rest, TOP_BAR_HEIGHT, 0),
        left = cut_left(&rest, PALETTE_WIDTH, 0);
    session_request request = ASKS_NOTHING;
    show_map(ui, game, rest);
    show_building(ui, game);
    ui_begin_layer(ui, "side bar", left, false);
    paint_box(&ui->paper, cut_right(&left, 1, 0), 0, EDGE);
    paint_box(&ui->paper, left, 0, PANEL);
    if (game->is_replay)
        request = show_replay(ui, game, left);
    else
        show_palette(ui, game, left);
    bool wants_menu = show_top_bar(ui, game, top);
    show_cards(ui, game, inset(rest, GAP + 2, GAP + 2));
    paint_price_tag(ui, game);
    if (game->shows_verdict)
        return show_verdict(ui, game);

    /* Escape has found nothing to close. */
    if ((game->tool || game->disaster >= 0) && ui_key(ui, SDLK_ESCAPE, 0))
        choose_tool(game, NULL);
    return wants_menu || ui_key(ui, SDLK_ESCAPE, 0) ? ASKS_FOR_MENU : request;
}
