/* The shortest useful program: it builds a village and watches it grow.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <burgh.h>
#include <stdio.h>

int main(void)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.terrain = BURGH_TERRAIN_FLAT;
    burgh_city *city = NULL;
    if (burgh_create(&config, &city) != BURGH_OK)
        return 1;

    burgh_do(city, "build coal 10,9", NULL);
    burgh_do(city, "build industrial 14,10 22,12", NULL);
    burgh_do(city, "build commercial 23,10 28,12", NULL);
    burgh_do(city, "build residential 29,10 46,12", NULL);
    burgh_do(city, "build road 14,13 46,13", NULL);
    burgh_step(city, 10 * BURGH_PHASES_A_YEAR);

    burgh_statistics now;
    burgh_get_statistics(city, &now, sizeof now);
    printf("%lld people in %lld\n", (long long)now.population, (long long)now.year);
    burgh_destroy(city);
    return 0;
}
