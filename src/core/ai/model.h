/* Numbers that `sandtable train` learns. They are a struct of floats, and each member has its lines in a file
   in weights/, which the build turns into the struct's initialiser. */
#ifndef CORE_AI_MODEL_H
#define CORE_AI_MODEL_H

#include <stddef.h>

#include "core/game.h"

/* One member of the struct. */
typedef struct Tensor {
    const char *name;
    int first, count;    /* its place, counted in floats */
    int columns;         /* of an array with two dimensions, else 0 */
    float start, spread; /* training starts from a random value in a range this wide, around `start` */
    float rate;          /* Adam's first step */
    float decay;         /* the pull toward 0, as a share of the rate */
    float most;          /* if above 0, the member stays between 0 and this, and a step is a share of it */
    float limit;         /* if above 0, the member stays within this of 0 */
    int decimals;        /* that the file keeps, if not the model's */
} Tensor;

/* The first three members of a Tensor. */
#define TENSOR(type, member)                                                                                 \
    .name = #member, .first = (int)(offsetof(type, member) / sizeof(float)),                                 \
    .count = (int)sizeof(((type *)0)->member) / (int)sizeof(float)

/* One game of training. */
typedef struct Episode {
    Frame frame; /* a copy of the opening, to play on */
    uint64_t seed, number;
    const void *weights;
    void *gradient; /* shaped as the weights are; it adds the direction in which they should move */
    double *total;  /* it adds its figure for the report */
} Episode;

typedef struct Model {
    const char *name;      /* as in `train --model NAME` and weights/GAME-NAME.txt */
    const void *built_in;  /* today's numbers */
    size_t size;           /* in bytes */
    const Tensor *tensors; /* ends with an empty one */
    int decimals;          /* that the file keeps */
    int games;             /* unless `--games` says otherwise */
    const char *figure;    /* what the report's mean is of */
    /* May be NULL, for the game's own scenarios. Writes a game file to start from; if the rules refuse it,
       another is drawn. */
    void (*write_opening)(Rng *rng, Text *file);
    /* Depends on the episode alone, and runs on any thread. False if memory runs out. */
    bool (*learn)(const Episode *episode);
} Model;

#endif
