/* A draft: the tiles that a command would change, laid over a city that stays as it is.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef BURGH_COMMANDS_DRAFT_H
#define BURGH_COMMANDS_DRAFT_H

#include "core/city.h"

/* A draft is a window on the map with a bit for each tile that it has written. Only the bits are cleared
 * and searched, so a long, bent line costs little more than its own tiles. */

enum { SMALL_DRAFT_TILES = 4096, SMALL_DRAFT_WORDS = 256 };

typedef struct {
    const burgh_city *city;
    int left, top, columns, rows, row_words;
    uint16_t *cells;
    uint64_t *written;
    uint64_t *marked; /* scratch: see burgh_mark_fringe */
    void *memory;     /* NULL while the arrays below are enough */
    uint64_t small_bits[2 * SMALL_DRAFT_WORDS];
    uint16_t small_cells[SMALL_DRAFT_TILES];
} tile_draft;

/* The window must hold every tile that is read or written, and may pass the map by MAP_MARGIN. False
 * without memory. */
bool burgh_open_draft(tile_draft *draft, const burgh_city *city, burgh_area window);
void burgh_close_draft(tile_draft *draft);

/* Makes `marked` the written tiles and those beside them, or also those at their corners. */
void burgh_mark_fringe(tile_draft *draft, bool with_corners);

/* A cell as commands see it: power is not theirs to give. */
static inline unsigned unpowered_tile_at(const burgh_city *city, int x, int y)
{
    return tile_at(city, x, y) & ~(unsigned)BURGH_POWERED;
}

static inline int draft_word(const tile_draft *draft, int x, int y)
{
    return (y - draft->top) * draft->row_words + ((x - draft->left) >> 6);
}
static inline uint64_t draft_bit(const tile_draft *draft, int x)
{
    return UINT64_C(1) << ((x - draft->left) & 63);
}
static inline int draft_index(const tile_draft *draft, int x, int y)
{
    return (y - draft->top) * draft->columns + x - draft->left;
}

static inline bool is_drafted(const tile_draft *draft, int x, int y)
{
    return draft->written[draft_word(draft, x, y)] & draft_bit(draft, x);
}

static inline unsigned draft_at(const tile_draft *draft, int x, int y)
{
    return is_drafted(draft, x, y) ? draft->cells[draft_index(draft, x, y)]
                                   : unpowered_tile_at(draft->city, x, y);
}

static inline void draft_put(tile_draft *draft, int x, int y, unsigned cell)
{
    draft->cells[draft_index(draft, x, y)] = (uint16_t)cell;
    draft->written[draft_word(draft, x, y)] |= draft_bit(draft, x);
}

/* Returns whether the tile was unmarked until now. */
static inline bool draft_mark(tile_draft *draft, int x, int y)
{
    uint64_t *word = &draft->marked[draft_word(draft, x, y)], before = *word;
    *word |= draft_bit(draft, x);
    return *word != before;
}

/* A walk in map order over `written` or `marked`. */
typedef struct {
    int x, y;
    const uint64_t *word;
    uint64_t rest;
    int word_in_row;
} draft_walk;

static inline draft_walk start_walk(const tile_draft *draft, const uint64_t *bits)
{
    return (draft_walk){.y = draft->top, .word = bits, .rest = *bits};
}

static inline bool walk_on(const tile_draft *draft, draft_walk *walk)
{
    while (!walk->rest) {
        if (++walk->word_in_row == draft->row_words) {
            walk->word_in_row = 0;
            if (++walk->y == draft->top + draft->rows)
                return false;
        }
        walk->rest = *++walk->word;
    }
    walk->x = draft->left + walk->word_in_row * 64 + __builtin_ctzll(walk->rest);
    walk->rest &= walk->rest - 1;
    return true;
}

/* Walks `written` on to the next tile that differs from the city's. */
static inline bool next_edit(const tile_draft *draft, draft_walk *walk, burgh_edit *edit)
{
    while (walk_on(draft, walk)) {
        *edit = (burgh_edit){walk->x, walk->y, (uint16_t)unpowered_tile_at(draft->city, walk->x, walk->y),
                             draft->cells[draft_index(draft, walk->x, walk->y)]};
        if (edit->before != edit->after)
            return true;
    }
    return false;
}

#endif
