/* Hands a study's trials to the thread pool, and writes their rows in order. */
#include "cli/lab/runner.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "lab/report/report.h"

/* Rows wait in a window for the earlier ones, so a slow game holds up the others rather than filling memory.
 */
enum { WINDOW = 4 * MOST_THREADS, TICK_MILLISECONDS = 200, TICKS_OF_GRACE = 3 };

static atomic_bool stopping;

typedef struct SharedRun {
    const Study *study;
    const Run *run;
    int64_t count;
    atomic_bool abandoned; /* games under way are to be dropped */

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t window_moved;
    int64_t claimed, written;
    int64_t results[3];
    Text *rows; /* WINDOW of them, if there is a CSV */
    Tally *tally;
    bool failed;
    Error error;
} SharedRun;

static void note_stop(int number)
{
    (void)number;
    stopping = true;
}

void catch_stop(void)
{
    struct sigaction action = {.sa_handler = note_stop, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
}

bool stop_requested(void)
{
    return stopping;
}

static bool is_abandoned(void *context)
{
    SharedRun *shared = context;
    return atomic_load_explicit(&shared->abandoned, memory_order_relaxed);
}

/* ---- With the lock held ---- */

static void abandon(SharedRun *shared)
{
    shared->abandoned = true;
    pthread_cond_broadcast(&shared->window_moved);
}

/* A game that was cut short by abandoning the run is no further failure. */
static void fail(SharedRun *shared, const char *reason, const char *detail)
{
    if (shared->abandoned)
        return;
    shared->failed = true;
    error_set(&shared->error, "%s%s", reason, detail);
    abandon(shared);
}

/* The index of the next trial to play, or -1. */
static int64_t claim(SharedRun *shared)
{
    while (shared->rows && shared->claimed - shared->written >= WINDOW && !shared->abandoned)
        pthread_cond_wait(&shared->window_moved, &shared->lock);
    return shared->claimed == shared->count || stopping || shared->abandoned ? -1 : shared->claimed++;
}

/* At the end, the games that were dropped leave gaps to pass over. */
static void write_rows(SharedRun *shared, bool at_end)
{
    for (; shared->written < shared->claimed; shared->written++) {
        Text *rows = &shared->rows[shared->written % WINDOW];
        if (rows->length == 0 && !at_end)
            break;
        if (fwrite(text_string(rows), 1, rows->length, shared->run->csv) != rows->length)
            fail(shared, output_fault(errno).message, "");
        text_free(rows);
    }
    pthread_cond_broadcast(&shared->window_moved);
}

static void hand_in(SharedRun *shared, int64_t index, int64_t number, const Outcome *outcomes)
{
    shared->results[outcomes[0].result]++;
    if (!shared->rows)
        return;
    Text *rows = &shared->rows[index % WINDOW];
    report_csv_rows(shared->study, number, outcomes, rows);
    if (rows->failed)
        fail(shared, NO_MEMORY, "");
    else
        write_rows(shared, false);
}

/* ---- The threads ---- */

static void work(void *context, size_t thread)
{
    (void)thread;
    SharedRun *shared = context;
    TrialPlayer *player = trial_player_open(shared->study, thread_seconds, is_abandoned, shared);
    Tally *tally = tally_new(shared->study);
    pthread_mutex_lock(&shared->lock);
    if (!player || !tally)
        fail(shared, NO_MEMORY, "");
    for (int64_t index = 0; player && tally && (index = claim(shared)) >= 0;) {
        pthread_mutex_unlock(&shared->lock);
        int64_t number = shared->run->first + index * shared->run->stride;
        Error error;
        bool finished = trial_play(player, number, tally, &error);
        pthread_mutex_lock(&shared->lock);
        if (finished)
            hand_in(shared, index, number, trial_outcomes(player));
        else if (!stopping) /* Ctrl-C may have ended a bot too */
            fail(shared, error.message, "");
    }
    if (tally)
        tally_merge(shared->study, shared->tally, tally);
    pthread_mutex_unlock(&shared->lock);
    trial_player_close(player);
    free(tally);
}

/* Fewer threads than were asked for only make the run slower. */
static void supervise(SharedRun *shared)
{
    Progress *progress = shared->run->progress;
    ThreadPool *pool =
        pool_start(shared->count < shared->run->threads ? (int)shared->count : shared->run->threads);
    PoolJob job = {.work = work, .context = shared, .count = pool ? (size_t)pool_size(pool) : 0};
    if (job.count)
        pool_add(pool, &job);
    else if (shared->count)
        fail(shared, "cannot start a thread: ", strerror(errno));
    for (int grace = TICKS_OF_GRACE; job.count && !pool_wait(pool, TICK_MILLISECONDS);) {
        pthread_mutex_lock(&shared->lock);
        if (stopping && --grace == 0)
            abandon(shared);
        memcpy(progress->results, shared->results, sizeof shared->results);
        progress_draw(progress);
        pthread_mutex_unlock(&shared->lock);
    }
    pool_stop(pool);
    memcpy(progress->results, shared->results, sizeof shared->results);
}

bool run_trials(const Study *study, const Run *run, Tally *tally, Error *error)
{
    SharedRun shared = {.study = study,
                        .run = run,
                        .count = run->last < run->first ? 0 : (run->last - run->first) / run->stride + 1,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .window_moved = PTHREAD_COND_INITIALIZER,
                        .rows = run->csv ? calloc(WINDOW, sizeof(Text)) : NULL,
                        .tally = tally};
    if (run->csv && !shared.rows)
        return refuse(error, NO_MEMORY);
    memcpy(shared.results, run->progress->results, sizeof shared.results);

    supervise(&shared);
    if (shared.rows)
        write_rows(&shared, true);
    free(shared.rows);
    return !shared.failed || refuse(error, "%s", shared.error.message);
}

static bool run_batch(const Balance *balance, int threads, Error *error)
{
    const Batch *batch = balance_batch(balance);
    Text caption = {0};
    balance_caption(balance, &caption);
    Progress progress = progress_start(text_string(&caption), batch->games);
    Run run = {.first = 1, .last = batch->games, .stride = 1, .threads = threads, .progress = &progress};
    bool ok = run_trials(batch->study, &run, batch->tally, error);
    progress_clear(&progress);
    text_free(&caption);
    return ok;
}

bool run_balance(Balance *balance, int threads, Error *error)
{
    while (balance_stage(balance) != BALANCE_DONE) {
        if (!run_batch(balance, threads, error))
            return false;
        const Batch *batch = balance_batch(balance);
        if (tally_games(batch->tally) < batch->games)
            return true;
        if (!balance_advance(balance, error))
            return false;
    }
    return true;
}
