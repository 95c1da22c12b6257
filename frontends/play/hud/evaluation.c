/* The evaluation panel: what the citizens said at the last new year.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

static void show_grade(ui_state *ui, box area, const char *caption, const char *value, float share)
{
    paint_box(&ui->paper, area, RADIUS, WELL);
    box rest = inset(area, GAP + 4, GAP);
    ui_caption(ui, &rest, caption);
    paint_text(&ui->paper, cut_top(&rest, 26, 0), LEFT, FONT_HEADING, INK, value);
    ui_meter(ui, rest, share, share < 0.4F ? BAD : share < 0.6F ? ACCENT : GOOD);
}

static void show_problems(ui_state *ui, box rest, const burgh_evaluation *said)
{
    ui_caption(ui, &rest, "THE WORST PROBLEM, BY VOTES");
    for (int problem = 0; problem < BURGH_PROBLEM_COUNT; problem++) {
        int64_t votes = said->votes[problem];
        int rank = 0;
        for (int other = 0; other < BURGH_PROBLEM_COUNT; other++)
            rank += said->votes[other] > votes || (said->votes[other] == votes && other < problem);
        box line = {rest.x, rest.y + (float)rank * LINE_HEIGHT, rest.width, LINE_HEIGHT};
        colour ink = votes ? INK : MUTED;
        paint_text(&ui->paper, cut_left(&line, 112, 0), LEFT, FONT_BODY, ink,
                   title_of(BURGH_NAMES_PROBLEM, problem).text);
        paint_text(&ui->paper, cut_right(&line, 42, 0), RIGHT, FONT_BOLD, ink,
                   phrase_of("%d%%", (int)votes).text);
        ui_meter(ui, line, (float)votes / 50, BAD);
    }
}

void show_evaluation(ui_state *ui, session *game, box room)
{
    const burgh_evaluation *said = game->view->evaluation;
    const burgh_statistics *now = game->view->statistics;
    box rest = begin_panel(ui, game, room, "Evaluation", 600, 340), grades = cut_top(&rest, 80, GAP + 4);
    show_grade(ui, column_of(grades, 0, 2, MARGIN), "APPROVAL OF THE MAYOR",
               phrase_of("%d%%", (int)said->approval).text, (float)said->approval / 100);
    show_grade(ui, column_of(grades, 1, 2, MARGIN), "SCORE, OUT OF 1,000",
               phrase_of("%d (%s)", (int)said->score, as_change(said->score_change).text).text,
               (float)said->score / 1000);
    show_problems(ui, inset(column_of(rest, 0, 2, MARGIN), 4, 0), said);

    box facts = inset(column_of(rest, 1, 2, MARGIN), 4, 0);
    ui_caption(ui, &facts, "AT THE NEW YEAR");
    ui_fact(ui, &facts, "Class", INK, title_of(BURGH_NAMES_CLASS, (int32_t)said->city_class).text);
    ui_fact(ui, &facts, "Population", INK, in_figures(said->population).text);
    ui_fact(ui, &facts, "Change in the year", said->population_change < 0 ? BAD : GOOD,
            as_change(said->population_change).text);
    ui_fact(ui, &facts, "Assessed value", INK, as_money(said->assessed_value).text);
    cut_top(&facts, 2, 0);
    ui_caption(ui, &facts, "NOW");
    ui_fact(ui, &facts, "Power in use", now->power_load > now->power_supply ? BAD : INK,
            phrase_of("%s of %s", in_figures(now->power_load).text, in_figures(now->power_supply).text).text);
    ui_fact(ui, &facts, "Buildings without power", now->unpowered_zones ? BAD : INK,
            in_figures(now->unpowered_zones).text);
}
