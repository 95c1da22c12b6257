/* The game's wording of figures and names.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "words.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

phrase phrase_of(const char *format, ...)
{
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

phrase in_figures(int64_t number)
{
    phrase made;
    burgh_format_number(number, made.text);
    return made;
}

phrase as_change(int64_t number)
{
    return phrase_of("%s%s", number < 0 ? "−" : "+", in_figures(imaxabs(number)).text);
}

phrase as_money(int64_t amount)
{
    return phrase_of("%s$%s", amount < 0 ? "−" : "", in_figures(imaxabs(amount)).text);
}

phrase as_month(uint64_t step)
{
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    return phrase_of("%s %" PRIu64, months[step % BURGH_PHASES_A_YEAR / BURGH_PHASES_A_MONTH],
                     BURGH_FIRST_YEAR + step / BURGH_PHASES_A_YEAR);
}

phrase capitalised(const char *text)
{
    phrase made = phrase_of("%s", text);
    made.text[0] = (char)SDL_toupper((unsigned char)made.text[0]);
    return made;
}

phrase as_title(const char *name)
{
    phrase made = capitalised(name);
    for (char *joint; (joint = strpbrk(made.text, "-_"));)
        *joint = ' ';
    return made;
}

phrase title_of(burgh_names names, int32_t value)
{
    const char *name = burgh_name_of(names, value);
    return as_title(name ? name : "");
}

phrase kind_title(burgh_kind kind)
{
    static const char *const fuller[BURGH_KIND_COUNT] = {
        [BURGH_KIND_RESIDENTIAL] = "Residential zone", [BURGH_KIND_COMMERCIAL] = "Commercial zone",
        [BURGH_KIND_INDUSTRIAL] = "Industrial zone",   [BURGH_KIND_COAL] = "Coal plant",
        [BURGH_KIND_NUCLEAR] = "Nuclear plant",        [BURGH_KIND_WIRE] = "Power line"};
    return fuller[kind] ? phrase_of("%s", fuller[kind]) : title_of(BURGH_NAMES_KIND, kind);
}

phrase describe_condition(const burgh_condition *condition)
{
    return phrase_of("%s at %s %s", as_title(burgh_describe_column(condition->column)->name).text,
                     condition->is_maximum ? "most" : "least", in_figures(condition->bound).text);
}
