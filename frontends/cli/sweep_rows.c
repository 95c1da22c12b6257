/* A sweep's rows of CSV, written and read back.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sweep.h"

/* The cells after the statistics. */
enum { REFUSED_CELL, GOAL_CELL, SETUP_CELL, LAST_CELLS };
enum { PRINT_DIGITS = 16 };

/* A statistic that is varied has its cell among the varied values, and no second one of the same name. */
static const sweep_axis *axis_for(const sweep_plan *plan, int32_t column)
{
    for (const sweep_axis *axis = plan->axes; axis < plan->axes + plan->axis_count; axis++)
        if (axis->command.kind == BURGH_COMMAND_TAX &&
            !strcmp(axis->name, burgh_describe_column(column)->name))
            return axis;
    return NULL;
}

void sweep_write_header(FILE *stream, const sweep_plan *plan)
{
    fputs("city,seed,", stream);
    for (int i = 0; i < plan->axis_count; i++)
        fprintf(stream, "%s,", plan->axes[i].name);
    fputs("status,model,", stream);
    for (int32_t column = 0; burgh_describe_column(column); column++)
        if (!axis_for(plan, column))
            fprintf(stream, "%s,", burgh_describe_column(column)->name);
    fputs("refused,goal,setup", stream);
}

void sweep_write_key(FILE *stream, const sweep_plan *plan, sweep_run run)
{
    fprintf(stream, "%s,%" PRIu64 ",", plan->cities[run.city].cell, run.seed);
    for (int i = 0; i < plan->axis_count; i++)
        fprintf(stream, "%" PRId64 ",", sweep_axis_value(&plan->axes[i], run.setting));
}

static void write_statistics(FILE *stream, const sweep_plan *plan, burgh_game *game)
{
    burgh_statistics statistics;
    uint64_t hash = game ? burgh_hash(burgh_game_city(game)) : 0;
    if (game)
        burgh_get_statistics(burgh_game_city(game), &statistics, sizeof statistics);
    char cells[BURGH_ROW_BYTES + 1] = "", *end = cells, word[BURGH_WORD_BYTES];
    for (int32_t column = 0; burgh_describe_column(column); column++)
        if (!axis_for(plan, column))
            end = stpcpy(stpcpy(end, game ? burgh_format_column(&statistics, hash, column, word) : ""), ",");
    fputs(cells, stream);
}

void sweep_write_row(FILE *stream, const sweep_plan *plan, sweep_run run, burgh_game *game, uint64_t refused,
                     const char *failure)
{
    char status[sizeof(burgh_error)];
    sweep_write_key(stream, plan, run);
    snprintf(status, sizeof status, "%s%s", game ? "ok" : "failed: ", game ? "" : failure);
    burgh_write_csv_text(stream, status);
    fprintf(stream, ",%" PRIu32 ",", burgh_model_version());
    write_statistics(stream, plan, game);
    fprintf(stream, "%" PRIu64 ",%s,%016" PRIx64 "\n", refused, game ? cli_verdict_word(game) : "",
            plan->cities[run.city].fingerprint);
}

/* Moves `*end` back to the comma before a cell, and returns the cell; NULL if there is no comma. */
static const char *take_last_cell(const char *line, const char **end)
{
    while (*end > line)
        if (*--*end == ',')
            return *end + 1;
    return NULL;
}

static bool read_number(const char *cell, int64_t *number)
{
    char *end;
    *number = strtoll(cell, &end, 10);
    return end > cell && *end == ',';
}

/* From the end, since only the cells up to the status may hold commas of their own. */
bool sweep_read_row(const sweep_plan *plan, sweep_run run, const char *line, size_t length,
                    sweep_outcome *outcome)
{
    const char *end = line + length, *last[LAST_CELLS];
    for (int i = LAST_CELLS; i-- > 0;)
        if (!(last[i] = take_last_cell(line, &end)))
            return false;
    if (last[SETUP_CELL] + PRINT_DIGITS != line + length ||
        strtoull(last[SETUP_CELL], NULL, 16) != plan->cities[run.city].fingerprint)
        return false;
    bool has_numbers = true;
    for (int32_t column = SWEEP_MOST_COLUMNS; column-- > 0;) {
        if (!burgh_describe_column(column))
            continue;
        const sweep_axis *axis = axis_for(plan, column);
        const char *cell = axis ? NULL : take_last_cell(line, &end);
        if (axis)
            outcome->columns[column] = sweep_axis_value(axis, run.setting);
        else if (burgh_describe_column(column)->is_number)
            has_numbers = cell && read_number(cell, &outcome->columns[column]) && has_numbers;
    }
    take_last_cell(line, &end); /* the model */
    const char *status = take_last_cell(line, &end);
    outcome->is_ok = status && strncmp(status, "ok,", 3) == 0;
    outcome->refused = strtoull(last[REFUSED_CELL], NULL, 10);
    outcome->won = strncmp(last[GOAL_CELL], "won,", 4) == 0;
    return status && outcome->is_ok == has_numbers;
}
