/* Replays recordings with the engine alone, for targets that lack the kit's libraries.
 * SPDX-License-Identifier: GPL-3.0-or-later */
/* Usage: replay [STATE RECORDING]..., where STATE is an uncompressed save of the recording's start. It
 * verifies each checkpoint, and prints hashes that must be equal everywhere. */
#include <burgh.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *problem, const char *subject)
{
    if (!holds) {
        fprintf(stderr, "replay: %s: %s\n", problem, subject);
        exit(EXIT_FAILURE);
    }
}

static uint64_t print_hash(burgh_city *city, const char *label)
{
    uint64_t hash = burgh_hash(city);
    printf("%s at %" PRIu64 ": %016" PRIx64 "\n", label, burgh_now(city), hash);
    return hash;
}

static burgh_city *load_state(const char *path)
{
    static char bytes[16 << 20];
    FILE *file = fopen(path, "rb");
    require(file, "cannot open", path);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    burgh_city *city = NULL;
    require(burgh_load(bytes, size, NULL, &city) == BURGH_OK, "cannot load", path);
    return city;
}

/* Steps to the date of a line such as "1903-06+37 = tax 9", and returns its "tax 9". */
static const char *reach_line(burgh_city *city, char *line)
{
    char *rest = NULL;
    uint64_t step = (strtoull(line, &rest, 10) - BURGH_FIRST_YEAR) * BURGH_PHASES_A_YEAR;
    step += (strtoull(rest + 1, &rest, 10) - 1) * BURGH_PHASES_A_MONTH;
    if (*rest == '+')
        step += strtoull(rest + 1, &rest, 10);
    require(step >= burgh_now(city), "out of order", line);
    burgh_step(city, step - burgh_now(city));
    rest[strcspn(rest, "\n")] = '\0';
    return rest + strspn(rest, " =");
}

static void replay(const char *state, const char *recording)
{
    burgh_city *city = load_state(state);
    FILE *file = fopen(recording, "r");
    require(file, "cannot open", recording);
    int checkpoints = 0;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (line[0] < '0' || line[0] > '9')
            continue;
        const char *action = reach_line(city, line);
        if (strncmp(action, "check ", strlen("check ")) == 0) {
            checkpoints++;
            require(print_hash(city, recording) == strtoull(strchr(action, ' '), NULL, 16), "diverged", line);
        } else if (strcmp(action, "end") != 0) {
            require(burgh_do(city, action, NULL) == BURGH_OK, "refused", line);
        }
    }
    fclose(file);
    require(checkpoints > 0, "no checkpoints", recording);

    /* What no scenario has: every disaster at once. */
    for (int32_t disaster = 0; burgh_name_of(BURGH_NAMES_DISASTER, disaster); disaster++)
        burgh_apply(city, &(burgh_command){.kind = BURGH_COMMAND_DISASTER, .subject = disaster}, NULL);
    burgh_step(city, BURGH_PHASES_A_YEAR);
    print_hash(city, "after every disaster");
    burgh_city *repeated = NULL;
    require(burgh_repeat(city, 2, 2, &repeated) == BURGH_OK, "cannot repeat", state);
    burgh_step(repeated, 3 * BURGH_PHASES_A_MONTH);
    print_hash(repeated, "repeated");
    burgh_destroy(repeated);
    burgh_destroy(city);
}

/* The saves hold finished maps, so the terrain is tried here. */
static void make_each_terrain(void)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    for (config.terrain = 0; burgh_name_of(BURGH_NAMES_TERRAIN, config.terrain); config.terrain++) {
        const char *name = burgh_name_of(BURGH_NAMES_TERRAIN, config.terrain);
        burgh_city *city = NULL;
        require(burgh_create(&config, &city) == BURGH_OK, "cannot create", name);
        print_hash(city, name);
        burgh_destroy(city);
        config.width += 37;
    }
}

int main(int argc, char **argv)
{
    make_each_terrain();
    for (int i = 1; i + 1 < argc; i += 2)
        replay(argv[i], argv[i + 1]);
    return 0;
}
