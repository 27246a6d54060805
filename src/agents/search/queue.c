/* Deals a batch's jobs to the threads as they fall idle. */
#include "agents/search/queue.h"

static int runner_count(const JobQueue *queue)
{
    return queue->threads.count > 1 ? queue->threads.count : 1;
}

bool queue_begin(JobQueue *queue, const Frame *frame, uint64_t seed)
{
    queue_clear(queue);
    for (int i = 0; i < runner_count(queue); i++)
        if (!runner_begin(&queue->runners[i], frame, seed))
            return false;
    return true;
}

void queue_clear(JobQueue *queue)
{
    queue->count = 0;
    queue->next = 0;
    queue->batch++;
}

void queue_add(JobQueue *queue, JobKind kind, Action action, int set)
{
    queue->jobs[queue->count++] = (Job){.kind = kind, .action = action, .set = set};
}

/* A job that was lent is taken too, once its turn comes: the borrower may never answer. */
static bool take_next(JobQueue *queue, JobRunner *runner)
{
    while (!runner->job && queue->next < queue->count) {
        int index = queue->next++;
        if (index < queue->count && queue->jobs[index].status != JOB_DONE)
            runner_take(runner, &queue->jobs[index]);
    }
    return runner->job;
}

static void work_slice(void *context, size_t index)
{
    JobQueue *queue = context;
    JobRunner *runner = &queue->runners[index];
    int steps = 0;
    for (; steps < queue->slice && take_next(queue, runner); steps++)
        runner_step(runner);
    queue->steps += steps;
}

int queue_work(JobQueue *queue, int slice)
{
    queue->slice = slice;
    queue->steps = 0;
    if (runner_count(queue) > 1)
        queue->threads.loop(queue->threads.pool, work_slice, queue, (size_t)runner_count(queue));
    else
        work_slice(queue, 0);
    return queue->steps;
}

bool queue_done(const JobQueue *queue)
{
    for (int i = queue->count; i-- > 0;)
        if (queue->jobs[i].status != JOB_DONE)
            return false;
    return true;
}

void queue_free(JobQueue *queue)
{
    for (int i = 0; i < MOST_SEARCH_THREADS; i++)
        runner_free(&queue->runners[i]);
}
