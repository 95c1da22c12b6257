/* Running a pass within a budget, on the host's threads where that pays.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/passes.h"

enum { FEWEST_SECTORS_A_THREAD = 4 };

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

static bool takes_part(const burgh_sector *sector, pass_order order)
{
    int colour = (sector->x >> SECTOR_SHIFT & 1) | (sector->y >> SECTOR_SHIFT & 1) << 1;
    return order < BY_COLOUR || (int)order == BY_COLOUR + colour;
}

typedef struct {
    burgh_city *city;
    sector_work *work;
    pass_order order;
    int first, count, threads;
} shared_pass;

/* A thread gets the same band of the map in every pass, which it then has in its cache. */
static void run_share(void *context, uint32_t thread)
{
    const shared_pass *pass = context;
    int first = pass->first + pass->count * (int)thread / pass->threads;
    int end = pass->first + pass->count * ((int)thread + 1) / pass->threads;
    for (int i = first; i < end; i++) {
        burgh_sector *sector = &pass->city->sectors[pass->city->live_sectors[i]];
        if (takes_part(sector, pass->order))
            pass->work(pass->city, sector);
    }
}

static void share_out(burgh_city *city, sector_work *work, pass_order order)
{
    phase_progress *progress = &city->progress;
    int count = (int)lesser64(city->live_count - progress->cursor, progress->work_left);
    int threads = (int)lesser64(city->workers.threads, count / FEWEST_SECTORS_A_THREAD);
    if (threads < 2)
        return;
    shared_pass pass = {city, work, order, progress->cursor, count, threads};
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
        if (!takes_part(&city->sectors[number], order))
            continue;
        if (progress->work_left <= 0)
            return false;
        progress->work_left--;
        work(city, &city->sectors[number]);
        /* The work may have woken sectors that come earlier in the list. */
        while (city->live_sectors[progress->cursor] != number)
            progress->cursor++;
    }
    return leave_pass(progress);
}
