/* burgh-play: reads its arguments, and runs the window until the player or a signal ends it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <getopt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "window.h"

enum { EXIT_TROUBLE = 2 };

static const char usage[] =
    "Usage: burgh-play [--size WxH] [--full-screen] [CITY]\n"
    "Build a city. F1 in the game lists the controls.\n"
    "\n"
    "CITY is a save, a classic city file, a scenario, a recording to watch, or the name\n"
    "of a built-in scenario. Without one, the game opens on its start screen.\n";

static application app;
static atomic_bool was_signalled;

static void note_signal(int number)
{
    (void)number;
    was_signalled = true;
}

/* For the ways out that ask nothing, as when Xlib loses its display and exits. */
static void keep_game(void)
{
    burgh_error error;
    if (app.game && !keep_simulation(app.game->simulation, &error))
        fprintf(stderr, "burgh-play: could not autosave: %s\n", error.text);
}

static void guard_exits(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    atexit(keep_game);
}

static bool read_options(int count, char **words, int32_t *width, int32_t *height, burgh_error *error)
{
    static const struct option options[] = {{"size", required_argument, NULL, 's'},
                                            {"full-screen", no_argument, NULL, 'f'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'V'},
                                            {0}};
    for (int option; (option = getopt_long(count, words, "h", options, NULL)) != -1;)
        switch (option) {
        case 's':
            if (!burgh_parse_size("--size", optarg, 1, MOST_SIDE, width, height, error))
                return false;
            if (*width < LEAST_WIDTH || *height < LEAST_HEIGHT)
                return burgh_fail(error, NULL, 0, "--size must be at least %dx%d", LEAST_WIDTH, LEAST_HEIGHT);
            break;
        case 'f':
            app.is_full_screen = true;
            break;
        case 'h':
            fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        case 'V':
            printf("burgh-play %s\n", burgh_version());
            exit(EXIT_SUCCESS);
        default: /* getopt has said why */
            exit(EXIT_TROUBLE);
        }
    return count - optind <= 1 ||
           burgh_fail(error, NULL, 0, "one city at a time, but got '%s' too", words[optind + 1]);
}

static bool play(game_window *window, const char *city, burgh_error *error)
{
    guard_exits();
    show_start_page(&app, PAGE_NEW_CITY);
    if (city && !open_city(&app, city))
        fprintf(stderr, "burgh-play: %s\n", app.alert_text);
    while (!app.has_quit) {
        if (atomic_exchange(&was_signalled, false)) {
            keep_game(); /* at once, and with any failure told to whoever sent the signal */
            quit(&app);
        }
        if (!run_window(window, &app, error))
            return false;
    }
    return true;
}

int main(int count, char **words)
{
    game_window window = {0};
    burgh_error error;
    int32_t width = 0, height = 0;
    bool played = read_options(count, words, &width, &height, &error) &&
                  open_window(&window, width, height, &error) && play(&window, words[optind], &error);
    if (!played)
        fprintf(stderr, "burgh-play: %s\n", error.text);
    keep_game();
    release_application(&app);
    close_window(&window);
    return played ? EXIT_SUCCESS : EXIT_TROUBLE;
}
