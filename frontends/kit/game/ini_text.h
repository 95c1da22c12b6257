/* INI text as people type it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_INI_TEXT_H
#define BURGH_KIT_GAME_INI_TEXT_H

#include "burgh-kit/error.h"
#include "burgh.h"

typedef struct {
    int32_t number;
    int32_t section;         /* -1 before the first heading */
    const char *key, *value; /* both NULL for a heading; the value has lost any quotes */
} ini_line;

typedef struct {
    const char *const *sections;
    int32_t section_count;
    /* Needs to give only the cause of a failure. */
    bool (*take)(void *user, const ini_line *line, burgh_error *error);
    void *user;
} ini_grammar;

/* Hands each heading and setting to the grammar, until one fails. `name` is for errors. */
bool burgh_read_ini(const char *text, size_t size, const char *name, const ini_grammar *grammar,
                    burgh_error *error);
/* Whether bytes begin as UTF-16 text does. */
bool burgh_is_utf16(const void *bytes, size_t size);

#endif
