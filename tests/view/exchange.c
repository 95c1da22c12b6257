/* The exchange hands over whole snapshots, and a reader that skips some misses no change.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <pthread.h>
#include <sched.h>
#include <string.h>

#include "view/views.h"

enum { WIDTH = 64, HEIGHT = 48, CHUNKS = 12 };

static burgh_exchange *exchange_for(const burgh_city *city)
{
    burgh_exchange *exchange = NULL;
    ck_assert_int_eq(burgh_create_exchange(city, &exchange), BURGH_OK);
    return exchange;
}

/* A renderer's own copy of the map, kept from changed chunks alone. */
typedef struct {
    uint64_t generation;
    uint16_t cells[WIDTH * HEIGHT];
} canvas;

/* Returns whether the canvas then matches the snapshot. */
static bool repaint(canvas *drawn, const burgh_snapshot *snapshot)
{
    const burgh_view *view = burgh_snapshot_view(snapshot);
    burgh_point chunks[CHUNKS];
    uint32_t count = burgh_changed_chunks(snapshot, drawn->generation, chunks, CHUNKS);
    for (uint32_t i = 0; i < count; i++)
        for (int y = chunks[i].y; y < chunks[i].y + BURGH_CHUNK_SIDE; y++)
            memcpy(drawn->cells + y * WIDTH + chunks[i].x, view->cells + y * WIDTH + chunks[i].x,
                   BURGH_CHUNK_SIDE * sizeof *drawn->cells);
    drawn->generation = view->generation;
    return memcmp(drawn->cells, view->cells, sizeof drawn->cells) == 0;
}

START_TEST(the_reader_gets_the_newest_and_keeps_it)
{
    burgh_city *city = flat_city(WIDTH, HEIGHT), *other = flat_city(HEIGHT, WIDTH);
    burgh_exchange *exchange = exchange_for(city);
    const burgh_snapshot *first = burgh_latest(exchange);
    assert_shows(first, city);
    for (int tax = 1; tax <= 5; tax++) {
        must_do(city, "tax %d", tax);
        ck_assert_int_eq(burgh_publish(exchange, city), BURGH_OK);
        ck_assert_int_eq(burgh_snapshot_view(first)->statistics->tax, 7);
    }
    ck_assert_int_eq(burgh_publish(exchange, other), BURGH_SIZES_DIFFER);
    const burgh_snapshot *newest = burgh_latest(exchange);
    assert_shows(newest, city);
    ck_assert_uint_eq(burgh_snapshot_view(newest)->generation, 6);
    ck_assert_ptr_eq(burgh_latest(exchange), newest);
    burgh_destroy_exchange(exchange);
    burgh_destroy_exchange(NULL);
    burgh_destroy(city);
    burgh_destroy(other);
}
END_TEST

START_TEST(a_chunk_that_changes_back_is_not_missed)
{
    burgh_city *city = flat_city(WIDTH, HEIGHT);
    burgh_exchange *exchange = exchange_for(city);
    for (int round = 0; round < 8; round++) {
        uint64_t drawn = burgh_snapshot_view(burgh_latest(exchange))->generation;
        must_do(city, round % 2 ? "undo" : "build road 20,20");
        burgh_publish(exchange, city);
        ck_assert_uint_eq(burgh_changed_chunks(burgh_latest(exchange), drawn, NULL, 0), 1);
    }
    /* Nor is a change reported again as each of the other snapshots catches up with it. */
    for (int round = 0; round < 3; round++) {
        uint64_t drawn = burgh_snapshot_view(burgh_latest(exchange))->generation;
        burgh_publish(exchange, city);
        ck_assert_uint_eq(burgh_changed_chunks(burgh_latest(exchange), drawn, NULL, 0), 0);
    }
    burgh_destroy_exchange(exchange);
    burgh_destroy(city);
}
END_TEST

START_TEST(changed_chunks_are_enough_to_draw_from)
{
    uint64_t dice = (uint64_t)_i;
    burgh_city *city = planned_city(WIDTH, HEIGHT, dice);
    step_cycles(city, 60);
    burgh_exchange *exchange = exchange_for(city);
    canvas drawn = {0};
    for (int turn = 0; turn < 400; turn++) {
        meddle(city, &dice);
        burgh_publish(exchange, city);
        if (random_below(&dice, 3) == 0) {
            ck_assert(repaint(&drawn, burgh_latest(exchange)));
            assert_shows(burgh_latest(exchange), city);
        }
    }
    burgh_destroy_exchange(exchange);
    burgh_destroy(city);
}
END_TEST

enum { PUBLICATIONS = 3000, PHASES_BETWEEN = 7 };

typedef struct {
    burgh_city *city;
    burgh_exchange *exchange;
} writer;

static void *keep_publishing(void *argument)
{
    writer *self = argument;
    for (int i = 0; i < PUBLICATIONS; i++) {
        burgh_step(self->city, PHASES_BETWEEN);
        burgh_publish(self->exchange, self->city);
    }
    return NULL;
}

START_TEST(another_thread_never_sees_half_a_snapshot)
{
    writer self = {.city = planned_city(WIDTH, HEIGHT, 1)};
    self.exchange = exchange_for(self.city);
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, keep_publishing, &self), 0);
    canvas drawn = {0};
    while (drawn.generation <= PUBLICATIONS) {
        const burgh_snapshot *snapshot = burgh_latest(self.exchange);
        const burgh_view *view = burgh_snapshot_view(snapshot);
        if (view->generation < drawn.generation || !repaint(&drawn, snapshot) ||
            view->statistics->step != (int64_t)(drawn.generation - 1) * PHASES_BETWEEN)
            ck_abort_msg("generation %d is torn or out of order", (int)view->generation);
        sched_yield();
    }
    pthread_join(thread, NULL);
    assert_shows(burgh_latest(self.exchange), self.city);
    burgh_destroy_exchange(self.exchange);
    burgh_destroy(self.city);
}
END_TEST

TESTS(exchange)
{
    tcase_add_test(tests, the_reader_gets_the_newest_and_keeps_it);
    tcase_add_test(tests, a_chunk_that_changes_back_is_not_missed);
    tcase_add_loop_test(tests, changed_chunks_are_enough_to_draw_from, 0, 3);
    tcase_add_test(tests, another_thread_never_sees_half_a_snapshot);
}
