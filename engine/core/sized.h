/* Structs that travel with their size.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_SIZED_H
#define BURGH_CORE_SIZED_H

#include <string.h>

/* For a caller whose struct may be older and shorter than ours, or newer and longer. */
static inline void hand_over(void *theirs, size_t their_size, const void *ours, size_t our_size)
{
    size_t shared = their_size < our_size ? their_size : our_size;
    memcpy(theirs, ours, shared);
    memset((char *)theirs + shared, 0, their_size - shared);
}

#endif
