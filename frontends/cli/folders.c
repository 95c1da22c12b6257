/* Finds the cities in a folder.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli.h"

char *cli_path_in(const char *folder, const char *name)
{
    size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = cli_allocate(size, 1);
    snprintf(path, size, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

/* Old cities often have no ending, so other files are tried. One that is named as a city counts even if it is
 * damaged, so that it is reported. */
static bool is_city(const FTSENT *entry)
{
    struct stat status;
    if (stat(entry->fts_path, &status) == 0 && !S_ISREG(status.st_mode))
        return false;
    if (burgh_stem_length(entry->fts_name) < entry->fts_namelen)
        return true;
    burgh_scenario *scenario = burgh_open_scenario(entry->fts_path, NULL);
    bool opened = scenario != NULL;
    burgh_release_scenario(scenario);
    return opened;
}

/* In one order on every machine, since the shards of a sweep must agree. */
static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void add_folder(cli_arguments *arguments, const char *folder)
{
    char *roots[] = {cli_copy_text(folder), NULL};
    FTS *tree = fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_names);
    if (!tree)
        cli_die("%s", burgh_status_text(BURGH_NO_MEMORY));
    int before = arguments->operand_count;
    uint64_t others = 0;
    for (FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_level > FTS_ROOTLEVEL && entry->fts_name[0] == '.')
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_D || entry->fts_info == FTS_DP)
            continue;
        else if (entry->fts_errno || is_city(entry)) /* what cannot be read is reported when it is opened */
            cli_add_operand(arguments, entry->fts_path);
        else
            others++;
    }
    fts_close(tree);
    free(roots[0]);
    char number[BURGH_WORD_BYTES];
    if (arguments->operand_count == before)
        cli_warn("%s: there are no cities in this folder", folder);
    else if (others)
        cli_warn("%s: passed over %s %s", folder, burgh_format_number((int64_t)others, number),
                 others == 1 ? "file that is not a city" : "files that are not cities");
}

void cli_add_cities(cli_arguments *arguments, const char *word)
{
    struct stat status;
    int32_t built_in;
    if (strcmp(word, "-") != 0 && stat(word, &status) == 0 && S_ISDIR(status.st_mode) &&
        !burgh_find_built_in(word, &built_in, NULL))
        add_folder(arguments, word);
    else
        cli_add_operand(arguments, word);
}
