/* Turns a game into the text of a scenario that replays it, or that goes on from it.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "burgh-kit/statistics.h"
#include "burgh-kit/text.h"
#include "game/common.h"
#include "game/game.h"
#include "game/scenario.h"

void burgh_record_command(burgh_game *game, const burgh_command *command)
{
    char date[BURGH_WORD_BYTES], text[BURGH_COMMAND_TEXT_BYTES];
    if (!game->recording.stream || burgh_format_command(command, text) != BURGH_OK)
        return;
    fprintf(game->recording.stream, "%s = %s\n", burgh_format_date(burgh_now(game->city), date), text);
    game->recording.ends_in_checkpoint = false;
}

static void write_checkpoint(FILE *stream, burgh_city *city)
{
    char date[BURGH_WORD_BYTES];
    fprintf(stream, "%s = check %016" PRIx64 "\n", burgh_format_date(burgh_now(city), date),
            burgh_hash(city));
}

void burgh_record_checkpoint(burgh_game *game)
{
    if (!game->recording.stream)
        return;
    write_checkpoint(game->recording.stream, game->city);
    game->recording.ends_in_checkpoint = true;
    game->recording.checkpoint_step = burgh_now(game->city);
}

/* Writes text so that it reads back the same, but for one that has both kinds of quote and a comment's
 * mark, and for the end of one that is too long for a line. */
static void write_text(FILE *stream, const char *key, const char *text)
{
    char line[BURGH_MAX_LINE_BYTES + 1];
    if (!*text)
        return;
    /* The three bytes begin the wide spaces, which only quotes keep. */
    bool is_plain = !strpbrk(text, ";#\xC2\xE2\xEF") && !strchr(" \"'", *text) && !strstr(text, "  ") &&
                    text[strlen(text) - 1] != ' ';
    const char *quote = is_plain ? "" : strchr(text, '"') ? "'" : "\"";
    burgh_clean_text(text, line, sizeof line - strlen(key) - strlen(" = ") - 2 * strlen(quote));
    fprintf(stream, "%s = %s%s%s\n", key, quote, line, quote);
}

static void write_origin(FILE *stream, const burgh_scenario *scenario, const char *start_file)
{
    const scenario_origin *origin = &scenario->origin;
    const burgh_config *map = &origin->terrain;
    if (origin->kind == ORIGIN_TERRAIN) {
        fprintf(stream, "terrain = %s\nsize = %dx%d\nmap-seed = %" PRIu64 "\nlevel = %s\n",
                burgh_name_of(BURGH_NAMES_TERRAIN, map->terrain), (int)map->width, (int)map->height,
                map->map_seed, burgh_name_of(BURGH_NAMES_LEVEL, map->level));
    } else if (origin->kind == ORIGIN_FILE) {
        const char *own_name = burgh_base_name(scenario->is_text ? origin->name : scenario->path);
        bool names_scenario = origin->was_played && !start_file;
        write_text(stream, "file", start_file ? start_file : own_name);
        fprintf(stream, "file-hash = %016" PRIx64 "\n",
                names_scenario ? origin->text_hash : burgh_hash_bytes(origin->bytes, origin->size));
    } else {
        write_text(stream, origin->kind == ORIGIN_BUILT_IN ? "built-in" : "micropolis", origin->name);
    }
}

static void write_city(FILE *stream, const burgh_game *game, const char *start_file)
{
    const burgh_scenario *scenario = game->scenario;
    char date[BURGH_WORD_BYTES];
    fputs("[city]\n", stream);
    write_text(stream, "name", burgh_city_name(game->city));
    write_text(stream, "description", scenario->description);
    write_origin(stream, scenario, start_file);
    fprintf(stream, "seed = %" PRIu64 "\n", game->recording.seed);
    if (scenario->has_date)
        fprintf(stream, "date = %s\n", burgh_format_date(scenario->date, date));
    if (scenario->has_funds && scenario->funds == BURGH_UNLIMITED_FUNDS)
        fputs("funds = unlimited\n", stream);
    else if (scenario->has_funds)
        fprintf(stream, "funds = %" PRId64 "\n", scenario->funds);
    fprintf(stream, "model = %" PRIu32 "\n", burgh_model_version());
}

static void write_rules(FILE *stream, const burgh_rule_set *rules)
{
    if (rules->has_preset || rules->count)
        fputs("\n[rules]\n", stream);
    if (rules->has_preset)
        fprintf(stream, "preset = %s\n", burgh_name_of(BURGH_NAMES_PRESET, rules->preset));
    for (const burgh_rule_setting *setting = rules->settings; setting < rules->settings + rules->count;
         setting++)
        fprintf(stream, "%s = %d\n", burgh_name_of(BURGH_NAMES_RULE, setting->rule), (int)setting->value);
}

static void write_goal(FILE *stream, const burgh_scenario_info *info)
{
    char date[BURGH_WORD_BYTES];
    if (!info->condition_count)
        return;
    fprintf(stream, "\n[goal]\nby = %s\n%s", burgh_format_date(info->deadline, date),
            info->at_once ? "at-once = yes\n" : "");
    for (const burgh_condition *part = info->conditions; part < info->conditions + info->condition_count;
         part++)
        fprintf(stream, "%s-%s = %" PRId64 "\n", part->is_maximum ? "max" : "min",
                burgh_describe_column(part->column)->name, part->bound);
}

static void write_timeline(FILE *stream, const burgh_game *game)
{
    const game_recording *recording = &game->recording;
    uint64_t now = burgh_now(game->city);
    char date[BURGH_WORD_BYTES];
    fputs("\n[timeline]\n", stream);
    fwrite(recording->text, 1, recording->size, stream);
    if (!recording->ends_in_checkpoint || recording->checkpoint_step != now)
        write_checkpoint(stream, game->city);
    if (now < game->scenario->info.deadline) /* or the replay would play on to it */
        fprintf(stream, "%s = end\n", burgh_format_date(now, date));
}

static bool write_recording(FILE *stream, const burgh_game *game, const char *start_file)
{
    if (fflush(game->recording.stream) != 0 || ferror(game->recording.stream))
        return false;
    write_city(stream, game, start_file);
    write_rules(stream, &game->recording.rules);
    write_goal(stream, &game->scenario->info);
    write_timeline(stream, game);
    return true;
}

/* Checkpoints are left out, since the player has changed the game. */
static bool write_remainder(FILE *stream, const burgh_game *game, const char *save_file)
{
    const burgh_scenario *scenario = game->scenario;
    char date[BURGH_WORD_BYTES];
    size_t size;
    void *save = burgh_save_to_memory(game->city, &size);
    if (!save)
        return false;
    fputs("[city]\n", stream);
    write_text(stream, "description", scenario->description);
    write_text(stream, "file", save_file);
    fprintf(stream, "file-hash = %016" PRIx64 "\n", burgh_hash_bytes(save, size));
    free(save);
    if (game->progress.verdict == BURGH_VERDICT_OPEN)
        write_goal(stream, &scenario->info);
    fputs("\n[timeline]\n", stream);
    if (game->mayor_in_office)
        fprintf(stream, "%s = mayor on\n", burgh_format_date(burgh_now(game->city), date));
    for (size_t i = game->next_entry; i < scenario->entry_count; i++) {
        const timeline_entry *entry = &scenario->timeline[i];
        const char *action = entry->kind == ENTRY_COMMAND ? entry->command
                             : entry->kind == ENTRY_END   ? "end"
                             : entry->value               ? "mayor on"
                                                          : "mayor off";
        if (entry->kind != ENTRY_CHECK)
            fprintf(stream, "%s = %s\n", burgh_format_date(entry->step, date), action);
    }
    return true;
}

/* Fails only without memory. */
typedef bool (*scenario_writer)(FILE *stream, const burgh_game *game, const char *file);

static char *format_scenario(burgh_game *game, scenario_writer writer, const char *file, burgh_error *error)
{
    burgh_settle_game(game);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    bool whole = stream && writer(stream, game, file) && !ferror(stream);
    whole &= stream && fclose(stream) == 0;
    if (!whole || !text)
        fail_with_status(error, NULL, BURGH_NO_MEMORY);
    else if (size > BURGH_MAX_SCENARIO_BYTES)
        burgh_fail(error, NULL, 0, "the recording is past the limit of %d MiB",
                   BURGH_MAX_SCENARIO_BYTES >> 20);
    else
        return text;
    free(text);
    return NULL;
}

char *burgh_format_recording(burgh_game *game, const char *start_file, burgh_error *error)
{
    if (game->recording.stream)
        return format_scenario(game, write_recording, start_file, error);
    burgh_fail(error, NULL, 0, "this game is not being recorded");
    return NULL;
}

char *burgh_format_remainder(burgh_game *game, const char *save_file, burgh_error *error)
{
    return format_scenario(game, write_remainder, save_file, error);
}
