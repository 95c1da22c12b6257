/* Fighting fires with the bulldozer.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

#include <string.h>

enum { SEARCHES_A_TURN = 4 }; /* of towns */

static void note_fire(burgh_mayor *mayor, burgh_point at)
{
    if (mayor->fire_count < MAX_FIRES && kind_at(mayor, at) == BURGH_KIND_FIRE &&
        !(*marks_at(mayor, at) & VISITED)) {
        *marks_at(mayor, at) |= VISITED;
        mayor->fires[mayor->fire_count++] = at;
    }
}

static void note_fires_about(burgh_mayor *mayor, burgh_point at)
{
    for (int direction = 0; direction < 4; direction++)
        note_fire(mayor, moved(at, heading(direction), 1));
}

/* Fire only creeps, so this month's are found from last month's. */
static void follow_fires(burgh_mayor *mayor)
{
    int old_count = mayor->fire_count;
    memcpy(mayor->scratch, mayor->fires, (size_t)old_count * sizeof *mayor->fires);
    mayor->fire_count = 0;
    for (int fire = 0; fire < old_count; fire++) {
        note_fire(mayor, mayor->scratch[fire]);
        note_fires_about(mayor, mayor->scratch[fire]);
    }
    for (int fire = 0; fire < mayor->fire_count; fire++)
        note_fires_about(mayor, mayor->fires[fire]);
}

/* The towns are searched in turn when more burns than is known of, and that has grown. */
static void search_for_fires(burgh_mayor *mayor)
{
    bool has_grown = mayor->now.fires - mayor->fire_count > mayor->unseen_fires;
    if (has_grown)
        mayor->searches_left = mayor->founded_count;
    for (int search = 0; search < SEARCHES_A_TURN && mayor->searches_left > 0; search++) {
        mayor->searches_left--;
        mayor->next_search = (mayor->next_search + 1) % mayor->founded_count;
        tile_area area = mayor->towns[mayor->next_search].area;
        for (burgh_point at = {0, area.top}; at.y < area.bottom && mayor->fire_count < mayor->now.fires;
             at.y++)
            for (at.x = area.left; at.x < area.right; at.x++)
                note_fire(mayor, at);
    }
    int64_t tolerated = 2 * (mayor->now.fires - mayor->fire_count);
    if (has_grown || tolerated < mayor->unseen_fires)
        mayor->unseen_fires = tolerated;
}

/* Trees always go. Streets and zones go only where there is no fire cover, as a fire there feeds itself. */
static void starve_fire(burgh_mayor *mayor, burgh_point fire)
{
    for (int direction = 0; direction < 4; direction++) {
        burgh_point at = moved(fire, heading(direction), 1);
        uint16_t cell = cell_at(mayor, at);
        burgh_kind kind = kind_of(mayor, cell);
        if (!(cell & BURGH_FLAMMABLE) || kind > BURGH_KIND_CHURCH)
            continue;
        burgh_site site = {0};
        if (kind != BURGH_KIND_FOREST && kind != BURGH_KIND_PARK)
            burgh_query(mayor->city, fire.x, fire.y, &site, sizeof site);
        if (site.fire_cover == 0)
            burgh_order_clearance(mayor, square_at(at, 1));
    }
}

void burgh_fight_fires(burgh_mayor *mayor)
{
    if (mayor->now.fires == 0) {
        mayor->fire_count = mayor->searches_left = 0;
        mayor->unseen_fires = 0;
        return;
    }
    follow_fires(mayor);
    search_for_fires(mayor);
    for (int fire = 0; fire < mayor->fire_count; fire++) {
        *marks_at(mayor, mayor->fires[fire]) &= ~VISITED;
        starve_fire(mayor, mayor->fires[fire]);
    }
}
