/* Numbers, dates and events, as people type and read them. Safe on any thread.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_KIT_TEXT_H
#define BURGH_KIT_TEXT_H

#include "burgh-kit/error.h"
#include "burgh.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

enum { BURGH_WORD_BYTES = 32, BURGH_SENTENCE_BYTES = 128 };

/* A whole number, perhaps with its thousands marked: 20000, 20,000, 20_000 or 20 000. These parsers name
 * `what` in their errors, and no file. */
bool burgh_parse_number(const char *what, const char *text, int64_t least, int64_t most, int64_t *number,
                        burgh_error *error);
/* The same, from 0 to the largest uint64_t. */
bool burgh_parse_seed(const char *what, const char *text, uint64_t *seed, burgh_error *error);
/* WIDTHxHEIGHT, each from `least` to `most`. */
bool burgh_parse_size(const char *what, const char *text, int32_t least, int32_t most, int32_t *width,
                      int32_t *height, burgh_error *error);
/* One of the engine's names. The error offers the nearest, or lists them. */
bool burgh_parse_name(const char *what, const char *text, burgh_names names, int32_t *value,
                      burgh_error *error);
/* One of the caller's words, in any letter case and with _ for -. */
bool burgh_parse_word(const char *what, const char *text, const char *const *words, int32_t count,
                      int32_t *index, burgh_error *error);
/* YEAR, YEAR-MONTH or YEAR-MONTH+PHASE, as a step. */
bool burgh_parse_date(const char *text, uint64_t *step, burgh_error *error);

/* These return `text`. */

/* "1903-06", for people and spreadsheets. */
char *burgh_format_month(uint64_t step, char text[BURGH_WORD_BYTES]);
/* The exact moment, for a timeline: the same, or "1903-06+37" inside a month. */
char *burgh_format_date(uint64_t step, char text[BURGH_WORD_BYTES]);
/* "20,000" */
char *burgh_format_number(int64_t number, char text[BURGH_WORD_BYTES]);
/* An English sentence, without the date or the place. */
char *burgh_describe_event(const burgh_event *event, char text[BURGH_SENTENCE_BYTES]);

/* Copies as much of `from` as fits, as one line of valid UTF-8: control characters become spaces, and stray
 * bytes are read as Latin-1. */
char *burgh_clean_text(const char *from, char *text, size_t size);

/* What follows a path's last slash. */
const char *burgh_base_name(const char *path);
/* The bytes of a file's name before any .cty, .burgh or .scn, which .gz may follow. Other endings count,
 * since they may be part of the name, as in St. Louis and snro.111. */
size_t burgh_stem_length(const char *name);

/* The name of an event's value, such as a building's kind; NULL if the value is a plain number. */
const char *burgh_event_subject(const burgh_event *event);
/* Why a command was refused, with the tile or the price. Returns false, as burgh_fail does. */
bool burgh_explain_refusal(const burgh_command *command, burgh_status status, const burgh_result *result,
                           burgh_error *error);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
