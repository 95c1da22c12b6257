/* Makes scenarios from bytes, and finds the maps that they start from.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/scenario.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "burgh-kit/game.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/ini_text.h"

uint64_t burgh_hash_bytes(const void *bytes, size_t size)
{
    return XXH64(bytes, size, 0);
}

static burgh_scenario *create_scenario(const char *path, burgh_error *error)
{
    burgh_scenario *scenario = calloc(1, sizeof *scenario);
    char *copy = strdup(path ? path : "");
    if (!scenario || !copy) {
        free(scenario);
        free(copy);
        fail_with_status(error, path, BURGH_NO_MEMORY);
        return NULL;
    }
    atomic_init(&scenario->holders, 1);
    scenario->path = copy;
    scenario->info = (burgh_scenario_info){.name = scenario->name,
                                           .description = scenario->description,
                                           .is_plain_city = 1,
                                           .model_version = burgh_model_version(),
                                           .conditions = scenario->conditions};
    burgh_default_config(&scenario->origin.terrain, sizeof scenario->origin.terrain);
    return scenario;
}

void burgh_release_scenario(burgh_scenario *scenario)
{
    if (!scenario || atomic_fetch_sub(&scenario->holders, 1) > 1)
        return;
    for (size_t i = 0; i < scenario->entry_count; i++)
        free(scenario->timeline[i].command);
    burgh_destroy(scenario->preloaded);
    free(scenario->timeline);
    free(scenario->origin.bytes);
    free(scenario->origin.path);
    free(scenario->path);
    free(scenario);
}

const burgh_scenario_info *burgh_describe_scenario(const burgh_scenario *scenario)
{
    return &scenario->info;
}

burgh_scenario *burgh_new_scenario(const burgh_config *config, const char *name, burgh_error *error)
{
    burgh_scenario *scenario = create_scenario(NULL, error);
    if (!scenario)
        return NULL;
    burgh_config *terrain = &scenario->origin.terrain;
    terrain->width = config->width;
    terrain->height = config->height;
    terrain->terrain = config->terrain;
    terrain->level = config->level;
    terrain->map_seed = config->map_seed;
    terrain->seed = config->seed;
    burgh_clean_text(name ? name : "", scenario->name, sizeof scenario->name);
    return scenario;
}

/* A classic file is known by its size alone, but it always has zeros, which text never does. */
static bool is_city(const void *bytes, size_t size)
{
    burgh_format format = burgh_detect_format(bytes, size);
    return format == BURGH_FORMAT_NATIVE || (format == BURGH_FORMAT_CLASSIC && memchr(bytes, 0, size));
}

static bool check_is_text(const void *bytes, size_t size, const char *path, burgh_error *error)
{
    enum { SAMPLE_BYTES = 64 }; /* a fault further on is better named by its line */
    bool is_binary = false;
    for (size_t i = 0; i < size && i < SAMPLE_BYTES; i++)
        is_binary |= ((const unsigned char *)bytes)[i] < '\t';
    if (!is_binary || burgh_is_utf16(bytes, size))
        return true;
    burgh_fail(error, path, 0, "not a save, a scenario in UTF-8 or a classic city: it has %zu bytes", size);
    for (int32_t i = 0; error && burgh_classic_file_size(i); i++) {
        const char *joint = i == 0                           ? ", and a classic city has "
                            : burgh_classic_file_size(i + 1) ? ", "
                                                             : " or ";
        burgh_fail(error, path, 0, "%s%s%zu", error->cause, joint, burgh_classic_file_size(i));
    }
    return false;
}

static bool keep_city(burgh_scenario *scenario, const void *bytes, size_t size, bool is_file,
                      burgh_error *error)
{
    scenario_origin *origin = &scenario->origin;
    origin->kind = ORIGIN_FILE;
    origin->size = size;
    origin->bytes = malloc(size);
    origin->path = is_file ? strdup(scenario->path) : NULL;
    if (!origin->bytes || (is_file && !origin->path))
        return fail_with_status(error, scenario->path, BURGH_NO_MEMORY);
    memcpy(origin->bytes, bytes, size);
    return true;
}

static burgh_scenario *parse_text(const void *bytes, size_t size, const char *path, burgh_error *error)
{
    burgh_scenario *scenario = check_is_text(bytes, size, path, error) ? create_scenario(path, error) : NULL;
    if (scenario && !burgh_parse_scenario(scenario, bytes, size, error)) {
        burgh_release_scenario(scenario);
        return NULL;
    }
    if (scenario)
        scenario->text_hash = burgh_hash_bytes(bytes, size);
    return scenario;
}

/* Gives the origin the bytes that it names, which may be those of another scenario. */
static bool fetch_origin(burgh_scenario *scenario, origin_reader reader, burgh_error *error)
{
    scenario_origin *origin = &scenario->origin;
    int32_t index;
    if (origin->kind == ORIGIN_BUILT_IN) {
        if (!burgh_find_built_in(origin->name, &index, error))
            return false;
        origin->size = strlen(burgh_built_in_text(index));
        origin->bytes = strdup(burgh_built_in_text(index));
        origin->path = strdup(burgh_built_in_name(index));
        if (!origin->bytes || !origin->path)
            return fail_with_status(error, NULL, BURGH_NO_MEMORY);
    } else {
        if (!reader)
            return burgh_fail(error, NULL, 0, "the map is in another file, %s, which cannot be opened here",
                              origin->name);
        origin->bytes = reader(scenario, &origin->size, &origin->path, error);
        if (!origin->bytes)
            return false;
    }
    if (!origin->is_pinned)
        return true;
    uint64_t hash = burgh_hash_bytes(origin->bytes, origin->size);
    return hash == origin->pinned_hash ||
           burgh_fail(error, NULL, 0,
                      "%s is not the file that this starts from: its hash is %016" PRIx64 ", not %016" PRIx64,
                      origin->path, hash, origin->pinned_hash);
}

/* Replaces the text of the scenario that is an origin with a save of the city at its end. */
static bool play_origin(scenario_origin *origin, burgh_scenario *inner, burgh_error *error)
{
    burgh_game *game = burgh_start_game(inner, NULL, error);
    if (!game)
        return false;
    uint64_t now = burgh_now(game->city), phases = inner->info.end > now ? inner->info.end - now : 0;
    bool done =
        phases <= (uint64_t)BURGH_MAX_NESTED_YEARS * BURGH_PHASES_A_YEAR
            ? burgh_play(game, phases, error)
            : burgh_fail(error, inner->path, 0, "a scenario that another starts from may last %d years",
                         BURGH_MAX_NESTED_YEARS);
    if (done && game->progress.diverged)
        done = burgh_fail(error, inner->path, game->progress.divergence.line, "%s",
                          game->progress.divergence.cause);
    if (done) {
        origin->text_hash = burgh_hash_bytes(origin->bytes, origin->size);
        origin->was_played = true;
        free(origin->bytes);
        origin->bytes = burgh_save_to_memory(game->city, &origin->size);
        done = origin->bytes || fail_with_status(error, inner->path, BURGH_NO_MEMORY);
    }
    burgh_destroy_game(game);
    return done;
}

/* Follows the chain of scenarios down to a map, then plays each on the way back. */
static bool resolve_origin(burgh_scenario *scenario, origin_reader reader, burgh_error *error)
{
    burgh_scenario *chain[BURGH_MAX_NESTING + 1] = {scenario};
    int depth = 0;
    bool done = true;
    while (done && chain[depth]->origin.kind != ORIGIN_TERRAIN) {
        scenario_origin *origin = &chain[depth]->origin;
        done = fetch_origin(chain[depth], reader, error) ||
               locate_error(error, chain[depth]->path, origin->line);
        if (!done || is_city(origin->bytes, origin->size))
            break;
        if (depth == BURGH_MAX_NESTING) {
            done = burgh_fail(error, scenario->path, scenario->origin.line,
                              "scenarios start from each other more than %d deep, or in a circle",
                              BURGH_MAX_NESTING);
            break;
        }
        chain[++depth] = parse_text(origin->bytes, origin->size, origin->path, error);
        done = chain[depth] != NULL;
    }
    for (; depth > 0; depth--) {
        done = done && play_origin(&chain[depth - 1]->origin, chain[depth], error);
        burgh_release_scenario(chain[depth]);
    }
    return done;
}

burgh_scenario *burgh_make_scenario(const void *bytes, size_t size, const char *path, origin_reader reader,
                                    burgh_error *error)
{
    bool plain = is_city(bytes, size);
    burgh_scenario *scenario = plain ? create_scenario(path, error) : parse_text(bytes, size, path, error);
    if (scenario && !(plain ? keep_city(scenario, bytes, size, reader, error)
                            : resolve_origin(scenario, reader, error))) {
        burgh_release_scenario(scenario);
        return NULL;
    }
    return scenario;
}

burgh_scenario *burgh_load_scenario(const void *bytes, size_t size, const char *name, burgh_error *error)
{
    return burgh_make_scenario(bytes, size, name, NULL, error);
}

uint64_t burgh_scenario_fingerprint(const burgh_scenario *scenario)
{
    return scenario->text_hash + burgh_hash_bytes(scenario->origin.bytes, scenario->origin.size);
}

burgh_scenario *burgh_preview_built_in(int32_t index, burgh_error *error)
{
    const char *text = burgh_built_in_text(index);
    if (text)
        return parse_text(text, strlen(text), burgh_built_in_name(index), error);
    fail_with_status(error, NULL, BURGH_OUT_OF_RANGE);
    return NULL;
}
