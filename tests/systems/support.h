/* What the tests of the systems share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_SYSTEMS_SUPPORT_H
#define BURGH_TESTS_SYSTEMS_SUPPORT_H

#include <stdlib.h>

#include "core/validate.h"
#include "map/write.h"
#include "support/testing.h"

enum {
    PHASE_TRIPS = 1,
    PHASE_TRAFFIC,
    PHASE_HOMES,
    PHASE_SERVICES = 6,
    PHASE_UPKEEP,
    PHASE_POWER = 11,
    PHASE_LAND,
    PHASE_CRIME,
    PHASE_DENSITY,
    PHASE_HAZARDS
};

/* Steps until `phase` is the next to run. */
static inline void step_to(burgh_city *city, int phase)
{
    burgh_step(city, ((uint64_t)phase - burgh_now(city)) % BURGH_PHASES_A_CYCLE);
}

/* Runs one phase of a later cycle, and none of those between. */
static inline void run_only(burgh_city *city, int phase)
{
    burgh_set_now(city,
                  (burgh_now(city) / BURGH_PHASES_A_CYCLE + 1) * BURGH_PHASES_A_CYCLE + (uint64_t)phase);
    burgh_simulate(city);
}

static inline int tile_number(const burgh_city *city, int x, int y)
{
    return tile_of(tile_at(city, x, y));
}

static inline int count_cells(const burgh_city *city, unsigned mask, unsigned wanted)
{
    int count = 0;
    for (int y = 0; y < city->height; y++)
        for (int x = 0; x < city->width; x++)
            count += (tile_at(city, x, y) & mask) == wanted;
    return count;
}

static inline void fill(burgh_city *city, int left, int top, int width, int height, unsigned cell)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            burgh_write_tile(city, x, y, cell);
}

static inline burgh_site site_at(const burgh_city *city, int x, int y)
{
    burgh_site site;
    ck_assert_int_eq(burgh_query(city, x, y, &site, sizeof site), BURGH_OK);
    return site;
}

static inline void assert_nothing_stale(const burgh_city *city)
{
    const char *stale = burgh_find_stale_data(city);
    if (stale)
        ck_abort_msg("stale at step %llu: %s", (unsigned long long)burgh_now(city), stale);
}

static inline burgh_city *reloaded(burgh_city *city)
{
    size_t size = 0;
    burgh_save(city, NULL, 0, &size);
    void *bytes = malloc(size);
    burgh_city *loaded = NULL;
    ck_assert_int_eq(burgh_save(city, bytes, size, &size), BURGH_OK);
    ck_assert_int_eq(burgh_load(bytes, size, NULL, &loaded), BURGH_OK);
    free(bytes);
    return loaded;
}

/* One seeded mishap: a command, a disaster, or cells that no tool would write. Most fall near a corner of a
 * sector, where local updates are hardest. */
static inline void meddle(burgh_city *city, uint64_t *random)
{
    int x = random_below(random, city->width), y = random_below(random, city->height);
    if (city->sector_count > 1 && random_below(random, 2)) {
        x = (SECTOR_SIDE - 8 + x % 16) % city->width;
        y = (SECTOR_SIDE - 8 + y % 16) % city->height;
    }
    burgh_command command = {.skip_blocked = 1, .point_count = 2, .points = {{x, y}}};
    command.points[1].x = lesser(x + random_below(random, 12), city->width - 1);
    command.points[1].y = lesser(y + random_below(random, 12), city->height - 1);
    switch (random_below(random, 12)) {
    case 0:
        fill(city, x, y, 3, 2, plain_road((unsigned)random_below(random, 0x8000)));
        return;
    case 1:
        burgh_write_building(city, x, y, 3, (unsigned)(TILE_APARTMENTS + 9 * random_below(random, 48)));
        return;
    case 2:
        command = (burgh_command){BURGH_COMMAND_DISASTER, random_below(random, 8), .point_count = 1,
                                  .points = {{x, y}}};
        break;
    case 3:
        command = (burgh_command){BURGH_COMMAND_FUNDING, random_below(random, 3),
                                  .amount = 50 + random_below(random, 51)};
        break;
    case 4:
        command =
            (burgh_command){.kind = BURGH_COMMAND_SET, .subject = random_below(random, RULE_DISASTER_RATE)};
        const burgh_rule_info *rule = burgh_describe_rule(command.subject);
        command.amount = rule->minimum + random_below(random, lesser(2 * rule->standard + 1, rule->maximum) +
                                                                  1 - rule->minimum);
        break;
    case 5:
    case 6:
        command.kind = BURGH_COMMAND_BULLDOZE;
        break;
    case 7:
        command.kind = BURGH_COMMAND_TERRAIN;
        command.subject = random_below(random, 2) ? BURGH_KIND_FOREST : BURGH_KIND_WATER;
        break;
    default:
        command.subject = BURGH_KIND_ROAD + random_below(random, BURGH_KIND_OTHER - BURGH_KIND_ROAD);
    }
    burgh_apply(city, &command, NULL);
}

#endif
