/* Text in the system's DejaVu Sans. A line is rendered once, and its mask kept for later frames.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <string.h>

#include "ui/canvas.h"

enum { LINE_BYTES = 256, CACHED_LINES = 2048 };

static const struct {
    float size; /* points */
    int weight;
} styles[FONT_COUNT] = {
    [FONT_TINY] = {10, FC_WEIGHT_BOLD},    [FONT_SMALL] = {11, FC_WEIGHT_BOOK},
    [FONT_BODY] = {13, FC_WEIGHT_BOOK},    [FONT_BOLD] = {13, FC_WEIGHT_BOLD},
    [FONT_HEADING] = {18, FC_WEIGHT_BOLD}, [FONT_LOGO] = {46, FC_WEIGHT_BOLD},
};

typedef struct {
    SDL_Surface *mask;
    font face;
    char text[LINE_BYTES];
} cached_line;

struct font_case {
    TTF_Font *faces[FONT_COUNT];
    cached_line lines[CACHED_LINES]; /* by hash: a newcomer takes the place of whatever is there */
};

static TTF_Font *open_face(FcConfig *config, font face, float zoom)
{
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "DejaVu Sans", FC_WEIGHT, FcTypeInteger,
                                       styles[face].weight, NULL);
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(config, wanted, &result);
    FcChar8 *path;
    TTF_Font *opened = NULL;
    if (found && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch)
        opened = TTF_OpenFont((const char *)path, (int)lroundf(styles[face].size * zoom));
    if (opened)
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT_SUBPIXEL);
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    return opened;
}

font_case *open_fonts(float zoom, burgh_error *error)
{
    font_case *fonts = calloc(1, sizeof *fonts);
    FcConfig *config = FcInitLoadConfigAndFonts();
    bool opened = fonts && config && TTF_Init() == 0;
    for (int face = 0; opened && face < FONT_COUNT; face++) {
        fonts->faces[face] = open_face(config, face, zoom);
        opened = fonts->faces[face] != NULL;
    }
    FcConfigDestroy(config);
    if (opened)
        return fonts;
    close_fonts(fonts);
    burgh_fail(error, NULL, 0, "there is no font to write with: install DejaVu Sans");
    return NULL;
}

void close_fonts(font_case *fonts)
{
    if (!fonts)
        return;
    for (int i = 0; i < CACHED_LINES; i++)
        SDL_FreeSurface(fonts->lines[i].mask);
    for (int face = 0; face < FONT_COUNT; face++)
        TTF_CloseFont(fonts->faces[face]);
    TTF_Quit();
    free(fonts);
}

/* NULL for empty text. Valid until the next call. */
static const SDL_Surface *mask_of(font_case *fonts, font face, const char *text)
{
    char clean[LINE_BYTES];
    burgh_clean_text(text, clean, sizeof clean);
    cached_line *line = &fonts->lines[SDL_crc32(face, clean, strlen(clean)) % CACHED_LINES];
    if (line->face != face || strcmp(line->text, clean) != 0) {
        SDL_FreeSurface(line->mask);
        /* The pixels of shaded text are indices from background to ink, which is to say coverage. */
        line->mask = TTF_RenderUTF8_Shaded(fonts->faces[face], clean, (SDL_Color){0}, (SDL_Color){0});
        line->face = face;
        memcpy(line->text, clean, sizeof clean);
    }
    return line->mask;
}

float text_width(canvas *paper, font face, const char *text)
{
    const SDL_Surface *mask = mask_of(paper->fonts, face, text);
    return mask ? (float)mask->w / paper->zoom : 0;
}

/* The bytes of as many characters as fit, and at least one. It adds up cached glyphs, and so errs short. */
static size_t bytes_that_fit(canvas *paper, font face, const char *text, float width)
{
    size_t bytes = 0;
    while (text[bytes] && bytes < LINE_BYTES - 8) {
        char character[5];
        size_t length = 1;
        while (length < sizeof character - 1 && continues_character(text[bytes + length]))
            length++;
        SDL_strlcpy(character, text + bytes, length + 1);
        width -= text_width(paper, face, character);
        if (width < 0 && bytes > 0)
            break;
        bytes += length;
    }
    return bytes;
}

const char *end_that_fits(canvas *paper, font face, const char *text, float width)
{
    while (continues_character(*text) || text[bytes_that_fit(paper, face, text, width)])
        text++;
    return text;
}

void paint_text(canvas *paper, box area, alignment side, font face, colour ink, const char *text)
{
    char shortened[LINE_BYTES];
    if (text_width(paper, face, text) > area.width + 1) {
        size_t bytes = bytes_that_fit(paper, face, text, area.width - text_width(paper, face, "…"));
        snprintf(shortened, sizeof shortened, "%.*s…", (int)bytes, text);
        text = shortened;
    }
    const SDL_Surface *mask = mask_of(paper->fonts, face, text);
    if (!mask)
        return;
    box line = centred(area, (float)mask->w / paper->zoom, (float)mask->h / paper->zoom);
    paint_mask(paper, mask, (spot){area.x + (area.width - line.width) * (float)side / RIGHT, line.y}, ink);
}

static float leading_of(font face)
{
    return roundf(styles[face].size * 1.4F);
}

/* Moves the next line of `*text` into `line`, breaking at a space if there is one. */
static void take_line(canvas *paper, font face, const char **text, float width, char line[LINE_BYTES])
{
    size_t bytes = strlen(*text);
    if (bytes >= LINE_BYTES || text_width(paper, face, *text) > width)
        bytes = bytes_that_fit(paper, face, *text, width);
    size_t space = bytes;
    while (space > 0 && (*text)[space] && (*text)[space] != ' ')
        space--;
    bytes = space ? space : bytes;
    SDL_strlcpy(line, *text, bytes + 1);
    *text += bytes + strspn(*text + bytes, " ");
}

float paragraph_height(canvas *paper, float width, font face, const char *text)
{
    char line[LINE_BYTES];
    int lines = 0;
    for (; *text; lines++)
        take_line(paper, face, &text, width, line);
    return (float)lines * leading_of(face);
}

void paint_paragraph(canvas *paper, box *rest, font face, colour ink, const char *text)
{
    char line[LINE_BYTES];
    while (*text) {
        take_line(paper, face, &text, rest->width, line);
        paint_text(paper, cut_top(rest, leading_of(face), 0), LEFT, face, ink, line);
    }
    cut_top(rest, 0, GAP);
}
