/* Mends the checksum of an edited save, so that tests and fuzzers get past it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_STORAGE_RESEAL_H
#define BURGH_TESTS_STORAGE_RESEAL_H

#include "core/bytes.h"
#include "storage/native.h"

static inline void reseal(uint8_t *bytes, size_t size)
{
    if (size < SAVE_CHECKSUM_BYTES)
        return;
    uint64_t checksum = burgh_checksum(bytes, size - SAVE_CHECKSUM_BYTES);
    copy_little_endian(bytes + size - SAVE_CHECKSUM_BYTES, &checksum, sizeof checksum, sizeof checksum);
}

#endif
