/* Lets the kit link until the mayor is written: asking for a mayor fails. Delete this file then.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/mayor.h"

burgh_status burgh_create_mayor(const burgh_city *city, burgh_mayor **mayor)
{
    (void)city, (void)mayor;
    return BURGH_BAD_ARGUMENT;
}

void burgh_destroy_mayor(burgh_mayor *mayor)
{
    (void)mayor;
}

uint32_t burgh_take_mayor_turn(burgh_mayor *mayor, burgh_mayor_apply apply, void *user)
{
    (void)mayor, (void)apply, (void)user;
    return 0;
}
