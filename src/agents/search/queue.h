/* A batch of jobs, and the threads that work through it in slices. */
#ifndef AGENTS_SEARCH_QUEUE_H
#define AGENTS_SEARCH_QUEUE_H

#include "agents/search/job.h"
#include "agents/threads.h"

enum { MOST_JOBS = 256 };

/* Start from {0}, or from {.threads}. */
typedef struct JobQueue {
    Threads threads;
    JobRunner runners[MOST_SEARCH_THREADS];
    Job jobs[MOST_JOBS];
    int count;
    uint64_t batch;   /* counts the batches, so that a late answer to a loan is known */
    _Atomic int next; /* no job before it is still to be taken */
    int slice;
    _Atomic int steps; /* taken in this slice */
} JobQueue;

/* Empties it, for work on this position. False if memory runs out. */
bool queue_begin(JobQueue *queue, const Frame *frame, uint64_t seed);
/* Starts a new batch. The last must be done. */
void queue_clear(JobQueue *queue);
void queue_add(JobQueue *queue, JobKind kind, Action action, int set);
/* Each thread works for up to so many nodes. Gives how many they took in all. */
int queue_work(JobQueue *queue, int slice);
bool queue_done(const JobQueue *queue);
void queue_free(JobQueue *queue);

#endif
