/* Simulate(mod16): the sixteen phases of a cycle, and the calls that step through them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/simulate.h"

#include "agents/agents.h"
#include "core/validate.h"
#include "systems/disasters.h"
#include "systems/economy/economy.h"
#include "systems/figures.h"
#include "systems/systems.h"

/* ---- The phases that join several systems ---- */

static void begin_cycle(burgh_city *city)
{
    city->age++;
    if (is_due(city, RULE_DEMAND_PERIOD))
        burgh_update_demand(city);
}

static bool calendar(burgh_city *city)
{
    return once(city, begin_cycle) && burgh_fade_growth(city);
}

static void sum_sector(burgh_city *city, burgh_sector *sector)
{
    burgh_sum_sector(city, sector, &sector->sums);
}

/* For the end of a phase. */
static inline bool with_sums(burgh_city *city, void (*system)(burgh_city *city, const layer_sums *sums))
{
    if (!each_sector(city, sum_sector, IN_ANY_ORDER))
        return false;
    layer_sums sums = {0};
    for (int i = 0; i < city->live_count; i++)
        burgh_add_sums(&sums, &city->sectors[city->live_sectors[i]].sums);
    system(city, &sums);
    return true;
}

static void note_rush_hour(burgh_city *city, const layer_sums *sums)
{
    city->rush_hour_traffic = mean_traffic(sums);
}

/* Citizens judge traffic at its height, as in the classic cycle, where the fade follows the evaluation. */
static bool trips(burgh_city *city)
{
    return (!is_due(city, RULE_TRAFFIC_PERIOD) || burgh_make_trips(city)) &&
           (!burgh_year_is_ending(city) || with_sums(city, note_rush_hour));
}

static bool census(burgh_city *city)
{
    return !burgh_census_is_due(city) || with_sums(city, burgh_take_census);
}

static bool budget(burgh_city *city)
{
    return !burgh_year_is_ending(city) || with_sums(city, burgh_end_year);
}

static bool advice(burgh_city *city)
{
    static const layer_sums unread;
    if (burgh_advice_needs_sums(city))
        return with_sums(city, burgh_advise);
    burgh_advise(city, &unread);
    return true;
}

static bool hazards(burgh_city *city)
{
    return (!is_due(city, RULE_FIRE_COVER_PERIOD) || burgh_update_fire_cover(city)) &&
           burgh_spread_hazards(city) && once(city, burgh_roll_disasters);
}

/* ---- The table ---- */

enum { ALWAYS = -1 };

static const struct {
    const char *name;
    bool (*run)(burgh_city *city); /* false if a slice's work ran out first */
    int period;                    /* the rule that says in which cycles */
} cycle[BURGH_PHASES_A_CYCLE] = {
    {"calendar", calendar, ALWAYS},
    {"trips", trips, ALWAYS},
    {"traffic", burgh_fade_traffic, RULE_TRAFFIC_PERIOD},
    {"residential", burgh_grow_homes, RULE_GROWTH_PERIOD},
    {"commercial", burgh_grow_shops, RULE_GROWTH_PERIOD},
    {"industrial", burgh_grow_factories, RULE_GROWTH_PERIOD},
    {"services", burgh_run_services, ALWAYS},
    {"upkeep", burgh_run_upkeep, ALWAYS},
    {"census", census, ALWAYS},
    {"budget", budget, ALWAYS},
    {"advice", advice, ALWAYS},
    {"power", burgh_update_power, RULE_POWER_PERIOD},
    {"land", burgh_update_land, RULE_LAND_PERIOD},
    {"crime", burgh_update_crime, RULE_CRIME_PERIOD},
    {"density", burgh_update_density, RULE_DENSITY_PERIOD},
    {"hazards", hazards, ALWAYS},
};

const char *burgh_phase_name(int32_t phase)
{
    return phase >= 0 && phase < BURGH_PHASES_A_CYCLE ? cycle[phase].name : NULL;
}

/* ---- Stepping ---- */

static inline void forget_passes(phase_progress *progress)
{
    progress->begun = false;
    progress->passes_done = progress->passes_met = 0;
    progress->answers = 0;
}

/* Runs or resumes the next phase; false if it is left half done. */
static inline bool advance(burgh_city *city, int phase)
{
    int period = cycle[phase].period;
    if ((period == ALWAYS || is_due(city, (burgh_rule)period)) && !cycle[phase].run(city)) {
        city->progress.begun = true;
        city->progress.passes_met = 0;
        return false;
    }
    forget_passes(&city->progress);
    if (++city->step >= city->agents.next_wake)
        burgh_move_agents(city);
#ifdef BURGH_VALIDATE
    if (burgh_find_stale_data(city))
        __builtin_trap();
#endif
    return true;
}

static uint64_t step_within(burgh_city *city, uint64_t count, int64_t work)
{
    uint64_t done = 0;
    city->progress.work_left = work;
    for (bool going = true; going;) {
        /* Unrolled, so that each row of the table becomes a direct call. */
#pragma GCC unroll 16
        for (int phase = 0; phase < BURGH_PHASES_A_CYCLE; phase++)
            if (going && (int)(city->step % BURGH_PHASES_A_CYCLE) == phase)
                going = advance(city, phase) && ++done < count && --city->progress.work_left > 0;
    }
    uint64_t moment =
        city->step << 24 ^ (uint64_t)city->progress.passes_done << 16 ^ (uint64_t)city->progress.cursor;
    city->layers_print = scramble64(city->story_print + moment);
    return done;
}

uint64_t burgh_step_slice(burgh_city *city, uint64_t phases, uint32_t work)
{
    return phases ? step_within(city, phases, work ? work : 1) : 0;
}

void burgh_step(burgh_city *city, uint64_t phases)
{
    if (phases)
        step_within(city, phases, INT64_MAX);
}

void burgh_simulate(burgh_city *city)
{
    burgh_step(city, 1);
}

void burgh_finish_phase(burgh_city *city)
{
    if (city->progress.begun)
        burgh_simulate(city);
}

void burgh_run_system(burgh_city *city, bool (*system)(burgh_city *city))
{
    city->progress.work_left = INT64_MAX;
    system(city);
    forget_passes(&city->progress);
}
