/* One game as the window sees it, and the parts of the screen that show it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef PLAY_HUD_SESSION_H
#define PLAY_HUD_SESSION_H

#include <limits.h>

#include "game/simulation.h"
#include "ui/thumbnail.h"
#include "ui/ui.h"
#include "words.h"

enum { TOP_BAR_HEIGHT = 52, PALETTE_WIDTH = 228, SIDE_CARD_WIDTH = 272 };
enum { MOST_NOTICES = 48, WIDEST_BUILDING = 6 };

typedef struct {
    const char *heading; /* of the group that it begins, if any */
    burgh_command_kind command;
    burgh_kind kind;
    SDL_Keycode key;
    const char *help;
} tool;

typedef enum {
    PANEL_NONE,
    PANEL_BUDGET,
    PANEL_GRAPHS,
    PANEL_EVALUATION,
    PANEL_OVERLAYS,
    PANEL_DISASTERS
} panel;

typedef struct {
    burgh_renderer *renderer;
    box area;
    spot centre; /* tiles */
    int scale;   /* pixels a tile; 0 until the first frame */
    float tile;  /* the same in points */
    int layer;
    double seconds; /* of animation */
    burgh_cars *cars;
    burgh_clock car_clock;
    burgh_car_sprite *sprites;
} map_view;

typedef struct {
    burgh_event event; /* of kind -1 for a message of the game's own */
    phrase words;
    icon picture;
    colour ink;
    double until; /* when it goes */
} notice;

typedef struct {
    simulation *simulation;
    const burgh_scenario_info *scenario;
    bool is_replay;
    char path[PATH_MAX]; /* where Save writes; empty if it must ask */

    /* From the simulation, each frame. */
    const burgh_snapshot *snapshot;
    const burgh_view *view;
    simulation_report report;

    /* For the simulation, each frame. */
    simulation_wishes wishes;
    game_speed unpaused_speed;

    map_view map;
    thumbnail minimap;
    burgh_renderer *icon_renderers[WIDEST_BUILDING + 1]; /* by side, since a renderer keeps one scale */
    bool hides_minimap, hides_guide, shows_verdict;
    const tool *tool; /* NULL to inspect */
    int disaster;     /* being aimed, or -1 */
    bool is_dragging;
    burgh_point anchor; /* of the drag */
    panel panel;
    int graph_span;
    notice notices[MOST_NOTICES];
    int notice_count;
    double advised_until;
} session;

/* What the screen asks of the application. */
typedef enum { ASKS_NOTHING, ASKS_FOR_MENU, ASKS_TO_TAKE_OVER, ASKS_FOR_SCENARIOS } session_request;

/* ---- session.c ---- */

/* Whether a scenario is a replay, and not for playing. */
bool is_to_be_watched(const burgh_scenario_info *info);
session *start_session(burgh_scenario *scenario, burgh_error *error);
void end_session(session *game);
/* Once a frame, before and after the screen. While `is_held`, time stands still. */
void hear_simulation(session *game);
void tell_simulation(session *game, bool is_held);
void set_speed(session *game, game_speed speed);
void order_setting(session *game, burgh_command_kind kind, int subject, int64_t amount);
const char *city_name(const session *game);
session_request show_session(ui_state *ui, session *game);

/* ---- map.c ---- */

bool open_map(map_view *map, const burgh_view *view);
void close_map(map_view *map);
void show_map(ui_state *ui, session *game, box area);
void zoom_map(map_view *map, int notches, spot about);
/* Goes to a tile, close enough to see it. */
void look_at(map_view *map, burgh_point tile);
spot tile_under(const map_view *map, spot at);
box box_of_tiles(const map_view *map, burgh_rect tiles);

/* ---- tools.c ---- */

extern const tool tools[];
extern const int tool_count;

const tool *tool_for(burgh_kind kind);
phrase tool_title(const tool *chosen);
/* What a drag between two north-west tiles asks for. */
burgh_command command_for_drag(const tool *chosen, burgh_point from, burgh_point to, bool skip_blocked);
void choose_tool(session *game, const tool *chosen);

/* ---- A file each ---- */

void show_building(ui_state *ui, session *game);
void paint_price_tag(ui_state *ui, const session *game); /* over any card */
void show_palette(ui_state *ui, session *game, box area);
/* Returns whether the menu was asked for. */
bool show_top_bar(ui_state *ui, session *game, box area);
void show_budget(ui_state *ui, session *game, box room);
void show_graphs(ui_state *ui, session *game, box room);
void show_evaluation(ui_state *ui, session *game, box room);
void show_overlays(ui_state *ui, session *game, box room);
void show_legend(ui_state *ui, session *game, box *room);
void show_disasters(ui_state *ui, session *game, box room);
/* These cut their cards off `room`. */
void show_minimap(ui_state *ui, session *game, box *room);
void show_inspector(ui_state *ui, session *game, box *room);
void show_guide(ui_state *ui, session *game, box *room);
void show_goal(ui_state *ui, session *game, box *room);
/* How far the game has come from its start to that step. */
float share_played(const session *game, uint64_t end);
session_request show_verdict(ui_state *ui, session *game);
bool is_replay_over(const session *game);
session_request show_replay(ui_state *ui, session *game, box area);

/* Begins a panel in the middle of `room`, and returns the room under its title. */
box begin_panel(ui_state *ui, session *game, box room, const char *title, float width, float height);
/* The same at the top right, under its button. */
box begin_menu(ui_state *ui, session *game, box room, const char *title, float height);

/* ---- notices.c ---- */

void post_event(session *game, const burgh_event *event);
void post_message(session *game, icon picture, colour ink, const char *text);
void show_notices(ui_state *ui, session *game, box room);

#endif
