/* The manager: it keeps the records packed, and wakes each agent when its time has come.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "agents/manager.h"

#include <string.h>

typedef struct {
    bool (*run)(burgh_city *city, agent_record *agent, burgh_dice *dice);
    int first_wait; /* steps */
} agent_behaviour;

static const agent_behaviour behaviours[BURGH_AGENT_KIND_COUNT] = {
    [BURGH_AGENT_TRAIN] = {burgh_run_train, 1},
    [BURGH_AGENT_SHIP] = {burgh_run_ship, 1},
    [BURGH_AGENT_PLANE] = {burgh_run_plane, 1},
    [BURGH_AGENT_HELICOPTER] = {burgh_run_helicopter, 1},
    [BURGH_AGENT_MONSTER] = {burgh_run_monster, 1},
    [BURGH_AGENT_TORNADO] = {burgh_run_tornado, 1},
    [BURGH_AGENT_EXPLOSION] = {burgh_run_explosion, EXPLOSION_STEPS},
};

static void bring_forward(uint64_t *wake, uint64_t step)
{
    *wake = step < *wake ? step : *wake;
}

static void set_alarm(burgh_city *city, const agent_record *agent)
{
    uint64_t step = city->step + (uint64_t)steps_until(city, agent->wake);
    bring_forward(&index_page(city, (int)(agent - city->agents.records) / AGENTS_A_PAGE)->wake, step);
    bring_forward(&city->agents.next_wake, step);
}

void burgh_wake_agent(burgh_city *city, agent_record *agent, int steps)
{
    agent->wake = time_in(city, steps);
    set_alarm(city, agent);
}

static void begin_life(burgh_city *city, agent_record *agent, agent_record start)
{
    *agent = start;
    agent->id = (int32_t)++city->agents.next_id;
    agent->home_x = agent->x;
    agent->home_y = agent->y;
    aim_home(agent);
    end_leg(city, agent, behaviours[agent->kind].first_wait);
    burgh_file_agent(city, agent);
    set_alarm(city, agent);
}

agent_record *burgh_add_agent(burgh_city *city, burgh_agent_kind kind, burgh_point tile, int heading)
{
    if (!has_room_for_agent(city))
        return NULL;
    agent_record *agent = &city->agents.records[city->agents.count++];
    begin_life(city, agent,
               (agent_record){.kind = kind,
                              .district = district_at(city, tile.x, tile.y),
                              .x = middle_of(tile.x),
                              .y = middle_of(tile.y),
                              .route = heading});
    return agent;
}

agent_record *burgh_launch_vehicle(burgh_city *city, burgh_agent_kind kind, burgh_point tile, int heading)
{
    agent_record *vehicle = burgh_add_agent(city, kind, tile, heading);
    if (vehicle)
        burgh_announce(city, vehicle, BURGH_EVENT_DEPARTURE, kind);
    return vehicle;
}

void burgh_replace_agent(burgh_city *city, agent_record *agent, burgh_agent_kind kind)
{
    burgh_point at = position_of(city, agent);
    burgh_unfile_agent(city, agent);
    begin_life(city, agent, (agent_record){.kind = kind, .district = agent->district, .x = at.x, .y = at.y});
}

void burgh_announce(burgh_city *city, const agent_record *agent, burgh_event_kind kind, int64_t value)
{
    burgh_point at = position_of(city, agent), tile = tile_under(at.x, at.y);
    burgh_raise(city, kind, clamp(tile.x, 0, city->width - 1), clamp(tile.y, 0, city->height - 1), value);
}

/* The last record takes the place of this one. */
static void remove_agent(burgh_city *city, agent_record *agent)
{
    const agent_record *last = &city->agents.records[--city->agents.count];
    burgh_unfile_agent(city, agent);
    if (agent == last)
        return;
    burgh_unfile_agent(city, last);
    *agent = *last;
    burgh_file_agent(city, agent);
}

static bool act(burgh_city *city, agent_record *agent, uint32_t key)
{
    burgh_dice dice = dice_for(key, (uint32_t)agent->id);
    if (!behaviours[agent->kind].run(city, agent, &dice))
        return false;
    if (city->district_count > 1)
        burgh_refile_agent(city, agent);
    return true;
}

static void run_page(burgh_city *city, int first, uint32_t key)
{
    for (int number = first; number < lesser(first + AGENTS_A_PAGE, city->agents.count);) {
        agent_record *agent = &city->agents.records[number];
        if (steps_until(city, agent->wake) > 0 || act(city, agent, key)) {
            set_alarm(city, agent);
            number++;
        } else {
            remove_agent(city, agent);
        }
    }
}

void burgh_move_agents(burgh_city *city)
{
    uint32_t key = dice_key(city, DICE_AGENTS);
    city->agents.next_wake = UINT64_MAX;
    for (int first = 0; first < city->agents.count; first += AGENTS_A_PAGE) {
        agent_page *page = index_page(city, first / AGENTS_A_PAGE);
        if (page->wake <= city->step) {
            page->wake = UINT64_MAX;
            run_page(city, first, key);
        }
        bring_forward(&city->agents.next_wake, page->wake);
    }
}

/* ---- Loading, and moving the calendar ---- */

/* An agent checks its own place before it reads the map, and takes a state that it does not know for its
 * first. What is left to check is whatever indexes a table or could overflow. */
static bool is_sound(const burgh_city *city, const agent_record *agent)
{
    if (!within(agent->kind, 0, BURGH_AGENT_KIND_COUNT - 1))
        return false;
    int longest_leg = agent->kind < VEHICLE_KINDS ? LEG_STEPS : behaviours[agent->kind].first_wait;
    int leg_left = steps_until(city, agent->leg_end);
    bool wakes_early = agent->kind == BURGH_AGENT_PLANE || agent->kind == BURGH_AGENT_HELICOPTER;
    return within(leg_left, 1, longest_leg) &&
           within(steps_until(city, agent->wake), wakes_early ? 1 : leg_left, leg_left) &&
           within(agent->district, 0, city->district_count - 1) && within(agent->age, 0, GREAT_AGE) &&
           within(agent->quiet, 0, GREAT_AGE) && within(agent->course, 0, HEADINGS - 1) &&
           near_map(city, agent->x, agent->y, MAX_STRAY) &&
           near_map(city, agent->home_x, agent->home_y, MAX_STRAY) &&
           near_map(city, agent->target_x, agent->target_y, MAX_STRAY) &&
           !(agent->kind < VEHICLE_KINDS && vehicle_of(city, agent->district, agent->kind));
}

bool burgh_restore_agents(burgh_city *city)
{
    agent_pool *pool = &city->agents;
    if (!within(pool->count, 0, pool->capacity))
        return false;
    memset(pool->index, 0, agent_index_bytes(city->district_count));
    pool->next_wake = 0;
    for (int number = 0; number < pool->count; number++) {
        if (!is_sound(city, &pool->records[number]))
            return false;
        burgh_file_agent(city, &pool->records[number]);
    }
    return true;
}

void burgh_agents_skip_time(burgh_city *city, uint64_t before)
{
    uint32_t skipped = (uint32_t)(city->step - before);
    for (int number = 0; number < city->agents.count; number++) {
        agent_record *agent = &city->agents.records[number];
        agent->leg_end = (int32_t)((uint32_t)agent->leg_end + skipped);
        agent->wake = (int32_t)((uint32_t)agent->wake + skipped);
    }
    burgh_restore_agents(city);
}
