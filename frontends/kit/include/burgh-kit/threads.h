/* OpenMP's threads, lent to a city.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_THREADS_H
#define BURGH_KIT_THREADS_H

#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

enum { BURGH_MAX_THREADS = 256 };

/* One for each core that the process may use, unless OMP_NUM_THREADS says otherwise. */
uint32_t burgh_default_threads(void);
/* burgh_set_workers with that many threads; 0 is the default number, and 1 takes them back. */
void burgh_use_threads(burgh_city *city, uint32_t threads);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
