/* The report of a run.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "burgh-kit/files.h"
#include "burgh-kit/page.h"
#include "pictures/caption.h"
#include "pictures/pages/chronicle.h"
#include "pictures/pages/trends.h"
#include "pictures/painter.h"

enum { MAP_PIXELS = 1 << 22, OVERLAY_PIXELS = 1 << 20 }; /* at most, unless the map has more tiles */

struct burgh_report {
    burgh_picture picture;
    burgh_snapshot *before;
    run_trends trends;
    run_chronicle chronicle;
};

burgh_report *burgh_start_report(const burgh_city *city, const burgh_picture *picture, burgh_error *error)
{
    burgh_picture used = {.size = sizeof used, .caption = BURGH_CAPTION_NEVER};
    if (picture) {
        used.crop = picture->crop;
        used.tileset = picture->tileset;
    }
    if (!burgh_check_picture(&used, burgh_width(city), burgh_height(city), error))
        return NULL;
    burgh_report *report = calloc(1, sizeof *report);
    if (!report || burgh_take_snapshot(city, &report->before) != BURGH_OK) {
        free(report);
        lack_memory(error);
        return NULL;
    }
    report->picture = used;
    burgh_sample_report(report, city);
    return report;
}

void burgh_sample_report(burgh_report *report, const burgh_city *city)
{
    burgh_statistics now;
    burgh_get_statistics(city, &now, sizeof now);
    burgh_sample_trends(&report->trends, &now);
}

void burgh_report_event(burgh_report *report, const burgh_event *event)
{
    burgh_chronicle_event(&report->chronicle, event);
}

void burgh_destroy_report(burgh_report *report)
{
    if (report)
        burgh_destroy_snapshot(report->before);
    free(report);
}

static void write_base64(FILE *stream, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    flockfile(stream);
    for (size_t i = 0; i < size; i += 3) {
        size_t left = size - i;
        uint32_t group = bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
        for (size_t digit = 0; digit < 4; digit++)
            putc_unlocked(digit <= left ? digits[group >> (18 - 6 * digit) & 63] : '=', stream);
    }
    funlockfile(stream);
}

/* Leaves the figure open, in its caption. */
static bool begin_figure(FILE *stream, const burgh_report *report, const burgh_snapshot *snapshot,
                         burgh_layer layer, const char *title, burgh_error *error)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    burgh_picture picture = report->picture;
    picture.layer = layer;
    picture.scale =
        burgh_fit_scale(&picture, view->width, view->height, is_overlay(layer) ? OVERLAY_PIXELS : MAP_PIXELS);
    size_t size = 0;
    void *bytes = burgh_encode_png(snapshot, &picture, &size, error);
    if (!bytes)
        return false;
    fprintf(stream, "<figure><img alt=\"Map: %s\" src=\"data:image/png;base64,", title);
    write_base64(stream, bytes, size);
    fprintf(stream, "\">\n<figcaption><b>%s</b>", title);
    free(bytes);
    return true;
}

static bool write_map(FILE *stream, const burgh_report *report, const burgh_snapshot *snapshot,
                      const char *title, burgh_error *error)
{
    const burgh_statistics *then = burgh_snapshot_view(snapshot)->statistics;
    char month[BURGH_WORD_BYTES], people[BURGH_WORD_BYTES];
    if (!begin_figure(stream, report, snapshot, BURGH_LAYER_TILES, title, error))
        return false;
    fprintf(stream, "<small>%s &middot; %s people</small></figcaption></figure>\n",
            burgh_spell_month((uint64_t)then->step, month), burgh_format_number(then->population, people));
    return true;
}

static bool write_overlay(FILE *stream, const burgh_report *report, const burgh_snapshot *snapshot,
                          burgh_layer layer, burgh_error *error)
{
    burgh_legend legend;
    burgh_get_legend(layer, &legend);
    if (!begin_figure(stream, report, snapshot, layer, legend.title, error))
        return false;
    fputs("<span class=\"ramp\">", stream);
    for (int step = 0; step < legend.steps; step++) {
        colour each = colour_of(legend.colours[step]);
        fprintf(stream, "<i style=\"background:#%02x%02x%02x\"></i>", each.red, each.green, each.blue);
    }
    fputs("</span><span class=\"ends\">", stream);
    if (legend.steps > 2)
        fprintf(stream, "<span>%d %s</span><span>%s %d</span>", legend.least, legend.low, legend.high,
                legend.most);
    else
        fprintf(stream, "<span>%s</span><span>%s</span>", legend.low, legend.high);
    fputs("</span></figcaption></figure>\n", stream);
    return true;
}

static void begin_report(FILE *stream, const burgh_report *report, const burgh_city *city)
{
    char from[BURGH_WORD_BYTES], to[BURGH_WORD_BYTES], subtitle[2 * BURGH_SENTENCE_BYTES];
    snprintf(subtitle, sizeof subtitle, "%s to %s \u00B7 %d \u00D7 %d tiles \u00B7 seed %" PRIu64,
             burgh_spell_month((uint64_t)burgh_snapshot_view(report->before)->statistics->step, from),
             burgh_spell_month(burgh_now(city), to), burgh_width(city), burgh_height(city), burgh_seed(city));
    burgh_begin_page(stream, burgh_title_of(burgh_city_name(city)), subtitle);
}

static bool write_page(FILE *stream, const burgh_report *report, const burgh_city *city,
                       const burgh_snapshot *after, burgh_error *error)
{
    begin_report(stream, report, city);
    burgh_write_figures(stream, &report->trends);
    burgh_begin_section(stream, NULL, 2);
    bool done = write_map(stream, report, report->before, "Before", error) &&
                write_map(stream, report, after, "After", error);
    burgh_end_section(stream);
    burgh_write_trends(stream, &report->trends);
    burgh_begin_section(stream, "Layers at the end", 3);
    for (int layer = BURGH_LAYER_TILES + 1; done && layer < BURGH_LAYER_COUNT; layer++)
        done = write_overlay(stream, report, after, layer, error);
    burgh_end_section(stream);
    burgh_write_chronicle(stream, &report->chronicle);
    burgh_end_page(stream);
    return done;
}

bool burgh_write_report(burgh_report *report, const burgh_city *city, const char *path, burgh_error *error)
{
    burgh_snapshot *after = NULL;
    if (burgh_take_snapshot(city, &after) != BURGH_OK)
        return lack_memory(error);
    burgh_sample_report(report, city);
    burgh_output *output = burgh_open_output(path, error);
    bool done = output && write_page(burgh_output_stream(output), report, city, after, error);
    burgh_destroy_snapshot(after);
    if (done)
        return burgh_commit_output(output, error);
    burgh_abandon_output(output);
    return false;
}
