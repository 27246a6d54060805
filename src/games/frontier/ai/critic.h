/* The veteran's own reckoning of Red's chance, from the evaluation's features by way of a small network.
   Unlike the marshal's evaluation it has learned from positions in the middle of a turn, so it can compare
   two moves. */
#ifndef FRONTIER_AI_CRITIC_H
#define FRONTIER_AI_CRITIC_H

#include "games/frontier/ai/tactics.h"
#include "games/frontier/rules/position.h"

enum { CRITIC_INPUTS = FEATURES + 9, CRITIC_UNITS = 48 };

/* Only floats, so that the trainer can treat it as an array. */
typedef struct Critic {
    float bias[CRITIC_UNITS], in[CRITIC_INPUTS][CRITIC_UNITS], out[CRITIC_UNITS], direct[CRITIC_INPUTS];
} Critic;

/* Learned from play, by `make drill`. */
extern const Critic frontier_critic;

typedef struct Reckoning {
    float inputs[CRITIC_INPUTS], units[CRITIC_UNITS];
    float odds; /* Red's, as a natural logarithm */
} Reckoning;

/* `weaker` is a side that the trainer has handed to the recruit. In play it is NOBODY: the veteran never
   knows whom it faces. */
void frontier_reckon(const Critic *critic, const Setup *setup, const Position *position, int weaker,
                     Reckoning *reckoning);

#endif
