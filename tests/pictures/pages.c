/* Pages, charts and reports.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <unistd.h>

#include "pictures/images.h"
#include "pictures/pages/trends.h"

static const char markup[] = "<script>\"&'";

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static char *chart_text(burgh_chart chart, burgh_chart_line line)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    chart.title = chart.title ? chart.title : "Title";
    chart.line_count = 1;
    chart.lines = &line;
    burgh_write_chart(stream, &chart);
    fclose(stream);
    return text;
}

START_TEST(text_stays_text)
{
    const char *labels[] = {markup, "Caf\xE9 \x1B é東"};
    const double values[] = {1, 2};
    char *text =
        chart_text((burgh_chart){.title = markup, .x_title = markup, .point_count = 2, .labels = labels},
                   (burgh_chart_line){.name = markup, .values = values});
    ck_assert_int_eq(count_in(text, "&#60;script&#62;&#34;&#38;&#39;"), 5);
    ck_assert_int_eq(count_in(text, "<script"), 0);
    assert_contains(text, ">Café   é東<");
    ck_assert_int_eq(count_in(text, "<circle"), 2);
    free(text);
}
END_TEST

START_TEST(a_line_passes_through_its_values_and_skips_gaps)
{
    const double x[] = {1900, 1910, 1920, 1930, 1940}, values[] = {0, 20000, NAN, 10000, 40000};
    char *text = chart_text((burgh_chart){.point_count = 5, .x = x, .x_is_years = 1},
                            (burgh_chart_line){.values = values, .low = values, .high = values});
    assert_contains(text, "class=\"line\" d=\"M620 2150L620 2150L1480 1130M3200 1640L3200 1640L4060 110\"");
    assert_contains(text, "class=\"band\" d=\"M620 2150L1480 1130L1480 1130L620 2150M3200 1640");
    assert_contains(text, ">40k<");
    assert_contains(text, ">1920<");
    free(text);
}
END_TEST

START_TEST(axes_suit_any_values)
{
    static const struct {
        double values[2];
        const char *tick;
    } cases[] = {{{0, 0}, ">5<"},       {{0.1, 0.35}, ">0.3<"},     {{-40, 15}, ">&minus;20<"},
                 {{500, 500}, ">500<"}, {{1e6, 1.2e6}, ">1.05M<"},  {{0, 999999999999999}, ">0.4P<"},
                 {{NAN, NAN}, ">0<"},   {{20000, 20003}, ">20001<"}};
    const double x[] = {1900, 1901};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *text = chart_text((burgh_chart){.point_count = 2, .x = x},
                                (burgh_chart_line){.values = cases[i].values});
        ck_assert_msg(strstr(text, cases[i].tick), "no %s in %s", cases[i].tick, text);
        ck_assert_int_eq(count_in(text, "nan") + count_in(text, "inf"), 0);
        free(text);
    }
    char *text =
        chart_text((burgh_chart){.point_count = 2, .x = x, .x_is_years = 1}, (burgh_chart_line){.values = x});
    assert_contains(text, ">Jul 1900<");
    assert_contains(text, ">0<");
    free(text);
}
END_TEST

START_TEST(long_runs_keep_even_samples_and_both_ends)
{
    run_trends *trends = calloc(1, sizeof *trends);
    for (int64_t year = 0; year <= 5001; year++)
        burgh_sample_trends(trends,
                            &(burgh_statistics){.step = year * BURGH_PHASES_A_YEAR, .population = year});
    ck_assert_uint_eq(trends->count, 5000 / 8 + 2);
    for (uint32_t i = 0; i < trends->count; i++) {
        ck_assert_double_eq(trends->values[0][i], i + 1 < trends->count ? 8 * i : 5001);
        ck_assert_double_eq(trends->years[i], BURGH_FIRST_YEAR + trends->values[0][i]);
    }
    free(trends);
}
END_TEST

/* Destroys the report. */
static char *report_text(burgh_report *report, const burgh_city *city)
{
    size_t size = 0;
    ck_assert(burgh_write_report(report, city, scratch_path("report.html"), NULL));
    char *text = read_whole_file(scratch_path("report.html"), &size);
    unlink(scratch_path("report.html"));
    burgh_destroy_report(report);
    return text;
}

/* Checks the next embedded picture, and returns the text after it. */
static const char *assert_embeds(const char *text, const burgh_snapshot *snapshot, burgh_layer layer)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    text = strstr(text, "base64,") + strlen("base64,");
    ck_assert_uint_eq(strcspn(text, "\"") % 4, 0);
    size_t length = strspn(text, digits), size = 0;
    uint8_t *bytes = malloc(length);
    for (uint32_t i = 0, bits = 0; i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4)
            bytes[size++] = (uint8_t)(bits >> (6 - 2 * (i % 4)));
    }
    burgh_surface embedded = decode_png(bytes, size);
    burgh_surface expected =
        png_of(snapshot, (burgh_picture){.layer = layer, .caption = BURGH_CAPTION_NEVER});
    assert_same_image(&embedded, &expected);
    free(bytes);
    free(embedded.pixels);
    free(expected.pixels);
    return text + length;
}

START_TEST(a_report_holds_its_maps_and_charts_and_nothing_from_outside)
{
    burgh_city *city = planned_city(32, 32, 1);
    burgh_set_city_name(city, markup);
    burgh_snapshot *before = snapshot_of(city);
    burgh_report *report = burgh_start_report(city, NULL, NULL);
    step_cycles(city, 5 * 48);
    burgh_snapshot *after = snapshot_of(city);
    char *text = report_text(report, city), people[BURGH_WORD_BYTES];
    const char *rest = assert_embeds(text, before, BURGH_LAYER_TILES);
    for (int layer = 0; layer < BURGH_LAYER_COUNT; layer++)
        rest = assert_embeds(rest, after, layer);
    ck_assert_int_eq(count_in(text, "<svg"), 6);
    assert_contains(text, "January 1900 to January 1905");
    assert_contains(strstr(text, "<big>"), burgh_format_number(statistics_of(city).population, people));
    assert_contains(rest, "Nothing of note");
    ck_assert_int_eq(count_in(text, "<script") + count_in(text, "://"), 0);
    ck_assert_int_eq(count_in(text, "src=\""), count_in(text, "src=\"data:"));
    free(text);
    burgh_destroy_snapshot(before);
    burgh_destroy_snapshot(after);
    burgh_destroy(city);
}
END_TEST

START_TEST(repeated_events_are_folded_and_the_list_is_bounded)
{
    burgh_city *city = flat_city(16, 16);
    burgh_report *report = burgh_start_report(city, NULL, NULL);
    for (uint64_t step = 0; step < UINT64_C(250) * BURGH_PHASES_A_YEAR; step += BURGH_PHASES_A_YEAR) {
        burgh_report_event(report, &(burgh_event){step, 5, BURGH_EVENT_TAX_DAY, {-1, -1}});
        burgh_report_event(report, &(burgh_event){step, BURGH_ADVICE_CRIME, BURGH_EVENT_ADVICE, {-1, -1}});
        burgh_report_event(report, &(burgh_event){step, 0, BURGH_EVENT_TORNADO, {3, 14}});
    }
    char *text = report_text(report, city);
    ck_assert_int_eq(count_in(text, "249 more, until January 2149"), 1);
    ck_assert_int_eq(count_in(text, "<td>3,14"), 199);
    ck_assert_int_eq(count_in(text, "51 later events"), 1);
    free(text);
    burgh_destroy(city);
}
END_TEST

TESTS(pages)
{
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, a_line_passes_through_its_values_and_skips_gaps);
    tcase_add_test(tests, axes_suit_any_values);
    tcase_add_test(tests, long_runs_keep_even_samples_and_both_ends);
    tcase_add_test(tests, a_report_holds_its_maps_and_charts_and_nothing_from_outside);
    tcase_add_test(tests, repeated_events_are_folded_and_the_list_is_bounded);
}
