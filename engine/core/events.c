/* The ring of events that wait for the host.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/city.h"

static uint32_t wrap(const burgh_city *city, uint32_t position)
{
    return position < city->event_capacity ? position : position - city->event_capacity;
}

static burgh_event take_oldest(burgh_city *city)
{
    burgh_event oldest = city->events[city->first_event];
    city->first_event = wrap(city, city->first_event + 1);
    city->event_count--;
    return oldest;
}

void burgh_raise(burgh_city *city, burgh_event_kind kind, int x, int y, int64_t value)
{
    if (city->event_count == city->event_capacity) {
        take_oldest(city);
        city->dropped_events++;
    }
    city->events[wrap(city, city->first_event + city->event_count++)] =
        (burgh_event){city->step, value, kind, {x, y}};
}

uint32_t burgh_poll_events(burgh_city *city, burgh_event *events, uint32_t capacity)
{
    uint32_t taken = 0;
    while (taken < capacity && city->event_count)
        events[taken++] = take_oldest(city);
    return taken;
}

uint64_t burgh_dropped_events(const burgh_city *city)
{
    return city->dropped_events;
}
