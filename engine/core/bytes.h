/* Integers as bytes in a fixed order, whatever the processor's own.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_CORE_BYTES_H
#define BURGH_CORE_BYTES_H

#include <stdint.h>
#include <string.h>

/* Copies values of `width` bytes from the processor's order to little-endian, or back. */
static inline void copy_little_endian(void *to, const void *from, size_t bytes, size_t width)
{
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
        memcpy(to, from, bytes);
        return;
    }
    for (size_t i = 0; i < bytes; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i ^ (width - 1)];
}

static inline uint32_t little_endian32(const uint8_t *bytes)
{
    uint32_t value = 0;
    copy_little_endian(&value, bytes, sizeof value, sizeof value);
    return value;
}

static inline uint16_t big_endian16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static inline void put_big_endian16(uint8_t *bytes, uint16_t value)
{
    bytes[0] = (uint8_t)(value >> 8);
    bytes[1] = (uint8_t)value;
}

#endif
