/* A host's allocator may fail at any call, or give any alignment, and nothing leaks or changes.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "view/views.h"

typedef struct {
    int calls, failing_call, held;
} ledger;

/* Memory at an odd address, and full of junk. */
static void *allocate(void *user, size_t bytes)
{
    ledger *book = user;
    if (book->calls++ == book->failing_call)
        return NULL;
    book->held++;
    return (char *)memset(malloc(bytes + 1), 0xA5, bytes + 1) + 1;
}

static void release(void *user, void *memory)
{
    ((ledger *)user)->held--;
    free((char *)memory - 1);
}

/* All that a host might hold. */
typedef struct {
    ledger book;
    burgh_config config;
    burgh_city *city, *clone, *repeated, *loaded, *imported;
    burgh_snapshot *snapshot;
    burgh_exchange *exchange;
} host;

static burgh_status reload(host *self, bool as_classic)
{
    static char bytes[1 << 19];
    size_t size = 0;
    burgh_status status = as_classic ? burgh_export_classic(self->city, bytes, sizeof bytes, &size, NULL)
                                     : burgh_save(self->city, bytes, sizeof bytes, &size);
    if (status != BURGH_OK)
        return status;
    return burgh_load(bytes, size, &self->config, as_classic ? &self->imported : &self->loaded);
}

static const char *const commands[] = {
    "funds unlimited",
    "terrain land 0,0 119,60",
    "build coal 0,0",
    "build residential 4,0 118,29",
    "build road 0,30 119,30 119,34 0,34",
    "build industrial 0,31 116,33",
    "bulldoze 50,0 119,20",
    "undo",
    "disaster earthquake",
    "disaster monster 20,20",
};

enum { COMMANDS = sizeof commands / sizeof *commands, ACTS = 8 + COMMANDS };

static burgh_status act(host *self, int number)
{
    if (number == 0)
        return burgh_create(&self->config, &self->city);
    if (number <= COMMANDS)
        return burgh_do(self->city, commands[number - 1], NULL);
    burgh_command clearing = {.kind = BURGH_COMMAND_BULLDOZE, .skip_blocked = 1, .point_count = 2};
    clearing.points[1] = (burgh_point){119, 99};
    switch (number - COMMANDS) {
    case 1:
        return burgh_preview(self->city, &clearing, NULL, NULL, 0);
    case 2:
        return burgh_clone(self->city, &self->clone);
    case 3:
        return burgh_repeat(self->city, 2, 1, &self->repeated);
    case 4:
        return burgh_take_snapshot(self->city, &self->snapshot);
    case 5:
        return burgh_create_exchange(self->city, &self->exchange);
    default:
        return reload(self, number == ACTS - 1);
    }
}

static void go_on_without_allocating(host *self)
{
    int calls = self->book.calls;
    step_cycles(self->city, 5);
    burgh_step_slice(self->city, 1, 1);
    ck_assert_int_eq(burgh_copy(self->clone, self->city), BURGH_OK);
    ck_assert_int_eq(burgh_refresh_snapshot(self->snapshot, self->city), BURGH_OK);
    ck_assert_int_eq(burgh_publish(self->exchange, self->city), BURGH_OK);
    assert_shows(self->snapshot, self->city);
    assert_shows(burgh_latest(self->exchange), self->city);
    ck_assert_int_eq(self->book.calls, calls);
}

/* Does every act, and again if it fails. Returns a hash of all the cities. */
static uint64_t live_through(int failing_call, int *calls)
{
    host self = {.book.failing_call = failing_call};
    burgh_default_config(&self.config, sizeof self.config);
    self.config.allocator = (burgh_allocator){allocate, release, &self.book};
    int failures = 0;
    for (int number = 0; number < ACTS; number++) {
        host before = self;
        uint64_t hash = self.city ? burgh_hash(self.city) : 0;
        burgh_status status = act(&self, number);
        if (status == BURGH_NO_MEMORY) {
            failures++;
            ck_assert_int_eq(self.book.held, before.book.held);
            ck_assert_mem_eq(&self.city, &before.city, sizeof self - offsetof(host, city));
            ck_assert_uint_eq(self.city ? burgh_hash(self.city) : 0, hash);
            status = act(&self, number);
        }
        ck_assert_msg(status == BURGH_OK, "act %d: %s", number, burgh_status_text(status));
    }
    ck_assert_int_eq(failures, failing_call >= 0);
    go_on_without_allocating(&self);

    uint64_t hash = 0;
    burgh_city *cities[] = {self.city, self.clone, self.repeated, self.loaded, self.imported};
    for (int i = 0; i < 5; i++) {
        hash = hash * 31 + burgh_hash(cities[i]);
        burgh_destroy(cities[i]);
    }
    burgh_destroy_snapshot(self.snapshot);
    burgh_destroy_exchange(self.exchange);
    ck_assert_int_eq(self.book.held, 0);
    *calls = self.book.calls;
    return hash;
}

START_TEST(each_allocation_fails_in_turn)
{
    int calls = 0, ignored = 0;
    uint64_t hash = live_through(-1, &calls);
    ck_assert_int_ge(calls, 10);
    for (int call = 0; call < calls; call++)
        ck_assert_uint_eq(live_through(call, &ignored), hash);
}
END_TEST

TESTS(allocator)
{
    tcase_add_test(tests, each_allocation_fails_in_turn);
}
