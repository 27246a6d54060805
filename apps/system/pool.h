/* A pool of threads, which take jobs in the order in which they were added. */
#ifndef SYSTEM_POOL_H
#define SYSTEM_POOL_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/queue.h>

enum { MOST_THREADS = 1024 };

typedef void PoolWork(void *context, size_t index);

/* Calls `work` once for each index below `count`, which is at least 1. Start from those three members. The
   pool lets go of the job as the last call begins. */
typedef struct PoolJob {
    PoolWork *work;
    void *context;
    size_t count, next;
    STAILQ_ENTRY(PoolJob) link;
} PoolJob;

typedef struct ThreadPool ThreadPool;

int core_count(void);

/* NULL if memory runs out. The system may give fewer threads than are asked for, and sets errno if so. */
ThreadPool *pool_start(int threads);
int pool_size(const ThreadPool *pool);
void pool_add(ThreadPool *pool, PoolJob *job);
/* True once all the jobs are done, or false after so many milliseconds. */
bool pool_wait(ThreadPool *pool, int milliseconds);
/* A parallel loop, for a pool with no other jobs. The caller works too, so the pool may have no threads. */
void pool_run(ThreadPool *pool, PoolWork *work, void *context, size_t count);
/* Waits for the calls that are under way, begins no more, and frees the pool, which may be NULL. */
void pool_stop(ThreadPool *pool);

#endif
