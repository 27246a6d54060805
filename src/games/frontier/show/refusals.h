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

/* Refuses a position in which a roll or a combat must be finished before the umpire steps in. */
bool frontier_at_rest(const Position *position, Error *error);
bool frontier_check_overruling(const Setup *setup, const Position *position, Overruling is, Error *error);

/* ---- For house rules. All are always false. ---- */

/* Adds the statement on that line to the message. */
bool frontier_cite_rule(const Setup *setup, int line, Error *error);
/* For a piece of the mover's that may not now move, leave, shoot or rally. */
bool frontier_refuse_idle(const Setup *setup, const Position *position, Verb verb, int id, Error *error);
bool frontier_refuse_exhausted(const Setup *setup, int side, Error *error);
/* For artillery that shoots, and so does not fire. */
bool frontier_refuse_shooter(const Setup *setup, const Troop *troop, Square square, Error *error);
/* For a square where some `going` applies to the troop. */
bool frontier_refuse_going(const Setup *setup, const Troop *troop, Square square, Error *error);
bool frontier_refuse_shot(const Setup *setup, const Position *position, int id, Square target, Error *error);
bool frontier_refuse_retreat(const Setup *setup, const Position *position, Decision retreat, Error *error);

#endif
