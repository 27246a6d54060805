/* A seeded generator (SplitMix64) that gives the same numbers on every machine. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdint.h>

typedef struct Rng {
    uint64_t state;
} Rng;

static inline uint64_t scramble(uint64_t x)
{
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return scramble(rng->state);
}

/* One of many unrelated generators from one seed: a game of a batch, a side's agent, the dice. */
static inline Rng rng_stream(uint64_t seed, uint64_t stream)
{
    return (Rng){scramble(scramble(seed + 0x9e3779b97f4a7c15U) ^ scramble(~stream))};
}

/* Exactly uniform over 0 to n - 1: the few values that would favour some results are drawn again. */
static inline uint32_t rng_below(Rng *rng, uint32_t n)
{
    uint64_t product = (rng_next(rng) >> 32) * n;
    if ((uint32_t)product < n) {
        uint32_t unfair = (0U - n) % n;
        while ((uint32_t)product < unfair)
            product = (rng_next(rng) >> 32) * n;
    }
    return (uint32_t)(product >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double rng_unit(Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

static inline void rng_roll(Rng *rng, uint8_t *faces, int count)
{
    for (int i = 0; i < count; i++)
        faces[i] = (uint8_t)(1 + rng_below(rng, 6));
}

#endif
