/* A thread pool for each lane, and the way back to the event loop. */
#include "server/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { THREADS_IN_LANE = 3 };

struct Workers {
    ThreadPool *lanes[LANE_COUNT];
    pthread_mutex_t lock; /* over `done` */
    STAILQ_HEAD(, Task) done;
    int wakeup; /* an eventfd, written for each task that is done */
    struct event *listening;
};

static void work(void *context, size_t index)
{
    (void)index;
    Task *task = context;
    Workers *workers = task->workers;
    task->work(task);
    pthread_mutex_lock(&workers->lock);
    STAILQ_INSERT_TAIL(&workers->done, task, link);
    pthread_mutex_unlock(&workers->lock);
    eventfd_write(workers->wakeup, 1);
}

static void finish_tasks(evutil_socket_t wakeup, short what, void *context)
{
    (void)what;
    Workers *workers = context;
    eventfd_t count;
    eventfd_read(wakeup, &count);
    pthread_mutex_lock(&workers->lock);
    Task *task = STAILQ_FIRST(&workers->done);
    STAILQ_INIT(&workers->done);
    pthread_mutex_unlock(&workers->lock);
    while (task) {
        Task *next = STAILQ_NEXT(task, link);
        task->finish(task);
        task = next;
    }
}

Workers *workers_start(struct event_base *base)
{
    Workers *workers = malloc(sizeof *workers);
    if (!workers)
        return NULL;
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER, .wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    STAILQ_INIT(&workers->done);
    if (workers->wakeup >= 0)
        workers->listening = event_new(base, workers->wakeup, EV_READ | EV_PERSIST, finish_tasks, workers);
    bool started = workers->listening && event_add(workers->listening, NULL) == 0;
    for (int lane = 0; started && lane < LANE_COUNT; lane++)
        started = (workers->lanes[lane] = pool_start(THREADS_IN_LANE)) && pool_size(workers->lanes[lane]);
    if (started)
        return workers;
    workers_stop(workers);
    return NULL;
}

void workers_add(Workers *workers, Lane lane, Task *task)
{
    task->workers = workers;
    task->job = (PoolJob){.work = work, .context = task, .count = 1};
    pool_add(workers->lanes[lane], &task->job);
}

void workers_stop(Workers *workers)
{
    if (!workers)
        return;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        pool_stop(workers->lanes[lane]);
    if (workers->listening)
        event_free(workers->listening);
    if (workers->wakeup >= 0)
        close(workers->wakeup);
    free(workers);
}
