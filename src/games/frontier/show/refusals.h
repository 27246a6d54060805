/* Reasons in a player's words. */
#ifndef FRONTIER_SHOW_REFUSALS_H
#define FRONTIER_SHOW_REFUSALS_H

#include "games/frontier/rules/decision.h"

/* The member of Game. */
bool frontier_check(const Scenario *scenario, const State *state, Action action, Error *error);
/* The same for a move by a piece that may still move. Always false. */
bool frontier_refuse_move(const Setup *setup, const Position *position, int id, Decision move, Error *error);

/* Refuses a square whose piece cannot now be given that verb at all. */
bool frontier_may_order(const Setup *setup, const Position *position, Verb verb, Square square, Error *error);
/* Refuses a square that is blocked or taken. */
bool frontier_has_room(const Setup *setup, const Position *position, Square square, Error *error);

bool frontier_check_overruling(const Setup *setup, const Position *position, Overruling is, Error *error);

#endif
