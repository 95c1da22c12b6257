/* No way of leaving a game loses play, and nothing replaces a player's file unasked.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <glob.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "play/player.h"

/* It does not wait for the order to be carried out: leaving must. */
static void build_a_road(int row)
{
    press(SDLK_t, 0);
    drag_tiles(5, row, 14, row);
}

static int64_t roads_in(const char *path)
{
    burgh_game *game = burgh_open_game(path, NULL, NULL);
    ck_assert_ptr_nonnull(game);
    int64_t roads = statistics_of(burgh_game_city(game)).roads;
    burgh_destroy_game(game);
    return roads;
}

static void save_under(const char *name)
{
    press(SDLK_s, KMOD_LCTRL | KMOD_LSHIFT);
    type(name);
    press(SDLK_RETURN, 0);
}

static void assert_holds(const char *path, const char *text)
{
    size_t size;
    char *bytes = read_whole_file(path, &size);
    ck_assert_pstr_eq(bytes, text);
    free(bytes);
}

/* The alert's buttons, counted from the right. */
static void answer(int button)
{
    run_frame(&app);
    spot middle = middle_of(app.ui.paper.bounds);
    float text = ui_point_height(&app.ui, 448, app.alert_text);
    click((spot){middle.x + 150 - 148 * (float)button, middle.y + text / 2 + 25});
}

START_TEST(every_way_of_leaving_keeps_the_city_and_its_recording)
{
    start_flat("");
    build_a_road(5);
    if (_i == 0) {
        close_the_window();
    } else if (_i == 1) {
        press(SDLK_ESCAPE, 0); /* the tool */
        press(SDLK_ESCAPE, 0);
        ck_assert_int_eq(app.dialog, DIALOG_MENU);
        press(SDLK_q, KMOD_LCTRL);
    } else if (_i == 2) {
        drop("flat.scn");
    } else {
        press(SDLK_n, KMOD_LCTRL);
        press(SDLK_RETURN, 0);
    }
    ck_assert(_i < 2 ? app.has_quit : figures()->roads == 0);
    ck_assert_int_eq(roads_in(newest_file(SHELF_AUTOSAVES)), 10);
    uint64_t saved = final_hash(newest_file(SHELF_AUTOSAVES));
    ck_assert_uint_eq(final_hash(newest_file(SHELF_RECORDINGS)), saved);
}
END_TEST

START_TEST(games_of_one_name_keep_files_of_their_own_and_an_idle_one_none)
{
    for (int game = 0; game < 3; game++) {
        start_flat("");
        if (game != 1)
            build_a_road(5);
    }
    close_the_window();
    ck_assert_int_eq(count_files(SHELF_AUTOSAVES), 2);
    ck_assert_int_eq(count_files(SHELF_RECORDINGS), 2);
}
END_TEST

START_TEST(a_file_that_fails_to_open_leaves_the_game_alone)
{
    start_flat("");
    build_a_road(5);
    const session *before = app.game;
    write_text("junk.cty", "\x01\x02 not a city");
    drop(_i ? "junk.cty" : "missing.burgh");
    ck_assert_int_eq(app.alert, ALERT_ERROR);
    ck_assert_ptr_nonnull(strstr(app.alert_text, _i ? "junk.cty" : "missing.burgh"));
    press(SDLK_RETURN, 0);
    ck_assert(!app.alert && app.game == before);
    AWAIT(figures()->roads == 10);
}
END_TEST

START_TEST(save_asks_for_a_name_once_and_only_save_writes_there)
{
    char path[PATH_MAX];
    start_flat("");
    build_a_road(5);
    press(SDLK_s, KMOD_LCTRL);
    type("St. Märy");
    press(SDLK_RETURN, 0);
    SDL_strlcpy(path, newest_file(SHELF_SAVES), sizeof path);
    ck_assert_str_eq(burgh_base_name(path), "St. Märy.burgh");
    drop(path);
    build_a_road(7);
    press(SDLK_s, KMOD_LCTRL);
    ck_assert(!app.dialog && !app.alert);
    build_a_road(9);
    close_the_window();
    ck_assert_int_eq(roads_in(path), 20);
    ck_assert_int_eq(roads_in(newest_file(SHELF_AUTOSAVES)), 30);
}
END_TEST

START_TEST(save_as_asks_before_it_replaces_a_file)
{
    char path[PATH_MAX];
    write_text("mine.burgh", "precious");
    ck_assert_ptr_nonnull(realpath("mine.burgh", path));
    start_flat("");
    save_under(path);
    ck_assert_int_eq(app.alert, ALERT_REPLACE);
    press(SDLK_RETURN, 0);
    assert_holds(path, "precious");
    press(SDLK_RETURN, 0);
    answer(1);
    ck_assert_int_eq(roads_in(path), 0);
}
END_TEST

START_TEST(save_never_writes_over_a_classic_file)
{
    start_flat("");
    save_under("old.cty");
    ck_assert_ptr_nonnull(strstr(app.alert_text, "cannot hold"));
    press(SDLK_RETURN, 0);
    drop(newest_file(SHELF_SAVES));
    ck_assert_int_eq(app.game->view->width, BURGH_CLASSIC_WIDTH);
    press(SDLK_s, KMOD_LCTRL);
    ck_assert_int_eq(app.dialog, DIALOG_SAVE);
}
END_TEST

START_TEST(an_autosave_that_the_player_saves_over_is_theirs)
{
    char path[PATH_MAX];
    start_flat("");
    build_a_road(5);
    ck_assert(keep_simulation(app.game->simulation, NULL));
    SDL_strlcpy(path, newest_file(SHELF_AUTOSAVES), sizeof path);
    save_under(path);
    answer(1);
    build_a_road(7);
    close_the_window();
    ck_assert_int_eq(roads_in(path), 10);
    ck_assert_int_eq(count_files(SHELF_AUTOSAVES), 2);
}
END_TEST

START_TEST(a_failed_autosave_stops_the_leaving_until_the_player_decides)
{
    char folder[PATH_MAX];
    ck_assert(find_shelf(SHELF_AUTOSAVES, folder, NULL) && rmdir(folder) == 0);
    write_text(folder, "in the way");
    start_flat("");
    build_a_road(5);
    close_the_window();
    ck_assert(!app.has_quit && app.alert == ALERT_UNSAVED);
    answer(_i);
    if (_i == 0) {
        press(SDLK_RETURN, 0);
        ck_assert_int_eq(roads_in(newest_file(SHELF_SAVES)), 10);
    }
    ck_assert(!app.alert && app.has_quit == (_i != 1));
}
END_TEST

START_TEST(a_scenario_goes_on_from_its_autosave_to_the_same_end)
{
    start_flat("[timeline]\n1900-01 = build coal 4,4\n1901-06 = disaster bomb 5,5\n"
               "[goal]\nby = 1902-01\nmin-roads = 10\n");
    build_a_road(15);
    press(SDLK_1, 0);
    AWAIT(figures()->step > 0);
    close_the_window();
    restart();
    drop(app.start.latest_autosave);
    ck_assert_int_eq(app.game->report.progress.verdict, BURGH_VERDICT_OPEN);
    press(SDLK_4, 0);
    AWAIT(app.game->shows_verdict && figures()->year >= 1902);
    ck_assert_int_eq(app.game->report.progress.verdict, BURGH_VERDICT_WON);
    ck_assert_int_eq(figures()->step, 2 * BURGH_PHASES_A_YEAR);
    ck_assert(has_notice("bomb"));
}
END_TEST

START_TEST(a_screenshot_is_a_new_file_with_the_windows_pixels)
{
    start_flat("");
    for (int shot = 0; shot < 2; shot++) {
        press(SDLK_F12, 0);
        run_frame(&app);
    }
    press(SDLK_F12, KMOD_LSHIFT);
    glob_t found;
    ck_assert_int_eq(glob("burgh/screenshots/Flatby *.png", 0, NULL, &found), 0);
    int windows = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        png_image image = {.version = PNG_IMAGE_VERSION};
        ck_assert(png_image_begin_read_from_file(&image, found.gl_pathv[i]));
        image.format = PNG_FORMAT_RGBA;
        uint32_t *pixels = malloc(PNG_IMAGE_SIZE(image));
        ck_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
        windows += image.width == 1024 &&
                   memcmp(pixels, app.ui.paper.surface.pixels, sizeof *pixels * 1024 * 200) == 0;
        free(pixels);
    }
    ck_assert(found.gl_pathc == 3 && windows == 2);
    globfree(&found);
}
END_TEST

TESTS(files)
{
    use_player(tests);
    tcase_add_loop_test(tests, every_way_of_leaving_keeps_the_city_and_its_recording, 0, 4);
    tcase_add_test(tests, games_of_one_name_keep_files_of_their_own_and_an_idle_one_none);
    tcase_add_loop_test(tests, a_file_that_fails_to_open_leaves_the_game_alone, 0, 2);
    tcase_add_test(tests, save_asks_for_a_name_once_and_only_save_writes_there);
    tcase_add_test(tests, save_as_asks_before_it_replaces_a_file);
    tcase_add_test(tests, save_never_writes_over_a_classic_file);
    tcase_add_test(tests, an_autosave_that_the_player_saves_over_is_theirs);
    tcase_add_loop_test(tests, a_failed_autosave_stops_the_leaving_until_the_player_decides, 0, 3);
    tcase_add_test(tests, a_scenario_goes_on_from_its_autosave_to_the_same_end);
    tcase_add_test(tests, a_screenshot_is_a_new_file_with_the_windows_pixels);
}
