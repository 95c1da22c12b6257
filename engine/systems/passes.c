/* Running a pass within a budget, on the host's threads where that pays.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/passes.h"

enum {
    FEWEST_SECTORS_A_THREAD = 4,
    MOST_SECTORS = BURGH_MAX_SIDE / SECTOR_SIDE * (BURGH_MAX_SIDE / SECTOR_SIDE)
};

/* False if an earlier slice finished this pass. */
static bool enter_pass(phase_progress *progress)
{
    return progress->passes_met++ >= progress->passes_done;
}

static bool leave_pass(phase_progress *progress)
{
    progress->passes_done++;
    progress->cursor = 0;
    return true;
}

bool burgh_latch(burgh_city *city, bool condition)
{
    phase_progress *progress = &city->progress;
    int pass = progress->passes_met;
    if (enter_pass(progress)) {
        progress->answers |= (uint32_t)condition << pass;
        leave_pass(progress);
    }
    return progress->answers >> pass & 1;
}

bool burgh_repeat_pass(burgh_city *city, bool (*finishes)(burgh_city *city))
{
    phase_progress *progress = &city->progress;
    bool sliced = city->sector_count > 1;
    if (sliced && !enter_pass(progress))
        return true;
    do {
        if (sliced && progress->work_left-- <= 0)
            return false;
    } while (!finishes(city));
    return !sliced || leave_pass(progress);
}

static inline int row_of(const burgh_city *city, int slot)
{
    return city->live_sectors[slot] / city->sector_columns;
}

/* A sector's area if it takes part, and otherwise 0. It is not read, since another thread may have it. */
static inline int weight_in_pass(const burgh_city *city, int slot, pass_order order)
{
    int row = row_of(city, slot), column = city->live_sectors[slot] % city->sector_columns;
    if (order >= BY_COLOUR && (int)order != BY_COLOUR + column % 2 + row % 2 * 2)
        return 0;
    return lesser(SECTOR_SIDE, city->height - row * SECTOR_SIDE) *
           lesser(SECTOR_SIDE, city->width - column * SECTOR_SIDE);
}

static inline bool takes_part(const burgh_city *city, int slot, pass_order order)
{
    return order < BY_COLOUR || weight_in_pass(city, slot, order);
}

typedef struct {
    burgh_city *city;
    sector_work *work;
    pass_order order;
    int first, end, threads;
} shared_pass;

/* A thread gets much the same band of the map in every pass, which it then has in its cache. Two sectors side
 * by side share a cache line in every row of a layer, so bands are whole rows where there are enough. */
static void run_share(void *context, uint32_t thread)
{
    const shared_pass pass = *(const shared_pass *)context;
    burgh_city *city = pass.city;
    int weights[MOST_SECTORS];
    int64_t total = 0, before = 0;
    for (int slot = pass.first; slot < pass.end; slot++)
        total += weights[slot] = weight_in_pass(city, slot, pass.order);
    int64_t from = total * thread / pass.threads, to = total * (thread + 1) / pass.threads;
    bool by_rows =
        pass.order == IN_ANY_ORDER && pass.end - pass.first >= 3 * pass.threads * city->sector_columns;
    for (int slot = pass.first, end; slot < pass.end; slot = end) {
        int64_t weight = weights[slot];
        for (end = slot + 1; by_rows && end < pass.end && row_of(city, end) == row_of(city, slot); end++)
            weight += weights[end];
        bool is_mine = weight && before + weight / 2 >= from && before + weight / 2 < to;
        for (; is_mine && slot < end; slot++)
            pass.work(city, &city->sectors[city->live_sectors[slot]]);
        before += weight;
    }
}

static void share_out(burgh_city *city, sector_work *work, pass_order order)
{
    phase_progress *progress = &city->progress;
    int count = (int)lesser64(city->live_count - progress->cursor, progress->work_left);
    int threads = (int)lesser64(city->workers.threads, count / FEWEST_SECTORS_A_THREAD);
    if (threads < 2)
        return;
    shared_pass pass = {city, work, order, progress->cursor, progress->cursor + count, threads};
    city->workers.run(city->workers.user, run_share, &pass, (uint32_t)threads);
    progress->cursor += count;
    progress->work_left -= count;
}

bool burgh_run_pass(burgh_city *city, sector_work *work, pass_order order)
{
    phase_progress *progress = &city->progress;
    if (!enter_pass(progress))
        return true;
    if (order != IN_MAP_ORDER && city->workers.run)
        share_out(city, work, order);
    for (; progress->cursor < city->live_count; progress->cursor++) {
        int number = city->live_sectors[progress->cursor];
        if (!takes_part(city, progress->cursor, order))
            continue;
        if (progress->work_left <= 0)
            return false;
        progress->work_left--;
        if (progress->cursor + 2 < city->live_count)
            __builtin_prefetch(&city->sectors[city->live_sectors[progress->cursor + 2]].intent_count, 1);
        work(city, &city->sectors[number]);
        /* The work may have woken sectors that come earlier in the list. */
        while (city->live_sectors[progress->cursor] != number)
            progress->cursor++;
    }
    return leave_pass(progress);
}
