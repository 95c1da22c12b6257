/* What the storage tests share.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "helpers.h"

file_bytes save_of(burgh_city *city)
{
    file_bytes file = {0};
    ck_assert_int_eq(burgh_save(city, NULL, 0, &file.size), BURGH_BUFFER_TOO_SMALL);
    file.bytes = malloc(file.size);
    ck_assert_int_eq(burgh_save(city, file.bytes, file.size, &file.size), BURGH_OK);
    return file;
}

file_bytes export_of(const burgh_city *city, uint32_t *lost)
{
    file_bytes file = {0};
    ck_assert_int_eq(burgh_export_classic(city, NULL, 0, &file.size, NULL), BURGH_BUFFER_TOO_SMALL);
    file.bytes = malloc(file.size);
    ck_assert_int_eq(burgh_export_classic(city, file.bytes, file.size, &file.size, lost), BURGH_OK);
    return file;
}

burgh_city *city_from(file_bytes file)
{
    burgh_city *city = NULL;
    burgh_status status = burgh_load(file.bytes, file.size, NULL, &city);
    free(file.bytes);
    ck_assert_int_eq(status, BURGH_OK);
    return city;
}

burgh_status status_of_loading(file_bytes file)
{
    burgh_city *city = NULL;
    burgh_status status = burgh_load(file.bytes, file.size, NULL, &city);
    free(file.bytes);
    ck_assert((status == BURGH_OK) == (city != NULL));
    burgh_destroy(city);
    return status;
}

burgh_city *busy_city(int width, int height)
{
    burgh_city *city = planned_city(width, height, 5);
    step_cycles(city, 200);
    must_do(city, "set trip-traffic 60");
    must_do(city, "bulldoze 5,3 7,3");
    must_do(city, "disaster fire 3,1");
    must_do(city, "disaster tornado 8,8");
    burgh_set_city_name(city, "Säve");
    return city;
}

burgh_budget budget_of(const burgh_city *city)
{
    burgh_budget budget;
    burgh_get_budget(city, &budget, sizeof budget);
    return budget;
}
