/* What a side's orders leave a computer player to choose from. A piece's task narrows its choices first, and
   its commander's character narrows what is left. Something is always left. */
#ifndef FRONTIER_AI_OBEDIENCE_H
#define FRONTIER_AI_OBEDIENCE_H

#include "games/frontier/rules/movement.h"
#include "games/frontier/rules/tasks.h"

/* Keeps those of the piece's moves or settings that its orders allow. Says whether it may also stay as it is.
 */
bool frontier_narrow_stops(const Setup *setup, const Position *position, int id, Stop *stops, int *count);
/* Of a legal action. */
bool frontier_obeys(const Setup *setup, const Position *position, Action action);
/* Whether the piece may do nothing in this movement or deployment. */
bool frontier_may_stay(const Setup *setup, const Position *position, int id);

#endif
