/* A computer player. It sees the top frame and its own generator, and never the dice's. */
#ifndef AGENTS_AGENT_H
#define AGENTS_AGENT_H

#include "agents/threads.h"
#include "core/game.h"

typedef struct Agent Agent;

/* `spec` is a name with any settings: "recruit", "marshal:time=5". NULL, with the reason, if it is refused.
 */
Agent *agent_new(const char *spec, uint64_t seed, Error *error);
void agent_free(Agent *agent);
/* Forgets any plan and takes a new seed, so that one agent can play many games. */
void agent_reset(Agent *agent, uint64_t seed);
/* Whether its play depends on the clock, so that a seed does not fix it. */
bool agent_is_timed(const Agent *agent);
/* How many threads it can use: as many as its spec names, else `usual`, and 1 if it has no use for more. */
int agent_threads_wanted(const Agent *agent, int usual);
/* Once, before its first decision. It stops them when it is freed. */
void agent_take_threads(Agent *agent, Threads threads);

/* A decision in slices, so that the caller holds the clock and can stop at any time. The frame, in which a
   side is the actor, must stay as it is until agent_choice. agent_begin is false if memory runs out. */
bool agent_begin(Agent *agent, const Frame *frame);
/* Thinks for about a millisecond. `seconds` is the time since agent_begin. True when it has decided. */
bool agent_think(Agent *agent, double seconds);
/* The best action so far. It is always legal, even with no thinking at all. */
Action agent_choice(Agent *agent);
/* Why it chose as it just did, in a sentence for a player. The frame must still be as it was. */
void agent_reason(const Agent *agent, Text *out);

/* Between slices, an agent can lend work to another that has begun the same decision in other memory, and
   that then only assists. See search/lending.h. A loan is empty if there is nothing to lend. */
void agent_lend(Agent *agent, int parts, Text *loan);
bool agent_assist(Agent *agent, const char *loan, Text *results, Error *error);
bool agent_collect(Agent *agent, const char *results, Error *error);

/* Seconds since any fixed moment. */
typedef double Clock(void);

/* The whole of a decision. The clock is read only by an agent that searches against time. */
bool agent_decide(Agent *agent, const Frame *frame, Clock *clock, Action *action);

#endif
