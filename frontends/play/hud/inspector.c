/* The query tool's card: what stands on a tile, and why it is not growing.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

static const char *const obstacle_texts[] = {
    [BURGH_OBSTACLE_HAZARD] = "Fire, flood or radiation is on its land.",
    [BURGH_OBSTACLE_NO_POWER] = "No power: join it to a plant with capacity to spare.",
    [BURGH_OBSTACLE_NO_ROAD] = "No road or rail touches it.",
    [BURGH_OBSTACLE_FULLY_GROWN] = "It is fully grown.",
    [BURGH_OBSTACLE_NEEDS_STADIUM] = "The city needs a stadium.",
    [BURGH_OBSTACLE_NEEDS_AIRPORT] = "The city needs an airport.",
    [BURGH_OBSTACLE_NEEDS_SEAPORT] = "The city needs a seaport.",
    [BURGH_OBSTACLE_POLLUTION] = "The air is too dirty.",
    [BURGH_OBSTACLE_NO_DEMAND] = "There is no demand for this kind of zone.",
    [BURGH_OBSTACLE_LOW_LAND_VALUE] = "Land value is too low: try parks and police.",
    [BURGH_OBSTACLE_LOW_DENSITY] = "Too few neighbours for flats.",
};

enum { MOST_REASONS = 3, LAYER_HEIGHT = 19 };

typedef struct {
    const char *text;
    bool is_good;
} reason;

static bool is_zone(const burgh_site *site)
{
    return site->kind >= BURGH_KIND_RESIDENTIAL && site->kind <= BURGH_KIND_INDUSTRIAL;
}

static int list_reasons(const burgh_site *site, reason reasons[MOST_REASONS])
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(obstacle_texts) && count < MOST_REASONS; i++)
        if (site->obstacles >> i & 1)
            reasons[count++] = (reason){obstacle_texts[i], i == BURGH_OBSTACLE_FULLY_GROWN};
    if (!count && site->is_building)
        reasons[count++] = (reason){is_zone(site) ? "Nothing holds it back." : "It is working.", true};
    return count;
}

static void show_layer(ui_state *ui, box *rest, burgh_layer layer, int value)
{
    burgh_legend legend;
    burgh_get_legend(layer, &legend);
    box line = cut_top(rest, LAYER_HEIGHT, 0);
    paint_text(&ui->paper, cut_left(&line, 112, 0), LEFT, FONT_SMALL, MUTED, legend.title);
    paint_text(&ui->paper, cut_right(&line, 36, 0), RIGHT, FONT_SMALL, INK, in_figures(value).text);
    ui_meter(ui, line, (float)(value - legend.least) / (float)(legend.most - legend.least), MUTED);
}

void show_inspector(ui_state *ui, session *game, box *room)
{
    if (!game->report.has_site)
        return;
    const burgh_site *site = &game->report.site;
    reason reasons[MOST_REASONS];
    int count = list_reasons(site, reasons);
    float height = 2 * MARGIN + 30 + LINE_HEIGHT + GAP + 6 * LAYER_HEIGHT;
    for (int i = 0; i < count; i++)
        height += ui_point_height(ui, room->width - 2 * MARGIN, reasons[i].text);

    box rest = ui_card(ui, "inspector", cut_top(room, height, GAP));
    if (ui_title(ui, &rest, kind_title(site->kind).text))
        game->wishes.has_place = false;
    rest.y -= GAP;
    phrase people = is_zone(site) ? phrase_of("%s people · ", in_figures(site->people).text) : (phrase){""};
    paint_text(&ui->paper, cut_top(&rest, LINE_HEIGHT, GAP), LEFT, FONT_SMALL, MUTED,
               phrase_of("%sat %d, %d", people.text, (int)site->x, (int)site->y).text);
    for (int i = 0; i < count; i++)
        ui_point(ui, &rest, reasons[i].is_good ? ICON_CHECK : ICON_WARNING, reasons[i].is_good ? GOOD : BAD,
                 reasons[i].text);
    show_layer(ui, &rest, BURGH_LAYER_LAND_VALUE, site->land_value);
    show_layer(ui, &rest, BURGH_LAYER_POLLUTION, site->pollution);
    show_layer(ui, &rest, BURGH_LAYER_CRIME, site->crime);
    show_layer(ui, &rest, BURGH_LAYER_TRAFFIC, site->traffic);
    show_layer(ui, &rest, BURGH_LAYER_POLICE_COVER, site->police_cover);
    show_layer(ui, &rest, BURGH_LAYER_FIRE_COVER, site->fire_cover);
}
