/* The start screen, panels, speeds and replays, and a player who does anything at all.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "play/player.h"

START_TEST(the_new_city_is_the_one_previewed)
{
    type("Åby/1");
    press(SDLK_BACKSPACE, 0);
    press(SDLK_TAB, 0);
    type("x");
    press(SDLK_RETURN, 0);
    ck_assert(!app.is_playing && !app.start.new_city.preview);
    press(SDLK_BACKSPACE, 0);
    type("42");
    press(SDLK_RETURN, 0);
    ck_assert_str_eq(app.game->view->name, "Åby/");
    const burgh_view *preview = burgh_snapshot_view(app.start.new_city.preview);
    ck_assert_mem_eq(app.game->view->cells, preview->cells,
                     sizeof(uint16_t) * preview->width * preview->height);
    AWAIT(figures()->step > 0);
    close_the_window();
    ck_assert(strncmp(burgh_base_name(newest_file(SHELF_AUTOSAVES)), "Åby- ", strlen("Åby- ")) == 0);
}
END_TEST

START_TEST(every_listed_scenario_starts_or_says_why_not)
{
    for (int index = 0; burgh_built_in_name(index); index++) {
        show_start_page(&app, PAGE_SCENARIOS);
        run_frame(&app);
        if (index)
            press(SDLK_DOWN, 0);
        bool has_map = app.start.scenarios.preview;
        press(SDLK_RETURN, 0);
        ck_assert(app.is_playing == has_map);
        if (has_map) /* one with a goal is for playing */
            ck_assert(!app.game->scenario->condition_count || !app.game->is_replay);
        else
            ck_assert_ptr_nonnull(strstr(app.alert_text, "micropolis-data"));
        app.alert = ALERT_NONE;
    }
}
END_TEST

START_TEST(the_budgets_slider_sets_the_tax)
{
    start_flat("");
    press(SDLK_F2, 0);
    box card = layer_area("panel");
    point_at((spot){card.x + 150, card.y + 90});
    set_button(SDL_BUTTON_LEFT, true);
    point_at((spot){card.x + card.width, card.y});
    set_button(SDL_BUTTON_LEFT, false);
    AWAIT(figures()->tax == BURGH_MAX_TAX);
    press(SDLK_ESCAPE, 0);
    ck_assert(!app.game->panel && !app.dialog);
}
END_TEST

START_TEST(time_stands_still_behind_the_menu)
{
    start_flat("");
    press(SDLK_3, 0);
    AWAIT(figures()->step > 0);
    press(SDLK_ESCAPE, 0);
    AWAIT(app.game->report.phases_a_second == 0);
    uint64_t step = app.game->report.step;
    SDL_Delay(50);
    run_frame(&app);
    ck_assert_uint_eq(app.game->report.step, step);
    press(SDLK_ESCAPE, 0);
    AWAIT(app.game->report.step > step);
}
END_TEST

START_TEST(a_replay_is_watched_to_its_end_and_may_be_taken_over)
{
    start_flat("");
    app.game->wishes.mayor = true;
    press(SDLK_3, 0);
    AWAIT(figures()->month > 2);
    close_the_window();
    restart();
    uint64_t hash = final_hash(newest_file(SHELF_RECORDINGS));
    drop(newest_file(SHELF_RECORDINGS));
    press(SDLK_b, 0);
    ck_assert(app.game->is_replay && !app.game->tool);
    press(SDLK_4, 0);
    AWAIT(app.game->wishes.speed == SPEED_PAUSED);
    ck_assert_uint_eq(app.game->report.step, app.game->scenario->end);
    ck_assert_uint_eq(app.game->report.progress.verified, app.game->scenario->checkpoints);
    for (int y = TOP_BAR_HEIGHT; app.game->is_replay && y < 400; y += MARGIN)
        click((spot){100, (float)y});
    ck_assert(!app.game->is_replay && count_files(SHELF_RECORDINGS) == 1);
    save_over(&app, "taken.burgh");
    ck_assert_uint_eq(final_hash("taken.burgh"), hash);
}
END_TEST

static void do_anything(uint64_t *luck)
{
    static const SDL_Keycode keys[] = {SDLK_ESCAPE, SDLK_SPACE, SDLK_1,      SDLK_3,   SDLK_o,
                                       SDLK_m,      SDLK_q,     SDLK_F2,     SDLK_F3,  SDLK_F4,
                                       SDLK_F5,     SDLK_F6,    SDLK_RETURN, SDLK_HOME};
    box bounds = app.ui.paper.bounds;
    point_at((spot){(float)random_below(luck, (int)bounds.width + 40) - 20,
                    (float)random_below(luck, (int)bounds.height + 40) - 20});
    int choice = random_below(luck, 10);
    if (choice < 4)
        set_button(choice ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, !app.ui.held);
    else if (choice < 6)
        press(tools[random_below(luck, tool_count)].key, 0);
    else if (choice < 8)
        press(keys[random_below(luck, COUNT_OF(keys))], 0);
    else if (choice < 9)
        take_event(&app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = random_below(luck, 9) - 4}}, 1);
    else
        click(app.ui.pointer);
    run_frame(&app);
    app.dialog = DIALOG_NONE; /* the menu leads to files outside the temporary folder */
    if (app.game->wishes.speed == SPEED_FLAT_OUT)
        set_speed(app.game, SPEED_FAST);
}

START_TEST(whatever_the_player_does_the_recording_replays_to_the_autosave)
{
    static const char *const sizes[] = {"120x100", "16x16", "17x700"};
    uint64_t luck = _i + 1;
    write_text("any.scn", phrase_of("[city]\nsize = %s\nfunds = 900000\n", sizes[_i]).text);
    ck_assert(resize_canvas(&app.ui.paper, 1024 + 897 * (_i == 1), 640 + 441 * (_i == 1), 1, NULL));
    drop("any.scn");
    for (int turn = 0; turn < 250; turn++)
        do_anything(&luck);
    close_the_window();
    ck_assert(app.has_quit);
    uint64_t saved = final_hash(newest_file(SHELF_AUTOSAVES));
    ck_assert_uint_eq(final_hash(newest_file(SHELF_RECORDINGS)), saved);
}
END_TEST

TESTS(screens)
{
    use_player(tests);
    tcase_add_test(tests, the_new_city_is_the_one_previewed);
    tcase_add_test(tests, every_listed_scenario_starts_or_says_why_not);
    tcase_add_test(tests, the_budgets_slider_sets_the_tax);
    tcase_add_test(tests, time_stands_still_behind_the_menu);
    tcase_add_test(tests, a_replay_is_watched_to_its_end_and_may_be_taken_over);
    tcase_add_loop_test(tests, whatever_the_player_does_the_recording_replays_to_the_autosave, 0, 3);
}
