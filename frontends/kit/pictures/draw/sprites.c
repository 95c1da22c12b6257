/* Paints what lies over the tiles: street cars, no-power marks and agents, from the ground up.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/draw/renderer.h"

#include <math.h>

/* Wraps round, so that no heading or frame can be out of range. */
#define PICK(array, index) ((array)[(uint32_t)(index) % (sizeof(array) / sizeof *(array))])

/* x,y is the sprite's middle, in sixteenths of a tile. False if memory ran out. */
static bool paint_sprite(burgh_renderer *renderer, const burgh_art_sprite *art, float x, float y)
{
    const burgh_viewport *viewport = &renderer->viewport;
    double zoom = (double)viewport->scale / BURGH_TILE_PIXELS;
    double across = x * zoom - viewport->x, down = y * zoom - viewport->y;
    double reach = greater(art->width, art->height) * zoom + 1;
    bool near = across > -reach && across < renderer->surface.width + reach && down > -reach &&
                down < renderer->surface.height + reach;
    if (!near)
        return true;
    const burgh_surface *image = burgh_atlas_sprite(&renderer->atlas, art);
    if (image)
        burgh_stamp(renderer, image, OPAQUE, &renderer->surface, (int)floor(across) - image->width / 2,
                    (int)floor(down) - image->height / 2);
    return image != NULL;
}

static bool paint_cars(burgh_renderer *renderer)
{
    bool done = true;
    for (uint32_t i = 0; i < renderer->viewport.car_count; i++) {
        const burgh_car_sprite *car = &renderer->viewport.cars[i];
        done &= paint_sprite(renderer, &PICK(PICK(burgh_art_car, car->colour), car->heading), car->x, car->y);
    }
    return done;
}

static bool lacks_power(uint16_t cell)
{
    return (cell & (BURGH_CENTRE | BURGH_POWERED)) == BURGH_CENTRE;
}

/* Most rows have none, and a loop with no branch finds that out many cells at a time. */
static bool any_lacks_power(const uint16_t *cells, int count)
{
    uint16_t found = 0;
    for (int i = 0; i < count; i++)
        found |= lacks_power(cells[i]);
    return found;
}

static bool paint_no_power_marks(burgh_renderer *renderer, const burgh_view *view)
{
    if (renderer->viewport.scale == 1) /* a mark would be one dark pixel, like a scrap of road */
        return true;
    const burgh_art_sprite *mark = &burgh_art_no_power;
    int margin = greater(mark->width, mark->height) / 2 / BURGH_TILE_PIXELS + 1;
    burgh_rect seen = renderer->tiles;
    burgh_rect near = {seen.x - margin, seen.y - margin, seen.width + 2 * margin, seen.height + 2 * margin};
    near = overlap_of(near, (burgh_rect){0, 0, view->width, view->height});
    bool done = true;
    for (int y = near.y; near.width > 0 && y < near.y + near.height; y++) {
        const uint16_t *cells = view->cells + (size_t)y * view->width;
        if (!any_lacks_power(cells + near.x, near.width))
            continue;
        for (int x = near.x; x < near.x + near.width; x++)
            if (lacks_power(cells[x]))
                done &= paint_sprite(renderer, mark, ((float)x + 0.5F) * BURGH_TILE_PIXELS,
                                     ((float)y + 0.5F) * BURGH_TILE_PIXELS);
    }
    return done;
}

static const burgh_art_sprite *sprite_of(const burgh_agent *agent)
{
    switch (agent->kind) {
    case BURGH_AGENT_TRAIN:
        return &PICK(burgh_art_train, agent->heading);
    case BURGH_AGENT_SHIP:
        return &PICK(burgh_art_ship, agent->heading);
    case BURGH_AGENT_PLANE:
        return &PICK(burgh_art_plane, agent->heading);
    case BURGH_AGENT_HELICOPTER:
        return &PICK(PICK(burgh_art_helicopter, agent->heading), agent->frame);
    case BURGH_AGENT_MONSTER:
        return &PICK(PICK(burgh_art_monster, agent->heading), agent->frame);
    case BURGH_AGENT_TORNADO:
        return &PICK(burgh_art_tornado, agent->frame);
    default:
        return &PICK(burgh_art_explosion, agent->frame);
    }
}

static bool paint_agents(burgh_renderer *renderer, const burgh_view *view)
{
    enum { GROUND, TOWERING, AIRBORNE, HEIGHT_COUNT };
    static const uint8_t heights[BURGH_AGENT_KIND_COUNT] = {[BURGH_AGENT_MONSTER] = TOWERING,
                                                            [BURGH_AGENT_TORNADO] = TOWERING,
                                                            [BURGH_AGENT_EXPLOSION] = TOWERING,
                                                            [BURGH_AGENT_HELICOPTER] = AIRBORNE,
                                                            [BURGH_AGENT_PLANE] = AIRBORNE};
    float fraction = renderer->viewport.fraction;
    bool done = true;
    for (int height = GROUND; height < HEIGHT_COUNT; height++)
        for (uint32_t i = 0; i < view->agent_count; i++) {
            const burgh_agent *agent = &view->agents[i];
            if (!agent->hidden && PICK(heights, agent->kind) == height)
                done &=
                    paint_sprite(renderer, sprite_of(agent), (float)agent->x + fraction * (float)agent->dx,
                                 (float)agent->y + fraction * (float)agent->dy);
        }
    return done;
}

burgh_status burgh_paint_sprites(burgh_renderer *renderer, const burgh_view *view)
{
    uint32_t flags = renderer->viewport.flags;
    bool done = paint_cars(renderer) &&
                (flags & BURGH_DRAW_NO_POWER_MARKS || paint_no_power_marks(renderer, view)) &&
                (flags & BURGH_DRAW_NO_AGENTS || paint_agents(renderer, view));
    return done ? BURGH_OK : BURGH_NO_MEMORY;
}
