/* Small integer helpers that the kit's parts share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_NUMBERS_H
#define BURGH_KIT_NUMBERS_H

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return lesser(greater(value, low), high);
}

#endif
