/* The whole state as JSON.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_TABLES_H
#define BURGH_KIT_GAME_TABLES_H

#include <stdio.h>

#include "burgh.h"

/* Fails only without memory. */
bool burgh_write_state_json(FILE *stream, burgh_city *city);

#endif
