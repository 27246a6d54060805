/* Uniformly random games, as fast as the rules allow. */
#ifndef LAB_BENCH_H
#define LAB_BENCH_H

#include "core/stack.h"

typedef struct Bench {
    uint64_t games, actions; /* rolls count as actions */
    uint64_t signature;      /* of every decision and result: the same on every machine for a seed */
} Bench;

/* Plays each game on from `start`. */
bool bench_run(const Stack *start, uint64_t games, uint64_t seed, Bench *bench, Error *error);
/* Adds the three figures to an open object. */
void bench_put(const Bench *bench, Json *json);

#endif
