/* Decides how many runs of a sweep fit in memory at once.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/resource.h>

#include "sweep.h"

enum {
    GAME_BYTES_A_TILE = 24, /* a city and its mayor */
    GAME_BYTES = 1 << 19,
};

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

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
        limit = least(limit, read_bytes(path, "%" SCNu64, 1, UINT64_MAX));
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
            limit = least(limit, limit_of_groups("/sys/fs/cgroup", group, "memory.max"));
        else if (sscanf(line, "%*d:memory:%[^\n]", group) == 1)
            limit = least(limit, limit_of_groups("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes"));
    }
    fclose(file);
    return limit;
}

static uint64_t room_under(uint64_t limit, const char *used_format)
{
    return limit - least(limit, read_bytes("/proc/self/status", used_format, 1024, 0));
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
    return least(memory / workers,
                 least(space - least(space, STACK_BYTES + ARENA_BYTES), data - least(data, STACK_BYTES)));
}

static uint64_t spare_memory(const cli_arguments *arguments)
{
    uint64_t chosen = (uint64_t)cli_number(arguments, "memory", 1, INT32_MAX, 0) << 20;
    uint64_t available = read_bytes("/proc/meminfo", "MemAvailable: %" SCNu64, 1024, UINT64_MAX);
    return chosen ? chosen : least(available, room_under(control_group_limit(), "VmRSS: %" SCNu64)) / 4 * 3;
}

sweep_shares sweep_share_out(const sweep_plan *plan)
{
    uint64_t threads =
        (uint64_t)cli_number(plan->arguments, "threads", 1, BURGH_MAX_THREADS, burgh_default_threads());
    uint64_t runs = plan->end_run - plan->first_run, workers = runs ? least(threads, runs) : 1;
    uint64_t tiles = 0, memory = spare_memory(plan->arguments);
    for (const sweep_city *city = plan->cities; city < plan->cities + plan->city_count; city++)
        tiles = city->tiles > tiles ? city->tiles : tiles;
    uint64_t game_bytes = GAME_BYTES + GAME_BYTES_A_TILE * tiles;
    while (workers > 1 && room_for_each(memory, workers) < game_bytes)
        workers--;
    /* A game that is kept holds its start as well. Threads that are lent to a map need room too. */
    uint64_t kept = least(SWEEP_MOST_KEPT, room_for_each(memory, workers) / (2 * game_bytes));
    bool may_lend = room_for_each(UINT64_MAX, threads) >= game_bytes;
    return (sweep_shares){(uint32_t)workers, may_lend ? (uint32_t)(threads / workers) : 1, (uint32_t)kept};
}
