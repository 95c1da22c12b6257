/* Police and fire cover.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_SYSTEMS_COVER_H
#define BURGH_SYSTEMS_COVER_H

#include "core/city.h"

/* Fills the sector's part of a layer of blocks. */
void burgh_work_out_cover(const burgh_city *city, const burgh_sector *sector, burgh_service service,
                          int16_t *cover);

/* Marks all of a service's cover stale if its effect has changed. A second call does nothing. */
void burgh_notice_funding(burgh_city *city, burgh_service service);

#endif
