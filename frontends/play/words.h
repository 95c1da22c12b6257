/* The game's wording of figures and names. Each phrase is a value, good to the end of its expression.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_WORDS_H
#define PLAY_WORDS_H

#include "burgh-kit.h"

typedef struct {
    char text[256];
} phrase;

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);
phrase in_figures(int64_t number); /* 20,000 */
phrase as_change(int64_t number);  /* +20,000 */
phrase as_money(int64_t amount);   /* $20,000 */
phrase as_month(uint64_t step);    /* Mar 1903 */
/* "Fire station" for "fire-station", or "Land value" for "land_value". */
phrase as_title(const char *name);
phrase title_of(burgh_names names, int32_t value);
phrase kind_title(burgh_kind kind);
phrase capitalised(const char *text);
/* "Population at least 50,000" */
phrase describe_condition(const burgh_condition *condition);

#endif
