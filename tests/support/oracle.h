/* The exact worth of last turns, by plain expectimax with no pruning, to hold the marshal against. It shares
   no code with the marshal's own solver. */
#ifndef SUPPORT_ORACLE_H
#define SUPPORT_ORACLE_H

#include "core/game.h"

typedef struct Oracle Oracle;

/* It gives up once it has met so many positions. It aborts if memory runs out. */
Oracle *oracle_new(const Scenario *scenario, size_t most_positions);
void oracle_free(Oracle *oracle);
/* Red's share of the result with the best play on both sides. Negative if the oracle has given up. */
double oracle_value(Oracle *oracle, const State *state);

typedef struct EndgameLoss {
    int positions;
    double total, worst; /* of a win, given away by the first move */
} EndgameLoss;

/* Plays a game of the scenario at random, and takes the earliest position of its last round that can be
   solved and in which the choice matters. Adds what each agent gives away there to its loss. */
void endgame_trial(const Scenario *scenario, uint64_t seed, size_t most_positions, const char *const *agents,
                   EndgameLoss *losses, int agent_count);

#endif
