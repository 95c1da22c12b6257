/* Writes pictures as PNG.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <png.h>
#include <stdlib.h>

#include "burgh-kit/files.h"
#include "pictures/palette.h"

enum { ZLIB_LEVEL = 2 }; /* the quickest that keeps even a bare map smaller than RGB at the default */

typedef struct {
    picture_painter painter;
    const burgh_snapshot *snapshot;
    picture_palette *palette;
    uint8_t *indices; /* one row */
} png_job;

static bool start_job(png_job *job, const burgh_snapshot *snapshot, const burgh_picture *picture,
                      burgh_error *error)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    *job = (png_job){.snapshot = snapshot};
    if (!burgh_start_painter(&job->painter, picture, view->width, view->height, error))
        return false;
    job->palette = burgh_choose_palette(&job->painter);
    job->indices = malloc(job->painter.width);
    return (job->palette && job->indices) || lack_memory(error);
}

static void end_job(png_job *job)
{
    burgh_stop_painter(&job->painter);
    free(job->palette);
    free(job->indices);
}

static void set_palette(png_structp png, png_infop info, const picture_palette *palette)
{
    png_color colours[MOST_COLOURS];
    for (int i = 0; i < palette->count; i++) {
        colour each = colour_of(palette->colours[i]);
        colours[i] = (png_color){each.red, each.green, each.blue};
    }
    png_set_PLTE(png, info, colours, palette->count);
}

static void write_image(png_structp png, png_infop info, png_job *job)
{
    picture_painter *painter = &job->painter;
    /* A palette serves the built-in art well at any scale. Other people's art loses no colour. */
    bool indexed = job->palette->exact || !painter->picture.tileset;
    png_set_IHDR(png, info, painter->width, painter->height, 8,
                 indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (indexed)
        set_palette(png, info, job->palette);
    png_set_filter(png, PNG_FILTER_TYPE_BASE,
                   PNG_FILTER_NONE); /* filters hide the tiles' repeats from zlib */
    png_set_compression_level(png, ZLIB_LEVEL);
    png_set_check_for_invalid_index(png, 0);
    png_write_info(png, info);
    if (!indexed)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < painter->height; y++) {
        const uint32_t *pixels = burgh_paint_row(painter, job->snapshot, y);
        if (!pixels)
            png_error(png, burgh_status_text(BURGH_NO_MEMORY));
        if (indexed)
            burgh_index_pixels(job->palette, pixels, painter->width, job->indices);
        png_write_row(png, indexed ? job->indices : (const uint8_t *)pixels);
    }
    png_write_end(png, NULL);
}

static void on_error(png_structp png, png_const_charp message)
{
    burgh_fail(png_get_error_ptr(png), NULL, 0, "cannot make the PNG: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static bool try_writing(png_structp png, png_infop info, png_job *job, FILE *stream)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, stream);
    write_image(png, info, job);
    return true;
}

static bool write_stream(png_job *job, FILE *stream, burgh_error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool done = info ? try_writing(png, info, job, stream) : lack_memory(error);
    png_destroy_write_struct(&png, &info);
    return done;
}

static bool write_output(png_job *job, const char *path, burgh_error *error)
{
    burgh_output *output = burgh_open_output(path, error);
    if (!output)
        return false;
    if (write_stream(job, burgh_output_stream(output), error))
        return burgh_commit_output(output, error);
    burgh_output_is_sound(output, error); /* which names a failed write's cause, as libpng does not */
    burgh_abandon_output(output);
    return false;
}

bool burgh_write_png(const burgh_snapshot *snapshot, const burgh_picture *picture, const char *path,
                     burgh_error *error)
{
    png_job job;
    bool done = start_job(&job, snapshot, picture, error) && write_output(&job, path, error);
    end_job(&job);
    return done;
}

static void *write_memory(png_job *job, size_t *size, burgh_error *error)
{
    char *bytes = NULL;
    FILE *stream = open_memstream(&bytes, size);
    bool done = stream ? write_stream(job, stream, error) : lack_memory(error);
    if (stream && fclose(stream) != 0)
        done = lack_memory(error);
    if (done)
        return bytes;
    free(bytes);
    return NULL;
}

void *burgh_encode_png(const burgh_snapshot *snapshot, const burgh_picture *picture, size_t *size,
                       burgh_error *error)
{
    png_job job;
    void *bytes = start_job(&job, snapshot, picture, error) ? write_memory(&job, size, error) : NULL;
    end_job(&job);
    return bytes;
}
