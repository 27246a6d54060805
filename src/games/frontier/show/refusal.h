/* Reasons in a player's words. */
#ifndef FRONTIER_SHOW_REFUSAL_H
#define FRONTIER_SHOW_REFUSAL_H

#include "games/frontier/rules/decision.h"

/* Why an action that is not legal is not. */
void frontier_refusal(const Setup *setup, const Position *position, Action action, Error *error);
/* The same for a move by a piece that may still move. Always false. */
bool frontier_refuse_move(const Setup *setup, const Position *position, int id, Decision move, Error *error);

/* Refuses a square whose piece cannot now be given that verb at all. */
bool frontier_may_order(const Setup *setup, const Position *position, Verb verb, Square square, Error *error);
/* Refuses a square that is blocked or taken. */
bool frontier_has_room(const Setup *setup, const Position *position, Square square, Error *error);

#endif
