/* The view of the map: its camera, its street cars, and the call that draws it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "hud/session.h"

enum {
    MOST_CARS = 60000,
    LEAST_SCALE_FOR_CARS = 8,
    PAN_POINTS_A_SECOND = 900,
};

static const int scales[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64};

/* The middle of what has been built, or else of the map. */
static spot town_centre(const burgh_view *view)
{
    double across = view->width / 2.0, down = view->height / 2.0, count = 1;
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++)
            if (view->cells[y * view->width + x] & BURGH_CENTRE) {
                across += x;
                down += y;
                count++;
            }
    return (spot){(float)(across / count), (float)(down / count)};
}

bool open_map(map_view *map, const burgh_view *view)
{
    map->centre = town_centre(view);
    map->sprites = calloc(MOST_CARS, sizeof *map->sprites);
    if (!map->sprites || burgh_create_renderer(NULL, &map->renderer) != BURGH_OK ||
        burgh_create_cars(view->width, view->height, MOST_CARS, &map->cars) != BURGH_OK)
        return false;
    burgh_start_clock(&map->car_clock, BURGH_CAR_TICKS_A_SECOND, 2);
    for (int tick = 0; tick < 2 * BURGH_CAR_TICKS_A_SECOND; tick++) /* so that the streets start busy */
        burgh_tick_cars(map->cars, view);
    return true;
}

void close_map(map_view *map)
{
    burgh_destroy_cars(map->cars);
    burgh_destroy_renderer(map->renderer);
    free(map->sprites);
}

/* The place of tile 0,0, on a whole pixel. */
static spot origin_of(const map_view *map)
{
    spot middle = middle_of(map->area);
    float pixel = map->tile / (float)map->scale;
    return (spot){roundf((middle.x - map->centre.x * map->tile) / pixel) * pixel,
                  roundf((middle.y - map->centre.y * map->tile) / pixel) * pixel};
}

spot tile_under(const map_view *map, spot at)
{
    spot origin = origin_of(map);
    return (spot){(at.x - origin.x) / map->tile, (at.y - origin.y) / map->tile};
}

box box_of_tiles(const map_view *map, burgh_rect tiles)
{
    spot origin = origin_of(map);
    return (box){origin.x + (float)tiles.x * map->tile, origin.y + (float)tiles.y * map->tile,
                 (float)tiles.width * map->tile, (float)tiles.height * map->tile};
}

void zoom_map(map_view *map, int notches, spot about)
{
    int step = 0;
    while (scales[step] < map->scale)
        step++;
    int scale = scales[SDL_clamp(step + notches, 0, COUNT_OF(scales) - 1)];
    float before = map->tile;
    spot middle = middle_of(map->area);
    map->tile *= (float)scale / (float)map->scale;
    map->scale = scale;
    map->centre.x += (about.x - middle.x) * (1 / before - 1 / map->tile);
    map->centre.y += (about.y - middle.y) * (1 / before - 1 / map->tile);
}

void look_at(map_view *map, burgh_point tile)
{
    map->centre = (spot){(float)tile.x + 0.5F, (float)tile.y + 0.5F};
    map->scale = SDL_max(map->scale, BURGH_TILE_PIXELS);
}

static bool is_new_key(const ui_state *ui)
{
    return ui->input.key && !ui->input.repeated;
}

static int is_down(const ui_state *ui, SDL_Keycode arrow, SDL_Keycode letter)
{
    const uint8_t *keys = SDL_GetKeyboardState(NULL);
    return keys[SDL_GetScancodeFromKey(arrow)] || keys[SDL_GetScancodeFromKey(letter)] ||
           (is_new_key(ui) && (ui->input.key == arrow || ui->input.key == letter));
}

static void steer_by_keys(ui_state *ui, map_view *map, const burgh_view *view)
{
    if (!ui_has_keys(ui) || ui->modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))
        return;
    int east = is_down(ui, SDLK_RIGHT, SDLK_d) - is_down(ui, SDLK_LEFT, SDLK_a);
    int south = is_down(ui, SDLK_DOWN, SDLK_s) - is_down(ui, SDLK_UP, SDLK_w);
    /* A key's first frame may end a long rest, which must not count as time held. */
    float stride = (is_new_key(ui) ? 1.0F / 60 : (float)ui->elapsed) * PAN_POINTS_A_SECOND / map->tile;
    map->centre.x += (float)east * stride;
    map->centre.y += (float)south * stride;
    ui->is_moving |= east || south;

    char typed = *ui->input.text; /* wherever the keyboard has these */
    zoom_map(map, (typed == '+' || typed == '=') - (typed == '-'), middle_of(map->area));
    if (ui_key(ui, SDLK_HOME, 0))
        map->centre = town_centre(view);
}

static void steer(ui_state *ui, session *game)
{
    map_view *map = &game->map;
    bool hand_is_free = !game->tool && game->disaster < 0;
    if (ui_grips(ui, map->area, SDL_BUTTON_RIGHT) || ui_grips(ui, map->area, SDL_BUTTON_MIDDLE) ||
        (hand_is_free && ui_grips(ui, map->area, SDL_BUTTON_LEFT))) {
        map->centre.x -= ui->input.motion.x / map->tile;
        map->centre.y -= ui->input.motion.y / map->tile;
    }
    if (ui_hovers(ui, map->area))
        zoom_map(map, (int)ui->input.wheel, ui->pointer);
    steer_by_keys(ui, map, game->view);
    map->centre.x = clamp(map->centre.x, 0, (float)game->view->width);
    map->centre.y = clamp(map->centre.y, 0, (float)game->view->height);
}

/* How far the agents in the snapshot have come by now. */
static float phase_fraction(const session *game)
{
    const simulation_report *report = &game->report;
    double since = (double)(burgh_nanoseconds() - report->nanoseconds) * 1e-9 * report->phases_a_second;
    double ahead = (double)((int64_t)report->step - game->view->statistics->step);
    return clamp((float)(ahead + report->fraction + since), 0, 1);
}

/* While the game is paused, cars do not learn that their road has been bulldozed. */
static uint32_t drop_stranded_cars(const burgh_view *view, burgh_car_sprite *cars, uint32_t count)
{
    uint32_t kept = 0;
    for (const burgh_car_sprite *car = cars; car < cars + count; car++) {
        int x = (int)clamp(car->x / BURGH_TILE_PIXELS, 0, (float)view->width - 1);
        int y = (int)clamp(car->y / BURGH_TILE_PIXELS, 0, (float)view->height - 1);
        if (burgh_tile_sides(view->cells[y * view->width + x], BURGH_KIND_ROAD))
            cars[kept++] = *car;
    }
    return kept;
}

static void drive_cars(map_view *map, const burgh_view *view, double seconds, burgh_viewport *viewport)
{
    for (uint32_t ticks = burgh_advance_clock(&map->car_clock, (uint64_t)(seconds * 1e9)); ticks; ticks--)
        burgh_tick_cars(map->cars, view);
    spot corner = tile_under(map, (spot){map->area.x, map->area.y});
    burgh_rect seen = {(int)corner.x, (int)corner.y, (int)(map->area.width / map->tile) + 2,
                       (int)(map->area.height / map->tile) + 2};
    viewport->car_count =
        burgh_cars_in(map->cars, seen, burgh_clock_fraction(&map->car_clock), map->sprites, MOST_CARS);
    if (seconds == 0)
        viewport->car_count = drop_stranded_cars(view, map->sprites, viewport->car_count);
    viewport->cars = map->sprites;
    viewport->flags |= BURGH_DRAW_EMPTY_ROADS;
}

void show_map(ui_state *ui, session *game, box area)
{
    map_view *map = &game->map;
    ui_begin_layer(ui, "map", area, false);
    if (!map->scale)
        map->scale = ui->paper.zoom < 1.5F ? BURGH_TILE_PIXELS : 2 * BURGH_TILE_PIXELS;
    map->area = area;
    map->tile = (float)map->scale / ui->paper.zoom;
    steer(ui, game);

    bool is_running = game->wishes.speed != SPEED_PAUSED && ui_has_keys(ui);
    double seconds = is_running ? ui->elapsed : 0;
    map->seconds += seconds;
    ui->is_moving |= is_running;
    burgh_rect place = pixels_of(&ui->paper, area),
               origin = pixels_of(&ui->paper, box_of_tiles(map, (burgh_rect){0}));
    burgh_viewport viewport = {
        .size = sizeof viewport,
        .scale = map->scale,
        .x = place.x - origin.x,
        .y = place.y - origin.y,
        .layer = map->layer,
        .flags = BURGH_DRAW_EVERYTHING |
                 (fmod(map->seconds, 1) > 0.7 && is_running ? BURGH_DRAW_NO_POWER_MARKS : 0),
        .frame = (uint32_t)(map->seconds * ANIMATION_FRAMES_A_SECOND),
        .fraction = phase_fraction(game),
    };
    if (map->scale >= LEAST_SCALE_FOR_CARS && map->layer == BURGH_LAYER_TILES)
        drive_cars(map, game->view, seconds, &viewport);
    burgh_surface surface = surface_of(&ui->paper, area);
    burgh_draw(map->renderer, game->snapshot, &viewport, &surface, NULL);
}
