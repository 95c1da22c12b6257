/* Where a city keeps its agents.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_POOL_H
#define BURGH_AGENTS_POOL_H

#include "burgh.h"

/* All members are int32_t, so that the state table can treat the records as one array. Places are in
 * pixels, and times are the low 32 bits of a step. */
typedef struct {
    int32_t id;
    int32_t kind;     /* burgh_agent_kind */
    int32_t district; /* that it set out from */
    int32_t state;    /* each kind has its own, and starts in 0 */
    int32_t x, y;     /* where its present leg ends */
    int32_t route;    /* the moves of that leg: see agents/motion.h */
    int32_t leg_end;
    int32_t wake;   /* when it next acts: at the end of the leg, or sooner */
    int32_t age;    /* steps, at the end of the leg */
    int32_t quiet;  /* steps before it may call out again */
    int32_t course; /* the heading that a ship is turning to */
    int32_t target_x, target_y;
    int32_t home_x, home_y;
} agent_record;

enum { AGENTS_A_PAGE = 32, VEHICLE_KINDS = BURGH_AGENT_HELICOPTER + 1 };

/* Where a record is listed. A link is a record's number plus one, or 0 for none. */
typedef struct {
    int32_t district;
    int32_t next; /* a link */
} agent_filing;

/* Page n of the index describes district n, and the nth run of AGENTS_A_PAGE records. */
typedef struct {
    int32_t vehicles[VEHICLE_KINDS]; /* links to those that the district launched */
    int32_t first_here;              /* a link to the agents whose legs end in it, in the records' order */
    uint64_t channel_sought;         /* the last step in which it looked for a ship's way in, plus one */

    uint64_t wake; /* none of the run's records acts before this step */
    agent_filing filed[AGENTS_A_PAGE];
} agent_page;

/* The city's layout gives `records` and `index` their room, zeroed, and clones copy both bytewise: keep
 * no other pointers here. */
typedef struct {
    /* State. */
    int32_t count;
    uint32_t next_id;
    agent_record *records;
    /* Derived. */
    int32_t capacity;
    uint64_t next_wake; /* no agent acts before the end of this step; 0 at first */
    void *index;        /* an agent_page for each district */
} agent_pool;

static inline int32_t agent_capacity(int district_count)
{
    return AGENTS_A_PAGE * district_count;
}
static inline size_t agent_index_bytes(int district_count)
{
    return sizeof(agent_page) * (size_t)district_count;
}

#endif
