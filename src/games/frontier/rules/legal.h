/* Which decisions are legal. Each is judged by the rules of its phase. */
#ifndef FRONTIER_RULES_LEGAL_H
#define FRONTIER_RULES_LEGAL_H

#include "games/frontier/rules/decision.h"

/* The phase in which a verb other than END is used. */
Phase frontier_phase_of(Verb verb);
/* Whether the bits are some that parsing could have given. */
bool frontier_well_formed(const Setup *setup, Action action);
/* The action must be well formed. */
bool frontier_legal(const Setup *setup, const Position *position, Action action);

/* Members of Game. The last two are in pick.c and invariants.c. */
size_t frontier_list(const Scenario *scenario, const State *state, Action *actions);
Action frontier_pick(const Scenario *scenario, const State *state, Rng *rng);
bool frontier_invariants(const Scenario *scenario, const State *state, Error *error);

#endif
