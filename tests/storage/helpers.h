/* What the storage tests share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_STORAGE_HELPERS_H
#define BURGH_TESTS_STORAGE_HELPERS_H

#include <stdlib.h>
#include <string.h>

#include "core/state.h"
#include "support/testing.h"

/* The caller frees `bytes`. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} file_bytes;

file_bytes save_of(burgh_city *city);
/* `lost` may be NULL. */
file_bytes export_of(const burgh_city *city, uint32_t *lost);
/* These free the bytes. The first fails the test unless they load. */
burgh_city *city_from(file_bytes file);
burgh_status status_of_loading(file_bytes file);

/* A town with people, traffic, a fire, a tornado, a changed rule and commands to undo. */
burgh_city *busy_city(int width, int height);
burgh_budget budget_of(const burgh_city *city);

#endif
