/* libFuzzer target: scenario and rule files. What loads must play, record, and replay its recording.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "burgh-kit.h"

enum { MOST_TILES = 160 * 160, PHASES = 200 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static uint64_t play(burgh_game *game, uint64_t phases)
{
    return burgh_play(game, phases, NULL) ? burgh_hash(burgh_game_city(game)) : 0;
}

static void replay(burgh_game *game, uint64_t hash)
{
    char *text = burgh_format_recording(game, NULL, NULL);
    burgh_scenario *scenario = text ? burgh_load_scenario(text, strlen(text), "recording", NULL) : NULL;
    burgh_game *again = scenario ? burgh_start_game(scenario, NULL, NULL) : NULL;
    if (!again || play(again, PHASES) != hash || burgh_game_progress(again)->diverged)
        abort();
    burgh_destroy_game(again);
    burgh_release_scenario(scenario);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    burgh_error error;
    burgh_game_options options = {.record = 1, .keep_going = 1};
    if (burgh_parse_rules(&options.rules, data, size, "rules", &error)) {
        static const char start[] = "[city]\nsize = 16x16\n";
        data = (const uint8_t *)start;
        size = strlen(start);
    }
    burgh_scenario *scenario = burgh_load_scenario(data, size, "scenario", &error);
    burgh_game *game = scenario ? burgh_start_game(scenario, &options, &error) : NULL;
    if (game && burgh_detect_format(data, size) == BURGH_FORMAT_UNKNOWN &&
        burgh_width(burgh_game_city(game)) * burgh_height(burgh_game_city(game)) <= MOST_TILES &&
        burgh_now(burgh_game_city(game)) < UINT32_MAX)
        replay(game, play(game, PHASES));
    burgh_destroy_game(game);
    burgh_release_scenario(scenario);
    return 0;
}
