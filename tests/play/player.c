/* Plays the application with no window.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/player.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

application app;

static char home[PATH_MAX];

static void start(void)
{
    burgh_error error;
    app = (application){0};
    ck_assert_msg(resize_canvas(&app.ui.paper, 1024, 640, 1, &error), "%s", error.text);
    show_start_page(&app, PAGE_NEW_CITY);
    run_frame(&app);
}

void restart(void)
{
    release_application(&app);
    start();
}

static void set_up(void)
{
    snprintf(home, sizeof home, "%s/burgh-play-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : P_tmpdir);
    ck_assert(mkdtemp(home) && chdir(home) == 0 && setenv("XDG_DATA_HOME", home, true) == 0);
    start();
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void tear_down(void)
{
    release_application(&app);
    nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void use_player(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

static void send(SDL_Event event)
{
    take_event(&app, &event, 1);
}

void press(SDL_Keycode key, int modifiers)
{
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
    send((SDL_Event){.key = {.type = SDL_KEYUP, .keysym = {.sym = key}}});
}

void type(const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        send(event);
    }
}

void point_at(spot at)
{
    float zoom = app.ui.paper.zoom;
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)(at.x * zoom), .y = (int)(at.y * zoom)}});
}

void set_button(int button, bool is_down)
{
    float zoom = app.ui.paper.zoom;
    send((SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = button,
                                .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                .x = (int)lroundf(app.ui.pointer.x * zoom),
                                .y = (int)lroundf(app.ui.pointer.y * zoom)}});
}

static void drag(spot from, spot to)
{
    point_at(from);
    set_button(SDL_BUTTON_LEFT, true);
    point_at(to);
    set_button(SDL_BUTTON_LEFT, false);
}

void click(spot at)
{
    drag(at, at);
}

void drop(const char *path)
{
    send((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = (char *)path}});
}

void close_the_window(void)
{
    send((SDL_Event){.type = SDL_QUIT});
}

spot tile_spot(int x, int y)
{
    return middle_of(box_of_tiles(&app.game->map, (burgh_rect){x, y, 1, 1}));
}

void drag_tiles(int from_x, int from_y, int to_x, int to_y)
{
    drag(tile_spot(from_x, from_y), tile_spot(to_x, to_y));
}

box layer_area(const char *name)
{
    for (int i = 0; i < app.ui.layer_count; i++)
        if (strcmp(app.ui.layers[i].name, name) == 0)
            return app.ui.layers[i].area;
    return (box){0};
}

void write_text(const char *path, const char *text)
{
    ck_assert(burgh_write_file(path, text, strlen(text), NULL));
}

void start_flat(const char *more)
{
    char text[1024];
    snprintf(text, sizeof text, "[city]\nname = Flatby\nterrain = flat\nsize = 40x30\n%s", more);
    write_text("flat.scn", text);
    drop("flat.scn");
    ck_assert_msg(app.is_playing && !app.alert, "%s", app.alert_text);
    app.game->hides_guide = true;
    run_frame(&app);
}

const burgh_statistics *figures(void)
{
    return app.game->view->statistics;
}

burgh_kind kind_at(int x, int y)
{
    return burgh_tile_kind(app.game->view->cells[y * app.game->view->width + x]);
}

bool has_notice(const char *words)
{
    for (const notice *news = app.game->notices; news < app.game->notices + app.game->notice_count; news++)
        if (news->until > app.ui.now && strstr(news->words.text, words))
            return true;
    return false;
}

static folder_listing list_shelf(shelf which)
{
    char path[PATH_MAX];
    folder_listing listing = {0};
    ck_assert(find_shelf(which, path, NULL) && read_folder(&listing, path, NULL));
    return listing;
}

int count_files(shelf which)
{
    folder_listing listing = list_shelf(which);
    int count = listing.count;
    release_folder(&listing);
    return count;
}

const char *newest_file(shelf which)
{
    static char path[PATH_MAX];
    folder_listing listing = list_shelf(which);
    ck_assert_int_gt(listing.count, 0);
    path_from(listing.path, listing.entries[0].name, path);
    release_folder(&listing);
    return path;
}

uint64_t final_hash(const char *path)
{
    burgh_error error;
    burgh_game *game = burgh_open_game(path, NULL, &error);
    ck_assert_msg(game, "%s", error.text);
    const burgh_scenario_info *info = burgh_describe_scenario(burgh_game_scenario(game));
    burgh_city *city = burgh_game_city(game);
    ck_assert_msg(burgh_play(game, info->end ? info->end - burgh_now(city) : 0, &error), "%s", error.text);
    ck_assert_uint_eq(burgh_game_progress(game)->verified, info->checkpoints);
    uint64_t hash = burgh_hash(city);
    burgh_destroy_game(game);
    return hash;
}
