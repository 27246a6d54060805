/* Hands a study's trials to the thread pool, and writes their rows in order. */
#include "cli/lab/runner.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "lab/report.h"

/* Rows wait in a window for the earlier ones, so a slow game holds up the others rather than filling memory.
 */
enum { WINDOW = 4 * MOST_THREADS, TICK_MILLISECONDS = 200, TICKS_OF_GRACE = 3 };

static atomic_bool stopping;

typedef struct Crew {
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
} Crew;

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
    Crew *crew = context;
    return atomic_load_explicit(&crew->abandoned, memory_order_relaxed);
}

/* ---- With the lock held ---- */

static void abandon(Crew *crew)
{
    crew->abandoned = true;
    pthread_cond_broadcast(&crew->window_moved);
}

/* A game that was cut short by abandoning the run is no further failure. */
static void fail(Crew *crew, const char *reason, const char *detail)
{
    if (crew->abandoned)
        return;
    crew->failed = true;
    error_set(&crew->error, "%s%s", reason, detail);
    abandon(crew);
}

/* The index of the next trial to play, or -1. */
static int64_t claim(Crew *crew)
{
    while (crew->rows && crew->claimed - crew->written >= WINDOW && !crew->abandoned)
        pthread_cond_wait(&crew->window_moved, &crew->lock);
    return crew->claimed == crew->count || stopping || crew->abandoned ? -1 : crew->claimed++;
}

/* At the end, the games that were dropped leave gaps to pass over. */
static void write_rows(Crew *crew, bool at_end)
{
    for (; crew->written < crew->claimed; crew->written++) {
        Text *rows = &crew->rows[crew->written % WINDOW];
        if (rows->length == 0 && !at_end)
            break;
        if (fwrite(text_string(rows), 1, rows->length, crew->run->csv) != rows->length)
            fail(crew, output_fault(errno).message, "");
        text_free(rows);
    }
    pthread_cond_broadcast(&crew->window_moved);
}

static void hand_in(Crew *crew, int64_t index, int64_t number, const Outcome *outcomes)
{
    crew->results[outcomes[0].result]++;
    if (!crew->rows)
        return;
    Text *rows = &crew->rows[index % WINDOW];
    report_csv_rows(crew->study, number, outcomes, rows);
    if (rows->failed)
        fail(crew, NO_MEMORY, "");
    else
        write_rows(crew, false);
}

/* ---- The threads ---- */

static void work(void *context, size_t thread)
{
    (void)thread;
    Crew *crew = context;
    Rig *rig = rig_open(crew->study, thread_seconds, is_abandoned, crew);
    Tally *tally = tally_new(crew->study);
    pthread_mutex_lock(&crew->lock);
    if (!rig || !tally)
        fail(crew, NO_MEMORY, "");
    for (int64_t index = 0; rig && tally && (index = claim(crew)) >= 0;) {
        pthread_mutex_unlock(&crew->lock);
        int64_t number = crew->run->first + index * crew->run->stride;
        Error error;
        bool finished = rig_play(rig, number, tally, &error);
        pthread_mutex_lock(&crew->lock);
        if (finished)
            hand_in(crew, index, number, rig_outcomes(rig));
        else if (!stopping) /* Ctrl-C may have ended a bot too */
            fail(crew, error.message, "");
    }
    if (tally)
        tally_merge(crew->study, crew->tally, tally);
    pthread_mutex_unlock(&crew->lock);
    rig_close(rig);
    free(tally);
}

/* Fewer threads than were asked for only make the run slower. */
static void supervise(Crew *crew)
{
    Progress *progress = crew->run->progress;
    ThreadPool *pool = pool_start(crew->count < crew->run->threads ? (int)crew->count : crew->run->threads);
    PoolJob job = {.work = work, .context = crew, .count = pool ? (size_t)pool_size(pool) : 0};
    if (job.count)
        pool_add(pool, &job);
    else if (crew->count)
        fail(crew, "cannot start a thread: ", strerror(errno));
    for (int grace = TICKS_OF_GRACE; job.count && !pool_wait(pool, TICK_MILLISECONDS);) {
        pthread_mutex_lock(&crew->lock);
        if (stopping && --grace == 0)
            abandon(crew);
        memcpy(progress->results, crew->results, sizeof crew->results);
        progress_draw(progress);
        pthread_mutex_unlock(&crew->lock);
    }
    pool_stop(pool);
    memcpy(progress->results, crew->results, sizeof crew->results);
}

bool run_trials(const Study *study, const Run *run, Tally *tally, Error *error)
{
    Crew crew = {.study = study,
                 .run = run,
                 .count = run->last < run->first ? 0 : (run->last - run->first) / run->stride + 1,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .window_moved = PTHREAD_COND_INITIALIZER,
                 .rows = run->csv ? calloc(WINDOW, sizeof(Text)) : NULL,
                 .tally = tally};
    if (run->csv && !crew.rows)
        return refuse(error, NO_MEMORY);
    memcpy(crew.results, run->progress->results, sizeof crew.results);

    supervise(&crew);
    if (crew.rows)
        write_rows(&crew, true);
    free(crew.rows);
    return !crew.failed || refuse(error, "%s", crew.error.message);
}
