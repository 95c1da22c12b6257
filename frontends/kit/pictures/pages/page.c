/* The frame and style sheet that all pages share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/page.h"

#include <string.h>

#include "burgh-kit/text.h"

/* The colours of lines, c0 to c7, stay apart under the common kinds of colour blindness. */
static const char style[] =
    ":root{color-scheme:dark;--page:#14161c;--card:#1e222b;--rule:#323845;--ink:#eef0f4;--soft:#a3abb9}\n"
    "*{box-sizing:border-box}\n"
    "body{margin:0 auto;padding:40px 24px;max-width:1400px;background:var(--page);color:var(--ink);"
    "font:15px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}\n"
    "h1{margin:0;font-size:2.4em;line-height:1.15;letter-spacing:-.02em}\n"
    "h2{margin:40px 0 0;font-size:1.25em}\n"
    "header p{margin:6px 0 0;font-size:1.1em}\n"
    "header p,footer,small,th,.key,.ends{color:var(--soft)}\n"
    "footer{margin-top:48px;font-size:.85em}\n"
    "a{color:inherit;text-decoration:none}\n"
    "a:hover figure,a:focus figure{outline:2px solid #6cb8f0}\n"
    "section{display:grid;gap:16px;margin-top:16px;grid-template-columns:repeat(auto-fill,"
    "minmax(min(100%,max(900px/var(--columns),100%/var(--columns) - 16px)),1fr))}\n"
    "figure,table{margin:0;background:var(--card);border-radius:10px;overflow:hidden}\n"
    "a figure{height:100%}\n"
    "img,svg{display:block;width:100%}\n"
    "img{max-height:90vh;object-fit:contain;background:#000}\n"
    "a img{aspect-ratio:6/5}\n"
    "figcaption{padding:10px 14px 12px}\n"
    "figcaption small{display:block}\n"
    "figcaption big{display:block;font-size:1.6em;font-weight:600}\n"
    ".ramp{display:flex;height:8px;margin:6px 0 2px}.ramp i{flex:1}\n"
    ".ends{display:flex;justify-content:space-between;font-size:.85em}\n"
    ".key{display:flex;flex-wrap:wrap;gap:0 12px;font-size:.85em;min-height:1.45em}\n"
    ".key "
    "i{display:inline-block;width:9px;height:9px;margin-right:5px;border-radius:50%;background:currentColor}"
    "\n"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:7px 14px;text-align:left;overflow-wrap:break-word}\n"
    "td{border-top:1px solid var(--rule)}\n"
    "svg text{fill:var(--soft);font-size:125px}\n"
    "svg .grid{stroke:var(--rule);stroke-width:10}\n"
    "svg .line{fill:none;stroke:currentColor;stroke-width:22;stroke-linejoin:round;stroke-linecap:round}\n"
    "svg .band{fill:currentColor;opacity:.2}\n"
    "svg circle{fill:currentColor}\n"
    ".c0{color:#f2f4f8}.c1{color:#4fd1a5}.c2{color:#5aa9f5}.c3{color:#f5c542}"
    ".c4{color:#f07b4a}.c5{color:#dc8fc8}.c6{color:#9c8cff}.c7{color:#9aa3b2}\n";

void burgh_write_html_text(FILE *stream, const char *text)
{
    enum { MOST_BYTES = 4 }; /* of a character */
    while (*text) {
        char raw[MOST_BYTES + 1] = {*text++}, clean[2 * MOST_BYTES + 1];
        for (int length = 1; length < MOST_BYTES && raw[0] & 0x80 && (*text & 0xC0) == 0x80; length++)
            raw[length] = *text++;
        if (strchr("<>&\"'", raw[0]))
            fprintf(stream, "&#%d;", raw[0]);
        else
            fputs(burgh_clean_text(raw, clean, sizeof clean), stream);
    }
}

static void write_element(FILE *stream, const char *tag, const char *text)
{
    if (!text)
        return;
    fprintf(stream, "<%s>", tag);
    burgh_write_html_text(stream, text);
    fprintf(stream, "</%s>\n", tag);
}

void burgh_begin_page(FILE *stream, const char *title, const char *subtitle)
{
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n",
          stream);
    write_element(stream, "title", title);
    fprintf(stream, "<style>\n%s</style>\n</head>\n<body>\n<header>\n", style);
    write_element(stream, "h1", title);
    write_element(stream, "p", subtitle);
    fputs("</header>\n", stream);
}

void burgh_end_page(FILE *stream)
{
    fprintf(stream, "<footer>Made with Burgh %s</footer>\n</body>\n</html>\n", burgh_version());
}

void burgh_begin_section(FILE *stream, const char *heading, int32_t columns)
{
    write_element(stream, "h2", heading);
    fprintf(stream, "<section style=\"--columns:%d\">\n", columns > 1 ? columns : 1);
}

void burgh_end_section(FILE *stream)
{
    fputs("</section>\n", stream);
}
