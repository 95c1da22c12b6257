/* Lays out and letters captions.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/caption.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A caption has two blocks of two lines: side by side or, if it is narrow, one over the other. These
 * lengths are in the font's dots, which are larger in a wider picture. */
enum {
    MARGIN = 6,
    LINE_HEIGHT = 12,
    BLOCK_HEIGHT = 2 * LINE_HEIGHT,
    RIGHT_BLOCK_WIDTH = 168,
    LEAST_WIDE_CAPTION = 360,
    DOTS_ACROSS = 480,
    MOST_LETTERS = BURGH_NAME_BYTES + 2 * BURGH_WORD_BYTES,
};

typedef struct {
    const burgh_surface *surface;
    int dot;         /* pixels */
    int top;         /* the caption's first row on the surface */
    int x, y, width; /* dots: the block being written */
} pen;

static int dot_size(int width)
{
    return clamp(width / DOTS_ACROSS, 1, 12);
}

static bool is_narrow(int width)
{
    return width < LEAST_WIDE_CAPTION;
}

int burgh_caption_height(int width)
{
    return dot_size(width) * (2 * MARGIN - 2 + BLOCK_HEIGHT * (is_narrow(width) ? 2 : 1));
}

char *burgh_spell_month(uint64_t step, char text[BURGH_WORD_BYTES])
{
    static const char months[][10] = {"January", "February", "March",     "April",   "May",      "June",
                                      "July",    "August",   "September", "October", "November", "December"};
    snprintf(text, BURGH_WORD_BYTES, "%.9s %" PRIu64,
             months[step % BURGH_PHASES_A_YEAR / BURGH_PHASES_A_MONTH],
             BURGH_FIRST_YEAR + step / BURGH_PHASES_A_YEAR);
    return text;
}

const char *burgh_title_of(const char *city_name)
{
    return *city_name ? city_name : "Unnamed city";
}

/* Of valid UTF-8. */
static uint32_t next_character(const char **text)
{
    uint32_t character = (uint8_t) * (*text)++;
    character &= character < 0x80 ? 0x7F : character < 0xE0 ? 0x1F : 0x0F;
    for (; (**text & 0xC0) == 0x80; ++*text)
        character = character << 6 | (**text & 0x3F);
    return character;
}

/* The font is ASCII, so Latin letters from U+00C0 lose their accents. */
static char plain_letter(uint32_t character)
{
    static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    if (character - BURGH_ART_FONT_FIRST < BURGH_ART_FONT_COUNT)
        return (char)character;
    if (character == 0x2019) /* a typographer's apostrophe */
        return '\'';
    return character - 0xC0 < sizeof latin - 1 ? latin[character - 0xC0] : '?';
}

/* At most `room` letters, ending in dots if some are left out. Returns how many. */
static int fit_letters(const char *text, int room, char letters[MOST_LETTERS])
{
    char clean[2 * MOST_LETTERS];
    text = burgh_clean_text(text, clean, sizeof clean);
    int count = 0;
    room = clamp(room, 3, MOST_LETTERS - 1);
    while (*text && count < room) {
        uint32_t character = next_character(&text);
        if (character < 0x300 || character > 0x36F) /* accents that are characters of their own */
            letters[count++] = plain_letter(character);
    }
    if (*text)
        letters[count - 1] = letters[count - 2] = '.';
    letters[count] = '\0';
    return count;
}

static int room_in(const pen *at)
{
    return (at->width + 1) / BURGH_ART_FONT_ADVANCE;
}

static void fill_dots(const pen *at, int x, int y, int width, int height, uint32_t pixel)
{
    int dot = at->dot;
    burgh_fill(at->surface,
               (burgh_rect){(at->x + x) * dot, at->top + (at->y + y) * dot, width * dot, height * dot},
               pixel);
}

typedef enum { LEFT, RIGHT } alignment;

/* A block's first line is brighter than its second. */
static void write_line(const pen *at, int line, alignment side, const char *text)
{
    char letters[MOST_LETTERS];
    int count = fit_letters(text, room_in(at), letters);
    int left = side == LEFT ? 0 : at->width + 1 - count * BURGH_ART_FONT_ADVANCE;
    uint32_t ink = art_pixel(line == 0 ? BURGH_ART_WHITE : BURGH_ART_LIGHT_GREY);
    for (int i = 0; i < count; i++, left += BURGH_ART_FONT_ADVANCE)
        for (int y = 0; y < BURGH_ART_FONT_HEIGHT; y++)
            for (int x = 0; x < BURGH_ART_FONT_WIDTH; x++)
                if (burgh_art_font[letters[i] - BURGH_ART_FONT_FIRST][y] & 0x80 >> x)
                    fill_dots(at, left + x, line * LINE_HEIGHT + y, 1, 1, ink);
}

static void draw_legend(const pen *at, const burgh_legend *legend)
{
    for (int x = 0; x < at->width; x++)
        fill_dots(at, x, 0, 1, BURGH_ART_FONT_ASCENT + 1, legend->colours[x * legend->steps / at->width]);
    char low[BURGH_WORD_BYTES], high[BURGH_WORD_BYTES];
    int letters = snprintf(low, sizeof low, "%d %s", legend->least, legend->low) +
                  snprintf(high, sizeof high, "%s %d", legend->high, legend->most);
    bool numbered = legend->steps > 2 && letters < room_in(at);
    write_line(at, 1, LEFT, numbered ? low : legend->low);
    write_line(at, 1, RIGHT, numbered ? high : legend->high);
}

static void write_overlay_blocks(const pen *first, const pen *second, const burgh_view *view,
                                 const burgh_legend *legend)
{
    char month[BURGH_WORD_BYTES], name[MOST_LETTERS], text[MOST_LETTERS + 2 + BURGH_WORD_BYTES];
    burgh_spell_month((uint64_t)view->statistics->step, month);
    int room = room_in(first) - (int)strlen(month) - 2;
    fit_letters(view->name, room, name);
    bool named = *name && room >= lesser(8, (int)strlen(view->name));
    snprintf(text, sizeof text, "%s%s%s", named ? name : "", named ? ", " : "", month);
    write_line(first, 0, LEFT, legend->title);
    write_line(first, 1, LEFT, text);
    draw_legend(second, legend);
}

static void write_city_blocks(const pen *first, const pen *second, alignment side, const burgh_view *view)
{
    const burgh_statistics *now = view->statistics;
    char word[BURGH_WORD_BYTES], text[2 * BURGH_WORD_BYTES];
    write_line(first, 0, LEFT, burgh_title_of(view->name));
    snprintf(text, sizeof text, "%s people", burgh_format_number(now->population, word));
    write_line(first, 1, LEFT, text);
    write_line(second, 0, side, burgh_spell_month((uint64_t)now->step, word));
    snprintf(text, sizeof text, "Funds %s",
             now->unlimited_funds ? "unlimited" : burgh_format_number(now->funds, word));
    write_line(second, 1, side, text);
}

void burgh_draw_caption(const burgh_view *view, burgh_layer layer, const burgh_surface *surface, int top)
{
    int dot = dot_size(surface->width);
    pen first = {surface, dot, top, MARGIN, MARGIN + 1, surface->width / dot - 2 * MARGIN}, second = first;
    if (is_narrow(surface->width)) {
        second.y += BLOCK_HEIGHT;
    } else {
        second.width = RIGHT_BLOCK_WIDTH;
        second.x += first.width - second.width;
        first.width -= second.width + MARGIN;
    }
    burgh_legend legend;
    if (burgh_get_legend(layer, &legend) == BURGH_OK)
        write_overlay_blocks(&first, &second, view, &legend);
    else
        write_city_blocks(&first, &second, is_narrow(surface->width) ? LEFT : RIGHT, view);
}
