/* The file of a sweep's rows, which only ever grows, and from which the sweep resumes.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sweep.h"

enum { LINE_BYTES = 1 << 16 }; /* more than any row has */

typedef struct {
    const sweep_file *file;
    sweep_tally *tally;
    bool has_header;
    uint64_t line_number;
    FILE *scratch; /* writes into `expected` */
    char header[LINE_BYTES], expected[LINE_BYTES], line[LINE_BYTES];
} resumption;

static void require(bool succeeded, const sweep_file *file, const char *doing)
{
    if (!succeeded)
        cli_die("%s: cannot %s: %s", file->name, doing, strerror(errno ? errno : EIO));
}

static _Noreturn void refuse(const resumption *from, const char *reason)
{
    cli_die("%s:%" PRIu64 ": cannot resume: %s; the file is unchanged, so remove it or give -o another name",
            from->file->name, from->line_number, reason);
}

/* Returns the length of what has been written since the last call. */
static size_t finish_expected(resumption *from)
{
    long length = ftell(from->scratch);
    rewind(from->scratch);
    return (size_t)length;
}

/* A line that was cut short need only agree as far as it goes. */
static void take_row(resumption *from, const char *line, size_t length, bool is_whole)
{
    sweep_tally *tally = from->tally;
    if (tally->next_run == tally->plan->end_run)
        refuse(from, "it holds more rows than this sweep has runs");
    sweep_run run = sweep_run_at(tally->plan, tally->next_run);
    sweep_write_key(from->scratch, tally->plan, run);
    size_t key_length = finish_expected(from);
    if (strncmp(line, from->expected, is_whole || key_length < length ? key_length : length) != 0)
        refuse(from, "this row is from a sweep with other cities, seeds, values or shards");
    if (is_whole && !sweep_tally_row(tally, line, length))
        refuse(from, "this row was edited, or made with other options, city files or another model version");
}

/* Only the last cell of a row has as many digits as a fingerprint and follows a word or nothing. */
static bool lacks_only_line_end(const char *line)
{
    const char *comma = strrchr(line, ',');
    return comma && comma > line && strlen(comma + 1) == 16 && (comma[-1] < '0' || comma[-1] > '9');
}

/* Returns whether the line is to be kept. Blank lines pass, and so do the headers of joined shards. */
static bool take_line(resumption *from, bool has_end)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    char *line = from->line + (strncmp(from->line, byte_order_mark, 3) ? 0 : 3);
    size_t length = strcspn(line, "\r\n");
    line[length] = '\0';
    if (strncmp(line, from->header, has_end ? LINE_BYTES : length) == 0) {
        from->has_header |= has_end;
        return has_end;
    }
    if (length && !from->has_header)
        refuse(from, "it does not begin with this sweep's columns");
    bool is_whole = has_end || lacks_only_line_end(line);
    if (length)
        take_row(from, line, length, is_whole);
    return is_whole;
}

static void read_lines(resumption *from)
{
    FILE *stream = from->file->stream;
    off_t start = 0;
    while (fgets(from->line, sizeof from->line, stream)) {
        off_t end = ftello(stream);
        bool has_end = from->line[end - start - 1] == '\n';
        from->line_number++;
        /* A power cut may leave zero bytes after the last row, but nothing else does. */
        if (has_end ? strlen(from->line) != (size_t)(end - start)
                    : !feof(stream) || (!from->has_header && !*from->line))
            refuse(from, "it is not a sweep's CSV file");
        bool is_kept = take_line(from, has_end);
        if (!has_end) {
            require(is_kept ? fputc('\n', stream) != EOF : ftruncate(fileno(stream), start) == 0, from->file,
                    "write");
            return;
        }
        start = end;
    }
    require(!ferror(stream), from->file, "read");
}

/* Returns whether the file has its header. */
static bool resume(const sweep_file *file, sweep_tally *tally)
{
    if (lockf(fileno(file->stream), F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN))
        cli_die("%s: another sweep is writing to this file", file->name);
    resumption *from = cli_allocate(1, sizeof *from);
    from->file = file;
    from->tally = tally;
    from->scratch = fmemopen(from->expected, sizeof from->expected, "w");
    require(from->scratch, file, "read");
    sweep_write_header(from->scratch, tally->plan);
    memcpy(from->header, from->expected, finish_expected(from));
    rewind(file->stream);
    read_lines(from);
    require(fseeko(file->stream, 0, SEEK_END) == 0, file, "write");
    bool has_header = from->has_header;
    fclose(from->scratch);
    free(from);
    return has_header;
}

sweep_file sweep_open_file(const char *path, sweep_tally *tally)
{
    struct stat status;
    sweep_file file = {.stream = stdout, .name = "standard output"};
    if (strcmp(path, "-") != 0) {
        file.name = path;
        file.is_ordinary = stat(path, &status) != 0 || S_ISREG(status.st_mode);
        file.stream = fopen(path, file.is_ordinary ? "a+" : "a");
        require(file.stream, &file, "write");
    }
    if (!file.is_ordinary || !resume(&file, tally)) {
        sweep_write_header(file.stream, tally->plan);
        sweep_append(&file, "\n", 1);
    }
    return file;
}

void sweep_append(const sweep_file *file, const char *rows, size_t size)
{
    require(fwrite(rows, 1, size, file->stream) == size && fflush(file->stream) == 0, file, "write");
}

void sweep_close_file(const sweep_file *file)
{
    require(!file->is_ordinary || fsync(fileno(file->stream)) == 0 || errno == EINVAL, file, "write");
    require(file->stream == stdout || fclose(file->stream) == 0, file, "write");
}
