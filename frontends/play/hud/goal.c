/* A scenario's progress and its verdict.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

enum { MOST_SHOWN = 6, CONDITION_HEIGHT = 40 };

static int count_shown(const session *game)
{
    return (int)SDL_min(game->scenario->condition_count, MOST_SHOWN);
}

static void show_conditions(ui_state *ui, const session *game, box *rest)
{
    for (int i = 0; i < count_shown(game); i++) {
        const burgh_condition *condition = &game->scenario->conditions[i];
        int64_t value = burgh_column_value(game->view->statistics, condition->column);
        bool holds = condition->is_maximum ? value <= condition->bound : value >= condition->bound;
        box lines = cut_top(rest, CONDITION_HEIGHT, 0), side = cut_left(&lines, 18, GAP);
        paint_icon(&ui->paper, cut_top(&side, 18, 0), 18, holds ? ICON_CHECK : ICON_RING, holds ? GOOD : BAD);
        paint_text(&ui->paper, cut_top(&lines, 18, 0), LEFT, FONT_BODY, INK,
                   describe_condition(condition).text);
        paint_text(&ui->paper, cut_top(&lines, 16, 0), LEFT, FONT_SMALL, holds ? GOOD : BAD,
                   phrase_of("now %s", in_figures(value).text).text);
    }
}

float share_played(const session *game, uint64_t end)
{
    uint64_t start = game->report.progress.start;
    return end > start ? (float)(game->report.step - start) / (float)(end - start) : 1;
}

void show_goal(ui_state *ui, session *game, box *room)
{
    const burgh_scenario_info *scenario = game->scenario;
    if (game->report.progress.verdict != BURGH_VERDICT_OPEN)
        return;
    box card = cut_top(room, (float)(2 * MARGIN + 30 + count_shown(game) * CONDITION_HEIGHT + 10), GAP);
    box rest = ui_card(ui, "goal", card), title = cut_top(&rest, LINE_HEIGHT, GAP);
    ui_tip(ui, card, "%s", scenario->description);
    paint_icon(&ui->paper, cut_left(&title, 18, GAP), 18, ICON_FLAG, ACCENT);
    paint_text(
        &ui->paper, title, LEFT, FONT_BOLD, INK,
        phrase_of("Goal %s %s", scenario->at_once ? "by" : "for", as_month(scenario->deadline).text).text);
    show_conditions(ui, game, &rest);
    ui_meter(ui, rest, share_played(game, scenario->deadline), ACCENT);
}

session_request show_verdict(ui_state *ui, session *game)
{
    const burgh_progress *progress = &game->report.progress;
    bool won = progress->verdict == BURGH_VERDICT_WON;
    box rest = ui_dialog(ui, "verdict", 400, (float)(216 + count_shown(game) * CONDITION_HEIGHT));
    paint_icon(&ui->paper, cut_top(&rest, 56, GAP), 48, won ? ICON_STAR : ICON_FLAG, won ? ACCENT : BAD);
    paint_text(&ui->paper, cut_top(&rest, 26, 0), MIDDLE, FONT_HEADING, INK,
               won ? "Goal met" : "Goal missed");
    paint_text(&ui->paper, cut_top(&rest, LINE_HEIGHT, MARGIN), MIDDLE, FONT_BODY, MUTED,
               phrase_of("%s, %s", city_name(game), as_month(progress->verdict_at).text).text);
    box buttons = cut_bottom(&rest, CONTROL_HEIGHT + 4, 0), list = inset(rest, 48, 0);
    show_conditions(ui, game, &list);
    bool leaves = ui_button(ui, column_of(buttons, 0, 2, GAP), PLAIN, ICON_NONE, "Other scenarios");
    if (ui_button(ui, column_of(buttons, 1, 2, GAP), CHOSEN, ICON_NONE, "Keep playing") || leaves ||
        ui_key(ui, SDLK_RETURN, 0) || ui_key(ui, SDLK_ESCAPE, 0))
        game->shows_verdict = false;
    return leaves ? ASKS_FOR_SCENARIOS : ASKS_NOTHING;
}
