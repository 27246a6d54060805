/* The engine starts no threads of its own. A caller that has them supplies these. */
#ifndef AGENTS_THREADS_H
#define AGENTS_THREADS_H

#include <stddef.h>

/* Each takes a megabyte. */
enum { MOST_SEARCH_THREADS = 32 };

/* Calls `work` once for each index below `count`, on any threads, and returns when all are done. */
typedef void ParallelLoop(void *pool, void (*work)(void *context, size_t index), void *context, size_t count);

/* {0} is the caller's thread alone. */
typedef struct Threads {
    int count; /* the caller's included */
    void *pool;
    ParallelLoop *loop;
    void (*stop)(void *pool);
} Threads;

#endif
