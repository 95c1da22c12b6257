/* How the kit says what went wrong.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_ERROR_H
#define BURGH_KIT_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* A call that can fail returns false or NULL, and then fills its burgh_error, which may be NULL. */
typedef struct {
    char text[1600]; /* all of the below on one line, ready to show: "town.scn:12: not enough funds" */
    char file[1024]; /* empty if no file is at fault */
    char cause[512];
    int32_t line; /* from 1, or 0 */
} burgh_error;

/* Fills `error`, with a cause written as for printf, and returns false. `file` may be NULL. The arguments
 * may point into `error`. Control characters become question marks. */
#if defined(__GNUC__)
__attribute__((format(printf, 4, 5)))
#endif
bool burgh_fail(burgh_error *error, const char *file, int32_t line, const char *format, ...);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
