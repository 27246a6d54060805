/* Plays on from a position as the veteran would, a step at a time.

   Play-outs are numbered. Those of one seed and number throw the same dice, whatever position they start
   from, so that two plans are compared on equal luck (common random numbers). And in each set of six, every
   die shows every face once (Latin hypercube sampling), which weighs a single die exactly. */
#ifndef AGENTS_SEARCH_PLAYOUT_H
#define AGENTS_SEARCH_PLAYOUT_H

#include "core/ai/estimate.h"

enum { SET_SIZE = 6, CACHE_SIZE = 1 << 15, OCCASIONS = 251 };

/* The latest decisions and evaluations, by the hash of position and seed. Play-outs of one plan pass through
   the same positions again and again, and looking one up is far cheaper than deciding. Start from {0}. */
typedef struct PlayoutCache {
    struct {
        uint64_t key;
        Action action;
    } entries[CACHE_SIZE];
    struct {
        uint64_t key;
        double chance;
    } chances[CACHE_SIZE];
} PlayoutCache;

typedef struct Playout {
    const Scenario *scenario;
    State *state; /* the caller's memory */
    uint64_t seed;
    int number;
    Turn turn; /* it stops when this one is over */
    int round;
    uint8_t rolls[OCCASIONS]; /* thrown in that round, by the hash of their occasion */
    PlayoutCache *cache;      /* may be NULL */
} Playout;

/* Starts from a copy of `from`, and looks to the end of its turn. */
Playout playout_from(const Frame *from, State *memory, uint64_t seed, int number);

/* What the game's policy for play-outs would do. The same position and seed always give the same action. */
Action playout_action(const Scenario *scenario, const State *state, uint64_t seed);

static inline bool playout_over(const Playout *playout)
{
    Turn turn = playout->turn;
    return playout->state->actor == NOBODY || playout->state->actor == BATTLE ||
           turn_begins(&turn, playout->scenario, playout->state);
}

/* Once it is over, has it look to the end of the turn that has begun. */
static inline void playout_go_on(Playout *playout)
{
    playout->turn = turn_of(playout->scenario, playout->state);
}

/* Red's, where it stands. */
double playout_chance(const Playout *playout);

/* One decision or roll. */
void playout_step(Playout *playout);
/* The same, but with the given action or faces. */
void playout_apply(Playout *playout, Action action);
void playout_roll(Playout *playout, const uint8_t *faces);

#endif
