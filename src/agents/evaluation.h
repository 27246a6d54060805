/* The learned estimate of who is winning. A chance counts a draw as half a win. */
#ifndef AGENTS_EVALUATION_H
#define AGENTS_EVALUATION_H

#include "core/tactics.h"

static inline double red_share_of(int result)
{
    return result == DRAW ? 0.5 : result == RED;
}

/* Turns red's chance into the side's, and back. */
static inline double chance_for(int side, double red_chance)
{
    return side == RED ? red_chance : 1 - red_chance;
}

/* What Weight.late is multiplied by: 1 in the last round, and less before it. */
double lateness(const Scenario *scenario, const State *state);

/* Red's chance, in any position. `terms`, unless NULL, gets each feature's part of the odds: all 0 once the
   game is over. */
double evaluate(const Scenario *scenario, const State *state, float *terms);

/* Follows a game's turns, at whose starts the evaluation is trained and is best trusted. Start from {0}. */
typedef struct Turn {
    int round, mover;
} Turn;

/* True, once, when a round or a side's part of one has begun since the last call. */
static inline bool turn_begins(Turn *turn, const State *state)
{
    if (state->round == turn->round && (state->mover == NOBODY || state->mover == turn->mover))
        return false;
    *turn = (Turn){state->round, state->mover};
    return true;
}

#endif
