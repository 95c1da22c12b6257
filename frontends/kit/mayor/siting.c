/* Where a town has its centre, and where its industry goes.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

enum {
    SAMPLE_STEP = 6, /* tiles between the points at which the land is sampled */
    CENTRE_REACH = 36,
    WORKS_REACH = 20,
    WORKS_DISTANCE = 26, /* from the centre */
    CHARM_REACH = 10,
    WOODS_CHARM = 15,
    WATER_CHARM = -5,
};

/* Fills the scratch list with points of dry land. */
static int sample_land(const burgh_mayor *mayor, tile_area area)
{
    int count = 0;
    for (burgh_point at = {0, area.top + SAMPLE_STEP / 2}; at.y < area.bottom; at.y += SAMPLE_STEP)
        for (at.x = area.left + SAMPLE_STEP / 2; at.x < area.right; at.x += SAMPLE_STEP)
            if (!is_wet(kind_at(mayor, at)))
                mayor->scratch[count++] = at;
    return count;
}

static int land_about(const burgh_point *samples, int count, burgh_point at, int reach)
{
    int land = 0;
    for (int sample = 0; sample < count; sample++)
        land += greater(0, reach - distance(at, samples[sample]));
    return land;
}

/* The mean place of a town's buildings of one kind, or of any if that is OTHER. */
static bool find_middle(const mayor_town *town, burgh_kind kind, burgh_point *middle)
{
    int count = 0, x = 0, y = 0;
    for (const ledger_entry *entry = town->ledger; entry < town->ledger + town->ledger_count; entry++)
        if (kind == BURGH_KIND_OTHER || entry->kind == kind) {
            count++;
            x += entry->x + 1;
            y += entry->y + 1;
        }
    if (count > 0)
        *middle = (burgh_point){x / count, y / count};
    return count > 0;
}

/* Woods raise the tax for nothing, and floods come from the shore. */
static int charm_of(const burgh_mayor *mayor, burgh_point at)
{
    int charm = 0;
    for (int y = -CHARM_REACH; y <= CHARM_REACH; y += 2)
        for (int x = -CHARM_REACH; x <= CHARM_REACH; x += 2) {
            burgh_kind kind = kind_at(mayor, (burgh_point){at.x + x, at.y + y});
            charm += kind == BURGH_KIND_FOREST ? WOODS_CHARM : is_wet(kind) ? WATER_CHARM : 0;
        }
    return charm;
}

static burgh_point choose_centre(const burgh_mayor *mayor, const mayor_town *town, const burgh_point *samples,
                                 int count)
{
    tile_area area = town->area;
    burgh_point middle = {(area.left + area.right) / 2, (area.top + area.bottom) / 2}, centre = middle;
    int best = INT32_MIN;
    for (int sample = 0; sample < count; sample++) {
        int offset = distance(samples[sample], middle);
        if (offset > CENTRE_REACH && best > INT32_MIN)
            continue;
        int merit = land_about(samples, count, samples[sample], CENTRE_REACH) - 5 * offset;
        if (is_frugal(mayor))
            merit += charm_of(mayor, samples[sample]);
        if (merit > best) {
            best = merit;
            centre = samples[sample];
        }
    }
    return centre;
}

/* On roomy land, far enough off for the smoke, and towards an edge, where land is worth least. */
static burgh_point choose_works(const mayor_town *town, const burgh_point *samples, int count, int gap)
{
    tile_area area = town->area;
    burgh_point middle = {(area.left + area.right) / 2, (area.top + area.bottom) / 2}, works = town->centre;
    int best = INT32_MIN;
    for (int sample = 0; sample < count; sample++) {
        int astray = abs(distance(samples[sample], town->centre) - gap);
        int merit = distance(samples[sample], middle) - 8 * astray;
        if (astray <= SAMPLE_STEP)
            merit += land_about(samples, count, samples[sample], WORKS_REACH);
        if (merit > best) {
            best = merit;
            works = samples[sample];
        }
    }
    return works;
}

void burgh_site_town(burgh_mayor *mayor, mayor_town *town)
{
    int count = sample_land(mayor, town->area);
    if (!find_middle(town, BURGH_KIND_OTHER, &town->centre))
        town->centre = choose_centre(mayor, town, mayor->scratch, count);
    if (!find_middle(town, BURGH_KIND_INDUSTRIAL, &town->works))
        town->works =
            choose_works(town, mayor->scratch, count, is_frugal(mayor) ? WORKS_DISTANCE / 2 : WORKS_DISTANCE);
}
