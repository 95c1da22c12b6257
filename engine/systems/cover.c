/* Police and fire cover, worked out again only round a station that has changed.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "systems/cover.h"

#include "map/moves.h"
#include "map/stale.h"
#include "systems/systems.h"

enum { BLENDS = 3, WINDOW = SECTOR_BLOCKS + 2 * BLENDS };

/* A sector's blocks, and those round it that the blends can carry into it. */
typedef struct {
    int left, top; /* blocks */
    int32_t values[WINDOW][WINDOW];
} cover_window;

static int full_strength(const burgh_city *city, burgh_service service)
{
    return city->rules[service == BURGH_SERVICE_POLICE ? RULE_POLICE_STRENGTH : RULE_FIRE_STRENGTH] *
           city->effect[service] / FULL_EFFECT;
}

/* A station's cover starts from its road, if it has one. */
static void deposit(const burgh_city *city, const building_lists *lists, burgh_service service,
                    cover_window *window)
{
    int station = service == BURGH_SERVICE_POLICE ? TILE_POLICE_STATION : TILE_FIRE_STATION;
    for (int slot = lists->first[LIST_STATIONS]; slot < lists->first[LIST_STATIONS + 1]; slot++) {
        unsigned centre = tile_at(city, place_x(lists->place[slot]), place_y(lists->place[slot]));
        uint32_t access = lists->access[slot],
                 place = access ? access >> WALKER_PLACE_SHIFT : lists->place[slot];
        unsigned column = (unsigned)(place_x(place) / 8 - window->left),
                 row = (unsigned)(place_y(place) / 8 - window->top);
        if (tile_of(centre) == station && column < WINDOW && row < WINDOW)
            window->values[row][column] += full_strength(city, service) >> (!has_power(centre) + !access);
    }
}

/* Each blend leaves one more ring of the window wrong, and blocks off the map at 0. */
static void blend(const burgh_city *city, cover_window *window)
{
    const cover_window before = *window;
    int right = lesser(WINDOW - 1, city->block_columns - window->left),
        bottom = lesser(WINDOW - 1, city->block_rows - window->top);
    for (int row = greater(1, -window->top); row < bottom; row++)
        for (int column = greater(1, -window->left); column < right; column++) {
            int32_t around = before.values[row - 1][column] + before.values[row + 1][column] +
                             before.values[row][column - 1] + before.values[row][column + 1];
            window->values[row][column] = (before.values[row][column] + (around >> 2)) >> 1;
        }
}

void burgh_work_out_cover(const burgh_city *city, const burgh_sector *sector, burgh_service service,
                          int16_t *cover)
{
    cover_window window = {.left = sector->x / 8 - BLENDS, .top = sector->y / 8 - BLENDS};
    burgh_area near = squares_near(city, sector->x, sector->y, SECTOR_SIDE, SECTOR_SHIFT);
    for (int row = near.top; row < near.bottom; row++)
        for (int column = near.left; column < near.right; column++)
            deposit(city, &city->sectors[row * city->sector_columns + column].buildings, service, &window);
    for (int i = 0; i < BLENDS; i++)
        blend(city, &window);
    for (int y = 0; y < sector->height; y += 8)
        for (int x = 0; x < sector->width; x += 8)
            cover[block_index(city, sector->x + x, sector->y + y)] =
                (int16_t)lesser(window.values[BLENDS + y / 8][BLENDS + x / 8], INT16_MAX);
}

void burgh_notice_funding(burgh_city *city, burgh_service service)
{
    if (city->covered_effect[service] == city->effect[service])
        return;
    city->covered_effect[service] = city->effect[service];
    city->stale_fire_cover |= service == BURGH_SERVICE_FIRE;
    for (int i = 0; i < city->live_count; i++)
        city->sectors[city->live_sectors[i]].stale_cover[service] = true;
}

static void cover_against_fire(burgh_city *city, burgh_sector *sector)
{
    if (sector->stale_cover[BURGH_SERVICE_FIRE])
        burgh_work_out_cover(city, sector, BURGH_SERVICE_FIRE, city->fire_cover);
    sector->stale_cover[BURGH_SERVICE_FIRE] = false;
}

static void forget_staleness(burgh_city *city)
{
    city->stale_fire_cover = false;
}

bool burgh_update_fire_cover(burgh_city *city)
{
    burgh_notice_funding(city, BURGH_SERVICE_FIRE);
    bool is_stale = holds(city, city->stale_fire_cover);
    return !is_stale || (once(city, forget_staleness) && each_sector(city, cover_against_fire, IN_ANY_ORDER));
}
