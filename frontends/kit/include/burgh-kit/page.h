/* Self-contained HTML pages with SVG charts. All text that is passed in stays text, whatever it holds.
 * These only write to a stream, whose owner checks it for errors afterwards.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_PAGE_H
#define BURGH_KIT_PAGE_H

#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* `subtitle` may be NULL. */
void burgh_begin_page(FILE *stream, const char *title, const char *subtitle);
void burgh_end_page(FILE *stream);
/* What is written between these is laid out in at most `columns` columns, from 1 to 6: charts, <figure>s
 * or a <table>, which the page has styles for. `heading` may be NULL. */
void burgh_begin_section(FILE *stream, const char *heading, int32_t columns);
void burgh_end_section(FILE *stream);
/* For an element's content or a quoted attribute. It is cleaned as by burgh_clean_text. */
void burgh_write_html_text(FILE *stream, const char *text);

/* Each array has a value for each of the chart's points. NAN leaves a gap. */
typedef struct {
    const char *name; /* NULL to leave it out of the key */
    const double *values;
    const double *low, *high; /* an interval round the values; or both NULL */
} burgh_chart_line;

typedef struct {
    const char *title;
    const char *x_title; /* may be NULL */
    uint32_t point_count;
    /* One of these two is NULL. Points at rising `x` are joined; those with labels are evenly spaced dots. */
    const double *x;
    const char *const *labels;
    int32_t x_is_years; /* 1: 1903.5 is July 1903, and the values' axis holds zero */
    uint32_t line_count;
    const burgh_chart_line *lines;
} burgh_chart;

void burgh_write_chart(FILE *stream, const burgh_chart *chart);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
