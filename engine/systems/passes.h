/* Passes over the sectors, which let a phase be written straight and still be sliced and shared.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_PASSES_H
#define BURGH_SYSTEMS_PASSES_H

#include "core/city.h"

/* A phase is a chain of passes joined by &&. A pass returns false when the slice's work runs out. The next
 * slice calls the phase again: passes that are done return at once, and the interrupted one resumes. So
 * all that a phase does must be inside a pass, and a condition that the phase itself may change must go
 * through `holds`. A phase may have up to 32 passes. A map of one sector is never sliced within a phase, and
 * pays for none of this. */

typedef void sector_work(burgh_city *city, burgh_sector *sector);

typedef enum {
    IN_MAP_ORDER, /* on one thread */
    IN_ANY_ORDER, /* the work writes only within its sector, and reads nothing that it writes elsewhere */
    /* Plus a colour from 0 to 3: in any order, but only every second sector each way. The work may write
     * up to half a sector beyond its own. */
    BY_COLOUR,
} pass_order;

bool burgh_run_pass(burgh_city *city, sector_work *work, pass_order order);
bool burgh_repeat_pass(burgh_city *city, bool (*finishes)(burgh_city *city));
bool burgh_latch(burgh_city *city, bool condition);

static inline bool each_sector(burgh_city *city, sector_work *work, pass_order order)
{
    if (city->sector_count > 1)
        return burgh_run_pass(city, work, order);
    work(city, city->sectors);
    return true;
}

static inline bool each_sector_by_colour(burgh_city *city, sector_work *work)
{
    for (int colour = 0; colour < (city->sector_count > 1 ? 4 : 1); colour++)
        if (!each_sector(city, work, (pass_order)(BY_COLOUR + colour)))
            return false;
    return true;
}

/* The condition as it was when the phase first came here. */
static inline bool holds(burgh_city *city, bool condition)
{
    return city->sector_count > 1 ? burgh_latch(city, condition) : condition;
}

/* Always true. */
static inline bool once(burgh_city *city, void (*work)(burgh_city *city))
{
    bool is_new = city->progress.passes_met >= city->progress.passes_done;
    holds(city, true);
    if (is_new)
        work(city);
    return true;
}

#endif
