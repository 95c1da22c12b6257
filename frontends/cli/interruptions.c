/* Lets a subcommand tidy up after Ctrl-C.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <signal.h>

#include "cli.h"

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

void cli_catch_interruptions(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction before, action = {.sa_handler = note_interruption, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
}

bool cli_is_interrupted(void)
{
    return interruption != 0;
}

void cli_heed_interruption(void)
{
    if (!interruption)
        return;
    cli_warn("interrupted");
    raise(interruption);
}
