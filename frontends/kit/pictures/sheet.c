/* Reads a tile set from a PNG sheet.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <png.h>
#include <stdlib.h>

#include "burgh-kit/files.h"
#include "pictures/painter.h"

enum {
    MOST_SHEET_BYTES = 64 << 20,
    MOST_SHEET_PIXELS = 2 * BURGH_TILE_COUNT * BURGH_MAX_SCALE * BURGH_MAX_SCALE,
};

/* Fails with DAMAGED_SAVE if libpng does. */
static burgh_status cut_image(png_image *image, burgh_tileset **tileset)
{
    if ((uint64_t)image->width * image->height > MOST_SHEET_PIXELS)
        return BURGH_UNKNOWN_FORMAT;
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* else libpng takes deep colour for linear light */
    int width = (int)image->width, height = (int)image->height;
    burgh_surface sheet = {malloc(sizeof(uint32_t) * width * height), width, height, width};
    if (!sheet.pixels)
        return BURGH_NO_MEMORY;
    burgh_status status = png_image_finish_read(image, NULL, sheet.pixels, 0, NULL)
                              ? burgh_create_tileset(&sheet, tileset)
                              : BURGH_DAMAGED_SAVE;
    free(sheet.pixels);
    return status;
}

burgh_tileset *burgh_open_tileset(const char *path, burgh_error *error)
{
    size_t size = 0;
    void *bytes = burgh_read_file(path, MOST_SHEET_BYTES, &size, error);
    if (!bytes)
        return NULL;
    burgh_tileset *tileset = NULL;
    png_image image = {.version = PNG_IMAGE_VERSION};
    burgh_status status = BURGH_DAMAGED_SAVE;
    if (png_sig_cmp(bytes, 0, size) != 0) {
        burgh_fail(error, path, 0, "a tile sheet must be a PNG file, and this is not one");
        free(bytes);
        return NULL;
    }
    if (png_image_begin_read_from_memory(&image, bytes, size))
        status = cut_image(&image, &tileset);
    if (status == BURGH_DAMAGED_SAVE)
        burgh_fail(error, path, 0, "the PNG is damaged: %s", image.message);
    else if (status == BURGH_UNKNOWN_FORMAT)
        burgh_fail(error, path, 0,
                   "%ux%u pixels is no sheet of 960 to 1024 square tiles, as 256x960 or 512x512 is",
                   image.width, image.height);
    else if (status != BURGH_OK)
        lack_memory(error);
    png_image_free(&image);
    free(bytes);
    return tileset;
}
