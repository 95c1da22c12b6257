/* One allocation, cut into arrays that each start on a cache line.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_ARENA_H
#define BURGH_CORE_ARENA_H

#include <stdlib.h>
#include <string.h>

#include "core/city.h"

enum { ALIGNMENT = 64 };

/* Aligned zeros, or NULL. `*memory` is what to release. The C library's zeros cost nothing until they are
 * touched. */
static inline void *allocate_zeros(const burgh_allocator *allocator, size_t bytes, void **memory)
{
    char *block =
        allocator->allocate ? burgh_allocate(allocator, bytes + ALIGNMENT) : calloc(bytes + ALIGNMENT, 1);
    if (!block)
        return NULL;
    if (allocator->allocate)
        memset(block, 0, bytes + ALIGNMENT);
    *memory = block;
    return block + -(uintptr_t)block % ALIGNMENT;
}

typedef struct {
    char *base; /* NULL to measure only */
    size_t used;
} arena;

/* Room for `count` items, with `margin` more on each side. */
static inline void *take(arena *room, size_t item_bytes, int count, int margin)
{
    size_t start = (room->used + item_bytes * (size_t)margin + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    room->used = start + item_bytes * (size_t)(count + margin);
    return room->base ? room->base + start : NULL;
}

#endif
