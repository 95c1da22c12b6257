/* What stands in for the palette while a replay is watched.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "hud/session.h"

static void show_findings(ui_state *ui, const session *game, box *rest)
{
    const burgh_progress *progress = &game->report.progress;
    if (progress->diverged)
        ui_point(ui, rest, ICON_WARNING, BAD, capitalised(progress->divergence.cause).text);
    else if (game->scenario->model_version != burgh_model_version())
        ui_point(ui, rest, ICON_INFO, MUTED,
                 "Made by another version of Burgh, so it may turn out otherwise.");
    else
        ui_point(ui, rest, ICON_CHECK, GOOD,
                 phrase_of("%s of %s checkpoints verified", in_figures(progress->verified).text,
                           in_figures(game->scenario->checkpoints).text)
                     .text);
    if (progress->verdict == BURGH_VERDICT_WON)
        ui_point(ui, rest, ICON_STAR, ACCENT, "The goal was met.");
    if (progress->verdict == BURGH_VERDICT_LOST)
        ui_point(ui, rest, ICON_FLAG, BAD, "The goal was missed.");
}

bool is_replay_over(const session *game)
{
    return game->is_replay && game->report.step >= game->scenario->end;
}

session_request show_replay(ui_state *ui, session *game, box area)
{
    uint64_t end = game->scenario->end;
    bool is_over = is_replay_over(game);
    box rest = inset(area, MARGIN, MARGIN);
    paint_text(&ui->paper, cut_top(&rest, 28, GAP), LEFT, FONT_HEADING, INK,
               is_over ? "Replay over" : "Replay");
    ui_meter(ui, cut_top(&rest, GAP, 2), share_played(game, end), ACCENT);
    box dates = cut_top(&rest, LINE_HEIGHT, MARGIN);
    paint_text(&ui->paper, dates, LEFT, FONT_SMALL, MUTED, as_month(game->report.progress.start).text);
    paint_text(&ui->paper, dates, RIGHT, FONT_SMALL, MUTED, as_month(end).text);
    show_findings(ui, game, &rest);
    cut_top(&rest, GAP, 0);
    box button = cut_top(&rest, CONTROL_HEIGHT + 4, MARGIN);
    ui_tip(ui, button, "Play on from here as a new game. The recording stays as it is.");
    paint_paragraph(&ui->paper, &rest, FONT_BODY, MUTED, game->scenario->description);
    return ui_button(ui, button, is_over ? CHOSEN : PLAIN, ICON_CITY, "Take over") ? ASKS_TO_TAKE_OVER
                                                                                   : ASKS_NOTHING;
}
