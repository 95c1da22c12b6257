/* Completing a city whose state has been read from a save, and refusing one that is unsound.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "agents/agents.h"
#include "map/stale.h"
#include "map/write.h"
#include "systems/economy/economy.h"
#include "systems/power/grids.h"
#include "systems/simulate.h"
#include "systems/systems.h"

static bool districts_are_sound(const burgh_city *city)
{
    for (int i = 0; i < city->district_count; i++) {
        const burgh_district *district = &city->districts[i];
        bool has_none = district->centre_x == -1 && district->centre_y == -1;
        bool has_centre = on_map(city, district->centre_x, district->centre_y) &&
                          district_at(city, district->centre_x, district->centre_y) == i;
        if (!(has_none || has_centre) || district->flood_cycles < 0)
            return false;
    }
    return true;
}

static bool settings_are_sound(const burgh_city *city)
{
    int32_t switches = city->disasters | city->auto_bulldoze | city->unlimited_funds | city->power_is_short |
                       city->power_is_awaited;
    /* Play goes on past the last date that can be set. */
    return city->step <= 2 * LAST_STEP && within(switches, 0, 1) &&
           within(city->power.supply, 0, BURGH_MAX_FUNDS) &&
           within(city->power.load, 0, city->width * city->height) &&
           within(city->rush_hour_traffic, 0, 1000) && memchr(city->name, 0, sizeof city->name);
}

/* Whatever is left in a layer must go on fading, even where nothing stands any more. */
static bool adopt_layers(burgh_city *city)
{
    for (int y = 0; y < city->height; y += 2)
        for (int x = 0; x < city->width; x += 2) {
            int cell = cell_index(city, x, y), block = block_index(city, x, y),
                picture = city->road_picture[cell];
            if (picture != PICTURE_EMPTY && picture != PICTURE_LIGHT && picture != PICTURE_HEAVY)
                return false;
            bool is_live = live_rows(sector_at(city, x, y)) >> (y / 2 % SECTOR_CELLS) & 1;
            if (!is_live && (city->traffic[cell] | picture | city->pollution[cell] | city->land_value[cell] |
                             city->crime[cell] | city->density[cell] | city->growth[block] |
                             city->police_cover[block] | city->fire_cover[block]))
                wake(city, x, y, 0);
        }
    return true;
}

bool burgh_restore(burgh_city *city)
{
    if (!settings_are_sound(city) || !districts_are_sound(city) || !burgh_economy_is_sound(city) ||
        !burgh_adopt_tiles(city, false) || !adopt_layers(city) || !burgh_undo_is_sound(city) ||
        !burgh_restore_agents(city))
        return false;
    burgh_tabulate_marks(city);
    burgh_run_system(city, burgh_survey_grids);
    burgh_stale_everything(city);
    burgh_begin_story(city);
    return true;
}
