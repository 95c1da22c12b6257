/* A draft's memory, and the fringe of what it has written.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "commands/draft.h"

#include <string.h>

bool burgh_open_draft(tile_draft *draft, const burgh_city *city, burgh_area window)
{
    draft->city = city;
    draft->left = window.left;
    draft->top = window.top;
    draft->columns = window.right - window.left;
    draft->rows = window.bottom - window.top;
    draft->row_words = divide_up(draft->columns, 64);
    draft->memory = NULL;
    draft->written = draft->small_bits;
    draft->cells = draft->small_cells;

    size_t tiles = (size_t)draft->rows * draft->columns, words = (size_t)draft->rows * draft->row_words;
    if (tiles > SMALL_DRAFT_TILES || words > SMALL_DRAFT_WORDS) {
        /* A spare word lets us align what the host returns. */
        size_t bytes = (2 * words + 1) * sizeof(uint64_t) + tiles * sizeof(uint16_t);
        char *memory = draft->memory = burgh_allocate(&city->allocator, bytes);
        if (!memory)
            return false;
        draft->written = (uint64_t *)(memory + -(uintptr_t)memory % sizeof(uint64_t));
        draft->cells = (uint16_t *)(draft->written + 2 * words);
    }
    draft->marked = draft->written + words;
    memset(draft->written, 0, 2 * words * sizeof(uint64_t));
    return true;
}

void burgh_close_draft(tile_draft *draft)
{
    if (draft->memory)
        burgh_release(&draft->city->allocator, draft->memory);
}

/* The window's rim is never written or marked, so no bit spreads from one row's end into the next row. */
void burgh_mark_fringe(tile_draft *draft, bool with_corners)
{
    const uint64_t *written = draft->written;
    uint64_t *marked = draft->marked;
    int row = draft->row_words, words = draft->rows * row;
    memset(marked, 0, (size_t)words * sizeof *marked);
    for (int i = row; i < words - row; i++) {
        uint64_t wide =
            written[i] | written[i] << 1 | written[i] >> 1 | written[i - 1] >> 63 | written[i + 1] << 63;
        uint64_t tall = with_corners ? wide : written[i];
        marked[i - row] |= tall;
        marked[i] |= wide;
        marked[i + row] |= tall;
    }
}
