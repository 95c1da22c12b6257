/* Shares a sweep's runs among threads. Workers take batches of them in turn and finish in any order;
 * whoever finishes the oldest writes out all that are ready.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sweep.h"

enum {
    WINDOW = 4096, /* batches that may wait behind a slow one */
    LARGEST_BATCH = 256,
    BATCH_MILLISECONDS = 4, /* long enough to hide the lock and the write */
};

typedef struct {
    char *rows; /* NULL until it is finished */
    size_t size;
} finished_batch;

typedef struct {
    sweep_shares shares;
    const sweep_file *file;
    bool has_bar;         /* not if it would be drawn among the rows */
    pthread_mutex_t lock; /* for all below */
    pthread_cond_t has_room;
    sweep_tally *tally;
    uint64_t next_run, runs_done, run_count;
    uint64_t next_batch, oldest_batch;
    finished_batch window[WINDOW];
} work_queue;

typedef struct {
    uint64_t number, first_run, end_run;
} batch;

/* Replaces a worker's last batch with its next, of `size` runs or fewer. Another city may be far slower, so
 * a batch never runs on into one, and the first there is of one run. */
static bool take_batch(work_queue *queue, uint64_t size, batch *next)
{
    const sweep_plan *plan = queue->tally->plan;
    while (queue->next_batch - queue->oldest_batch == WINDOW)
        pthread_cond_wait(&queue->has_room, &queue->lock);
    if (queue->next_run == plan->end_run)
        return false;
    uint64_t runs_a_city = plan->seeds.count * plan->setting_count, city = queue->next_run / runs_a_city;
    uint64_t end = queue->next_run + (city == next->first_run / runs_a_city ? size : 1);
    end = end < (city + 1) * runs_a_city ? end : (city + 1) * runs_a_city;
    *next = (batch){queue->next_batch++, queue->next_run, end < plan->end_run ? end : plan->end_run};
    queue->next_run = next->end_run;
    return true;
}

static finished_batch play_batch(sweep_player *player, batch runs)
{
    finished_batch done = {0};
    FILE *rows = open_memstream(&done.rows, &done.size);
    for (uint64_t run = runs.first_run; rows && run < runs.end_run; run++)
        sweep_play(player, run, rows);
    if (!rows || ferror(rows) || fclose(rows) != 0 || !done.rows)
        cli_die("%s", burgh_status_text(BURGH_NO_MEMORY));
    return done;
}

/* New rows are tallied from their text, as resumed ones are, so that the table is the same either way. */
static void write_ready_batches(work_queue *queue)
{
    for (finished_batch *done; (done = &queue->window[queue->oldest_batch % WINDOW])->rows;) {
        sweep_append(queue->file, done->rows, done->size);
        for (const char *row = done->rows, *end; (end = strchr(row, '\n')); row = end + 1)
            sweep_tally_row(queue->tally, row, (size_t)(end - row));
        free(done->rows);
        done->rows = NULL;
        queue->oldest_batch++;
        pthread_cond_broadcast(&queue->has_room);
    }
}

static void *play_in_turn(void *context)
{
    work_queue *queue = context;
    pthread_mutex_lock(&queue->lock);
    sweep_player player = {.plan = queue->tally->plan, .shares = queue->shares};
    batch runs = {0};
    for (uint64_t size = 1; take_batch(queue, size, &runs);) {
        pthread_mutex_unlock(&queue->lock);
        int64_t start = cli_milliseconds_now();
        finished_batch done = play_batch(&player, runs);
        uint64_t count = runs.end_run - runs.first_run;
        size = cli_milliseconds_now() - start < BATCH_MILLISECONDS ? 2 * count : (count + 1) / 2;
        size = size < LARGEST_BATCH ? size : LARGEST_BATCH;
        pthread_mutex_lock(&queue->lock);
        queue->window[runs.number % WINDOW] = done;
        queue->runs_done += count;
        write_ready_batches(queue);
        if (queue->has_bar)
            cli_show_progress(queue->runs_done, queue->run_count);
    }
    pthread_mutex_unlock(&queue->lock);
    sweep_drop_games(&player);
    return NULL;
}

/* These are plain threads, so that each can still lend OpenMP's to a large map. */
void sweep_run_threads(uint32_t count, void *(*work)(void *context), void *context)
{
    pthread_t others[BURGH_MAX_THREADS];
    uint32_t started = 0;
    while (started + 1 < count && pthread_create(&others[started], NULL, work, context) == 0)
        started++;
    work(context);
    while (started)
        pthread_join(others[--started], NULL);
}

void sweep_play_rest(sweep_tally *tally, const sweep_file *file, sweep_shares shares)
{
    const sweep_plan *plan = tally->plan;
    work_queue queue = {.shares = shares,
                        .file = file,
                        .has_bar = !isatty(fileno(file->stream)),
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .has_room = PTHREAD_COND_INITIALIZER,
                        .tally = tally,
                        .next_run = tally->next_run,
                        .runs_done = tally->next_run - plan->first_run,
                        .run_count = plan->end_run - plan->first_run};
    cli_show_progress(queue.runs_done, queue.run_count);
    sweep_run_threads(shares.workers, play_in_turn, &queue);
}
