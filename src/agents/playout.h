/* Plays on from a position as the veteran would, for a few turns, a step at a time.

   Play-outs are numbered. Those of one seed and number throw the same dice, whatever position they start
   from, so that two plans are compared on equal luck. And in each set of six, every die shows every face
   once, so a set weighs a single die exactly, and many dice far better than six free throws would. */
#ifndef AGENTS_PLAYOUT_H
#define AGENTS_PLAYOUT_H

#include "agents/evaluation.h"

enum { SET_SIZE = 6 };

typedef struct Playout {
    const Scenario *scenario;
    State *state; /* the caller's memory */
    uint64_t seed;
    int number;
    Turn turn;
    int turns_left; /* it stops as the last of them begins */
    int rolls;      /* in this turn */
} Playout;

/* Starts from a copy of `from`, and looks to the end of the other side's reply. */
Playout playout_from(const Frame *from, State *memory, uint64_t seed, int number);

/* What the veteran would do. The same position and seed always give the same action. */
Action usual_action(const Scenario *scenario, const State *state, uint64_t seed);

static inline bool playout_over(const Playout *playout)
{
    return !playout->turns_left || playout->state->actor == NOBODY || playout->state->actor == BATTLE;
}

/* One decision or roll. */
void playout_step(Playout *playout);
/* The same, but with the given action or faces. */
void playout_apply(Playout *playout, Action action);
void playout_roll(Playout *playout, const uint8_t *faces);

#endif
