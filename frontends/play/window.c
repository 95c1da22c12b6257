/* The window: it feeds SDL's events to the application, and shows its canvas.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "window.h"

#include <string.h>

/* Frames come often while something moves or the player has just acted, and otherwise seldom. */
static const double BUSY_FRAME_SECONDS = 1.0 / 62, IDLE_FRAME_SECONDS = 1.0 / 8, ALERTNESS_SECONDS = 0.5;
static const double TITLE_SECONDS = 0.25;

static bool fail_in_sdl(burgh_error *error)
{
    return burgh_fail(error, NULL, 0, "cannot show a window: %s", SDL_GetError());
}

/* With no display, SDL falls back on a driver that shows nothing. */
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 && strcmp(driver, "evdev") != 0);
}

bool open_window(game_window *window, int width, int height, burgh_error *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display())
        return burgh_fail(error, NULL, 0, "there is no display to show the game on; 'burgh' needs none");
    SDL_Rect screen = {0};
    SDL_GetDisplayUsableBounds(0, &screen);
    window->window = SDL_CreateWindow("Burgh", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width ? width : SDL_max(screen.w * 5 / 6, LEAST_WIDTH),
                                      height ? height : SDL_max(screen.h * 5 / 6, LEAST_HEIGHT),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return fail_in_sdl(error);
    SDL_SetWindowMinimumSize(window->window, LEAST_WIDTH, LEAST_HEIGHT);
    window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return window->renderer || fail_in_sdl(error);
}

void close_window(game_window *window)
{
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_Quit();
}

/* More than 1 on a dense screen, where the system counts in larger units than pixels. */
static float pixels_a_unit(const game_window *window)
{
    int units, pixels;
    SDL_GetWindowSize(window->window, &units, NULL);
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    return fmaxf((float)pixels / (float)units, 1);
}

static bool fit_canvas(game_window *window, canvas *paper, burgh_error *error)
{
    int width, height;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    /* A tiling window manager may ignore the least size. The canvas is then cut off. */
    width = SDL_max(width, LEAST_WIDTH);
    height = SDL_max(height, LEAST_HEIGHT);
    if (window->texture && width == paper->surface.width && height == paper->surface.height)
        return true;
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                        width, height);
    return window->texture ? resize_canvas(paper, width, height, pixels_a_unit(window), error)
                           : fail_in_sdl(error);
}

static void take_events(game_window *window, application *app)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window->stirred_at = ui_seconds();
        take_event(app, &event, pixels_a_unit(window));
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
    }
}

static void set_title(game_window *window, const application *app)
{
    if (app->ui.now < window->titled_at + TITLE_SECONDS)
        return;
    window->titled_at = app->ui.now;
    phrase title = phrase_of("Burgh");
    if (app->is_playing) {
        const burgh_statistics *now = app->game->view->statistics;
        title = phrase_of("%s, %s, %s people%s - Burgh", city_name(app->game), as_month(now->step).text,
                          in_figures(now->population).text, app->game->wishes.speed ? "" : " (paused)");
    }
    if (strcmp(title.text, SDL_GetWindowTitle(window->window)) != 0)
        SDL_SetWindowTitle(window->window, title.text);
}

static void present(game_window *window, const application *app)
{
    const burgh_surface *surface = &app->ui.paper.surface;
    if (app->is_full_screen != window->is_full_screen)
        SDL_SetWindowFullscreen(window->window, app->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->is_full_screen = app->is_full_screen;
    set_title(window, app);
    SDL_UpdateTexture(window->texture, NULL, surface->pixels, surface->stride * (int)sizeof(uint32_t));
    SDL_RenderCopy(window->renderer, window->texture, NULL,
                   &(SDL_Rect){0, 0, surface->width, surface->height});
    SDL_RenderPresent(window->renderer);
}

static int milliseconds_until(double seconds)
{
    return (int)fmax((seconds - ui_seconds()) * 1000, 0);
}

static void wait_for_frame(const game_window *window, const ui_state *ui)
{
    bool is_seen = !(SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED);
    if (!is_seen || (!ui->is_moving && ui->now > window->stirred_at + ALERTNESS_SECONDS))
        SDL_WaitEventTimeout(NULL, milliseconds_until(ui->now + IDLE_FRAME_SECONDS));
    SDL_Delay(milliseconds_until(ui->now + BUSY_FRAME_SECONDS));
}

bool run_window(game_window *window, application *app, burgh_error *error)
{
    wait_for_frame(window, &app->ui);
    if (!fit_canvas(window, &app->ui.paper, error))
        return false;
    if (!app->ui.layer_count) /* the first events need a layout to land on */
        run_frame(app);
    take_events(window, app);
    run_frame(app);
    present(window, app);
    return true;
}
