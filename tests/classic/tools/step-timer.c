/* Preloaded into Debian's micropolis by `original race`, to time its simulation without its event loop.
 *
 * That program reads the clock just before and just after each simulation step. We total the
 * time between consecutive clock reads by the address of the later one, and print at exit, for
 * each address: its page offset (the same in every run), its calls and its seconds. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

enum { MAX_SITES = 64 };
static struct {
    void *address;
    long calls;
    double seconds;
} sites[MAX_SITES];
static double previous;

static double monotonic_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

int gettimeofday(struct timeval *restrict tv, void *restrict tz)
{
    (void)tz;
    double entered = monotonic_seconds();
    void *address = __builtin_return_address(0);
    for (int i = 0; i < MAX_SITES; i++) {
        if (sites[i].address == NULL || sites[i].address == address) {
            sites[i].address = address;
            sites[i].calls++;
            sites[i].seconds += previous > 0 ? entered - previous : 0;
            break;
        }
    }
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    *tv = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    previous = monotonic_seconds();
    return 0;
}

__attribute__((destructor)) static void report(void)
{
    for (int i = 0; i < MAX_SITES && sites[i].address != NULL; i++)
        printf("site %lu %ld %.6f\n", (unsigned long)sites[i].address % 4096, sites[i].calls,
               sites[i].seconds);
}
