/* Tells the formats apart, and opens either.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "storage/classic.h"
#include "storage/native.h"

burgh_format burgh_detect_format(const void *bytes, size_t size)
{
    if (size >= SAVE_SIGNATURE_BYTES && memcmp(bytes, SAVE_SIGNATURE, SAVE_SIGNATURE_BYTES) == 0)
        return BURGH_FORMAT_NATIVE;
    return burgh_classic_layout(size) ? BURGH_FORMAT_CLASSIC : BURGH_FORMAT_UNKNOWN;
}

burgh_status burgh_load(const void *bytes, size_t size, const burgh_config *config, burgh_city **city)
{
    switch (burgh_detect_format(bytes, size)) {
    case BURGH_FORMAT_NATIVE:
        return burgh_read_save(bytes, size, config, city);
    case BURGH_FORMAT_CLASSIC:
        return burgh_import_classic(bytes, burgh_classic_layout(size), config, city);
    default:
        return BURGH_UNKNOWN_FORMAT;
    }
}
