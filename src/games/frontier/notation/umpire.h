/* An umpire's overrulings, and the invariants that they and the rules must keep. Both are members of Game. */
#ifndef FRONTIER_NOTATION_UMPIRE_H
#define FRONTIER_NOTATION_UMPIRE_H

#include "core/game.h"

bool frontier_overrule(const Scenario *scenario, State *state, Words *words, Events *events, Error *error);
bool frontier_invariants(const Scenario *scenario, const State *state, Error *error);

#endif
