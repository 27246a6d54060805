/* The thread pool: one queue under one lock. */
#include "system/pool.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20 };

struct ThreadPool {
    pthread_mutex_t lock;
    pthread_cond_t filled, idle;
    STAILQ_HEAD(, PoolJob) jobs;
    size_t unfinished; /* calls that wait or are under way */
    bool stopping;
    int size;
    pthread_t threads[];
};

int core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MOST_THREADS ? MOST_THREADS : (int)cores;
}

/* Makes the next call, or else waits for `signal`. The lock is held before and after. */
static void work_or_wait(ThreadPool *pool, pthread_cond_t *signal)
{
    if (STAILQ_EMPTY(&pool->jobs)) {
        pthread_cond_wait(signal, &pool->lock);
        return;
    }
    PoolJob job = *STAILQ_FIRST(&pool->jobs);
    if (++STAILQ_FIRST(&pool->jobs)->next == job.count)
        STAILQ_REMOVE_HEAD(&pool->jobs, link);
    pthread_mutex_unlock(&pool->lock);
    job.work(job.context, job.next);
    pthread_mutex_lock(&pool->lock);
    if (--pool->unfinished == 0)
        pthread_cond_broadcast(&pool->idle);
}

static void *serve(void *context)
{
    ThreadPool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping)
        work_or_wait(pool, &pool->filled);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

ThreadPool *pool_start(int threads)
{
    ThreadPool *pool = malloc(sizeof *pool + (size_t)threads * sizeof *pool->threads);
    if (!pool)
        return NULL;
    *pool = (ThreadPool){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .filled = PTHREAD_COND_INITIALIZER,
                         .idle = PTHREAD_COND_INITIALIZER};
    STAILQ_INIT(&pool->jobs);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int fault = 0;
    while (pool->size < threads &&
           (fault = pthread_create(&pool->threads[pool->size], &attributes, serve, pool)) == 0)
        pool->size++;
    pthread_attr_destroy(&attributes);
    errno = fault;
    return pool;
}

int pool_size(const ThreadPool *pool)
{
    return pool->size;
}

void pool_add(ThreadPool *pool, PoolJob *job)
{
    pthread_mutex_lock(&pool->lock);
    pool->unfinished += job->count;
    STAILQ_INSERT_TAIL(&pool->jobs, job, link);
    pthread_cond_broadcast(&pool->filled);
    pthread_mutex_unlock(&pool->lock);
}

bool pool_wait(ThreadPool *pool, int milliseconds)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += milliseconds % 1000 * 1000000L;
    until.tv_sec += milliseconds / 1000 + until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_mutex_lock(&pool->lock);
    while (pool->unfinished && pthread_cond_timedwait(&pool->idle, &pool->lock, &until) == 0)
        continue;
    bool done = !pool->unfinished;
    pthread_mutex_unlock(&pool->lock);
    return done;
}

void pool_run(ThreadPool *pool, PoolWork *work, void *context, size_t count)
{
    PoolJob job = {.work = work, .context = context, .count = count};
    pool_add(pool, &job);
    pthread_mutex_lock(&pool->lock);
    while (pool->unfinished)
        work_or_wait(pool, &pool->idle);
    pthread_mutex_unlock(&pool->lock);
}

void pool_stop(ThreadPool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->filled);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->size; i++)
        pthread_join(pool->threads[i], NULL);
    free(pool);
}
