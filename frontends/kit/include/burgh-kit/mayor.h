/* The mayor: a bot that builds and looks after a city, with the same commands as a player.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_MAYOR_H
#define BURGH_KIT_MAYOR_H

#include <burgh.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* A mayor has no dice and no clock: appointed to equal cities, two mayors give the same commands. It reads
 * the city afresh each January, so a new mayor appointed then carries on step for step; one appointed in
 * another month carries on in the same style. One thread at a time may use a mayor, and none may change its
 * city meanwhile. */
typedef struct burgh_mayor burgh_mayor;

/* Applies a command to the mayor's city, with burgh_apply or something that also records it, and returns
 * that status. The mayor tries each command in a preview first, so it expects BURGH_OK, but copes. */
typedef burgh_status (*burgh_mayor_apply)(void *user, const burgh_command *command);

/* Appoints a mayor to a city, new or built up, which must outlive it. The caller owns `*mayor`. Fails
 * with NO_MEMORY. */
burgh_status burgh_create_mayor(const burgh_city *city, burgh_mayor **mayor);
/* `mayor` may be NULL. */
void burgh_destroy_mayor(burgh_mayor *mayor);

/* Does a month's work: call it whenever burgh_now is a multiple of BURGH_PHASES_A_MONTH, between phases.
 * Others may build too between turns. It leaves the city's events alone, turns auto-bulldoze on, and never
 * changes a rule, the funds or the disasters option. Returns how many commands were applied. */
uint32_t burgh_take_mayor_turn(burgh_mayor *mayor, burgh_mayor_apply apply, void *user);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
