/* The layout of native saves (docs/formats.md), which the writer and the reader share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_STORAGE_NATIVE_H
#define BURGH_STORAGE_NATIVE_H

#include "core/state.h"

/* The high bit and the line ending show up a transfer that treats the save as text. */
#define SAVE_SIGNATURE "\211BURGH\r\n"
/* A record with this before its name is a rule. */
#define SAVE_RULE_PREFIX "rule:"

enum {
    SAVE_FORMAT_VERSION = 1,
    SAVE_SIGNATURE_BYTES = sizeof SAVE_SIGNATURE - 1,
    SAVE_RULE_PREFIX_BYTES = sizeof SAVE_RULE_PREFIX - 1,
    SAVE_HEADER_BYTES = SAVE_SIGNATURE_BYTES + 4 + 4, /* with the versions of the format and the model */
    SAVE_CHECKSUM_BYTES = 8,
};

/* `bytes` begins with the signature. */
burgh_status burgh_read_save(const uint8_t *bytes, size_t size, const burgh_config *config,
                             burgh_city **loaded);

#endif
