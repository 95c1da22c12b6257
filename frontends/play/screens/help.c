/* The list of controls.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "app.h"

enum { ROWS = 11, ROW_HEIGHT = 27 };

/* A line with no keys is a heading. */
static const struct {
    const char *keys, *effect;
} lines[] = {
    {NULL, "THE MAP"},
    {"Right drag", "Move"},
    {"Arrows, WASD", "Move"},
    {"Wheel, + −", "Zoom"},
    {"Home", "Back to the town"},
    {"O, Shift+O", "Next or previous overlay"},
    {"M", "Minimap"},
    {NULL, "TIME"},
    {"Space", "Pause"},
    {"1 2 3 4", "Slow to flat out"},
    {"Esc", "Close, or open the menu"},
    {NULL, "BUILDING"},
    {"Letters", "Tools, as on the palette"},
    {"Click, drag", "Build one, a line or a block"},
    {"Shift+drag", "Skip what blocks a line"},
    {"Right click", "Cancel, or put the tool away"},
    {"Ctrl+Z", "Undo"},
    {NULL, "PANELS"},
    {"F2", "Budget"},
    {"F3", "History"},
    {"F4", "Evaluation"},
    {"F5, F6", "Overlays, disasters"},
};

void show_help(application *app)
{
    ui_state *ui = &app->ui;
    box rest = ui_dialog(ui, "help", 680, ROWS * ROW_HEIGHT + 72);
    if (ui_title(ui, &rest, "Controls") || ui_key(ui, SDLK_F1, 0))
        app->dialog = DIALOG_NONE;
    box columns[] = {column_of(rest, 0, 2, MARGIN), column_of(rest, 1, 2, MARGIN)};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        box line = cut_top(&columns[i / ROWS], ROW_HEIGHT, 0);
        if (!lines[i].keys) {
            cut_top(&line, 6, 0);
            ui_caption(ui, &line, lines[i].effect);
            continue;
        }
        box cap = inset(cut_left(&line, 110, GAP), 0, 2);
        cap.width = text_width(&ui->paper, FONT_SMALL, lines[i].keys) + MARGIN;
        paint_edged_box(&ui->paper, cap, 4, RAISED, EDGE);
        paint_text(&ui->paper, cap, MIDDLE, FONT_SMALL, INK, lines[i].keys);
        paint_text(&ui->paper, line, LEFT, FONT_BODY, INK, lines[i].effect);
    }
}
