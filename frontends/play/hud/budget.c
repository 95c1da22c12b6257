/* The budget: tax and funding, with last year's accounts and the forecast.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { ROW_HEIGHT = 36, FUNDING_STEP = 5 };

static void show_amounts(ui_state *ui, box *row, font face, colour ink, int64_t last_year, int64_t forecast)
{
    paint_text(&ui->paper, cut_right(row, 104, 0), RIGHT, face, ink, as_money(forecast).text);
    paint_text(&ui->paper, cut_right(row, 104, GAP), RIGHT, FONT_BODY, MUTED, as_money(last_year).text);
}

static bool show_level(ui_state *ui, const session *game, box row, const char *name, int most, int step,
                       int *percent)
{
    paint_text(&ui->paper, cut_left(&row, 64, 0), LEFT, FONT_BODY, INK, name);
    box figure = cut_right(&row, 48, 0);
    bool set = !game->is_replay && ui_slider(ui, row, most, step, percent);
    if (game->is_replay)
        ui_meter(ui, row, (float)*percent / (float)most, MUTED);
    paint_text(&ui->paper, figure, RIGHT, FONT_BOLD, INK, phrase_of("%d%%", *percent).text);
    return set;
}

static int64_t balance_of(const burgh_accounts *accounts)
{
    int64_t balance = accounts->income;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++)
        balance -= accounts->paid[service];
    return balance;
}

static void show_services(ui_state *ui, session *game, box *rest)
{
    const burgh_budget *budget = game->view->budget;
    for (int service = 0; service < BURGH_SERVICE_COUNT; service++) {
        box row = cut_top(rest, ROW_HEIGHT, 0);
        int funding = budget->funding[service];
        ui_tip(ui, row, "Asks for %s a year, and is working at %d%%.",
               as_money(budget->forecast.requested[service]).text, (int)budget->effect[service] / 10);
        show_amounts(ui, &row, FONT_BODY, INK, -budget->last_year.paid[service],
                     -budget->forecast.paid[service]);
        if (show_level(ui, game, row, title_of(BURGH_NAMES_SERVICE, service).text, 100, FUNDING_STEP,
                       &funding))
            order_setting(game, BURGH_COMMAND_FUNDING, service, funding);
    }
}

void show_budget(ui_state *ui, session *game, box room)
{
    const burgh_budget *budget = game->view->budget;
    box rest = begin_panel(ui, game, room, "Budget", 580, 346), heads = rest;
    paint_text(&ui->paper, cut_top(&heads, 20, 0), RIGHT, FONT_TINY, MUTED, "FORECAST");
    paint_text(&ui->paper, (box){rest.x, rest.y, rest.width - 104, 20}, RIGHT, FONT_TINY, MUTED, "LAST YEAR");
    ui_caption(ui, &rest, "INCOME");
    box row = cut_top(&rest, ROW_HEIGHT, GAP);
    int tax = (int)game->view->statistics->tax;
    show_amounts(ui, &row, FONT_BODY, INK, budget->last_year.income, budget->forecast.income);
    if (show_level(ui, game, row, "Tax", BURGH_MAX_TAX, 1, &tax))
        order_setting(game, BURGH_COMMAND_TAX, 0, tax);
    ui_caption(ui, &rest, "SPENDING");
    show_services(ui, game, &rest);

    cut_top(&rest, GAP, 0);
    paint_box(&ui->paper, cut_top(&rest, 1, GAP), 0, EDGE);
    row = cut_top(&rest, ROW_HEIGHT, GAP);
    int64_t balance = balance_of(&budget->forecast);
    show_amounts(ui, &row, FONT_BOLD, balance < 0 ? BAD : GOOD, balance_of(&budget->last_year), balance);
    paint_text(&ui->paper, row, LEFT, FONT_BOLD, INK, "Balance");
    paint_paragraph(&ui->paper, &rest, FONT_SMALL, MUTED,
                    "Taxes come in and services are paid once a year. High taxes slow growth.");
}
