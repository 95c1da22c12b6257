/* The story of a run as one HTML page: maps before and after, charts, overlays and events.
 * A report belongs to one thread at a time, and its memory does not grow with the length of the run.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_REPORT_H
#define BURGH_KIT_REPORT_H

#include "burgh-kit/picture.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

typedef struct burgh_report burgh_report;

/* Starts from the city as it is now. Of `picture`, which may be NULL, only the crop and the tile set count;
 * the tile set must outlive the report, which the caller owns. */
burgh_report *burgh_start_report(const burgh_city *city, const burgh_picture *picture, burgh_error *error);
/* Adds a point to the charts. Call it at even intervals; too many are thinned out. */
void burgh_sample_report(burgh_report *report, const burgh_city *city);
void burgh_report_event(burgh_report *report, const burgh_event *event);
/* Ends with the city as it is now, and writes the page whole or not at all. */
bool burgh_write_report(burgh_report *report, const burgh_city *city, const char *path, burgh_error *error);
/* `report` may be NULL. */
void burgh_destroy_report(burgh_report *report);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
