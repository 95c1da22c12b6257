/* What any city that loads must be able to do. The fuzz targets for files share it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_FUZZ_EXERCISE_H
#define BURGH_TESTS_FUZZ_EXERCISE_H

#include <stdlib.h>

#include "burgh-kit/render.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition)
{
    if (!condition)
        abort();
}

static inline burgh_city *saved_and_loaded(burgh_city *city)
{
    size_t size = 0;
    require(burgh_save(city, NULL, 0, &size) == BURGH_BUFFER_TOO_SMALL);
    void *bytes = malloc(size);
    burgh_city *loaded = NULL;
    require(burgh_save(city, bytes, size, &size) == BURGH_OK &&
            burgh_load(bytes, size, NULL, &loaded) == BURGH_OK);
    free(bytes);
    return loaded;
}

/* A view of a place, scale and layer that `luck` chooses. */
static inline void draw(const burgh_snapshot *snapshot, uint64_t luck)
{
    enum { SIDE = 160 };
    static uint32_t pixels[SIDE * SIDE];
    static burgh_renderer *renderers[2]; /* one for each scale, since a change of scale is slow */
    burgh_renderer **renderer = &renderers[luck % 2];
    require(*renderer || burgh_create_renderer(NULL, renderer) == BURGH_OK);
    burgh_viewport viewport = {.size = sizeof viewport,
                               .scale = luck % 2 ? 8 : 1,
                               .x = (int32_t)(luck >> 8 & 127) - 16,
                               .y = (int32_t)(luck >> 16 & 127) - 16,
                               .layer = (int32_t)(luck / 2 % BURGH_LAYER_COUNT)};
    require(burgh_draw(*renderer, snapshot, &viewport, &(burgh_surface){pixels, SIDE, SIDE, SIDE}, NULL) ==
            BURGH_OK);
}

/* Steps, draws, saves and exports the city, checks that its save has the same future, and destroys it. */
static inline void exercise(burgh_city *city)
{
    burgh_snapshot *snapshot = NULL;
    require(burgh_take_snapshot(city, &snapshot) == BURGH_OK);
    burgh_do(city, "undo", NULL);
    burgh_step(city, BURGH_PHASES_A_CYCLE + burgh_hash(city) % BURGH_PHASES_A_CYCLE);
    require(burgh_refresh_snapshot(snapshot, city) == BURGH_OK);
    draw(snapshot, burgh_hash(city));
    burgh_destroy_snapshot(snapshot);

    burgh_city *loaded = saved_and_loaded(city);
    require(burgh_hash(loaded) == burgh_hash(city));
    burgh_step(city, 2 * BURGH_PHASES_A_CYCLE);
    burgh_step(loaded, 2 * BURGH_PHASES_A_CYCLE);
    require(burgh_hash(loaded) == burgh_hash(city));
    burgh_destroy(loaded);

    uint8_t classic[32768];
    size_t size = 0;
    burgh_status status = burgh_export_classic(city, classic, sizeof classic, &size, NULL);
    require(status == BURGH_OK || status == BURGH_DOES_NOT_FIT);
    burgh_destroy(city);
}

#endif
