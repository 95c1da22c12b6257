/* The history panel: a small chart for each series, each on its own scale.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { LAST = BURGH_HISTORY_LENGTH - 1, COLUMNS = 3 };

/* A figure is (value - zero) x unit. */
static const struct {
    const char *title;
    colour ink;
    int unit, zero;
} series[BURGH_SERIES_COUNT] = {
    {"Residential", HOMES, 160, 0}, {"Commercial", SHOPS, 160, 0}, {"Industrial", FACTORIES, 160, 0},
    {"Crime", BAD, 1, 0},           {"Pollution", 0xC29BF0, 1, 0}, {"Cash flow", 0x5FD4CE, 20, 128},
};

typedef struct {
    const int32_t *values; /* newest first */
    int known;             /* how many are from the city's own lifetime */
    uint64_t now, period;  /* phases */
} record;

static phrase figure_of(int which, int32_t value)
{
    int64_t figure = (int64_t)(value - series[which].zero) * series[which].unit;
    if (which != BURGH_SERIES_MONEY)
        return in_figures(figure);
    /* The city's books hold a byte for it. */
    return phrase_of("%s%s", value == UINT8_MAX ? "≥ " : value == 0 ? "≤ " : "", as_money(figure).text);
}

static spot place_of(box plot, int age, float share)
{
    return (spot){plot.x + plot.width * (float)(LAST - age) / LAST, plot.y + plot.height * (1 - share)};
}

static void show_chart(ui_state *ui, box area, int which, record past)
{
    canvas *paper = &ui->paper;
    paint_box(paper, area, RADIUS, WELL);
    box plot = inset(area, GAP + 2, GAP), head = cut_top(&plot, 20, MARGIN), foot = cut_bottom(&plot, 14, 4);
    int32_t zero = series[which].zero, least = zero, most = zero + 4;
    for (int age = 0; age < past.known; age++) {
        least = SDL_min(least, past.values[age]);
        most = SDL_max(most, past.values[age]);
    }
    float range = (float)(most - least);
    paint_box(paper, (box){plot.x, plot.y, plot.width, 1}, 0, RAISED);
    paint_box(paper, (box){plot.x, place_of(plot, 0, (float)(zero - least) / range).y, plot.width, 1}, 0,
              EDGE);
    paint_text(paper, (box){plot.x, plot.y - 14, plot.width, 14}, LEFT, FONT_SMALL, FAINT,
               figure_of(which, most).text);
    for (int age = 1; age < past.known; age++)
        paint_line(paper, place_of(plot, age, (float)(past.values[age] - least) / range),
                   place_of(plot, age - 1, (float)(past.values[age - 1] - least) / range), 2,
                   series[which].ink);

    int age = 0;
    if (ui_hovers(ui, area))
        age =
            (int)clamp(LAST - (ui->pointer.x - plot.x) / plot.width * LAST + 0.5F, 0, (float)past.known - 1);
    spot mark = place_of(plot, age, (float)(past.values[age] - least) / range);
    paint_line(paper, mark, mark, 7, series[which].ink);
    paint_text(paper, head, LEFT, FONT_BODY, series[which].ink, series[which].title);
    paint_text(paper, head, RIGHT, FONT_BOLD, INK, figure_of(which, past.values[age]).text);
    paint_text(paper, foot, LEFT, FONT_SMALL, FAINT,
               past.period == BURGH_PHASES_A_YEAR ? "120 years ago" : "10 years ago");
    paint_text(paper, foot, RIGHT, FONT_SMALL, MUTED, as_month(past.now - age * past.period).text);
}

void show_graphs(ui_state *ui, session *game, box room)
{
    static const char *const spans[] = {"10 years", "120 years"};
    const burgh_history *history = game->view->history;
    box rest = begin_panel(ui, game, room, "History", 720, 440);
    ui_choice(ui, (box){rest.x + rest.width - 240, rest.y - 36, 200, 28}, spans, COUNT_OF(spans),
              &game->graph_span);
    cut_top(&rest, 4, 0);
    record past = {.now = game->view->statistics->step,
                   .period = game->graph_span ? BURGH_PHASES_A_YEAR : BURGH_PHASES_A_MONTH};
    past.known = (int)SDL_clamp(past.now / past.period, 1, BURGH_HISTORY_LENGTH);
    box upper = cut_top(&rest, (rest.height - GAP) / 2, GAP), rows[] = {upper, rest};
    for (int which = 0; which < BURGH_SERIES_COUNT; which++) {
        past.values = game->graph_span ? history->yearly[which] : history->monthly[which];
        show_chart(ui, column_of(rows[which / COLUMNS], which % COLUMNS, COLUMNS, GAP), which, past);
    }
}
