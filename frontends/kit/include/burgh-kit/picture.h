/* Pictures of a city as PNG and GIF files. Any number of threads may draw one snapshot at once.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_PICTURE_H
#define BURGH_KIT_PICTURE_H

#include "burgh-kit/error.h"
#include "burgh-kit/render.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

enum {
    BURGH_MAX_PICTURE_PIXELS = 256000000, /* of the map, without its caption */
    BURGH_MAX_FRAMES = 10000,             /* of a time-lapse */
};

typedef enum {
    BURGH_CAPTION_OVERLAYS = 0, /* only under an overlay, for its legend */
    BURGH_CAPTION_ALWAYS = 1,
    BURGH_CAPTION_NEVER = 2,
} burgh_caption;

/* What to show. Zero is the default for all but `size`, and a NULL pointer is all defaults. */
typedef struct {
    uint32_t size;   /* sizeof */
    int32_t scale;   /* pixels along a tile's side; 0 is 16, halved as often as a large map needs */
    int32_t layer;   /* burgh_layer */
    int32_t caption; /* burgh_caption: a strip under the map with its name, date and population */
    uint32_t frame;  /* of the tiles' animation */
    burgh_rect crop; /* tiles, cut to the map's edges; all zeros for the whole map */
    const burgh_tileset *tileset;
} burgh_picture;

/* Whether a picture can be made of a map of this size. If it is too large, the error names a scale that
 * fits. Writers check this too; ask first to know before a long job. */
bool burgh_check_picture(const burgh_picture *picture, int32_t map_width, int32_t map_height,
                         burgh_error *error);
/* The largest of 16, 8, 4, 2 and 1 that keeps a picture within `pixels`, or else 1. */
int32_t burgh_fit_scale(const burgh_picture *picture, int32_t map_width, int32_t map_height, int64_t pixels);

/* Writes it whole or not at all, row by row, so memory does not grow with its height. */
bool burgh_write_png(const burgh_snapshot *snapshot, const burgh_picture *picture, const char *path,
                     burgh_error *error);
/* The bytes of the same file, which the caller releases with free(). */
void *burgh_encode_png(const burgh_snapshot *snapshot, const burgh_picture *picture, size_t *size,
                       burgh_error *error);

/* burgh_create_tileset from a PNG file. The caller owns the result. */
burgh_tileset *burgh_open_tileset(const char *path, burgh_error *error);

/* A looping time-lapse, written as it goes. It belongs to one thread at a time. */
typedef struct burgh_gif burgh_gif;

/* Each frame shows for `centiseconds`, and the last for longer. The picture's tile set must outlive the
 * GIF, which the caller commits or abandons. Fails if the kit was built without giflib. */
burgh_gif *burgh_open_gif(const char *path, const burgh_picture *picture, int32_t map_width,
                          int32_t map_height, int32_t centiseconds, burgh_error *error);
/* After a failure, the GIF can only be abandoned. */
bool burgh_add_gif_frame(burgh_gif *gif, const burgh_snapshot *snapshot, burgh_error *error);
/* Frees `gif`, whether or not it succeeds. It needs at least one frame. */
bool burgh_commit_gif(burgh_gif *gif, burgh_error *error);
/* Frees `gif`, which may be NULL, and leaves the path as it was. */
void burgh_abandon_gif(burgh_gif *gif);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
