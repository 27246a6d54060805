/* What an Action holds, and how it is listed, judged, picked and applied. */
#ifndef FRONTIER_RULES_DECISION_H
#define FRONTIER_RULES_DECISION_H

#include "games/frontier/rules/position.h"

typedef enum Verb { END, MOVE, FIRE, ATTACK, ADVANCE, HOLD, SET, LEAVE, VERBS } Verb;

/* What a verb does not use is 0. */
typedef struct Decision {
    Verb verb;
    Square from, to;
    int facing;
} Decision;

static inline Action action_of(Verb verb, Square from, Square to, int facing)
{
    return (Action)verb | (Action)facing << 4 | (Action)from << 6 | (Action)to << 16;
}

static inline Action bare_action(Verb verb)
{
    return action_of(verb, NOWHERE, NOWHERE, 0);
}

static inline Decision decision_of(Action action)
{
    return (Decision){.verb = (Verb)(action & 15),
                      .facing = (int)(action >> 4 & 3),
                      .from = (Square)(action >> 6 & 1023),
                      .to = (Square)(action >> 16 & 1023)};
}

/* The phase in which a verb other than END is used. */
Phase frontier_phase_of(Verb verb);

/* The action must be one that could have been parsed. */
bool frontier_legal(const Setup *setup, const Position *position, Action action);

/* Members of Game. */
size_t frontier_list(const Scenario *scenario, const State *state, Action *actions);
Action frontier_pick(const Scenario *scenario, const State *state, Rng *rng);
bool frontier_check(const Scenario *scenario, const State *state, Action action, Error *error);
void frontier_apply(const Scenario *scenario, State *state, Action action, Events *events);
void frontier_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);
void frontier_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);
int frontier_thrower(const Scenario *scenario, const State *state, int die);

#endif
