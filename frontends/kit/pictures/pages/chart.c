/* Charts as inline SVG.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <string.h>

#include "burgh-kit/page.h"
#include "pictures/pages/axis.h"

/* The drawing's units are fine enough that all places are whole numbers, which no locale can spoil. */
enum {
    WIDTH = 4400,
    HEIGHT = 2500,
    LEFT = 620,
    RIGHT = 4060,
    TOP = 110,
    BOTTOM = 2150,
    TEXT_HEIGHT = 190,
    LETTER_WIDTH = 80,
    DOT_RADIUS = 38,
    COLOURS = 8,
};

typedef struct {
    FILE *stream;
    const burgh_chart *chart;
    chart_axis across, up;
} plot;

static int across_of(const plot *on, uint32_t point)
{
    if (on->chart->x)
        return burgh_axis_place(&on->across, on->chart->x[point]);
    return LEFT + (int)((point + 0.5) * (RIGHT - LEFT) / on->chart->point_count);
}

/* White is for the first of several lines over time, which is their total or chief. */
static unsigned colour_of_line(const burgh_chart *chart, uint32_t line)
{
    return (chart->line_count > 1 && chart->x_is_years ? line : line + 2) % COLOURS;
}

static void write_heading(FILE *stream, const burgh_chart *chart)
{
    fputs("<figcaption><b>", stream);
    burgh_write_html_text(stream, chart->title);
    fputs("</b><span class=\"key\">", stream);
    for (uint32_t line = 0; line < chart->line_count; line++)
        if (chart->lines[line].name) {
            fprintf(stream, "<span><i class=\"c%u\"></i>", colour_of_line(chart, line));
            burgh_write_html_text(stream, chart->lines[line].name);
            fputs("</span>", stream);
        }
    fputs("</span></figcaption>\n", stream);
}

static void begin_text(FILE *stream, int x, int y, const char *anchor)
{
    fprintf(stream, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">", x, y, anchor);
}

static void write_label(FILE *stream, int x, int y, const char *text)
{
    begin_text(stream, x, y, "middle");
    burgh_write_html_text(stream, text);
    fputs("</text>\n", stream);
}

static void write_grid(const plot *on)
{
    double value = 0;
    for (int tick = 0; burgh_axis_tick(&on->up, tick, &value); tick++) {
        int y = burgh_axis_place(&on->up, value);
        fprintf(on->stream, "<path class=\"grid\" d=\"M%d %dH%d\"/>", LEFT, y, RIGHT);
        begin_text(on->stream, LEFT - LETTER_WIDTH, y + TEXT_HEIGHT / 4, "end");
        burgh_write_tick(on->stream, &on->up, value);
        fputs("</text>\n", on->stream);
    }
    for (int tick = 0; on->chart->x && burgh_axis_tick(&on->across, tick, &value); tick++) {
        begin_text(on->stream, burgh_axis_place(&on->across, value), BOTTOM + TEXT_HEIGHT, "middle");
        (on->chart->x_is_years ? burgh_write_year_tick : burgh_write_tick)(on->stream, &on->across, value);
        fputs("</text>\n", on->stream);
    }
}

/* Labels that would run into the one before are left out. */
static void write_point_labels(const plot *on)
{
    int free_from = 0;
    for (uint32_t point = 0; on->chart->labels && point < on->chart->point_count; point++) {
        const char *label = on->chart->labels[point];
        int x = across_of(on, point), half = (int)(strnlen(label, WIDTH) + 1) * LETTER_WIDTH / 2;
        if (point == 0 || x - half >= free_from) {
            write_label(on->stream, x, BOTTOM + TEXT_HEIGHT, label);
            free_from = x + half;
        }
    }
}

static void write_point(const plot *on, char command, uint32_t point, double value)
{
    fprintf(on->stream, "%c%d %d", command, across_of(on, point), burgh_axis_place(&on->up, value));
}

static bool has_interval(const burgh_chart_line *line, uint32_t point)
{
    return line->low && line->high && isfinite(line->low[point]) && isfinite(line->high[point]);
}

static void write_band(const plot *on, const burgh_chart_line *line)
{
    fputs("<path class=\"band\" d=\"", on->stream);
    for (uint32_t first = 0, end = 0; first < on->chart->point_count; first = ++end) {
        for (; end < on->chart->point_count && has_interval(line, end); end++)
            write_point(on, end == first ? 'M' : 'L', end, line->high[end]);
        for (uint32_t point = end; point-- > first;)
            write_point(on, 'L', point, line->low[point]);
    }
    fputs("\"/>", on->stream);
}

static void write_curve(const plot *on, const burgh_chart_line *line)
{
    if (line->low)
        write_band(on, line);
    fputs("<path class=\"line\" d=\"", on->stream);
    for (uint32_t point = 0; point < on->chart->point_count; point++) {
        if (!isfinite(line->values[point]))
            continue;
        /* A first point is drawn to as well as moved to, so that it shows even if it is alone. */
        if (point == 0 || !isfinite(line->values[point - 1]))
            write_point(on, 'M', point, line->values[point]);
        write_point(on, 'L', point, line->values[point]);
    }
    fputs("\"/>", on->stream);
}

/* The lines stand side by side over each label. */
static void write_dots(const plot *on, uint32_t index)
{
    const burgh_chart *chart = on->chart;
    const burgh_chart_line *line = &chart->lines[index];
    for (uint32_t point = 0; point < chart->point_count; point++) {
        double gap = fmin(3 * DOT_RADIUS, 0.7 * (RIGHT - LEFT) / chart->point_count / chart->line_count);
        int x = across_of(on, point) + (int)(gap * (index - (chart->line_count - 1) / 2.0));
        if (has_interval(line, point))
            fprintf(on->stream, "<path class=\"line\" d=\"M%d %dV%d\"/>", x,
                    burgh_axis_place(&on->up, line->low[point]),
                    burgh_axis_place(&on->up, line->high[point]));
        if (isfinite(line->values[point]))
            fprintf(on->stream, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>", x,
                    burgh_axis_place(&on->up, line->values[point]), DOT_RADIUS);
    }
}

void burgh_write_chart(FILE *stream, const burgh_chart *chart)
{
    plot on = {stream, chart, burgh_new_axis(LEFT, RIGHT), burgh_new_axis(BOTTOM, TOP)};
    burgh_include_values(&on.across, chart->x, chart->point_count);
    for (uint32_t line = 0; line < chart->line_count; line++) {
        burgh_include_values(&on.up, chart->lines[line].values, chart->point_count);
        burgh_include_values(&on.up, chart->lines[line].low, chart->point_count);
        burgh_include_values(&on.up, chart->lines[line].high, chart->point_count);
    }
    if (chart->x_is_years) /* or a steady figure's jitter would fill the chart */
        burgh_include_values(&on.up, &(double){0}, 1);
    burgh_step_axis(&on.across, chart->x_is_years);
    burgh_round_axis(&on.up);

    fputs("<figure>", stream);
    write_heading(stream, chart);
    fprintf(stream, "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"", WIDTH,
            HEIGHT + (chart->x_title ? TEXT_HEIGHT : 0));
    burgh_write_html_text(stream, chart->title);
    fputs("\">\n", stream);
    write_grid(&on);
    write_point_labels(&on);
    if (chart->x_title)
        write_label(stream, (LEFT + RIGHT) / 2, BOTTOM + 2 * TEXT_HEIGHT, chart->x_title);
    for (uint32_t line = chart->line_count; line-- > 0;) {
        fprintf(stream, "<g class=\"c%u\">", colour_of_line(chart, line));
        if (chart->x)
            write_curve(&on, &chart->lines[line]);
        else
            write_dots(&on, line);
        fputs("</g>\n", stream);
    }
    fputs("</svg></figure>\n", stream);
}
