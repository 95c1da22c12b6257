/* The axes of charts.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/pages/axis.h"

#include <math.h>

#include "pictures/caption.h"

enum { MOST_STEPS = 5, MONTHS = 12 };

static const double slack = 1e-6; /* of a step, against rounding */

chart_axis burgh_new_axis(int from, int to)
{
    return (chart_axis){INFINITY, -INFINITY, 1, from, to};
}

void burgh_include_values(chart_axis *axis, const double *values, uint32_t count)
{
    for (uint32_t i = 0; values && i < count; i++)
        if (isfinite(values[i])) {
            axis->least = fmin(axis->least, values[i]);
            axis->most = fmax(axis->most, values[i]);
        }
}

/* 1, 2 or 5 times a power of ten. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(least))), first = least / power;
    return power * (first <= 1 ? 1 : first <= 2 ? 2 : first <= 5 ? 5 : 10);
}

void burgh_step_axis(chart_axis *axis, bool is_years)
{
    if (axis->least > axis->most)
        axis->least = axis->most = 0;
    if (axis->least == axis->most)
        axis->most += is_years ? 1 : fmax(MOST_STEPS, fabs(axis->most));
    double least_step = (axis->most - axis->least) / MOST_STEPS, months = least_step * MONTHS;
    if (is_years && least_step < 1)
        axis->step = (months <= 1 ? 1.0 : months <= 3 ? 3.0 : months <= 6 ? 6.0 : MONTHS) / MONTHS;
    else
        axis->step = round_step(least_step);
}

void burgh_round_axis(chart_axis *axis)
{
    if (axis->least > 0 && (axis->least < axis->most * 0.75 || axis->least == axis->most))
        axis->least = 0;
    burgh_step_axis(axis, false);
    axis->least = floor(axis->least / axis->step + slack) * axis->step;
    axis->most = ceil(axis->most / axis->step - slack) * axis->step;
}

bool burgh_axis_tick(const chart_axis *axis, int tick, double *value)
{
    *value = (ceil(axis->least / axis->step - slack) + tick) * axis->step;
    return tick <= 2 * MOST_STEPS && *value <= axis->most + axis->step * slack;
}

int burgh_axis_place(const chart_axis *axis, double value)
{
    double along = fmin(1, fmax(0, (value - axis->least) / (axis->most - axis->least)));
    return axis->from + (int)lrint(along * (axis->to - axis->from));
}

void burgh_write_tick(FILE *stream, const chart_axis *axis, double value)
{
    static const char *const suffixes[] = {"", "k", "M", "G", "T", "P"};
    enum { MOST_DECIMALS = 6 };
    double unit = 1, largest = fmax(fabs(axis->least), fabs(axis->most));
    size_t suffix = 0;
    for (; suffix + 1 < sizeof suffixes / sizeof *suffixes && largest >= (suffix ? 1000 : 2000) * unit &&
           axis->step >= 10 * unit;
         suffix++)
        unit *= 1000;
    int decimals = (int)fmin(MOST_DECIMALS, fmax(0, -floor(log10(axis->step / unit) + slack)));
    double power = pow(10, decimals), digits = rint(fabs(value) / unit * power);
    if (digits == 0) {
        fputc('0', stream);
        return;
    }
    fprintf(stream, "%s%.0f", value < 0 ? "&minus;" : "", floor(digits / power));
    if (decimals)
        fprintf(stream, ".%0*.0f", decimals, fmod(digits, power));
    fputs(suffixes[suffix], stream);
}

void burgh_write_year_tick(FILE *stream, const chart_axis *axis, double value)
{
    double year = floor(value + slack);
    char month[BURGH_WORD_BYTES];
    if (axis->step < 1)
        fprintf(stream, "%.3s ",
                burgh_spell_month((uint64_t)lrint((value - year) * MONTHS) * BURGH_PHASES_A_MONTH, month));
    fprintf(stream, "%.0f", year);
}
