/* The learned estimate of who is winning. A chance counts a draw as half a win. */
#ifndef CORE_AI_ESTIMATE_H
#define CORE_AI_ESTIMATE_H

#include "core/ai/tactics.h"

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

/* The features and the network's inputs, if a part of a round is beginning. */
bool encode_position(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs);

/* Red's chance, in any position. `terms`, unless NULL, gets each feature's part of the odds: all 0 once the
   game is over. */
double evaluate(const Scenario *scenario, const State *state, float *terms);
/* The same by other numbers than the built-in ones, as in training. */
double evaluate_by(const Tactics *tactics, const Scenario *scenario, const State *state, float *terms);
/* Red's log odds by the features' values alone. */
double weighted_sum(const Tactics *tactics, const Scenario *scenario, const State *state,
                    const float *values);

/* Follows the parts of a game's rounds, at whose starts the evaluation is trained and is best trusted. Start
   from {0}. */
typedef struct Turn {
    int round, part;
} Turn;

static inline Turn turn_of(const Scenario *scenario, const State *state)
{
    return (Turn){state->round, tactics_of(scenario->game).part(state)};
}

/* True, once, when a round or a part of one has begun since the last call. */
static inline bool turn_begins(Turn *turn, const Scenario *scenario, const State *state)
{
    Turn last = *turn;
    *turn = turn_of(scenario, state);
    return turn->round != last.round || turn->part != last.part;
}

#endif
