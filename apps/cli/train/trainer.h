/* The one trainer: it sums a batch's gradients on the thread pool, and moves a model's numbers by Adam. Each
   job has a gradient of its own, and they are added in order, so the threads do not affect the result. */
#ifndef CLI_TRAIN_TRAINER_H
#define CLI_TRAIN_TRAINER_H

#include "cli/arena/openings.h"
#include "core/ai/model.h"
#include "system/pool.h"

enum { BATCH_JOBS = 8 };

/* What a run of training plays. */
typedef struct TrainingRun {
    const Openings *openings; /* which has the seed */
    const char *agent;        /* for the evaluation's samples; NULL to play as a search's play-outs do */
    uint64_t games;
    ThreadPool *pool;
} TrainingRun;

typedef struct Trainer {
    const Model *model;
    ThreadPool *pool;
    Rng rng;
    void *weights;
    float *mean, *square; /* Adam's moments */
    double correction[2]; /* of their bias toward 0 */
    float *gradients;     /* of each job */
    bool resumed;         /* from trained numbers, which take smaller steps */
} Trainer;

/* Gives the weights their starting values. False if memory runs out. */
bool trainer_open(Trainer *trainer, const Model *model, ThreadPool *pool, uint64_t seed);
void trainer_close(Trainer *trainer);

/* Adds to a gradient that starts at 0. */
typedef void GradientJob(void *context, size_t job, void *gradient);
/* One step, from up to BATCH_JOBS jobs. The steps shrink to nothing as `done` goes from 0 to 1. */
void trainer_step(Trainer *trainer, GradientJob *work, void *context, size_t jobs, double done);

/* Trains a model that learns from each game as it is played. Reports on standard error. */
bool train_by_episodes(Trainer *trainer, const TrainingRun *run, Error *error);
/* A game of that model's own choosing. */
Session *model_opening(const Model *model, Rng *rng, Error *error);

/* Adds the lines of the model's file. */
void trainer_write(const Trainer *trainer, Text *out);
/* Reads what trainer_write writes. A number that the text lacks stays as it is. */
bool trainer_read(Trainer *trainer, const char *path, const char *text, Error *error);

#endif
