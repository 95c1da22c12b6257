/* The start screen: a city behind the title, and a page for each way to begin.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "app.h"
#include "game/archive.h"

enum { WIDTH = 960, HEIGHT = 560, SIDE_WIDTH = 200, LINK_HEIGHT = 40 };

burgh_snapshot *glimpse(int built_in, bool at_end, burgh_error *error)
{
    burgh_snapshot *snapshot = NULL;
    burgh_scenario *scenario = open_built_in(built_in, error);
    burgh_game *game = scenario ? burgh_start_game(scenario, NULL, error) : NULL;
    burgh_release_scenario(scenario);
    if (!game)
        return NULL;
    burgh_city *city = burgh_game_city(game);
    uint64_t end = burgh_describe_scenario(burgh_game_scenario(game))->end;
    if (at_end && end > burgh_now(city))
        burgh_play(game, end - burgh_now(city), NULL);
    if (burgh_take_snapshot(city, &snapshot) != BURGH_OK)
        fail_for_memory(error);
    burgh_destroy_game(game);
    return snapshot;
}

void show_preview(ui_state *ui, box area, thumbnail *picture, const burgh_snapshot *map,
                  const burgh_error *error)
{
    paint_box(&ui->paper, area, RADIUS, WELL);
    box words = centred(area, area.width - 4 * MARGIN, 4 * LINE_HEIGHT);
    if (map)
        paint_thumbnail(&ui->paper, fit_map(burgh_snapshot_view(map), inset(area, GAP, GAP)), picture, map,
                        BURGH_LAYER_TILES, 0);
    else
        ui_point(ui, &words, ICON_WARNING, BAD, capitalised(error->cause).text);
}

static void find_latest_autosave(char path[PATH_MAX])
{
    folder_listing autosaves = {0};
    bool listed = find_shelf(SHELF_AUTOSAVES, path, NULL) && read_folder(&autosaves, path, NULL);
    *path = '\0';
    for (int i = 0; listed && !*path && i < autosaves.count; i++)
        if (!autosaves.entries[i].is_folder)
            path_from(autosaves.path, autosaves.entries[i].name, path);
    release_folder(&autosaves);
}

void turn_to_page(application *app, start_page page)
{
    start_screen *start = &app->start;
    if (!start->renderer && burgh_create_renderer(NULL, &start->renderer) == BURGH_OK) {
        int32_t demo;
        if (burgh_find_built_in("demo", &demo, NULL))
            start->backdrop = glimpse(demo, true, NULL);
        find_latest_autosave(start->latest_autosave);
    }
    start->page = page;
    if (page == PAGE_NEW_CITY)
        begin_new_city(&app->ui, &start->new_city);
    else if (page == PAGE_SCENARIOS)
        begin_scenarios(&start->scenarios);
    else
        begin_browsing(app, "");
}

void release_start_screen(start_screen *start)
{
    for (int i = 0; i < start->scenarios.count; i++)
        burgh_release_scenario(start->scenarios.scenarios[i]);
    burgh_destroy_snapshot(start->scenarios.preview);
    release_thumbnail(&start->scenarios.picture);
    burgh_destroy_snapshot(start->new_city.preview);
    release_thumbnail(&start->new_city.picture);
    burgh_destroy_snapshot(start->backdrop);
    burgh_destroy_renderer(start->renderer);
}

static void paint_backdrop(ui_state *ui, const start_screen *start)
{
    burgh_surface surface = surface_of(&ui->paper, ui->paper.bounds);
    if (!start->backdrop) {
        paint_box(&ui->paper, ui->paper.bounds, 0, WELL);
        return;
    }
    const burgh_view *view = burgh_snapshot_view(start->backdrop);
    int scale = BURGH_TILE_PIXELS;
    while (scale < BURGH_MAX_SCALE && scale * view->width < surface.width * 3 / 2)
        scale += BURGH_TILE_PIXELS;
    burgh_viewport viewport = {
        .size = sizeof viewport,
        .scale = scale,
        .x = (view->width * scale - surface.width) / 2,
        .y = (view->height * scale - surface.height) / 2,
        .flags = BURGH_DRAW_EVERYTHING | BURGH_DRAW_NO_POWER_MARKS | BURGH_DRAW_NO_AGENTS,
        .frame = (uint32_t)(ui->now * ANIMATION_FRAMES_A_SECOND),
    };
    burgh_draw(start->renderer, start->backdrop, &viewport, &surface, NULL);
    paint_box(&ui->paper, ui->paper.bounds, 0, faded(WELL, 0.35F));
}

static void show_way_back(application *app, box area)
{
    ui_state *ui = &app->ui;
    const char *autosave = app->start.latest_autosave;
    if (app->game) {
        ui_tip(ui, area, "Back to %s (Esc)", city_name(app->game));
        app->is_playing =
            ui_button(ui, area, PLAIN, ICON_PLAY, "Back to the game") || ui_key(ui, SDLK_ESCAPE, 0);
    } else if (*autosave) {
        ui_tip(ui, area, "%s", burgh_base_name(autosave));
        if (ui_button(ui, area, PLAIN, ICON_PLAY, "Continue"))
            open_city(app, autosave);
    }
}

static void show_side(application *app, box rest)
{
    static const struct {
        icon picture;
        const char *name;
    } pages[] = {{ICON_CITY, "New city"}, {ICON_FLAG, "Scenarios"}, {ICON_FOLDER, "Open"}};
    ui_state *ui = &app->ui;
    paint_text(&ui->paper, inset(cut_top(&rest, 62, 0), GAP, 0), LEFT, FONT_LOGO, ACCENT, "Burgh");
    paint_text(&ui->paper, inset(cut_top(&rest, 18, 28), GAP + 4, 0), LEFT, FONT_BODY, MUTED,
               "Build a city that lasts");
    for (int page = 0; page < COUNT_OF(pages); page++)
        if (ui_item(ui, cut_top(&rest, LINK_HEIGHT, 2), page == (int)app->start.page, pages[page].picture,
                    pages[page].name, NULL))
            turn_to_page(app, page);
    cut_top(&rest, MARGIN, 0);
    show_way_back(app, cut_top(&rest, LINK_HEIGHT, 0));
    if (ui_item(ui, cut_bottom(&rest, LINK_HEIGHT, 2), false, ICON_EXIT, "Quit",
                phrase_of("v%s", burgh_version()).text))
        quit(app);
    if (ui_item(ui, cut_bottom(&rest, LINK_HEIGHT, 2), false, ICON_KEYS, "Controls", NULL))
        app->dialog = DIALOG_HELP;
}

void show_start_screen(application *app)
{
    ui_state *ui = &app->ui;
    paint_backdrop(ui, &app->start);
    box card = centred(ui->paper.bounds, fminf(WIDTH, ui->paper.bounds.width - 128),
                       fminf(HEIGHT, ui->paper.bounds.height - 112));
    box rest = ui_card(ui, "start", card);
    show_side(app, cut_left(&rest, SIDE_WIDTH, MARGIN));
    paint_box(&ui->paper, cut_left(&rest, 1, MARGIN), 0, EDGE);
    rest = inset(rest, GAP, GAP);
    if (app->start.page == PAGE_NEW_CITY)
        show_new_city(app, rest);
    else if (app->start.page == PAGE_SCENARIOS)
        show_scenarios(app, rest);
    else
        show_browser(app, rest, false);
}
