/* Cards, buttons, sliders, fields and lists.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "ui/ui.h"

enum { CARD_RADIUS = 10, ICON_SIZE = 18 };

static box paint_card(canvas *paper, box area)
{
    box shadow = inset(area, -2, -2);
    shadow.y += 2;
    paint_box(paper, shadow, CARD_RADIUS + 2, faded(BLACK, 0.25F));
    paint_edged_box(paper, area, CARD_RADIUS, PANEL, EDGE);
    return inset(area, MARGIN, MARGIN);
}

box ui_card(ui_state *ui, const char *name, box area)
{
    ui_begin_layer(ui, name, area, false);
    return paint_card(&ui->paper, area);
}

box ui_dialog(ui_state *ui, const char *name, float width, float height)
{
    ui_begin_layer(ui, name, ui->paper.bounds, true);
    paint_box(&ui->paper, ui->paper.bounds, 0, faded(WELL, 0.6F));
    return paint_card(&ui->paper, centred(ui->paper.bounds, width, height));
}

bool ui_title(ui_state *ui, box *rest, const char *title)
{
    enum { HEIGHT = 28 };
    box line = cut_top(rest, HEIGHT, GAP);
    bool closed = ui_button(ui, cut_right(&line, HEIGHT, 0), QUIET, ICON_CLOSE, NULL);
    paint_text(&ui->paper, line, LEFT, FONT_HEADING, INK, title);
    return closed || ui_key(ui, SDLK_ESCAPE, 0);
}

void ui_caption(ui_state *ui, box *rest, const char *text)
{
    paint_text(&ui->paper, cut_top(rest, 20, 0), LEFT, FONT_TINY, MUTED, text);
}

void ui_fact(ui_state *ui, box *rest, const char *name, colour ink, const char *value)
{
    box line = cut_top(rest, LINE_HEIGHT, 0);
    box end = cut_right(&line, text_width(&ui->paper, FONT_BOLD, value), GAP);
    paint_text(&ui->paper, end, RIGHT, FONT_BOLD, ink, value);
    paint_text(&ui->paper, line, LEFT, FONT_BODY, MUTED, name);
}

float ui_point_height(ui_state *ui, float width, const char *text)
{
    return paragraph_height(&ui->paper, width - ICON_SIZE - GAP, FONT_BODY, text) + GAP;
}

void ui_point(ui_state *ui, box *rest, icon picture, colour ink, const char *text)
{
    box words = cut_top(rest, ui_point_height(ui, rest->width, text), 0),
        side = cut_left(&words, ICON_SIZE, GAP);
    paint_icon(&ui->paper, cut_top(&side, ICON_SIZE, 0), ICON_SIZE, picture, ink);
    paint_paragraph(&ui->paper, &words, FONT_BODY, INK, text);
}

void ui_meter(ui_state *ui, box area, float share, colour fill)
{
    box track = centred(area, area.width, 6);
    paint_box(&ui->paper, track, 3, HOVERED);
    track.width *= clamp(share, 0, 1);
    paint_box(&ui->paper, track, 3, fill);
}

bool ui_button(ui_state *ui, box area, button_look look, icon picture, const char *label)
{
    bool hot = look != DISABLED && ui_hovers(ui, area);
    colour ink = look == CHOSEN ? WELL : look == DISABLED ? FAINT : INK;
    if (look == CHOSEN)
        paint_box(&ui->paper, area, RADIUS, hot ? ACCENT_HOVERED : ACCENT);
    else if (look != QUIET || hot)
        paint_box(&ui->paper, area, RADIUS, hot ? HOVERED : RAISED);
    font face = look == CHOSEN ? FONT_BOLD : FONT_BODY;
    float words = label ? text_width(&ui->paper, face, label) : 0;
    float width = !picture ? words : label ? ICON_SIZE + GAP + words : ICON_SIZE;
    box content = centred(area, fminf(width, area.width), area.height);
    if (picture)
        paint_icon(&ui->paper, cut_left(&content, ICON_SIZE, GAP), ICON_SIZE, picture, ink);
    if (label)
        paint_text(&ui->paper, content, MIDDLE, face, ink, label);
    return look != DISABLED && ui_clicked(ui, area);
}

bool ui_item(ui_state *ui, box area, bool chosen, icon picture, const char *label, const char *note)
{
    canvas *paper = &ui->paper;
    if (chosen || ui_hovers(ui, area))
        paint_box(paper, area, RADIUS, chosen ? faded(ACCENT, 0.16F) : RAISED);
    box line = inset(area, GAP + 2, 0);
    if (picture)
        paint_icon(paper, cut_left(&line, ICON_SIZE, GAP + 2), ICON_SIZE, picture, chosen ? ACCENT : MUTED);
    if (note)
        paint_text(paper, cut_right(&line, text_width(paper, FONT_SMALL, note), GAP), RIGHT, FONT_SMALL,
                   MUTED, note);
    paint_text(paper, line, LEFT, FONT_BODY, chosen ? ACCENT : INK, label);
    return ui_clicked(ui, area);
}

bool ui_switch(ui_state *ui, box area, const char *label, bool on)
{
    enum { WIDTH = 32, HEIGHT = 18 };
    bool clicked = ui_item(ui, area, false, ICON_NONE, label, NULL);
    box track = centred(cut_right(&area, WIDTH + MARGIN, 0), WIDTH, HEIGHT);
    paint_box(&ui->paper, track, HEIGHT, on ? ACCENT : FAINT);
    box knob = on ? cut_right(&track, HEIGHT, 0) : cut_left(&track, HEIGHT, 0);
    paint_box(&ui->paper, inset(knob, 3, 3), HEIGHT, PANEL);
    return clicked;
}

bool ui_choice(ui_state *ui, box area, const char *const *labels, int count, int *chosen)
{
    int before = *chosen;
    for (int i = 0; i < count; i++)
        if (ui_button(ui, column_of(area, i, count, 4), i == before ? CHOSEN : PLAIN, ICON_NONE, labels[i]))
            *chosen = i;
    return *chosen != before;
}

bool ui_slider(ui_state *ui, box area, int most, int step, int *value)
{
    enum { KNOB = 16 };
    box track = inset(area, (float)KNOB / 2, 0);
    int before = *value;
    bool gripped = ui_grips(ui, area, SDL_BUTTON_LEFT), hot = gripped || ui_hovers(ui, area);
    if (gripped)
        *value = step * (int)lroundf((ui->pointer.x - track.x) / track.width * (float)most / (float)step);
    else if (hot)
        *value += step * (int)ui->input.wheel;
    *value = SDL_clamp(*value, 0, most);
    float share = (float)*value / (float)most;
    ui_meter(ui, track, share, ACCENT);
    box knob = centred((box){track.x + track.width * share, area.y, 0, area.height}, KNOB, KNOB);
    paint_box(&ui->paper, knob, KNOB, hot ? WHITE : INK);
    /* The caller's value may lag behind the knob, so the end of a drag always counts. */
    if (gripped)
        return ui->input.released || (*value != before && ui->input.motion.x != 0);
    return *value != before;
}

void ui_focus(ui_state *ui, const char *text)
{
    ui->focus = text;
    ui->all_selected = true;
}

static void type_text(ui_state *ui, char *text, size_t size, const char *typed)
{
    size_t length = ui->all_selected ? 0 : strlen(text);
    burgh_clean_text(typed, text + length, size - length);
    ui->all_selected = false;
}

static bool edit_text(ui_state *ui, char *text, size_t size)
{
    if (ui_key(ui, SDLK_a, KMOD_CTRL))
        ui->all_selected = true;
    if (ui_key(ui, SDLK_END, 0) || ui_key(ui, SDLK_RIGHT, 0))
        ui->all_selected = false;
    if (*ui->input.text) {
        type_text(ui, text, size, ui->input.text);
    } else if (ui_key(ui, SDLK_v, KMOD_CTRL)) {
        char *pasted = SDL_GetClipboardText();
        pasted[strcspn(pasted, "\r\n")] = '\0';
        type_text(ui, text, size, pasted);
        SDL_free(pasted);
    } else if (ui_key(ui, SDLK_BACKSPACE, 0) || ui_key(ui, SDLK_BACKSPACE, KMOD_SHIFT)) {
        size_t length = strlen(text);
        while (length > 0 && continues_character(text[--length]))
            continue;
        text[length] = '\0';
        type_text(ui, text, size, "");
    } else {
        return false;
    }
    return true;
}

bool ui_field(ui_state *ui, box area, char *text, size_t size)
{
    canvas *paper = &ui->paper;
    if (ui_clicked(ui, area)) {
        ui->all_selected = ui->focus != text || ui->input.repeated;
        ui->focus = text;
    }
    bool focused = ui->focus == text && ui_has_keys(ui), edited = focused && edit_text(ui, text, size);
    paint_edged_box(paper, area, RADIUS, WELL, focused ? ACCENT : EDGE);
    box line = inset(area, GAP + 2, GAP - 1);
    const char *shown = end_that_fits(paper, FONT_BODY, text, line.width - GAP);
    box words = {line.x, line.y, text_width(paper, FONT_BODY, shown), line.height};
    if (focused && ui->all_selected && *text)
        paint_box(paper, words, 2, faded(ACCENT, 0.35F));
    else if (focused && fmod(ui->now, 1) < 0.6)
        paint_box(paper, (box){words.x + words.width, words.y, 1.5F, words.height}, 0, ACCENT);
    paint_text(paper, line, LEFT, FONT_BODY, INK, shown);
    return edited;
}

int ui_scroll(ui_state *ui, box *area, float row_height, int count, ui_list *list)
{
    enum { ROWS_A_NOTCH = 3, BAR_WIDTH = 12 };
    int rows = (int)(area->height / row_height), move = ui_key(ui, SDLK_DOWN, 0) - ui_key(ui, SDLK_UP, 0);
    if (move && count) {
        list->chosen = SDL_clamp(list->chosen + move, 0, count - 1);
        list->first = SDL_clamp(list->first, list->chosen - rows + 1, list->chosen);
    }
    if (count <= rows) {
        list->first = 0;
        return count;
    }
    if (ui_hovers(ui, *area))
        list->first -= ROWS_A_NOTCH * (int)ui->input.wheel;
    box bar = cut_right(area, BAR_WIDTH, 0);
    if (ui_grips(ui, bar, SDL_BUTTON_LEFT))
        list->first = (int)((ui->pointer.y - bar.y) / bar.height * (float)count) - rows / 2;
    list->first = SDL_clamp(list->first, 0, count - rows);
    float thumb = fmaxf(bar.height * (float)rows / (float)count, MARGIN);
    bar.y += (bar.height - thumb) * (float)list->first / (float)(count - rows);
    bar.height = thumb;
    paint_box(&ui->paper, inset(bar, 3, 0), 3, FAINT);
    return list->first + rows;
}
