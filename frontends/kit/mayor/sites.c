/* Finding room for plants, ports and stadiums.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "mayor/office.h"

/* What a site must be, from the most wanted to the last resort. */
typedef enum { ON_QUAY, ON_CORNER, ON_OPEN_LAND, OVER_ZONES } site_standard;

static bool has_marks(const burgh_mayor *mayor, int x, int y, unsigned marks)
{
    burgh_point at = {x, y};
    return on_map(mayor, at) && (*marks_at(mayor, at) & marks);
}

static bool is_on_corner(const burgh_mayor *mayor, tile_area site)
{
    return has_marks(mayor, site.left - 1, site.top, PLANNED) &&
           has_marks(mayor, site.left, site.top - 1, PLANNED);
}

static bool is_by_water(const burgh_mayor *mayor, tile_area site)
{
    int side = site.right - site.left;
    burgh_point middle = {site.left + side / 2, site.top + side / 2};
    for (int direction = 0; direction < 4; direction++)
        if (kind_at(mayor, moved(middle, heading(direction), side)) == BURGH_KIND_WATER)
            return true;
    return false;
}

static bool is_usable(const burgh_mayor *mayor, burgh_point at, site_standard standard)
{
    unsigned marks = *marks_at(mayor, at);
    if (standard < OVER_ZONES && (marks & (standard == ON_OPEN_LAND ? IN_LEDGER : IN_LEDGER | PLANNED)))
        return false;
    burgh_kind kind = kind_at(mayor, at);
    if (is_open(kind))
        return true;
    return standard == OVER_ZONES && (kind == BURGH_KIND_PARK || (is_zone(kind) && (marks & IN_LEDGER)));
}

static bool is_fit(const burgh_mayor *mayor, const mayor_town *town, tile_area site, site_standard standard)
{
    if (site.left < town->area.left || site.top < town->area.top || site.right > town->area.right ||
        site.bottom > town->area.bottom || (standard == ON_CORNER && !is_on_corner(mayor, site)))
        return false;
    for (burgh_point at = {0, site.top}; at.y < site.bottom; at.y++)
        for (at.x = site.left; at.x < site.right; at.x++)
            if (!is_usable(mayor, at, standard))
                return false;
    return standard != ON_QUAY || is_by_water(mayor, site);
}

/* Outwards from `near`, in diamonds. */
static bool search(const burgh_mayor *mayor, const mayor_town *town, int side, burgh_point near, int reach,
                   site_standard standard, burgh_point *site)
{
    for (int radius = 1; radius <= reach; radius++)
        for (int quarter = 0; quarter < 4; quarter++)
            for (int along = 0; along < radius; along++) {
                *site = moved(moved(near, heading(quarter), radius - along), heading(quarter + 1), along);
                if (is_fit(mayor, town, square_at(*site, side), standard))
                    return true;
            }
    return false;
}

bool burgh_find_site(const burgh_mayor *mayor, const mayor_town *town, burgh_kind kind, burgh_point near,
                     burgh_point *site)
{
    static const int reach[] = {[ON_QUAY] = 48, [ON_CORNER] = 64, [ON_OPEN_LAND] = 128, [OVER_ZONES] = 128};
    int side = burgh_kind_side(kind);
    for (int standard = kind == BURGH_KIND_SEAPORT ? ON_QUAY : ON_CORNER; standard <= OVER_ZONES; standard++)
        if (search(mayor, town, side, near, reach[standard], (site_standard)standard, site))
            return true;
    return false;
}

bool burgh_build_on_site(burgh_mayor *mayor, mayor_town *town, burgh_kind kind, burgh_point site)
{
    tile_area area = square_at(site, burgh_kind_side(kind));
    if (is_dirty(kind))
        burgh_note_smoke(town, (burgh_point){site.x + 2, site.y + 2});
    return burgh_raze_zones(mayor, town, area) && burgh_order_buildings(mayor, town, kind, area);
}
