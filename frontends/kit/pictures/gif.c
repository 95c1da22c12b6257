/* Time-lapses as GIF files. After the first, a frame holds only the pixels that changed.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "burgh-kit/files.h"
#include "pictures/palette.h"

#ifdef HAVE_GIFLIB

#include <gif_lib.h>

enum {
    UNCHANGED = MOST_COLOURS, /* the transparent index */
    MOST_GIF_SIDE = 65535,
    LEAST_CENTISECONDS = 2, /* browsers slow anything quicker right down */
    MOST_CENTISECONDS = 6000,
    FINAL_PAUSE = 200,
};

struct burgh_gif {
    picture_painter painter;
    picture_palette *palette;
    burgh_output *output;
    GifFileType *file;
    int map_width, map_height;
    int centiseconds, frames;
    /* A frame waits for the next, since only then is it known not to be the last. */
    uint8_t *waiting, *written;
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, file->UserData);
}

static bool explain_failure(burgh_gif *gif, burgh_error *error)
{
    return burgh_output_is_sound(gif->output, error) && lack_memory(error);
}

static bool write_header(burgh_gif *gif)
{
    GifColorType colours[MOST_COLOURS + 1] = {0};
    for (int i = 0; i < gif->palette->count; i++) {
        colour each = colour_of(gif->palette->colours[i]);
        colours[i] = (GifColorType){each.red, each.green, each.blue};
    }
    ColorMapObject map = {.ColorCount = MOST_COLOURS + 1, .BitsPerPixel = 8, .Colors = colours};
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    GifFileType *file = gif->file = EGifOpen(burgh_output_stream(gif->output), write_bytes, NULL);
    if (!file)
        return false;
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, gif->painter.width, gif->painter.height, 8, 0, &map) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(file, sizeof loop_for_ever, loop_for_ever) && EGifPutExtensionTrailer(file);
}

/* Leaves `written` holding rubbish. */
static bool write_waiting_frame(burgh_gif *gif, int centiseconds)
{
    int width = gif->painter.width, height = gif->painter.height;
    bool first = gif->frames == 1;
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds,
                                    first ? NO_TRANSPARENT_COLOR : UNCHANGED};
    GifByteType extension[4];
    int length = (int)EGifGCBToExtension(&control, extension);
    bool done = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
                EGifPutImageDesc(gif->file, 0, 0, width, height, false, NULL);
    for (int y = 0; done && y < height; y++) {
        const uint8_t *now = gif->waiting + (size_t)y * width;
        uint8_t *row = gif->written + (size_t)y * width;
        for (int x = 0; x < width; x++)
            row[x] = !first && row[x] == now[x] ? UNCHANGED : now[x];
        done = EGifPutLine(gif->file, row, width);
    }
    return done;
}

static bool start_gif(burgh_gif *gif, const char *path, const burgh_picture *picture, burgh_error *error)
{
    picture_painter *painter = &gif->painter;
    if (gif->centiseconds < LEAST_CENTISECONDS || gif->centiseconds > MOST_CENTISECONDS)
        return burgh_fail(error, path, 0, "a frame must last from %d to %d hundredths of a second",
                          LEAST_CENTISECONDS, MOST_CENTISECONDS);
    if (!burgh_start_painter(painter, picture, gif->map_width, gif->map_height, error))
        return false;
    if (greater(painter->width, painter->height) > MOST_GIF_SIDE)
        return burgh_fail(error, path, 0,
                          "a GIF's sides are at most %d pixels, not %dx%d; use a smaller scale",
                          MOST_GIF_SIDE, painter->width, painter->height);
    gif->palette = burgh_choose_palette(painter);
    gif->waiting = calloc(painter->height, painter->width);
    gif->written = calloc(painter->height, painter->width);
    if (!gif->palette || !gif->waiting || !gif->written)
        return lack_memory(error);
    gif->output = burgh_open_output(path, error);
    return gif->output && (write_header(gif) || explain_failure(gif, error));
}

burgh_gif *burgh_open_gif(const char *path, const burgh_picture *picture, int32_t map_width,
                          int32_t map_height, int32_t centiseconds, burgh_error *error)
{
    burgh_gif *gif = malloc(sizeof *gif);
    if (!gif) {
        lack_memory(error);
        return NULL;
    }
    *gif = (burgh_gif){.map_width = map_width, .map_height = map_height, .centiseconds = centiseconds};
    if (start_gif(gif, path, picture, error))
        return gif;
    burgh_abandon_gif(gif);
    return NULL;
}

bool burgh_add_gif_frame(burgh_gif *gif, const burgh_snapshot *snapshot, burgh_error *error)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    if (view->width != gif->map_width || view->height != gif->map_height)
        return burgh_fail(error, NULL, 0, "the frames of a GIF must all be of one map size");
    if (gif->frames == BURGH_MAX_FRAMES)
        return burgh_fail(error, NULL, 0, "a time-lapse has at most %d frames", BURGH_MAX_FRAMES);
    if (gif->frames && !write_waiting_frame(gif, gif->centiseconds))
        return explain_failure(gif, error);
    uint8_t *spare = gif->written;
    gif->written = gif->waiting;
    gif->waiting = spare;
    picture_painter *painter = &gif->painter;
    for (int y = 0; y < painter->height; y++) {
        const uint32_t *pixels = burgh_paint_row(painter, snapshot, y);
        if (!pixels)
            return lack_memory(error);
        burgh_index_pixels(gif->palette, pixels, painter->width, gif->waiting + (size_t)y * painter->width);
    }
    painter->picture.frame++;
    gif->frames++;
    return true;
}

bool burgh_commit_gif(burgh_gif *gif, burgh_error *error)
{
    bool done = gif->frames
                    ? write_waiting_frame(gif, gif->centiseconds + FINAL_PAUSE) || explain_failure(gif, error)
                    : burgh_fail(error, NULL, 0, "a GIF needs at least one frame");
    if (done) {
        EGifCloseFile(gif->file, NULL); /* the commit reports a failed write */
        done = burgh_commit_output(gif->output, error);
        gif->file = NULL;
        gif->output = NULL;
    }
    burgh_abandon_gif(gif);
    return done;
}

void burgh_abandon_gif(burgh_gif *gif)
{
    if (!gif)
        return;
    if (gif->file)
        EGifCloseFile(gif->file, NULL);
    burgh_abandon_output(gif->output);
    burgh_stop_painter(&gif->painter);
    free(gif->palette);
    free(gif->waiting);
    free(gif->written);
    free(gif);
}

#else

static bool lack_giflib(const char *path, burgh_error *error)
{
    return burgh_fail(error, path, 0, "this Burgh was built without giflib, so it cannot write a GIF");
}

burgh_gif *burgh_open_gif(const char *path, const burgh_picture *picture, int32_t map_width,
                          int32_t map_height, int32_t centiseconds, burgh_error *error)
{
    (void)picture, (void)map_width, (void)map_height, (void)centiseconds;
    lack_giflib(path, error);
    return NULL;
}

bool burgh_add_gif_frame(burgh_gif *gif, const burgh_snapshot *snapshot, burgh_error *error)
{
    (void)gif, (void)snapshot;
    return lack_giflib(NULL, error);
}

bool burgh_commit_gif(burgh_gif *gif, burgh_error *error)
{
    (void)gif;
    return lack_giflib(NULL, error);
}

void burgh_abandon_gif(burgh_gif *gif)
{
    (void)gif;
}

#endif
