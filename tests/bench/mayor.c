/* What the mayor adds to a run, on small and large maps.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "burgh-kit/mayor.h"

#include <stdio.h>

#include "timing.h"

enum { YEARS = 60 };

static burgh_status apply(void *city, const burgh_command *command)
{
    return burgh_apply(city, command, NULL);
}

static bool measure(int width, int height, const char *funds)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.width = width;
    config.height = height;
    burgh_city *city = NULL;
    burgh_mayor *mayor = NULL;
    if (burgh_create(&config, &city) != BURGH_OK || burgh_create_mayor(city, &mayor) != BURGH_OK) {
        burgh_destroy(city);
        return false;
    }
    burgh_do(city, funds, NULL);

    double governing = 0, stepping = 0;
    for (int month = 0; month < 12 * YEARS; month++) {
        double start = seconds_now();
        burgh_take_mayor_turn(mayor, apply, city);
        double middle = seconds_now();
        burgh_step(city, BURGH_PHASES_A_MONTH);
        governing += middle - start;
        stepping += seconds_now() - middle;
    }
    burgh_statistics end;
    burgh_get_statistics(city, &end, sizeof end);
    printf("%4dx%-4d  %-16s %10lld %11.1f %9.1f %5.0f%%\n", width, height, funds, (long long)end.population,
           stepping * 1e3, governing * 1e3, 100 * governing / (governing + stepping));
    burgh_destroy_mayor(mayor);
    burgh_destroy(city);
    return true;
}

int main(void)
{
    printf("%d years; the mayor's time includes that of its commands\n", YEARS);
    printf("%-10s %-16s %10s %11s %9s %6s\n", "map", "start", "people", "stepping ms", "mayor ms", "share");
    return !(measure(32, 32, "funds 20000") && measure(120, 100, "funds 20000") &&
             measure(120, 100, "funds unlimited") && measure(600, 500, "funds unlimited"));
}
