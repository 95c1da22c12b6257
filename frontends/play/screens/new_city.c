/* The page for a new map: name, size, terrain, level and seed, with a preview.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>
#include <time.h>

#include "app.h"

enum { FORM_WIDTH = 292, CLASSIC_SIZE = 1, SEED_LIMIT = 100000 };

static const char *const size_names[] = {"Small", "Classic", "Large", "Huge"};
static const burgh_point sizes[] = {
    {64, 64}, {BURGH_CLASSIC_WIDTH, BURGH_CLASSIC_HEIGHT}, {360, 300}, {1024, 1024}};

static bool read_form(new_city_page *page, burgh_config *config)
{
    burgh_default_config(config, sizeof *config);
    config->width = sizes[page->size].x;
    config->height = sizes[page->size].y;
    config->terrain = page->terrain;
    config->level = page->level;
    bool has_seed = burgh_parse_seed("the map number", page->seed, &config->map_seed, &page->error);
    config->seed = config->map_seed;
    return has_seed;
}

static void make_preview(new_city_page *page)
{
    burgh_config config;
    burgh_city *city = NULL;
    burgh_destroy_snapshot(page->preview);
    page->preview = NULL;
    release_thumbnail(&page->picture);
    if (read_form(page, &config) &&
        (burgh_create(&config, &city) != BURGH_OK || burgh_take_snapshot(city, &page->preview) != BURGH_OK))
        fail_for_memory(&page->error);
    burgh_destroy(city);
}

static void roll_seed(new_city_page *page)
{
    uint64_t now = burgh_nanoseconds();
    snprintf(page->seed, sizeof page->seed, "%u", SDL_crc32(0, &now, sizeof now) % SEED_LIMIT);
}

void begin_new_city(ui_state *ui, new_city_page *page)
{
    if (!*page->name && !*page->seed) {
        SDL_strlcpy(page->name, "Newtown", sizeof page->name);
        page->size = CLASSIC_SIZE;
        roll_seed(page);
        make_preview(page);
    }
    ui_focus(ui, page->name);
}

static box next_control(ui_state *ui, box *form, const char *caption)
{
    ui_caption(ui, form, caption);
    return cut_top(form, CONTROL_HEIGHT, MARGIN);
}

static bool choose_name(ui_state *ui, box area, burgh_names names, int *chosen)
{
    enum { MOST = 8 };
    phrase titles[MOST];
    const char *labels[MOST];
    int count = 0;
    for (; count < MOST && burgh_name_of(names, count); count++) {
        titles[count] = title_of(names, count);
        labels[count] = titles[count].text;
    }
    return ui_choice(ui, area, labels, count, chosen);
}

/* Returns whether the map has changed. */
static bool show_form(ui_state *ui, new_city_page *page, box form)
{
    if (ui_key(ui, SDLK_TAB, 0) || ui_key(ui, SDLK_TAB, KMOD_SHIFT))
        ui_focus(ui, ui->focus == page->name ? page->seed : page->name);
    ui_field(ui, next_control(ui, &form, "NAME"), page->name, sizeof page->name);
    bool changed =
        ui_choice(ui, next_control(ui, &form, "SIZE"), size_names, COUNT_OF(size_names), &page->size);
    changed |= choose_name(ui, next_control(ui, &form, "TERRAIN"), BURGH_NAMES_TERRAIN, &page->terrain);
    changed |= choose_name(ui, next_control(ui, &form, "LEVEL"), BURGH_NAMES_LEVEL, &page->level);
    box row = next_control(ui, &form, "MAP NUMBER");
    if (ui_button(ui, column_of(row, 1, 2, 4), PLAIN, ICON_DICE, "Another map")) {
        roll_seed(page);
        changed = true;
    }
    return ui_field(ui, column_of(row, 0, 2, 4), page->seed, sizeof page->seed) || changed;
}

void show_new_city(application *app, box rest)
{
    ui_state *ui = &app->ui;
    new_city_page *page = &app->start.new_city;
    paint_text(&ui->paper, cut_top(&rest, 28, MARGIN), LEFT, FONT_HEADING, INK, "Found a new city");
    box foot = cut_bottom(&rest, 40, MARGIN);
    if (show_form(ui, page, cut_left(&rest, FORM_WIDTH, MARGIN + GAP)))
        make_preview(page);
    box caption = cut_bottom(&rest, LINE_HEIGHT, 4);
    show_preview(ui, rest, &page->picture, page->preview, &page->error);
    if (page->preview) {
        const burgh_view *view = burgh_snapshot_view(page->preview);
        paint_text(&ui->paper, caption, MIDDLE, FONT_BODY, MUTED,
                   phrase_of("%d × %d tiles · %s to spend", (int)view->width, (int)view->height,
                             as_money(view->statistics->funds).text)
                       .text);
    }
    burgh_config config;
    if ((ui_button(ui, cut_right(&foot, 180, 0), page->preview ? CHOSEN : DISABLED, ICON_PLAY,
                   "Start building") ||
         ui_key(ui, SDLK_RETURN, 0)) &&
        read_form(page, &config))
        play_new_city(app, &config, page->name);
}
