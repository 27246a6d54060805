/* Positions from self-play, each with the result that followed: what the evaluation is fitted to. */
#ifndef CLI_ARENA_SAMPLES_H
#define CLI_ARENA_SAMPLES_H

#include "cli/arena/roster.h"
#include "core/tactics.h"

typedef struct Sample {
    float lateness;
    float result; /* red's share of it */
    float target; /* what the fit aims at */
    bool last;    /* of its game; a game's samples follow one another */
} Sample;

/* Start from {.tactics}. */
typedef struct Samples {
    const Tactics *tactics;
    Sample *list;
    float *values; /* the features of each in turn */
    size_t count, capacity;
} Samples;

typedef struct Drill {
    const Roster *roster;
    const char *agent;
    uint64_t games;
    /* Half the games open with some careless turns, which are not sampled. Without them the evaluation would
       know only the positions that good play leads to, and a search tries the others too. */
    bool varied;
} Drill;

/* Takes the position at the start of each turn. */
bool samples_gather(Samples *samples, const Drill *drill, Error *error);
void samples_free(Samples *samples);

static inline const float *sample_values(const Samples *samples, size_t index)
{
    return samples->values + index * (size_t)samples->tactics->feature_count;
}

#endif
