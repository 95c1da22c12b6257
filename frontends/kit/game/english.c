/* Events and refusals in English.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>

#include "burgh-kit/text.h"
#include "game/common.h"

static const char *const advice_texts[] = {
    [BURGH_ADVICE_WANT_HOUSING] = "The city needs more residential zones.",
    [BURGH_ADVICE_WANT_SHOPS] = "The city needs more commercial zones.",
    [BURGH_ADVICE_WANT_INDUSTRY] = "The city needs more industrial zones.",
    [BURGH_ADVICE_WANT_ROADS] = "There are too few roads for a city of this size.",
    [BURGH_ADVICE_WANT_RAIL] = "There is too little rail for a city of this size.",
    [BURGH_ADVICE_WANT_PLANT] = "The city needs a power plant.",
    [BURGH_ADVICE_WANT_STADIUM] = "Housing will not grow without a stadium.",
    [BURGH_ADVICE_WANT_SEAPORT] = "Industry will not grow without a seaport.",
    [BURGH_ADVICE_WANT_AIRPORT] = "Commerce will not grow without an airport.",
    [BURGH_ADVICE_DARK_ZONES] = "Many buildings have no power.",
    [BURGH_ADVICE_POLLUTION] = "The air is badly polluted.",
    [BURGH_ADVICE_CRIME] = "Crime is out of hand.",
    [BURGH_ADVICE_WANT_FIRE_STATION] = "The city has no fire station.",
    [BURGH_ADVICE_WANT_POLICE_STATION] = "The city has no police station.",
    [BURGH_ADVICE_TAXES] = "High taxes are driving people away.",
    [BURGH_ADVICE_ROADS_UNDERFUNDED] = "Roads are crumbling for lack of money.",
    [BURGH_ADVICE_FIRE_UNDERFUNDED] = "The fire service is short of money.",
    [BURGH_ADVICE_POLICE_UNDERFUNDED] = "The police are short of money.",
    [BURGH_ADVICE_CONGESTION] = "The roads are congested.",
};

/* The event's subject, or else its value, goes between the two parts. */
static const struct {
    const char *before, *after;
} event_texts[] = {
    [BURGH_EVENT_FIRE] = {"A fire has broken out.", NULL},
    [BURGH_EVENT_FLOOD] = {"The water is rising over the banks.", NULL},
    [BURGH_EVENT_EARTHQUAKE] = {"An earthquake has struck.", NULL},
    [BURGH_EVENT_TORNADO] = {"A tornado has touched down.", NULL},
    [BURGH_EVENT_MONSTER] = {"A monster is on the loose.", NULL},
    [BURGH_EVENT_MELTDOWN] = {"A nuclear plant has melted down.", NULL},
    [BURGH_EVENT_CRASH] = {"A ", " has crashed."},
    [BURGH_EVENT_BOMB] = {"A bomb has fallen.", NULL},
    [BURGH_EVENT_EXPLOSION] = {"There has been an explosion.", NULL},
    [BURGH_EVENT_BUILDING_LOST] = {"A building has been lost: ", "."},
    [BURGH_EVENT_MILESTONE] = {"The population has reached ", "."},
    [BURGH_EVENT_TAX_DAY] = {"Tax day: funds changed by ", "."},
    [BURGH_EVENT_BUDGET_SHORTFALL] = {"The budget fell short by ", "."},
    [BURGH_EVENT_POWER_SHORTAGE] = {"Power is short by ", " tiles."},
    [BURGH_EVENT_DEPARTURE] = {"A ", " has set off."},
    [BURGH_EVENT_TRAFFIC_JAM] = {"The helicopter has spotted a traffic jam.", NULL},
    [BURGH_EVENT_SHIP_HORN] = {"A ship sounds its horn.", NULL},
    [BURGH_EVENT_MONSTER_ROAR] = {"The monster roars.", NULL},
};

const char *burgh_event_subject(const burgh_event *event)
{
    switch (event->kind) {
    case BURGH_EVENT_CRASH:
    case BURGH_EVENT_DEPARTURE:
        return burgh_name_of(BURGH_NAMES_AGENT, (int32_t)event->value);
    case BURGH_EVENT_BUILDING_LOST:
        return burgh_name_of(BURGH_NAMES_KIND, (int32_t)event->value);
    case BURGH_EVENT_ADVICE:
        return burgh_name_of(BURGH_NAMES_ADVICE, (int32_t)event->value);
    default:
        return NULL;
    }
}

char *burgh_describe_event(const burgh_event *event, char text[BURGH_SENTENCE_BYTES])
{
    const char *before = NULL, *after = NULL;
    if (event->kind == BURGH_EVENT_ADVICE && event->value >= 0 && event->value < COUNT_OF(advice_texts)) {
        before = advice_texts[event->value];
    } else if (event->kind >= 0 && event->kind < COUNT_OF(event_texts)) {
        before = event_texts[event->kind].before;
        after = event_texts[event->kind].after;
    }
    char number[BURGH_WORD_BYTES];
    const char *subject = burgh_event_subject(event);
    if (after)
        snprintf(text, BURGH_SENTENCE_BYTES, "%s%s%s", before,
                 subject ? subject : burgh_format_number(event->value, number), after);
    else
        snprintf(text, BURGH_SENTENCE_BYTES, "%s", before ? before : "Something has happened.");
    return text;
}

bool burgh_explain_refusal(const burgh_command *command, burgh_status status, const burgh_result *result,
                           burgh_error *error)
{
    char text[BURGH_COMMAND_TEXT_BYTES], price[BURGH_WORD_BYTES];
    const char *reason = burgh_status_text(status);
    if (burgh_format_command(command, text) != BURGH_OK)
        return fail_with_status(error, NULL, status);
    if (status == BURGH_NO_FUNDS)
        return burgh_fail(error, NULL, 0, "'%s' is refused: %s (it costs %s)", text, reason,
                          burgh_format_number(result->cost, price));
    if (result->at.x >= 0 && result->at.y >= 0)
        return burgh_fail(error, NULL, 0, "'%s' is refused at %d,%d: %s", text, (int)result->at.x,
                          (int)result->at.y, reason);
    return burgh_fail(error, NULL, 0, "'%s' is refused: %s", text, reason);
}
