/* Positions from self-play, each with the result that followed: what the evaluation's weights are fitted to,
   and its chances checked against. */
#ifndef CLI_TRAIN_SAMPLES_H
#define CLI_TRAIN_SAMPLES_H

#include "cli/train/trainer.h"
#include "core/ai/tactics.h"

typedef struct Sample {
    float values[MOST_FEATURES];
    float lateness;
    float result; /* red's share of it */
    float target; /* what the fit aims at */
    float chance; /* red's, by the built-in evaluation until other weights are applied */
    bool last;    /* of its game; a game's samples follow one another */
} Sample;

/* Start from {.feature_count}. */
typedef struct Samples {
    int feature_count;
    Sample *list;
    size_t count;
} Samples;

/* Plays the run's games, and takes the position as each part of a round begins. */
bool samples_gather(Samples *samples, const TrainingRun *run, Error *error);
void samples_free(Samples *samples);

#endif
