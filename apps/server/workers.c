#include "server/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { THREADS_IN_LANE = 3, THREADS = THREADS_IN_LANE * LANE_COUNT };

typedef struct Queue {
    Workers *workers;
    Tasks tasks;
    pthread_cond_t filled;
} Queue;

struct Workers {
    pthread_mutex_t lock;
    bool stopping;
    Queue queues[LANE_COUNT];
    Tasks done;
    int bell; /* rung for each task that is done */
    struct event *listening;
    pthread_t threads[THREADS];
    int started;
};

/* NULL when it is time to stop. */
static Task *next_task(Queue *queue)
{
    Workers *workers = queue->workers;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping && STAILQ_EMPTY(&queue->tasks))
        pthread_cond_wait(&queue->filled, &workers->lock);
    Task *task = workers->stopping ? NULL : STAILQ_FIRST(&queue->tasks);
    if (task)
        STAILQ_REMOVE_HEAD(&queue->tasks, link);
    pthread_mutex_unlock(&workers->lock);
    return task;
}

static void *work(void *context)
{
    Queue *queue = context;
    Workers *workers = queue->workers;
    for (Task *task; (task = next_task(queue));) {
        task->work(task);
        pthread_mutex_lock(&workers->lock);
        STAILQ_INSERT_TAIL(&workers->done, task, link);
        pthread_mutex_unlock(&workers->lock);
        eventfd_write(workers->bell, 1);
    }
    return NULL;
}

static void finish_tasks(evutil_socket_t bell, short what, void *context)
{
    (void)what;
    Workers *workers = context;
    eventfd_t rings;
    eventfd_read(bell, &rings);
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
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER, .bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    STAILQ_INIT(&workers->done);
    for (Queue *queue = workers->queues; queue < workers->queues + LANE_COUNT; queue++) {
        *queue = (Queue){.workers = workers, .filled = PTHREAD_COND_INITIALIZER};
        STAILQ_INIT(&queue->tasks);
    }
    if (workers->bell >= 0)
        workers->listening = event_new(base, workers->bell, EV_READ | EV_PERSIST, finish_tasks, workers);
    if (workers->listening && event_add(workers->listening, NULL) == 0)
        while (workers->started < THREADS &&
               pthread_create(&workers->threads[workers->started], NULL, work,
                              &workers->queues[workers->started % LANE_COUNT]) == 0)
            workers->started++;
    if (workers->started == THREADS)
        return workers;
    workers_stop(workers);
    return NULL;
}

void workers_add(Workers *workers, Lane lane, Task *task)
{
    pthread_mutex_lock(&workers->lock);
    STAILQ_INSERT_TAIL(&workers->queues[lane].tasks, task, link);
    pthread_cond_signal(&workers->queues[lane].filled);
    pthread_mutex_unlock(&workers->lock);
}

void workers_stop(Workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        pthread_cond_broadcast(&workers->queues[lane].filled);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->started; i++)
        pthread_join(workers->threads[i], NULL);
    if (workers->listening)
        event_free(workers->listening);
    if (workers->bell >= 0)
        close(workers->bell);
    free(workers);
}
