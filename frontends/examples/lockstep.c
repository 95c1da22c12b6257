/* Two players share one city, though each has a copy and only commands pass between them.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <burgh.h>
#include <inttypes.h>
#include <stdio.h>

enum { PLAYERS = 2, PLANNED_TURNS = 4, TURNS = 60 };

/* What a player sends to the other once a turn. */
typedef struct {
    uint64_t hash; /* of the sender's city before the turn */
    char command[BURGH_COMMAND_TEXT_BYTES];
} packet;

static packet take_turn(burgh_city *city, int player, int turn)
{
    /* On the last turn they want the same land. Both cities refuse the second of them, and still agree. */
    static const char *const plans[PLAYERS][PLANNED_TURNS] = {
        {"build coal 10,9", "build industrial 14,10 22,12", "build road 14,13 46,13", "build park 20,20"},
        {"build residential 29,10 46,12", "build commercial 23,10 28,12", "tax 5", "build stadium 19,19"},
    };
    packet sent = {.hash = burgh_hash(city)};
    if (turn < PLANNED_TURNS)
        snprintf(sent.command, sizeof sent.command, "%s", plans[player][turn]);
    return sent;
}

/* Everyone applies the commands in the order of the players, and then steps a month as they please. */
static void play_turn(burgh_city *city, const packet packets[PLAYERS], uint32_t slice)
{
    for (int player = 0; player < PLAYERS; player++)
        if (packets[player].command[0])
            burgh_do(city, packets[player].command, NULL);
    for (uint64_t left = BURGH_PHASES_A_MONTH; left > 0;)
        left -= burgh_step_slice(city, left, slice);
}

static bool play(burgh_city *cities[PLAYERS])
{
    for (int turn = 0; turn < TURNS; turn++) {
        packet packets[PLAYERS] = {take_turn(cities[0], 0, turn), take_turn(cities[1], 1, turn)};
        if (packets[0].hash != packets[1].hash) {
            fprintf(stderr, "out of step before turn %d\n", turn);
            return false;
        }
        play_turn(cities[0], packets, 1000); /* a fast machine */
        play_turn(cities[1], packets, 1);    /* a slow one */
    }
    for (int player = 0; player < PLAYERS; player++)
        printf("player %d: %016" PRIx64 "\n", player + 1, burgh_hash(cities[player]));
    return true;
}

int main(void)
{
    burgh_config config;
    burgh_default_config(&config, sizeof config);
    config.terrain = BURGH_TERRAIN_FLAT;
    config.seed = 42;
    burgh_city *cities[PLAYERS] = {NULL, NULL};
    bool agreed = burgh_create(&config, &cities[0]) == BURGH_OK &&
                  burgh_create(&config, &cities[1]) == BURGH_OK && play(cities);
    burgh_destroy(cities[0]);
    burgh_destroy(cities[1]);
    return !agreed;
}
