/* Files that are written whole or not at all, and read within a limit. The path "-" is standard input
 * or output. Different files may be used on different threads.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_FILES_H
#define BURGH_KIT_FILES_H

#include <stdio.h>

#include "burgh-kit/error.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

/* A file being written. What the path held stays until the commit, which syncs the new file and renames
 * it into place, with the old one's permissions and behind any symbolic link. Devices and pipes are
 * written directly. */
typedef struct burgh_output burgh_output;

/* The caller must commit or abandon the result. */
burgh_output *burgh_open_output(const char *path, burgh_error *error);
/* Owned by the output. Single writes need no check: the commit reports any failure. */
FILE *burgh_output_stream(burgh_output *output);
/* False once a write has failed, so that a long job can stop early. Call it straight after writing. */
bool burgh_output_is_sound(burgh_output *output, burgh_error *error);
/* Frees `output`, whether or not it succeeds. */
bool burgh_commit_output(burgh_output *output, burgh_error *error);
/* Frees `output`, which may be NULL, and leaves the path as it was. */
void burgh_abandon_output(burgh_output *output);

/* Opens, writes and commits. */
bool burgh_write_file(const char *path, const void *bytes, size_t size, burgh_error *error);
/* Whether an output could be opened at `path`. Changes nothing, so ask before a long job. */
bool burgh_check_output(const char *path, burgh_error *error);
/* Whether two paths lead to one file, or would once it is written. The null device equals nothing. */
bool burgh_same_file(const char *path, const char *other);

/* A whole file of at most `limit` bytes, with a zero byte after it. The caller frees it. */
void *burgh_read_file(const char *path, size_t limit, size_t *size, burgh_error *error);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
