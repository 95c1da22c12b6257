/* Saving the city and pictures of it, and telling the player how that went.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <png.h>
#include <string.h>
#include <sys/stat.h>

#include "app.h"
#include "game/archive.h"

static void announce(application *app, icon picture, const char *text)
{
    post_message(app->game, picture, GOOD, text);
}

static void warn_of_losses(application *app, uint32_t lost)
{
    char text[sizeof app->alert_text] = "A classic file cannot hold";
    const char *joint = " ";
    for (uint32_t bit = 1; burgh_describe_loss(bit); bit <<= 1)
        if (lost & bit) {
            SDL_strlcat(text, phrase_of("%s%s", joint, burgh_describe_loss(bit)).text, sizeof text);
            joint = "; ";
        }
    SDL_strlcat(text, ". Save as .burgh to keep everything.", sizeof text);
    raise_alert(app, ALERT_ERROR, "Exported, but not whole", text);
}

void save_over(application *app, const char *path)
{
    session *game = app->game;
    burgh_error error;
    uint32_t lost;
    if (!save_simulation(game->simulation, path, &lost, &error)) {
        raise_alert(app, ALERT_ERROR, "Could not save", error.text);
        return;
    }
    app->dialog = DIALOG_NONE;
    announce(app, ICON_SAVE, phrase_of("Saved as %s", burgh_base_name(path)).text);
    if (has_extension(path, ".burgh") && path != game->path)
        SDL_strlcpy(game->path, path, sizeof game->path);
    if (lost)
        warn_of_losses(app, lost);
}

void save_as(application *app, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        save_over(app, path);
        return;
    }
    SDL_strlcpy(app->save_target, path, sizeof app->save_target);
    raise_alert(app, ALERT_REPLACE, "Replace this file?", burgh_base_name(path));
}

void save(application *app)
{
    if (*app->game->path)
        save_over(app, app->game->path);
    else
        ask_to_save(app);
}

void ask_to_save(application *app)
{
    char name[BURGH_NAME_BYTES];
    name_for_file(app->game->view->name, name);
    app->dialog = DIALOG_SAVE;
    begin_browsing(app,
                   *app->game->path ? burgh_base_name(app->game->path) : phrase_of("%s.burgh", name).text);
}

void ask_to_open(application *app)
{
    app->dialog = DIALOG_OPEN;
    begin_browsing(app, "");
}

static bool write_canvas(const burgh_surface *surface, const char *path, burgh_error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = surface->width,
                       .height = surface->height,
                       .format = PNG_FORMAT_RGBA};
    return png_image_write_to_file(&image, path, false, surface->pixels, 0, NULL) ||
           burgh_fail(error, path, 0, "%s", image.message);
}

static void write_picture(application *app, bool of_whole_city)
{
    session *game = app->game;
    burgh_picture whole = {.size = sizeof whole, .layer = game->map.layer, .caption = BURGH_CAPTION_ALWAYS};
    char path[PATH_MAX];
    burgh_error error;
    bool claimed = claim_file(SHELF_SCREENSHOTS, game->view->name, path, &error);
    if (claimed && (of_whole_city ? burgh_write_png(game->snapshot, &whole, path, &error)
                                  : write_canvas(&app->ui.paper.surface, path, &error))) {
        announce(app, ICON_CAMERA, phrase_of("Saved as %s", path).text);
        return;
    }
    if (claimed)
        remove(path);
    raise_alert(app, ALERT_ERROR, "Could not save the picture", error.text);
}

void write_screenshot(application *app)
{
    app->wants_screenshot = false;
    write_picture(app, false);
}

void write_city_picture(application *app)
{
    write_picture(app, true);
}
