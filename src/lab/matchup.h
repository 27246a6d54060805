/* One seeded game, played out from a position by two players. */
#ifndef LAB_MATCHUP_H
#define LAB_MATCHUP_H

#include "agents/agent.h"
#include "play/session.h"

/* The seed of one game of a batch, which depends on nothing else. It has at most 15 digits, so that a
   spreadsheet and JavaScript both keep it whole. */
static inline uint64_t game_seed(uint64_t batch_seed, uint64_t number)
{
    Rng rng = rng_stream(batch_seed, number);
    return rng_next(&rng) >> 15;
}

/* A game's seed gives its dice, thrown with rng_roll, and each side's agent a seed of its own. */
static inline Rng dice_of(uint64_t seed)
{
    return rng_stream(seed, DICE);
}

static inline uint64_t agent_seed_of(uint64_t seed, int side)
{
    return rng_stream(seed, (uint64_t)side).state;
}

/* Whoever decides for a side. */
typedef struct Contestant {
    void *self;
    /* A new game starts. May be NULL. */
    void (*reset)(void *self, uint64_t seed);
    /* Gives a legal action in the stack's top frame, or false to end the game unfinished. */
    bool (*decide)(void *self, const Stack *stack, Action *action, Error *error);
} Contestant;

/* An agent with the clock that it thinks by. */
typedef struct TimedAgent {
    Agent *agent;
    Clock *clock;
} TimedAgent;

/* The argument must outlast the contestant. */
Contestant contestant_of(TimedAgent *timed);

/* Readies both sides for the game of this seed, and gives its dice. */
Rng matchup_begin(const Contestant sides[2], uint64_t seed);

typedef struct Matchup {
    Contestant sides[2];
    Events *events; /* may be NULL */
    /* Called before each step is taken, with the decision or else the faces. False ends the game unfinished.
       May be NULL. */
    bool (*watch)(void *watcher, const Stack *stack, const Action *action, const uint8_t *faces,
                  Error *error);
    void *watcher;
} Matchup;

/* Plays `stack` on to the end, where stack->outer.state has the result. To play many games from one
   position, stack_copy it before each. False, with the reason, if the game was left unfinished. */
bool matchup_play(const Matchup *matchup, Stack *stack, uint64_t seed, Error *error);

/* Plays the game that matchup_play would, from the end of the session's record, so that it can be saved. */
bool matchup_record(Session *session, const Contestant sides[2], uint64_t seed, Error *error);

#endif
