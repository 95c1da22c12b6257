/* Errors, with their file, line and cause.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/error.h"

#include <stdarg.h>
#include <stdio.h>

/* Text from a file must not start a second line or steer a terminal. */
static void hide_controls(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7F')
            *text = '?';
}

bool burgh_fail(burgh_error *error, const char *file, int32_t line, const char *format, ...)
{
    if (!error)
        return false;
    burgh_error made = {.line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.cause, sizeof made.cause, format, arguments);
    va_end(arguments);
    snprintf(made.file, sizeof made.file, "%s", file ? file : "");
    hide_controls(made.cause);
    hide_controls(made.file);
    if (line > 0)
        snprintf(made.text, sizeof made.text, "%s:%d: %s", made.file, (int)line, made.cause);
    else
        snprintf(made.text, sizeof made.text, "%s%s%s", made.file, *made.file ? ": " : "", made.cause);
    *error = made;
    return false;
}
