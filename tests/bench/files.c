/* Times the program's start-up, replays, and cities to and from files.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "burgh-kit.h"
#include "timing.h"

enum { YEARS = 40 };

static const double seconds_each = 0.25;
static burgh_error error;

static void require(bool succeeded)
{
    if (!succeeded) {
        fprintf(stderr, "failed: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
}

static void run_program(void *words)
{
    char **arguments = words;
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    require(posix_spawn(&child, *arguments, &quiet, NULL, arguments, (char *[]){NULL}) == 0 &&
            waitpid(child, &status, 0) == child && status == 0);
    posix_spawn_file_actions_destroy(&quiet);
}

static void save_native(void *city)
{
    require(burgh_save_city(city, "city.burgh", BURGH_FILE_NATIVE, NULL, &error));
}

static void save_json(void *city)
{
    require(burgh_save_city(city, "/dev/null", BURGH_FILE_JSON, NULL, &error));
}

static void open_and_play(void *path)
{
    burgh_game *game = burgh_open_game(path, NULL, &error);
    require(game);
    const burgh_scenario_info *info = burgh_describe_scenario(burgh_game_scenario(game));
    require(burgh_play(game, info->end, &error) && burgh_game_progress(game)->verified == info->checkpoints);
    burgh_destroy_game(game);
}

static void open_only(void *path)
{
    burgh_scenario *scenario = burgh_open_scenario(path, &error);
    require(scenario);
    burgh_release_scenario(scenario);
}

static void report(const char *what, void (*work)(void *), void *context)
{
    printf("%-48s%10.3f ms\n", what, 1e3 * best_seconds(work, context, seconds_each));
}

static void time_files(const burgh_city *town, int32_t copies)
{
    burgh_city *city;
    require(burgh_repeat(town, copies, copies, &city) == BURGH_OK);
    burgh_step(city, BURGH_PHASES_A_YEAR); /* so that the copies differ, as a real map's parts do */
    save_native(city);
    struct stat status;
    require(stat("city.burgh", &status) == 0);
    printf("%dx%d tiles, in a file of %ld kB\n", (int)burgh_width(city), (int)burgh_height(city),
           (long)status.st_size / 1000);
    report("  save, with its sync", save_native, city);
    report("  open", open_and_play, "city.burgh");
    report("  export as JSON", save_json, city);
    burgh_destroy(city);
}

int main(void)
{
    char folder[] = "/tmp/burgh-bench-XXXXXX", *program = getenv("BURGH");
    require(mkdtemp(folder) && chdir(folder) == 0);
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    burgh_scenario *scenario = burgh_new_scenario(&config, NULL, &error);
    require(scenario);
    burgh_game *game = burgh_start_game(scenario, &(burgh_game_options){.mayor = 1, .record = 1}, &error);
    require(game && burgh_play(game, YEARS * BURGH_PHASES_A_YEAR, &error) &&
            burgh_write_recording(game, "town.scn", false, &error));
    save_native(burgh_game_city(game));
    if (program) {
        report("burgh --version", run_program, (char *[]){program, "--version", NULL});
        report("burgh run, a town for a year", run_program, (char *[]){program, "run", "city.burgh", NULL});
    }
    report("read the recording of a mayor's 40 years", open_only, "town.scn");
    report("read and replay it", open_and_play, "town.scn");
    time_files(burgh_game_city(game), 1);
    time_files(burgh_game_city(game), 8);
    burgh_destroy_game(game);
    burgh_release_scenario(scenario);
    return unlink("city.burgh") || unlink("town.scn") || rmdir(folder);
}
