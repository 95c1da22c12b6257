/* Small things that the files of this folder share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_COMMON_H
#define BURGH_KIT_GAME_COMMON_H

#include "burgh-kit/error.h"
#include "burgh.h"

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

/* In any letter case, with _ or a space for -. */
bool burgh_same_word(const char *word, const char *other);
/* Yes, no, on, off, true, false, 1 or 0. */
bool burgh_parse_switch(const char *what, const char *text, bool *on, burgh_error *error);
/* 16 hexadecimal digits. */
bool burgh_parse_hash(const char *text, uint64_t *hash, burgh_error *error);

/* Each of these returns false. */

static inline bool fail_with_status(burgh_error *error, const char *file, burgh_status status)
{
    burgh_fail(error, file, 0, "%s", burgh_status_text(status));
    return false;
}

/* Gives a place to an error that had only a cause. */
static inline bool locate_error(burgh_error *error, const char *file, int32_t line)
{
    if (error)
        burgh_fail(error, file, line, "%s", error->cause);
    return false;
}

#endif
