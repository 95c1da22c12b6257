/* What the tests of files and games share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_TESTS_GAME_HELPERS_H
#define BURGH_TESTS_GAME_HELPERS_H

#include <string.h>

#include "burgh-kit.h"
#include "support/testing.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define assert_contains(text, part) ck_assert_msg(strstr(text, part), "'%s' lacks '%s'", text, part)

/* Five lines that begin a scenario on a small, flat map. */
#define FLAT_START "[city]\nterrain = flat\nsize = 32x32\nfunds = 20000\n[timeline]\n"
/* Six more that build a town there. */
#define SMALL_TOWN                                                                                           \
    "1900-01 = build coal 1,1\n1900-01 = build residential 5,2 16,4\n1900-01 = build industrial 17,2 22,4\n" \
    "1900-01 = build commercial 23,2\n1900-01 = build road 1,5 28,5\n1900-01 = disasters off\n"

/* Makes each test of the case run in an empty folder of its own. */
void use_scratch_folder(TCase *tests);
int count_files(void);
void put_text(const char *path, const char *text);
void assert_file_holds(const char *path, const char *text);

/* These fail the test unless all goes well. The text is named "test.scn"; `options` may be NULL. */
burgh_game *game_of(const char *text, const burgh_game_options *options);
void play(burgh_game *game, uint64_t phases);
void play_to_end(burgh_game *game);
uint64_t hash_of(const burgh_game *game);
/* The hash at the end of a CITY, which must not diverge. */
uint64_t final_hash(const char *city);

#endif
