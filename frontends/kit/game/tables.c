/* Streams large tables as text: layers as CSV, and the whole state as JSON. A full map has too many
 * numbers for printf, or to be held as Jansson's values.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/tables.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/export.h"
#include "burgh-kit/text.h"
#include "game/common.h"

enum { BATCH = 256, NUMBER_BYTES = sizeof ",-9223372036854775808" };

/* Writes up to BATCH numbers, each after a comma unless it is the first of its row. */
static void write_numbers(FILE *stream, const int64_t *values, uint32_t count, bool begins_row)
{
    char text[BATCH * NUMBER_BYTES], *end = text + sizeof text, *at = end;
    while (count--) {
        uint64_t size = values[count] < 0 ? -(uint64_t)values[count] : (uint64_t)values[count];
        do
            *--at = (char)('0' + size % 10);
        while (size /= 10);
        if (values[count] < 0)
            *--at = '-';
        if (count || !begins_row)
            *--at = ',';
    }
    fwrite(at, 1, (size_t)(end - at), stream);
}

static uint32_t batch_size(uint32_t left)
{
    return left < BATCH ? left : BATCH;
}

static void write_layer_row(FILE *stream, const int16_t *row, uint32_t columns)
{
    for (uint32_t done = 0; done < columns; done += BATCH) {
        int64_t values[BATCH];
        uint32_t count = batch_size(columns - done);
        for (uint32_t i = 0; i < count; i++)
            values[i] = row[done + i];
        write_numbers(stream, values, count, done == 0);
    }
    fputc('\n', stream);
}

bool burgh_write_layer_csv(FILE *stream, const burgh_city *city, burgh_layer layer, burgh_error *error)
{
    int32_t scale = burgh_layer_scale(layer);
    if (!scale)
        return fail_with_status(error, NULL, BURGH_BAD_ARGUMENT);
    size_t columns = (burgh_width(city) + scale - 1) / scale, rows = (burgh_height(city) + scale - 1) / scale;
    burgh_snapshot *snapshot = NULL;
    int16_t *values = malloc(columns * rows * sizeof *values);
    burgh_status status = values ? burgh_take_snapshot(city, &snapshot) : BURGH_NO_MEMORY;
    if (status == BURGH_OK)
        status = burgh_read_layer(snapshot, layer, values, columns * rows);
    for (size_t row = 0; status == BURGH_OK && row < rows && !ferror(stream); row++)
        write_layer_row(stream, values + row * columns, (uint32_t)columns);
    burgh_destroy_snapshot(snapshot);
    free(values);
    return status == BURGH_OK || fail_with_status(error, NULL, status);
}

void burgh_write_csv_text(FILE *stream, const char *text)
{
    char clean[2 * 4096];
    burgh_clean_text(text, clean, sizeof clean);
    const char *first = clean + strspn(clean, " ");
    bool is_formula = *first && strchr("=+-@", *first) && first[1];
    bool quoted = strpbrk(clean, ",\";") != NULL;
    fputs(quoted ? "\"" : "", stream);
    fputs(is_formula ? "'" : "", stream);
    for (const char *at = clean; *at; at++) {
        if (*at == '"')
            fputc('"', stream);
        fputc(*at, stream);
    }
    fputs(quoted ? "\"" : "", stream);
}

static void write_values(FILE *stream, const burgh_city *city, int32_t field, uint32_t first, uint32_t count)
{
    for (uint32_t done = 0; done < count; done += BATCH) {
        int64_t values[BATCH];
        burgh_read_field(city, field, first + done, batch_size(count - done), values);
        write_numbers(stream, values, batch_size(count - done), done == 0);
    }
}

/* A number, a list of them, or a list of rows. */
static void write_field(FILE *stream, const burgh_city *city, int32_t field, const burgh_field_info *info)
{
    bool is_list = info->columns || info->count != 1;
    fputs(is_list ? "[" : "", stream);
    if (!info->columns)
        write_values(stream, city, field, 0, info->count);
    for (uint32_t first = 0; info->columns && first < info->count && !ferror(stream);
         first += info->columns) {
        fputs(first ? ",\n    [" : "\n    [", stream);
        write_values(stream, city, field, first, info->columns);
        fputc(']', stream);
    }
    fputs(is_list ? "]" : "", stream);
}

bool burgh_write_state_json(FILE *stream, burgh_city *city)
{
    json_t *value = burgh_text_json(burgh_city_name(city));
    char *name = json_dumps(value, JSON_ENCODE_ANY);
    json_decref(value);
    if (!name)
        return false;
    fprintf(stream, "{\n  \"model\": %" PRIu32 ",\n  \"hash\": \"%016" PRIx64 "\",\n  \"rules\": {",
            burgh_model_version(), burgh_hash(city));
    for (int32_t rule = 0; burgh_describe_rule(rule); rule++)
        fprintf(stream, "%s\n    \"%s\": %" PRId32, rule ? "," : "", burgh_describe_rule(rule)->name,
                burgh_get_rule(city, rule));
    fputs("\n  }", stream);
    burgh_field_info info;
    for (int32_t field = 0; burgh_describe_field(city, field, &info); field++) {
        fprintf(stream, ",\n  \"%s\": ", info.name);
        if (strcmp(info.name, "name") == 0)
            fputs(name, stream);
        else if (strcmp(info.name, "seed") == 0) /* the one field that needs all 64 bits */
            fprintf(stream, "%" PRIu64, burgh_seed(city));
        else
            write_field(stream, city, field, &info);
    }
    fputs("\n}\n", stream);
    free(name);
    return true;
}
