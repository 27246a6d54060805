/* Positions from self-play, each with the result that followed: what the evaluation is fitted to. */
#ifndef CLI_TRAIN_SAMPLES_H
#define CLI_TRAIN_SAMPLES_H

#include "cli/train/trainer.h"
#include "core/ai/tactics.h"

typedef struct Sample {
    float lateness;
    float result;  /* red's share of it */
    float target;  /* what the fit aims at */
    float odds;    /* red's, as a natural logarithm, by the evaluation that was last applied */
    bool last;     /* of its game; a game's samples follow one another */
    bool explored; /* a random move came before the next, so what followed says nothing of this one */

    /* Its network's inputs. */
    float share;
    int items;
    size_t first_row;
} Sample;

/* One side's global inputs, or an item's, at a byte each. */
typedef struct PackedRow {
    int8_t inputs[INPUT_WIDTH];
    uint8_t side;
} PackedRow;

/* Start from {.feature_count}. */
typedef struct Samples {
    int feature_count;
    Sample *list;
    float *values; /* the features of each in turn */
    size_t count, capacity;
    PackedRow *rows;
    size_t row_count, row_capacity;
} Samples;

/* Plays the run's games from `first`, a multiple of 8, to before `end`. It takes the position as each part of
   a round begins, in place of any samples that there were. Where the openings are varied, some turns also
   have a random move, as a search tries other positions than those that good play leads to. */
bool samples_gather(Samples *samples, const TrainingRun *run, uint64_t first, uint64_t end, Error *error);
void samples_free(Samples *samples);

/* Adds a sample, all 0 but for these. NULL if memory runs out. */
Sample *samples_add(Samples *samples, const float *values, const NetworkInputs *inputs);
void sample_unpack(const Samples *samples, size_t index, NetworkInputs *inputs);

static inline const float *sample_values(const Samples *samples, size_t index)
{
    return samples->values + index * (size_t)samples->feature_count;
}

#endif
