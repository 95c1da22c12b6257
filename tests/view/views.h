/* What the tests of snapshots share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_VIEW_VIEWS_H
#define BURGH_TESTS_VIEW_VIEWS_H

#include "support/testing.h"

burgh_snapshot *snapshot_of(const burgh_city *city);
/* Fails the test unless the snapshot shows all that the city's own planes and queries do. */
void assert_shows(const burgh_snapshot *snapshot, const burgh_city *city);
/* Does one random thing to a city: steps it, perhaps stopping in mid-phase, or gives it a command. */
void meddle(burgh_city *city, uint64_t *dice);

#endif
