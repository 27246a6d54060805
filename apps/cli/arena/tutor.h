/* Trains the evaluation's network on samples: TD(lambda) targets, and Adam's steps. */
#ifndef CLI_ARENA_TUTOR_H
#define CLI_ARENA_TUTOR_H

#include "cli/arena/samples.h"

typedef struct Tutor {
    Network network;
    Network turned; /* its inner layers, with a row for each output, to pass the blame back through */
    Network gradient, mean, square;
    double warmth[2]; /* how far the two averages have come from their start at 0 */
    Rng rng;
} Tutor;

/* With a network that as yet corrects nothing. To be freed with `free`; NULL if memory runs out. */
Tutor *tutor_new(uint64_t seed);

/* Goes once through the games, in a random order. The samples' odds must be those of the weighted sum.
   `from` and `to` say what stretch of the whole training this is, between 0 and 1: its steps shrink to
   nothing. False if memory runs out. */
bool tutor_teach(Tutor *tutor, const Samples *samples, double from, double to);

/* Adds the network's correction to each sample's odds. */
void correct_samples(Samples *samples, const Network *network);

#endif
