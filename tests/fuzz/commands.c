/* A libFuzzer target: lines of text as commands to a small city, which steps between them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "exercise.h"

static void try_line(burgh_city *city, const char *line)
{
    burgh_command command, again;
    burgh_message why;
    if (burgh_parse_command(line, &command, &why) != BURGH_OK) {
        require(why.text[0] && !strpbrk(why.text, "\r\n"));
        return;
    }
    char text[BURGH_COMMAND_TEXT_BYTES];
    require(burgh_format_command(&command, text) == BURGH_OK);
    require(burgh_parse_command(text, &again, NULL) == BURGH_OK);
    require(memcmp(&command, &again, sizeof command) == 0);

    burgh_result quoted, done;
    burgh_edit edits[8];
    burgh_status status = burgh_preview(city, &command, &quoted, edits, sizeof edits / sizeof *edits);
    require(burgh_apply(city, &command, &done) == status);
    require(memcmp(&quoted, &done, sizeof done) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = 33;
    config.height = 24;
    burgh_city *city = NULL;
    char *text = calloc(size + 1, 1);
    require(text && burgh_create(&config, &city) == BURGH_OK);
    memcpy(text, data, size);

    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        try_line(city, line);
        burgh_step(city, 5);
    }
    burgh_step(city, BURGH_PHASES_A_MONTH);
    exercise(city);
    free(text);
    return 0;
}
