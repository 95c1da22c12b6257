/* The compression of .burgh files.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/gzip.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "burgh-kit/files.h"
#include "burgh-kit/scenario.h"
#include "game/common.h"

enum { GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8, CHUNK_BYTES = 1 << 15 };

bool burgh_is_gzip(const void *bytes, size_t size)
{
    return size >= 3 && memcmp(bytes, "\x1F\x8B\x08", 3) == 0;
}

void *burgh_gunzip(const void *packed, size_t packed_size, const char *path, size_t *size, burgh_error *error)
{
    z_stream stream = {.next_in = packed, .avail_in = (uInt)packed_size};
    unsigned char *bytes = NULL;
    int status = inflateInit2(&stream, GZIP_WINDOW);
    for (size_t room = 2 * CHUNK_BYTES; status == Z_OK && stream.total_out <= BURGH_MAX_CITY_BYTES;
         room *= 2) {
        room = room > BURGH_MAX_CITY_BYTES / 2 ? BURGH_MAX_CITY_BYTES + 1 : room;
        unsigned char *larger = realloc(bytes, room);
        if (!larger) {
            status = Z_MEM_ERROR;
            break;
        }
        bytes = larger;
        stream.next_out = bytes + stream.total_out;
        stream.avail_out = (uInt)(room - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    *size = stream.total_out;
    if (*size > BURGH_MAX_CITY_BYTES)
        burgh_fail(error, path, 0, "larger than the limit of %d MiB once decompressed",
                   BURGH_MAX_CITY_BYTES >> 20);
    else if (status != Z_STREAM_END || stream.avail_in)
        fail_with_status(error, path, status == Z_MEM_ERROR ? BURGH_NO_MEMORY : BURGH_DAMAGED_SAVE);
    else
        return bytes;
    free(bytes);
    return NULL;
}

void *burgh_read_unpacked(const char *path, size_t *size, burgh_error *error)
{
    void *packed = burgh_read_file(path, BURGH_MAX_CITY_BYTES, size, error);
    if (!packed || !burgh_is_gzip(packed, *size))
        return packed;
    void *bytes = burgh_gunzip(packed, *size, path, size, error);
    free(packed);
    return bytes;
}

bool burgh_write_gzip(const char *path, const void *bytes, size_t size, burgh_error *error)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        return fail_with_status(error, path, BURGH_NO_MEMORY);
    burgh_output *output = burgh_open_output(path, error);
    for (int status = Z_OK; output && status == Z_OK && burgh_output_is_sound(output, NULL);) {
        unsigned char chunk[CHUNK_BYTES];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = deflate(&stream, Z_FINISH);
        fwrite(chunk, 1, sizeof chunk - stream.avail_out, burgh_output_stream(output));
    }
    deflateEnd(&stream);
    return output && burgh_commit_output(output, error);
}
