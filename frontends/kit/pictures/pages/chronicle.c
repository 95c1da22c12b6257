/* Picks and folds the events of a report.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures/pages/chronicle.h"

#include "burgh-kit/page.h"
#include "pictures/caption.h"

static bool is_routine(const burgh_event *event)
{
    return event->kind == BURGH_EVENT_TAX_DAY || event->kind == BURGH_EVENT_DEPARTURE ||
           event->kind == BURGH_EVENT_SHIP_HORN || event->kind == BURGH_EVENT_MONSTER_ROAR;
}

/* Disasters and milestones are news each time, unless they come in a burst. All else shares one entry
 * for the whole run, so that nagging cannot crowd the news out. */
static bool repeats(const chronicle_entry *entry, const burgh_event *event)
{
    if (entry->first.kind != event->kind || event->kind == BURGH_EVENT_MILESTONE)
        return false;
    if (burgh_event_subject(event) && entry->first.value != event->value)
        return false;
    return event->kind > BURGH_EVENT_BOMB || event->step - entry->last_step <= BURGH_PHASES_A_YEAR / 2;
}

void burgh_chronicle_event(run_chronicle *chronicle, const burgh_event *event)
{
    if (is_routine(event))
        return;
    for (int i = chronicle->count - 1; i >= 0; i--) {
        chronicle_entry *entry = &chronicle->entries[i];
        if (repeats(entry, event)) {
            entry->last_step = event->step;
            entry->count++;
            return;
        }
    }
    if (chronicle->count < MOST_ENTRIES)
        chronicle->entries[chronicle->count++] = (chronicle_entry){*event, event->step, 1};
    else
        chronicle->left_out++;
}

static void write_entry(FILE *stream, const chronicle_entry *entry)
{
    char month[BURGH_WORD_BYTES], number[BURGH_WORD_BYTES], sentence[BURGH_SENTENCE_BYTES];
    const burgh_event *event = &entry->first;
    fprintf(stream, "<tr><td>%s<td%s>", burgh_spell_month(event->step, month),
            event->kind <= BURGH_EVENT_BOMB        ? " class=\"c4\""
            : event->kind == BURGH_EVENT_MILESTONE ? " class=\"c1\""
                                                   : "");
    burgh_write_html_text(stream, burgh_describe_event(event, sentence));
    fputs("<td>", stream);
    if (event->at.x >= 0)
        fprintf(stream, "%d,%d", event->at.x, event->at.y);
    fputs("<td>", stream);
    if (entry->count > 1)
        fprintf(stream, "<small>%s more, until %s</small>",
                burgh_format_number((int64_t)entry->count - 1, number),
                burgh_spell_month(entry->last_step, month));
    fputc('\n', stream);
}

void burgh_write_chronicle(FILE *stream, const run_chronicle *chronicle)
{
    char number[BURGH_WORD_BYTES];
    burgh_begin_section(stream, "Events", 1);
    fputs("<table>\n<tr><th>Date<th>Event<th>Place<th>Repeats\n", stream);
    for (int i = 0; i < chronicle->count; i++)
        write_entry(stream, &chronicle->entries[i]);
    if (!chronicle->count)
        fputs("<tr><td colspan=\"4\">Nothing of note happened.\n", stream);
    if (chronicle->left_out)
        fprintf(stream, "<tr><td colspan=\"4\">%s later events are not listed.\n",
                burgh_format_number((int64_t)chronicle->left_out, number));
    fputs("</table>\n", stream);
    burgh_end_section(stream);
}
