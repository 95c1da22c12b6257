/* Opens any city or scenario, plays it for ten years and draws it: postcard CITY PICTURE.png
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <burgh-kit.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: postcard CITY PICTURE.png\n", stderr);
        return 2;
    }
    burgh_error error;
    burgh_picture picture = {.size = sizeof picture, .caption = BURGH_CAPTION_ALWAYS};
    burgh_snapshot *snapshot = NULL;

    burgh_game *game = burgh_open_game(argv[1], NULL, &error);
    bool done = game && burgh_play(game, 10 * BURGH_PHASES_A_YEAR, &error);
    if (done && burgh_take_snapshot(burgh_game_city(game), &snapshot) != BURGH_OK)
        done = burgh_fail(&error, NULL, 0, "out of memory");
    done = done && burgh_write_png(snapshot, &picture, argv[2], &error);
    if (!done)
        fprintf(stderr, "%s\n", error.text);

    burgh_destroy_snapshot(snapshot);
    burgh_destroy_game(game);
    return done ? 0 : 2;
}
