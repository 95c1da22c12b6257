/* The compression of .burgh files.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_GAME_GZIP_H
#define BURGH_KIT_GAME_GZIP_H

#include "burgh-kit/error.h"
#include "burgh.h"

bool burgh_is_gzip(const void *bytes, size_t size);
/* At most BURGH_MAX_CITY_BYTES, which the caller frees. `path` is for errors. */
void *burgh_gunzip(const void *packed, size_t packed_size, const char *path, size_t *size,
                   burgh_error *error);
/* burgh_read_file, then burgh_gunzip if the file is compressed. */
void *burgh_read_unpacked(const char *path, size_t *size, burgh_error *error);
/* burgh_write_file, compressed. */
bool burgh_write_gzip(const char *path, const void *bytes, size_t size, burgh_error *error);

#endif
