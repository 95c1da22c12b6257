/* Immediate-mode widgets: each call paints a widget and says what the player did to it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_UI_UI_H
#define PLAY_UI_UI_H

#include "ui/canvas.h"

enum { MOST_LAYERS = 24, TIP_BYTES = 256 };

/* What happened since the last frame. A frame takes at most one press, release, key or piece of text, so
 * however slow frames are, none is lost or seen out of order. */
typedef struct {
    spot motion;
    float wheel;           /* notches, away from the player */
    int pressed, released; /* an SDL_BUTTON_, or 0 */
    SDL_Keycode key;
    bool repeated; /* a double click, or a key held down */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} ui_input;

/* Widgets lie on layers. The pointer belongs to the last layer under it, and keys to the last modal one. */
typedef struct {
    const char *name;
    box area;
    bool is_modal;
} ui_layer;

typedef struct {
    canvas paper;
    double now, elapsed; /* seconds */
    bool is_moving;      /* set by whatever needs the next frame soon */

    ui_input input;
    spot pointer, pressed_at;
    int held; /* an SDL_BUTTON_, or 0 */
    int modifiers;
    double still_since;

    ui_layer layers[MOST_LAYERS]; /* so far in this frame */
    int layer_count;
    const char *pointer_layer, *pressed_layer, *key_layer;

    const char *focus; /* the text of the field that takes typing */
    bool all_selected;
    char tip[TIP_BYTES];
    box tip_owner;
} ui_state;

/* ---- Frames and input ---- */

double ui_seconds(void);
/* Adds an event to the coming frame's input. Returns whether that frame must now be run. */
bool ui_take_event(ui_state *ui, const SDL_Event *event, float pixels_a_unit);
void ui_begin_frame(ui_state *ui);
void ui_end_frame(ui_state *ui);

/* The widgets that follow lie on this layer. `name` must outlive the next frame. */
void ui_begin_layer(ui_state *ui, const char *name, box area, bool is_modal);

bool ui_hovers(const ui_state *ui, box area);
/* Whether a button went down in `area`, and is still down or has just come up. */
bool ui_grips(const ui_state *ui, box area, int button);
bool ui_clicked(const ui_state *ui, box area);
bool ui_has_keys(const ui_state *ui);
/* Takes this frame's key, if it is that one with just those of KMOD_CTRL and KMOD_SHIFT. */
bool ui_key(ui_state *ui, SDL_Keycode key, int modifiers);
/* Shown when the pointer rests on `area`. Written as for printf. */
__attribute__((format(printf, 3, 4))) void ui_tip(ui_state *ui, box area, const char *format, ...);

/* ---- Widgets ---- */

/* Begins a layer with a floating card, and returns the room inside. */
box ui_card(ui_state *ui, const char *name, box area);
/* The same in the middle of the window, over everything. */
box ui_dialog(ui_state *ui, const char *name, float width, float height);
/* Cuts a heading off `rest`. Returns whether it was closed, by its button or by Escape. */
bool ui_title(ui_state *ui, box *rest, const char *title);
/* Cuts a small heading off `rest`. */
void ui_caption(ui_state *ui, box *rest, const char *text);
/* Cuts a line off `rest`, with a name at its left and a value at its right. */
void ui_fact(ui_state *ui, box *rest, const char *name, colour ink, const char *value);
/* Cuts off a paragraph with an icon beside it. */
void ui_point(ui_state *ui, box *rest, icon picture, colour ink, const char *text);
float ui_point_height(ui_state *ui, float width, const char *text);
void ui_meter(ui_state *ui, box area, float share, colour fill);

typedef enum { PLAIN, QUIET, CHOSEN, DISABLED } button_look;

/* These return whether they were clicked. A label may be NULL. */
bool ui_button(ui_state *ui, box area, button_look look, icon picture, const char *label);
/* A line of a menu or list, with a note such as its shortcut. */
bool ui_item(ui_state *ui, box area, bool chosen, icon picture, const char *label, const char *note);
bool ui_switch(ui_state *ui, box area, const char *label, bool on);

/* These return whether the player set the value. */
bool ui_choice(ui_state *ui, box area, const char *const *labels, int count, int *chosen);
bool ui_slider(ui_state *ui, box area, int most, int step, int *value);
bool ui_field(ui_state *ui, box area, char *text, size_t size);
/* Gives a field the keys, with all its text selected. */
void ui_focus(ui_state *ui, const char *text);

typedef struct {
    int chosen, first; /* rows */
} ui_list;

/* Scrolls a list by wheel, bar and arrow keys. Returns the row after the last one that shows in `area`. */
int ui_scroll(ui_state *ui, box *area, float row_height, int count, ui_list *list);

#endif
