/* The pieces into which a search's work is cut. A job's result depends only on the job, the position and the
   seed, so it may be done at any time, by any thread or by another copy of the engine. */
#ifndef AGENTS_SEARCH_JOB_H
#define AGENTS_SEARCH_JOB_H

#include "agents/search/buffer.h"
#include "agents/search/playout.h"

/* A play-out is worth a mean of the evaluations after each of so many turns. */
enum { TURNS_PLAYED = 6 };

/* Each begins with the job's action, which the policy for play-outs follows as far as the first roll. */
typedef enum JobKind {
    JOB_DRAFT,  /* stops there */
    JOB_SCREEN, /* goes on to the end of the turn, with a set of dice */
    JOB_PLAY,   /* goes on for several turns, likewise */
} JobKind;

/* What a set of play-outs found, for the side that is to act. */
typedef struct SetResult {
    float chances[SET_SIZE];
    float terms[MOST_FEATURES]; /* the evaluation's, summed */
} SetResult;

typedef enum JobStatus { JOB_WAITING, JOB_LENT, JOB_BEGUN, JOB_DONE } JobStatus;

typedef struct Job {
    JobKind kind;
    Action action;
    int set; /* which numbers its play-outs */

    JobStatus status;
    int nodes;     /* that it took; only a draft counts those before the first roll */
    uint64_t hash; /* of the position that a draft leads to */
    SetResult found;
} Job;

/* Does one job at a time, a node at a time. Start from {0}. */
typedef struct JobRunner {
    Frame frame;
    uint64_t seed;
    PlayoutCache *cache;
    Buffer states;

    Job *job;               /* or NULL */
    Playout start, playout; /* at the first roll, and beyond it */
    bool drafting;
    int number, turns; /* the play-out's place in its set, and its turns that are done */
    double sum;        /* of the side's chances after each, by their weights */
    double weight;     /* that is left for the turns to come */
} JobRunner;

/* Drops any job that it has. False if memory runs out. */
bool runner_begin(JobRunner *runner, const Frame *frame, uint64_t seed);
void runner_take(JobRunner *runner, Job *job);
/* One node of its job. After the last, it has none. */
void runner_step(JobRunner *runner);
void runner_free(JobRunner *runner);

#endif
