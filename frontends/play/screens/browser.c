/* Choosing a file to open, or a name to save under.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>
#include <sys/stat.h>

#include "app.h"
#include "game/archive.h"

enum { ROW_HEIGHT = 28, PLACES_WIDTH = 150, DIALOG_WIDTH = 740, DIALOG_HEIGHT = 500 };

static const struct {
    const char *name, *path; /* a shelf has no fixed path */
    shelf which;
    icon picture;
    bool is_for_saving;
} places[] = {
    {"Saves", NULL, SHELF_SAVES, ICON_SAVE, true},
    {"Autosaves", NULL, SHELF_AUTOSAVES, ICON_UNDO, false},
    {"Recordings", NULL, SHELF_RECORDINGS, ICON_SLOW, false},
    {"Home", "~", 0, ICON_FOLDER, true},
    {"Current folder", ".", 0, ICON_FOLDER, true},
};

static bool enter_folder(file_browser *browser, const char *path, int place, burgh_error *error)
{
    if (!read_folder(&browser->listing, path, error))
        return false;
    browser->list = (ui_list){.chosen = -1};
    browser->place = place;
    return true;
}

static bool enter_place(file_browser *browser, int place, burgh_error *error)
{
    char path[PATH_MAX];
    if (places[place].path)
        path_from(".", places[place].path, path);
    return (places[place].path || find_shelf(places[place].which, path, error)) &&
           enter_folder(browser, path, place, error);
}

static void complain(application *app, const burgh_error *error)
{
    raise_alert(app, ALERT_ERROR, "Could not open the folder", error->text);
}

void begin_browsing(application *app, const char *name)
{
    file_browser *browser = &app->browser;
    bool is_saving = *name;
    if (app->game && !is_saving) /* so that its own autosave and recording are there to choose */
        keep_simulation(app->game->simulation, NULL);
    bool may_stay =
        *browser->listing.path && (!is_saving || browser->place < 0 || places[browser->place].is_for_saving);
    bool is_ready = may_stay && enter_folder(browser, browser->listing.path, browser->place, NULL);
    for (int place = 0; !is_ready && place < COUNT_OF(places); place++)
        is_ready = enter_place(browser, place, NULL);
    SDL_strlcpy(browser->name, name, sizeof browser->name);
    ui_focus(&app->ui, browser->name);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void accept(application *app, const char *name, bool is_saving)
{
    file_browser *browser = &app->browser;
    char path[PATH_MAX];
    burgh_error error;
    burgh_file_format format;
    path_from(browser->listing.path, name, path);
    if (is_folder(path)) {
        if (!enter_folder(browser, path, -1, &error))
            complain(app, &error);
        else if (name == browser->name || !is_saving)
            *browser->name = '\0';
    } else if (is_saving) {
        if (!strchr(burgh_base_name(path), '.') || !burgh_choose_format(path, NULL, &format, NULL))
            SDL_strlcat(path, ".burgh", sizeof path);
        save_as(app, path);
    } else {
        open_city(app, path);
    }
}

static void show_places(application *app, box column, bool is_saving)
{
    burgh_error error;
    for (int place = 0; place < COUNT_OF(places); place++)
        if ((!is_saving || places[place].is_for_saving) &&
            ui_item(&app->ui, cut_top(&column, CONTROL_HEIGHT, 2), place == app->browser.place,
                    places[place].picture, places[place].name, NULL) &&
            !enter_place(&app->browser, place, &error))
            complain(app, &error);
}

static phrase date_of(const folder_entry *entry)
{
    phrase date = {""};
    struct tm local;
    if (!entry->is_folder && localtime_r(&entry->changed.tv_sec, &local))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    return date;
}

/* Returns the entry that was double-clicked, if any. */
static const folder_entry *show_entries(ui_state *ui, file_browser *browser, box area, bool is_saving)
{
    const folder_listing *listing = &browser->listing;
    const folder_entry *opened = NULL;
    int before = browser->list.chosen;
    paint_box(&ui->paper, area, RADIUS, WELL);
    if (!listing->count)
        paint_text(&ui->paper, area, MIDDLE, FONT_BODY, FAINT, "No cities here");
    box rest = inset(area, 4, 4);
    int end = ui_scroll(ui, &rest, ROW_HEIGHT, listing->count, &browser->list);
    for (int row = browser->list.first; row < end; row++) {
        const folder_entry *entry = &listing->entries[row];
        if (ui_item(ui, cut_top(&rest, ROW_HEIGHT, 0), row == before,
                    entry->is_folder ? ICON_FOLDER : ICON_FILE, entry->name, date_of(entry).text)) {
            opened = row == before && ui->input.repeated ? entry : NULL;
            browser->list.chosen = row;
        }
    }
    int chosen = browser->list.chosen;
    if (chosen != before && !(is_saving && listing->entries[chosen].is_folder)) {
        SDL_strlcpy(browser->name, listing->entries[chosen].name, sizeof browser->name);
        ui_focus(ui, browser->name);
    }
    return opened;
}

void show_browser(application *app, box rest, bool is_saving)
{
    ui_state *ui = &app->ui;
    file_browser *browser = &app->browser;
    paint_text(
        &ui->paper, cut_bottom(&rest, 14, GAP), LEFT, FONT_SMALL, MUTED,
        is_saving
            ? "End the name with .cty to export a classic city file."
            : "Choose a save, classic city, scenario or recording; type its path; or drop it on the window.");
    box foot = cut_bottom(&rest, CONTROL_HEIGHT + 2, GAP + 4);
    show_places(app, cut_left(&rest, PLACES_WIDTH, GAP), is_saving);

    box head = cut_top(&rest, CONTROL_HEIGHT, GAP), up = cut_left(&head, CONTROL_HEIGHT, GAP);
    ui_tip(ui, up, "The folder above");
    if (ui_button(ui, up, PLAIN, ICON_UP, NULL))
        accept(app, "..", is_saving);
    paint_text(&ui->paper, head, LEFT, FONT_BODY, MUTED,
               end_that_fits(&ui->paper, FONT_BODY, browser->listing.path, head.width - MARGIN));
    const folder_entry *opened = show_entries(ui, browser, rest, is_saving);

    bool pressed = ui_button(ui, cut_right(&foot, 110, GAP), *browser->name ? CHOSEN : DISABLED, ICON_NONE,
                             is_saving ? "Save" : "Open");
    ui_field(ui, foot, browser->name, sizeof browser->name);
    if (opened)
        accept(app, opened->name, is_saving);
    else if (*browser->name && (pressed || ui_key(ui, SDLK_RETURN, 0)))
        accept(app, browser->name, is_saving);
}

static void show_dialog(application *app, const char *title, bool is_saving)
{
    box rest = ui_dialog(&app->ui, "browser", DIALOG_WIDTH, DIALOG_HEIGHT);
    if (ui_title(&app->ui, &rest, title))
        app->dialog = DIALOG_NONE;
    show_browser(app, rest, is_saving);
}

void show_open_dialog(application *app)
{
    show_dialog(app, "Open", false);
}

void show_save_dialog(application *app)
{
    show_dialog(app, "Save as", true);
}
