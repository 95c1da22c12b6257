/* Settles which of the cars that wait for a slot move off, from the slots' bits alone.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "realtime/streets.h"

static inline void move_off(uint8_t *slot)
{
    *slot = (uint8_t)((*slot & ~(SLOT_TAKEN | SLOT_WANTS)) | SLOT_MOVED_OFF);
}

/* An empty slot draws in a car, whose slot draws in the next, and so on down the queue. Cars that are
 * circling go before those that enter, so the outcome is the same whichever gap is met first. */
static void fill_gap(burgh_cars *streets, int gap)
{
    uint8_t *slots = streets->slots;
    for (;;) {
        int next = circling_to(gap);
        if (!(slots[next] & SLOT_WANTS_TO_CIRCLE)) {
            next = entering_to(streets, gap);
            if (!(slots[next] & SLOT_WANTS_TO_LEAVE))
                return;
        }
        slots[gap] |= SLOT_TAKEN;
        move_off(&slots[next]);
        gap = next;
    }
}

/* Four cars that block each other at a crossing need no gap: they all go round together. */
static void turn_full_circle(uint8_t corners[4])
{
    if (!(corners[0] & corners[1] & corners[2] & corners[3] & SLOT_WANTS_TO_CIRCLE))
        return;
    for (int corner = 0; corner < 4; corner++) {
        move_off(&corners[corner]);
        corners[corner] |= SLOT_TAKEN;
    }
}

void burgh_lead_queue(burgh_cars *streets, int slot)
{
    unsigned wants = streets->slots[slot] & SLOT_WANTS;
    if (!wants)
        return;
    int ahead = wants == SLOT_WANTS_TO_LEAVE ? leaving_from(streets, slot) : circling_from(slot);
    if (!(streets->slots[ahead] & SLOT_TAKEN))
        fill_gap(streets, ahead);
    else
        turn_full_circle(&streets->slots[slot & ~3]);
}
