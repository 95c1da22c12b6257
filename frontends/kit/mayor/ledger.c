/* Each town's list of its buildings, which spares the mayor from reading the map.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

static void count_building(burgh_mayor *mayor, mayor_town *town, const ledger_entry *entry, bool stands)
{
    int side = burgh_kind_side((burgh_kind)entry->kind), change = stands ? 1 : -1;
    town->standing[entry->kind] += change;
    mayor->standing[entry->kind] += change;
    town->power_load += change * side * side;
    for (int y = entry->y; y < entry->y + side; y++)
        for (int x = entry->x; x < entry->x + side; x++)
            if (on_map(mayor, (burgh_point){x, y})) {
                uint8_t *marks = marks_at(mayor, (burgh_point){x, y});
                *marks = (uint8_t)((*marks & ~(HAD_ROUTES | IN_LEDGER)) | (stands ? IN_LEDGER : 0));
            }
}

void burgh_list_building(burgh_mayor *mayor, mayor_town *town, burgh_kind kind, burgh_point at)
{
    if (town->ledger_count == town->ledger_capacity)
        return; /* only on a map whose buildings overlap */
    if (kind == BURGH_KIND_HOSPITAL || kind == BURGH_KIND_CHURCH)
        kind = BURGH_KIND_RESIDENTIAL;
    ledger_entry *entry = &town->ledger[town->ledger_count++];
    *entry = (ledger_entry){.x = (int16_t)at.x, .y = (int16_t)at.y, .kind = (uint8_t)kind};
    count_building(mayor, town, entry, true);
}

/* The last entry takes its place. */
void burgh_strike_building(burgh_mayor *mayor, mayor_town *town, ledger_entry *entry)
{
    if (!entry->is_lost)
        count_building(mayor, town, entry, false);
    *entry = town->ledger[--town->ledger_count];
}

static bool still_stands(const burgh_mayor *mayor, const ledger_entry *entry)
{
    uint16_t centre = cell_at(mayor, (burgh_point){entry->x + 1, entry->y + 1});
    burgh_kind kind = kind_of(mayor, centre);
    bool is_civic = kind == BURGH_KIND_HOSPITAL || kind == BURGH_KIND_CHURCH;
    return (centre & BURGH_CENTRE) && (is_civic ? BURGH_KIND_RESIDENTIAL : kind) == entry->kind;
}

int burgh_check_ledger(burgh_mayor *mayor, mayor_town *town)
{
    int lost = 0;
    for (ledger_entry *entry = town->ledger; entry < town->ledger + town->ledger_count; entry++)
        if (!entry->is_lost && !still_stands(mayor, entry)) {
            count_building(mayor, town, entry, false);
            entry->is_lost = true;
            lost++;
        }
    return lost;
}

bool burgh_raze_zones(burgh_mayor *mayor, mayor_town *town, tile_area area)
{
    for (int number = town->ledger_count - 1; number >= 0; number--) {
        ledger_entry *entry = &town->ledger[number];
        tile_area lot = square_at(place_of(entry), LOT);
        if (!is_zone((burgh_kind)entry->kind) || entry->is_lost || lot.left >= area.right ||
            lot.right <= area.left || lot.top >= area.bottom || lot.bottom <= area.top)
            continue;
        if (!burgh_order_clearance(mayor, square_at((burgh_point){entry->x + 1, entry->y + 1}, 1)))
            return false;
        burgh_strike_building(mayor, town, entry);
        mayor->expected_buildings--;
    }
    return true;
}
