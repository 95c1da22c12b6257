/* Keeps outputs apart from inputs and from each other, and saves cities.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"

/* Both lists last until the program ends. */
typedef struct named_file {
    struct named_file *next;
    const char *what; /* NULL for an input */
    char path[];
} named_file;

static named_file *inputs, *outputs;

static void add_file(named_file **list, const char *what, const char *path)
{
    named_file *file = cli_allocate(1, sizeof *file + strlen(path) + 1);
    file->next = *list;
    file->what = what;
    memcpy(file->path, path, strlen(path) + 1);
    *list = file;
}

static void check_apart(const char *what, const char *output, const char *input)
{
    if (burgh_same_file(output, input))
        cli_die("%s: %s would overwrite this input", output, what);
}

void cli_note_input(const char *path)
{
    struct stat status;
    path = path && strcmp(path, "-") == 0 ? "/dev/stdin" : path;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    for (const named_file *output = outputs; output; output = output->next)
        check_apart(output->what, output->path, path);
    add_file(&inputs, NULL, path);
}

bool cli_is_input(const char *path)
{
    for (const named_file *input = inputs; input; input = input->next)
        if (burgh_same_file(path, input->path))
            return true;
    return false;
}

static void claim(const char *what, const char *path, const char *replaceable)
{
    for (const named_file *input = inputs; input; input = input->next)
        if (!replaceable || !burgh_same_file(input->path, replaceable))
            check_apart(what, path, input->path);
    for (const named_file *output = outputs; output; output = output->next)
        if (burgh_same_file(path, output->path))
            cli_die("%s: %s and %s would both write there", strcmp(path, "-") ? path : "standard output",
                    output->what, what);
    burgh_error error;
    if (!burgh_check_output(path, &error))
        cli_die("%s", error.text);
    add_file(&outputs, what, path);
}

void cli_claim_output(const char *what, const char *path)
{
    if (path)
        claim(what, path, NULL);
}

bool cli_has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

bool cli_name_is_claimed(const char *path)
{
    for (const named_file *output = outputs; output; output = output->next)
        if (burgh_same_file(path, output->path) ||
            strcmp(burgh_base_name(path), burgh_base_name(output->path)) == 0)
            return true;
    return false;
}

bool cli_stdout_is_claimed(void)
{
    return cli_name_is_claimed("-");
}

void cli_print_json(FILE *stream, json_t *value)
{
    char *text = json_dumps(value, 0);
    json_decref(value);
    if (!text)
        cli_die("%s", burgh_status_text(BURGH_NO_MEMORY));
    fprintf(stream, "%s\n", text);
    free(text);
}

const cli_option cli_format_options[] = {
    {"format", "burgh|cty|json", "the format of the saved city (default: its extension, else burgh)", 0},
    {0},
};

burgh_file_format cli_claim_save(const cli_arguments *arguments, const char *what, const char *path,
                                 const burgh_city *city, const burgh_game *game)
{
    const char *chosen = cli_value(arguments, "format");
    burgh_file_format format;
    burgh_error error;
    if (!burgh_choose_format(path, chosen, &format, &error) || !burgh_check_save(city, path, format, &error))
        cli_die("%s", error.text);
    if (format != BURGH_FILE_JSON && strcmp(path, "-") == 0 && isatty(STDOUT_FILENO))
        cli_die("a saved city is not text: send standard output to a file or a pipe");
    const char *start = game ? burgh_start_file(burgh_game_scenario(game)) : NULL;
    bool is_update = start && strcmp(start, arguments->operands[0]) == 0 && strcmp(start, "-") != 0 &&
                     strcmp(path, "-") != 0 && format != BURGH_FILE_JSON &&
                     (!chosen || format == BURGH_FILE_NATIVE);
    claim(what, path, is_update ? start : NULL);
    return format;
}

bool cli_save(burgh_city *city, const char *path, burgh_file_format format)
{
    uint32_t lost;
    burgh_error error;
    if (!burgh_save_city(city, path, format, &lost, &error)) {
        cli_warn("%s", error.text);
        return false;
    }
    if (format != BURGH_FILE_CLASSIC)
        return true;
    char list[512] = "the city's seed and layers";
    for (uint32_t bit = 1; burgh_describe_loss(bit); bit *= 2)
        if (lost & bit)
            snprintf(list + strlen(list), sizeof list - strlen(list), "; %s", burgh_describe_loss(bit));
    cli_warn("%s: a classic file leaves out: %s", path, list);
    return true;
}
