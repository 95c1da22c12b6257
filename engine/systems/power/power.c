/* The power phase, which costs nothing until some tile begins or ceases to conduct.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "map/write.h"
#include "systems/power/grids.h"
#include "systems/systems.h"

typedef enum { FEED_NONE, FEED_FULL, FEED_SHORT } piece_feed;

/* Sharing out a shortage visits every tile that it affects, so a vast one is shared out less often: up to a
 * year apart, unless a command is waiting for its answer. Meanwhile its tiles stay as they are. A map of one
 * sector never waits. */
static bool sharing_is_due(const burgh_city *city)
{
    enum { TILES_A_CYCLE = 16384, LONGEST_WAIT = 48 };
    uint32_t period = (uint32_t)lesser64((city->power.short_load - 1) / TILES_A_CYCLE + 1, LONGEST_WAIT);
    return city->power_is_awaited || city->age / (uint32_t)city->rules[RULE_POWER_PERIOD] % period == 0;
}

static void take_stock(burgh_city *city)
{
    power_summary *power = &city->power;
    bool short_now = power->missing > 0;
    if (short_now && !city->power_is_short)
        burgh_raise(city, BURGH_EVENT_POWER_SHORTAGE, -1, -1, power->missing);
    city->power_is_short = short_now;
    power->supply = power->surveyed_supply;
    power->load = power->surveyed_load;
    power->sharing = short_now && sharing_is_due(city);
    power->unshared = short_now && !power->sharing;
    power->stale = false;
    city->power_is_awaited = 0;
}

/* Whether any of the sector's tiles may need switching. */
static bool update_feeds(const burgh_city *city, sector_wiring *wiring)
{
    bool changed = wiring->stale_feed;
    for (grid_piece *piece = wiring->pieces; piece < wiring->pieces + wiring->piece_count; piece++) {
        const grid_piece *grid = piece_with_id(city, piece->root);
        piece_feed feed = !grid->grid_plants ? FEED_NONE : is_short(city, grid) ? FEED_SHORT : FEED_FULL;
        changed |= feed != piece->feed || (feed == FEED_SHORT && city->power.sharing);
        piece->feed = (uint8_t)feed;
    }
    wiring->stale_feed = false;
    return changed;
}

static void switch_tiles(burgh_city *city, burgh_sector *sector)
{
    sector_wiring *wiring = &sector->wiring;
    if (!update_feeds(city, wiring))
        return;
    const uint16_t *piece = wiring->run_piece;
    for (int word = first_live_word(sector); word < end_live_word(sector); word++) {
        const uint64_t live_if[] = {[FEED_NONE] = 0,
                                    [FEED_FULL] = ~UINT64_C(0),
                                    [FEED_SHORT] =
                                        city->power.sharing ? wiring->reached[word] : wiring->powered[word]};
        uint64_t live = 0;
        for (uint64_t runs = wiring->labelled[word]; runs; runs ^= lowest_run(runs))
            live |= lowest_run(runs) & live_if[wiring->pieces[*piece++].feed];
        for (uint64_t wrong = live ^ wiring->powered[word]; wrong; wrong &= wrong - 1) {
            int spot = word * 64 + __builtin_ctzll(wrong);
            burgh_switch_tile(city, spot_x(sector, spot), spot_y(sector, spot));
        }
    }
}

bool burgh_update_power(burgh_city *city)
{
    if (!holds(city,
               city->power.stale || city->power_is_awaited || (city->power.unshared && sharing_is_due(city))))
        return true;
    return burgh_survey_grids(city) && once(city, take_stock) &&
           (!city->power.sharing || burgh_share_shortage(city)) &&
           each_sector(city, switch_tiles, IN_MAP_ORDER);
}
