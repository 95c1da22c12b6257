/* The pictures that a run makes: a PNG, time-lapses and a report.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "pictures.h"

enum {
    FRAME_PIXELS = 1 << 20, /* the most in a frame when no scale is given */
    CHART_POINTS = 1000,
    GIF_CENTISECONDS = 1000, /* that a whole GIF aims to last, with frames that last between these two: */
    QUICKEST_FRAME = 4,
    SLOWEST_FRAME = 25,
};

#define FRAME_NAME "frame-%05" PRIu64 ".png"

const cli_option cli_picture_output_options[] = {
    {"png", "FILE", "write a picture of the city at the end", 0},
    {"frames", "DIR", "write a dated picture at the start, as --every says, and at the end", 0},
    {"gif", "FILE", "write those frames as an animated GIF", 0},
    {"report", "HTML", "write a page with maps, charts and events", 0},
    {0},
};

struct cli_pictures {
    const char *png_path, *folder, *gif_path, *report_path;
    burgh_picture still, moving;
    uint64_t start;
    uint64_t frame_phases, sample_phases; /* from one to the next */
    uint64_t frames_planned, frames_taken, last_frame_step;
    burgh_snapshot *snapshot;
    burgh_gif *gif;
    burgh_report *report;
};

static cli_pictures *unfinished;

static void release_unfinished(void)
{
    if (!unfinished)
        return;
    burgh_abandon_gif(unfinished->gif);
    burgh_destroy_report(unfinished->report);
    burgh_destroy_snapshot(unfinished->snapshot);
    free(unfinished);
    unfinished = NULL;
}

static void need(bool done, const burgh_error *error)
{
    if (!done)
        cli_die("%s", error->text);
}

static bool has_time_lapse(const cli_pictures *pictures)
{
    return pictures->folder || pictures->gif_path;
}

static char *frame_path(const cli_pictures *pictures, uint64_t number)
{
    char name[2 * BURGH_WORD_BYTES];
    snprintf(name, sizeof name, FRAME_NAME, number);
    return cli_path_in(pictures->folder, name);
}

/* There are too many frames to claim each, so only those are claimed that another option may name. */
static void claim_frames(const cli_pictures *pictures, const cli_arguments *arguments)
{
    burgh_error error;
    cli_make_folder(pictures->folder);
    char *path = frame_path(pictures, 0);
    need(burgh_check_output(path, &error), &error);
    free(path);
    for (int i = 0; i < arguments->setting_count; i++) {
        const char *value = arguments->settings[i].value, *dash = strrchr(value, '-');
        uint64_t number = dash ? strtoull(dash + 1, NULL, 10) : UINT64_MAX;
        if (number >= pictures->frames_planned)
            continue;
        path = frame_path(pictures, number);
        if (burgh_same_file(path, value))
            cli_die("%s: --%s names one of the files of --frames", value,
                    arguments->settings[i].option->name);
        free(path);
    }
}

static void plan_time_lapse(cli_pictures *pictures, const burgh_city *city, uint64_t phases)
{
    burgh_error error;
    burgh_picture *moving = &pictures->moving;
    *moving = pictures->still;
    if (!moving->scale)
        moving->scale = burgh_fit_scale(moving, burgh_width(city), burgh_height(city), FRAME_PIXELS);
    if (moving->caption == BURGH_CAPTION_OVERLAYS)
        moving->caption = BURGH_CAPTION_ALWAYS;
    pictures->frames_planned = 1 + phases / pictures->frame_phases + (phases % pictures->frame_phases != 0);
    if (pictures->frames_planned > BURGH_MAX_FRAMES)
        cli_die("a time-lapse has at most %d frames, and this run would give %" PRIu64
                "; shorten it, or use a longer --every",
                BURGH_MAX_FRAMES, pictures->frames_planned);
    need(burgh_check_picture(moving, burgh_width(city), burgh_height(city), &error), &error);
}

/* Whole cycles, months or years, so that a chart does not pick up the rhythm of the phases or of tax day. */
static uint64_t phases_between_samples(uint64_t phases)
{
    if (phases <= (uint64_t)BURGH_PHASES_A_CYCLE * CHART_POINTS / 4)
        return BURGH_PHASES_A_CYCLE;
    if (phases <= (uint64_t)BURGH_PHASES_A_MONTH * CHART_POINTS)
        return BURGH_PHASES_A_MONTH;
    return (phases / BURGH_PHASES_A_YEAR / CHART_POINTS + 1) * BURGH_PHASES_A_YEAR;
}

cli_pictures *cli_plan_pictures(const cli_arguments *arguments, const burgh_city *city, uint64_t phases,
                                uint64_t every)
{
    cli_pictures plan = {.png_path = cli_value(arguments, "png"),
                         .folder = cli_value(arguments, "frames"),
                         .gif_path = cli_value(arguments, "gif"),
                         .report_path = cli_value(arguments, "report"),
                         .still = cli_picture(arguments),
                         .start = burgh_now(city),
                         .frame_phases = every,
                         .sample_phases = phases_between_samples(phases)};
    if (!plan.png_path && !has_time_lapse(&plan) && !plan.report_path) {
        for (const cli_option *option = cli_picture_options; option->name; option++)
            if (cli_value(arguments, option->name))
                cli_die("--%s needs --png, --frames, --gif or --report", option->name);
        return NULL;
    }
    burgh_error error;
    if (plan.png_path)
        need(burgh_check_picture(&plan.still, burgh_width(city), burgh_height(city), &error), &error);
    if (has_time_lapse(&plan))
        plan_time_lapse(&plan, city, phases);
    if (plan.folder)
        claim_frames(&plan, arguments);
    cli_claim_output("--png", plan.png_path);
    cli_claim_output("--gif", plan.gif_path);
    cli_claim_output("--report", plan.report_path);

    unfinished = cli_allocate(1, sizeof *unfinished);
    *unfinished = plan;
    atexit(release_unfinished);
    if (plan.report_path) {
        unfinished->report = burgh_start_report(city, &plan.still, &error);
        need(unfinished->report, &error);
    }
    return unfinished;
}

static void begin_time_lapse(cli_pictures *pictures, const burgh_city *city)
{
    burgh_status status = burgh_take_snapshot(city, &pictures->snapshot);
    if (status != BURGH_OK)
        cli_die("%s", burgh_status_text(status));
    if (!pictures->gif_path)
        return;
    burgh_error error;
    int32_t pace = GIF_CENTISECONDS / (int32_t)pictures->frames_planned;
    pace = pace < QUICKEST_FRAME ? QUICKEST_FRAME : pace > SLOWEST_FRAME ? SLOWEST_FRAME : pace;
    pictures->gif = burgh_open_gif(pictures->gif_path, &pictures->moving, burgh_width(city),
                                   burgh_height(city), pace, &error);
    need(pictures->gif, &error);
}

static void take_frame(cli_pictures *pictures, const burgh_city *city)
{
    if (!pictures->frames_taken)
        begin_time_lapse(pictures, city);
    else if (pictures->last_frame_step == burgh_now(city))
        return;
    burgh_error error;
    burgh_refresh_snapshot(pictures->snapshot, city);
    if (pictures->gif)
        need(burgh_add_gif_frame(pictures->gif, pictures->snapshot, &error), &error);
    if (pictures->folder) {
        char *path = frame_path(pictures, pictures->frames_taken);
        pictures->moving.frame = (uint32_t)pictures->frames_taken;
        bool done = burgh_write_png(pictures->snapshot, &pictures->moving, path, &error);
        free(path);
        need(done, &error);
    }
    pictures->frames_taken++;
    pictures->last_frame_step = burgh_now(city);
}

uint64_t cli_take_pictures(cli_pictures *pictures, const burgh_city *city)
{
    if (!pictures)
        return UINT64_MAX;
    uint64_t passed = burgh_now(city) - pictures->start, to_frame = UINT64_MAX, to_sample = UINT64_MAX;
    if (has_time_lapse(pictures)) {
        to_frame = pictures->frame_phases - passed % pictures->frame_phases;
        if (to_frame == pictures->frame_phases)
            take_frame(pictures, city);
    }
    if (pictures->report) {
        to_sample = pictures->sample_phases - passed % pictures->sample_phases;
        if (to_sample == pictures->sample_phases)
            burgh_sample_report(pictures->report, city);
    }
    return to_frame < to_sample ? to_frame : to_sample;
}

bool cli_pictures_want_events(const cli_pictures *pictures)
{
    return pictures && pictures->report;
}

void cli_picture_event(cli_pictures *pictures, const burgh_event *event)
{
    if (cli_pictures_want_events(pictures))
        burgh_report_event(pictures->report, event);
}

static void warn_of_older_frames(const cli_pictures *pictures)
{
    char *path = frame_path(pictures, pictures->frames_taken);
    if (access(path, F_OK) == 0)
        cli_warn("%s and any frames after it are left from an earlier run", path);
    free(path);
}

void cli_finish_pictures(cli_pictures *pictures, const burgh_city *city)
{
    if (!pictures)
        return;
    burgh_error error;
    if (has_time_lapse(pictures))
        take_frame(pictures, city);
    if (pictures->folder)
        warn_of_older_frames(pictures);
    burgh_gif *gif = pictures->gif;
    pictures->gif = NULL;
    if (gif)
        need(burgh_commit_gif(gif, &error), &error);
    if (pictures->png_path)
        need(cli_write_png(city, &pictures->still, pictures->png_path, &error), &error);
    if (pictures->report)
        need(burgh_write_report(pictures->report, city, pictures->report_path, &error), &error);
    release_unfinished();
}
