/* One seeded game between two players. Matches, the lab and the trainer all play their games with this. */
#ifndef AGENTS_DUEL_H
#define AGENTS_DUEL_H

#include "agents/agent.h"
#include "core/stack.h"

/* The streams of a game's seed, for rng_stream. A side's agent has STREAM_AGENTS plus the side. */
enum { STREAM_DICE, STREAM_AGENTS };

/* An agent, or else an outsider, such as another program. */
typedef struct Player {
    Agent *agent;
    /* Gives a legal action, or false and why the outsider forfeits. `file` is the game file so far. */
    bool (*ask)(void *outsider, const Frame *frame, const char *file, Action *action, Error *error);
    void *outsider;
} Player;

/* Start from {.players, .clock} and whatever else is wanted. One duel can play many games of one scenario. */
typedef struct Duel {
    Player players[2]; /* borrowed */
    Clock *clock;
    Events *events; /* may be NULL */
    /* Gets each decision and roll as a line, and may be NULL. For an outsider it must hold the opening's
       game file, `play` included, as each game starts. */
    Text *file;

    Stack stack;
    Rng dice;
    uint64_t actions; /* decisions and rolls in this game */
    int forfeit;      /* the side that has forfeited, or NOBODY */
} Duel;

/* Goes on from `opening`, which must stay as it is. The seed fixes the dice and resets both agents. */
bool duel_start(Duel *duel, const Stack *opening, uint64_t seed, Error *error);
/* One decision or roll of a game that is not over. False, with the reason, if a side forfeits or memory runs
   out. */
bool duel_step(Duel *duel, Error *error);
/* All the remaining steps. */
bool duel_finish(Duel *duel, Error *error);
/* RED, BLUE or DRAW, counting a forfeit as a loss; NOBODY while the game goes on. */
int duel_result(const Duel *duel);
/* Frees the position only. The duel may then start on another scenario. */
void duel_free(Duel *duel);

#endif
