/* A triple buffer: the writer and the reader each swap their own snapshot for the one between them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdatomic.h>

#include "view/snapshot.h"

enum { SLOTS = 3, UNREAD = 4 };

struct burgh_exchange {
    burgh_snapshot *slots[SLOTS];
    atomic_uint between; /* a slot, with UNREAD if the writer left it there */
    unsigned reading;    /* the reader's alone */
    unsigned writing;    /* the writer's alone */
    unsigned published;  /* likewise: never `writing`, so both threads only read that snapshot */
    burgh_allocator allocator;
    void *memory;
};

burgh_status burgh_create_exchange(const burgh_city *city, burgh_exchange **exchange)
{
    void *memory = NULL;
    burgh_exchange *created = allocate_zeros(&city->allocator, sizeof *created, &memory);
    if (!created)
        return BURGH_NO_MEMORY;
    created->allocator = city->allocator;
    created->memory = memory;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (burgh_take_snapshot(city, &created->slots[slot]) != BURGH_OK) {
            burgh_destroy_exchange(created);
            return BURGH_NO_MEMORY;
        }
    }
    created->reading = created->published = 0;
    atomic_init(&created->between, 1);
    created->writing = 2;
    *exchange = created;
    return BURGH_OK;
}

burgh_status burgh_publish(burgh_exchange *exchange, const burgh_city *city)
{
    burgh_snapshot *snapshot = exchange->slots[exchange->writing];
    burgh_status status = burgh_refresh_snapshot(snapshot, city);
    if (status != BURGH_OK)
        return status;
    burgh_follow_snapshot(snapshot, exchange->slots[exchange->published]);
    exchange->published = exchange->writing;
    exchange->writing = atomic_exchange(&exchange->between, exchange->published | UNREAD) & ~(unsigned)UNREAD;
    return BURGH_OK;
}

const burgh_snapshot *burgh_latest(burgh_exchange *exchange)
{
    if (atomic_load(&exchange->between) & UNREAD)
        exchange->reading = atomic_exchange(&exchange->between, exchange->reading) & ~(unsigned)UNREAD;
    return exchange->slots[exchange->reading];
}

void burgh_destroy_exchange(burgh_exchange *exchange)
{
    if (!exchange)
        return;
    for (int slot = 0; slot < SLOTS; slot++)
        burgh_destroy_snapshot(exchange->slots[slot]);
    burgh_allocator allocator = exchange->allocator;
    burgh_release(&allocator, exchange->memory);
}
