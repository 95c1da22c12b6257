/* What the model knows about each kind of thing on the map, apart from its tiles.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_MAP_KINDS_H
#define BURGH_MAP_KINDS_H

#include "core/rules.h"
#include "map/sector.h"

enum { WIDEST_BUILDING = 6 }; /* tiles */

typedef struct {
    uint16_t centre;       /* the centre tile of a new building; 0 for what is no building */
    uint8_t side;          /* likewise */
    uint8_t list;          /* a building_list, which decides the system that runs it */
    uint8_t price;         /* a burgh_rule, for what can be built */
    uint8_t repair_period; /* cycles, a multiple of QUICKEST_REPAIR; 0 if it is never mended */
    uint8_t density_seed;  /* but a zone's follows from its people */
    uint16_t value;        /* in thousands, as the evaluation assesses it */
} kind_facts;

enum { QUICKEST_REPAIR = 8 };

extern const kind_facts burgh_kinds[BURGH_KIND_COUNT];

static inline building_list list_of(burgh_kind building)
{
    return burgh_kinds[building].centre ? (building_list)burgh_kinds[building].list : LIST_INERT;
}

#endif
