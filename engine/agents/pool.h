/* Where a city keeps its agents.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_AGENTS_POOL_H
#define BURGH_AGENTS_POOL_H

#include "burgh.h"

/* All members are int32_t, so that the state table can treat the records as one array. */
typedef struct {
    int32_t id, kind, x, y;
} agent_record;

/* The city's layout gives `records` and `index` their room, zeroed, and clones copy both bytewise: keep
 * no other pointers here. */
typedef struct {
    /* State. */
    int32_t count;
    uint32_t next_id;
    agent_record *records;
    /* Derived. */
    int32_t capacity;
    uint64_t next_wake; /* the first step at whose end some agent must act; 0 at first */
    void *index;
} agent_pool;

static inline int32_t agent_capacity(int district_count)
{
    return 32 * district_count;
}
static inline size_t agent_index_bytes(int district_count)
{
    return 64 * (size_t)district_count;
}

#endif
