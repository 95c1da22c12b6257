/* Turns SDL's events into a frame's input, and decides which widget it is meant for.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdarg.h>
#include <string.h>

#include "ui/ui.h"

static const double TIP_DELAY_SECONDS = 0.35, LONGEST_FRAME_SECONDS = 0.1;

double ui_seconds(void)
{
    return (double)burgh_nanoseconds() * 1e-9;
}

static void move_pointer(ui_state *ui, int x, int y, float pixels_a_unit)
{
    spot to = {(float)x * pixels_a_unit / ui->paper.zoom, (float)y * pixels_a_unit / ui->paper.zoom};
    ui->input.motion.x += to.x - ui->pointer.x;
    ui->input.motion.y += to.y - ui->pointer.y;
    ui->pointer = to;
    ui->still_since = ui->now;
}

static void take_button(ui_state *ui, const SDL_MouseButtonEvent *event)
{
    if (event->state == SDL_PRESSED) {
        ui->input = (ui_input){.pressed = event->button, .repeated = event->clicks > 1};
        ui->held = event->button;
        ui->pressed_at = ui->pointer;
    } else if (event->button == ui->held) {
        ui->input.released = event->button;
        ui->input.repeated = event->clicks > 1;
        ui->held = 0;
    }
    ui->still_since = INFINITY; /* no tip until the pointer moves again */
}

bool ui_take_event(ui_state *ui, const SDL_Event *event, float pixels_a_unit)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_pointer(ui, event->motion.x, event->motion.y, pixels_a_unit);
        return false;
    case SDL_MOUSEWHEEL:
        ui->input.wheel += (float)event->wheel.y;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(ui, event->button.x, event->button.y, pixels_a_unit);
        take_button(ui, &event->button);
        return true;
    case SDL_KEYDOWN:
        ui->input.key = event->key.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->key.keysym.sym;
        ui->input.repeated = event->key.repeat;
        ui->modifiers = event->key.keysym.mod;
        ui->still_since = INFINITY;
        return true;
    case SDL_KEYUP:
        ui->modifiers = event->key.keysym.mod;
        return false;
    case SDL_TEXTINPUT:
        memcpy(ui->input.text, event->text.text, sizeof ui->input.text);
        return true;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !ui->held)
            ui->pointer = (spot){-1, -1};
        return false;
    default:
        return false;
    }
}

/* Input goes by the layers of the frame before, which are what the player saw. */
void ui_begin_frame(ui_state *ui)
{
    double now = ui_seconds();
    ui->elapsed = fmin(now - ui->now, LONGEST_FRAME_SECONDS);
    ui->now = now;
    ui->pointer_layer = ui->key_layer = NULL;
    for (const ui_layer *layer = ui->layers; layer < ui->layers + ui->layer_count; layer++) {
        if (layer->is_modal)
            ui->key_layer = layer->name;
        if (layer->is_modal || contains(layer->area, ui->pointer))
            ui->pointer_layer = layer->name;
    }
    if (ui->input.pressed)
        ui->pressed_layer = ui->pointer_layer;
    ui->layer_count = 0;
    ui->is_moving = false;
    *ui->tip = '\0';
}

static void paint_tip(ui_state *ui)
{
    enum { WIDEST = 280, PADDING = 7 };
    canvas *paper = &ui->paper;
    float width = fminf(text_width(paper, FONT_BODY, ui->tip) + MARGIN, WIDEST);
    float height = paragraph_height(paper, width, FONT_BODY, ui->tip);
    box owner = ui->tip_owner;
    box tip = {middle_of(owner).x - width / 2, owner.y + owner.height + GAP + PADDING, width, height};
    if (tip.y + height + GAP > paper->bounds.height)
        tip.y = owner.y - height - GAP - PADDING;
    tip = kept_within(tip, inset(paper->bounds, MARGIN, GAP));
    paint_edged_box(paper, inset(tip, -PADDING - 2, -PADDING), RADIUS, WELL, FAINT);
    if (width < WIDEST)
        paint_text(paper, tip, MIDDLE, FONT_BODY, INK, ui->tip);
    else
        paint_paragraph(paper, &tip, FONT_BODY, INK, ui->tip);
}

void ui_end_frame(ui_state *ui)
{
    if (*ui->tip)
        paint_tip(ui);
    ui->input = (ui_input){0};
}

void ui_begin_layer(ui_state *ui, const char *name, box area, bool is_modal)
{
    if (ui->layer_count < MOST_LAYERS)
        ui->layers[ui->layer_count++] = (ui_layer){name, area, is_modal};
}

static bool is_current(const ui_state *ui, const char *layer)
{
    return layer && ui->layer_count && strcmp(layer, ui->layers[ui->layer_count - 1].name) == 0;
}

bool ui_hovers(const ui_state *ui, box area)
{
    return contains(area, ui->pointer) && is_current(ui, ui->pointer_layer) &&
           (!ui->held || ui_grips(ui, area, ui->held));
}

bool ui_grips(const ui_state *ui, box area, int button)
{
    return (ui->held == button || ui->input.released == button) && contains(area, ui->pressed_at) &&
           is_current(ui, ui->pressed_layer);
}

bool ui_clicked(const ui_state *ui, box area)
{
    return ui->input.released && ui_grips(ui, area, SDL_BUTTON_LEFT) && ui_hovers(ui, area);
}

bool ui_has_keys(const ui_state *ui)
{
    return !ui->key_layer || is_current(ui, ui->key_layer);
}

bool ui_key(ui_state *ui, SDL_Keycode key, int modifiers)
{
    int held = (ui->modifiers & (KMOD_CTRL | KMOD_GUI) ? KMOD_CTRL : 0) |
               (ui->modifiers & KMOD_SHIFT ? KMOD_SHIFT : 0);
    if (!key || ui->input.key != key || held != modifiers || !ui_has_keys(ui))
        return false;
    ui->input.key = 0;
    return true;
}

void ui_tip(ui_state *ui, box area, const char *format, ...)
{
    if (!ui_hovers(ui, area) || ui->held || ui->now < ui->still_since + TIP_DELAY_SECONDS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->tip, sizeof ui->tip, format, arguments);
    va_end(arguments);
    ui->tip_owner = area;
}
