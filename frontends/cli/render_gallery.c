/* A gallery: a folder with a picture of each city and an index page.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "pictures.h"

enum { MOST_STEM_BYTES = 200, FILE_NAME_BYTES = 240 };

typedef struct {
    const char *source;
    struct stat identity;       /* of the source; zero if it is no file */
    char file[FILE_NAME_BYTES]; /* empty unless it was drawn */
    char *failure;
    char name[BURGH_NAME_BYTES];
    int32_t width, height;
    uint64_t step;
    int64_t population;
} exhibit;

typedef struct {
    const cli_arguments *arguments;
    const burgh_picture *picture;
    const char *folder;
    exhibit *exhibits;
    int count, drawn;
} gallery;

static bool is_input(const gallery *all, const char *file)
{
    char *path = cli_path_in(all->folder, file);
    const char *sheet = cli_value(all->arguments, "tileset");
    struct stat found;
    bool exists = stat(path, &found) == 0, same = exists && sheet && burgh_same_file(path, sheet);
    for (int i = 0; exists && !same && i < all->count; i++)
        same = all->exhibits[i].identity.st_ino == found.st_ino &&
               all->exhibits[i].identity.st_dev == found.st_dev;
    free(path);
    return same;
}

/* Without regard to letter case, so that the folder can be copied to any file system. */
static bool is_taken(const gallery *all, const char *file)
{
    for (int i = 0; i < all->count; i++)
        if (strcasecmp(all->exhibits[i].file, file) == 0)
            return true;
    return is_input(all, file);
}

static int stem_length(const char *name)
{
    size_t length = burgh_stem_length(name);
    if (length > MOST_STEM_BYTES)
        for (length = MOST_STEM_BYTES; length && (name[length] & 0xC0) == 0x80;) /* between characters */
            length--;
    return (int)length;
}

static void choose_file(const gallery *all, const char *source, char file[FILE_NAME_BYTES])
{
    const char *name = strcmp(source, "-") == 0 ? "city" : burgh_base_name(source);
    snprintf(file, FILE_NAME_BYTES, "%.*s.png", stem_length(name), name);
    for (int number = 2; is_taken(all, file); number++)
        snprintf(file, FILE_NAME_BYTES, "%.*s-%d.png", stem_length(name), name, number);
}

static bool draw_exhibit(gallery *all, exhibit *each, const burgh_city *city, burgh_error *error)
{
    each->width = burgh_width(city);
    each->height = burgh_height(city);
    if (!burgh_check_picture(all->picture, each->width, each->height, error))
        return burgh_fail(error, each->source, 0, "%s", error->cause);
    cli_make_folder(all->folder);
    char file[FILE_NAME_BYTES];
    choose_file(all, each->source, file);
    char *path = cli_path_in(all->folder, file);
    bool done = cli_write_png(city, all->picture, path, error);
    free(path);
    if (!done)
        return false;
    burgh_statistics now;
    burgh_get_statistics(city, &now, sizeof now);
    each->population = now.population;
    each->step = burgh_now(city);
    snprintf(each->name, sizeof each->name, "%s", burgh_city_name(city));
    memcpy(each->file, file, sizeof file);
    all->drawn++;
    return true;
}

static void add_exhibit(gallery *all, exhibit *each, const burgh_game_options *options)
{
    burgh_error error;
    burgh_game *game = cli_open_game(all->arguments, each->source, options, &error);
    if (!game || !draw_exhibit(all, each, burgh_game_city(game), &error)) {
        cli_warn("%s", error.text);
        each->failure = cli_copy_text(error.cause);
    }
    burgh_destroy_game(game);
}

static void write_url(FILE *stream, const char *file)
{
    for (const unsigned char *each = (const unsigned char *)file; *each; each++)
        fprintf(stream, *each < 0x80 && (isalnum(*each) || strchr("-._", *each)) ? "%c" : "%%%02X", *each);
}

static void write_card(FILE *stream, const exhibit *each)
{
    char people[BURGH_WORD_BYTES], date[BURGH_WORD_BYTES];
    const char *name = *each->name ? each->name : each->file;
    fputs("<a href=\"", stream);
    write_url(stream, each->file);
    fputs("\" title=\"", stream);
    burgh_write_html_text(stream, each->file);
    fputs("\"><figure><img loading=\"lazy\" alt=\"\" src=\"", stream);
    write_url(stream, each->file);
    fputs("\"><figcaption><b>", stream);
    burgh_write_html_text(stream, name);
    fprintf(stream,
            "</b><small>%s people &middot; %s &middot; %d &times; %d</small></figcaption></figure></a>\n",
            burgh_format_number(each->population, people), burgh_format_month(each->step, date), each->width,
            each->height);
}

static void write_failures(FILE *stream, const gallery *all)
{
    burgh_begin_section(stream, "Not drawn", 1);
    fputs("<table>\n<tr><th>File<th>Why\n", stream);
    for (const exhibit *each = all->exhibits; each < all->exhibits + all->count; each++)
        if (each->failure) {
            const char *name = burgh_base_name(each->source); /* the page is shared; the path is private */
            fputs("<tr><td>", stream);
            burgh_write_html_text(stream, *name ? name : each->source);
            fputs("<td>", stream);
            burgh_write_html_text(stream, each->failure);
            fputc('\n', stream);
        }
    fputs("</table>\n", stream);
    burgh_end_section(stream);
}

static bool write_index(const gallery *all, const char *path, burgh_error *error)
{
    burgh_output *output = burgh_open_output(path, error);
    if (!output)
        return false;
    FILE *stream = burgh_output_stream(output);
    char subtitle[BURGH_WORD_BYTES];
    burgh_legend legend = {.title = "Gallery"};
    burgh_get_legend(all->picture->layer, &legend);
    snprintf(subtitle, sizeof subtitle, "%d %s", all->drawn, all->drawn == 1 ? "city" : "cities");
    burgh_begin_page(stream, legend.title, subtitle);
    burgh_begin_section(stream, NULL, 3);
    for (int i = 0; i < all->count; i++)
        if (!all->exhibits[i].failure)
            write_card(stream, &all->exhibits[i]);
    burgh_end_section(stream);
    if (all->drawn < all->count)
        write_failures(stream, all);
    burgh_end_page(stream);
    return burgh_commit_output(output, error);
}

/* With nothing to show, an earlier index is left as it is. */
static bool finish_gallery(const gallery *all)
{
    if (!all->drawn)
        return false;
    burgh_error error;
    char *path = cli_path_in(all->folder, "index.html");
    bool done = is_input(all, "index.html")
                    ? burgh_fail(&error, path, 0, "it is an input, so the index was not written")
                    : write_index(all, path, &error);
    if (done)
        printf("%s: %d of %d cities drawn\n", path, all->drawn, all->count);
    else
        cli_warn("%s", error.text);
    free(path);
    return done && all->drawn == all->count;
}

int cli_write_gallery(const cli_arguments *arguments, const burgh_picture *picture, const char *folder)
{
    burgh_game_options options = cli_game_options(arguments);
    int count = arguments->operand_count;
    gallery all = {arguments, picture, folder, cli_allocate(count, sizeof(exhibit)), count, 0};
    for (int i = 0; i < count; i++) {
        all.exhibits[i] = (exhibit){.source = arguments->operands[i]};
        stat(arguments->operands[i], &all.exhibits[i].identity);
    }
    for (int i = 0; i < count; i++) {
        add_exhibit(&all, &all.exhibits[i], &options);
        cli_show_progress(i + 1, count);
    }
    bool done = finish_gallery(&all);
    for (int i = 0; i < count; i++)
        free(all.exhibits[i].failure);
    free(all.exhibits);
    return done ? CLI_DONE : CLI_TROUBLE;
}
