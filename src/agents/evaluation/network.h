/* The network that corrects the evaluation's weighted sum. Each item of a dossier passes through the same two
   layers. Each side's items are added up, and two more layers give its prospects. */
#ifndef AGENTS_EVALUATION_NETWORK_H
#define AGENTS_EVALUATION_NETWORK_H

#include "core/tactics.h"

/* The output of every layer, which the trainer needs. */
typedef struct Thought {
    float items[MOST_ITEMS][UNITS], reviews[MOST_ITEMS][UNITS];
    float sums[2][UNITS], wholes[2][UNITS], verdicts[2][UNITS];
} Thought;

/* What to add to the logarithm of red's odds. */
float network_think(const Network *network, const Dossier *dossier, Thought *thought);

/* Adds the weighted outputs of one layer of units to the next. */
void add_layer(const float (*rows)[UNITS], const float *inputs, float *units);

/* Left to find the vectors itself, the compiler makes code that is several times as slow. Each unit adds its
   terms in order, so every machine agrees, however wide its vectors are. */
#ifdef __AVX__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { VECTORS = UNITS / LANES };
typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

/* Lists the inputs that are not 0, which most are. It has no branch, as that could not be foreseen. */
static inline int live_inputs(const float *inputs, int count, uint8_t *live)
{
    int found = 0;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &inputs[i], sizeof bits);
        live[found] = (uint8_t)i;
        found += bits != 0;
    }
    return found;
}

#endif
