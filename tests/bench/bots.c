/* Times burgh agent as a bot meets it: a request down one pipe, then its reply up another.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>
#include <sys/wait.h>

#include "program.h"
#include "timing.h"

static const char *const cities[] = {"16x16.burgh", "120x100.burgh", "960x800.burgh"};
static const char *const requests[] = {
    "\"do\", \"command\": \"tax 7\"",
    "\"plan\", \"command\": \"bulldoze 2,2 9,9\"",
    "\"query\", \"x\": 8, \"y\": 8",
    "\"observe\"",
    "\"observe\", \"map\": true",
    "\"observe\", \"layer\": \"tiles\"",
    "\"observe\", \"layer\": \"crime\"",
    "\"observe\", \"buildings\": true",
    "\"observe\", \"layer\": \"tiles\", \"crop\": [0,0,16,16]",
    "\"observe\", \"buildings\": true, \"crop\": [0,0,16,16]",
    "\"reset\"",
    "\"step\"",
};
enum { CITIES = sizeof cities / sizeof *cities };

typedef struct {
    FILE *requests, *replies;
    const char *request;
    char *reply;
    size_t capacity;
} bot;

static bot start_agent(const char *city)
{
    int down[2], up[2];
    const char *program = getenv("BURGH");
    insist(program && pipe(down) == 0 && pipe(up) == 0, "pipe");
    if (fork() == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        close(down[1]);
        execl(program, program, "agent", city, "--threads", "1", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(down[0]);
    close(up[1]);
    return (bot){.requests = fdopen(down[1], "w"), .replies = fdopen(up[0], "r")};
}

static void exchange(void *context)
{
    static const char success[] = "{\"id\": 1, \"ok\": true";
    bot *player = context;
    fprintf(player->requests, "{\"id\": 1, \"op\": %s}\n", player->request);
    fflush(player->requests);
    insist(getline(&player->reply, &player->capacity, player->replies) > 0 &&
               strncmp(player->reply, success, strlen(success)) == 0,
           player->request);
}

int main(void)
{
    static char buffers[CITIES][1 << 16];
    char folder[] = "/tmp/burgh-bots-XXXXXX";
    enter_city_folder(folder);
    bot players[CITIES];
    printf("%-52s", "replies a second");
    for (int i = 0; i < CITIES; i++) {
        players[i] = start_agent(cities[i]);
        setvbuf(players[i].replies, buffers[i], _IOFBF, sizeof buffers[i]);
        printf("%10.*s", (int)strcspn(cities[i], "."), cities[i]);
    }
    for (size_t request = 0; request < sizeof requests / sizeof *requests; request++) {
        printf("\n%-52s", requests[request]);
        for (bot *player = players; player < players + CITIES; player++) {
            player->request = requests[request];
            exchange(player); /* the first may take a snapshot, or keep the start */
            printf("%10.0f", 1 / best_seconds(exchange, player, 0.12));
        }
    }
    putchar('\n');
    for (int i = CITIES; i-- > 0;) { /* each holds the pipes of those before it */
        fclose(players[i].requests);
        wait(NULL);
        fclose(players[i].replies);
        free(players[i].reply);
    }
    remove_city_folder(folder);
    return 0;
}
