/* Positions from self-play, each with the result that followed: what the evaluation is fitted to. */
#ifndef CLI_ARENA_SAMPLES_H
#define CLI_ARENA_SAMPLES_H

#include "cli/arena/roster.h"
#include "core/tactics.h"

typedef struct Sample {
    float lateness;
    float result; /* red's share of it */
    float target; /* what the fit aims at */
    float odds;   /* red's, as a natural logarithm, by the evaluation that was last applied */
    bool last;    /* of its game; a game's samples follow one another */
    bool astray;  /* a careless move came before the next, so what followed says nothing of this one */

    /* Its dossier. */
    float share;
    int items;
    size_t first_row;
} Sample;

/* One side's whole, or an item, at a byte a trait. */
typedef struct PackedRow {
    int8_t traits[TRAITS];
    uint8_t side;
} PackedRow;

/* Start from {.tactics}. */
typedef struct Samples {
    const Tactics *tactics;
    Sample *list;
    float *values; /* the features of each in turn */
    size_t count, capacity;
    PackedRow *rows;
    size_t row_count, row_capacity;
} Samples;

typedef struct Drill {
    const Roster *roster;
    const char *agent; /* NULL to play as a search's play-outs do */
    uint64_t first_game, games;
    /* Some turns have a careless move. Without them the evaluation would know only the positions that good
       play leads to, and a search tries the others too. */
    bool varied;
} Drill;

/* Takes the position as each part of a round begins, in place of any samples that there were. */
bool samples_gather(Samples *samples, const Drill *drill, Error *error);
void samples_free(Samples *samples);

/* Adds a sample, all 0 but for these. NULL if memory runs out. */
Sample *samples_add(Samples *samples, const float *values, const Dossier *dossier);
void sample_unpack(const Samples *samples, size_t index, Dossier *dossier);

static inline const float *sample_values(const Samples *samples, size_t index)
{
    return samples->values + index * (size_t)samples->tactics->feature_count;
}

#endif
