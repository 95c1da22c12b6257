/* What all parts of the game use.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_COMMON_H
#define PLAY_COMMON_H

#include "burgh-kit.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Returns NULL, which is also false. */
static inline void *fail_for_memory(burgh_error *error)
{
    burgh_fail(error, NULL, 0, "%s", burgh_status_text(BURGH_NO_MEMORY));
    return NULL;
}

#endif
