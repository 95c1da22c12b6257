/* A sweep's closing tables, as text or HTML.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "sweep.h"

enum { MOST_CELLS = 2 + SWEEP_MOST_AXES + SWEEP_MOST_FIGURES, CELL_BYTES = 1024, MOST_DECIMALS = 3 };

#define PLUS_MINUS "\xC2\xB1"

/* A line's cells are the city, the varied values, the number of runs, then the figures. */
typedef struct {
    FILE *stream;
    const sweep_tally *tally;
    sweep_table table;
    bool as_html;
    int first_figure, cell_count;
    int decimals[SWEEP_MOST_FIGURES];
    int widths[MOST_CELLS], margin_widths[SWEEP_MOST_FIGURES];
} layout;

static const uint64_t header_line = UINT64_MAX;

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static uint64_t count_groups(const layout *of)
{
    return of->tally->plan->city_count * of->tally->plan->setting_count;
}

static const sweep_sample *sample_at(const layout *of, uint64_t group, int figure)
{
    return sweep_sample_of(of->tally, of->table, group, figure);
}

/* A group may have no runs in this shard, or only failed ones. */
static bool is_shown(const layout *of, uint64_t group)
{
    return sample_at(of, group, 0)->count > 0;
}

/* Enough to give the narrowest interval two digits. */
static int choose_decimals(const layout *of, int figure)
{
    int decimals = 0;
    for (uint64_t group = 0; group < count_groups(of); group++) {
        double margin = sweep_margin(sample_at(of, group, figure));
        while (decimals < MOST_DECIMALS && margin > 0 && margin * pow(10, decimals) < 10)
            decimals++;
    }
    return decimals;
}

static char *format_decimal(double value, int decimals, bool with_plus, char text[2 * BURGH_WORD_BYTES])
{
    char whole[BURGH_WORD_BYTES];
    int64_t unit = llround(pow(10, decimals)), size = llround(fabs(value) * (double)unit);
    snprintf(text, 2 * (size_t)BURGH_WORD_BYTES, "%s%s%s%.*d",
             !size       ? ""
             : value < 0 ? "-"
             : with_plus ? "+"
                         : "",
             burgh_format_number(size / unit, whole), decimals ? "." : "", decimals, (int)(size % unit));
    return text;
}

static void format_figure(layout *of, uint64_t group, int figure, char *text)
{
    const sweep_sample *sample = sample_at(of, group, figure);
    char mean[2 * BURGH_WORD_BYTES] = "", margin[2 * BURGH_WORD_BYTES] = "";
    if (sample->count > 0)
        format_decimal(sample->mean, of->decimals[figure], of->table == SWEEP_CHANGES, mean);
    if (sample->count > 1)
        format_decimal(sweep_margin(sample), of->decimals[figure], false, margin);
    int width = of->margin_widths[figure] = most(of->margin_widths[figure], (int)strlen(margin));
    const char *joint = *margin ? " " PLUS_MINUS " " : width ? "   " : "";
    snprintf(text, CELL_BYTES, "%s%s%*s", mean, joint, width, margin);
}

static const char *format_cell(layout *of, uint64_t group, int cell, char text[CELL_BYTES])
{
    const sweep_plan *plan = of->tally->plan;
    bool is_header = group == header_line;
    int figure = cell - of->first_figure;
    if (cell == 0)
        return is_header ? "city"
                         : burgh_clean_text(plan->cities[group / plan->setting_count].name, text, CELL_BYTES);
    if (cell <= plan->axis_count) {
        const sweep_axis *axis = &plan->axes[cell - 1];
        return is_header ? axis->name
                         : burgh_format_number(sweep_axis_value(axis, group % plan->setting_count), text);
    }
    if (figure < 0)
        return is_header ? "runs" : burgh_format_number((int64_t)sample_at(of, group, 0)->count, text);
    if (is_header)
        return sweep_figure_name(of->tally->figures[figure]);
    format_figure(of, group, figure, text);
    return text;
}

static void measure_line(layout *of, uint64_t group)
{
    char text[CELL_BYTES];
    for (int cell = 0; cell < of->cell_count; cell++)
        of->widths[cell] = most(of->widths[cell], count_characters(format_cell(of, group, cell, text)));
}

static void write_html_line(layout *of, uint64_t group)
{
    char text[CELL_BYTES];
    fputs("<tr>", of->stream);
    for (int cell = 0; cell < of->cell_count; cell++) {
        fputs(group == header_line ? "<th>" : "<td>", of->stream);
        burgh_write_html_text(of->stream, format_cell(of, group, cell, text));
    }
    fputs("</tr>\n", of->stream);
}

static void write_text_line(layout *of, uint64_t group)
{
    char text[CELL_BYTES];
    for (int cell = 0; cell < of->cell_count; cell++) {
        const char *content = format_cell(of, group, cell, text);
        int gap = of->widths[cell] - count_characters(content);
        fprintf(of->stream, "%*s%s%*s", cell ? gap + 2 : 0, "", content, cell ? 0 : gap, "");
    }
    fputc('\n', of->stream);
}

/* Returns how many lines there are under the header. */
static uint64_t visit_lines(layout *of, void (*visit)(layout *of, uint64_t group))
{
    uint64_t lines = 0;
    visit(of, header_line);
    for (uint64_t group = 0; group < count_groups(of); group++)
        if (is_shown(of, group)) {
            visit(of, group);
            lines++;
        }
    return lines;
}

static void write_table(layout *of, const char *title)
{
    for (int figure = 0; figure < of->tally->figure_count; figure++)
        of->decimals[figure] = choose_decimals(of, figure);
    if (!visit_lines(of, measure_line))
        return;
    if (of->as_html) {
        burgh_begin_section(of->stream, title, 1);
        fputs("<table>\n", of->stream);
        visit_lines(of, write_html_line);
        fputs("</table>\n", of->stream);
        burgh_end_section(of->stream);
    } else {
        visit_lines(of, measure_line); /* again, now that the widest margins are known */
        fprintf(of->stream, "%s%s\n", of->table == SWEEP_MEANS ? "" : "\n", title);
        visit_lines(of, write_text_line);
    }
}

void sweep_write_tables(FILE *stream, const sweep_tally *tally, bool as_html)
{
    const sweep_plan *plan = tally->plan;
    char setting[SWEEP_SETTING_BYTES], changes[2 * SWEEP_SETTING_BYTES];
    snprintf(changes, sizeof changes, "Change from %s, seed by seed " PLUS_MINUS " 95%% confidence",
             sweep_format_setting(plan, 0, 0, setting));
    const char *titles[SWEEP_TABLES] = {"Mean at the end " PLUS_MINUS " 95% confidence", changes};
    int first_figure = plan->axis_count + 2;
    for (sweep_table table = 0; table < SWEEP_TABLES; table++)
        write_table(&(layout){.stream = stream,
                              .tally = tally,
                              .table = table,
                              .as_html = as_html,
                              .first_figure = first_figure,
                              .cell_count = first_figure + tally->figure_count},
                    titles[table]);
}

char *sweep_format_setting(const sweep_plan *plan, uint64_t setting, int first_axis,
                           char text[SWEEP_SETTING_BYTES])
{
    char *end = text;
    *end = '\0';
    for (int i = first_axis; i < plan->axis_count; i++)
        end += snprintf(end, SWEEP_SETTING_BYTES / SWEEP_MOST_AXES, "%s%s=%" PRId64, end > text ? ", " : "",
                        plan->axes[i].name, sweep_axis_value(&plan->axes[i], setting));
    return text;
}
