/* Copies of whole games.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/training.h"

#include <string.h>

#include "game/common.h"
#include "game/game.h"
#include "game/scenario.h"
#include "mayor/office.h"

static void *duplicate(const void *items, size_t count, size_t item_bytes)
{
    void *copy = malloc(count * item_bytes);
    return copy ? memcpy(copy, items, count * item_bytes) : NULL;
}

/* Whatever it returns, `*clone` can be destroyed. */
static bool clone_mayor(const burgh_mayor *mayor, const burgh_city *city, burgh_mayor **clone)
{
    burgh_mayor *copy = *clone = duplicate(mayor, 1, sizeof *mayor);
    if (!copy)
        return false;
    copy->city = city;
    copy->marks = duplicate(mayor->marks, (size_t)mayor->width, (size_t)mayor->height);
    copy->scratch = malloc(SCRATCH_TILES * sizeof *copy->scratch);
    copy->fires = duplicate(mayor->fires, MAX_FIRES, sizeof *mayor->fires);
    copy->towns = duplicate(mayor->towns, (size_t)mayor->town_count, sizeof *mayor->towns);
    bool whole = copy->marks && copy->scratch && copy->fires && copy->towns;
    for (copy->town_count = 0; whole && copy->town_count < mayor->town_count; copy->town_count++) {
        mayor_town *town = &copy->towns[copy->town_count];
        town->blocks = duplicate(town->blocks, (size_t)town->block_capacity, sizeof *town->blocks);
        town->ledger = duplicate(town->ledger, (size_t)town->ledger_capacity, sizeof *town->ledger);
        whole = town->blocks && town->ledger;
    }
    return whole;
}

static bool clone_recording(game_recording *from, game_recording *into)
{
    if (fflush(from->stream) != 0 || ferror(from->stream))
        return false;
    into->stream = open_memstream(&into->text, &into->size);
    return into->stream && fwrite(from->text, 1, from->size, into->stream) == from->size;
}

burgh_game *burgh_clone_game(burgh_game *game, burgh_error *error)
{
    burgh_game *clone = duplicate(game, 1, sizeof *game);
    if (clone) {
        atomic_fetch_add(&game->scenario->holders, 1);
        clone->city = clone->start = NULL;
        clone->mayor = NULL;
        clone->recording.stream = NULL;
        clone->recording.text = NULL;
        if (burgh_clone(game->city, &clone->city) == BURGH_OK &&
            (!game->mayor || clone_mayor(game->mayor, clone->city, &clone->mayor)) &&
            (!game->recording.stream || clone_recording(&game->recording, &clone->recording)))
            return clone;
    }
    burgh_destroy_game(clone);
    fail_with_status(error, NULL, BURGH_NO_MEMORY);
    return NULL;
}

bool burgh_game_has_agenda(const burgh_game *game)
{
    return game->next_entry < game->scenario->entry_count || game->progress.verdict == BURGH_VERDICT_OPEN ||
           game->mayor_in_office;
}
