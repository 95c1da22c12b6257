/* Advice, disasters and messages. A click on one goes to the place, or to the remedy.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "hud/session.h"

enum { MESSAGE = -1, MOST_SHOWN = 3, WIDEST = 480 };
enum { MESSAGE_SECONDS = 5, NEWS_SECONDS = 12, DISASTER_SECONDS = 25, ADVICE_REST_SECONDS = 60 };

/* Each piece of advice has an overlay that shows the trouble, a tool that helps, or else the budget. */
static const struct {
    burgh_layer layer;
    burgh_kind kind;
} remedies[] = {
    [BURGH_ADVICE_WANT_HOUSING] = {.kind = BURGH_KIND_RESIDENTIAL},
    [BURGH_ADVICE_WANT_SHOPS] = {.kind = BURGH_KIND_COMMERCIAL},
    [BURGH_ADVICE_WANT_INDUSTRY] = {.kind = BURGH_KIND_INDUSTRIAL},
    [BURGH_ADVICE_WANT_ROADS] = {.kind = BURGH_KIND_ROAD},
    [BURGH_ADVICE_WANT_RAIL] = {.kind = BURGH_KIND_RAIL},
    [BURGH_ADVICE_WANT_PLANT] = {.kind = BURGH_KIND_COAL},
    [BURGH_ADVICE_WANT_STADIUM] = {.kind = BURGH_KIND_STADIUM},
    [BURGH_ADVICE_WANT_SEAPORT] = {.kind = BURGH_KIND_SEAPORT},
    [BURGH_ADVICE_WANT_AIRPORT] = {.kind = BURGH_KIND_AIRPORT},
    [BURGH_ADVICE_WANT_FIRE_STATION] = {.kind = BURGH_KIND_FIRE_STATION},
    [BURGH_ADVICE_WANT_POLICE_STATION] = {.kind = BURGH_KIND_POLICE_STATION},
    [BURGH_ADVICE_DARK_ZONES] = {.layer = BURGH_LAYER_POWER},
    [BURGH_ADVICE_POLLUTION] = {.layer = BURGH_LAYER_POLLUTION},
    [BURGH_ADVICE_CRIME] = {.layer = BURGH_LAYER_CRIME},
    [BURGH_ADVICE_CONGESTION] = {.layer = BURGH_LAYER_TRAFFIC},
};

static bool is_disaster(const burgh_event *event)
{
    return event->kind >= BURGH_EVENT_FIRE && event->kind <= BURGH_EVENT_BOMB;
}

/* A sort of news has one place in the list for good, which also remembers when it was last shown. */
static notice *place_for(session *game, const burgh_event *event)
{
    for (int i = 0; i < game->notice_count; i++)
        if (is_same_news(&game->notices[i].event, event))
            return &game->notices[i];
    game->notice_count += game->notice_count < MOST_NOTICES;
    notice *fresh = &game->notices[game->notice_count - 1];
    fresh->until = -INFINITY;
    return fresh;
}

void post_message(session *game, icon picture, colour ink, const char *text)
{
    burgh_event event = {.kind = MESSAGE, .at = {-1, -1}};
    double seconds = MESSAGE_SECONDS + (double)strlen(text) / 20;
    *place_for(game, &event) = (notice){event, phrase_of("%s", text), picture, ink, ui_seconds() + seconds};
}

void post_event(session *game, const burgh_event *event)
{
    double now = ui_seconds();
    notice news = {.event = *event, .picture = ICON_WARNING, .ink = ACCENT, .until = now + NEWS_SECONDS};
    if (is_disaster(event)) {
        news.ink = BAD;
        news.until = now + DISASTER_SECONDS;
    } else if (event->kind == BURGH_EVENT_MILESTONE) {
        news.picture = ICON_STAR;
        news.ink = GOOD;
    } else if (event->kind == BURGH_EVENT_ADVICE && !game->is_replay && game->hides_guide) {
        news.picture = ICON_ADVICE;
        news.ink = SHOPS;
    } else if (event->kind != BURGH_EVENT_BUDGET_SHORTFALL && event->kind != BURGH_EVENT_POWER_SHORTAGE) {
        return;
    }
    burgh_describe_event(event, news.words.text);
    notice *place = place_for(game, event);
    if (event->kind == BURGH_EVENT_ADVICE) {
        /* The engine repeats its advice. The player gets one piece at a time, and none again soon. */
        if (now < game->advised_until || now < place->until + ADVICE_REST_SECONDS)
            return;
        game->advised_until = news.until;
    }
    *place = news;
}

static int trouble_at(const burgh_view *view, burgh_layer layer, int x, int y)
{
    if (layer == BURGH_LAYER_POWER)
        return (view->cells[y * view->width + x] & (BURGH_CENTRE | BURGH_POWERED)) == BURGH_CENTRE;
    const uint8_t *values = layer == BURGH_LAYER_CRIME     ? view->crime
                            : layer == BURGH_LAYER_TRAFFIC ? view->traffic
                                                           : view->pollution;
    return values[y / 2 * ((view->width + 1) / 2) + x / 2];
}

static void show_worst(session *game, burgh_layer layer)
{
    int worst = 0;
    game->map.layer = layer;
    for (int y = 0; y < game->view->height; y++)
        for (int x = 0; x < game->view->width; x++) {
            int trouble = trouble_at(game->view, layer, x, y);
            if (trouble > worst) {
                worst = trouble;
                look_at(&game->map, (burgh_point){x, y});
            }
        }
}

/* A monster or a tornado has moved on from where it began. */
static burgh_point whereabouts(const burgh_view *view, const burgh_event *event)
{
    for (const burgh_agent *agent = view->agents; agent < view->agents + view->agent_count; agent++)
        if ((event->kind == BURGH_EVENT_MONSTER && agent->kind == BURGH_AGENT_MONSTER) ||
            (event->kind == BURGH_EVENT_TORNADO && agent->kind == BURGH_AGENT_TORNADO))
            return (burgh_point){agent->x / BURGH_TILE_PIXELS, agent->y / BURGH_TILE_PIXELS};
    return event->at;
}

static void follow(session *game, const burgh_event *event)
{
    bool is_advice = event->kind == BURGH_EVENT_ADVICE && event->value < COUNT_OF(remedies);
    if (event->kind == BURGH_EVENT_POWER_SHORTAGE)
        show_worst(game, BURGH_LAYER_POWER);
    else if (event->at.x >= 0)
        look_at(&game->map, whereabouts(game->view, event));
    else if (is_advice && remedies[event->value].layer)
        show_worst(game, remedies[event->value].layer);
    else if (is_advice && remedies[event->value].kind)
        choose_tool(game, tool_for(remedies[event->value].kind));
    else if (event->kind == BURGH_EVENT_MILESTONE)
        game->panel = PANEL_EVALUATION;
    else if (is_advice || event->kind == BURGH_EVENT_BUDGET_SHORTFALL)
        game->panel = PANEL_BUDGET;
}

static void show_notice(ui_state *ui, session *game, box *column, notice *news)
{
    enum { PADDING = 9, CLOSE_WIDTH = 26, TRIMMINGS = 2 * PADDING + CLOSE_WIDTH + 32 };
    float width = fminf(text_width(&ui->paper, FONT_BODY, news->words.text) + TRIMMINGS, column->width);
    float height = ui_point_height(ui, width - 2 * PADDING - CLOSE_WIDTH, news->words.text) - GAP;
    box row = cut_bottom(column, height + 2 * PADDING, 6), card = cut_left(&row, width, 0);
    box body = card, close = cut_right(&body, CLOSE_WIDTH + 6, 0);
    ui_begin_layer(ui, "notices", card, false);
    paint_edged_box(&ui->paper, card, RADIUS + 2, ui_hovers(ui, body) ? RAISED : PANEL,
                    is_disaster(&news->event) ? BAD : EDGE);
    box words = inset(card, PADDING, PADDING);
    words.width -= CLOSE_WIDTH;
    ui_point(ui, &words, news->picture, news->ink, news->words.text);
    paint_icon(&ui->paper, close, 14, ICON_CLOSE, ui_hovers(ui, close) ? INK : FAINT);
    if (news->event.kind != MESSAGE)
        ui_tip(ui, body, "Click to see to it");
    if (ui_hovers(ui, card))
        news->until = fmax(news->until, ui->now + 1);
    if (ui_clicked(ui, body))
        follow(game, &news->event);
    if (ui_clicked(ui, card))
        news->until = ui->now;
}

static int urgency_of(const notice *news)
{
    return is_disaster(&news->event) ? 2 : news->event.kind != BURGH_EVENT_ADVICE;
}

void show_notices(ui_state *ui, session *game, box room)
{
    box column = cut_left(&room, WIDEST, 0);
    int shown = 0;
    for (int urgency = 2; urgency >= 0; urgency--)
        for (notice *news = game->notices; news < game->notices + game->notice_count; news++)
            if (urgency_of(news) == urgency && ui->now < news->until &&
                (shown++ < MOST_SHOWN || news->event.kind == MESSAGE))
                show_notice(ui, game, &column, news);
}
