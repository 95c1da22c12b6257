/* Messages and the progress bar, on standard error.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cli.h"

enum { BAR_WIDTH = 40, FIRST_BAR_MILLISECONDS = 500, BAR_MILLISECONDS = 100 };

static bool bar_is_shown;

static void clear_bar(void)
{
    if (bar_is_shown)
        fputs("\r\033[K", stderr);
    bar_is_shown = false;
}

__attribute__((format(printf, 1, 0))) static void print_message(const char *format, va_list values)
{
    char text[2 * sizeof(burgh_error)], clean[sizeof text];
    vsnprintf(text, sizeof text, format, values);
    clear_bar();
    fflush(stdout); /* keeps the two in order when they go to one place */
    fprintf(stderr, "burgh: %s\n", burgh_clean_text(text, clean, sizeof clean));
}

void cli_warn(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
}

void cli_die(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
    exit(CLI_TROUBLE);
}

void *cli_allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        cli_die("%s", burgh_status_text(BURGH_NO_MEMORY));
    return memory;
}

char *cli_copy_text(const char *text)
{
    return memcpy(cli_allocate(strlen(text) + 1, 1), text, strlen(text));
}

int64_t cli_milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void cli_show_progress(uint64_t done, uint64_t total)
{
    static int64_t next_time; /* 0 until the first call, and negative without a terminal */
    if (!next_time)
        next_time = isatty(STDERR_FILENO) ? cli_milliseconds_now() + FIRST_BAR_MILLISECONDS : -1;
    if (done >= total)
        clear_bar();
    if (done >= total || next_time < 0 || cli_milliseconds_now() < next_time)
        return;
    next_time = cli_milliseconds_now() + BAR_MILLISECONDS;
    double share = (double)done / (double)total;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i + 1 <= share * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(100 * share));
    bar_is_shown = true;
}
