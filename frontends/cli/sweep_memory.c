/* Decides how many runs of a sweep fit in memory at once.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/resource.h>

#include "sweep.h"

enum {
    GAME_BYTES_A_TILE = 24, /* a city and its mayor */
    GAME_BYTES = 1 << 20,   /* whatever its size */
};

/* From the first line of a file that fits `format`. */
static uint64_t read_bytes(const char *path, const char *format, uint64_t unit, uint64_t otherwise)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return otherwise;
    uint64_t amount = 0;
    bool found = false;
    for (char line[256]; !found && fgets(line, sizeof line, file);)
        found = sscanf(line, format, &amount) == 1;
    fclose(file);
    return found ? amount * unit : otherwise;
}

/* The limit of any group above this one binds too. */
static uint64_t limit_of_groups(const char *root, char *group, const char *file)
{
    uint64_t limit = UINT64_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char path[2 * PATH_MAX];
        *end = '\0';
        snprintf(path, sizeof path, "%s%s/%s", root, group, file);
        limit = cli_lesser(limit, read_bytes(path, "%" SCNu64, 1, UINT64_MAX));
    }
    return limit;
}

/* Containers and batch systems set this. */
static uint64_t control_group_limit(void)
{
    FILE *file = fopen("/proc/self/cgroup", "r");
    if (!file)
        return UINT64_MAX;
    uint64_t limit = UINT64_MAX;
    for (char line[PATH_MAX], group[PATH_MAX]; fgets(line, sizeof line, file);) {
        if (sscanf(line, "0::%[^\n]", group) == 1)
            limit = cli_lesser(limit, limit_of_groups("/sys/fs/cgroup", group, "memory.max"));
        else if (sscanf(line, "%*d:memory:%[^\n]", group) == 1)
            limit =
                cli_lesser(limit, limit_of_groups("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes"));
    }
    fclose(file);
    return limit;
}

static uint64_t room_under(uint64_t limit, const char *used_format)
{
    return limit - cli_lesser(limit, read_bytes("/proc/self/status", used_format, 1024, 0));
}

static uint64_t resource_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : UINT64_MAX;
}

/* A thread's stack and malloc's arena count against these limits, though little of them is touched. */
static uint64_t room_for_each(uint64_t memory, uint64_t workers)
{
    enum { STACK_BYTES = 8 << 20, ARENA_BYTES = 64 << 20 };
    uint64_t space = room_under(resource_limit(RLIMIT_AS), "VmSize: %" SCNu64) / workers;
    uint64_t data = room_under(resource_limit(RLIMIT_DATA), "VmData: %" SCNu64) / workers;
    return cli_lesser(memory / workers, cli_lesser(space - cli_lesser(space, STACK_BYTES + ARENA_BYTES),
                                                   data - cli_lesser(data, STACK_BYTES)));
}

static uint64_t spare_memory(const sweep_plan *plan)
{
    uint64_t chosen = (uint64_t)cli_number(plan->arguments, "memory", 1, INT32_MAX, 0) << 20;
    if (chosen)
        return chosen - plan->preloaded_bytes;
    uint64_t available = read_bytes("/proc/meminfo", "MemAvailable: %" SCNu64, 1024, UINT64_MAX);
    return cli_lesser(available, room_under(control_group_limit(), "VmRSS: %" SCNu64)) / 4 * 3;
}

static uint64_t count_threads(const sweep_plan *plan)
{
    return (uint64_t)cli_number(plan->arguments, "threads", 1, BURGH_MAX_THREADS, burgh_default_threads());
}

uint64_t sweep_game_bytes(int32_t width, int32_t height)
{
    return GAME_BYTES + GAME_BYTES_A_TILE * (uint64_t)width * (uint64_t)height;
}

uint64_t sweep_room_to_preload(const sweep_plan *plan)
{
    return room_for_each(spare_memory(plan), 1) / 4;
}

uint32_t sweep_count_workers(const sweep_plan *plan, uint64_t jobs, uint64_t bytes)
{
    uint64_t memory = spare_memory(plan), workers = cli_lesser(count_threads(plan), jobs);
    while (workers > 1 && room_for_each(memory, workers) < bytes)
        workers--;
    return workers ? (uint32_t)workers : 1;
}

sweep_shares sweep_share_out(const sweep_plan *plan)
{
    uint32_t workers = sweep_count_workers(plan, plan->end_run - plan->first_run, plan->game_bytes);
    /* A game that is kept holds its start as well. Threads that are lent to a map need room too. */
    uint64_t kept = room_for_each(spare_memory(plan), workers) / (2 * plan->game_bytes);
    uint64_t threads = count_threads(plan);
    bool may_lend = room_for_each(UINT64_MAX, threads) >= plan->game_bytes;
    return (sweep_shares){.workers = workers,
                          .threads_each = may_lend ? (uint32_t)(threads / workers) : 1,
                          .kept_games = (uint32_t)cli_lesser(kept, SWEEP_MOST_KEPT)};
}
